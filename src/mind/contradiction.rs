//! Explains clues that leave no secret.

use adivina_mind::{Code, Feedback, Position, Suspect};
use adivina_text::{Problem, counted, pick, tr};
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
    let mut lines =
        vec![pick("no secret fits these clues", "ningún secreto encaja con estas pistas").to_owned()];
    for (&clue, row) in position.clues().iter().zip(1..) {
        lines.extend(why_impossible(setup, clue).map(|reason| {
            tr!(
                "Row {row}, {}, cannot exist: {reason}.",
                "La fila {row}, {}, no puede darse: {reason}.",
                setup.write_clue(clue)
            )
        }));
    }
    lines.push(
        if suspects.is_empty() {
            pick("At least two rows are wrong.", "Al menos dos filas están mal.")
        } else {
            pick(
                "If one row is mis-scored, the likeliest mends are:",
                "Si hay una sola fila mal puntuada, lo más probable es esto:",
            )
        }
        .into(),
    );
    for suspect in suspects.iter().take(MOST_SHOWN) {
        let clue = setup.write_clue(position.clues()[suspect.clue]);
        lines.push(tr!(
            "  row {}, {clue}, should be {}, which leaves {}",
            "  la fila {}, {clue}, debería ser {}, lo que deja {}",
            suspect.clue + 1,
            suspect.feedback,
            counted(suspect.secrets, "secret", "secreto")
        ));
    }
    if suspects.len() > MOST_SHOWN {
        lines.push(tr!(
            "  and {} less likely",
            "  y {} más, de menor probabilidad",
            suspects.len() - MOST_SHOWN
        ));
    }
    lines.join("\n")
}

/// Why no secret at all would give this feedback to this guess, if so.
fn why_impossible(setup: &Setup, (guess, feedback): (Code, Feedback)) -> Option<String> {
    let (pegs, exact, near) = (setup.board.pegs(), usize::from(feedback.exact), usize::from(feedback.near));
    if exact + near > pegs {
        Some(tr!(
            "{exact} exact and {near} near are more than {}",
            "entre aciertos ({exact}) y aproximaciones ({near}) hay más de {}",
            counted(pegs, "peg", "ficha")
        ))
    } else if (exact + 1, near) == (pegs, 1) {
        Some(tr!(
            "with {exact} exact, the one peg left has no other place to go",
            "con {exact} en su sitio, la ficha que queda no tiene otro adonde ir"
        ))
    } else if after(&Position::new(setup.board), guess, feedback).candidates().len() == 0 {
        Some(
            pick(
                "no secret gives this guess that feedback",
                "ningún secreto da esa respuesta a esta propuesta",
            )
            .into(),
        )
    } else {
        None
    }
}
