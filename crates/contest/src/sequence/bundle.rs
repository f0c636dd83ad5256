//! One file that holds all of an entrant's sequences: on lines, in blocks, in lists or in columns.
//!
//! An entry's exact size, ten times a thousand, is what tells headings and indices from numbers.

use adivina_messages::{Message, msg};
use adivina_oracle::Number;
use adivina_runner::Pattern;
use adivina_submission::paths::has_extension;
use adivina_text::{Document, Problem};
use regex::bytes::Captures;

use super::runs::{self, Run};
use super::{LENGTH, PER_ENTRANT, Sequence};

/// Of the file, and of its text.
pub(crate) const LARGEST: u64 = 16 << 20;
/// More rows than this are not a sequence each, and more columns likewise.
const MOST_SEQUENCES: usize = 2 * PER_ENTRANT;

/// As NumPy 2 prints a number in a list.
pub(crate) static NUMPY_NUMBER: Pattern = Pattern::new(r"\bnp\.u?int\d*\((-?\d+)\)");

/// The sequences in `bytes`, of whatever number and lengths. How they were read is added to `notes`.
pub(crate) fn read(
    bytes: &[u8],
    file: &str,
    notes: &mut Vec<Message>,
) -> Result<Vec<Sequence>, Problem> {
    let text = text_of(bytes, file, notes)?;
    let mut runs = runs::read(&text, file, notes)?;
    drop_heading_row(&mut runs, file, notes);
    drop_index_column(&mut runs);
    let blocks = runs.iter().filter(|run| run.starts_block).count();
    let is_one_on_each_line = runs
        .windows(2)
        .all(|pair| pair[0].line.number < pair[1].line.number);
    if runs.len() == PER_ENTRANT && is_one_on_each_line {
        let on_its_line = |run: Run<'_>| {
            Ok(Sequence {
                name: run.line.number.to_string(),
                numbers: run.into_numbers()?,
            })
        };
        return runs.into_iter().map(on_its_line).collect();
    }
    let sequences = match usual_width(&runs) {
        Some(width) if blocks != PER_ENTRANT && (width == PER_ENTRANT || blocks == 1) => {
            let columns = in_columns(runs, width)?;
            notes.push(msg!(
                read_in_columns,
                file,
                start = Message::joined(columns[0].iter().take(3).map(Number::to_string), ", ")
            ));
            if counts(columns.iter().map(|column| column[0].get()))
                || counts(columns[0].iter().map(|number| number.get()))
            {
                notes.push(msg!(counting_taken_as_numbers));
            }
            columns
        }
        _ if blocks == 1 && runs.iter().any(|run| run.values.len() > 1) => runs
            .into_iter()
            .map(Run::into_numbers)
            .collect::<Result<_, _>>()?,
        _ => in_blocks(runs)?,
    };
    let numbered = sequences.into_iter().zip(1usize..);
    Ok(numbered
        .map(|(numbers, place)| Sequence {
            name: place.to_string(),
            numbers,
        })
        .collect())
}

/// The sequences in `bytes`, if they are just what an entry needs.
pub(crate) fn whole(bytes: &[u8], file: &str, notes: &mut Vec<Message>) -> Option<Vec<Sequence>> {
    let mut own_notes = Vec::new();
    let sequences = read(bytes, file, &mut own_notes).ok()?;
    let is_whole = sequences.len() == PER_ENTRANT
        && sequences
            .iter()
            .all(|sequence| sequence.numbers.len() == LENGTH);
    if !is_whole {
        return None;
    }
    notes.append(&mut own_notes);
    Some(sequences)
}

/// The numbers of a file that has just one row, one list or one column, perhaps under a label.
pub(super) fn lone(
    bytes: &[u8],
    file: &str,
    notes: &mut Vec<Message>,
) -> Result<Option<Vec<Number>>, Problem> {
    let text = text_of(bytes, file, notes)?;
    let mut runs = runs::read(&text, file, notes)?;
    if runs.len() == LENGTH
        && runs.iter().all(|run| run.values.len() == 2)
        && adivina_workbook::is_workbook(bytes)
    {
        drop_first_column_if_it_counts(&mut runs);
    }
    if runs.len() > 1 && runs.iter().any(|run| run.values.len() > 1) {
        return Ok(None);
    }
    Ok(Some(in_blocks(runs)?.concat()))
}

fn text_of(bytes: &[u8], file: &str, notes: &mut Vec<Message>) -> Result<String, Problem> {
    if adivina_workbook::is_workbook(bytes) || has_extension(file, "xlsx,ods") {
        return adivina_workbook::to_text(bytes).map_err(|problem| problem.in_file(file));
    }
    let Document { text, note, .. } = Document::read(bytes, file, LARGEST)?;
    notes.extend(note);
    // Spaces keep every number in its column, for errors.
    let bare = |found: &Captures<'_>| {
        [
            &b" ".repeat(found[0].len() - found[1].len() - 1),
            &found[1],
            b" ",
        ]
        .concat()
    };
    Ok(
        String::from_utf8_lossy(&NUMPY_NUMBER.regex().replace_all(text.as_bytes(), bare))
            .into_owned(),
    )
}

/// Whether `values` count up from 0 or from 1.
fn counts(mut values: impl Iterator<Item = u16>) -> bool {
    let first = values.next().filter(|&first| first <= 1);
    first.is_some_and(|first| {
        values
            .zip(first + 1..)
            .all(|(value, expected)| value == expected)
    })
}

/// One row too many, which counts, numbers the columns.
fn drop_heading_row(runs: &mut Vec<Run<'_>>, file: &str, notes: &mut Vec<Message>) {
    let is_one_too_many = [LENGTH + 1, PER_ENTRANT + 1].contains(&runs.len());
    if is_one_too_many
        && runs[0].values.len() >= PER_ENTRANT
        && counts(runs[0].values.iter().copied())
    {
        let heading = runs.remove(0);
        notes.push(msg!(
            row_numbers_columns,
            file,
            number = heading.line.number
        ));
        runs[0].starts_block = true;
    }
}

/// One column too many, which counts, numbers the rows.
fn drop_index_column(runs: &mut [Run<'_>]) {
    let width = if runs.len() > MOST_SEQUENCES {
        PER_ENTRANT
    } else {
        LENGTH
    };
    let too_wide = runs.iter().filter(|run| run.values.len() == width + 1);
    if 2 * too_wide.count() > runs.len() {
        drop_first_column_if_it_counts(runs);
    }
}

fn drop_first_column_if_it_counts(runs: &mut [Run<'_>]) {
    if runs.len() > 1
        && runs.iter().all(|run| !run.values.is_empty())
        && counts(runs.iter().map(|run| run.values[0]))
    {
        for run in runs {
            run.values.remove(0);
            run.zero = None;
        }
    }
}

/// How many numbers most rows have, if those may be columns of sequences.
fn usual_width(runs: &[Run<'_>]) -> Option<usize> {
    let width = runs.get(runs.len() / 2)?.values.len();
    (runs.len() > MOST_SEQUENCES && (2..=MOST_SEQUENCES).contains(&width)).then_some(width)
}

fn in_columns(runs: Vec<Run<'_>>, width: usize) -> Result<Vec<Vec<Number>>, Problem> {
    let mut columns = vec![Vec::new(); width];
    for run in runs {
        if run.values.len() != width {
            let message = msg!(
                row_of_other_width,
                numbers = msg!(n_numbers, count = run.values.len()),
                width
            );
            return Err(run
                .line
                .problem(run.line.span(), message)
                .help(msg!(fill_missing_value)));
        }
        for (column, number) in columns.iter_mut().zip(run.into_numbers()?) {
            column.push(number);
        }
    }
    Ok(columns)
}

fn in_blocks(runs: Vec<Run<'_>>) -> Result<Vec<Vec<Number>>, Problem> {
    let mut blocks: Vec<Vec<Number>> = Vec::new();
    for run in runs {
        match blocks.last_mut() {
            Some(block) if !run.starts_block => block.extend(run.into_numbers()?),
            _ => blocks.push(run.into_numbers()?),
        }
    }
    Ok(blocks)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn term(sequence: usize, place: usize) -> usize {
        (sequence * 131 + place * (sequence + 7)) % 1000 + 1
    }

    fn joined(parts: impl Iterator<Item = impl ToString>, between: &str) -> String {
        parts
            .map(|part| part.to_string())
            .collect::<Vec<_>>()
            .join(between)
    }

    fn row(sequence: usize, between: &str) -> String {
        joined((0..LENGTH).map(|place| term(sequence, place)), between)
    }

    fn each(text: impl Fn(usize) -> String, between: &str) -> String {
        joined((1..=PER_ENTRANT).map(text), between)
    }

    fn table(line: impl Fn(usize, String) -> String, between: &str) -> String {
        let cells = |place| each(|sequence| term(sequence, place).to_string(), between);
        (0..LENGTH).map(|place| line(place, cells(place))).collect()
    }

    fn columns(between: &str) -> String {
        table(|_, cells| cells + "\n", between)
    }

    fn wrapped(sequence: usize, width: usize) -> String {
        let terms: Vec<usize> = (0..LENGTH).map(|place| term(sequence, place)).collect();
        joined(
            terms.chunks(width).map(|chunk| joined(chunk.iter(), ", ")),
            ",\n",
        )
    }

    fn read_text(text: &str) -> Result<Vec<String>, String> {
        let sequences =
            read(text.as_bytes(), "f", &mut Vec::new()).map_err(|problem| problem.to_string())?;
        Ok(sequences
            .iter()
            .map(|sequence| joined(sequence.numbers.iter(), " "))
            .collect())
    }

    #[test]
    fn every_layout_gives_the_same_sequences() {
        let layouts = [
            each(|n| row(n, " "), "\n"),
            format!(
                "Fibonacci (1, 1, 2, 3, 5, 8, 13, 21, 34, 55):\n{}",
                each(|n| row(n, ";"), "\n\n")
            ),
            each(|n| format!("Secuencia {n}: {}", row(n, ", ")), "\r\n"),
            each(|n| format!("\"Secuencia {n}\",{}", row(n, ",")), "\n"),
            each(|n| format!("Secuencia {n} {}", row(n, " ")), "\n"),
            each(|n| format!("{n}) {}", row(n, " ")), "\n"),
            each(|n| format!("Secuencia {n}:\n{}", wrapped(n, 25)), "\n"),
            each(|n| format!("Secuencia {n}\n{}", row(n, "\n")), "\n"),
            each(|n| format!("--- {n} ---\n{}", row(n, " ")), "\n"),
            each(|n| row(n, "\n"), "\n\n"),
            each(|n| wrapped(n, 10), "\n\n"),
            each(|n| format!("[{}]", row(n, ", ")), "\n"),
            each(
                |n| format!("s[{n}] = [\n{}\n]  # (1, 2)", wrapped(n, 12)),
                "\n",
            ),
            format!("[{}]", each(|n| format!("[{}]", row(n, ",")), ",")),
            format!(
                "{{{}}}",
                each(
                    |n| format!(
                        "\"s{n}\": {{\"id\": {n}, \"terms\": [\n{}\n]}}",
                        row(n, ",\n")
                    ),
                    ","
                )
            ),
            format!("[{}]", table(|_, cells| format!("[{cells}],"), ",")),
            columns(","),
            table(|_, cells| cells + "\r\r\n", ","),
            format!("{}\n{}", each(|n| format!("Sec{n}"), ";"), columns(";")),
            format!(
                "Mis 10 secuencias\n{}\n{}",
                each(|n| format!("Secuencia {n}"), "\t"),
                columns("\t")
            ),
            format!("{}\n{}", each(|n| n.to_string(), ","), columns(",")),
            format!(
                ",{}\n{}",
                each(|n| (n - 1).to_string(), ","),
                table(|place, cells| format!("{place},{cells}\n"), ",")
            ),
            format!(
                "n;{}\n{}",
                each(|n| n.to_string(), ";"),
                table(|place, cells| format!("{};{cells}\n", place + 1), ";")
            ),
            format!(
                ",{}\n{}",
                joined(0..LENGTH, ","),
                each(|n| format!("{},{}", n - 1, row(n, ",")), "\n")
            ),
        ];
        let expected: Vec<String> = (1..=PER_ENTRANT).map(|n| row(n, " ")).collect();
        for text in layouts {
            let found = read_text(&text);
            assert!(
                found.as_ref() == Ok(&expected),
                "{}: {:?}",
                &text[..60],
                found.map(|all| all.len())
            );
        }
    }

    #[test]
    fn a_slip_is_pointed_at() {
        let lists = format!("[{}]", each(|n| format!("[{}]", row(n, ",")), ",\n"));
        let cases = [
            (
                columns(";").replacen("\n140;", "\n;", 1),
                "f:2:1: this row has 9 numbers",
            ),
            (
                columns(";").replacen(";272;", ";;", 1),
                "f:2:4: there is an empty cell",
            ),
            (columns(";").replacen("\n140;", "\n0;", 1), "f:2:1: `0`"),
            (lists.replacen("[263,272,", "[263,27x,", 1), "f:2:6: `27x`"),
            (
                lists.replacen("[263,272,", "[263,,", 1),
                "f:2:5: there is an empty cell",
            ),
            (each(|n| format!("s{n} {} x 5", row(n, " ")), "\n"), "`x`"),
            (each(|n| format!("-5 {}", row(n, " ")), "\n"), "f:1:1: `-5`"),
        ];
        for (text, phrase) in cases {
            let error = read_text(&text).err().unwrap_or_default();
            assert!(error.contains(phrase), "{phrase}: {error}");
        }
    }
}
