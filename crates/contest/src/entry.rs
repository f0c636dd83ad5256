//! An entrant's folder: one program and ten sequences.

use std::path::{Path, PathBuf};

use adivina_messages::{Message, msg};
use adivina_runner::{Language, Source};
use adivina_submission::toml_file::LARGEST_SETTINGS;
use adivina_submission::{Bounds, Contents, Conventions, MANIFEST, list, read_folder};
use adivina_text::{Document, Problem};

use crate::play::{builtin_source, launcher_source};
use crate::sequence::{self, LENGTH, MOST_IN_AN_ENTRY, PER_ENTRANT, Sequence};
use crate::settings::Builtin;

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
    /// Its program.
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
        match Bounds::new(folder) {
            Err(problem) => entry.problems.push(problem),
            Ok(bounds) => {
                entry.source = read_program(folder, allow_builtin)
                    .map_err(|problem| entry.problems.push(problem))
                    .ok();
                if let Err(problem) = entry.read_sequences(&bounds, notes) {
                    entry.problems.push(problem);
                }
            }
        }
        entry
    }

    /// A hash of the program and the sequences' numbers, which its author can work out too.
    pub fn receipt(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        hasher.update(
            self.source
                .as_ref()
                .map(Source::hash)
                .unwrap_or_default()
                .as_bytes(),
        );
        for sequence in &self.sequences {
            hasher.update(sequence.hash().as_bytes());
        }
        hasher.finalize().to_hex()[..RECEIPT_DIGITS].to_owned()
    }

    fn read_sequences(&mut self, bounds: &Bounds, notes: &mut Vec<Message>) -> Result<(), Problem> {
        let place = place_of_sequences(&self.folder)?;
        bounds.check(&place)?;
        let found = if place.is_dir() {
            one_in_each_file(&place, bounds, notes)?
        } else {
            one_on_each_line(&place, notes)?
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

fn place_of_sequences(folder: &Path) -> Result<PathBuf, Problem> {
    let mut places = list(folder)?;
    places.retain(|(name, _)| holds_sequences(name));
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
            .and_then(|_| sequence::read_one(&path, MOST_IN_AN_ENTRY, notes));
        (path, sequence)
    };
    Ok(files.into_iter().map(read).collect())
}

fn one_on_each_line(file: &Path, notes: &mut Vec<Message>) -> Result<Vec<Read>, Problem> {
    let rows = sequence::read_each_line(file, notes)?;
    if rows.len() == LENGTH && rows.iter().all(|row| row.numbers.len() == PER_ENTRANT) {
        let problem = Problem::new(msg!(sequences_columns)).in_file(file.display());
        return Err(problem.help(msg!(put_each_one)));
    }
    Ok(rows.into_iter().map(|row| (file.into(), Ok(row))).collect())
}

fn wrong_count(count: usize, place: &Path) -> Problem {
    let sequences = msg!(n_sequences, count);
    let message = msg!(found_entry_needs, sequences, per_entrant = PER_ENTRANT);
    Problem::new(message)
        .in_file(place.display())
        .help(msg!(give_folder_sequences))
}

/// The program of the entry in `folder`, whatever the state of its sequences.
pub fn read_program(folder: &Path, allow_builtin: bool) -> Result<Source, Problem> {
    let conventions = Conventions {
        is_secret: holds_sequences,
        is_special: is_formula,
    };
    let refusal = || no_builtins().in_file(folder.join(MANIFEST).display());
    match read_folder(folder, conventions)? {
        Contents::Builtin(Builtin(model)) if allow_builtin => Ok(builtin_source(model)),
        Contents::Builtin(_) => Err(refusal()),
        Contents::Special(path) => formula_source(&path),
        Contents::Source(source) if !allow_builtin && source.tools().contains("adivina") => {
            Err(refusal())
        }
        Contents::Source(source) => Ok(source),
    }
}

/// Whether the top-level `name` is where an entry keeps its sequences, which its program must not
/// see.
pub(crate) fn holds_sequences(name: &str) -> bool {
    name.eq_ignore_ascii_case("sequences") || name.eq_ignore_ascii_case("sequences.txt")
}

fn no_builtins() -> Problem {
    Problem::new(msg!(contest_takes_no)).help(msg!(send_program_organiser))
}

/// Whether a file's extension makes it a program.
pub(crate) fn is_program(name: &str) -> bool {
    Language::of_file(name).is_some() || is_formula(name)
}

fn is_formula(name: &str) -> bool {
    Path::new(name)
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("formula"))
}

fn formula_source(path: &Path) -> Result<Source, Problem> {
    let text = Document::open(path, LARGEST_SETTINGS)?.text;
    adivina_formula::Formula::new(&text, &path.display().to_string())?;
    Ok(launcher_source(format!("--formula={text}")))
}
