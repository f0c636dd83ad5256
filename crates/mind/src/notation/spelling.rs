//! Turns a line's values into a code: digits, colour names, or given symbols.

use adivina_messages::{Message, msg};
use adivina_text::{Field, Line, Problem};

use super::colour_names;
use crate::{Board, Code, Symbols};

/// Only so many characters of a word are quoted in an error.
const LONGEST_QUOTED: usize = 30;

/// How one game writes its colours.
#[derive(Debug, Clone)]
pub(crate) enum Spelling {
    Digits,
    /// Colour names, each with the spelling that the game first gave it.
    Names(Box<[String; Code::MAX_COLOURS]>),
    Symbols(Symbols),
}

impl Spelling {
    /// The spelling of a game whose secret starts with `first`.
    pub(crate) fn of_secret(first: &Field<'_>) -> Self {
        if first.text.starts_with(char::is_alphabetic) {
            Self::Names(Box::default())
        } else {
            Self::Digits
        }
    }

    /// The code on `line`, which is not blank. It must have `pegs` pegs, if that is given.
    pub(crate) fn code(&mut self, line: &Line<'_>, pegs: Option<usize>) -> Result<Code, Problem> {
        let mut fields = line.fields()?;
        if let [only] = fields[..]
            && self.is_unspaced(only.text)
        {
            let peg = |(at, peg): (usize, char)| Field {
                text: &only.text[at..at + peg.len_utf8()],
                start: only.start + at,
            };
            fields = only.text.char_indices().map(peg).collect();
        }
        let colours: Vec<u8> = fields
            .iter()
            .map(|field| self.colour(line, field))
            .collect::<Result<_, _>>()?;
        let end = fields.last().map_or(0, |field| field.span().end);
        let beyond = |pegs: usize| fields.get(pegs).map_or(end, |field| field.start)..end;
        if let Some(pegs) = pegs
            && pegs != colours.len()
        {
            let message = msg!(
                code_needs,
                found = msg!(n_pegs, count = colours.len()),
                pegs
            );
            let help = msg!(write_one_each, colours = msg!(n_colours, count = pegs));
            return Err(line.problem(beyond(pegs), message).help(help));
        }
        Code::new(&colours).map_err(|_| {
            let message = msg!(code_pegs, max_pegs = Code::MAX_PEGS);
            line.problem(beyond(Code::MAX_PEGS), message)
                .help(msg!(put_each_code))
        })
    }

    /// `code` as this game would write it.
    pub(crate) fn write(&self, code: Code) -> String {
        let word = |colour: u8| match self {
            Self::Digits => colour.to_string(),
            Self::Names(spellings) => spellings[usize::from(colour)].clone(),
            Self::Symbols(symbols) => symbols.symbol(colour).to_owned(),
        };
        code.colours().map(word).collect::<Vec<_>>().join(" ")
    }

    /// The symbols of a board that this game could be played on, with `colours` colours if that is
    /// given.
    ///
    /// Digits need none. A game in names has those that it used, and enough others to fill the
    /// board.
    pub(crate) fn symbols(&self, colours: Option<usize>) -> Option<Symbols> {
        match self {
            Self::Digits => None,
            Self::Symbols(symbols) => Some(symbols.clone()),
            Self::Names(spellings) => {
                let mut words: Vec<String> = spellings
                    .iter()
                    .filter(|spelling| !spelling.is_empty())
                    .cloned()
                    .collect();
                let missing = colours
                    .unwrap_or(Board::default().colours())
                    .saturating_sub(words.len());
                let unused = (0..spellings.len()).filter(|&colour| spellings[colour].is_empty());
                let name = |colour| colour_names::name(colour, &words).to_owned();
                let others: Vec<String> = unused.take(missing).map(name).collect();
                words.extend(others);
                Some(Symbols::from_words(words))
            }
        }
    }

    /// Whether `word`, alone on its line, is a whole code with nothing between its pegs.
    fn is_unspaced(&self, word: &str) -> bool {
        match self {
            Self::Digits => word.starts_with(|first: char| first.is_ascii_digit()),
            Self::Names(_) => false,
            Self::Symbols(symbols) => symbols.are_characters(),
        }
    }

    fn colour(&mut self, line: &Line<'_>, field: &Field<'_>) -> Result<u8, Problem> {
        let colour = match self {
            Self::Digits => match field.without_zero_fraction().as_bytes() {
                &[digit @ b'0'..=b'9'] => Some(digit - b'0'),
                _ => None,
            },
            Self::Names(spellings) => colour_names::colour(field.text).inspect(|&colour| {
                let spelling = &mut spellings[usize::from(colour)];
                if spelling.is_empty() {
                    spelling.push_str(field.text);
                }
            }),
            Self::Symbols(symbols) => symbols.colour(field.text),
        };
        colour.ok_or_else(|| {
            let word: String = field.text.chars().take(LONGEST_QUOTED).collect();
            line.problem(field.span(), msg!(not_colour_game, word))
                .help(self.mend(&word))
        })
    }

    /// What to do about a `word` that is no colour.
    fn mend(&self, word: &str) -> Message {
        let is_word = word.chars().all(char::is_alphabetic);
        match self {
            Self::Symbols(symbols) => msg!(colours_are, listed = symbols.listed()),
            Self::Digits if colour_names::colour(word).is_some() => msg!(secret_starts_digit),
            Self::Digits if is_word && word.chars().count() > 2 => {
                msg!(write_digit_from, nearest = colour_names::nearest(word))
            }
            Self::Digits => msg!(write_each_colour),
            Self::Names(_) if word.chars().all(char::is_numeric) => msg!(secret_starts_name),
            Self::Names(_) => msg!(did_you_mean, nearest = colour_names::nearest(word)),
        }
    }
}
