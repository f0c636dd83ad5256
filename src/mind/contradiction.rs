//! Explains clues that leave no secret.

use adivina_mind::{Code, Feedback, Position, Suspect};
use adivina_text::{Problem, count};
use serde_json::json;

use super::setup::{Setup, after};
use crate::failure::{Failure, Outcome};
use crate::terminal::{self, Format};

const MOST_SHOWN: usize = 8;

/// Ends the command with exit 1 if no secret fits `position`.
pub fn refuse(setup: &Setup, position: &Position, format: Format) -> Outcome {
    if position.candidates().len() > 0 {
        return Ok(());
    }
    let suspects = position.suspects();
    if format == Format::Json {
        let to_json = |suspect: &Suspect| json!({"row": suspect.clue + 1, "exact": suspect.feedback.exact, "near": suspect.feedback.near, "candidates": suspect.secrets});
        let suspects: Vec<_> = suspects.iter().map(to_json).collect();
        terminal::print_json(
            &json!({"candidates": 0, "guess": null, "possible": false, "suspects": suspects}),
        )?;
    }
    Err(Failure::No(Problem::new(explain(setup, position, &suspects))))
}

/// A headline, and then a line for each cause and each likely mend.
pub fn explain(setup: &Setup, position: &Position, suspects: &[Suspect]) -> String {
    let mut lines = vec!["no secret fits these clues".to_owned()];
    for (&clue, row) in position.clues().iter().zip(1..) {
        lines.extend(
            why_impossible(setup, clue)
                .map(|reason| format!("Row {row}, {}, cannot exist: {reason}.", setup.write_clue(clue))),
        );
    }
    lines.push(
        if suspects.is_empty() {
            "At least two rows are wrong."
        } else {
            "If one row is mis-scored, the likeliest mends are:"
        }
        .into(),
    );
    for suspect in suspects.iter().take(MOST_SHOWN) {
        let clue = setup.write_clue(position.clues()[suspect.clue]);
        lines.push(format!(
            "  row {}, {clue}, should be {}, which leaves {}",
            suspect.clue + 1,
            suspect.feedback,
            count(suspect.secrets, "secret")
        ));
    }
    if suspects.len() > MOST_SHOWN {
        lines.push(format!("  and {} less likely", suspects.len() - MOST_SHOWN));
    }
    lines.join("\n")
}

/// Why no secret at all would give this feedback to this guess, if so.
pub fn why_impossible(setup: &Setup, (guess, feedback): (Code, Feedback)) -> Option<String> {
    let (pegs, exact, near) = (setup.board.pegs(), usize::from(feedback.exact), usize::from(feedback.near));
    if exact + near > pegs {
        Some(format!("{exact} exact and {near} near are more than {}", count(pegs, "peg")))
    } else if (exact + 1, near) == (pegs, 1) {
        Some(format!("with {exact} exact, the one peg left has no other place to go"))
    } else if after(&Position::new(setup.board), guess, feedback).candidates().len() == 0 {
        Some("no secret gives this guess that feedback".into())
    } else {
        None
    }
}
