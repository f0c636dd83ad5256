//! A contest's folder.

use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};

use adivina_jobs::{Cache, RunError, cannot_write};
use adivina_messages::{Message, msg};
use adivina_runner::MachineFault;
use adivina_submission::{is_clutter, list, paths};
use adivina_text::{Problem, composed};

use crate::sequence::{self, Sequence};
use crate::starter::is_builtin_starter;
use crate::{Edition, Entry, Settings};

const LONGEST_NAME: usize = 100;

/// All that a contest's folder says. Its entries may be invalid; the organiser's own files are not.
#[derive(Debug, Clone)]
pub struct Contest {
    /// The folder.
    pub folder: PathBuf,
    /// Its `contest.toml`.
    pub settings: Settings,
    /// The entries, by name.
    pub entries: Vec<Entry>,
    /// The organiser's sequences, and those kept from closed editions.
    pub extras: Vec<Sequence>,
    /// The closed editions, the earliest first.
    pub editions: Vec<Edition>,
    /// What the organiser should know of how the files were read.
    pub notes: Vec<Message>,
}

impl Contest {
    /// Like [`Contest::read`], once no entry is half filed. It calls `on_wait` if one is being
    /// filed.
    pub fn read_settled(folder: &Path, on_wait: impl FnOnce()) -> Result<Self, RunError> {
        let _lock = lock_entries(folder, on_wait)?;
        Self::read(folder)
    }

    /// Reads the contest in `folder`.
    pub fn read(folder: &Path) -> Result<Self, RunError> {
        require_contest(folder)?;
        let settings = Settings::read(folder)?;
        let mut notes = Vec::new();
        let entries = Self::read_entries(folder, settings.allow_builtin, &mut notes)?;
        let (mut extras, mut problems) = read_sequence_folder(&folder.join("extra"), &mut notes)?;
        if !problems.is_empty() {
            problems.extend(entries.into_iter().flat_map(|entry| entry.problems));
            return Err(RunError::Invalid(problems));
        }
        let editions = Edition::read_all(folder)?;
        if settings.keep_sequences {
            extras.extend(crate::edition::kept_sequences(folder, &editions, &entries)?);
        }
        Ok(Self {
            folder: folder.to_owned(),
            settings,
            entries,
            extras,
            editions,
            notes,
        })
    }

    /// Reads just the entries of the contest in `folder`.
    pub fn read_entries(
        folder: &Path,
        allow_builtin: bool,
        notes: &mut Vec<Message>,
    ) -> Result<Vec<Entry>, Problem> {
        let (mut entries, mut names) = (Vec::new(), HashSet::new());
        for (name, path) in list(&entries_folder(folder))? {
            if path.is_file() {
                notes.push(msg!(left_out_because, path = path.display()));
            } else if !names.insert(composed(&name)) {
                return Err(Problem::new(msg!(two_entries_one_name))
                    .in_file(path.display())
                    .help(msg!(rename_one)));
            } else {
                let allow_builtin = allow_builtin || is_builtin_starter(&path);
                entries.push(Entry::read(&name, &path, allow_builtin, notes));
            }
        }
        Ok(entries)
    }

    /// The places that no program may read. Parts of a contest may be links to elsewhere.
    pub fn secrets(&self) -> Vec<PathBuf> {
        Self::secrets_in(&self.folder)
    }

    /// Those of the contest in `folder`.
    pub fn secrets_in(folder: &Path) -> Vec<PathBuf> {
        let parts = [entries_folder(folder), folder.join("extra")];
        let within = parts.iter().flat_map(|part| list(part).unwrap_or_default());
        let mut secrets: Vec<PathBuf> = within.map(|(_, path)| path).collect();
        secrets.extend(parts.into_iter().chain([folder.into()]));
        secrets
    }
}

/// The organiser's sequences in `folder`, which need not exist, and the faults of the others.
pub(crate) fn read_sequence_folder(
    folder: &Path,
    notes: &mut Vec<Message>,
) -> Result<(Vec<Sequence>, Vec<Problem>), Problem> {
    let (mut sequences, mut problems) = (Vec::new(), Vec::new());
    for (name, path) in list_if_there(folder)? {
        if !paths::has_extension(&name, "txt") {
            notes.push(msg!(left_out_because_name, path = path.display()));
            continue;
        }
        let read = sequence::read_one(&path, sequence::MOST_NUMBERS, notes);
        match read
            .and_then(|sequence| sequence::check_playable(&sequence, &path).map(|()| sequence))
        {
            Ok(sequence) => sequences.push(sequence),
            Err(problem) => problems.push(problem),
        }
    }
    Ok((sequences, problems))
}

/// What is in `folder`, which need not exist.
pub(crate) fn list_if_there(folder: &Path) -> Result<Vec<(String, PathBuf)>, Problem> {
    if folder.exists() {
        list(folder)
    } else {
        Ok(Vec::new())
    }
}

/// Where a contest, or a closed edition, has a folder for each entrant.
pub(crate) fn entries_folder(contest: &Path) -> PathBuf {
    contest.join("entries")
}

/// The folder in which a contest keeps what is secret but not the organiser's own to edit.
pub fn private_folder(contest: &Path) -> PathBuf {
    contest.join(".adivina")
}

/// Refuses a folder that is no contest.
pub fn require_contest(folder: &Path) -> Result<(), Problem> {
    if entries_folder(folder).is_dir() {
        return Ok(());
    }
    let problem = Problem::new(msg!(not_contest_no)).in_file(folder.display());
    Err(problem.help(msg!(check_name_start)))
}

/// Opens the contest's cache, calling `on_wait` if another run has to finish first.
pub fn open_cache(contest: &Path, on_wait: impl FnOnce()) -> Result<Cache, RunError> {
    Cache::open(&private_folder(contest), on_wait)
}

/// Keeps other processes from changing the entries for as long as the file is open. A run holds it
/// only while it reads them, so that filing never waits for a run.
pub(crate) fn lock_entries(contest: &Path, on_wait: impl FnOnce()) -> Result<File, MachineFault> {
    let folder = private_folder(contest);
    let lock = adivina_jobs::lock(&folder.join("entries-lock"), on_wait)?;
    crate::inbox::finish_interrupted(contest).map_err(|error| cannot_write(&folder, error))?;
    Ok(lock)
}

/// The name of the folder of the entrant called `name`: the one that they have, in whichever Unicode
/// form, or else a new one.
pub fn entrant_name(contest: &Path, name: &str) -> Result<String, Problem> {
    let (entries, name) = (entries_folder(contest), composed(name));
    let mut filed = list(&entries)
        .unwrap_or_default()
        .into_iter()
        .map(|(filed, _)| filed);
    let name = filed.find(|filed| composed(filed) == name).unwrap_or(name);
    check_name(&name, &entries).map(|()| name)
}

/// Refuses a name that cannot be a folder's, or that only letter case tells from another in
/// `parent`.
pub(crate) fn check_name(name: &str, parent: &Path) -> Result<(), Problem> {
    let is_odd = |character: char| character.is_control() || matches!(character, '/' | '\\' | ':');
    if name.is_empty()
        || name.trim() != name
        || name.len() > LONGEST_NAME
        || name.contains(is_odd)
        || is_clutter(name)
    {
        let help = msg!(use_up_bytes, longest_name = LONGEST_NAME);
        return Err(Problem::new(msg!(cannot_name, name = format!("{name:?}"))).help(help));
    }
    let mut others = list(parent).unwrap_or_default().into_iter();
    match others.find(|(other, _)| {
        other != name && composed(other).to_lowercase() == composed(name).to_lowercase()
    }) {
        Some((other, _)) => {
            Err(Problem::new(msg!(exists_already_differs, other)).help(msg!(spell_same_choose)))
        }
        None => Ok(()),
    }
}

/// Writes a file whole, making its folder if need be.
pub(crate) fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), MachineFault> {
    let made = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    made.and_then(|()| adivina_text::write_whole(path, contents))
        .map_err(|error| cannot_write(path, error))
}
