//! A test set in which each usual mistake shows, whatever the seed.
//!
//! Random guesses are soon all incoherent for many reasons at once, so a faulty check still finds
//! one. These games are built around guesses that exactly one earlier guess rules out, in one
//! chosen way.

use adivina_messages::{Message, msg};
use adivina_mind::{Board, Code, Feedback};
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::game::{RULES_EXAMPLE, code};
use crate::{Game, Test};

/// Past any array of 1000 or 1024, and yet quick for a solution in Python that compares every pair.
const LONG: usize = 1200;

/// Builds a game, or gives up on an unlucky start.
type Recipe = fn(&mut Maker) -> Option<()>;

/// The tests, from the smallest to the largest. A seed gives the same ones on every machine.
pub fn generate(seed: u64) -> Vec<Test> {
    let recipes: [(Message, Recipe); 16] = [
        (msg!(one_guess), |maker| maker.play_any(1)),
        (msg!(rules_example), rules_example),
        (msg!(zeros_nines), extremes),
        (msg!(game_played_well), Maker::play_to_the_end),
        (msg!(guess_made_twice), repeated_guess),
        (msg!(guesses_after_winning), after_the_win),
        (msg!(only_near_matches), |maker| {
            lone_witness(maker, |got, would| {
                got.exact == would.exact && got.near < would.near
            })
        }),
        (msg!(only_exact_matches), |maker| {
            lone_witness(maker, |got, would| {
                got.near == would.near && got.exact > would.exact
            })
        }),
        (msg!(totals_agree_not), |maker| {
            lone_witness(maker, |got, would| {
                got.exact + got.near == would.exact + would.near
            })
        }),
        (msg!(only_incoherent_guess), incoherent_witness),
        (msg!(repeated_colours_decide), repeats_in_coherence),
        (msg!(every_possible_feedback), every_feedback),
        (msg!(many_repeated_colours), repeated_colours),
        (msg!(only_first_many), |maker| distant_witness(maker, 0)),
        (msg!(only_late_one), |maker| {
            distant_witness(maker, LONG - 100)
        }),
        (msg!(long_random_game), long_random_game),
    ];
    let mut maker = Maker::new(seed);
    let test = |((purpose, recipe), number): ((Message, Recipe), usize)| {
        loop {
            if maker.start(|_| true).is_some() && recipe(&mut maker).is_some() {
                break;
            }
        }
        Test {
            name: format!("{number:02}"),
            purpose: Some(purpose),
            game: maker.game.clone(),
        }
    };
    recipes.into_iter().zip(1..).map(test).collect()
}

struct Maker {
    rng: ChaCha8Rng,
    /// Every code, shuffled.
    codes: Vec<Code>,
    game: Game,
}

impl Maker {
    fn new(seed: u64) -> Self {
        let (mut rng, board) = (ChaCha8Rng::seed_from_u64(seed), Board::default());
        let mut codes: Vec<Code> = (0..board.size())
            .filter_map(|index| board.code(index))
            .collect();
        codes.shuffle(&mut rng);
        Self {
            rng,
            game: Game {
                secret: codes[0],
                guesses: Vec::new(),
            },
            codes,
        }
    }

    fn find(&mut self, is_wanted: impl Fn(&Game, Code) -> bool) -> Option<Code> {
        let (before, after) = self
            .codes
            .split_at(self.rng.random_range(0..self.codes.len()));
        after
            .iter()
            .chain(before)
            .copied()
            .find(|&code| is_wanted(&self.game, code))
    }

    fn start(&mut self, is_wanted: impl Fn(Code) -> bool) -> Option<()> {
        self.game = Game {
            secret: self.find(|_, code| is_wanted(code))?,
            guesses: Vec::new(),
        };
        Some(())
    }

    /// Plays a wanted guess that does not win.
    fn play(&mut self, is_wanted: impl Fn(&Game, Code) -> bool) -> Option<()> {
        let guess = self.find(|game, code| code != game.secret && is_wanted(game, code))?;
        self.game.guesses.push(guess);
        Some(())
    }

    fn play_any(&mut self, turns: usize) -> Option<()> {
        (0..turns).try_for_each(|_| self.play(|_, _| true))
    }

    /// Plays coherent guesses for as long as there are any, the secret last.
    fn play_to_the_end(&mut self) -> Option<()> {
        while self.play(is_coherent).is_some() {}
        self.game.guesses.push(self.game.secret);
        Some(())
    }
}

/// The turns that rule `code` out, each with the feedback that it got and would have got.
fn witnesses(game: &Game, code: Code) -> impl Iterator<Item = (usize, Feedback, Feedback)> {
    let scores = game
        .guesses
        .iter()
        .enumerate()
        .map(move |(turn, &guess)| (turn, game.secret.score(guess), code.score(guess)));
    scores.filter(|(_, got, would_get)| got != would_get)
}

fn is_coherent(game: &Game, code: Code) -> bool {
    witnesses(game, code).next().is_none()
}

fn has_only_witness(game: &Game, code: Code, turn: usize) -> bool {
    witnesses(game, code)
        .map(|(witness, ..)| witness)
        .eq([turn])
}

/// A bit for each colour of `code`.
fn palette(code: Code) -> u16 {
    code.colours()
        .fold(0, |palette, colour| palette | 1 << colour)
}

fn distinct_colours(code: Code) -> u32 {
    palette(code).count_ones()
}

fn long_random_game(maker: &mut Maker) -> Option<()> {
    maker.play_any(LONG)?;
    maker.game.guesses.push(maker.game.secret);
    Some(())
}

fn rules_example(maker: &mut Maker) -> Option<()> {
    maker.game = Game::of(RULES_EXAMPLE);
    Some(())
}

fn extremes(maker: &mut Maker) -> Option<()> {
    maker.start(|secret| {
        secret.colours().take(2).eq([0, 9]) && secret.colours().last() == Some(0)
    })?;
    maker
        .game
        .guesses
        .extend([[0; 5], [9; 5], [9, 0, 0, 9, 9]].map(code));
    maker.play_to_the_end()
}

fn repeated_guess(maker: &mut Maker) -> Option<()> {
    for _ in 0..2 {
        maker.play(is_coherent)?;
        maker
            .game
            .guesses
            .extend(maker.game.guesses.last().copied());
    }
    maker.play(is_coherent)
}

fn after_the_win(maker: &mut Maker) -> Option<()> {
    maker.play_any(1)?;
    maker.game.guesses.push(maker.game.secret);
    maker.play(|game, code| has_only_witness(game, code, 1))?;
    maker.game.guesses.extend([maker.game.secret; 2]);
    maker.play_any(1)
}

/// The middle one of three guesses alone rules out the fourth, and in the given way.
fn lone_witness(maker: &mut Maker, is_the_way: fn(Feedback, Feedback) -> bool) -> Option<()> {
    (0..3).try_for_each(|_| maker.play(is_coherent))?;
    maker.play(|game, code| {
        has_only_witness(game, code, 1)
            && witnesses(game, code).all(|(_, got, would_get)| is_the_way(got, would_get))
    })?;
    maker.play(is_coherent)
}

fn incoherent_witness(maker: &mut Maker) -> Option<()> {
    maker.play_any(1)?;
    maker.play(|game, code| !is_coherent(game, code))?;
    maker.play(is_coherent)?;
    maker.play(|game, code| has_only_witness(game, code, 1))?;
    maker.play(is_coherent)
}

/// Each of the first two guesses has a colour more often than a later, coherent one does, or less
/// often.
fn repeats_in_coherence(maker: &mut Maker) -> Option<()> {
    let overcount = |one: Code, other: Code| {
        let Feedback { exact, near } = one.score(other);
        one.colours()
            .filter(|&colour| palette(other) >> colour & 1 == 1)
            .count()
            - usize::from(exact + near)
    };
    maker.start(|secret| distinct_colours(secret) == 4)?;
    maker.play(|game, code| distinct_colours(code) == 3 && game.secret.score(code).near >= 2)?;
    for is_reversed in [false, true] {
        maker.play(|game, code| {
            let error = |secret| {
                if is_reversed {
                    overcount(secret, game.guesses[0])
                } else {
                    overcount(game.guesses[0], secret)
                }
            };
            is_coherent(game, code) && error(code) != error(game.secret)
        })?;
    }
    maker.play_to_the_end()
}

fn every_feedback(maker: &mut Maker) -> Option<()> {
    maker.start(|secret| distinct_colours(secret) == 5)?;
    for feedback in
        (0..4).flat_map(|exact| (0..=5 - exact).map(move |near| Feedback { exact, near }))
    {
        maker.play(|game, code| game.secret.score(code) == feedback)?;
    }
    maker.play(|game, code| game.secret.score(code).exact == 4)?;
    maker.play_to_the_end()
}

fn repeated_colours(maker: &mut Maker) -> Option<()> {
    maker.start(|secret| distinct_colours(secret) == 3)?;
    (0..60).try_for_each(|_| {
        maker.play(|game, code| {
            (palette(code) & !palette(game.secret)).count_ones() <= 1 && distinct_colours(code) <= 3
        })
    })
}

/// Guesses in colours that the secret lacks say little, so a long run of them leaves one real guess
/// to decide.
fn distant_witness(maker: &mut Maker, turn: usize) -> Option<()> {
    let foreign = palette(maker.find(|game, code| {
        palette(code) & palette(game.secret) == 0 && distinct_colours(code) == 4
    })?);
    let mut fillers = maker
        .codes
        .iter()
        .copied()
        .filter(|&code| palette(code) & !foreign == 0)
        .cycle();
    maker.game.guesses.extend(fillers.by_ref().take(LONG));
    maker.game.guesses[turn] =
        maker.find(|game, code| palette(code) & foreign == 0 && code != game.secret)?;
    maker.play(|game, code| palette(code) & foreign == 0 && has_only_witness(game, code, turn))?;
    maker.play(is_coherent)
}
