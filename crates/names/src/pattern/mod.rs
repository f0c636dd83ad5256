//! A set of names, numbered from 0.

mod avoid;
mod check;
mod error;
mod syntax;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use compact_str::CompactString;

use self::avoid::Filter;
use self::check::Check;
pub use self::error::{NameError, PatternError, PatternErrorKind};

/// Numbers are stored in SQLite, whose integers stop here.
const MOST_NAMES: u64 = i64::MAX as u64;

/// The characters allowed at each place, sorted. Stored registries depend on this order.
type Places = [Vec<char>];

/// The names that can be drawn, in a subset of regular-expression syntax.
///
/// A pattern has literals, classes such as `[A-Z]` or `\d`, groups, and fixed counts such as `{3}`.
/// It gives at most 2⁶³ − 1 names. The default is `[A-Z]{2}[0-9]{3}`.
///
/// ```
/// let pattern: adivina_names::Pattern = "LAB-[A-F]{2}".parse()?;
/// assert_eq!(pattern.capacity(), 36);
/// assert_eq!(pattern.avoiding(["ff"])?.capacity(), 35);
/// # Ok::<(), adivina_names::PatternError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pattern {
    source: String,
    places: Vec<Vec<char>>,
    /// For each place, the number of ways to fill the places after it.
    weights: Vec<u64>,
    capacity: u64,
    /// Whether a name fits in a `u128`, at a byte for each character.
    is_short_ascii: bool,
    check: Option<Arc<Check>>,
    avoided: Vec<String>,
    filter: Option<Arc<Filter>>,
}

impl Pattern {
    /// 64 million names such as `K7W-4HC`, without the characters that look like others in print.
    pub fn readable() -> Self {
        "[34679ACEFHJKMNPRTWXY]{3}-[34679ACEFHJKMNPRTWXY]{3}"
            .parse()
            .expect("this pattern is valid")
    }

    /// Leaves out every name that holds one of `words`, in any letter case and with or without its
    /// accents, check character included.
    ///
    /// The names that remain are counted and numbered, so a draw never has to try again. It is an
    /// error if none remains.
    ///
    /// ```
    /// let pattern: adivina_names::Pattern = "CA[MNÑ]A".parse()?;
    /// assert_eq!(pattern.avoiding(["caña"])?.capacity(), 1);
    /// # Ok::<(), adivina_names::PatternError>(())
    /// ```
    pub fn avoiding(
        self,
        words: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, PatternError> {
        self.avoiding_as_spelled(
            words
                .into_iter()
                .flat_map(|word| avoid::spellings(word.as_ref())),
        )
    }

    /// Adds no spelling to `words`, which are in lower case. A registry's numbering depends on its
    /// exact words.
    pub(crate) fn avoiding_as_spelled(
        mut self,
        words: impl IntoIterator<Item = String>,
    ) -> Result<Self, PatternError> {
        self.avoided.extend(words);
        self.avoided.retain(|word| !word.is_empty());
        self.avoided.sort_unstable();
        self.avoided.dedup();
        self.filtered()
    }

    /// Ends each name in a check character, which shows up every single wrong character and every
    /// swap of two neighbours.
    ///
    /// It is one of the characters of the pattern's classes, of which there may be up to 256.
    ///
    /// ```
    /// use adivina_names::{NameError, Pattern};
    ///
    /// let pattern = Pattern::default().with_check_char()?;
    /// assert_eq!(pattern.read("rx837t")?, "RX837T");
    /// assert_eq!(pattern.read("RX873T"), Err(NameError::WrongCheckChar));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_check_char(mut self) -> Result<Self, PatternError> {
        self.check = Some(Arc::new(
            Check::new(&self.places).map_err(|kind| self.refusal(kind))?,
        ));
        self.filtered()
    }

    /// How many names there are.
    pub fn capacity(&self) -> u64 {
        self.capacity
    }

    /// Whether names end in a check character.
    pub fn has_check_char(&self) -> bool {
        self.check.is_some()
    }

    /// The words that no name holds, in lower case. One with accents is there without them too.
    pub fn avoided(&self) -> &[String] {
        &self.avoided
    }

    /// The name that `text` spells. Letter case is forgiven wherever the pattern allows only one.
    pub fn read(&self, text: &str) -> Result<String, NameError> {
        self.number(text).map(|number| self.name(number))
    }

    /// The name that stands at `number` in dictionary order.
    pub(crate) fn name(&self, number: u64) -> String {
        self.spell(number).into_string()
    }

    /// That name, with no allocation if it is short.
    #[inline]
    pub(crate) fn spell(&self, mut number: u64) -> CompactString {
        if !self.is_short_ascii || self.filter.is_some() || self.check.is_some() {
            return self.spell_any(number);
        }
        // Gathering the bytes in a register is faster than pushing them onto a string.
        let mut bytes = 0u128;
        for allowed in self.places.iter().rev() {
            bytes = bytes << 8 | u128::from(allowed[(number % allowed.len() as u64) as usize]);
            number /= allowed.len() as u64;
        }
        CompactString::from_utf8(&bytes.to_le_bytes()[..self.places.len()]).expect("ASCII is UTF-8")
    }

    fn spell_any(&self, mut number: u64) -> CompactString {
        let places = self.places.iter().zip(&self.weights);
        let (mut walk, mut characters) =
            (Walk::default(), Vec::with_capacity(self.places.len() + 1));
        for (allowed, &weight) in places {
            let (choice, names_before) = match &self.filter {
                Some(filter) => filter.choose(walk, number, self.check.as_deref()),
                None => ((number / weight) as usize, number - number % weight),
            };
            characters.push(allowed[choice]);
            number -= names_before;
            walk = self.step(walk, choice);
        }
        characters
            .into_iter()
            .chain(self.check.as_ref().map(|check| check.closing(walk.sum)))
            .collect()
    }

    /// The inverse of [`Pattern::name`], as forgiving as [`Pattern::read`].
    pub(crate) fn number(&self, name: &str) -> Result<u64, NameError> {
        let mut characters = name.chars();
        let mut next_among = |allowed: &[char]| position(characters.next()?, allowed);
        let (mut number, mut walk) = (0, Walk::default());
        for (place, allowed) in self.places.iter().enumerate() {
            let choice = next_among(allowed).ok_or(NameError::Misfit)?;
            number += match &self.filter {
                Some(filter) => filter
                    .names_through(walk, self.check.as_deref())
                    .take(choice)
                    .sum(),
                None => choice as u64 * self.weights[place],
            };
            walk = self.step(walk, choice);
        }
        let mut is_checked = true;
        if let Some(check) = &self.check {
            let given = next_among(&check.alphabet).ok_or(NameError::Misfit)?;
            is_checked = check.alphabet[given] == check.closing(walk.sum);
        }
        if characters.next().is_some() {
            Err(NameError::Misfit)
        } else if !is_checked {
            Err(NameError::WrongCheckChar)
        } else if self
            .filter
            .as_ref()
            .is_some_and(|filter| filter.names_from(walk) == 0)
        {
            Err(NameError::Avoided)
        } else {
            Ok(number)
        }
    }

    fn step(&self, walk: Walk, choice: usize) -> Walk {
        Walk {
            place: walk.place + 1,
            state: self
                .filter
                .as_ref()
                .map_or(0, |filter| filter.next_state(walk, choice)),
            sum: self
                .check
                .as_ref()
                .map_or(0, |check| check.add(walk.sum, walk.place, choice)),
        }
    }

    fn filtered(mut self) -> Result<Self, PatternError> {
        if self.avoided.is_empty() {
            return Ok(self);
        }
        let filter = Filter::new(&self.places, &self.avoided, self.check.as_deref())
            .ok_or_else(|| self.refusal(PatternErrorKind::TooManyWords))?;
        self.capacity = filter.names_from(Walk::default());
        self.filter = Some(Arc::new(filter));
        if self.capacity == 0 {
            return Err(self.refusal(PatternErrorKind::AllAvoided));
        }
        Ok(self)
    }

    fn refusal(&self, kind: PatternErrorKind) -> PatternError {
        PatternError {
            kind,
            span: 0..self.source.len(),
        }
    }
}

/// All that matters about the start of a name to how it may go on.
#[derive(Debug, Clone, Copy, Default)]
struct Walk {
    /// How many characters it has.
    place: usize,
    /// Its state in the filter.
    state: u32,
    /// Its checksum.
    sum: u8,
}

/// Where `character` stands in `allowed`, or else its other letter case does.
fn position(character: char, allowed: &[char]) -> Option<usize> {
    let is_other_case = |other: &char| other.to_lowercase().eq(character.to_lowercase());
    allowed
        .binary_search(&character)
        .ok()
        .or_else(|| allowed.iter().position(is_other_case))
}

impl Default for Pattern {
    fn default() -> Self {
        "[A-Z]{2}[0-9]{3}"
            .parse()
            .expect("the default pattern is valid")
    }
}

/// The text that it was parsed from.
impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.source)
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(source: &str) -> Result<Self, PatternError> {
        let places = syntax::parse(source)?;
        let (mut weights, mut capacity) = (vec![0; places.len()], 1u64);
        for (weight, allowed) in weights.iter_mut().zip(&places).rev() {
            *weight = capacity;
            capacity = capacity.saturating_mul(allowed.len() as u64);
        }
        let source = source.to_owned();
        let is_short_ascii =
            places.len() <= size_of::<u128>() && places.iter().flatten().all(char::is_ascii);
        let pattern = Self {
            source,
            places,
            weights,
            capacity,
            is_short_ascii,
            check: None,
            avoided: Vec::new(),
            filter: None,
        };
        if capacity > MOST_NAMES {
            return Err(pattern.refusal(PatternErrorKind::TooManyNames));
        }
        Ok(pattern)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn names(pattern: &Pattern) -> Vec<String> {
        (0..pattern.capacity())
            .map(|number| pattern.name(number))
            .collect()
    }

    #[test]
    fn names_are_numbered_in_dictionary_order() {
        let pattern = Pattern::default();
        assert_eq!(pattern.capacity(), 676_000);
        for (number, name) in [(0, "AA000"), (465_837, "RX837"), (675_999, "ZZ999")] {
            assert_eq!(
                (pattern.name(number).as_str(), pattern.number(name)),
                (name, Ok(number))
            );
        }
        assert_eq!(
            ["RX83", "RX8370", "R0837"].map(|name| pattern.number(name)),
            [Err(NameError::Misfit); 3]
        );
    }

    #[test]
    fn case_is_forgiven_only_where_it_tells_no_names_apart() {
        let pattern: Pattern = "[A-ZÑ][a-z][aA]".parse().unwrap();
        assert_eq!(
            ["ñBa", "ñBA"].map(|text| pattern.read(text).unwrap()),
            ["Ñba", "ÑbA"]
        );
    }

    #[test]
    fn the_readable_pattern_has_no_look_alikes() {
        let characters = Pattern::readable()
            .with_check_char()
            .unwrap()
            .check
            .unwrap()
            .alphabet
            .clone();
        assert_eq!(characters.len(), 20);
        assert!(
            !characters
                .iter()
                .any(|&character| "0OQD1IL2Z5S8BGUV".contains(character))
        );
    }

    #[test]
    fn a_word_that_nearly_every_name_holds_costs_no_retries() {
        let pattern: Pattern = "[AB]{62}".parse().unwrap();
        let rare = pattern.clone().avoiding(["aa", "bb"]).unwrap();
        assert_eq!(names(&rare), ["AB".repeat(31), "BA".repeat(31)]);
        assert!(
            pattern
                .avoiding(["a", "bbb"])
                .unwrap_err()
                .to_string()
                .contains("every name")
        );
    }

    #[test]
    fn a_word_is_avoided_however_its_accents_are_written_unless_it_was_stored() {
        let pattern: Pattern = "CA[MNÑ]A".parse().unwrap();
        for word in ["caña", "CAN\u{303}A"] {
            assert_eq!(names(&pattern.clone().avoiding([word]).unwrap()), ["CAMA"]);
        }
        assert_eq!(
            names(&pattern.avoiding_as_spelled(["caña".into()]).unwrap()),
            ["CAMA", "CANA"]
        );
    }

    #[test]
    fn a_word_longer_than_any_name_bans_nothing() {
        assert_eq!(
            Pattern::default()
                .avoiding(["a".repeat(1_000_000)])
                .unwrap()
                .capacity(),
            676_000
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..Default::default() })]

        #[test]
        fn avoiding_words_leaves_what_a_plain_search_leaves(
            source in r"(\[[abAñ1]{1,4}\]){1,5}",
            words in prop::collection::vec("[abBÑ1]{1,3}", 1..4),
            has_check_char: bool,
        ) {
            let plain: Pattern = source.parse().unwrap();
            prop_assert!((0..plain.capacity()).all(|number| plain.spell(number) == plain.spell_any(number)));
            let all = if has_check_char { plain.with_check_char().unwrap() } else { plain };
            let holds_word = |name: &String| words.iter().any(|word| name.to_lowercase().contains(&word.to_lowercase()));
            let (rude, clean): (Vec<_>, Vec<_>) = names(&all).into_iter().partition(holds_word);
            let Ok(pattern) = all.avoiding(&words) else {
                prop_assert!(clean.is_empty());
                return Ok(());
            };
            prop_assert_eq!(&names(&pattern), &clean);
            prop_assert!(clean.iter().zip(0..).all(|(name, number)| pattern.number(name) == Ok(number)));
            prop_assert!(rude.iter().all(|name| pattern.number(name) == Err(NameError::Avoided)));
        }
    }
}
