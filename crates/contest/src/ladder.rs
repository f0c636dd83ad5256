//! Everyone's latest program, ranked on the public practice sequences.
//!
//! No program sees a rival's sequences here, so the ladder may be shown while entries still come.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use adivina_jobs::{Cache, Executor, Key, LocalExecutor, RunError};
use adivina_runner::Runner;
use adivina_submission::{files_under, list};
use adivina_text::{Problem, composed};

use crate::folder::{entries_folder, private_folder, read_sequence_folder};
use crate::results::{Points, ranked};
use crate::sequence::Sequence;
use crate::starter::is_builtin_starter;
use crate::{Entry, Player, Referee, Round, Settings, Standing};

/// So many entries are played before the standings are shown again.
const AT_A_TIME: usize = 8;
/// Past this, the builds and plays of replaced programs are not worth their room.
const LARGEST_CACHE: u64 = 256 << 20;

/// The ladder as far as it has been played.
#[derive(Debug, Clone, Default)]
pub struct Ladder {
    /// The public sequences.
    pub practice: Vec<Sequence>,
    /// By the entrants' names, in composed form.
    pub rungs: BTreeMap<String, Rung>,
    /// How many entries are new or changed, and still to be played.
    pub waiting: usize,
    /// What is wrong with the organiser's practice files.
    pub problems: Vec<Problem>,
    /// Of the practice files and the settings that the rungs were played under.
    stamp: String,
}

/// One entry on the ladder.
#[derive(Debug, Clone)]
pub struct Rung {
    /// Its hits, or the first thing that keeps it from playing.
    pub points: Result<usize, Problem>,
    /// Its receipt.
    pub receipt: String,
    stamp: String,
}

/// An entry that is new or has changed.
struct Due {
    name: String,
    folder: PathBuf,
    /// That of its files before they were read.
    stamp: String,
}

impl Ladder {
    /// Catches up with the contest in `folder`, a few entries at a time.
    pub fn step(&mut self, folder: &Path, runner: &Arc<Runner>) -> Result<(), RunError> {
        let settings = Settings::read(folder)?;
        let practice = folder.join("practice");
        let stamp = Key::of(&(
            stamp_of(&practice),
            settings.limits(),
            settings.allow_builtin,
        ))
        .to_string();
        if stamp != self.stamp {
            let (practice, problems) = read_sequence_folder(&practice, &mut Vec::new())?;
            *self = Self {
                practice,
                problems,
                stamp,
                ..Self::default()
            };
        }
        let mut due = self.changed_entries(folder)?;
        self.waiting = due.len().saturating_sub(AT_A_TIME);
        due.truncate(AT_A_TIME);
        if due.is_empty() {
            return Ok(());
        }
        let cache_folder = private_folder(folder).join("ladder");
        let cache = Cache::open_if_free(&cache_folder, LARGEST_CACHE);
        let executor = LocalExecutor::new(runner.clone(), cache.as_ref());
        let rungs = runner.map(
            &due,
            |Due {
                 name,
                 folder,
                 stamp,
             }| {
                let allow_builtin = settings.allow_builtin || is_builtin_starter(folder);
                let entry = Entry::read(name, folder, allow_builtin, &mut Vec::new());
                let rung = Rung {
                    points: self.play(&entry, &settings, &executor, cache.as_ref())?,
                    receipt: entry.receipt(),
                    stamp: stamp.clone(),
                };
                Ok::<_, RunError>((name.clone(), rung))
            },
        )?;
        self.rungs.extend(rungs);
        Ok(())
    }

    /// Those that can play, the best first. Nobody is god.
    pub fn standings(&self) -> Vec<Standing> {
        if self.practice.is_empty() {
            return Vec::new();
        }
        let mut points = BTreeMap::new();
        for (name, rung) in &self.rungs {
            if let Ok(oracle) = rung.points {
                points.insert(name.as_str(), Points { oracle, god: 0 });
            }
        }
        ranked(&points)
    }

    /// The points of a program that never misses.
    pub fn most_points(&self) -> usize {
        self.practice
            .iter()
            .map(|sequence| sequence.numbers.len() - 1)
            .sum()
    }

    /// Also forgets the entries that are gone.
    fn changed_entries(&mut self, folder: &Path) -> Result<Vec<Due>, Problem> {
        let folders = list(&entries_folder(folder))?
            .into_iter()
            .filter(|(_, path)| path.is_dir());
        let present: BTreeMap<String, PathBuf> = folders
            .map(|(name, path)| (composed(&name), path))
            .collect();
        self.rungs.retain(|name, _| present.contains_key(name));
        let mut due = Vec::new();
        for (name, folder) in present {
            let stamp = stamp_of(&folder);
            if self.rungs.get(&name).is_none_or(|rung| rung.stamp != stamp) {
                due.push(Due {
                    name,
                    folder,
                    stamp,
                });
            }
        }
        Ok(due)
    }

    fn play(
        &self,
        entry: &Entry,
        settings: &Settings,
        executor: &dyn Executor,
        cache: Option<&Cache>,
    ) -> Result<Result<usize, Problem>, RunError> {
        if let Some(problem) = entry.problems.first() {
            return Ok(Err(problem.clone()));
        }
        let source = entry
            .playable()
            .expect("an entry with no program has a problem");
        if let Some(fault) = executor.lacks(&source, settings.limits()) {
            return Ok(Err(fault.0));
        }
        let mut referee = Referee::new(executor, settings.limits(), &|_| {});
        if let Some(cache) = cache {
            referee = referee.remembering(cache);
        }
        let player = Player {
            name: entry.name.clone(),
            source,
        };
        let ready = match referee.prepare_one(player)? {
            Ok(ready) => ready,
            Err(refusal) => return Ok(Err(Problem::new(refusal.message()))),
        };
        let rounds: Vec<Round> = self.practice.iter().map(Round::extra).collect();
        let plays = referee.play_one(ready, &rounds)?;
        let points = plays
            .iter()
            .zip(&rounds)
            .map(|(play, round)| play.points(round));
        Ok(Ok(points.sum()))
    }
}

/// Changes whenever a file under `folder` does, and is far quicker to find than their hash.
fn stamp_of(folder: &Path) -> String {
    let facts = |(name, path): (String, PathBuf)| -> (String, Option<(u64, SystemTime)>) {
        (
            name,
            path.metadata()
                .ok()
                .and_then(|metadata| Some((metadata.len(), metadata.modified().ok()?))),
        )
    };
    let files: Vec<_> = files_under(folder)
        .unwrap_or_default()
        .into_iter()
        .map(facts)
        .collect();
    Key::of(&format!("{files:?}")).to_string()
}
