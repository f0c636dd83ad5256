//! Files of sequences.

use std::path::{Path, PathBuf};

use adivina_oracle::Number;
use adivina_text::{Field, Line, Lines, Problem, counted, pick, tr};

use crate::program_files::{holds_sequences, list};

/// Room for some millions of numbers on a line.
pub const LONGEST_LINE: usize = 64 << 20;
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

/// The numbers on one line.
struct Row {
    line: usize,
    label: Option<String>,
    numbers: Vec<Number>,
}

/// A file that holds one sequence, on any number of lines. Skipped titles are added to `notes`.
pub(crate) fn read_one(path: &Path, notes: &mut Vec<String>) -> Result<Sequence, Problem> {
    let rows = rows(Lines::open(path, LONGEST_LINE)?, false, notes)?;
    join(path, rows)
}

/// A file that holds a sequence on each line.
pub(crate) fn read_each_line(path: &Path, notes: &mut Vec<String>) -> Result<Vec<Sequence>, Problem> {
    Ok(rows(Lines::open(path, LONGEST_LINE)?, false, notes)?.into_iter().map(Row::into_sequence).collect())
}

/// A file of either kind, or one of lines `name: n n n`.
///
/// Each line is a sequence if the lines have names, if the file is called `sequences.txt`, or if every line
/// is as long as an entrant's sequence.
pub fn read_any(lines: Lines<'_>, notes: &mut Vec<String>) -> Result<Vec<Sequence>, Problem> {
    let file = lines.file().to_owned();
    let path = Path::new(&file);
    let rows = rows(lines, true, notes)?;
    let is_by_line = rows.iter().any(|row| row.label.is_some())
        || path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("sequences.txt"))
        || rows.iter().all(|row| row.numbers.len() >= LENGTH);
    let sequences = if is_by_line && !rows.is_empty() {
        rows.into_iter().map(Row::into_sequence).collect()
    } else {
        vec![join(path, rows)?]
    };
    sequences.iter().try_for_each(|sequence| check_playable(sequence, path))?;
    Ok(sequences)
}

/// `path` itself, or the files in it if it is a folder, or its sequences' files if it is an entry.
pub fn files_at(path: &Path) -> Result<Vec<PathBuf>, Problem> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let found = list(path)?;
    if let Some((_, place)) = found.iter().find(|(name, _)| holds_sequences(name)) {
        return files_at(place);
    }
    if found.is_empty() {
        return Err(Problem::new(pick("this folder is empty", "esta carpeta está vacía"))
            .in_file(path.display())
            .help(pick("name files of sequences", "indica archivos de secuencias")));
    }
    Ok(found.into_iter().map(|(_, file)| file).collect())
}

/// A sequence as a file's text, a number on each line.
pub fn to_text(numbers: &[Number]) -> String {
    numbers.iter().map(|number| format!("{number}\n")).collect()
}

/// One number of a sequence.
pub fn number(line: &Line<'_>, field: &Field<'_>) -> Result<Number, Problem> {
    field.without_zero_fraction().parse().map_err(|_| {
        let shown: String = field.text.chars().take(20).collect();
        let help = match field.text {
            "000" | "1.000" => pick("write a thousand as 1000, without a separator", "escribe mil como 1000, sin separador"),
            "0" => {
                pick("0 is what ends a round, so no sequence can hold it; numbers that wrap use 1000 in its place", "el 0 termina la ronda, así que no cabe en una secuencia; al dar la vuelta se usa 1000 en su lugar")
            }
            _ => pick("a sequence holds only such numbers; start a comment with #", "una secuencia solo lleva números así; empieza los comentarios con #"),
        };
        line.problem(field.span(), tr!("`{shown}` is not a whole number from 1 to 1000", "`{shown}` no es un número entero entre 1 y 1000")).help(help)
    })
}

pub(crate) fn check_playable(sequence: &Sequence, path: &Path) -> Result<(), Problem> {
    match sequence.numbers.len() {
        2.. => Ok(()),
        length => {
            let message = tr!(
                "sequence {} has {}",
                "la secuencia {} tiene {}",
                sequence.name,
                counted(length, "number", "número")
            );
            Err(Problem::new(message)
                .in_file(path.display())
                .help(pick("a sequence needs at least two", "una secuencia necesita al menos dos")))
        }
    }
}

impl Sequence {
    /// A hash of its numbers.
    pub fn hash(&self) -> String {
        let bytes: Vec<u8> = self.numbers.iter().flat_map(|number| number.get().to_le_bytes()).collect();
        blake3::hash(&bytes).to_string()
    }
}

impl Row {
    fn into_sequence(self) -> Sequence {
        Sequence { name: self.label.unwrap_or_else(|| self.line.to_string()), numbers: self.numbers }
    }
}

fn rows(mut lines: Lines<'_>, has_labels: bool, notes: &mut Vec<String>) -> Result<Vec<Row>, Problem> {
    let mut rows = Vec::new();
    while let Some(line) = lines.next_line()? {
        if line.is_blank() {
            continue;
        }
        if rows.is_empty() && line.looks_like_title() {
            notes.push(line.title_note());
            continue;
        }
        let colon = line.content().rfind(':').filter(|_| has_labels);
        let fields = line.fields_from(colon.map_or(0, |colon| colon + 1))?;
        let numbers = fields.iter().map(|field| number(&line, field)).collect::<Result<_, _>>()?;
        rows.push(Row {
            line: line.number,
            label: colon.map(|colon| line.text[..colon].trim().to_owned()),
            numbers,
        });
    }
    notes.extend(lines.encoding_note());
    Ok(rows)
}

fn join(path: &Path, rows: Vec<Row>) -> Result<Sequence, Problem> {
    let is_numbered = |(index, row): (usize, &Row)| {
        row.numbers.len() == 2 && usize::from(row.numbers[0].get()) == index + 1
    };
    if rows.len() >= 4 && rows.iter().enumerate().all(is_numbered) {
        let problem = Problem::new(pick(
            "the first column counts 1, 2, 3, so it may be row numbers or part of the sequence",
            "la primera columna cuenta 1, 2, 3: pueden ser números de fila o parte de la secuencia",
        ));
        return Err(problem.in_file(path.display()).help(pick(
            "remove that column, or put each number on a line of its own",
            "quita esa columna, o pon cada número en su propia línea",
        )));
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Sequence { name, numbers: rows.into_iter().flat_map(|row| row.numbers).collect() })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<String>, String> {
        let sequences = read_any(Lines::new(text.as_bytes(), "f.txt", 1024), &mut Vec::new());
        let show = |sequence: Sequence| {
            format!("{}={}", sequence.name, to_text(&sequence.numbers).replace('\n', " "))
        };
        sequences.map(|all| all.into_iter().map(show).collect()).map_err(|problem| problem.to_string())
    }

    #[test]
    fn named_lines_are_sequences_and_other_lines_are_joined() {
        assert_eq!(read("a/1;x: 1,2\nb:3 4 # c: 5").unwrap(), ["a/1;x=1 2 ", "b=3 4 "]);
        assert_eq!(read("Primes:\n2 3\n5.0;007").unwrap(), ["f=2 3 5 7 "]);
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        assert!(read("5 1.000").unwrap_err().contains("f.txt:1:3: `1.000`"));
        assert!(read("5 1,000").unwrap_err().contains("a thousand as 1000"));
        assert!(read("n,a\n1,9\n2,8\n3,9\n4,8").unwrap_err().contains("row numbers"));
        assert!(read("").unwrap_err().contains("0 numbers"));
    }
}
