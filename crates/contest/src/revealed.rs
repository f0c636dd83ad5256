//! Remembers which sequences a report has published, since they are no secret ever after.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use adivina_jobs::RunError;
use adivina_messages::{Message, ToValue, msg};
use adivina_submission::toml_file::Format;
use adivina_text::Problem;
use serde::{Deserialize, Serialize};

use crate::folder::private_folder;
use crate::run::rounds_of;
use crate::sequence::Sequence;
use crate::stored::{read_json, write_json};
use crate::{Contest, Edition, Round, last_run, report};

#[derive(Default, Serialize, Deserialize)]
struct Revealed {
    format: Format,
    /// Their hashes.
    sequences: BTreeSet<String>,
}

/// A warning, if `contest` has sequences that an earlier report revealed.
pub(crate) fn warning(contest: &Contest) -> Result<Option<Message>, Problem> {
    let revealed = read(contest)?.sequences;
    let mut rounds = rounds_of(contest, &contest.entries.iter().collect::<Vec<_>>());
    rounds.retain(|round| revealed.contains(&round.sequence.hash()));
    if rounds.is_empty() {
        return Ok(None);
    }
    let god_of = |round: &Round| match &round.god {
        Some(god) => god.to_value(),
        None => msg!(the_organiser).to_value(),
    };
    let mut gods: Vec<_> = rounds.iter().map(god_of).collect();
    gods.dedup();
    let gods = Message::joined(gods, ", ");
    let sequences = msg!(n_sequences, count = rounds.len());
    Ok(Some(msg!(revealed_before, sequences, gods)))
}

/// To be called before a report is written, with the sequences that it will show.
pub(crate) fn note<'s>(
    contest: &Contest,
    shown: impl Iterator<Item = &'s Sequence>,
) -> Result<(), RunError> {
    let mut revealed = read(contest)?;
    revealed.sequences.extend(shown.map(Sequence::hash));
    Ok(write_json(&path_of(contest), &revealed)?)
}

/// The first release kept no list, but its reports may still be there.
fn read(contest: &Contest) -> Result<Revealed, Problem> {
    let path = path_of(contest);
    if path.exists() {
        return read_json(&path);
    }
    let of_editions = contest
        .editions
        .iter()
        .map(|edition| Edition::folder(&contest.folder, &edition.name));
    let folders = of_editions.chain([contest.folder.clone()]);
    let sequences = folders
        .flat_map(|folder| shown_in(&last_run::results_folder(&folder)))
        .map(|sequence| sequence.hash())
        .collect();
    Ok(Revealed {
        format: Format,
        sequences,
    })
}

fn shown_in(results: &Path) -> Vec<Sequence> {
    let page = fs::read_to_string(results.join(report::PAGE)).unwrap_or_default();
    report::revealed_in(&page).unwrap_or_default()
}

fn path_of(contest: &Contest) -> PathBuf {
    private_folder(&contest.folder).join("revealed.json")
}
