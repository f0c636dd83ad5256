//! How colours are written on a board.

use std::fmt;
use std::str::FromStr;

use adivina_messages::msg;

use super::colour_names::{self, folded};
use crate::{Code, ReadError};

/// In bytes.
const LONGEST: usize = 100;

/// One symbol for each colour: all single characters, or words.
///
/// ```
/// use adivina_mind::Symbols;
///
/// assert_eq!("RGBYOW".parse::<Symbols>()?.colours(), 6);
/// assert_eq!("oro,plata,cobre".parse::<Symbols>()?.symbol(1), "plata");
/// # Ok::<(), adivina_mind::ReadError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Symbols(Vec<String>);

impl Symbols {
    /// `1..N` for up to nine colours, `0..9` for ten, and then `A..F`.
    pub fn standard(colours: usize) -> Self {
        let characters = if colours < 10 {
            "123456789"
        } else {
            "0123456789ABCDEF"
        };
        Self(characters.chars().take(colours).map(String::from).collect())
    }

    /// These words, which must all differ.
    pub(crate) fn from_words(words: Vec<String>) -> Self {
        Self(words)
    }

    /// The number of colours.
    pub fn colours(&self) -> usize {
        self.0.len()
    }

    /// Whether a code can be written with nothing between its pegs.
    pub(crate) fn are_characters(&self) -> bool {
        self.0.iter().all(|symbol| symbol.chars().count() == 1)
    }

    /// The colour that `word` stands for. Case and accents count only where they tell two symbols
    /// apart, and a colour's name stands for its other names too.
    pub(crate) fn colour(&self, word: &str) -> Option<u8> {
        let exact = self.0.iter().position(|symbol| symbol == word);
        let loose = || self.only_one(|symbol| folded(symbol).eq(folded(word)));
        let by_another_name = || {
            let named = colour_names::colour(word)?;
            self.only_one(|symbol| colour_names::colour(symbol) == Some(named))
        };
        exact
            .or_else(loose)
            .or_else(by_another_name)
            .map(|index| index as u8)
    }

    fn only_one(&self, is_meant: impl Fn(&str) -> bool) -> Option<usize> {
        let mut meant = (0..self.0.len()).filter(|&index| is_meant(&self.0[index]));
        match (meant.next(), meant.next()) {
            (Some(only), None) => Some(only),
            _ => None,
        }
    }

    /// The symbol of `colour`, which is counted from 0.
    ///
    /// # Panics
    /// If there are not so many colours.
    pub fn symbol(&self, colour: u8) -> &str {
        &self.0[usize::from(colour)]
    }

    /// The place of the colour that a symbol names, such as `rojo`, in the list of colour names.
    #[doc(hidden)]
    pub fn named_colour(symbol: &str) -> Option<u8> {
        colour_names::colour(symbol)
    }

    /// All the symbols, for a message.
    pub(crate) fn listed(&self) -> String {
        self.0.join(" ")
    }
}

/// The text that parses back to the same symbols.
impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0[..] {
            _ if self.are_characters() => f.write_str(&self.0.concat()),
            [word] => write!(f, "{word},"),
            words => f.write_str(&words.join(",")),
        }
    }
}

impl FromStr for Symbols {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let symbols: Vec<String> = if text.contains([',', ' ']) {
            text.split([',', ' '])
                .filter(|word| !word.is_empty())
                .map(String::from)
                .collect()
        } else {
            text.chars().map(String::from).collect()
        };
        if !(1..=Code::MAX_COLOURS).contains(&symbols.len()) {
            return Err(ReadError::new(msg!(
                give_symbols_rgbyow,
                max_colours = Code::MAX_COLOURS
            )));
        }
        let is_reserved = |character: char| {
            "=#;\"'".contains(character) || character.is_control() || character.is_whitespace()
        };
        for (index, symbol) in symbols.iter().enumerate() {
            if symbol.len() > LONGEST {
                return Err(ReadError::new(msg!(symbol_at_most, longest = LONGEST)));
            }
            if symbol.contains(is_reserved) {
                return Err(ReadError::new(msg!(
                    cannot_symbol_use,
                    symbol = format!("{symbol:?}")
                )));
            }
            if symbols[..index].contains(symbol) {
                return Err(ReadError::new(msg!(given_twice_each, symbol)));
            }
        }
        Ok(Self(symbols))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn standard_symbols_start_at_one_below_ten_colours() {
        assert_eq!(Symbols::standard(3).listed(), "1 2 3");
        assert_eq!(Symbols::standard(12).listed(), "0 1 2 3 4 5 6 7 8 9 A B");
    }

    #[test]
    fn case_counts_only_where_it_tells_symbols_apart() {
        let symbols: Symbols = "bBR".parse().unwrap();
        assert_eq!(
            ["b", "B", "r", "x"].map(|word| symbols.colour(word)),
            [Some(0), Some(1), Some(2), None]
        );
    }

    #[test]
    fn a_symbol_given_twice_is_refused() {
        assert!(
            "RGBR"
                .parse::<Symbols>()
                .unwrap_err()
                .to_string()
                .contains("twice")
        );
    }
}
