//! Puzzles: clues that leave exactly one secret.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::engine::packed;
use crate::{Board, Code, Position};

/// How many guesses are tried for each clue of a puzzle that must have so many.
const CHOICES: usize = 24;
/// One dead end in so many starts again with another secret.
const RESTART: u32 = 10;
/// The search for so many clues gives up after about this many scores, or this many changes.
const MOST_SCORES: u64 = 2_000_000_000;
const MOST_CHANGES: u64 = 20_000;
/// However large the board, it makes this many changes.
const LEAST_CHANGES: u64 = 40;

/// Clues that leave exactly one secret. None is needless, and none is the secret itself.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Puzzle {
    /// Its clues, and its board.
    pub position: Position,
    /// The answer.
    pub secret: Code,
}

/// How badly a guess would serve as the next clue. Each field outweighs those after it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    tells_nothing: bool,
    /// How many of the earlier clues it makes needless.
    made_needless: usize,
    /// Whether it leaves too few secrets for each later clue to rule one out.
    tells_too_much: bool,
    /// How far the secrets that it leaves are from the number wanted.
    distance: usize,
}

/// Makes puzzles. A seed gives the same ones on every machine.
///
/// ```
/// use adivina_mind::{Board, PuzzleMaker};
///
/// let mut maker = PuzzleMaker::new(Board::without_repeats(3, 10)?, 7);
/// let puzzle = maker.with_clues(5).expect("this board has such puzzles");
/// assert_eq!(puzzle.position.clues().len(), 5);
/// assert!(puzzle.position.candidates().eq([puzzle.secret]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct PuzzleMaker {
    start: Position,
    rng: ChaCha8Rng,
}

impl PuzzleMaker {
    /// For puzzles on `board`.
    pub fn new(board: Board, seed: u64) -> Self {
        Self {
            start: Position::new(board),
            rng: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// A puzzle with as many clues as chance gives it.
    pub fn any(&mut self) -> Puzzle {
        let secret = self.random_code();
        let mut position = self.start.clone();
        while position.secrets().len() > 1 {
            let guess = self.random_guess(&position, secret);
            position = with_clue(&position, guess, secret);
        }
        let position = self.without_needless(position, secret);
        Puzzle { position, secret }
    }

    /// A puzzle with this many clues, or `None` if a long search finds none.
    pub fn with_clues(&mut self, clues: usize) -> Option<Puzzle> {
        let board = self.start.board();
        // A needed clue rules out a secret that no other does, so its features are independent of
        // the others'. There are two features for each peg and colour.
        if clues > 2 * board.pegs() * board.colours() {
            return None;
        }
        let scores_a_change = board.size() * (CHOICES + clues) as u64;
        let changes = (MOST_SCORES / scores_a_change).clamp(LEAST_CHANGES, MOST_CHANGES);
        let mut position = self.start.clone();
        let mut secret = self.random_code();
        for _ in 0..changes {
            let is_solved = position.secrets().len() == 1;
            let clues_left = clues - position.clues().len();
            if is_solved && clues_left == 0 {
                return Some(Puzzle { position, secret });
            } else if !is_solved && clues_left > 0 {
                let guess = self.steered_guess(&position, secret, clues_left);
                position = self.without_needless(with_clue(&position, guess, secret), secret);
            } else if position.clues().len() > 1 && self.rng.random_ratio(RESTART - 1, RESTART) {
                let dropped = self.random_index(position.clues().len());
                position = self.without(&position, dropped, secret);
            } else {
                position = self.start.clone();
                secret = self.random_code();
            }
        }
        None
    }

    /// The guess, of a few, that keeps the other clues needed, and best leaves an equal share of the
    /// telling to each clue that is still to come.
    fn steered_guess(&mut self, position: &Position, secret: Code, clues_left: usize) -> Code {
        let secrets = position.secrets().len();
        // In whole numbers, so that every machine agrees: the root is found by counting up.
        let reaches = |root: &usize| {
            root.checked_pow(clues_left as u32)
                .is_none_or(|power| power >= secrets)
        };
        let root = (1..secrets).find(reaches).unwrap_or(secrets);
        let wanted = (secrets / root).max(clues_left);
        let each_without = |index| self.without(position, index, secret);
        let shorter: Vec<Position> = (0..position.clues().len()).map(each_without).collect();
        let flaws = |&guess: &Code| {
            let left = left_after(position, guess, secret);
            let is_made_needless = |shorter: &&Position| left_after(shorter, guess, secret) == left;
            Flaws {
                tells_nothing: left == secrets,
                made_needless: shorter.iter().filter(is_made_needless).count(),
                tells_too_much: left < clues_left,
                distance: left.abs_diff(wanted),
            }
        };
        let guesses = (0..CHOICES).map(|_| self.random_guess(position, secret));
        guesses.min_by_key(flaws).expect("there are choices")
    }

    /// Any code but the secret. Some are possible secrets, which always tell something; and some
    /// have only two colours, and tell so little that there is room for many clues.
    fn random_guess(&mut self, position: &Position, secret: Code) -> Code {
        loop {
            let guess = match self.rng.random_range(0..3) {
                0 => {
                    let index = self.random_index(position.secrets().len());
                    packed::to_code(position.secrets()[index], position.board())
                }
                1 if position.board().repeats() => self.random_code_of_two_colours(),
                _ => self.random_code(),
            };
            if guess != secret {
                return guess;
            }
        }
    }

    fn random_code(&mut self) -> Code {
        let index = self.random_index(self.start.secrets().len());
        packed::to_code(self.start.secrets()[index], self.start.board())
    }

    fn random_code_of_two_colours(&mut self) -> Code {
        let board = self.start.board();
        let pair = [(); 2].map(|()| self.random_index(board.colours()) as u8);
        let colours = (0..board.pegs()).map(|_| pair[self.random_index(pair.len())]);
        packed::to_code(packed::pack(colours), board)
    }

    fn random_index(&mut self, length: usize) -> usize {
        self.rng.random_range(0..length as u64) as usize
    }

    fn without_needless(&self, mut position: Position, secret: Code) -> Position {
        for index in (0..position.clues().len()).rev() {
            let shorter = self.without(&position, index, secret);
            if shorter.secrets().len() == position.secrets().len() {
                position = shorter;
            }
        }
        position
    }

    /// `position` without the clue at the index `dropped`.
    fn without(&self, position: &Position, dropped: usize, secret: Code) -> Position {
        // The start holds every code, so it is copied only if no clue is left.
        let mut shorter: Option<Position> = None;
        for (index, &(guess, _)) in position.clues().iter().enumerate() {
            if index != dropped {
                let before = shorter.as_ref().unwrap_or(&self.start);
                shorter = Some(with_clue(before, guess, secret));
            }
        }
        shorter.unwrap_or_else(|| self.start.clone())
    }
}

fn with_clue(position: &Position, guess: Code, secret: Code) -> Position {
    let next = position.after(guess, secret.score(guess));
    next.expect("the guess is on the board")
}

/// How many secrets the clue of `guess` would leave.
fn left_after(position: &Position, guess: Code, secret: Code) -> usize {
    let parts = position.split(guess).unwrap_or_default();
    let feedback = secret.score(guess);
    let own = parts.into_iter().find(|part| part.0 == feedback);
    own.map_or(0, |(_, size)| size)
}
