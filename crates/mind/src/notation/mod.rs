//! How codes and clues are written on a board.

pub(crate) mod colour_names;
mod plain;
pub(crate) mod spelling;
mod symbols;

use adivina_messages::msg;
use adivina_text::{Field, Line, Problem};

use self::spelling::Spelling;
pub use self::symbols::Symbols;
use crate::{Board, Code, Feedback, Position, ReadError};

/// A board with a symbol for each colour. It reads codes as people type them, and writes them.
///
/// ```
/// use adivina_mind::{Board, Code, Notation};
///
/// let notation = Notation::with_symbols(Board::new(4, 6)?, "RGBYOW".parse()?)?;
/// let code = notation.parse("r g, B w")?;
/// assert_eq!(code, Code::new(&[0, 1, 2, 5])?);
/// assert_eq!(notation.write(code), "RGBW");
/// assert_eq!(notation.position(["RRGG=1,0"])?.candidates().len(), 256);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Notation {
    board: Board,
    symbols: Symbols,
}

impl Notation {
    /// With the [standard symbols](Symbols::standard).
    pub fn new(board: Board) -> Self {
        Self {
            board,
            symbols: Symbols::standard(board.colours()),
        }
    }

    /// With these symbols, of which there must be one for each colour.
    pub fn with_symbols(board: Board, symbols: Symbols) -> Result<Self, ReadError> {
        let (colours, given) = (board.colours(), symbols.colours());
        if given != colours {
            return Err(ReadError::new(msg!(
                board_colours_symbols,
                colours,
                symbols = given
            )));
        }
        Ok(Self { board, symbols })
    }

    /// From parts that a user gave, and that may make no board.
    #[doc(hidden)]
    pub fn of_parts(
        pegs: usize,
        colours: usize,
        repeats: bool,
        symbols: Symbols,
    ) -> Result<Self, Problem> {
        let board = Board::checked(pegs, colours, repeats)
            .map_err(|error| Problem::new(error.message()))?;
        Ok(Self::with_symbols(board, symbols)?)
    }

    /// If `rows` are written in colour names: their number of pegs, and symbols for a board of
    /// `colours` colours, or of the usual number.
    #[doc(hidden)]
    pub fn of_names(
        rows: &[String],
        colours: Option<usize>,
    ) -> Result<Option<(usize, Symbols)>, Problem> {
        let lines = rows.iter().zip(1..).map(|(row, number)| {
            let guess = row.split_once('=').map_or(row.as_str(), |(guess, _)| guess);
            loose_line(guess, number)
        });
        let is_name = |word: &Field<'_>| colour_names::colour(word.text).is_some();
        if !lines.clone().any(|line| line.words().iter().any(is_name)) {
            return Ok(None);
        }
        let mut spelling = Spelling::Names(Box::default());
        let mut pegs = None;
        for line in lines {
            pegs = Some(spelling.code(&line, pegs)?.pegs());
        }
        Ok(pegs.zip(spelling.symbols(colours)))
    }

    /// The codes of a game that came one by one, each with what to call it in an error. The first
    /// sets their length, and their spelling unless `symbols` does.
    #[doc(hidden)]
    pub fn read_game(
        named: impl IntoIterator<Item = (String, String)>,
        symbols: Option<Symbols>,
    ) -> Result<Vec<Code>, Problem> {
        let mut spelling = symbols.map(Spelling::Symbols);
        let mut codes: Vec<Code> = Vec::new();
        for (name, text) in named {
            let line = Line {
                file: &name,
                number: 1,
                text: &text,
            };
            let words = line.words();
            let Some(first) = words.first() else {
                return Err(Problem::new(msg!(code_pegs, max_pegs = Code::MAX_PEGS)).in_file(&name));
            };
            let spelling = spelling.get_or_insert_with(|| Spelling::of_secret(first));
            codes.push(spelling.code(&line, codes.first().map(|secret| secret.pegs()))?);
        }
        Ok(codes)
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The symbols.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// A code as text.
    ///
    /// # Panics
    /// If it has a colour that the board lacks.
    pub fn write(&self, code: Code) -> String {
        let symbols: Vec<&str> = code
            .colours()
            .map(|colour| self.symbols.symbol(colour))
            .collect();
        let separator = if self.symbols.are_characters() {
            ""
        } else {
            ","
        };
        symbols.join(separator)
    }

    /// A clue as `GUESS=EXACT,NEAR`.
    ///
    /// # Panics
    /// If the guess has a colour that the board lacks.
    pub fn write_clue(&self, (guess, feedback): (Code, Feedback)) -> String {
        format!("{}={feedback}", self.write(guess))
    }

    /// The code in `text`, which must be on the board.
    pub fn parse(&self, text: &str) -> Result<Code, ReadError> {
        self.code_on(&loose_line(text, 1))
            .map_err(ReadError::without_file)
    }

    /// The position after some clues, each written `GUESS=EXACT,NEAR`.
    pub fn position(
        &self,
        clues: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Position, ReadError> {
        let mut position = Position::new(self.board);
        for (text, number) in clues.into_iter().zip(1..) {
            let line = loose_line(text.as_ref(), number);
            let (guess, feedback) = self.clue_on(&line).map_err(ReadError::without_file)?;
            position = position
                .after(guess, feedback)
                .expect("a code that was read is on the board");
        }
        Ok(position)
    }

    fn code_on(&self, line: &Line<'_>) -> Result<Code, Problem> {
        let name_the_board = |problem: Problem| {
            let help = msg!(
                help_with_board,
                help = problem.help,
                board = self.board.message()
            );
            problem.help(help)
        };
        let mut spelling = Spelling::Symbols(self.symbols.clone());
        let code = spelling
            .code(line, Some(self.board.pegs()))
            .map_err(name_the_board)?;
        if !self.board.contains(code) {
            return Err(line
                .problem(line.span(), msg!(code_colour_twice))
                .help(msg!(board_allows_no)));
        }
        Ok(code)
    }

    fn clue_on(&self, line: &Line<'_>) -> Result<(Code, Feedback), Problem> {
        let (guess, given) = line.text.split_once('=').unwrap_or((line.text, ""));
        let Ok(feedback) = given.parse() else {
            let span = line.text.len() - given.len()..line.text.len();
            return Err(line
                .problem(span, msg!(row_guess_feedback))
                .help(msg!(write_guess_exact)));
        };
        let guess = self.code_on(&Line {
            text: guess,
            ..*line
        })?;
        Ok((guess, feedback))
    }
}

/// A line that came from no file.
fn loose_line(text: &str, number: usize) -> Line<'_> {
    Line {
        file: "",
        number,
        text,
    }
}
