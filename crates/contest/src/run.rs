//! A whole run: from a contest's folder to its results.

use std::collections::BTreeMap;

use adivina_messages::{Lang, msg};
use adivina_text::Problem;

use crate::anonymous::{pseudonyms, remove_clues};
use crate::referee::Ready;
use crate::results::PlayedRound;
use crate::{
    Contest, ContestError, Crew, Entry, Event, Player, Referee, Results, Round, Store, last_run, report,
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
pub struct Field<'c> {
    pub(crate) entries: Vec<&'c Entry>,
    /// The entries' programs, in the same order.
    pub ready: Vec<Ready>,
    /// What is wrong with the other entries.
    pub problems: Vec<Problem>,
}

/// Plays `contest`, and writes its `results` folder. Also returns what is wrong with the skipped entries.
pub fn run(
    contest: &Contest,
    store: &Store,
    crew: &dyn Crew,
    options: RunOptions,
    on_event: &(dyn Fn(Event) + Sync),
) -> Result<(Results, Vec<Problem>), ContestError> {
    last_run::refuse_newer(contest)?;
    let referee = Referee::new(crew, contest.settings.limits(), on_event).remembering(store);
    let Field { entries, mut ready, mut problems } = Field::prepare(contest, &referee)?;
    if !problems.is_empty() && !options.skip_invalid {
        let summary = Problem::new(msg!(
            cannot_play,
            entries = msg!(n_entries, count = contest.entries.len() - entries.len())
        ));
        problems.push(summary.help(msg!(mend_faults_above)));
        return Err(ContestError::Invalid(problems));
    }
    if entries.len() < 2 {
        let message = msg!(contest_needs_at, entries = entries.len());
        problems.push(Problem::new(message).in_file(contest.folder.display()).help(msg!(put_each_entry)));
        return Err(ContestError::Invalid(problems));
    }
    let guests = contest.settings.guests();
    let guest_players: Vec<Player> = guests.iter().map(|&model| Player::guest(model)).collect();
    ready.extend(referee.prepare(&guest_players)?.into_iter().flatten());

    let gods =
        entries.iter().flat_map(|entry| entry.sequences.iter().map(|sequence| (Some(&entry.name), sequence)));
    let extras = contest.extras.iter().map(|sequence| (None, sequence));
    let rounds: Vec<Round> = gods
        .chain(extras)
        .map(|(god, sequence)| Round { god: god.cloned(), sequence: sequence.clone() })
        .collect();
    if options.fresh {
        store.forget_plays()?;
    }
    let plays = referee.play(&ready, &rounds)?;

    let shown = if options.anonymous { pseudonyms(contest)? } else { BTreeMap::new() };
    let shown = |name: &String| shown.get(name).unwrap_or(name).clone();
    let entrants: Vec<String> = entries.iter().map(|entry| shown(&entry.name)).collect();
    let mut skipped: Vec<String> = contest
        .entries
        .iter()
        .map(|entry| shown(&entry.name))
        .filter(|name| !entrants.contains(name))
        .collect();
    let mut played = Vec::new();
    for (round, mut row) in rounds.into_iter().zip(plays.by_round) {
        let guests = guests
            .iter()
            .map(|model| model.to_string())
            .zip(row.split_off(entrants.len()).into_iter().flatten())
            .collect();
        let plays = entrants.iter().zip(row).filter_map(|(name, play)| Some((name.clone(), play?))).collect();
        played.push(PlayedRound {
            round: Round { god: round.god.as_ref().map(shown), ..round },
            plays,
            guests,
        });
    }
    if options.anonymous {
        skipped.sort();
        remove_clues(&mut played);
    }

    let results = Results {
        title: contest.settings.title.clone(),
        sandbox: crew.is_sandboxed(),
        played: plays.played,
        reused: plays.reused,
        skipped,
        editions: contest.editions.iter().map(|edition| edition.ranks(shown)).collect(),
        ..Results::of(&entrants, &played)
    };
    last_run::forget(contest)?;
    report::write(&last_run::results_folder(contest), &results, &played, options)?;
    let rank_of =
        |name: &String| results.standings.iter().find(|row| row.name == shown(name)).map(|row| row.rank);
    last_run::note(
        contest,
        entries.iter().filter_map(|entry| Some((entry.name.clone(), rank_of(&entry.name)?))).collect(),
    )?;
    Ok((results, problems))
}

impl<'c> Field<'c> {
    /// Builds every program, even those with bad sequences, so that one run lists every fault.
    pub fn prepare(contest: &'c Contest, referee: &Referee<'_>) -> Result<Self, ContestError> {
        let player = |entry: &Entry| Some(Player { name: entry.name.clone(), source: entry.source.clone()? });
        let players: Vec<Player> = contest.entries.iter().filter_map(player).collect();
        let mut prepared = referee.prepare(&players)?.into_iter();
        let mut field = Self { entries: Vec::new(), ready: Vec::new(), problems: Vec::new() };
        for entry in &contest.entries {
            field.problems.extend(entry.problems.iter().cloned());
            match entry.source.as_ref().and_then(|_| prepared.next()) {
                Some(Ok(ready)) if entry.problems.is_empty() => {
                    field.entries.push(entry);
                    field.ready.push(ready);
                }
                Some(Err(reason)) => {
                    field.problems.push(Problem::new(reason.message()).in_file(entry.folder.display()))
                }
                _ => {}
            }
        }
        Ok(field)
    }
}
