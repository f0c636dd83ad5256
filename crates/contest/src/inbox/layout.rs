//! Tells, among the files that were sent, the program from the sequences and from the rest.

use std::collections::{BTreeMap, HashSet};

use adivina_messages::msg;
use adivina_runner::File;
use adivina_submission::{
    Contents, Members, Unpacked, find, is_clutter, manifest_folder, paths, two_called,
};
use adivina_text::Problem;
use serde::de::IgnoredAny;

use crate::entry::{CONVENTIONS, is_called_sequences, is_program};
use crate::sequence::{PER_ENTRANT, bundle};

/// A file with fewer digits is no sequence, not even a short one.
const LEAST_DIGITS: usize = 100;
/// A file of numbers has more digits than this for each letter.
const DIGITS_PER_LETTER: usize = 4;

/// The files of an entry, under the paths that they have there.
#[derive(Debug, Default)]
pub(super) struct Layout {
    /// Empty if no program was sent.
    pub(super) program: Members,
    pub(super) sequences: Members,
    /// What each file of the sequences was sent as.
    pub(super) sent_as: BTreeMap<String, String>,
    /// The files that the program is made of, as they were sent, the main one first.
    pub(super) used: Vec<String>,
    pub(super) ignored: Vec<String>,
    /// Those of the ignored that may have been meant for something.
    strays: Vec<String>,
}

impl Layout {
    pub(super) fn of(sent: Unpacked) -> Result<Self, Problem> {
        let mut layout = Self {
            strays: sent.strays().cloned().collect(),
            ignored: sent.left_out,
            ..Self::default()
        };
        let (marked, mut others): (Members, Members) = sent
            .members
            .into_iter()
            .partition(|(path, _)| is_marked(path) || is_hidden(path));
        // A program among the sequences is what generated them, unless it merely lists them.
        let (mut sequences, mut unfit): (Members, Members) =
            marked.into_iter().partition(|(path, bytes)| {
                may_be_data(path) || (is_numbers(bytes) && is_whole(path, bytes))
            });
        // Where the sender has said which are the sequences, any other numbers are the program's data.
        if sequences.is_empty() {
            sequences = take_unnamed_numbers(&mut others);
        }
        unfit.append(&mut take_spare(&mut sequences));
        unfit.extend(others.extract_if(.., |path, _| is_spreadsheet(path)));
        let unused = layout.take_program(others);
        layout.ignore(unused.into_iter().chain(unfit.into_keys()));
        layout.take_sequences(sequences)?;
        Ok(layout)
    }

    /// Returns the members that are no part of it.
    fn take_program(&mut self, mut members: Members) -> Vec<String> {
        let manifest_folder = manifest_folder(&members).map(String::from);
        let folder = match (find::<IgnoredAny>(&members, CONVENTIONS), manifest_folder) {
            (_, Some(folder)) => folder,
            (Ok(Contents::Nothing), _) => return members.into_keys().collect(),
            (Ok(Contents::Special(path)), _) => paths::folder(&path).to_owned(),
            (Ok(Contents::Programs(mut found)), _) if found.tied == 1 => {
                let program = found.programs.swap_remove(0);
                let files = program.source.files.0.into_iter();
                self.program
                    .extend(files.filter_map(|(path, file)| match file {
                        File::Bytes(bytes) => Some((path, bytes)),
                        File::Link(_) => None,
                    }));
                members.retain(|path, _| {
                    !program.used.contains(path)
                        && (is_program(path) || !path.starts_with(&program.folder))
                });
                self.used = program.used;
                return members.into_keys().collect();
            }
            // With every file in its place, the check says what is wrong.
            _ => String::new(),
        };
        let (within, outside): (Members, Members) = members
            .into_iter()
            .partition(|(path, _)| path.starts_with(&folder));
        self.program = within
            .into_iter()
            .map(|(path, bytes)| (path[folder.len()..].to_owned(), bytes))
            .collect();
        outside.into_keys().collect()
    }

    fn take_sequences(&mut self, sequences: Members) -> Result<(), Problem> {
        let is_one_file = sequences.len() == 1;
        for (path, bytes) in sequences {
            let place = match (is_one_file, is_spreadsheet(&path)) {
                (true, false) => "sequences.txt".into(),
                (true, true) => format!("sequences.{}", paths::extension(&path)),
                (false, _) => format!("sequences/{}", paths::name(&path)),
            };
            self.sent_as.insert(place.clone(), path.clone());
            if self.sequences.insert(place, bytes).is_some() {
                return Err(two_called(paths::name(&path)));
            }
        }
        Ok(())
    }

    /// Files that lie beside the program are kept with it, so they are not meant for the sequences.
    fn ignore(&mut self, paths: impl Iterator<Item = String>) {
        for path in paths {
            let is_kept = self.program.keys().any(|kept| path.ends_with(kept));
            if !is_kept {
                self.strays.push(path.clone());
            }
            self.ignored.push(path);
        }
        self.ignored.sort();
    }

    /// Whether it has only a program, or only sequences.
    pub(super) fn is_half(&self) -> bool {
        self.program.is_empty() != self.sequences.is_empty()
    }

    /// Why the half that is missing cannot be taken to be unchanged: a file that was left out may
    /// be meant for it.
    pub(super) fn doubt(&self) -> Option<Problem> {
        if self.strays.is_empty() || !self.is_half() {
            return None;
        }
        let files = self.strays.join(", ");
        Some(if self.program.is_empty() {
            Problem::new(msg!(no_program_recognised, files)).help(msg!(send_source_file))
        } else {
            Problem::new(msg!(no_sequences_recognised, files)).help(msg!(send_them_plain))
        })
    }
}

/// Takes out the files of numbers, apart from those that the program names, which are its data.
fn take_unnamed_numbers(members: &mut Members) -> Members {
    let named = match find::<IgnoredAny>(members, CONVENTIONS) {
        Ok(Contents::Programs(mut found)) if manifest_folder(members).is_none() => {
            found.programs.swap_remove(0).used
        }
        _ => Vec::new(),
    };
    let is_main = |path: &String| named.first() == Some(path);
    // An empty or ruined sequence is known by its name, which differs from a sound one's only in digits.
    let shape = |path: &str| path.replace(char::is_numeric, "");
    let is_free = |path: &String| may_be_data(path) && !named.contains(path);
    let may_be_sequence = |path: &String, bytes: &[u8]| is_numbers(bytes) || is_spreadsheet(path);
    let numeric = members
        .iter()
        .filter(|(path, bytes)| is_free(path) && may_be_sequence(path, bytes));
    let shapes: HashSet<String> = numeric.map(|(path, _)| shape(path)).collect();
    if shapes.is_empty() {
        // Ten lists in `mine.py`, or in a file that the program happens to name.
        return members
            .extract_if(.., |path, bytes| {
                is_numbers(bytes) && !is_main(path) && is_whole(path, bytes)
            })
            .collect();
    }
    members
        .extract_if(.., |path, _| is_free(path) && shapes.contains(&shape(path)))
        .collect()
}

/// Takes out what came beside a full set of sequences: the sheet that ten files were saved from, or
/// the same ten again. Sets that differ are left for the check to refuse.
fn take_spare(files: &mut Members) -> Members {
    if files.len() < 2 || files.len() == PER_ENTRANT {
        return Members::new();
    }
    let numbers_in = |(path, bytes): (&String, &Vec<u8>)| {
        let sequences = bundle::whole(bytes, path, &mut Vec::new())?;
        Some((
            path.clone(),
            sequences
                .into_iter()
                .map(|sequence| sequence.numbers)
                .collect::<Vec<_>>(),
        ))
    };
    let wholes: Vec<_> = files.iter().filter_map(numbers_in).collect();
    let is_extra =
        |path: &String| is_spreadsheet(path) || wholes.iter().any(|(whole, _)| whole == path);
    let parts = files.keys().filter(|path| !is_extra(path)).count();
    match wholes.split_first() {
        Some(((first, numbers), others))
            if parts < PER_ENTRANT / 2 && others.iter().all(|(_, other)| other == numbers) =>
        {
            files.extract_if(.., |path, _| path != first).collect()
        }
        _ if parts > 0 => files.extract_if(.., |path, _| is_extra(path)).collect(),
        _ => Members::new(),
    }
}

fn is_whole(path: &str, bytes: &[u8]) -> bool {
    bundle::whole(bytes, path, &mut Vec::new()).is_some()
}

/// Whether its sender called it, or a folder above it, the sequences. An archive of that name does
/// not count, since it may hold the program too.
pub(super) fn is_marked(path: &str) -> bool {
    path.split('/')
        .any(|part| is_called_sequences(part) && !paths::has_extension(part, "zip,7z,gz,tgz,tar"))
}

fn is_spreadsheet(path: &str) -> bool {
    paths::has_extension(path, adivina_workbook::EXTENSIONS)
}

fn is_hidden(path: &str) -> bool {
    path.split('/').any(is_clutter)
}

fn may_be_data(path: &str) -> bool {
    !is_program(path) && !is_hidden(path) && paths::extension(path) != "ipynb"
}

/// A slip or a title must not make a sequence pass for something else, so most is enough.
fn is_numbers(bytes: &[u8]) -> bool {
    let bytes = bundle::NUMPY_NUMBER.regex().replace_all(bytes, b"$1");
    // Digits and letters have the same bytes in every encoding that we read, so there is no need to
    // decode.
    let digits = bytes.iter().filter(|byte| byte.is_ascii_digit()).count();
    let letters = bytes
        .iter()
        .filter(|byte| byte.is_ascii_alphabetic())
        .count();
    digits >= LEAST_DIGITS && digits > DIGITS_PER_LETTER * letters
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Paths that end in `#` stand for files of numbers.
    fn laid_out(paths: &str) -> [String; 3] {
        let member = |path: &str| match path.strip_suffix('#') {
            Some(path) => (path.to_owned(), "7 ".repeat(999).into_bytes()),
            None => (
                path.to_owned(),
                format!("int main() {{}} // {path}").into_bytes(),
            ),
        };
        let members = paths.split(' ').map(member).collect();
        let layout = Layout::of(Unpacked {
            members,
            ..Unpacked::default()
        })
        .unwrap();
        [
            layout.program.into_keys().collect(),
            layout.sequences.into_keys().collect(),
            layout.ignored,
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
            laid_out("o.py table.txt# Secuencias.csv# README.py"),
            ["o.py table.txt", "sequences.txt", "README.py"]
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
        assert_eq!(laid_out("one/o.c other/o.c")[0], "one/o.c other/o.c");
    }
}
