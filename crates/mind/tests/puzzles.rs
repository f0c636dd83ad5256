//! Puzzles, checked with the plain scorer.

use adivina_mind::{Board, Code, Feedback, Puzzle, PuzzleMaker};

fn assert_sound(
    Puzzle {
        position, secret, ..
    }: &Puzzle,
) {
    let clues = position.clues();
    let fitting = |left_out: Option<usize>| {
        let kept = clues
            .iter()
            .enumerate()
            .filter(|&(index, _)| Some(index) != left_out);
        let kept: Vec<(Code, Feedback)> = kept.map(|(_, &clue)| clue).collect();
        let fits = |code: &Code| {
            kept.iter()
                .all(|&(guess, given)| code.score(guess) == given)
        };
        Vec::from_iter(position.board().codes().filter(fits))
    };
    assert_eq!(fitting(None), [*secret]);
    for (index, (guess, _)) in clues.iter().enumerate() {
        assert!(
            guess != secret && fitting(Some(index)).len() > 1,
            "{clues:?}"
        );
    }
}

#[test]
fn every_puzzle_has_one_answer_and_no_needless_clue() {
    let boards = [
        Board::new(1, 1),
        Board::new(1, 4),
        Board::new(4, 6),
        Board::without_repeats(3, 10),
    ];
    for board in boards {
        let mut maker = PuzzleMaker::new(board.unwrap(), 1);
        (0..30).for_each(|_| assert_sound(&maker.any()));
    }
}

#[test]
fn a_puzzle_has_as_many_clues_as_were_asked_for_or_there_is_none() {
    let mut maker = PuzzleMaker::new(Board::new(4, 6).unwrap(), 2);
    for clues in 2..=7 {
        let puzzle = maker.with_clues(clues).unwrap();
        assert_eq!(puzzle.position.clues().len(), clues);
        assert_sound(&puzzle);
    }
    let mut maker = PuzzleMaker::new(Board::new(1, 4).unwrap(), 2);
    assert_eq!(
        [0, 2, 3, 4, usize::MAX].map(|clues| maker.with_clues(clues).is_some()),
        [false, false, true, false, false]
    );
}
