//! Reads a game: a secret on the first line, and a guess on each later one.

use std::io::Read;
use std::ops::Range;

use adivina_messages::{Message, msg};
use adivina_text::{Line, Lines, Problem};

use crate::notation::colour_names;
use crate::notation::spelling::Spelling;
use crate::{Code, ReadError, Symbols};

/// The pegs of a code in the format that the rules give for MIND.DAT.
const RULES_PEGS: usize = 5;
/// Five digits with a space between each two.
const RULES_WIDTH: usize = 2 * RULES_PEGS - 1;
/// Leading lines are held until the secret shows whether they are titles, so their number is
/// bounded.
const MOST_TITLES: usize = 100;
/// Of a game that is held whole, to compare an output with it. Plain judging has no limit.
const MOST_GUESSES: usize = 10_000_000;
/// In bytes.
const LONGEST_LINE: usize = 64 * 1024;

/// A game being read, in memory that does not grow with its length.
///
/// It takes the format of MIND.DAT, and also what people really save: any line ends and separators,
/// comments, titles, UTF-16, and colour names in place of digits.
///
/// ```
/// use adivina_mind::{GameFile, Judge};
///
/// let mind_dat = "1 4 4 5 7\r\n2 3 4 5 6\r\n2 4 4 5 8\r\n";
/// let mut game = GameFile::new(mind_dat.as_bytes())?;
/// let mut judge = Judge::new(game.secret());
/// let mut mind_out = Vec::new();
/// while let Some(guess) = game.next_guess()? {
///     judge.judge(guess).push_line(&mut mind_out);
/// }
/// assert_eq!(mind_out, b"2 0 C\n3 0 N\n");
/// # Ok::<(), adivina_mind::ReadError>(())
/// ```
pub struct GameFile<'r> {
    lines: Lines<'r>,
    spelling: Spelling,
    secret: Code,
    strict: bool,
    notes: Vec<Message>,
}

impl<'r> GameFile<'r> {
    /// Reads up to the secret.
    pub fn new(source: impl Read + 'r) -> Result<Self, ReadError> {
        Self::open(Lines::new(source, "MIND.DAT", LONGEST_LINE), None).map_err(ReadError)
    }

    /// Reads up to the secret, passing over titles.
    #[doc(hidden)]
    pub fn open(mut lines: Lines<'r>, symbols: Option<Symbols>) -> Result<Self, Problem> {
        let mut titles: Vec<(usize, String)> = Vec::new();
        loop {
            let Some(line) = lines.next_line()? else {
                return Err(no_secret(lines.file()));
            };
            let words = line.words();
            let Some(first) = words.first() else { continue };
            if titles.len() < MOST_TITLES && may_be_title(&line, symbols.as_ref()) {
                titles.push((line.number, line.text.to_owned()));
                continue;
            }
            let mut spelling = match symbols {
                Some(symbols) => Spelling::Symbols(symbols),
                None => Spelling::of_secret(first),
            };
            let secret = spelling.code(&line, None)?;
            let mut notes = Vec::new();
            for (number, text) in &titles {
                let title = Line {
                    file: line.file,
                    number: *number,
                    text,
                };
                if title.words().len() == secret.pegs() {
                    return Err(mistyped_secret(&title));
                }
                notes.push(title.title_note());
            }
            return Ok(Self {
                lines,
                spelling,
                secret,
                strict: false,
                notes,
            });
        }
    }

    /// Reads the secret of a game that must be in the rules' exact format.
    #[doc(hidden)]
    pub fn open_strict(mut lines: Lines<'r>) -> Result<Self, Problem> {
        let Some(line) = lines.next_line()? else {
            return Err(no_secret(lines.file()));
        };
        let secret = strict_code(&line)?;
        Ok(Self {
            lines,
            spelling: Spelling::Digits,
            secret,
            strict: true,
            notes: Vec::new(),
        })
    }

    /// The code on the first line.
    pub fn secret(&self) -> Code {
        self.secret
    }

    /// The next guess, which has as many pegs as the secret, or `None` at the end.
    pub fn next_guess(&mut self) -> Result<Option<Code>, ReadError> {
        self.read_guess().map_err(ReadError)
    }

    /// A code of this game, in its own digits, names or symbols.
    #[doc(hidden)]
    pub fn write(&self, code: Code) -> String {
        self.spelling.write(code)
    }

    /// The symbols of a board that the game so far could be played on. There are none if it is in
    /// digits.
    #[doc(hidden)]
    pub fn symbols(&self, colours: Option<usize>) -> Option<Symbols> {
        self.spelling.symbols(colours)
    }

    /// What the user should know of the lines read since the last call: titles, and at the end the
    /// encoding.
    #[doc(hidden)]
    pub fn take_notes(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.notes)
    }

    /// Every guess that is left.
    #[doc(hidden)]
    pub fn all_guesses(&mut self) -> Result<Vec<Code>, Problem> {
        let (mut all, mut guesses) = (Vec::new(), Vec::new());
        loop {
            self.read_guesses(&mut guesses)?;
            if guesses.is_empty() {
                return Ok(all);
            }
            all.extend(&guesses);
            if all.len() > MOST_GUESSES {
                let message = msg!(game_output_compared, most_guesses = MOST_GUESSES);
                return Err(Problem::new(message).in_file(self.lines.file()));
            }
        }
    }

    /// Replaces `guesses` with the next ones: one, and any that can be had without waiting. None at
    /// the end.
    #[doc(hidden)]
    pub fn read_guesses(&mut self, guesses: &mut Vec<Code>) -> Result<(), Problem> {
        guesses.clear();
        let Some(guess) = self.read_guess()? else {
            return Ok(());
        };
        guesses.push(guess);
        if matches!(self.spelling, Spelling::Digits) && self.secret.pegs() == RULES_PEGS {
            self.take_lines_in_rules_format(guesses);
        }
        Ok(())
    }

    fn read_guess(&mut self) -> Result<Option<Code>, Problem> {
        while let Some(line) = self.lines.next_line()? {
            if self.strict {
                return strict_code(&line).map(Some);
            }
            if !line.is_blank() {
                return self
                    .spelling
                    .code(&line, Some(self.secret.pegs()))
                    .map(Some);
            }
        }
        self.notes.extend(self.lines.encoding_note());
        Ok(None)
    }

    /// The fast path: takes guesses straight from the buffer, for as long as they are in the rules'
    /// format.
    fn take_lines_in_rules_format(&mut self, guesses: &mut Vec<Code>) {
        let before = guesses.len();
        let buffer = self.lines.buffered();
        let mut rest = buffer;
        while let Some((text, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) =
            rest.split_first_chunk()
            && let Some(guess) = rules_code(text)
        {
            guesses.push(guess);
            rest = after;
        }
        let bytes = buffer.len() - rest.len();
        self.lines.skip(guesses.len() - before, bytes);
    }
}

#[inline]
fn rules_code(text: &[u8; RULES_WIDTH]) -> Option<Code> {
    let &[a, b' ', b, b' ', c, b' ', d, b' ', e] = text else {
        return None;
    };
    let colours = [a, b, c, d, e].map(|digit| digit.wrapping_sub(b'0'));
    if colours.iter().all(|&colour| colour < 10) {
        Code::new(&colours).ok()
    } else {
        None
    }
}

fn strict_code(line: &Line<'_>) -> Result<Code, Problem> {
    if let Ok(text) = line.text.as_bytes().try_into()
        && let Some(code) = rules_code(text)
    {
        return Ok(code);
    }
    let problem = line.problem(first_misfit(line.text), msg!(line_not_rules));
    Err(problem.help(msg!(write_five_digits)))
}

/// The first character that departs from the rules' format, or the end of a line that is too short.
fn first_misfit(text: &str) -> Range<usize> {
    for (at, found) in text.char_indices() {
        let fits = if at.is_multiple_of(2) {
            found.is_ascii_digit()
        } else {
            found == ' '
        };
        if !fits || at >= RULES_WIDTH {
            return at..at + found.len_utf8();
        }
    }
    text.len()..text.len()
}

/// A line that could be a mistyped secret is no title, because skipping it would make a guess the
/// secret.
fn may_be_title(line: &Line<'_>, symbols: Option<&Symbols>) -> bool {
    let words = line.words();
    let is_colour = |word: &str| {
        colour_names::colour(word)
            .or_else(|| symbols?.colour(word))
            .is_some()
    };
    let is_excel_hint = line.text.starts_with("sep=");
    line.looks_like_title()
        && (words.len() > 1 || is_excel_hint)
        && !words.iter().any(|word| is_colour(word.text))
}

fn mistyped_secret(title: &Line<'_>) -> Problem {
    let first = title.words()[0];
    let message = msg!(line_word_each);
    let help = msg!(start_title_did, nearest = colour_names::nearest(first.text));
    title.problem(first.span(), message).help(help)
}

fn no_secret(file: &str) -> Problem {
    Problem::new(msg!(no_secret))
        .in_file(file)
        .help(msg!(write_secret_first))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn read(text: &str) -> Result<Vec<Code>, Option<(usize, usize)>> {
        let position = |problem: Problem| problem.excerpt.map(|at| (at.line, at.column));
        let mut game =
            GameFile::open(Lines::new(text.as_bytes(), "f", 1024), None).map_err(position)?;
        game.all_guesses().map_err(position)
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), ..Default::default() })]

        #[test]
        fn the_fast_path_reads_what_the_general_one_does(
            lines in prop::collection::vec(
                prop_oneof![20 => "([0-9] ){4}[0-9](\n|\r\n|\r|\n\n)", 1 => "([0-9] ){3,5}[0-9:/]\n"],
                0..30,
            ),
        ) {
            let text = format!("1 4 4 5 7\n{}", lines.concat());
            prop_assert_eq!(read(&text), read(&text.replace(' ', "\t")));
        }
    }
}
