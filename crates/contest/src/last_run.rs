//! The record of what the files in `results` came from, so that only true results are frozen in an
//! edition.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use adivina_jobs::{Key, cannot_write};
use adivina_messages::msg;
use adivina_runner::MachineFault;
use adivina_submission::toml_file::Format;
use adivina_text::Problem;
use serde::{Deserialize, Serialize};

use crate::folder::private_folder;
use crate::sequence::Sequence;
use crate::stored::{parsed, read_json, write_json};
use crate::{Contest, Standing, report};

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
    standings: Vec<Standing>,
}

#[derive(Deserialize)]
struct Versioned {
    format: u32,
}

/// Refuses to go on if a run would overwrite what a later release wrote.
pub(crate) fn refuse_newer(contest: &Contest) -> Result<(), Problem> {
    for path in [
        results_folder(&contest.folder).join(report::RESULTS),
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
            hash_of(&results_folder(&contest.folder).join(name))?,
        ))
    };
    let files = report::FILES.into_iter().filter_map(hashed).collect();
    write_json(
        &path_of(contest),
        &LastRun {
            format: Format,
            fingerprint: fingerprint(contest),
            ranks,
            files,
        },
    )
}

/// The ranks of the last run, if neither the contest nor its results have changed since.
pub(crate) fn ranks(contest: &Contest) -> Result<BTreeMap<String, usize>, Problem> {
    refuse_newer(contest)?;
    let refusal = |message, path: &Path| {
        Problem::new(message)
            .in_file(path.display())
            .help(msg!(play_first_adivina))
    };
    let folder = results_folder(&contest.folder);
    let (record, results) = (path_of(contest), folder.join(report::RESULTS));
    if !record.exists() || !results.exists() {
        return Err(refusal(msg!(no_results_contest), &contest.folder));
    }
    let last_run: LastRun = read_json(&record)?;
    if last_run.fingerprint != fingerprint(contest) {
        return Err(refusal(msg!(no_results_contest), &contest.folder));
    }
    for (name, hash) in &last_run.files {
        let path = folder.join(name);
        if hash_of(&path).as_ref() != Some(hash) {
            return Err(refusal(msg!(not_what_last), &path));
        }
    }
    if standings_in(&folder).is_none() {
        return Err(refusal(msg!(not_what_last), &results));
    }
    Ok(last_run.ranks)
}

/// Those in the `results.json` in `folder`.
pub(crate) fn standings_in(folder: &Path) -> Option<Vec<Standing>> {
    parsed(&folder.join(report::RESULTS)).map(|results: AnyResults| results.standings)
}

/// The entrants of the last run, by their real names, whatever has changed since.
pub(crate) fn entrants(contest: &Contest) -> Option<Vec<String>> {
    parsed(&path_of(contest)).map(|run: LastRun| run.ranks.into_keys().collect())
}

pub(crate) fn results_folder(contest: &Path) -> PathBuf {
    contest.join("results")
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
    let mut hasher = blake3::Hasher::new();
    hasher.update_reader(File::open(path).ok()?).ok()?;
    Some(hasher.finalize().to_string())
}
