//! Stopping and resuming, at points that a clock could not hit twice.

use super::*;
use crate::engine::symmetry::History;
use crate::{Board, Position};

const OPTIMUM_OF_4X7: u64 = 11_228;

/// Runs `check` with a maker of new proofs for 4x7.
fn with_proofs(check: impl for<'a> FnOnce(&dyn Fn() -> Proof<'a>)) {
    let position = Position::new(Board::new(4, 7).unwrap());
    let engine = Engine::new(position.board(), false);
    let root = Node {
        secrets: position.secrets(),
        history: &History::of(&position),
        depth: Depth::UNLIMITED,
    };
    check(&|| Proof::new(&engine, root, None, 1 << 28));
}

/// Tries every opening, and stops just before the root's search would end. Gives the work done.
fn try_openings(proof: &Proof<'_>, target: u64) -> u64 {
    let worker = &mut Worker::new(Clock::default());
    let rows = proof.rows_of(proof.root.secrets);
    let expansion = proof
        .expand(proof.root, &rows, proof.floor, worker)
        .unwrap();
    assert_eq!(
        proof.try_all(&expansion, 0, target, worker).unwrap(),
        target
    );
    worker.work
}

/// A checkpoint that had no room for any set's bound.
fn crowded_checkpoint(proof: &Proof<'_>) -> Vec<u8> {
    let memo = Memo::new(proof.memo.problem, 0);
    memo.underway.sets().clone_from(&proof.memo.underway.sets());
    memo.checkpoint()
}

#[test]
fn a_resumed_proof_passes_over_the_guesses_that_were_refuted() {
    with_proofs(|new_proof| {
        let (stopped, resumed) = (new_proof(), new_proof());
        let work = try_openings(&stopped, OPTIMUM_OF_4X7);
        resumed.resume(&crowded_checkpoint(&stopped)).unwrap();
        let repeated = try_openings(&resumed, OPTIMUM_OF_4X7);
        assert!(repeated < work / 20, "{repeated} of {work}");
    });
}

#[test]
fn a_guess_that_was_refuted_is_tried_again_for_a_higher_target() {
    with_proofs(|new_proof| {
        let (stopped, resumed) = (new_proof(), new_proof());
        try_openings(&stopped, OPTIMUM_OF_4X7);
        resumed.resume(&crowded_checkpoint(&stopped)).unwrap();
        let cost = resumed.cost_or_bound(OPTIMUM_OF_4X7 + 1, None, Clock::default());
        assert_eq!(cost.unwrap(), OPTIMUM_OF_4X7);
        assert!(resumed.memo.underway.sets().is_empty());
    });
}

#[test]
fn refuted_guesses_are_kept_until_the_set_s_own_bound_reaches_theirs() {
    with_proofs(|new_proof| {
        let proof = new_proof();
        try_openings(&proof, OPTIMUM_OF_4X7);
        for (target, are_kept) in [(OPTIMUM_OF_4X7 - 1, true), (OPTIMUM_OF_4X7, false)] {
            proof.cost_or_bound(target, None, Clock::default()).unwrap();
            assert_eq!(!proof.memo.underway.sets().is_empty(), are_kept);
        }
    });
}

#[test]
fn a_stored_checkpoint_of_format_3_has_its_refuted_guesses() {
    with_proofs(|new_proof| {
        let proof = new_proof();
        let stored = include_bytes!("../../tests/checkpoint-format-3.bin");
        proof.resume(stored).unwrap();
        let tried = proof.memo.underway.tried(proof.root);
        assert_eq!(Vec::from_iter(tried.into_values()), [OPTIMUM_OF_4X7; 4]);
    });
}
