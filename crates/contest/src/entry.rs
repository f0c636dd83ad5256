//! An entrant's folder: one program and ten sequences.

use std::path::{Path, PathBuf};

use adivina_messages::{Message, msg};
use adivina_runner::{Language, Source};
use adivina_submission::toml_file::LARGEST_SETTINGS;
use adivina_submission::{
    Bounds, Contents, Conventions, MANIFEST, Tolerance, adapt, find, list, no_program, paths,
};
use adivina_text::{Document, Problem};

use crate::play::{builtin_source, launcher_source};
use crate::sequence::{self, LENGTH, PER_ENTRANT, Sequence};
use crate::settings::Builtin;

/// An oracle is the program that reads its input, which a generator of sequences does not.
pub(crate) const CONVENTIONS: Conventions = Conventions {
    clues: &[|language, code| {
        language
            .syntax
            .reads_stdin
            .iter()
            .any(|sign| sign.is_in(code))
    }],
    usual_stems: &["oracle", "oraculo", "oráculo"],
    is_special: is_formula,
};
const RECEIPT_DIGITS: usize = 32;
/// Of more sequences than this, no more are looked into.
const MOST_SHOWN: usize = 2 * PER_ENTRANT;

/// As much of an entry as could be read. It is valid if it has no problems.
#[derive(Debug, Clone)]
pub struct Entry {
    /// The entrant's name.
    pub name: String,
    /// Its folder.
    pub folder: PathBuf,
    /// Its program, as it was sent.
    pub source: Option<Source>,
    /// Its sound sequences.
    pub sequences: Vec<Sequence>,
    /// All that is wrong with its files.
    pub problems: Vec<Problem>,
}

impl Entry {
    /// Reads the entry in `folder`. Skipped titles are added to `notes`.
    pub fn read(name: &str, folder: &Path, allow_builtin: bool, notes: &mut Vec<Message>) -> Self {
        let mut entry = Self {
            name: name.into(),
            folder: folder.into(),
            source: None,
            sequences: Vec::new(),
            problems: Vec::new(),
        };
        if let Err(problem) = entry.read_files(allow_builtin, notes) {
            entry.problems.push(problem);
        }
        entry
    }

    /// Its program as it plays, with what it needs of its author's machine made up for.
    pub fn playable(&self) -> Option<Source> {
        self.source.clone().map(playable)
    }

    /// A hash of the program and the sequences' numbers, which its author can work out too.
    pub fn receipt(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        if let Some(source) = &self.source {
            hasher.update(source.hash().as_bytes());
        }
        for sequence in &self.sequences {
            hasher.update(sequence.hash().as_bytes());
        }
        hasher.finalize().to_hex()[..RECEIPT_DIGITS].to_owned()
    }

    /// A fault of the program does not keep the sequences from being read.
    fn read_files(&mut self, allow_builtin: bool, notes: &mut Vec<Message>) -> Result<(), Problem> {
        let bounds = Bounds::new(&self.folder)?;
        match read_program(&self.folder, allow_builtin) {
            Ok(source) => self.source = Some(source),
            Err(problem) => self.problems.push(problem),
        }
        self.read_sequences(&bounds, notes)
    }

    fn read_sequences(&mut self, bounds: &Bounds, notes: &mut Vec<Message>) -> Result<(), Problem> {
        let place = place_of_sequences(&self.folder)?;
        bounds.check(&place)?;
        let found = if place.is_dir() {
            one_in_each_file(&place, bounds, notes)?
        } else {
            all_in_one_file(&place, notes)?
        };
        if found.len() != PER_ENTRANT {
            self.problems.push(wrong_count(found.len(), &place));
        }
        // A file in the wrong layout has a thousand lines of the wrong length, which is one fault.
        for (path, read) in found.into_iter().take(MOST_SHOWN) {
            match read.and_then(|sequence| self.checked(sequence, &path)) {
                Ok(sequence) => self.sequences.push(sequence),
                Err(problem) => self.problems.push(problem),
            }
        }
        Ok(())
    }

    fn checked(&self, sequence: Sequence, path: &Path) -> Result<Sequence, Problem> {
        let length = sequence.numbers.len();
        let problem = if length != LENGTH {
            let count = length.abs_diff(LENGTH);
            let help = if length < LENGTH {
                msg!(add_so_many, count)
            } else {
                msg!(remove_so_many, count)
            };
            let message = msg!(
                sequence_needs_exactly,
                name = sequence.name,
                numbers = msg!(n_numbers, count = length),
                length = LENGTH
            );
            Problem::new(message).help(help)
        } else if self
            .sequences
            .iter()
            .any(|other| other.name == sequence.name)
        {
            Problem::new(msg!(two_sequences_called, name = sequence.name)).help(msg!(rename_one))
        } else {
            return Ok(sequence);
        };
        Err(problem.in_file(path.display()))
    }
}

/// A sequence or its fault, with its file.
type Read = (PathBuf, Result<Sequence, Problem>);

/// What in an entry's folder holds its sequences, which its program must not see. Beside one with
/// the usual name, any other is the program's data.
pub(crate) fn places_of_sequences(folder: &Path) -> Result<Vec<(String, PathBuf)>, Problem> {
    let is_usual =
        |name: &str| ["sequences", "sequences.txt"].contains(&name.to_lowercase().as_str());
    let mut places = list(folder)?;
    let has_usual = places.iter().any(|(name, _)| is_usual(name));
    places.retain(|(name, _)| {
        if has_usual {
            is_usual(name)
        } else {
            is_called_sequences(name) && !is_program(name)
        }
    });
    Ok(places)
}

/// Whether a file or a folder has the name of the sequences, whatever its extension.
pub(crate) fn is_called_sequences(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_lowercase();
    ["sequences", "secuencias"].contains(&stem.as_str())
}

fn place_of_sequences(folder: &Path) -> Result<PathBuf, Problem> {
    let places = places_of_sequences(folder)?;
    let message = match &places[..] {
        [(_, place)] => return Ok(place.clone()),
        [] => msg!(no_sequences),
        _ => msg!(sequences_two_places),
    };
    Err(Problem::new(message)
        .in_file(folder.display())
        .help(msg!(give_folder_sequences)))
}

fn one_in_each_file(
    folder: &Path,
    bounds: &Bounds,
    notes: &mut Vec<Message>,
) -> Result<Vec<Read>, Problem> {
    let files = list(folder)?;
    if files.len() > MOST_SHOWN {
        return Err(wrong_count(files.len(), folder));
    }
    let read = |(_, path): (String, PathBuf)| {
        let sequence = bounds
            .check(&path)
            .and_then(|_| sequence::read_one_of_ten(&path, notes));
        (path, sequence)
    };
    Ok(files.into_iter().map(read).collect())
}

fn all_in_one_file(file: &Path, notes: &mut Vec<Message>) -> Result<Vec<Read>, Problem> {
    let sequences = sequence::read_bundle(file, notes)?.into_iter();
    Ok(sequences
        .map(|sequence| (file.into(), Ok(sequence)))
        .collect())
}

fn wrong_count(count: usize, place: &Path) -> Problem {
    let sequences = msg!(n_sequences, count);
    let message = msg!(found_entry_needs, sequences, per_entrant = PER_ENTRANT);
    Problem::new(message)
        .in_file(place.display())
        .help(msg!(give_folder_sequences))
}

/// The program of the entry in `folder` as it was sent, whatever the state of its sequences.
pub fn read_program(folder: &Path, allow_builtin: bool) -> Result<Source, Problem> {
    let (bounds, secrets) = (Bounds::new(folder)?, places_of_sequences(folder)?);
    let members = bounds.program_files(folder, |name| {
        secrets.iter().any(|(secret, _)| secret == name)
    })?;
    let within = |problem: Problem| match problem.file.clone() {
        Some(name) => problem.in_file(folder.join(name).display()),
        None => problem.in_file(folder.display()),
    };
    let refusal = || no_builtins().in_file(folder.join(MANIFEST).display());
    match find(&members, CONVENTIONS).map_err(within)? {
        Contents::Nothing => Err(within(no_program())),
        Contents::Builtin(Builtin(model)) if allow_builtin => Ok(builtin_source(model)),
        Contents::Builtin(_) => Err(refusal()),
        Contents::Special(name) => formula_source(&folder.join(name)),
        Contents::Programs(candidates) => {
            let source = candidates.into_only().map_err(within)?.source;
            if !allow_builtin && source.tools().contains("adivina") {
                return Err(refusal());
            }
            Ok(source)
        }
    }
}

/// `source` with what it needs of its author's machine made up for.
pub fn playable(mut source: Source) -> Source {
    adapt(&mut source, Tolerance::Tolerant);
    source
}

fn no_builtins() -> Problem {
    Problem::new(msg!(contest_takes_no)).help(msg!(send_program_organiser))
}

/// Whether a file's extension makes it a program.
pub(crate) fn is_program(name: &str) -> bool {
    Language::of_file(name).is_some() || is_formula(name)
}

fn is_formula(name: &str) -> bool {
    paths::extension(name) == "formula"
}

fn formula_source(path: &Path) -> Result<Source, Problem> {
    let text = Document::open(path, LARGEST_SETTINGS)?.text;
    adivina_formula::Formula::new(&text, &path.display().to_string())?;
    Ok(launcher_source(format!("--formula={text}")))
}
