//! The errors of the solver, as messages.

use adivina_messages::{Message, msg};
use adivina_mind::SolveError;

pub fn of_solve_error(error: &SolveError) -> Message {
    match error {
        SolveError::NoSecret => msg!(no_secret_fits),
        SolveError::ImpossibleFirstGuess => msg!(first_guess_impossible),
        SolveError::TooFewGuesses { proved: true } => msg!(no_strategy_so_short),
        SolveError::TooFewGuesses { proved: false } => msg!(no_tree_so_short),
        SolveError::TooLarge {
            bytes_needed: Some(bytes),
        } => {
            msg!(too_large_to_prove_in, megabytes = (bytes >> 20) + 1)
        }
        SolveError::TooLarge { bytes_needed: None } => msg!(too_large_to_prove),
        SolveError::OutOfTime => msg!(no_tree_yet),
        SolveError::Uncertifiable => msg!(no_certificate_for_this),
        SolveError::Checkpoint(english) => msg!(checkpoint_unusable, english),
        SolveError::Threads(english) => msg!(threads_unavailable, english),
        other => Message::verbatim(other.to_string()),
    }
}
