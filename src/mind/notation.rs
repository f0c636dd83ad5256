//! Turns a line's values into a code: digits, colour names, or the symbols of `--symbols`.

use adivina_mind::{Board, Code};
use adivina_text::{Field, Line, Problem, counted, pick, tr};

use super::colour_names;
use super::symbols::Symbols;

/// How one game writes its colours.
#[derive(Debug, Clone)]
pub enum Notation {
    Digits,
    /// Colour names, each with the spelling that the game first gave it.
    Names(Box<[String; Code::MAX_COLOURS]>),
    Symbols(Symbols),
}

impl Notation {
    /// The notation of a game whose secret starts with `first`.
    pub fn of_secret(first: &Field<'_>) -> Self {
        if first.text.starts_with(char::is_alphabetic) { Self::Names(Box::default()) } else { Self::Digits }
    }

    /// The code on `line`, which is not blank. It must have `pegs` pegs, if that is given.
    pub fn code(&mut self, line: &Line<'_>, pegs: Option<usize>) -> Result<Code, Problem> {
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
        let colours: Vec<u8> =
            fields.iter().map(|field| self.colour(line, field)).collect::<Result<_, _>>()?;
        let end = fields.last().map_or(0, |field| field.span().end);
        let beyond = |pegs: usize| fields.get(pegs).map_or(end, |field| field.start)..end;
        if let Some(pegs) = pegs.filter(|&pegs| pegs != colours.len()) {
            let message = tr!(
                "this code has {}, but needs {pegs}",
                "esta combinación tiene {}, pero necesita {pegs}",
                counted(colours.len(), "peg", "ficha")
            );
            let help = tr!(
                "write {}, one for each peg of the secret",
                "escribe {}, uno por cada ficha del secreto",
                counted(pegs, "colour", "color")
            );
            return Err(line.problem(beyond(pegs), message).help(help));
        }
        Code::new(&colours).map_err(|_| {
            let message =
                tr!("a code has 1 to {} pegs", "una combinación tiene de 1 a {} fichas", Code::MAX_PEGS);
            line.problem(beyond(Code::MAX_PEGS), message)
                .help(pick("put each code on a line of its own", "pon cada combinación en su propia línea"))
        })
    }

    /// `code` as this game would write it.
    pub fn write(&self, code: Code) -> String {
        let word = |colour: u8| match self {
            Self::Digits => colour.to_string(),
            Self::Names(spellings) => spellings[usize::from(colour)].clone(),
            Self::Symbols(symbols) => symbols.symbol(colour).to_owned(),
        };
        code.colours().map(word).collect::<Vec<_>>().join(" ")
    }

    /// The symbols of a board that this game could be played on, with `colours` colours if that is given.
    ///
    /// Digits need none. A game in names has those that it used, and enough others to fill the board.
    pub fn symbols(&self, colours: Option<usize>) -> Option<Symbols> {
        match self {
            Self::Digits => None,
            Self::Symbols(symbols) => Some(symbols.clone()),
            Self::Names(spellings) => {
                let mut words: Vec<String> =
                    spellings.iter().filter(|spelling| !spelling.is_empty()).cloned().collect();
                let missing = colours.unwrap_or(Board::default().colours()).saturating_sub(words.len());
                let unused = (0..spellings.len()).filter(|&colour| spellings[colour].is_empty());
                words.extend(unused.take(missing).map(|colour| colour_names::english(colour).to_owned()));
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
            let word: String = field.text.chars().take(30).collect();
            line.problem(
                field.span(),
                tr!("`{word}` is not a colour of this game", "`{word}` no es un color de esta partida"),
            )
            .help(self.mend(&word))
        })
    }

    fn mend(&self, word: &str) -> String {
        let is_word = word.chars().all(char::is_alphabetic);
        match self {
            Self::Symbols(symbols) => tr!("the colours are {}", "los colores son {}", symbols.listed()),
            Self::Digits if colour_names::colour(word).is_some() => pick(
                "the secret starts with a digit: write the whole game in digits, or all of it in names",
                "el secreto empieza por un dígito: escribe toda la partida con dígitos, o toda con nombres",
            )
            .into(),
            Self::Digits if is_word && word.chars().count() > 2 => {
                tr!(
                    "write a digit from 0 to 9; in a game of names, the nearest is `{}`",
                    "escribe un dígito del 0 al 9; en una partida con nombres, el más parecido es `{}`",
                    colour_names::nearest(word)
                )
            }
            Self::Digits => pick(
                "write each colour as one digit from 0 to 9, or name others with --symbols",
                "escribe cada color con un dígito del 0 al 9, o indica otros con --symbols",
            )
            .into(),
            Self::Names(_) if word.chars().all(char::is_numeric) => pick(
                "the secret starts with a name: write the whole game in names, or all of it in digits",
                "el secreto empieza por un nombre: escribe toda la partida con nombres, o toda con dígitos",
            )
            .into(),
            Self::Names(_) => tr!(
                "did you mean `{}`? For other colours use --symbols; start a title with #",
                "¿querías decir `{}`? Para otros colores usa --symbols; empieza los títulos con #",
                colour_names::nearest(word)
            ),
        }
    }
}
