//! A board with its symbols: reading and writing codes and clues.

use adivina_messages::{Message, msg};
use adivina_mind::{Board, Code, Feedback, Position};
use adivina_text::{Line, Problem};

use super::notation::Notation;
use super::symbols::Symbols;
use super::wording;

const LONGEST_TIME: std::time::Duration = std::time::Duration::from_secs(366 * 24 * 3600);

#[derive(clap::Args, Debug, Clone)]
pub struct BoardArgs {
    /// The pegs and colours [default: 5x10]
    #[arg(long, value_name = "PEGSxCOLOURS", value_parser = parse_size)]
    pub board: Option<(usize, usize)>,
    /// No colour twice in a secret or a guess, as in bulls and cows
    #[arg(long)]
    pub no_repeats: bool,
    /// The colours, such as RGBYOW or rojo,verde,azul [default: 1..N; from ten colours on, 0..9 and A..F]
    #[arg(long)]
    pub symbols: Option<Symbols>,
}

fn parse_size(text: &str) -> Result<(usize, usize), Message> {
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(pegs, colours)| pegs.parse().ok().zip(colours.parse().ok()));
    size.ok_or_else(|| msg!(write_pegs_x))
}

impl BoardArgs {
    pub fn setup(&self) -> Result<Setup, Problem> {
        self.setup_for(Board::default().pegs())
    }

    /// With `pegs` pegs, unless `--board` says otherwise.
    pub fn setup_for(&self, pegs: usize) -> Result<Setup, Problem> {
        let colours = self.symbols.as_ref().map_or(Board::default().colours(), Symbols::len);
        let (pegs, colours) = self.board.unwrap_or((pegs, colours));
        let symbols = self.symbols.clone().unwrap_or_else(|| Symbols::standard(colours));
        let setup = Setup::new(pegs, colours, !self.no_repeats, symbols);
        setup.map_err(|problem| problem.help(msg!(give_another_board)))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    pub board: Board,
    pub symbols: Symbols,
}

impl Setup {
    pub fn new(pegs: usize, colours: usize, repeats: bool, symbols: Symbols) -> Result<Self, Problem> {
        let board = if repeats { Board::new(pegs, colours) } else { Board::without_repeats(pegs, colours) };
        let board = board.map_err(|error| Problem::new(wording::of_board_error(&error)))?;
        if symbols.len() != colours {
            return Err(Problem::new(msg!(board_colours_symbols, colours, symbols = symbols.len())));
        }
        Ok(Self { board, symbols })
    }

    pub fn write(&self, code: Code) -> String {
        let symbols: Vec<&str> = code.colours().map(|colour| self.symbols.symbol(colour)).collect();
        symbols.join(if self.symbols.are_characters() { "" } else { "," })
    }

    pub fn write_clue(&self, (guess, feedback): (Code, Feedback)) -> String {
        format!("{}={feedback}", self.write(guess))
    }

    /// The code in `text`. Errors say that it came from `source`, which is line `number` of several.
    pub fn code(&self, text: &str, source: &str, number: usize) -> Result<Code, Problem> {
        let line = Line { file: source, number, text };
        let code = Notation::Symbols(self.symbols.clone()).code(&line, Some(self.board.pegs())).map_err(
            |problem| {
                let help = msg!(help_with_board, help = problem.help, board = wording::of_board(self.board));
                problem.help(help)
            },
        )?;
        if !self.board.contains(code) {
            return Err(line.problem(line.span(), msg!(code_colour_twice)).help(msg!(board_allows_no)));
        }
        Ok(code)
    }

    /// The position after rows of `GUESS=EXACT,NEAR`.
    pub fn position(&self, rows: &[String]) -> Result<Position, Problem> {
        let mut position = Position::new(self.board);
        for (text, number) in rows.iter().zip(1..) {
            let line = Line { file: "row", number, text };
            let (guess, given) = text.split_once('=').unwrap_or((text, ""));
            let feedback = parse_feedback(given).ok_or_else(|| {
                line.problem(text.len() - given.len()..text.len(), msg!(row_guess_feedback))
                    .help(msg!(write_guess_exact))
            })?;
            position = after(&position, self.code(guess, line.file, number)?, feedback);
        }
        Ok(position)
    }
}

/// `position` after a guess that a [`Setup`] or a solver gave, and which is therefore on the board.
pub fn after(position: &Position, guess: Code, feedback: Feedback) -> Position {
    position.after(guess, feedback).expect("the guess is on the board")
}

/// `EXACT,NEAR`, or with another separator.
pub fn parse_feedback(text: &str) -> Option<Feedback> {
    let words = Line { file: "", number: 1, text }.words();
    let [exact, near] = words[..] else { return None };
    Some(Feedback { exact: exact.text.parse().ok()?, near: near.text.parse().ok()? })
}

/// The ways to name a strategy on the command line.
pub fn strategy_parser() -> impl clap::builder::TypedValueParser<Value = adivina_mind::Strategy> {
    use clap::builder::TypedValueParser;
    let names = adivina_mind::Strategy::ALL.iter().map(|strategy| strategy.name());
    clap::builder::PossibleValuesParser::new(names).try_map(|name| name.parse::<adivina_mind::Strategy>())
}

pub fn parse_seconds(text: &str) -> Result<std::time::Duration, Message> {
    let time = text.parse().ok().and_then(|seconds| std::time::Duration::try_from_secs_f64(seconds).ok());
    time.filter(|&time| time <= LONGEST_TIME).ok_or_else(|| msg!(write_number_seconds))
}
