//! One entrant's rounds played again, to settle a dispute.

use std::collections::BTreeMap;

use adivina_jobs::{Event, Executor, RunError};
use adivina_messages::msg;
use adivina_text::{Problem, composed};
use serde::Deserialize;

use crate::anonymous::{ShownNames, results_are_anonymous};
use crate::run::rounds_of;
use crate::stored::parsed;
use crate::{Contest, Entry, Fault, Player, Referee, Round, Shelf, Verdict, last_run};

/// What an entrant may be told of their own plays.
#[derive(Debug)]
pub struct Replay {
    /// Of the entry that is filed now.
    pub receipt: String,
    /// Of the entry that the results were played with, if they say.
    pub recorded_receipt: Option<String>,
    /// Named and ordered as in the results.
    pub rounds: Vec<ReplayedRound>,
}

/// One round of a [`Replay`].
#[derive(Debug)]
pub struct ReplayedRound {
    /// `GOD/SEQUENCE`
    pub name: String,
    /// Its hits now.
    pub points: usize,
    /// Its hits in the results.
    pub recorded_points: Option<usize>,
    /// How it ended now.
    pub verdict: Verdict,
    /// How many answers were not numbers from 1 to 1000.
    pub bad_answers: usize,
    /// What went wrong now.
    pub faults: Vec<Fault>,
}

/// What is needed of `results.json`.
#[derive(Default, Deserialize)]
struct Recorded {
    #[serde(default)]
    receipts: BTreeMap<String, String>,
    rounds: Vec<RecordedRound>,
}

#[derive(Deserialize)]
struct RecordedRound {
    god: Option<String>,
    sequence: String,
    plays: BTreeMap<String, Points>,
}

#[derive(Deserialize)]
struct Points {
    points: usize,
}

/// Plays the rounds of `name`, or only the one called `only`. No earlier play is used, and nothing
/// is stored.
pub fn replay(
    contest: &Contest,
    name: &str,
    only: Option<&str>,
    executor: &dyn Executor,
    on_event: &(dyn Fn(Event) + Sync),
) -> Result<Replay, RunError> {
    let entry = entry_of(contest, name)?;
    let recorded: Recorded = parsed(&Shelf::latest(&contest.folder).json()).unwrap_or_default();
    let entrants = last_run::entrants(contest);
    let names = ShownNames::new(
        contest,
        results_are_anonymous(&contest.folder, entrants.iter().flatten()),
    )?;
    let rounds = rounds_for(contest, entry, entrants.as_deref(), &names, only)?;

    let referee = Referee::new(executor, contest.settings.limits(), on_event);
    let source = entry
        .playable()
        .ok_or_else(|| RunError::Invalid(entry.problems.clone()))?;
    let shown_name = names.of(&entry.name);
    let player = Player {
        name: shown_name.clone(),
        source,
    };
    let ready = referee
        .prepare_one(player)?
        .map_err(|refusal| Problem::new(refusal.message()).in_file(entry.folder.display()))?;
    let plays = referee.play_one(ready, &rounds)?;
    let replayed = rounds.iter().zip(plays).map(|(round, play)| ReplayedRound {
        name: round.name(),
        points: play.points(round),
        recorded_points: recorded.points(round, &shown_name),
        verdict: play.verdict(),
        bad_answers: play.bad_answers(),
        faults: Fault::all_in(&play, round),
    });
    Ok(Replay {
        receipt: entry.receipt(),
        rounds: replayed.collect(),
        recorded_receipt: recorded.receipts.get(&shown_name).cloned(),
    })
}

fn entry_of<'c>(contest: &'c Contest, name: &str) -> Result<&'c Entry, Problem> {
    let all: Vec<&str> = contest
        .entries
        .iter()
        .map(|entry| entry.name.as_str())
        .collect();
    let unknown = || {
        Problem::new(msg!(no_such_entrant, name = format!("{name:?}")))
            .help(msg!(choose_from, names = all.join(", ")))
    };
    contest
        .entries
        .iter()
        .find(|entry| composed(&entry.name) == composed(name))
        .ok_or_else(unknown)
}

/// The rounds in which `oracle` plays, as the results show them. The gods are the valid entries
/// among `entrants`, if there was a run.
fn rounds_for(
    contest: &Contest,
    oracle: &Entry,
    entrants: Option<&[String]>,
    names: &ShownNames,
    only: Option<&str>,
) -> Result<Vec<Round>, Problem> {
    let is_rival = |entry: &&Entry| {
        entry.name != oracle.name
            && entry.problems.is_empty()
            && entrants.is_none_or(|all| all.contains(&entry.name))
    };
    let rivals: Vec<&Entry> = contest.entries.iter().filter(is_rival).collect();
    let with_real_names = rounds_of(contest, &rivals).into_iter().map(|round| {
        let real_name = round.name();
        (round, real_name)
    });
    let mut rounds = names.of_rounds(with_real_names.collect());
    if let Some(only) = only {
        let example = rounds.first().map(|(round, _)| round.name());
        rounds.retain(|(round, real_name)| round.name() == only || real_name == only);
        if rounds.is_empty() {
            let message = msg!(
                no_such_round,
                name = oracle.name,
                round = format!("{only:?}")
            );
            return Err(Problem::new(message).help(msg!(rounds_are_called, example)));
        }
    }
    Ok(rounds.into_iter().map(|(round, _)| round).collect())
}

impl Recorded {
    fn points(&self, round: &Round, oracle: &str) -> Option<usize> {
        let is_it = |recorded: &&RecordedRound| {
            recorded.god == round.god && recorded.sequence == round.sequence.name
        };
        Some(self.rounds.iter().find(is_it)?.plays.get(oracle)?.points)
    }
}
