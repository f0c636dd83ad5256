//! A whole run: from a contest's folder to its results.

use std::collections::BTreeMap;

use adivina_jobs::{Cache, Event, Executor, Ready, RunError};
use adivina_messages::{Lang, msg};
use adivina_oracle::Model;
use adivina_text::Problem;

use crate::anonymous::{pseudonyms, remove_clues};
use crate::results::PlayedRound;
use crate::{Contest, Entry, Play, Player, Referee, Results, Round, last_run, report};

/// The organiser's choices for one run.
#[derive(Debug, Clone, Copy, Default)]
pub struct RunOptions {
    /// Play without the entries that are invalid or do not build.
    pub skip_invalid: bool,
    /// Replay everything, keeping only the builds.
    pub fresh: bool,
    /// Show each entrant under a robot name.
    pub anonymous: bool,
    /// Put the sequences and the programs' stderr in the report.
    pub reveal: bool,
    /// The language of the report.
    pub lang: Lang,
}

/// The entries that will play, and what is wrong with the others.
pub struct Lineup<'c> {
    pub(crate) entries: Vec<&'c Entry>,
    /// The entries' programs, in the same order.
    pub ready: Vec<Ready>,
    /// What is wrong with the other entries.
    pub problems: Vec<Problem>,
}

/// A contest that has been played, and whose results may now be written.
pub struct Played {
    /// The standings and all the scores.
    pub results: Results,
    /// What is wrong with the entries that were skipped.
    pub problems: Vec<Problem>,
    rounds: Vec<PlayedRound>,
    /// By the entrants' real names.
    ranks: BTreeMap<String, usize>,
    options: RunOptions,
}

/// Plays `contest`. Its `results` folder is left as it was.
pub fn run(
    contest: &Contest,
    cache: &Cache,
    executor: &dyn Executor,
    options: RunOptions,
    on_event: &(dyn Fn(Event) + Sync),
) -> Result<Played, RunError> {
    // Better found before the plays than after them.
    last_run::refuse_newer(contest)?;
    let referee = Referee::new(executor, contest.settings.limits(), on_event).remembering(cache);
    let Lineup {
        entries,
        mut ready,
        problems,
    } = Lineup::prepare(contest, &referee)?.if_playable(contest, options.skip_invalid)?;
    let guests = contest.settings.guests();
    let guest_players: Vec<Player> = guests.iter().map(|&model| Player::guest(model)).collect();
    ready.extend(referee.prepare(&guest_players)?.into_iter().flatten());
    if options.fresh {
        cache.forget_runs()?;
    }
    let rounds = rounds_of(contest, &entries);
    let plays = referee.play(&ready, &rounds)?;

    let pseudonyms = if options.anonymous {
        pseudonyms(contest)?
    } else {
        BTreeMap::new()
    };
    let shown = |name: &String| pseudonyms.get(name).unwrap_or(name).clone();
    let entrants: Vec<String> = entries.iter().map(|entry| shown(&entry.name)).collect();
    let everyone = contest.entries.iter().map(|entry| shown(&entry.name));
    let mut skipped: Vec<String> = everyone.filter(|name| !entrants.contains(name)).collect();
    let as_shown = |(round, row): (Round, _)| {
        played_round(
            Round {
                god: round.god.as_ref().map(shown),
                ..round
            },
            row,
            &entrants,
            &guests,
        )
    };
    let mut rounds: Vec<PlayedRound> = rounds
        .into_iter()
        .zip(plays.by_round)
        .map(as_shown)
        .collect();
    if options.anonymous {
        skipped.sort();
        remove_clues(&mut rounds);
    }

    let results = Results {
        title: contest.settings.title.clone(),
        sandbox: executor.is_sandboxed(),
        played: plays.played,
        reused: plays.reused,
        skipped,
        editions: contest
            .editions
            .iter()
            .map(|edition| edition.ranks(shown))
            .collect(),
        ..Results::of(&entrants, &rounds)
    };
    let rank_of = |name| {
        results
            .standings
            .iter()
            .find(|row| row.name == shown(name))
            .map(|row| row.rank)
    };
    let ranks = entries
        .iter()
        .filter_map(|entry| Some((entry.name.clone(), rank_of(&entry.name)?)))
        .collect();
    Ok(Played {
        results,
        problems,
        rounds,
        ranks,
        options,
    })
}

impl Played {
    /// Writes the `results` folder of the contest that was played.
    pub fn write(&self, contest: &Contest) -> Result<(), RunError> {
        last_run::forget(contest)?;
        report::write(
            &last_run::results_folder(contest),
            &self.results,
            &self.rounds,
            self.options,
        )?;
        Ok(last_run::note(contest, self.ranks.clone())?)
    }
}

/// Those of each entry, and then the organiser's.
fn rounds_of(contest: &Contest, entries: &[&Entry]) -> Vec<Round> {
    let of_gods = entries.iter().flat_map(|entry| {
        entry
            .sequences
            .iter()
            .map(|sequence| (Some(&entry.name), sequence))
    });
    let extras = contest.extras.iter().map(|sequence| (None, sequence));
    of_gods
        .chain(extras)
        .map(|(god, sequence)| Round {
            god: god.cloned(),
            sequence: sequence.clone(),
        })
        .collect()
}

/// `row` has the play of each entrant, and then of each guest.
fn played_round(
    round: Round,
    mut row: Vec<Option<Play>>,
    entrants: &[String],
    guests: &[Model],
) -> PlayedRound {
    let of_guests = row.split_off(entrants.len()).into_iter().flatten();
    PlayedRound {
        round,
        guests: guests.iter().map(Model::to_string).zip(of_guests).collect(),
        plays: entrants
            .iter()
            .zip(row)
            .filter_map(|(name, play)| Some((name.clone(), play?)))
            .collect(),
    }
}

impl<'c> Lineup<'c> {
    /// Builds every program, even those with bad sequences, so that one run lists every fault.
    pub fn prepare(contest: &'c Contest, referee: &Referee<'_>) -> Result<Self, RunError> {
        let player = |entry: &Entry| {
            Some(Player {
                name: entry.name.clone(),
                source: entry.source.clone()?,
            })
        };
        let players: Vec<Player> = contest.entries.iter().filter_map(player).collect();
        let mut prepared = referee.prepare(&players)?.into_iter();
        let mut lineup = Self {
            entries: Vec::new(),
            ready: Vec::new(),
            problems: Vec::new(),
        };
        for entry in &contest.entries {
            lineup.problems.extend(entry.problems.iter().cloned());
            match entry.source.as_ref().and_then(|_| prepared.next()) {
                Some(Ok(ready)) if entry.problems.is_empty() => {
                    lineup.entries.push(entry);
                    lineup.ready.push(ready);
                }
                Some(Err(reason)) => lineup
                    .problems
                    .push(Problem::new(reason.message()).in_file(entry.folder.display())),
                _ => {}
            }
        }
        Ok(lineup)
    }

    fn if_playable(mut self, contest: &Contest, skip_invalid: bool) -> Result<Self, RunError> {
        let valid = self.entries.len();
        let summary = if !self.problems.is_empty() && !skip_invalid {
            let entries = msg!(n_entries, count = contest.entries.len() - valid);
            Problem::new(msg!(cannot_play, entries)).help(msg!(mend_faults_above))
        } else if valid < 2 {
            let problem = Problem::new(msg!(contest_needs_at, entries = valid));
            problem
                .in_file(contest.folder.display())
                .help(msg!(put_each_entry))
        } else {
            return Ok(self);
        };
        self.problems.push(summary);
        Err(RunError::Invalid(self.problems))
    }
}
