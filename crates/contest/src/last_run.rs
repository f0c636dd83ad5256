//! The record of what the files in `results` came from, so that only true results are frozen in an
//! edition.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufReader, ErrorKind};
use std::path::{Path, PathBuf};

use adivina_jobs::{Key, cannot_write};
use adivina_messages::msg;
use adivina_runner::MachineFault;
use adivina_submission::toml_file::Format;
use adivina_text::Problem;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::edition::{read_json, to_json};
use crate::folder::{private_folder, write_file};
use crate::sequence::Sequence;
use crate::{Contest, report};

#[derive(Serialize, Deserialize)]
struct LastRun {
    format: Format,
    fingerprint: String,
    ranks: BTreeMap<String, usize>,
    /// A hash of each file in `results`. The first release wrote none.
    #[serde(default)]
    files: BTreeMap<String, String>,
}

/// The least that `results.json` has.
#[derive(Deserialize)]
struct AnyResults {
    #[serde(rename = "format")]
    _format: Format,
    #[serde(rename = "standings")]
    _standings: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
struct Versioned {
    format: u32,
}

/// Refuses to go on if a run would overwrite what a later release wrote.
pub(crate) fn refuse_newer(contest: &Contest) -> Result<(), Problem> {
    for path in [
        results_folder(contest).join(report::RESULTS),
        path_of(contest),
    ] {
        if let Some(Versioned { format }) =
            parsed(&path).filter(|file: &Versioned| file.format > Format.into())
        {
            let message = msg!(format_newer_program, format);
            let help = msg!(left_untouched_upgrade);
            return Err(Problem::new(message).in_file(path.display()).help(help));
        }
    }
    Ok(())
}

/// To be called before `results` is rewritten, so that half of it can never be closed.
pub(crate) fn forget(contest: &Contest) -> Result<(), MachineFault> {
    let path = path_of(contest);
    match fs::remove_file(&path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(cannot_write(&path, error)),
        _ => Ok(()),
    }
}

/// To be called once `results` is written, with each entrant's rank by their real name.
pub(crate) fn note(contest: &Contest, ranks: BTreeMap<String, usize>) -> Result<(), MachineFault> {
    let hashed = |name: &str| {
        Some((
            name.to_owned(),
            hash_of(&results_folder(contest).join(name))?,
        ))
    };
    let files = report::FILES.into_iter().filter_map(hashed).collect();
    write_file(
        &path_of(contest),
        to_json(&LastRun {
            format: Format,
            fingerprint: fingerprint(contest),
            ranks,
            files,
        }),
    )
}

/// The ranks of the last run, if neither the contest nor its results have changed since.
pub(crate) fn ranks(contest: &Contest) -> Result<BTreeMap<String, usize>, Problem> {
    let play_it = msg!(play_first_adivina);
    refuse_newer(contest)?;
    let (path, folder) = (path_of(contest), results_folder(contest));
    let results = folder.join(report::RESULTS);
    let last_run = (path.exists() && results.exists())
        .then(|| read_json::<LastRun>(&path))
        .transpose()?;
    let Some(last_run) = last_run.filter(|run| run.fingerprint == fingerprint(contest)) else {
        let message = msg!(no_results_contest);
        return Err(Problem::new(message)
            .in_file(contest.folder.display())
            .help(play_it));
    };
    let mut files = last_run
        .files
        .iter()
        .map(|(name, hash)| (folder.join(name), hash));
    let changed = files
        .find(|(path, hash)| hash_of(path).as_ref() != Some(hash))
        .map(|(path, _)| path);
    match changed.or_else(|| parsed::<AnyResults>(&results).is_none().then_some(results)) {
        None => Ok(last_run.ranks),
        Some(path) => {
            let message = msg!(not_what_last);
            Err(Problem::new(message).in_file(path.display()).help(play_it))
        }
    }
}

pub(crate) fn results_folder(contest: &Contest) -> PathBuf {
    contest.folder.join("results")
}

fn path_of(contest: &Contest) -> PathBuf {
    private_folder(&contest.folder).join("last-run.json")
}

/// A hash of all that decides the standings.
fn fingerprint(contest: &Contest) -> String {
    let entries: Vec<_> = contest
        .entries
        .iter()
        .map(|entry| (&entry.name, entry.receipt()))
        .collect();
    let extras: Vec<String> = contest.extras.iter().map(Sequence::hash).collect();
    Key::of(&(entries, extras, contest.settings.limits())).to_string()
}

fn hash_of(path: &Path) -> Option<String> {
    Some(
        blake3::Hasher::new()
            .update_reader(File::open(path).ok()?)
            .ok()?
            .finalize()
            .to_string(),
    )
}

/// Read as a stream, since a large contest's results take many megabytes.
fn parsed<T: serde::de::DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_reader(BufReader::new(File::open(path).ok()?)).ok()
}
