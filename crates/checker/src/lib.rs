//! Checks a certificate that no Mastermind strategy takes fewer guesses than some total. It shares
//! no code with the solver, and this file is all that a sceptic has to read.
//!
//! The *cost* of a set of secrets is the least total of guesses in which any strategy finds them
//! all. A guess splits a set of n into parts by their feedback. Opening with it costs n, plus the
//! cost of each part that does not win.
//!
//! A guess's *yield* is its number of parts, plus one if it may win. A strategy finds at most one
//! secret with its first guess, and at most one for each other part with its second. So if no guess
//! yields more than q, then n secrets cost at least 2n − 1, and at least 3n − q. No guess yields
//! more on a subset, so q serves for the parts too.
//!
//! A certificate is a list of *claims*, each that some set costs at least so much. A claim is
//! checked by trying every guess, and bounding each part by the two rules above or by another
//! claim. Parts are smaller than their set, so the argument cannot go in a circle. A guess that
//! splits nothing only wastes a turn. A permutation of pegs and colours that maps the set onto
//! itself maps each guess to one of the same cost, so one guess of each family is enough.

use std::collections::HashMap;

use rayon::prelude::*;
use serde::Deserialize;

/// The version of the format.
pub const FORMAT: u32 = 1;
/// The most pairs of a secret and a guess. Each takes two to seven bytes.
const MOST_PAIRS: u64 = 128_000_000;
/// The most codes on a board.
const MOST_CODES: u64 = 1 << 20;
const MOST_PEGS: usize = 8;
const MOST_COLOURS: usize = 16;

/// A certificate, as read from its JSON.
#[derive(Debug, Clone, Deserialize)]
pub struct Certificate {
    format: u32,
    problem: Problem,
    /// The first is about all the secrets.
    claims: Vec<Claim>,
}

/// What a certificate is about.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
pub struct Problem {
    /// The pegs of a code.
    pub pegs: usize,
    /// The colours, which are numbered from 0.
    pub colours: usize,
    /// Whether a code may have a colour twice.
    pub repeats: bool,
    /// The clues that every secret fits.
    pub from: Vec<Clue>,
}

/// A guess, with a hexadecimal digit for each peg, and its exact and near matches.
pub type Clue = (String, usize, usize);

#[derive(Debug, Clone, Deserialize)]
struct Claim {
    /// Its set is the secrets that fit these clues too.
    after: Vec<Clue>,
    at_least: u64,
    symmetries: Vec<Symmetry>,
}

/// Peg p of an image has the colour `colours[code[pegs[p]]]`.
#[derive(Debug, Clone, Deserialize)]
struct Symmetry {
    pegs: Vec<usize>,
    colours: Vec<usize>,
}

/// Why a certificate proves nothing. Claims are numbered from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// It is of this format, which is another.
    Format(u32),
    /// It is past a limit, or its board or a clue is impossible.
    Unusable,
    /// It does not start with a claim about all the secrets.
    NoMainClaim,
    /// This claim lists a symmetry that its set does not have.
    FalseSymmetry(usize),
    /// Nothing shows that this claim holds for the guess with these colours.
    Unsupported(usize, Vec<usize>),
}

type Code = Vec<usize>;
/// Secrets by their index, in ascending order.
type Set = Vec<usize>;

impl Certificate {
    /// What it is about.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The total that it proves no strategy can beat.
    pub fn check(&self) -> Result<u64, Refusal> {
        if self.format != FORMAT {
            return Err(Refusal::Format(self.format));
        }
        let main = self.claims.first().filter(|claim| claim.after.is_empty());
        let main = main.ok_or(Refusal::NoMainClaim)?;
        let game = Game::new(&self.problem).ok_or(Refusal::Unusable)?;
        let sets = self.claims.iter().map(|claim| game.fitting(&claim.after));
        let sets: Vec<Set> = sets.collect::<Option<_>>().ok_or(Refusal::Unusable)?;
        let bounds = self.claims.iter().map(|claim| claim.at_least);
        let claimed: HashMap<&Set, u64> = sets.iter().zip(bounds).collect();
        let refusal = |index: usize| {
            let (claim, set) = (&self.claims[index], &sets[index]);
            game.check(index + 1, claim, set, &claimed).err()
        };
        match (0..sets.len()).into_par_iter().find_map_first(refusal) {
            Some(refusal) => Err(refusal),
            None => Ok(main.at_least),
        }
    }
}

/// Every feedback of a problem, by its [`feedback_number`].
struct Game {
    problem: Problem,
    /// In ascending order.
    guesses: Vec<Code>,
    secrets: Vec<Code>,
    /// By secret and guess.
    feedback: Vec<Vec<u8>>,
    /// The same as a bit for each feedback, and two for the win. For each secret come all the
    /// guesses' first bytes, then all their second bytes, and so on.
    bits: Vec<Vec<u8>>,
}

/// Numbers the feedbacks from 0. The win, where every peg is exact, comes last.
fn feedback_number(exact: usize, matches: usize) -> usize {
    matches * (matches + 1) / 2 + exact
}

/// The number of the feedback that `secret` gives to `guess`.
fn score(secret: &Code, guess: &Code) -> usize {
    let exact = secret.iter().zip(guess).filter(|(a, b)| a == b).count();
    let mut unmatched = [0; MOST_COLOURS];
    for &colour in secret {
        unmatched[colour] += 1;
    }
    let mut matches = 0;
    for &colour in guess {
        matches += usize::from(unmatched[colour] > 0);
        unmatched[colour] -= 1;
    }
    feedback_number(exact, matches)
}

/// The least that `size` secrets cost, if no guess yields more than `best_yield`.
fn least_cost(size: usize, best_yield: usize) -> u64 {
    (2 * size)
        .saturating_sub(1)
        .max((3 * size).saturating_sub(best_yield)) as u64
}

fn is_permutation(items: &[usize], length: usize) -> bool {
    items.len() == length && (0..length).all(|item| items.contains(&item))
}

/// One secret's row of [`Game::bits`], from its row of [`Game::feedback`].
fn in_bits(row: &[u8], win: usize) -> Vec<u8> {
    let bits = |found: u8| {
        if usize::from(found) == win {
            0b11u64 << found
        } else {
            1 << found
        }
    };
    let bytes = |byte| {
        row.iter()
            .map(move |&found| bits(found).to_le_bytes()[byte])
    };
    (0..(win + 2).div_ceil(8)).flat_map(bytes).collect()
}

impl Symmetry {
    fn image(&self, code: &Code) -> Code {
        self.pegs
            .iter()
            .map(|&peg| self.colours[code[peg]])
            .collect()
    }
}

impl Problem {
    /// The number of the feedback that wins.
    fn win(&self) -> usize {
        feedback_number(self.pegs, self.pegs)
    }

    /// Every code in ascending order, unless the board is past a limit.
    fn codes(&self) -> Option<Vec<Code>> {
        if !(1..=MOST_PEGS).contains(&self.pegs) || !(1..=MOST_COLOURS).contains(&self.colours) {
            return None;
        }
        let choices = |peg| {
            self.colours
                .saturating_sub(if self.repeats { 0 } else { peg }) as u64
        };
        if (0..self.pegs).map(choices).product::<u64>() > MOST_CODES {
            return None;
        }
        let mut codes = vec![Code::new()];
        for _ in 0..self.pegs {
            let mut longer = Vec::new();
            for code in codes {
                for colour in 0..self.colours {
                    if self.repeats || !code.contains(&colour) {
                        longer.push([&code[..], &[colour]].concat());
                    }
                }
            }
            codes = longer;
        }
        Some(codes)
    }

    /// A clue's guess, and the number of its feedback.
    fn read(&self, (guess, exact, near): &Clue) -> Option<(Code, usize)> {
        let colours = guess
            .chars()
            .map(|digit| Some(digit.to_digit(16)? as usize));
        let guess: Code = colours.collect::<Option<_>>()?;
        let fits = guess.len() == self.pegs && exact.saturating_add(*near) <= self.pegs;
        fits.then(|| (guess, feedback_number(*exact, exact + near)))
    }
}

impl Game {
    fn new(problem: &Problem) -> Option<Self> {
        let guesses = problem.codes()?;
        let clues: Vec<_> = problem
            .from
            .iter()
            .map(|clue| problem.read(clue))
            .collect::<Option<_>>()?;
        let fits = |code: &&Code| {
            clues
                .iter()
                .all(|(guess, given)| score(code, guess) == *given)
        };
        let secrets: Vec<Code> = guesses.iter().filter(fits).cloned().collect();
        if secrets.len() as u64 * guesses.len() as u64 > MOST_PAIRS {
            return None;
        }
        let row = |secret| {
            guesses
                .iter()
                .map(|guess| score(secret, guess) as u8)
                .collect()
        };
        let feedback: Vec<Vec<u8>> = secrets.par_iter().map(row).collect();
        let win = problem.win();
        let bits = feedback.par_iter().map(|row| in_bits(row, win)).collect();
        Some(Self {
            problem: problem.clone(),
            guesses,
            secrets,
            feedback,
            bits,
        })
    }

    /// The secrets that fit `clues`, unless there are none or a clue is not on the board.
    fn fitting(&self, clues: &[Clue]) -> Option<Set> {
        let mut set: Set = (0..self.secrets.len()).collect();
        for clue in clues {
            let (guess, given) = self.problem.read(clue)?;
            let guess = self.guesses.binary_search(&guess).ok()?;
            set.retain(|&secret| usize::from(self.feedback[secret][guess]) == given);
        }
        if set.is_empty() { None } else { Some(set) }
    }

    /// The most that any guess yields on `set`.
    fn best_yield(&self, set: &Set) -> usize {
        let mut seen = vec![0u8; self.bits[0].len()];
        for &secret in set {
            for (seen, bits) in seen.iter_mut().zip(&self.bits[secret]) {
                *seen |= bits;
            }
        }
        let mut yields = vec![0u8; self.guesses.len()];
        for bytes in seen.chunks(self.guesses.len()) {
            for (sum, byte) in yields.iter_mut().zip(bytes) {
                *sum = sum.wrapping_add(byte.count_ones() as u8);
            }
        }
        yields.into_iter().fold(0, u8::max).into()
    }

    fn is_symmetry(&self, symmetry: &Symmetry, set: &Set) -> bool {
        let stays = |&secret: &usize| {
            let image = symmetry.image(&self.secrets[secret]);
            self.secrets
                .binary_search(&image)
                .is_ok_and(|image| set.binary_search(&image).is_ok())
        };
        is_permutation(&symmetry.pegs, self.problem.pegs)
            && is_permutation(&symmetry.colours, self.problem.colours)
            && set.iter().all(stays)
    }

    /// The lowest guess of each family.
    fn distinct_guesses(&self, symmetries: &[Symmetry]) -> Vec<usize> {
        let mut distinct = Vec::new();
        let mut is_seen = vec![false; self.guesses.len()];
        let mut family = Vec::new();
        for lowest in 0..self.guesses.len() {
            if is_seen[lowest] {
                continue;
            }
            distinct.push(lowest);
            family.push(lowest);
            while let Some(guess) = family.pop() {
                if is_seen[guess] {
                    continue;
                }
                is_seen[guess] = true;
                for symmetry in symmetries {
                    let image = symmetry.image(&self.guesses[guess]);
                    if let Ok(index) = self.guesses.binary_search(&image) {
                        family.push(index);
                    }
                }
            }
        }
        distinct
    }

    /// Checks claim `number`, which is about `set`. It takes all that is `claimed` as true.
    fn check(
        &self,
        number: usize,
        claim: &Claim,
        set: &Set,
        claimed: &HashMap<&Set, u64>,
    ) -> Result<(), Refusal> {
        let holds = |symmetry| self.is_symmetry(symmetry, set);
        if !claim.symmetries.iter().all(holds) {
            return Err(Refusal::FalseSymmetry(number));
        }
        let set_yield = self.best_yield(set);
        let mut yields = HashMap::new();
        let win = self.problem.win();
        let mut parts = vec![Set::new(); win + 1];
        for guess in self.distinct_guesses(&claim.symmetries) {
            parts.iter_mut().for_each(Set::clear);
            for &secret in set {
                parts[usize::from(self.feedback[secret][guess])].push(secret);
            }
            let parts = &parts[..win];
            if parts.iter().any(|part| part.len() == set.len()) {
                continue;
            }
            let by_size = |part: &Set| least_cost(part.len(), set_yield);
            let mut total = set.len() as u64 + parts.iter().map(by_size).sum::<u64>();
            // A closer look takes time, so parts get one only until the claim is met.
            for part in parts.iter().filter(|part| part.len() > 2) {
                if total < claim.at_least {
                    let own_yield = *yields
                        .entry(part.clone())
                        .or_insert_with(|| self.best_yield(part));
                    let by_claim = claimed.get(part).copied().unwrap_or(0);
                    let bound = by_claim.max(least_cost(part.len(), own_yield));
                    total = total.saturating_add(bound - by_size(part));
                }
            }
            if total < claim.at_least {
                return Err(Refusal::Unsupported(number, self.guesses[guess].clone()));
            }
        }
        Ok(())
    }
}
