//! Sequences of any integers, which are to be continued.

mod line;

use adivina_messages::{Message, msg};
use adivina_oracle::Integer;
use adivina_text::{Line, Lines, Problem};

use self::line::Row;
use super::shape::{Layout, Shape};
use super::{MOST_NUMBERS, MOST_TITLES, file_stem};

/// Of one sequence.
const MOST_TERMS: usize = 100_000;
/// Of all the lines of a file, in bytes.
const MOST_TEXT: usize = 256 << 20;
/// A shorter line is no sequence of its own.
const LEAST_ON_ITS_OWN: usize = 3;

/// Some terms, and what they are called.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    /// Its label, its line's number, or its file's stem.
    pub name: String,
    /// At least one.
    pub terms: Vec<Integer>,
}

/// The one sequence that somebody typed.
pub fn typed(text: &str, place: &str) -> Result<Question, Problem> {
    let text = text.replace(['\r', '\n'], " ");
    let row = Row::read(&Line {
        file: place,
        number: 1,
        text: &text,
    })?;
    checked(on_its_own(row), place)
}

/// The sequences of a file: one on each line, a b-file's, or one that runs on from line to line.
pub fn read(mut lines: Lines<'_>, notes: &mut Vec<Message>) -> Result<Vec<Question>, Problem> {
    let file = lines.file().to_owned();
    let (rows, shape) = rows(&mut lines, notes)?;
    notes.extend(lines.encoding_note());
    let are_apart = |row: &Row| row.label.is_some() || row.is_closed;
    let questions = if rows.len() > 1 && rows.iter().all(are_apart) {
        rows.into_iter().map(on_its_own).collect()
    } else {
        unlabelled(rows, shape, &file, notes).map_err(|problem| problem.in_file(&file))?
    };
    questions
        .into_iter()
        .map(|question| checked(question, &file))
        .collect()
}

fn rows(lines: &mut Lines<'_>, notes: &mut Vec<Message>) -> Result<(Vec<Row>, Shape), Problem> {
    let (mut rows, mut shape) = (Vec::new(), Shape::default());
    let (mut titles, mut numbers, mut bytes) = (0, 0, 0);
    while let Some(line) = lines.next_line()? {
        bytes += line.text.len() + 1;
        if numbers > MOST_NUMBERS || bytes > MOST_TEXT {
            let message = msg!(
                too_many_terms_in_all,
                most = MOST_NUMBERS,
                megabytes = MOST_TEXT >> 20
            );
            return Err(Problem::new(message)
                .in_file(line.file)
                .help(msg!(check_right_file)));
        }
        if line.is_blank() {
            continue;
        }
        if rows.is_empty() && titles < MOST_TITLES && line.looks_like_title() {
            titles += 1;
            notes.push(line.title_note());
            shape.add_title(&line);
            continue;
        }
        let row = Row::read(&line)?;
        if row.terms.is_empty() && row.label.is_none() {
            continue;
        }
        let index = row
            .terms
            .first()
            .and_then(Integer::to_i128)
            .and_then(|index| index.try_into().ok());
        shape.add_row(&line, index, row.terms.len());
        numbers += row.terms.len().max(1);
        rows.push(row);
    }
    Ok((rows, shape))
}

/// Where not every row says that it stands alone.
fn unlabelled(
    rows: Vec<Row>,
    shape: Shape,
    file: &str,
    notes: &mut Vec<Message>,
) -> Result<Vec<Question>, Problem> {
    let earlier = &rows[..rows.len().saturating_sub(1)];
    let runs_on = earlier.iter().all(|row| row.runs_on);
    let is_late_label = rows.iter().skip(1).any(|row| row.label.is_some());
    if is_late_label || (!runs_on && earlier.iter().any(|row| row.label.is_some())) {
        return Err(Problem::new(msg!(some_lines_name)).help(msg!(put_each_sequence)));
    }
    let terms: Vec<Integer> = rows.iter().flat_map(|row| row.terms.clone()).collect();
    let layout = if runs_on {
        Layout::Running
    } else {
        shape.layout(&terms)?
    };
    let name = rows
        .first()
        .and_then(|row| row.label.clone())
        .unwrap_or_else(|| file_stem(file));
    if matches!(layout, Layout::Indexed) {
        notes.push(msg!(first_column_counts, file));
        return Ok(vec![Question {
            name,
            terms: terms.into_iter().skip(1).step_by(2).collect(),
        }]);
    }
    if !runs_on && rows.iter().all(|row| row.terms.len() >= LEAST_ON_ITS_OWN) {
        notes.push(msg!(each_line_a_sequence, file));
        return Ok(rows.into_iter().map(on_its_own).collect());
    }
    if !runs_on && earlier.iter().any(|row| row.terms.len() > 1) {
        notes.push(msg!(lines_are_joined, file));
    }
    Ok(vec![Question { name, terms }])
}

fn on_its_own(row: Row) -> Question {
    Question {
        name: row.label.unwrap_or_else(|| row.line.to_string()),
        terms: row.terms,
    }
}

fn checked(question: Question, file: &str) -> Result<Question, Problem> {
    let name = &question.name;
    match question.terms.len() {
        0 => Err(Problem::new(msg!(no_terms, name))
            .in_file(file)
            .help(msg!(write_terms_plainly))),
        1..=MOST_TERMS => Ok(question),
        _ => Err(Problem::new(msg!(too_many_terms, name, most = MOST_TERMS))
            .in_file(file)
            .help(msg!(give_only_first_terms))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str) -> Result<String, String> {
        let questions = read(Lines::new(text.as_bytes(), "f.txt", 4096), &mut Vec::new())
            .map_err(|problem| problem.to_string())?;
        let show = |Question { name, terms }| {
            format!(
                "{name}={}",
                terms
                    .iter()
                    .map(Integer::to_string)
                    .collect::<Vec<_>>()
                    .join(" ")
            )
        };
        Ok(questions
            .into_iter()
            .map(show)
            .collect::<Vec<_>>()
            .join("; "))
    }

    #[test]
    fn every_way_of_writing_a_sequence_gives_the_same_terms() {
        for text in [
            "1 -20 300",
            "1, -20, 300, ...",
            "1,-20,300,?",
            "1; −20; 300…",
            "[1, –20, 300]",
            "{ 1, -20, 300, __, __ }",
            "1 -20 300?",
            "1, -20, 300, etc.",
            "(1) (-20) (300)",
            "1.0\t-20.0\t+300.0",
            "Terms\n1\n-20\n300\n?\n",
            "# b-file\n0 1\n1 -20\n2 300\n",
            "1, -20,\n300.",
            "f = (1, -20,\n300)",
        ] {
            assert_eq!(shown(text).as_deref(), Ok("f=1 -20 300"), "{text}");
        }
    }

    #[test]
    fn lines_that_stand_alone_are_sequences() {
        assert_eq!(
            shown("# OEIS\nA000001 ,0,1,1,\nA000002 ,1,2,2,\n").unwrap(),
            "A000001=0 1 1; A000002=1 2 2"
        );
        assert_eq!(shown("odd: 1 3\neven: 2 4").unwrap(), "odd=1 3; even=2 4");
        assert_eq!(
            shown("7) 1, 3\n(8) 2, 4\nb) (5, 6)").unwrap(),
            "7=1 3; 8=2 4; b=5 6"
        );
        assert_eq!(shown("1 3 ?\n2 4 ?").unwrap(), "1=1 3; 2=2 4");
        assert_eq!(shown("1 3 5\n2 4 6 8").unwrap(), "1=1 3 5; 2=2 4 6 8");
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        let cases = [
            ("1, 10, 100, 1,000", "thousands"),
            ("729, 2 187", "thousands"),
            ("1 10 100 1 000", "thousands"),
            ("1 729 2'187", "thousands"),
            ("10 100 1.000", "not a whole number"),
            ("1 2 ? 4", "f.txt:1:5: a term is missing"),
            ("1, 2, 4 [5]", "a term or a remark"),
            ("1.5 3", "not a whole number"),
            ("1 1.2E+15", "not a whole number"),
            ("1 5\n2 6\n4 7", "two columns"),
            ("a: 1 2\n3 4", "some lines have a name"),
            ("a: ?", "no terms"),
            ("", "no terms"),
            (&"9".repeat(1001), "more than 1000 digits"),
        ];
        for (text, phrase) in cases {
            assert!(
                shown(text).is_err_and(|error| error.contains(phrase)),
                "{text}: {:?}",
                shown(text)
            );
        }
    }
}
