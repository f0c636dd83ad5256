//! Files of sequences.

pub(crate) mod bundle;
mod rows;
mod runs;
mod shape;
pub mod terms;

use std::path::{Path, PathBuf};

use adivina_messages::{Message, msg};
use adivina_oracle::Number;
use adivina_submission::list;
use adivina_text::{Field, Line, Lines, Problem, open_limited, read_bytes};

use self::rows::Rows;
use crate::entry::places_of_sequences;

/// Room on one line for all the numbers that a file may have.
pub const LONGEST_LINE: usize = 64 << 20;
/// Of one file.
pub(crate) const MOST_NUMBERS: usize = 10_000_000;
/// Of a file in an entry: ten times what it needs, so that a slip is still told by its count.
const MOST_IN_AN_ENTRY: usize = 10 * PER_ENTRANT * LENGTH;
/// Of one file. Later lines without a digit are errors.
const MOST_TITLES: usize = 100;
/// Of a value that is quoted in an error, in characters.
const LONGEST_SHOWN: usize = 20;
/// How many numbers each of an entrant's sequences has.
pub const LENGTH: usize = 1000;
/// How many sequences an entrant brings.
pub const PER_ENTRANT: usize = 10;

/// A sequence and what it is called.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sequence {
    /// Its file's stem, its line's number, or the label on its line.
    pub name: String,
    /// Its numbers.
    pub numbers: Vec<Number>,
}

/// A file that holds one sequence, on any number of lines. What was skipped is added to `notes`.
pub(crate) fn read_one(
    path: &Path,
    most_numbers: usize,
    notes: &mut Vec<Message>,
) -> Result<Sequence, Problem> {
    Rows::read(Lines::open(path, LONGEST_LINE)?, false, most_numbers, notes)?.joined(notes)
}

/// One of an entry's ten files, which may also be a spreadsheet, a list in brackets, or have a label.
pub(crate) fn read_one_of_ten(path: &Path, notes: &mut Vec<Message>) -> Result<Sequence, Problem> {
    let (bytes, mut other_notes) = (bytes_of(path)?, Vec::new());
    let as_text =
        (!adivina_workbook::is_workbook(&bytes)).then(|| read_one(path, MOST_IN_AN_ENTRY, notes));
    if let Some(Ok(sequence)) = as_text {
        return Ok(sequence);
    }
    match (
        bundle::lone(&bytes, &path.display().to_string(), &mut other_notes),
        as_text,
    ) {
        (Ok(Some(numbers)), as_text) if numbers.len() == LENGTH || as_text.is_none() => {
            notes.append(&mut other_notes);
            Ok(Sequence {
                name: file_stem(path),
                numbers,
            })
        }
        (_, Some(refused)) => refused,
        (Err(problem), None) => Err(problem),
        (Ok(_), None) => Err(Problem::new(msg!(may_one_sequence))
            .in_file(path.display())
            .help(msg!(give_sequence_one))),
    }
}

/// An entry's file that holds all its sequences.
pub(crate) fn read_bundle(path: &Path, notes: &mut Vec<Message>) -> Result<Vec<Sequence>, Problem> {
    bundle::read(&bytes_of(path)?, &path.display().to_string(), notes)
}

/// What a sequence is called that has a file to itself.
fn file_stem(path: impl AsRef<Path>) -> String {
    let stem = path.as_ref().file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, Problem> {
    read_bytes(open_limited(path, bundle::LARGEST)?, path, bundle::LARGEST)
}

/// Like [`read_any`], and also any file that an entry may have.
pub fn read_file(path: &Path, notes: &mut Vec<Message>) -> Result<Vec<Sequence>, Problem> {
    let mut text_notes = Vec::new();
    let as_text = read_any(Lines::open(path, LONGEST_LINE)?, &mut text_notes);
    // Ten blocks would pass for one long sequence.
    let may_be_an_entrys = path.is_file()
        && as_text.as_ref().ok().is_none_or(
            |read| matches!(&read[..], [one] if one.numbers.len() == PER_ENTRANT * LENGTH),
        );
    if may_be_an_entrys && let Ok(bytes) = bytes_of(path) {
        if let Some(ten) = bundle::whole(&bytes, &path.display().to_string(), notes) {
            return Ok(ten);
        }
        if as_text.is_err() {
            match read_one_of_ten(path, &mut Vec::new()) {
                Ok(one) => return check_playable(&one, path).map(|()| vec![one]),
                Err(problem) if adivina_workbook::is_workbook(&bytes) => return Err(problem),
                Err(_) => {}
            }
        }
    }
    notes.append(&mut text_notes);
    as_text
}

/// A text that holds one sequence, or one on each line, perhaps as `name: n n n`.
///
/// Each line is a sequence if the lines have names, if the file is called `sequences.txt`, or if
/// every line is as long as an entrant's sequence.
pub fn read_any(lines: Lines<'_>, notes: &mut Vec<Message>) -> Result<Vec<Sequence>, Problem> {
    let file = lines.file().to_owned();
    let path = Path::new(&file);
    let rows = Rows::read(lines, true, MOST_NUMBERS, notes)?;
    let is_called_so = path
        .file_name()
        .is_some_and(|name| name.eq_ignore_ascii_case("sequences.txt"));
    let is_by_line = rows.have_labels()
        || rows
            .shortest()
            .is_some_and(|length| is_called_so || length >= LENGTH);
    let sequences = if is_by_line {
        rows.each_line()?
    } else {
        vec![rows.joined(notes)?]
    };
    sequences
        .iter()
        .try_for_each(|sequence| check_playable(sequence, path))?;
    Ok(sequences)
}

/// `path` itself, or the files in it if it is a folder, or its sequences' files if it is an entry.
pub fn files_at(path: &Path) -> Result<Vec<PathBuf>, Problem> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let found = list(path)?;
    if let Some((_, place)) = places_of_sequences(path)?.first() {
        return files_at(place);
    }
    if found.is_empty() {
        return Err(Problem::new(msg!(folder_empty))
            .in_file(path.display())
            .help(msg!(name_files_sequences)));
    }
    Ok(found.into_iter().map(|(_, file)| file).collect())
}

/// A sequence as a file's text, a number on each line.
pub fn to_text(numbers: &[Number]) -> String {
    numbers.iter().map(|number| format!("{number}\n")).collect()
}

/// One number of a sequence.
pub fn number(line: &Line<'_>, field: &Field<'_>) -> Result<Number, Problem> {
    // NumPy saves 7 as 7.000000000000000000e+00.
    let scientific = field
        .text
        .contains(['e', 'E'])
        .then(|| field.text.parse::<f64>().ok())
        .flatten();
    let plain = scientific.map(|value| value.to_string());
    plain
        .as_deref()
        .unwrap_or(field.without_zero_fraction())
        .parse()
        .map_err(|_| {
            let shown: String = field.text.chars().take(LONGEST_SHOWN).collect();
            let help = match field.text {
                "000" | "1.000" => msg!(write_thousand_without),
                "0" => msg!(what_ends_round),
                cell if cell.starts_with('#') => msg!(mend_cell_spreadsheet),
                _ => msg!(sequence_holds_only),
            };
            line.problem(field.span(), msg!(not_whole_number, shown))
                .help(help)
        })
}

pub(crate) fn check_playable(sequence: &Sequence, path: &Path) -> Result<(), Problem> {
    match sequence.numbers.len() {
        2.. => Ok(()),
        length => {
            let message = msg!(
                sequence,
                name = sequence.name,
                numbers = msg!(n_numbers, count = length)
            );
            Err(Problem::new(message)
                .in_file(path.display())
                .help(msg!(sequence_needs_at)))
        }
    }
}

/// `numbers` on one line, with its end.
pub fn to_line(numbers: &[Number]) -> String {
    numbers
        .iter()
        .map(Number::to_string)
        .collect::<Vec<_>>()
        .join(" ")
        + "\n"
}

impl Sequence {
    /// A hash of its numbers.
    pub fn hash(&self) -> String {
        let bytes: Vec<u8> = self
            .numbers
            .iter()
            .flat_map(|number| number.get().to_le_bytes())
            .collect();
        blake3::hash(&bytes).to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<String>, String> {
        let sequences = read_any(Lines::new(text.as_bytes(), "f.txt", 1024), &mut Vec::new());
        let show = |sequence: Sequence| {
            format!(
                "{}={}",
                sequence.name,
                to_text(&sequence.numbers).replace('\n', " ")
            )
        };
        sequences
            .map(|all| all.into_iter().map(show).collect())
            .map_err(|problem| problem.to_string())
    }

    #[test]
    fn named_lines_are_sequences_and_other_lines_are_joined() {
        assert_eq!(
            read("a/1;x: 1,2\nb:3 4 # c: 5").unwrap(),
            ["a/1;x=1 2 ", "b=3 4 "]
        );
        assert_eq!(read("Primes:\n2 3\n5.0;007").unwrap(), ["f=2 3 5 7 "]);
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        assert!(read("5 1.000").unwrap_err().contains("f.txt:1:3: `1.000`"));
        assert!(read("5 1,000").unwrap_err().contains("a thousand as 1000"));
        assert!(
            read("n,a\n1,9\n2,8\n3,9\n4,8")
                .unwrap_err()
                .contains("row numbers")
        );
        assert!(read("").unwrap_err().contains("0 numbers"));
        let cases = [
            ("5\n#SPILL!\n7", "f.txt:2:1: `#SPILL!`"),
            ("1,9\n2,8\n3,\n4,8", "f.txt:3:1: this row has an empty cell"),
            (
                "5;6;7\n;2;3\n4;4;4",
                "f.txt:2:1: this row has an empty cell",
            ),
            ("1 9\n2 8\n3\n4 8", "two columns"),
            ("1 9\n2 8\n4 8\n5 1", "two columns"),
            ("12,5\n13,5", "decimal commas"),
            ("12,5\n13\n14,25", "decimal commas"),
            ("1 7 7\n2 5 6\n3 9 1", "row numbers"),
            ("ana;bea;eva\n7;7;7\n5;5;6\n9;9;1", "in columns"),
            (&"7 5 6\n".repeat(LENGTH), "in columns"),
            ("a: 1 2 3\n4 5 6", "f.txt:2:1: some lines have a name"),
            ("0\n5\n6", "f.txt:1:1: `0`"),
            ("5;6;###\n7;8;9", "f.txt:1:5: `###`"),
            ("5\n\"\"\n7", "f.txt:2:1: this row has an empty cell"),
            (
                &(0..9)
                    .map(|row| format!("{} 7 3\n", 10 * row + 1))
                    .collect::<String>(),
                "row numbers",
            ),
            ("0 5", "f.txt:1:1: `0`"),
        ];
        for (text, phrase) in cases {
            assert!(
                read(text).is_err_and(|error| error.contains(phrase)),
                "{text}: {:?}",
                read(text)
            );
        }
    }

    #[test]
    fn a_first_column_that_counts_is_an_index_wherever_it_starts() {
        for start in [-1, 0, 1, 2, 999] {
            let text = format!("# b-file\n{start} 8\n{}\t11\n{};14\n", start + 1, start + 2);
            assert_eq!(read(&text).unwrap(), ["f=8 11 14 "], "{text}");
        }
    }

    #[test]
    fn a_wrapped_sequence_may_end_in_a_short_row() {
        for text in [
            "5,6,7\n9,9,9\n4,,\n",
            "5, 6, 7,\n9, 9,\n9, 4\n",
            "5 6 7\n9 9 9\n4",
        ] {
            assert_eq!(read(text).unwrap(), ["f=5 6 7 9 9 9 4 "], "{text}");
        }
    }

    #[test]
    fn a_thousand_numbers_in_rows_are_one_sequence_though_they_look_like_a_table() {
        let rows: String = (1..=100)
            .map(|row| format!("{row} 5 6 7 8 9 8 7 6 5\n"))
            .collect();
        let text = format!("a b c d e f g h i j\n{rows}");
        assert_eq!(
            read(&text).unwrap(),
            [format!("f={}", rows.replace('\n', " "))]
        );
    }

    #[test]
    fn a_comment_that_may_be_a_cell_of_a_column_gets_a_note() {
        let mut notes = Vec::new();
        read_any(
            Lines::new(&b"#title\n5\n####\n# a comment\n7"[..], "f", 1024),
            &mut notes,
        )
        .unwrap();
        assert_eq!(notes, [msg!(skipped_comment, file = "f", number = 3)]);
    }

    #[test]
    fn too_many_numbers_are_refused_as_soon_as_they_come() {
        let text = "1\n".repeat(200) + "x";
        let rows = Rows::read(
            Lines::new(text.as_bytes(), "f", 1024),
            false,
            100,
            &mut Vec::new(),
        );
        assert!(rows.is_err_and(|problem| problem.to_string().contains("more than 100 numbers")));
    }
}
