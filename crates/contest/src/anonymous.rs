//! Results that do not say who is who.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use adivina_jobs::{RunError, cannot_write};
use adivina_messages::msg;
use adivina_names::{Registry, RegistryError, Settings};
use adivina_text::{Problem, composed, csv_line};

use crate::folder::{private_folder, write_file};
use crate::results::{EditionRanks, PlayedRound};
use crate::{Contest, Edition, Entry, Results, Round, last_run};

/// The names under which the results show the entrants and the rounds.
pub(crate) struct ShownNames {
    /// Empty unless the results are anonymous.
    pseudonyms: BTreeMap<String, String>,
}

impl ShownNames {
    pub(crate) fn new(contest: &Contest, is_anonymous: bool) -> Result<Self, RunError> {
        let pseudonyms = if is_anonymous {
            pseudonyms(contest)?
        } else {
            BTreeMap::new()
        };
        Ok(Self { pseudonyms })
    }

    pub(crate) fn of(&self, name: &str) -> String {
        self.pseudonyms
            .get(name)
            .cloned()
            .unwrap_or_else(|| composed(name))
    }

    /// `rounds` as the results show them, each with what goes with it. In anonymous results their
    /// order and their files' names would give entrants away.
    pub(crate) fn of_rounds<T>(&self, mut rounds: Vec<(Round, T)>) -> Vec<(Round, T)> {
        for (round, _) in &mut rounds {
            round.god = round.god.as_deref().map(|god| self.of(god));
            round.sequence.name = composed(&round.sequence.name);
        }
        if self.pseudonyms.is_empty() {
            return rounds;
        }
        let edition_of = |round: &Round| round.kept_from().map(|(edition, _)| edition.to_owned());
        rounds.sort_by_cached_key(|(round, _)| {
            let among_extras = round
                .god
                .is_none()
                .then(|| (edition_of(round), round.sequence.hash()));
            (among_extras, round.god.clone())
        });
        let mut counts: BTreeMap<(Option<String>, bool), usize> = BTreeMap::new();
        for (round, _) in &mut rounds {
            let edition = edition_of(round);
            let number = counts
                .entry((round.god.clone(), edition.is_some()))
                .or_default();
            *number += 1;
            round.sequence.name = match edition {
                Some(edition) => format!("{edition}/{number:02}"),
                None => format!("{number:02}"),
            };
        }
        rounds
    }

    /// How `edition` ended. In anonymous results, ranks that were once shown under real names
    /// would tell who is who, so they are left out.
    pub(crate) fn of_edition(&self, contest: &Contest, edition: &Edition) -> EditionRanks {
        let folder = Edition::folder(&contest.folder, &edition.name);
        let is_safe =
            self.pseudonyms.is_empty() || results_are_anonymous(&folder, edition.ranks.keys());
        let ranks = if is_safe {
            edition
                .ranks
                .iter()
                .map(|(name, &rank)| (self.of(name), rank))
                .collect()
        } else {
            BTreeMap::new()
        };
        EditionRanks {
            name: edition.name.clone(),
            ranks,
        }
    }

    /// Those who are not among `entrants`.
    pub(crate) fn skipped(&self, contest: &Contest, entrants: &[String]) -> Vec<String> {
        let everyone = contest.entries.iter().map(|entry| self.of(&entry.name));
        let mut skipped: Vec<String> = everyone.filter(|name| !entrants.contains(name)).collect();
        // The order of the real names would be a clue.
        if !self.pseudonyms.is_empty() {
            skipped.sort();
        }
        skipped
    }

    /// Each entry's rank, by its real name.
    pub(crate) fn ranks(&self, entries: &[&Entry], results: &Results) -> BTreeMap<String, usize> {
        let with_rank = |entry: &&Entry| {
            let shown = self.of(&entry.name);
            let row = results.standings.iter().find(|row| row.name == shown)?;
            Some((entry.name.clone(), row.rank))
        };
        entries.iter().filter_map(with_rank).collect()
    }
}

/// Whether the results in `contest`, a contest's folder or an edition's, hide the names of `entrants`.
pub(crate) fn results_are_anonymous<'n>(
    contest: &Path,
    entrants: impl IntoIterator<Item = &'n String>,
) -> bool {
    let Some(standings) = last_run::standings_in(&last_run::results_folder(contest)) else {
        return false;
    };
    let shown: HashSet<String> = standings.iter().map(|row| composed(&row.name)).collect();
    entrants
        .into_iter()
        .any(|name| !shown.contains(&composed(name)))
}

/// A robot name for each entrant, the same in every run. The key is written beside `results`, not
/// in it.
fn pseudonyms(contest: &Contest) -> Result<BTreeMap<String, String>, RunError> {
    let path = private_folder(&contest.folder).join("pseudonyms.db");
    let former = contest
        .editions
        .iter()
        .flat_map(|edition| edition.ranks.keys());
    let entrants: Vec<String> = contest
        .entries
        .iter()
        .map(|entry| &entry.name)
        .chain(former)
        .cloned()
        .collect();
    let ids: Vec<String> = entrants.iter().map(|name| as_id(name)).collect();
    let registry = if path.exists() {
        Registry::open(&path)
    } else {
        Registry::create(&path, Settings::default())
    };
    let names = registry
        .and_then(|registry| registry.add_and_name(&ids))
        .map_err(|error| match error {
            RegistryError::Storage(_) => RunError::from(cannot_write(&path, error.to_string())),
            _ => Problem::new(msg!(pseudonyms_damaged))
                .in_file(path.display())
                .help(msg!(restore_delete_draw))
                .into(),
        })?;
    let key: BTreeMap<String, String> = entrants.into_iter().zip(names).collect();
    let lines: String = key
        .iter()
        .map(|(entrant, name)| csv_line([entrant, name]))
        .collect();
    write_file(
        &contest.folder.join("anonymous-key.csv"),
        csv_line(["entrant", "name"]) + lines.as_str(),
    )?;
    Ok(key)
}

/// Escapes what a folder's name may hold but an ID may not, with the one character that no name
/// has.
fn as_id(name: &str) -> String {
    let is_blank = name.trim().is_empty();
    let escaped = |character: char| {
        if is_blank || character.is_control() {
            format!("/{:x}/", u32::from(character))
        } else {
            character.to_string()
        }
    };
    name.chars().map(escaped).collect()
}

/// What a program printed may name its author.
pub(crate) fn remove_output(played: &mut [PlayedRound]) {
    for play in played
        .iter_mut()
        .flat_map(|played| played.plays.values_mut())
    {
        play.stderr.clear();
        play.first_bad_answer = None;
    }
}
