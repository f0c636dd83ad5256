//! `god make`: ten sequences that spread the field, or one from a formula.

use std::path::{Path, PathBuf};

use adivina_contest::god::{self, Rating};
use adivina_contest::sequence::{self, LENGTH, PER_ENTRANT, Sequence};
use adivina_formula::Formula;
use adivina_messages::{Message, msg};
use adivina_oracle::{Composition, Number, compose};
use adivina_text::{Line, Problem, write_whole};
use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;

use super::field::FieldArgs;
use super::rate;
use crate::failure::{CommandResult, Failure};
use crate::terminal::Console;

/// About four from each family.
const CANDIDATES: usize = 72;

#[derive(clap::Args)]
pub struct Args {
    dir: PathBuf,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(
        long,
        value_name = "F",
        conflicts_with = "seed",
        allow_hyphen_values = true
    )]
    formula: Option<String>,
    #[arg(long, value_name = "N,N", requires = "formula")]
    start: Option<String>,
    #[command(flatten)]
    field: FieldArgs,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let mut free = (1..=PER_ENTRANT)
            .map(|number| format!("{number:02}"))
            .filter(|name| self.path(name).symlink_metadata().is_err())
            .peekable();
        let taken = |help: Message| {
            Failure::from(
                Problem::new(msg!(folder_sequences_already))
                    .in_file(self.dir.display())
                    .help(help),
            )
        };
        let made = match &self.formula {
            Some(_) if free.peek().is_none() => {
                return Err(taken(msg!(remove_one_ten)));
            }
            Some(formula) => {
                let sequence = Sequence {
                    name: String::new(),
                    numbers: by_formula(formula, self.start.as_deref().unwrap_or_default())?,
                };
                self.field
                    .rate(console, std::slice::from_ref(&sequence), &self.dir)?
                    .into_iter()
                    .zip([sequence.numbers])
                    .collect()
            }
            None if free.clone().count() < PER_ENTRANT => {
                return Err(taken(msg!(nothing_overwritten_choose)));
            }
            None => self.composed(console)?,
        };
        std::fs::create_dir_all(&self.dir).map_err(|error| Failure::writing(&self.dir, &error))?;
        let mut ratings = Vec::new();
        for ((rating, numbers), name) in made.into_iter().zip(free) {
            write_whole(&self.path(&name), sequence::to_text(&numbers))
                .map_err(|error| Failure::writing(&self.path(&name), &error))?;
            ratings.push(Rating {
                sequence: name,
                ..rating
            });
        }
        rate::print(&ratings, console)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.dir.join(Path::new(name).with_extension("txt"))
    }

    fn composed(&self, console: Console) -> CommandResult<Vec<(Rating, Vec<Number>)>> {
        let mut rng = self
            .seed
            .map_or_else(rand::make_rng, ChaCha20Rng::seed_from_u64);
        let candidates: Vec<Composition> =
            (0..CANDIDATES).map(|_| compose(LENGTH, &mut rng)).collect();
        let sequence = |(index, candidate): (usize, &Composition)| Sequence {
            name: index.to_string(),
            numbers: candidate.numbers.clone(),
        };
        let ratings = self.field.rate(
            console,
            &candidates
                .iter()
                .enumerate()
                .map(sequence)
                .collect::<Vec<_>>(),
            &self.dir,
        )?;
        Ok(god::choose(&candidates, &ratings)
            .into_iter()
            .map(|index| (ratings[index].clone(), candidates[index].numbers.clone()))
            .collect())
    }
}

fn by_formula(text: &str, start: &str) -> Result<Vec<Number>, Problem> {
    let mut formula = Formula::new(text, "--formula")?;
    let line = Line {
        file: "--start",
        number: 1,
        text: start,
    };
    let start: Vec<Number> = line
        .fields()?
        .iter()
        .map(|field| sequence::number(&line, field))
        .collect::<Result<_, _>>()?;
    let term = |index: usize| {
        let next = start
            .get(index)
            .map_or_else(|| formula.next_term(), |&given| Ok(given));
        let term = next.map_err(|problem| {
            if index == 0 {
                problem.help(msg!(give_first_terms))
            } else {
                problem
            }
        })?;
        formula.push(term);
        Ok(term)
    };
    (0..LENGTH).map(term).collect()
}
