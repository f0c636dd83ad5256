//! Explains clues that leave no secret.

use adivina_messages::{Message, msg};
use adivina_mind::{Code, Feedback, Position, Suspect};
use adivina_text::Problem;
use serde_json::json;

use super::setup::{Setup, after};
use crate::failure::{Failure, Outcome};
use crate::terminal::{self, Console};

const MOST_SHOWN: usize = 8;

/// Ends the command with exit 1 if no secret fits `position`.
pub fn refuse(setup: &Setup, position: &Position, console: Console) -> Outcome {
    if position.candidates().len() > 0 {
        return Ok(());
    }
    let suspects = position.suspects();
    if console.is_json() {
        let to_json = |suspect: &Suspect| json!({"row": suspect.clue + 1, "exact": suspect.feedback.exact, "near": suspect.feedback.near, "candidates": suspect.secrets});
        let suspects: Vec<_> = suspects.iter().map(to_json).collect();
        terminal::print_json(
            &json!({"candidates": 0, "guess": null, "possible": false, "suspects": suspects}),
        )?;
    }
    Err(Failure::No(Problem::new(explain(setup, position, &suspects))))
}

/// A headline, and then a line for each cause and each likely mend.
pub fn explain(setup: &Setup, position: &Position, suspects: &[Suspect]) -> Message {
    let mut lines = vec![msg!(no_secret_fits)];
    for (&clue, row) in position.clues().iter().zip(1..) {
        lines.extend(
            why_impossible(setup, clue)
                .map(|reason| msg!(row_cannot_exist, row, clue = setup.write_clue(clue), reason)),
        );
    }
    lines.push(if suspects.is_empty() { msg!(at_least_two) } else { msg!(if_one_row_mis) });
    for suspect in suspects.iter().take(MOST_SHOWN) {
        let clue = setup.write_clue(position.clues()[suspect.clue]);
        lines.push(msg!(
            row_should_leaves,
            row = suspect.clue + 1,
            clue,
            feedback = suspect.feedback.to_string(),
            secrets = msg!(n_secrets, count = suspect.secrets)
        ));
    }
    if suspects.len() > MOST_SHOWN {
        lines.push(msg!(less_likely, others = suspects.len() - MOST_SHOWN));
    }
    Message::joined(lines, "\n")
}

/// Why no secret at all would give this feedback to this guess, if so.
fn why_impossible(setup: &Setup, (guess, feedback): (Code, Feedback)) -> Option<Message> {
    let (pegs, exact, near) = (setup.board.pegs(), usize::from(feedback.exact), usize::from(feedback.near));
    if exact + near > pegs {
        Some(msg!(exact_near_more, exact, near, pegs = msg!(n_pegs, count = pegs)))
    } else if (exact + 1, near) == (pegs, 1) {
        Some(msg!(exact_one_peg, exact))
    } else if after(&Position::new(setup.board), guess, feedback).candidates().len() == 0 {
        Some(msg!(no_secret_gives))
    } else {
        None
    }
}
