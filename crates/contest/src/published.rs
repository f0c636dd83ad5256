//! The results that the organiser has let everyone see, and what each entrant alone may see of them.
//!
//! They are a copy, so that a later run publishes nothing by itself.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use adivina_jobs::{Cache, RunError, cannot_write};
use adivina_messages::Worded;
use adivina_submission::toml_file::Format;
use adivina_text::{Problem, composed};
use serde::{Deserialize, Serialize};

use crate::folder::private_folder;
use crate::results::PlayedRound;
use crate::stored::{read_json, write_json};
use crate::{Contest, Fault, Standing, last_run, report};

const OUTLINE: &str = "outline.json";
/// Of one entrant's. The rest are nearly always more of the same.
const MOST_FAULTS: usize = 20;

/// What the site shows of a run. It is far smaller than the results, and holds what they must not.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Outline {
    format: Format,
    /// Under the names that the results show.
    pub standings: Vec<Standing>,
    /// By the entrants' real names, in composed form.
    pub accounts: BTreeMap<String, Account>,
}

/// What is for one entrant's eyes.
#[derive(Debug, Serialize, Deserialize)]
pub struct Account {
    /// Their name in the results.
    pub shown_as: String,
    /// Their first faults.
    pub faults: Vec<ToldFault>,
    /// In how many more rounds they had faults.
    pub more_faults: usize,
}

/// A [`Fault`], to be kept.
#[derive(Debug, Serialize, Deserialize)]
pub struct ToldFault {
    /// Its round, turn and cause, in a sentence.
    pub headline: Worded,
    /// The end of the program's stderr.
    pub stderr: String,
}

/// One run's results in a folder: the last, or the published ones.
#[derive(Debug)]
pub struct Shelf {
    results: PathBuf,
    outline: PathBuf,
}

impl Outline {
    /// `entrants` has each one's real name and shown name. The standings come later.
    pub(crate) fn of<'n>(
        entrants: impl Iterator<Item = (&'n String, &'n String)>,
        played: &[PlayedRound],
    ) -> Self {
        let accounts = entrants.map(|(name, shown)| (composed(name), Account::of(shown, played)));
        Self {
            accounts: accounts.collect(),
            ..Self::default()
        }
    }
}

impl Account {
    fn of(shown: &String, played: &[PlayedRound]) -> Self {
        let plays = played
            .iter()
            .filter_map(|played| Some((played.plays.get(shown)?, &played.round)));
        let failed = plays.filter(|(play, _)| play.fault().is_some() || play.bad_answers() > 0);
        let told = failed.clone().take(MOST_FAULTS).flat_map(|(play, round)| {
            let tell = |fault: Fault| ToldFault {
                headline: Worded::of(fault.headline(&round.name())),
                stderr: fault.stderr,
            };
            Fault::all_in(play, round).into_iter().map(tell)
        });
        Self {
            shown_as: shown.clone(),
            faults: told.collect(),
            more_faults: failed.count().saturating_sub(MOST_FAULTS),
        }
    }
}

impl Shelf {
    /// The results of the last run of the contest in `folder`, if it has had one.
    pub fn latest(folder: &Path) -> Self {
        Self {
            results: last_run::results_folder(folder),
            outline: private_folder(folder).join(OUTLINE),
        }
    }

    /// Those that were published, if any were.
    pub fn published(folder: &Path) -> Self {
        let results = private_folder(folder).join("published");
        Self {
            outline: results.join(OUTLINE),
            results,
        }
    }

    /// Whether it has results.
    pub fn is_filled(&self) -> bool {
        self.json().exists()
    }

    /// The path of its `results.json`.
    pub fn json(&self) -> PathBuf {
        self.results.join(report::RESULTS)
    }

    /// The path of its `report.html`.
    pub fn report(&self) -> PathBuf {
        self.results.join(report::PAGE)
    }

    /// `None` if it has no results. Those of the first release have only their standings.
    pub fn outline(&self) -> Result<Option<Outline>, Problem> {
        if self.outline.exists() && self.is_filled() {
            return read_json(&self.outline).map(Some);
        }
        Ok(
            last_run::standings_in(&self.results).map(|standings| Outline {
                standings,
                ..Outline::default()
            }),
        )
    }

    pub(crate) fn put_outline(&self, outline: &Outline) -> Result<(), RunError> {
        Ok(write_json(&self.outline, outline)?)
    }
}

/// Publishes the last run's results, which must be those of the contest as it stands.
pub fn publish(folder: &Path) -> Result<(), RunError> {
    let private = private_folder(folder);
    let _no_run = Cache::lock(&private, || {})?;
    last_run::ranks(&Contest::read_settled(folder, || {})?)?;
    let (latest, published) = (Shelf::latest(folder), Shelf::published(folder));
    let failed = |error| cannot_write(&published.results, error);
    let draft = tempfile::tempdir_in(&private).map_err(failed)?;
    for name in report::FILES {
        fs::copy(latest.results.join(name), draft.path().join(name)).map_err(failed)?;
    }
    write_json(
        &draft.path().join(OUTLINE),
        &latest.outline()?.unwrap_or_default(),
    )?;
    withdraw(folder)?;
    Ok(fs::rename(draft.path(), &published.results).map_err(failed)?)
}

/// Takes back whatever was published.
pub fn withdraw(folder: &Path) -> Result<(), RunError> {
    let published = Shelf::published(folder).results;
    match fs::remove_dir_all(&published) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(cannot_write(&published, error).into())
        }
        _ => Ok(()),
    }
}
