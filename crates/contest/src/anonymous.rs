//! Results that do not say who is who.

use std::collections::BTreeMap;

use adivina_jobs::{RunError, cannot_write};
use adivina_messages::msg;
use adivina_names::{Registry, RegistryError, Settings};
use adivina_text::{Problem, csv_line};

use crate::folder::{private_folder, write_file};
use crate::results::PlayedRound;
use crate::sequence::PER_ENTRANT;
use crate::{Contest, Round};

/// A robot name for each entrant, the same in every run. The key is written beside `results`, not
/// in it.
pub(crate) fn pseudonyms(contest: &Contest) -> Result<BTreeMap<String, String>, RunError> {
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

/// Removes what could still give an entrant away: the order of the rounds, files' names, and
/// stderr.
pub(crate) fn remove_clues(played: &mut [PlayedRound]) {
    // A kept sequence is named after its edition and its author.
    let edition_of = |round: &Round| {
        round
            .sequence
            .name
            .split_once('/')
            .map(|(edition, _)| edition.to_owned())
    };
    played.sort_by_cached_key(|PlayedRound { round, .. }| {
        (
            round.god.is_none(),
            round.god.clone(),
            edition_of(round).map(|edition| (edition, round.sequence.hash())),
        )
    });
    let mut kept = 0;
    for (index, played) in played.iter_mut().enumerate() {
        if played.round.god.is_some() {
            played.round.sequence.name = format!("{:02}", index % PER_ENTRANT + 1);
        } else if let Some(edition) = edition_of(&played.round) {
            kept += 1;
            played.round.sequence.name = format!("{edition}/{kept:02}");
        }
        for play in played.plays.values_mut() {
            play.stderr.clear();
            play.first_bad_answer = None;
        }
    }
}
