//! Closed editions of a contest, each frozen in a folder of its own under `editions`.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use adivina_jobs::{Cache, RunError, cannot_write};
use adivina_messages::msg;
use adivina_submission::files_under;
use adivina_submission::toml_file::Format;
use adivina_text::Problem;
use serde::{Deserialize, Serialize};

use crate::folder::{
    check_name, entries_folder, list_if_there, lock_entries, private_folder, write_file,
};
use crate::sequence::Sequence;
use crate::settings;
use crate::stored::{read_json, write_json};
use crate::{Contest, Entry, last_run};

const FOLDER: &str = "editions";
const FILE: &str = "edition.json";

/// What `edition.json` holds.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Edition {
    format: Format,
    /// Its folder's name.
    #[serde(skip)]
    pub name: String,
    /// Its place among the editions, from 1.
    pub number: usize,
    /// The rank of each entrant that played, by their real names.
    pub ranks: BTreeMap<String, usize>,
}

impl Edition {
    /// Freezes the entries that played and their results. The contest must not have changed since
    /// its last run.
    pub fn close(folder: &Path, name: &str, on_wait: impl Fn()) -> Result<Self, RunError> {
        crate::require_contest(folder)?;
        let _no_run = Cache::lock(&private_folder(folder), &on_wait)?;
        let _no_filing = lock_entries(folder, &on_wait)?;
        let contest = Contest::read(folder)?;
        let place = Self::folder(folder, name);
        check_name(name, &folder.join(FOLDER))?;
        if place.symlink_metadata().is_ok() {
            return Err(Problem::new(msg!(edition_closed_already))
                .in_file(place.display())
                .help(msg!(choose_another_name))
                .into());
        }
        let ranks = last_run::ranks(&contest)?;
        let number = contest.editions.last().map_or(1, |last| last.number + 1);
        let edition = Self {
            format: Format,
            name: name.into(),
            number,
            ranks,
        };

        let draft = tempfile::tempdir_in(private_folder(folder))
            .map_err(|error| cannot_write(folder, error))?;
        let sources = contest
            .entries
            .iter()
            .filter(|entry| edition.ranks.contains_key(&entry.name));
        let mut parts: BTreeMap<String, PathBuf> = sources
            .map(|entry| (format!("entries/{}", entry.name), entry.folder.clone()))
            .collect();
        parts.extend(
            ["extra", "results", settings::FILE].map(|part| (part.into(), folder.join(part))),
        );
        for (part, from) in parts.iter().filter(|(_, from)| from.exists()) {
            freeze(from, &draft.path().join(part))?;
        }
        write_json(&draft.path().join(FILE), &edition)?;
        let moved =
            fs::create_dir_all(folder.join(FOLDER)).and_then(|()| fs::rename(draft.path(), &place));
        moved.map_err(|error| cannot_write(&place, error))?;
        Ok(edition)
    }

    /// Where the edition called `name` of a contest is kept.
    pub fn folder(contest: &Path, name: &str) -> PathBuf {
        contest.join(FOLDER).join(name)
    }

    /// Those of the contest in the folder `contest`, the earliest first.
    pub fn read_all(contest: &Path) -> Result<Vec<Self>, Problem> {
        let mut editions = Vec::new();
        for (name, path) in list_if_there(&contest.join(FOLDER))? {
            if path.is_dir() {
                editions.push(Self {
                    name,
                    ..read_json(&path.join(FILE))?
                });
            }
        }
        editions.sort_by_key(|edition| edition.number);
        Ok(editions)
    }
}

/// The sequences of `editions` that no entrant brings now, each once, named
/// `EDITION/AUTHOR/SEQUENCE`.
pub(crate) fn kept_sequences(
    contest: &Path,
    editions: &[Edition],
    entries: &[Entry],
) -> Result<Vec<Sequence>, RunError> {
    let mut played: HashSet<String> = entries
        .iter()
        .flat_map(|entry| &entry.sequences)
        .map(Sequence::hash)
        .collect();
    let mut kept = Vec::new();
    for edition in editions {
        for author in edition.ranks.keys() {
            let folder = entries_folder(&Edition::folder(contest, &edition.name)).join(author);
            let entry = Entry::read(author, &folder, true, &mut Vec::new());
            if !entry.problems.is_empty() {
                return Err(RunError::Invalid(entry.problems));
            }
            for sequence in entry
                .sequences
                .into_iter()
                .filter(|sequence| played.insert(sequence.hash()))
            {
                kept.push(Sequence {
                    name: format!("{}/{author}/{}", edition.name, sequence.name),
                    ..sequence
                });
            }
        }
    }
    Ok(kept)
}

/// Copies a file or a folder, read-only.
fn freeze(from: &Path, to: &Path) -> Result<(), RunError> {
    let files = if from.is_dir() {
        files_under(from)?
            .into_iter()
            .map(|(name, path)| (path, to.join(name)))
            .collect()
    } else {
        vec![(from.to_owned(), to.to_owned())]
    };
    for (from, to) in files {
        let bytes = fs::read(&from).map_err(|error| Problem::unreadable(&from, &error))?;
        write_file(&to, bytes)?;
        let protected = to.metadata().and_then(|metadata| {
            let mut permissions = metadata.permissions();
            permissions.set_readonly(true);
            fs::set_permissions(&to, permissions)
        });
        protected.map_err(|error| cannot_write(&to, error))?;
    }
    Ok(())
}
