//! The JSON that the program and its site both give.

use serde_json::{Value, json};

use crate::{Basis, Hint, Notation, Position, Puzzle, ReviewedGuess, Suspect};

/// With up to this many secrets left, they are listed.
const FEW: usize = 20;

/// The secrets that are left, if they are few or `all` are wanted.
pub fn listed_secrets(notation: &Notation, position: &Position, all: bool) -> Option<Vec<String>> {
    let secrets = position.candidates();
    (all || secrets.len() <= FEW).then(|| secrets.map(|secret| notation.write(secret)).collect())
}

/// What `mind hint` gives. With `all`, it lists the secrets however many they are.
pub fn hint(hint: &Hint, notation: &Notation, position: &Position, all: bool) -> Value {
    json!({
        "candidates": position.candidates().len(),
        "guess": notation.write(hint.guess),
        "possible": position.allows(hint.guess),
        "optimal": hint.basis == Basis::Proof,
        "basis": hint.basis.name(),
        "secrets": listed_secrets(notation, position, all),
    })
}

/// What stands for a hint when no secret is left.
pub fn contradiction(suspects: &[Suspect]) -> Value {
    let suspect = |suspect: &Suspect| {
        json!({
            "row": suspect.clue + 1,
            "exact": suspect.feedback.exact,
            "near": suspect.feedback.near,
            "candidates": suspect.secrets,
        })
    };
    json!({
        "candidates": 0,
        "guess": null,
        "possible": false,
        "suspects": Value::from_iter(suspects.iter().map(suspect)),
    })
}

/// What `mind review` gives.
pub fn review(rows: &[ReviewedGuess], notation: &Notation) -> Value {
    let guess = |row: &ReviewedGuess| {
        json!({
            "guess": notation.write(row.guess),
            "exact": row.feedback.exact,
            "near": row.feedback.near,
            "coherent": row.coherent,
            "before": row.before,
            "after": row.after,
            "best": row.engine.map(|engine| notation.write(engine.guess)),
            "basis": row.engine.map(|engine| engine.basis.name()),
            "cost": row.engine.map(|engine| engine.cost),
        })
    };
    json!({"guesses": Value::from_iter(rows.iter().map(guess))})
}

/// What `mind puzzle` gives.
pub fn puzzles(puzzles: &[Puzzle], notation: &Notation) -> Value {
    let puzzle = |puzzle: &Puzzle| {
        let rows = puzzle
            .position
            .clues()
            .iter()
            .map(|&clue| notation.write_clue(clue));
        json!({"rows": Vec::from_iter(rows), "secret": notation.write(puzzle.secret)})
    };
    json!({"puzzles": Value::from_iter(puzzles.iter().map(puzzle))})
}
