//! The options and arguments that several commands share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use adivina_messages::{Message, msg};
use adivina_mind::wording::parse_size;
use adivina_mind::{Adviser, Board, Code, Notation, Position, Strategy, Symbols, TreeFile};
use adivina_text::Problem;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::pegs;
use crate::input;
use crate::terminal::Console;

const LONGEST_TIME: Duration = Duration::from_secs(366 * 24 * 3600);

#[derive(clap::Args, Debug, Clone)]
pub struct BoardArgs {
    #[arg(long, value_name = "PEGSxCOLOURS", value_parser = parse_size)]
    pub board: Option<(usize, usize)>,
    #[arg(long)]
    pub no_repeats: bool,
    #[arg(long)]
    pub symbols: Option<Symbols>,
}

impl BoardArgs {
    pub fn notation(&self) -> Result<Notation, Problem> {
        self.notation_for(Board::default().pegs())
    }

    /// The notation of `rows`, which may be in colour names, and the position after them.
    pub fn read_rows(
        &self,
        rows: &[String],
        of_tree: Option<Notation>,
        console: Console,
    ) -> Result<(Notation, Position), Problem> {
        let in_rows = |problem: Problem| problem.in_file(console.say(msg!(heading_row)));
        let colours = self.board.map(|(_, colours)| colours);
        let notation = match of_tree {
            Some(notation) => notation,
            None if self.symbols.is_some() => self.notation()?,
            None => match Notation::of_names(rows, colours).map_err(in_rows)? {
                Some((pegs, symbols)) => self.notation_in_names(pegs, symbols, console)?,
                None => self.notation()?,
            },
        };
        let position = notation
            .position(rows)
            .map_err(|error| in_rows(error.into()))?;
        Ok((notation, position))
    }

    /// The colours that no row names are made up, so the user is told.
    fn notation_in_names(
        &self,
        pegs: usize,
        symbols: Symbols,
        console: Console,
    ) -> Result<Notation, Problem> {
        let symbols = Some(symbols);
        let notation = Self {
            symbols,
            ..self.clone()
        }
        .notation_for(pegs)?;
        let board = notation.board().message();
        let names = pegs::symbols(&notation).join(", ");
        console.note(msg!(board_taken_to_be, board, names));
        Ok(notation)
    }

    /// With `pegs` pegs, unless `--board` says otherwise.
    pub fn notation_for(&self, pegs: usize) -> Result<Notation, Problem> {
        let colours = self
            .symbols
            .as_ref()
            .map_or(Board::default().colours(), Symbols::colours);
        let (pegs, colours) = self.board.unwrap_or((pegs, colours));
        let symbols = self
            .symbols
            .clone()
            .unwrap_or_else(|| Symbols::standard(colours));
        let notation = Notation::of_parts(pegs, colours, !self.no_repeats, symbols);
        notation.map_err(|problem| problem.help(msg!(give_another_board)))
    }

    /// The notation of a saved tree, whose board these options must not contradict.
    fn notation_of_tree(&self, saved: &Notation) -> Result<Notation, Problem> {
        let board = saved.board();
        let is_other_size = self
            .board
            .is_some_and(|size| size != (board.pegs(), board.colours()));
        if is_other_size || (self.no_repeats && board.repeats()) {
            return Err(
                Problem::new(msg!(tree_board, board = board.message())).help(msg!(leave_out_board))
            );
        }
        let symbols = self.symbols.as_ref().unwrap_or(saved.symbols());
        Ok(Notation::with_symbols(board, symbols.clone())?)
    }
}

#[derive(clap::Args, Debug, Clone, Default)]
pub struct EngineArgs {
    #[arg(long, value_name = "S", value_parser = strategy_parser())]
    strategy: Option<Strategy>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
    #[arg(long)]
    possible_only: bool,
    #[arg(long, value_name = "FILE", conflicts_with = "possible_only")]
    tree: Option<PathBuf>,
}

impl EngineArgs {
    /// The adviser that these options ask for, and the notation of its saved tree if it has one.
    pub fn adviser(
        &self,
        board: &BoardArgs,
        console: Console,
    ) -> Result<(Adviser, Option<Notation>), Problem> {
        let mut adviser = Adviser::default().possible_only(self.possible_only);
        if let Some(strategy) = self.strategy {
            adviser = adviser.strategy(strategy);
        }
        if let Some(time) = self.time {
            adviser = adviser.time(time);
        }
        let Some(path) = &self.tree else {
            return Ok((adviser, None));
        };
        let saved = read_tree(path, console)?;
        let notation = board.notation_of_tree(&saved.notation)?;
        Ok((adviser.follow(saved), Some(notation)))
    }
}

/// The tree in a file, or on stdin.
pub fn read_tree(path: &Path, console: Console) -> Result<TreeFile, Problem> {
    let mut notes = Vec::new();
    let source = input::reader(path, TreeFile::LARGEST)?;
    let tree = TreeFile::read_named(source, Path::new(&input::name(path)), &mut notes);
    console.notes(&notes);
    tree
}

/// The code that was given to `option`.
pub fn code(notation: &Notation, text: &str, option: &str) -> Result<Code, Problem> {
    notation
        .parse(text)
        .map_err(|error| Problem::from(error).in_file(option))
}

/// The ways to name a strategy on the command line.
pub fn strategy_parser() -> impl TypedValueParser<Value = Strategy> {
    let names = Strategy::ALL.iter().map(|strategy| strategy.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Strategy>())
}

pub fn parse_seconds(text: &str) -> Result<Duration, Message> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|&time| time <= LONGEST_TIME)
        .ok_or_else(|| msg!(write_number_seconds))
}
