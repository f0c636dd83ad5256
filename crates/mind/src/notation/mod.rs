//! How codes and clues are written on a board.

pub(crate) mod colour_names;
mod plain;
pub(crate) mod spelling;
mod symbols;

use adivina_messages::msg;
use adivina_text::{Line, Problem};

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
        let board = if repeats {
            Board::new(pegs, colours)
        } else {
            Board::without_repeats(pegs, colours)
        };
        let board = board.map_err(|error| Problem::new(error.message()))?;
        Ok(Self::with_symbols(board, symbols)?)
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
        symbols.join(if self.symbols.are_characters() {
            ""
        } else {
            ","
        })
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
        let code = self.code_on(&Line {
            file: "",
            number: 1,
            text,
        });
        code.map_err(|problem| {
            ReadError(Problem {
                file: None,
                ..problem
            })
        })
    }

    /// The position after some clues, each written `GUESS=EXACT,NEAR`.
    pub fn position(
        &self,
        clues: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Position, ReadError> {
        let mut position = Position::new(self.board);
        for (text, number) in clues.into_iter().zip(1..) {
            let line = Line {
                file: "",
                number,
                text: text.as_ref(),
            };
            let clue = self.clue_on(&line).map_err(|problem| {
                ReadError(Problem {
                    file: None,
                    ..problem
                })
            });
            let (guess, feedback) = clue?;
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
        Ok((
            self.code_on(&Line {
                text: guess,
                ..*line
            })?,
            feedback,
        ))
    }
}
