//! Proved optima, against published numbers and against a search with no pruning.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroUsize;
use std::time::Duration;

use adivina_mind::{Board, Code, Monitor, Position, Solution, SolveError, Solver, Strategy};
use proptest::prelude::{ProptestConfig, any, prop, prop_assert, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;

fn optimal() -> Solver {
    Solver::new(Strategy::Optimal)
}

fn start(pegs: usize, colours: usize) -> Position {
    Position::new(Board::new(pegs, colours).unwrap())
}

fn checked(solver: &Solver, position: &Position) -> Solution {
    let solution = solver.solve(position).unwrap();
    assert_eq!(
        solution.tree.verify(position).as_ref(),
        Ok(&solution.summary)
    );
    solution
}

fn proved(solver: &Solver, position: &Position) -> u64 {
    let solution = checked(solver, position);
    assert!(solution.optimal && solution.lower_bound == Some(solution.summary.total()));
    solution.summary.total()
}

#[test]
fn a_proof_stops_at_the_bound_that_is_asked_for_unless_a_tree_is_below_it() {
    let position = start(4, 6);
    for bound in [0, 5500, 5625] {
        let solution = checked(&optimal().until_bound(bound), &position);
        assert!((bound..=5625).contains(&solution.lower_bound.unwrap()));
        assert!(!solution.optimal);
    }
    for bound in [5626, u64::MAX] {
        assert_eq!(proved(&optimal().until_bound(bound), &position), 5625);
    }
    let shallow = checked(&optimal().max_guesses(5).until_bound(5000), &position);
    assert_eq!(shallow.summary.worst(), 5);
}

#[test]
fn published_optima_are_reproduced() {
    for (pegs, colours, total) in [
        (3, 6, 854),
        (4, 4, 905),
        (4, 6, 5625),
        (5, 5, 13_496),
        (4, 7, 11_228),
        (4, 8, 20_471),
    ] {
        assert_eq!(
            proved(&optimal(), &start(pegs, colours)),
            total,
            "{pegs}x{colours}"
        );
    }
    for (colours, total) in [(6, 1446), (10, 26_274)] {
        assert_eq!(
            proved(
                &optimal(),
                &Position::new(Board::without_repeats(4, colours).unwrap())
            ),
            total
        );
    }
}

#[test]
fn restrictions_cost_what_is_published_or_are_proved_impossible() {
    assert_eq!(proved(&optimal().max_guesses(5), &start(4, 6)), 5626);
    assert_eq!(proved(&optimal().possible_only(true), &start(4, 6)), 5660);
    assert_eq!(
        optimal().max_guesses(4).solve(&start(4, 6)).unwrap_err(),
        SolveError::TooFewGuesses { proved: true }
    );
}

#[test]
fn the_optimal_tree_depends_on_neither_threads_nor_memory_nor_time() {
    let tree = |solver: Solver, threads| {
        solver
            .threads(NonZeroUsize::new(threads).unwrap())
            .solve(&start(4, 6))
            .unwrap()
            .tree
    };
    let expected = tree(optimal(), 1);
    assert!(tree(optimal(), 3) == expected);
    assert!(tree(optimal().memory(3 << 20), 2) == expected);
    assert!(tree(optimal().time(Duration::from_secs(86_400)), 2) == expected);
}

#[test]
fn a_stopped_proof_gives_a_tree_and_a_true_bound() {
    let monitor = Monitor::default();
    monitor.stop();
    let solution = optimal().solve_with(&start(4, 7), &monitor).unwrap();
    assert!(!solution.optimal && solution.tree.verify(&start(4, 7)).is_ok());
    assert!(
        (9000..=11_228).contains(&solution.lower_bound.unwrap()),
        "{:?}",
        solution.lower_bound
    );
}

#[test]
fn a_monitor_ends_with_the_final_figures() {
    for solver in [
        optimal(),
        optimal().minimise_worst(true),
        Solver::new(Strategy::Search).work(2),
    ] {
        let monitor = Monitor::default();
        let solution = solver.solve_with(&start(3, 4), &monitor).unwrap();
        assert_eq!(monitor.best_total(), Some(solution.summary.total()));
        assert_eq!(Some(monitor.lower_bound()), solution.lower_bound);
    }
}

#[test]
fn the_least_worst_case_comes_before_the_total() {
    let solution = checked(&optimal().minimise_worst(true), &start(4, 6));
    assert_eq!(
        (solution.summary.worst(), solution.summary.total()),
        (5, 5626)
    );
    assert!(solution.optimal);
    assert_eq!(
        optimal()
            .minimise_worst(true)
            .max_guesses(4)
            .solve(&start(4, 6))
            .unwrap_err(),
        SolveError::TooFewGuesses { proved: true }
    );
    assert_eq!(proved(&optimal().minimise_worst(true), &start(1, 1)), 1);
}

#[test]
fn a_proof_takes_more_than_65535_secrets() {
    let shallow = optimal()
        .max_guesses(5)
        .first_guess(Code::new(&[0, 0, 1, 2, 3]).unwrap());
    assert_eq!(
        shallow.solve(&start(5, 10)).unwrap_err(),
        SolveError::TooFewGuesses { proved: true }
    );
}

#[test]
fn a_checkpoint_carries_what_was_proved_and_is_checked() {
    let monitor = Monitor::default();
    optimal().solve_with(&start(4, 6), &monitor).unwrap();
    let mut checkpoint = monitor.checkpoint().unwrap();
    let resumed = |bytes: &[u8], position| {
        optimal()
            .time(Duration::ZERO)
            .resume(bytes.to_vec())
            .solve(&position)
    };
    assert_eq!(
        resumed(&checkpoint, start(4, 6)).unwrap().lower_bound,
        Some(5625)
    );
    assert!(
        resumed(&checkpoint, start(4, 5))
            .unwrap_err()
            .to_string()
            .contains("another board")
    );
    checkpoint[100] ^= 1;
    assert!(
        resumed(&checkpoint, start(4, 6))
            .unwrap_err()
            .to_string()
            .contains("damaged")
    );
}

#[test]
fn a_checkpoint_of_each_format_still_opens() {
    let formats: [&[u8]; 2] = [
        include_bytes!("checkpoint-format-1.bin"),
        include_bytes!("checkpoint-format-2.bin"),
    ];
    for checkpoint in formats {
        let solver = optimal().time(Duration::ZERO).resume(checkpoint.to_vec());
        assert_eq!(solver.solve(&start(3, 6)).unwrap().lower_bound, Some(854));
    }
}

#[test]
fn a_search_with_a_work_budget_is_repeatable_and_improves_with_more() {
    let search = |work, threads| {
        checked(
            &Solver::new(Strategy::Search)
                .work(work)
                .threads(NonZeroUsize::new(threads).unwrap()),
            &start(5, 6),
        )
    };
    let (little, more) = (search(1, 2), search(4, 1));
    assert!(more.tree == search(4, 3).tree);
    assert!(more.summary.total() < little.summary.total() && !more.optimal);
    assert!(more.lower_bound.unwrap() <= 36_721 && 36_721 <= more.summary.total());
    assert_eq!(
        checked(
            &Solver::new(Strategy::Search).work(5).max_guesses(5),
            &start(4, 6)
        )
        .summary
        .worst(),
        5
    );
}

const UNLIMITED: usize = usize::MAX;

/// Every guess at every node, with nothing but a memory of sets already seen.
struct Unpruned {
    board: Board,
    possible_only: bool,
    seen: HashMap<(Vec<Code>, usize), Option<u64>>,
}

impl Unpruned {
    fn cost(&mut self, secrets: Vec<Code>, depth: usize) -> Option<u64> {
        let key = (secrets, depth);
        if let Some(&known) = self.seen.get(&key) {
            return known;
        }
        let guesses: Vec<Code> = if self.possible_only {
            key.0.clone()
        } else {
            self.board.codes().collect()
        };
        // With no limit, a guess that splits nothing could be repeated for ever.
        let first = key.0[0];
        let splits = |&guess: &Code| {
            guess == first
                || key
                    .0
                    .iter()
                    .any(|secret| secret.score(guess) != first.score(guess))
        };
        let cost = guesses
            .into_iter()
            .filter(|guess| depth != UNLIMITED || splits(guess))
            .filter_map(|guess| self.cost_after(&key.0, guess, depth))
            .min();
        self.seen.insert(key, cost);
        cost
    }

    fn cost_after(&mut self, secrets: &[Code], guess: Code, depth: usize) -> Option<u64> {
        let depth = if depth == UNLIMITED {
            depth
        } else {
            depth.checked_sub(1)?
        };
        let mut parts: BTreeMap<_, Vec<Code>> = BTreeMap::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            parts.entry(secret.score(guess)).or_default().push(secret);
        }
        parts
            .into_values()
            .try_fold(secrets.len() as u64, |total, part| {
                Some(total + self.cost(part, depth)?)
            })
    }
}

fn tiny_boards() -> Vec<Board> {
    let repeating = [
        (1, 1),
        (1, 6),
        (2, 4),
        (2, 7),
        (3, 3),
        (3, 4),
        (3, 5),
        (4, 2),
        (4, 3),
        (5, 2),
        (6, 2),
    ]
    .map(|(pegs, colours)| Board::new(pegs, colours));
    let distinct = [(2, 6), (3, 5), (4, 4), (4, 5)]
        .map(|(pegs, colours)| Board::without_repeats(pegs, colours));
    repeating.into_iter().chain(distinct).flatten().collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), cases: 150, ..Default::default() })]

    #[test]
    fn the_proof_equals_an_unpruned_search(
        board in prop::sample::select(tiny_boards()),
        seeds in prop::array::uniform3(any::<u32>()),
        has_clue: bool,
        has_first_guess in prop::bool::weighted(0.3),
        possible_only in prop::bool::weighted(0.3),
        max_guesses in prop::option::of(0..6usize),
    ) {
        let [secret, clue, first] = seeds.map(|seed| board.code(u64::from(seed) % board.size()).unwrap());
        let mut position = Position::new(board);
        if has_clue || board.size() > 100 {
            position = position.after(clue, secret.score(clue)).unwrap();
        }
        let first = has_first_guess.then_some(if possible_only { secret } else { first });
        let mut solver = optimal().possible_only(possible_only);
        if let Some(guess) = first {
            solver = solver.first_guess(guess);
        }
        if let Some(guesses) = max_guesses {
            solver = solver.max_guesses(guesses);
        }

        let mut unpruned = Unpruned { board, possible_only, seen: HashMap::new() };
        let (secrets, depth) = (position.candidates().collect::<Vec<_>>(), max_guesses.unwrap_or(UNLIMITED));
        let expected = match first {
            Some(guess) => unpruned.cost_after(&secrets, guess, depth),
            None => unpruned.cost(secrets, depth),
        };
        match expected {
            Some(total) => {
                prop_assert_eq!(proved(&solver, &position), total);
                prop_assert!(solver.solve(&position).unwrap().summary.worst() <= depth);
            }
            None => prop_assert_eq!(solver.solve(&position).unwrap_err(), SolveError::TooFewGuesses { proved: true }),
        }
    }
}
