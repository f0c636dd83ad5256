//! Totals and worst cases that other programs also find.

use std::num::NonZeroUsize;

use adivina_mind::Strategy::{Entropy, Expected, First, Knuth, Parts};
use adivina_mind::{Board, Code, Notation, Position, Solver};

fn result(solver: &Solver, pegs: usize, colours: usize) -> (u64, usize) {
    let start = Position::new(Board::new(pegs, colours).unwrap());
    let solution = solver.solve(&start).unwrap();
    assert_eq!(solution.tree.verify(&start).as_ref(), Ok(&solution.summary));
    (solution.summary.total(), solution.summary.worst())
}

fn greedy(pegs: usize, colours: usize) -> [(u64, usize); 4] {
    [Knuth, Parts, Expected, Entropy].map(|strategy| result(&Solver::new(strategy), pegs, colours))
}

#[test]
fn four_pegs_and_six_colours() {
    assert_eq!(greedy(4, 6), [(5801, 5), (5668, 6), (5696, 6), (5722, 6)]);
    assert_eq!(result(&Solver::new(First), 4, 6), (7471, 9));
    let possible_only = [Knuth, Parts, Expected, Entropy]
        .map(|strategy| result(&Solver::new(strategy).possible_only(true), 4, 6).0);
    assert_eq!(possible_only, [5828, 5701, 5722, 5786]);
}

#[test]
fn five_pegs_and_eight_colours() {
    assert_eq!(
        greedy(5, 8),
        [(183_966, 7), (181_834, 8), (180_287, 7), (179_863, 8)]
    );
}

#[test]
fn five_pegs_and_ten_colours() {
    assert_eq!(
        greedy(5, 10),
        [(627_917, 8), (628_244, 9), (613_765, 8), (611_556, 9)]
    );
}

#[test]
fn with_magruders_openings() {
    let total = |strategy, opening: [u8; 5], colours| {
        result(
            &Solver::new(strategy).first_guess(Code::new(&opening).unwrap()),
            5,
            colours,
        )
        .0
    };
    assert_eq!(total(Knuth, [0, 0, 1, 1, 2], 8), 183_775);
    assert_eq!(total(Knuth, [0, 1, 2, 3, 4], 10), 626_555);
    assert_eq!(total(Parts, [0, 0, 1, 2, 3], 10), 625_020);
}

#[test]
fn the_tree_does_not_depend_on_the_threads() {
    let start = Position::new(Board::new(5, 7).unwrap());
    let tree = |threads| {
        Solver::default()
            .threads(NonZeroUsize::new(threads).unwrap())
            .solve(&start)
            .unwrap()
            .tree
    };
    assert!(tree(1) == tree(3));
}

#[test]
fn the_lowest_code_wins_a_tie_with_a_secret_that_splits_the_set_perfectly() {
    let notation = Notation::new(Board::default());
    let position = notation
        .position(["12345=0,3", "26257=2,2", "25467=1,3"])
        .unwrap();
    for strategy in [Knuth, Parts, Expected, Entropy] {
        let guess = Solver::new(strategy).choose(&position).unwrap();
        assert_eq!(notation.write(guess), "21756", "{strategy}");
    }
}
