//! A set of names, numbered from 0.

mod avoid;
mod check;
mod error;
mod outline;
mod syntax;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use compact_str::CompactString;

use self::avoid::Filter;
use self::check::Check;
pub use self::error::{NameError, PatternError, PatternErrorKind};
use self::outline::{END, Outline};
use self::syntax::Part;

/// Numbers are stored in SQLite, whose integers stop here.
const MOST_NAMES: u64 = i64::MAX as u64;

/// The characters allowed at each place, sorted. Stored registries depend on this order.
type Places = [Vec<char>];

/// The names that can be drawn, in a subset of regular-expression syntax.
///
/// A pattern has literals, classes such as `[A-Z]` or `\d`, groups, fixed counts such as `{3}`, and
/// alternatives such as `(fox|owl)`. It gives at most 2⁶³ − 1 names. The default is `[A-Z]{2}[0-9]{3}`.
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
    /// Only if it has alternatives. Then it has a filter too.
    outline: Option<Arc<Outline>>,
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
        let check = Check::new(&self.places, self.outline.is_some());
        self.check = Some(Arc::new(check.map_err(|kind| self.refusal(kind))?));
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
        let mut walk = Walk::default();
        let mut characters = Vec::with_capacity(self.places.len() + 1);
        for (allowed, &weight) in self.places.iter().zip(&self.weights) {
            let (choice, names_before) = match &self.filter {
                Some(filter) => filter.choose(walk, number, self.check.as_deref()),
                None => ((number / weight) as usize, number - number % weight),
            };
            if allowed[choice] != END {
                characters.push(allowed[choice]);
            }
            number -= names_before;
            walk = self.step(walk, choice);
        }
        if let Some(check) = &self.check {
            characters.push(check.closing(walk.sum));
        }
        characters.into_iter().collect()
    }

    /// The inverse of [`Pattern::name`], as forgiving as [`Pattern::read`].
    pub(crate) fn number(&self, name: &str) -> Result<u64, NameError> {
        let (number, walk) = self
            .walk_through(self.stem(name), position)
            .ok_or(NameError::Misfit)?;
        if let Some(check) = &self.check {
            let given = name
                .chars()
                .next_back()
                .and_then(|last| position(last, &check.alphabet));
            if check.alphabet[given.ok_or(NameError::Misfit)?] != check.closing(walk.sum) {
                return Err(NameError::WrongCheckChar);
            }
        }
        if !self.is_clean(walk) {
            return Err(NameError::Avoided);
        }
        Ok(number)
    }

    /// `name` without its check character.
    pub(crate) fn stem<'n>(&self, name: &'n str) -> &'n str {
        let mut characters = name.chars();
        if self.has_check_char() {
            characters.next_back();
        }
        characters.as_str()
    }

    /// The number of the name that has exactly the stem of `name`, whatever its check character.
    #[cfg(feature = "registry")]
    pub(crate) fn number_by_stem(&self, name: &str) -> Option<u64> {
        let exactly = |character, allowed: &[char]| allowed.binary_search(&character).ok();
        let (number, walk) = self.walk_through(self.stem(name), exactly)?;
        self.is_clean(walk).then_some(number)
    }

    /// The name that `text` spells but for its check character.
    #[cfg(feature = "registry")]
    pub(crate) fn complete(&self, text: &str) -> Option<String> {
        let (number, walk) = self.walk_through(text, position)?;
        self.is_clean(walk).then(|| self.name(number))
    }

    /// How many names come before `stem`, and where it leads. `None` if it does not fit.
    fn walk_through(
        &self,
        stem: &str,
        choose: impl Fn(char, &[char]) -> Option<usize>,
    ) -> Option<(u64, Walk)> {
        let mut characters = stem.chars();
        let mut number = 0;
        let mut walk = Walk::default();
        let mut in_outline = 0;
        for (place, allowed) in self.places.iter().enumerate() {
            let choice = choose(characters.next().unwrap_or(END), allowed)?;
            if let Some(outline) = &self.outline {
                in_outline = outline.next(place, in_outline, choice)?;
            }
            number += match &self.filter {
                Some(filter) => filter
                    .names_through(walk, self.check.as_deref())
                    .take(choice)
                    .sum(),
                None => choice as u64 * self.weights[place],
            };
            walk = self.step(walk, choice);
        }
        (characters.next().is_none() && !stem.contains(END)).then_some((number, walk))
    }

    fn is_clean(&self, end: Walk) -> bool {
        self.filter
            .as_ref()
            .is_none_or(|filter| filter.names_from(end) > 0)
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
        if self.avoided.is_empty() && self.outline.is_none() {
            return Ok(self);
        }
        let filter = Filter::new(
            &self.places,
            self.outline.as_deref(),
            &self.avoided,
            self.check.as_deref(),
        )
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

/// The characters allowed at each place, and the outline if there are alternatives. `None` if there
/// are too many.
fn lay_out(parts: Vec<Part>) -> Option<(Vec<Vec<char>>, Option<Outline>)> {
    let class = |part: &Part| match part {
        Part::Class(allowed) => Some(allowed.clone()),
        Part::Either(_) => None,
    };
    match parts.iter().map(class).collect() {
        Some(places) => Some((places, None)),
        None => Outline::new(&parts).map(|(outline, places)| (places, Some(outline))),
    }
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
        let parts = syntax::parse(source)?;
        let too_many = PatternError {
            kind: PatternErrorKind::Alternatives,
            span: 0..source.len(),
        };
        let (places, outline) = lay_out(parts).ok_or(too_many)?;
        let mut weights = vec![0; places.len()];
        let mut capacity = 1u64;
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
            outline: outline.map(Arc::new),
            check: None,
            avoided: Vec::new(),
            filter: None,
        }
        .filtered()?;
        if pattern.capacity > MOST_NAMES {
            return Err(pattern.refusal(PatternErrorKind::TooManyNames));
        }
        Ok(pattern)
    }
}

#[cfg(test)]
mod tests;
