//! A contest's folder.

use std::path::{Path, PathBuf};

use adivina_text::Problem;

use crate::program_files::list;
use crate::sequence::{self, Sequence};
use crate::{ContestError, Entry, Settings};

/// All that a contest's folder says. Its entries may be invalid; the organiser's own files are not.
#[derive(Debug, Clone)]
pub struct Contest {
    /// The folder.
    pub folder: PathBuf,
    /// Its `contest.toml`.
    pub settings: Settings,
    /// The entries, by name.
    pub entries: Vec<Entry>,
    /// The organiser's sequences.
    pub extras: Vec<Sequence>,
    /// What the organiser should know of how the files were read.
    pub notes: Vec<String>,
}

impl Contest {
    /// Reads the contest in `folder`.
    pub fn read(folder: &Path) -> Result<Self, ContestError> {
        if !folder.join("entries").is_dir() {
            let problem =
                Problem::new("this is not a contest: it has no folder `entries`").in_file(folder.display());
            return Err(problem.help("check the name, or start one with `adivina contest init`").into());
        }
        let settings = Settings::read(folder)?;
        let mut notes = Vec::new();
        let mut entries = Vec::new();
        for (name, path) in list(&folder.join("entries"))? {
            if path.is_file() {
                notes.push(format!("{}: left out, because an entry is a folder", path.display()));
            } else {
                entries.push(Entry::read(&name, &path, settings.allow_builtin, &mut notes));
            }
        }

        let (mut extras, mut problems) = (Vec::new(), Vec::new());
        let extra = folder.join("extra");
        for (_, path) in if extra.exists() { list(&extra)? } else { Vec::new() } {
            if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt")) {
                notes.push(format!("{}: left out, because its name does not end in .txt", path.display()));
                continue;
            }
            let read = sequence::read_one(&path, &mut notes);
            match read.and_then(|sequence| sequence::check_playable(&sequence, &path).map(|()| sequence)) {
                Ok(sequence) => extras.push(sequence),
                Err(problem) => problems.push(problem),
            }
        }
        if !problems.is_empty() {
            problems.extend(entries.into_iter().flat_map(|entry| entry.problems));
            return Err(ContestError::Invalid(problems));
        }
        Ok(Self { folder: folder.to_owned(), settings, entries, extras, notes })
    }

    /// The places that no program may read. Parts of a contest may be links to elsewhere.
    pub fn secrets(&self) -> Vec<PathBuf> {
        let extras = list(&self.folder.join("extra")).unwrap_or_default().into_iter().map(|(_, path)| path);
        let entries = self.entries.iter().map(|entry| entry.folder.clone());
        [self.folder.clone()].into_iter().chain(entries).chain(extras).collect()
    }
}

/// The folder in which a contest keeps what is secret but not the organiser's own to edit.
pub(crate) fn private_folder(contest: &Path) -> PathBuf {
    contest.join(".adivina")
}
