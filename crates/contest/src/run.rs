//! A whole run: from a contest's folder to its results.

use std::collections::BTreeMap;

use adivina_jobs::{Cache, Event, Executor, Ready, RunError};
use adivina_messages::{Lang, Message, msg};
use adivina_oracle::Model;
use adivina_text::{Problem, name_order};

use crate::anonymous::{ShownNames, remove_output};
use crate::results::PlayedRound;
use crate::{
    Contest, Entry, Outline, Play, Player, Referee, Results, Round, Shelf, last_run, report,
    revealed, shared_among,
};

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
    outline: Outline,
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
    let (guests, ready_guests) = prepare_guests(contest, &referee)?;
    ready.extend(ready_guests);
    if options.fresh {
        cache.forget_runs()?;
    }
    let rounds = rounds_of(contest, &entries);
    let plays = referee.play(&ready, &rounds)?;

    let names = ShownNames::new(contest, options.anonymous)?;
    let entrants: Vec<String> = entries.iter().map(|entry| names.of(&entry.name)).collect();
    let shown = names.of_rounds(rounds.into_iter().zip(plays.by_round).collect());
    let mut played_rounds: Vec<PlayedRound> = shown
        .into_iter()
        .map(|(round, row)| played_round(round, row, &entrants, &guests))
        .collect();
    let mut outline = Outline::of(
        entries.iter().map(|entry| &entry.name).zip(&entrants),
        &played_rounds,
    );
    let mut receipts = BTreeMap::new();
    if options.anonymous {
        remove_output(&mut played_rounds);
    } else {
        receipts.extend(
            entrants
                .iter()
                .cloned()
                .zip(entries.iter().map(|entry| entry.receipt())),
        );
    }
    let editions = contest.editions.iter();
    let results = Results {
        title: contest.settings.title.clone(),
        sandbox: executor.is_sandboxed(),
        played: plays.played,
        reused: plays.reused,
        receipts,
        skipped: names.skipped(contest, &entrants),
        editions: editions
            .map(|edition| names.of_edition(contest, edition))
            .collect(),
        ..Results::of(&entrants, &played_rounds)
    };
    outline.standings = results.standings.clone();
    Ok(Played {
        outline,
        ranks: names.ranks(&entries, &results),
        results,
        problems,
        rounds: played_rounds,
        options,
    })
}

/// What the organiser should know before `contest` is played: copies, and sequences that are no secret.
pub fn warnings(contest: &Contest) -> Result<Vec<Message>, Problem> {
    let copies = shared_among(&contest.entries)
        .into_iter()
        .map(|shared| shared.message());
    Ok(revealed::warning(contest)?
        .into_iter()
        .chain(copies)
        .collect())
}

impl Played {
    /// Writes the `results` folder of the contest that was played.
    pub fn write(&self, contest: &Contest) -> Result<(), RunError> {
        let shown = self.rounds.iter().filter(|_| self.options.reveal);
        revealed::note(contest, shown.map(|played| &played.round.sequence))?;
        last_run::forget(contest)?;
        report::write(
            &last_run::results_folder(&contest.folder),
            &self.results,
            &self.rounds,
            self.options,
        )?;
        Shelf::latest(&contest.folder).put_outline(&self.outline)?;
        Ok(last_run::note(contest, self.ranks.clone())?)
    }
}

/// The guests that can play, and their programs.
fn prepare_guests(
    contest: &Contest,
    referee: &Referee<'_>,
) -> Result<(Vec<Model>, Vec<Ready>), RunError> {
    let invited = contest.settings.guests();
    let players: Vec<Player> = invited.iter().map(|&model| Player::guest(model)).collect();
    let prepared = invited.into_iter().zip(referee.prepare(&players)?);
    Ok(prepared
        .filter_map(|(model, ready)| Some((model, ready.ok()?)))
        .unzip())
}

/// Those of each entry, and then the organiser's.
pub(crate) fn rounds_of(contest: &Contest, entries: &[&Entry]) -> Vec<Round> {
    let mut rounds = Vec::new();
    for entry in entries {
        rounds.extend(entry.sequences.iter().map(|sequence| Round {
            god: Some(entry.name.clone()),
            sequence: sequence.clone(),
        }));
    }
    rounds.extend(contest.extras.iter().map(Round::extra));
    rounds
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
                source: entry.playable()?,
            })
        };
        let mut entries: Vec<&Entry> = contest.entries.iter().collect();
        entries.sort_by_cached_key(|entry| name_order(&entry.name));
        let players: Vec<Player> = entries.iter().copied().filter_map(player).collect();
        let mut prepared = referee.prepare(&players)?.into_iter();
        let mut lineup = Self {
            entries: Vec::new(),
            ready: Vec::new(),
            problems: Vec::new(),
        };
        for entry in entries {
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
