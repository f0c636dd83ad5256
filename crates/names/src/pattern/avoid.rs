//! Counts and numbers the names that hold none of a list of words.
//!
//! An Aho-Corasick automaton for the words is unrolled over the places of the pattern. Working
//! backwards gives, for each place, state and checksum, the number of ways to finish a clean name.
//! With those counts a number leads straight to its name, and a name to its number. Where a pattern
//! has alternatives, its outline is unrolled in step with the words.

use aho_corasick::Anchored;
use aho_corasick::automaton::{Automaton, StateID};
use aho_corasick::dfa::DFA;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::check::Check;
use super::outline::{END, Outline};
use super::{Places, Walk};

/// The state of a name that holds a word already, or has left the outline.
const SPOILT: u32 = u32::MAX;
/// Every process that opens a registry builds its filter, so the size is bounded.
const MOST_CELLS: usize = 1 << 25;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Filter {
    /// By place: the number of its choices, and the next state by state and choice.
    moves: Vec<(usize, Vec<u32>)>,
    /// By place, then by state and checksum: the clean ways to finish.
    counts: Vec<Vec<u64>>,
    /// How many checksums there are.
    sums: usize,
}

/// Text as it is compared with the words.
pub(super) fn folded(characters: impl IntoIterator<Item = char>) -> String {
    characters
        .into_iter()
        .filter(|&character| character != END)
        .flat_map(char::to_lowercase)
        .collect()
}

/// The ways in which a name may spell `word`: with its accents, and without them.
pub(super) fn spellings(word: &str) -> [String; 2] {
    let without_accents = word
        .nfd()
        .filter(|&character| !is_combining_mark(character))
        .nfc();
    // In capitals, ß is SS.
    [
        folded(word.nfc()),
        folded(without_accents.flat_map(char::to_uppercase)),
    ]
}

/// Whether any name is long enough to hold `word`. The automaton takes quadratic time over a long
/// one.
fn may_fit(word: &str, places: &Places) -> bool {
    // In lower case İ is two characters. The last place is the check character's.
    word.chars().count() <= 2 * (places.len() + 1)
}

/// The automaton's state after `text`, or `None` if a word ends within it.
fn advance(automaton: &DFA, state: StateID, text: &str) -> Option<StateID> {
    text.bytes().try_fold(state, |state, byte| {
        Some(automaton.next_state(Anchored::No, state, byte))
            .filter(|&next| !automaton.is_match(next))
    })
}

impl Filter {
    /// `None` if it would be too large.
    pub(super) fn new(
        places: &Places,
        outline: Option<&Outline>,
        words: &[String],
        check: Option<&Check>,
    ) -> Option<Self> {
        let automaton = DFA::new(words.iter().filter(|word| may_fit(word, places))).ok()?;
        let advance = |state, text: &str| advance(&automaton, state, text);
        let sums = check.map_or(1, |check| check.alphabet.len());
        let mut filter = Self {
            moves: Vec::new(),
            counts: vec![Vec::new(); places.len() + 1],
            sums,
        };

        let mut states = vec![(automaton.start_state(Anchored::No).ok()?, 0)];
        let mut cells = 0;
        for (place, allowed) in places.iter().enumerate() {
            cells += states.len() * (allowed.len() + sums);
            if cells > MOST_CELLS {
                return None;
            }
            let texts: Vec<String> = allowed
                .iter()
                .map(|&character| folded([character]))
                .collect();
            let (mut reached, mut indices) = (Vec::new(), FxHashMap::default());
            let mut index_of = |state| {
                *indices.entry(state).or_insert_with(|| {
                    reached.push(state);
                    reached.len() as u32 - 1
                })
            };
            let step = |(in_words, in_outline): (StateID, u32), choice: usize| {
                let in_outline =
                    outline.map_or(Some(0), |outline| outline.next(place, in_outline, choice))?;
                Some((advance(in_words, &texts[choice])?, in_outline))
            };
            let next = states
                .iter()
                .flat_map(|&state| (0..texts.len()).map(move |choice| step(state, choice)));
            filter.moves.push((
                allowed.len(),
                next.map(|state| state.map_or(SPOILT, &mut index_of))
                    .collect(),
            ));
            states = reached;
        }

        let endings: Vec<String> = (0..sums)
            .map(|sum| folded(check.map(|check| check.closing(sum as u8))))
            .collect();
        let is_clean = states.iter().flat_map(|&(state, _)| {
            endings
                .iter()
                .map(move |text| advance(state, text).is_some())
        });
        filter.counts[places.len()] = is_clean.map(u64::from).collect();
        filter.count_backwards(check);
        Some(filter)
    }

    /// Counts the names through each walk, from the last place to the first.
    fn count_backwards(&mut self, check: Option<&Check>) {
        let sums = self.sums;
        for place in (0..self.moves.len()).rev() {
            let (choices, moves) = &self.moves[place];
            let walks = (0..moves.len() / choices).flat_map(|state| {
                (0..sums).map(move |sum| Walk {
                    place,
                    state: state as u32,
                    sum: sum as u8,
                })
            });
            self.counts[place] = walks
                .map(|walk| self.names_through(walk, check).fold(0, u64::saturating_add))
                .collect();
        }
    }

    pub(super) fn next_state(&self, walk: Walk, choice: usize) -> u32 {
        let (choices, moves) = &self.moves[walk.place];
        if walk.state == SPOILT {
            SPOILT
        } else {
            moves[walk.state as usize * choices + choice]
        }
    }

    /// How many clean names begin as `walk` does.
    pub(super) fn names_from(&self, walk: Walk) -> u64 {
        if walk.state == SPOILT {
            return 0;
        }
        self.counts[walk.place][walk.state as usize * self.sums + usize::from(walk.sum)]
    }

    /// How many of those go on with each choice in turn.
    pub(super) fn names_through(
        &self,
        walk: Walk,
        check: Option<&Check>,
    ) -> impl Iterator<Item = u64> {
        (0..self.moves[walk.place].0).map(move |choice| {
            let sum = check.map_or(0, |check| check.add(walk.sum, walk.place, choice));
            self.names_from(Walk {
                place: walk.place + 1,
                state: self.next_state(walk, choice),
                sum,
            })
        })
    }

    /// The next choice of the name at `number` among those, and how many of them have an earlier
    /// choice.
    pub(super) fn choose(&self, walk: Walk, number: u64, check: Option<&Check>) -> (usize, u64) {
        let mut names_before = 0;
        for (choice, names) in self.names_through(walk, check).enumerate() {
            if number < names_before + names {
                return (choice, names_before);
            }
            names_before += names;
        }
        unreachable!("the number is below the capacity")
    }
}
