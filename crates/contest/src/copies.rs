//! Entrants who bring the same program, or the same sequences.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::Hash;

use adivina_messages::{Message, msg};
use adivina_runner::Source;
use adivina_submission::Likeness;

use crate::Entry;
use crate::entry::is_program;

/// Something that several entries have.
#[derive(Debug, PartialEq, Eq)]
pub struct Shared {
    /// The entrants.
    pub names: Vec<String>,
    /// How many sequences it is. `None` for a program.
    sequences: Option<usize>,
}

/// What tells programs apart. In a very short one, the names are most of what there is.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Shape(Likeness),
    Text(Vec<Vec<u8>>),
    Launcher(String),
}

/// The programs, and then the sequences, that more than one of `entries` has.
pub fn shared_among(entries: &[Entry]) -> Vec<Shared> {
    let programs = entries
        .iter()
        .filter_map(|entry| Some((identity(entry.source.as_ref()?), entry)));
    let sequences = entries.iter().flat_map(|entry| {
        entry
            .sequences
            .iter()
            .map(move |sequence| (sequence.hash(), entry))
    });
    let of_programs = groups(programs).into_keys().map(|names| Shared {
        names,
        sequences: None,
    });
    let of_sequences = groups(sequences).into_iter().map(|(names, count)| Shared {
        names,
        sequences: Some(count),
    });
    of_programs.chain(of_sequences).collect()
}

/// Each set of entrants who own one thing, with how many such things there are.
fn groups<'e, Thing: Hash + Eq>(
    owned: impl Iterator<Item = (Thing, &'e Entry)>,
) -> BTreeMap<Vec<String>, usize> {
    let mut owners: HashMap<Thing, BTreeSet<String>> = HashMap::new();
    for (thing, entry) in owned {
        owners.entry(thing).or_default().insert(entry.name.clone());
    }
    let mut groups = BTreeMap::new();
    for names in owners.into_values().filter(|names| names.len() > 1) {
        *groups.entry(names.into_iter().collect()).or_default() += 1;
    }
    groups
}

fn identity(source: &Source) -> Identity {
    let code: Vec<String> = source
        .files
        .0
        .keys()
        .filter(|path| is_program(path))
        .cloned()
        .collect();
    let likeness = Likeness::of(source, &code);
    if likeness.is_telling() {
        return Identity::Shape(likeness);
    }
    if code.is_empty() {
        return Identity::Launcher(source.hash());
    }
    let squeezed = |bytes: &[u8]| {
        bytes
            .iter()
            .copied()
            .filter(|byte| !byte.is_ascii_whitespace())
            .collect()
    };
    Identity::Text(
        code.iter()
            .filter_map(|path| source.files.bytes(path))
            .map(squeezed)
            .collect(),
    )
}

impl Shared {
    /// A warning for the organiser.
    pub fn message(&self) -> Message {
        let names = self.names.join(", ");
        match self.sequences {
            None => msg!(same_program, names),
            Some(count) => msg!(same_sequences, names, sequences = msg!(n_sequences, count)),
        }
    }
}
