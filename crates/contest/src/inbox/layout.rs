//! Tells, among the files that were sent, the program from the sequences and from the rest.

use std::collections::HashSet;

use adivina_messages::msg;
use adivina_submission::{Members, is_clutter, two_called};
use adivina_text::Problem;

use crate::entry::is_program;

/// What the place of the sequences may be called, without any extension.
const SEQUENCES: [&str; 2] = ["sequences", "secuencias"];
/// Files that are never a part of a program's source.
const USELESS: &str = "pdf,doc,docx,odt,rtf,md,xls,xlsx,ods,eml,exe,o,out,class,pyc,zip";
const PICTURES: &str = "png,jpg,jpeg";
/// A file with fewer digits is no sequence, not even a short one.
const LEAST_DIGITS: usize = 100;

/// The files of an entry, under the paths that they have there.
#[derive(Debug, Default)]
pub(super) struct Layout {
    /// Empty if no program was sent.
    pub(super) program: Members,
    pub(super) sequences: Members,
    pub(super) ignored: Vec<String>,
}

impl Layout {
    pub(super) fn of(members: Members) -> Result<Self, Problem> {
        // Where the sender has said which are the sequences, any other numbers are the program's
        // data.
        let has_marked = members
            .keys()
            .any(|path| is_marked(path) && may_be_data(path));
        // An empty or ruined sequence is known by its name, which differs from a sound one's only
        // in digits.
        let shape = |path: &str| path.replace(char::is_numeric, "");
        let numeric = members.iter().filter(|(_, bytes)| is_numbers(bytes));
        let shapes: HashSet<String> = numeric.map(|(path, _)| shape(path)).collect();
        let (sequences, others): (Members, Members) = members.into_iter().partition(|(path, _)| {
            may_be_data(path)
                && if has_marked {
                    is_marked(path)
                } else {
                    shapes.contains(&shape(path))
                }
        });
        // A program among the sequences is what generated them.
        let (strays, others): (Members, Members) = others
            .into_iter()
            .partition(|(path, _)| is_marked(path) || is_useless(path));

        let mut layout = Self {
            ignored: strays.into_keys().collect(),
            ..Self::default()
        };
        let root = program_root(&others).map(str::to_owned);
        for (path, bytes) in others {
            match root.as_ref().and_then(|root| path.strip_prefix(root)) {
                Some(inner) => drop(layout.program.insert(inner.into(), bytes)),
                None => layout.ignored.push(path),
            }
        }
        let is_one_file = sequences.len() == 1;
        for (path, bytes) in sequences {
            let place = if is_one_file {
                "sequences.txt".into()
            } else {
                format!("sequences/{}", split(&path).1)
            };
            if layout.sequences.insert(place, bytes).is_some() {
                return Err(two_called(split(&path).1));
            }
        }
        Ok(layout)
    }

    /// Why the half that is missing cannot be taken to be unchanged: a file that was left out may
    /// be meant for it.
    pub(super) fn doubt(&self) -> Option<Problem> {
        let strays: Vec<&str> = self
            .ignored
            .iter()
            .map(String::as_str)
            .filter(|path| !has_extension(path, PICTURES))
            .collect();
        if strays.is_empty() || self.program.is_empty() == self.sequences.is_empty() {
            return None;
        }
        let files = strays.join(", ");
        Some(if self.program.is_empty() {
            Problem::new(msg!(no_program_recognised, files)).help(msg!(send_source_file))
        } else {
            Problem::new(msg!(no_sequences_recognised, files)).help(msg!(send_them_plain))
        })
    }
}

/// The folder of the topmost `entry.toml`, or else of the topmost source file.
fn program_root(members: &Members) -> Option<&str> {
    let topmost = |is_wanted: fn(&str) -> bool| {
        members
            .keys()
            .map(|path| split(path))
            .filter(|(_, name)| is_wanted(name))
            .map(|(folder, _)| folder)
            .min_by_key(|folder| folder.matches('/').count())
    };
    let root = topmost(|name| name == "entry.toml").or_else(|| topmost(is_program))?;
    // Programs in two folders are not ours to choose between. With the top for a root, the check
    // says so.
    let is_outside = |path: &String| is_program(path) && !path.starts_with(root);
    Some(if members.keys().any(is_outside) {
        ""
    } else {
        root
    })
}

/// The folder, with its last slash, and the name.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

fn is_marked(path: &str) -> bool {
    let is_called_so = |part: &str| {
        SEQUENCES.contains(
            &part
                .split('.')
                .next()
                .unwrap_or_default()
                .to_lowercase()
                .as_str(),
        )
    };
    path.split('/').any(is_called_so)
}

fn is_useless(path: &str) -> bool {
    path.split('/').any(is_clutter) || has_extension(path, USELESS) || has_extension(path, PICTURES)
}

fn has_extension(path: &str, extensions: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, end)| {
        extensions
            .split(',')
            .any(|known| known.eq_ignore_ascii_case(end))
    })
}

fn may_be_data(path: &str) -> bool {
    !is_program(path) && !is_useless(path)
}

/// A slip or a title must not make a sequence pass for something else, so most is enough.
fn is_numbers(bytes: &[u8]) -> bool {
    // Digits and letters have the same bytes in every encoding that we read, so there is no need to
    // decode.
    let digits = bytes.iter().filter(|byte| byte.is_ascii_digit()).count();
    let letters = bytes
        .iter()
        .filter(|byte| byte.is_ascii_alphabetic())
        .count();
    digits >= LEAST_DIGITS && digits > 4 * letters
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Paths that end in `#` stand for files of numbers.
    fn laid_out(paths: &str) -> [String; 3] {
        let member = |path: &str| {
            (
                path.trim_end_matches('#').into(),
                if path.ends_with('#') {
                    "7 ".repeat(999)
                } else {
                    "x".into()
                }
                .into(),
            )
        };
        let Layout {
            program,
            sequences,
            ignored,
        } = Layout::of(paths.split(' ').map(member).collect()).unwrap();
        [
            program.into_keys().collect(),
            sequences.into_keys().collect(),
            ignored,
        ]
        .map(|paths: Vec<String>| paths.join(" "))
    }

    #[test]
    fn programs_and_sequences_are_found_wherever_they_lie() {
        assert_eq!(
            laid_out("ana/src/o.c ana/src/o.h ana/s1.csv# ana/s2# ana/notes.txt"),
            ["o.c o.h", "sequences/s1.csv sequences/s2", "ana/notes.txt"]
        );
        assert_eq!(
            laid_out("o.py table.txt# Secuencias.csv# o.pdf"),
            ["o.py table.txt", "sequences.txt", "o.pdf"]
        );
        assert_eq!(
            laid_out("a/entry.toml a/src/main.c"),
            ["entry.toml src/main.c", "", ""]
        );
        assert_eq!(
            laid_out("sequences/1# sequences/2# hello.txt"),
            ["", "sequences/1 sequences/2", "hello.txt"]
        );
        assert_eq!(
            laid_out("p/o.c secuencias/1# secuencias/2# secuencias/make.py secuencias.xlsx"),
            [
                "o.c",
                "sequences/1 sequences/2",
                "secuencias.xlsx secuencias/make.py"
            ]
        );
        assert_eq!(
            laid_out("o.c 01.txt# 02.txt")[1],
            "sequences/01.txt sequences/02.txt"
        );
        assert_eq!(laid_out("new/o.c old/o.c")[0], "new/o.c old/o.c");
    }
}
