//! The errors and boards of the Mastermind library, as messages.

use adivina_messages::{Message, msg};
use adivina_mind::{Board, BoardError, Code, SolveError};

pub fn of_board(board: Board) -> Message {
    let size = format!("{}x{}", board.pegs(), board.colours());
    if board.repeats() { Message::verbatim(size) } else { msg!(board_without_repeats, size) }
}

pub fn of_board_error(error: &BoardError) -> Message {
    match error {
        BoardError::Pegs(given) => msg!(board_pegs, most = Board::MAX_PEGS, given),
        BoardError::Colours(given) => msg!(board_colours, most = Code::MAX_COLOURS, given),
        BoardError::NoCodes => msg!(board_has_no_codes),
        BoardError::TooLarge(codes) => msg!(board_too_large, codes),
        other => Message::verbatim(other.to_string()),
    }
}

pub fn of_solve_error(error: &SolveError) -> Message {
    match error {
        SolveError::NoSecret => msg!(no_secret_fits),
        SolveError::ImpossibleFirstGuess => msg!(first_guess_impossible),
        SolveError::TooFewGuesses { proved: true } => msg!(no_strategy_so_short),
        SolveError::TooFewGuesses { proved: false } => msg!(no_tree_so_short),
        SolveError::TooLarge { bytes_needed: Some(bytes) } => {
            msg!(too_large_to_prove_in, megabytes = (bytes >> 20) + 1)
        }
        SolveError::TooLarge { bytes_needed: None } => msg!(too_large_to_prove),
        SolveError::Checkpoint(english) => msg!(checkpoint_unusable, english),
        SolveError::Threads(english) => msg!(threads_unavailable, english),
        other => Message::verbatim(other.to_string()),
    }
}
