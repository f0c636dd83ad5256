//! Explains clues that leave no secret.

use adivina_messages::{Message, msg};
use adivina_mind::{Feedback, Impossibility, Notation, Position, Suspect};
use adivina_text::Problem;
use serde_json::json;

use crate::failure::{CommandResult, Failure};
use crate::terminal::{self, Console};

const MOST_SHOWN: usize = 8;

/// Ends the command with exit 1 if no secret fits `position`.
pub fn refuse(notation: &Notation, position: &Position, console: Console) -> CommandResult {
    if position.candidates().len() > 0 {
        return Ok(());
    }
    let suspects = position.suspects();
    if console.is_json() {
        let to_json = |suspect: &Suspect| {
            json!({
                "row": suspect.clue + 1,
                "exact": suspect.feedback.exact,
                "near": suspect.feedback.near,
                "candidates": suspect.secrets,
            })
        };
        let suspects: Vec<_> = suspects.iter().map(to_json).collect();
        terminal::print_json(
            &json!({"candidates": 0, "guess": null, "possible": false, "suspects": suspects}),
        )?;
    }
    Err(Failure::No(Problem::new(explain(
        notation, position, &suspects,
    ))))
}

/// A headline, and then a line for each cause and each likely mend.
pub fn explain(notation: &Notation, position: &Position, suspects: &[Suspect]) -> Message {
    let mut lines = vec![msg!(no_secret_fits)];
    for (index, impossibility) in position.impossible_clues() {
        let clue = position.clues()[index];
        let reason = of_impossibility(impossibility, clue.1, position.board().pegs());
        lines.push(msg!(
            row_cannot_exist,
            row = index + 1,
            clue = notation.write_clue(clue),
            reason
        ));
    }
    lines.push(if suspects.is_empty() {
        msg!(at_least_two)
    } else {
        msg!(if_one_row_mis)
    });
    for suspect in suspects.iter().take(MOST_SHOWN) {
        let clue = notation.write_clue(position.clues()[suspect.clue]);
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

fn of_impossibility(impossibility: Impossibility, feedback: Feedback, pegs: usize) -> Message {
    let Feedback { exact, near } = feedback;
    match impossibility {
        Impossibility::TooManyPegs => msg!(
            exact_near_more,
            exact,
            near,
            pegs = msg!(n_pegs, count = pegs)
        ),
        Impossibility::LoneNearPeg => msg!(exact_one_peg, exact),
        _ => msg!(no_secret_gives),
    }
}
