//! `god make`: ten sequences that spread the field, or one from a formula.

use std::path::{Path, PathBuf};

use adivina_contest::god::{self, Rating};
use adivina_contest::sequence::{self, LENGTH, PER_ENTRANT, Sequence};
use adivina_formula::Formula;
use adivina_messages::msg;
use adivina_oracle::Number;
use adivina_text::{Line, Problem};
use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;

use super::field::FieldArgs;
use super::rate;
use crate::failure::CommandResult;
use crate::output;
use crate::terminal::Console;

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
        let names = self.free_names()?;
        let made = match &self.formula {
            Some(formula) => self.of_formula(formula, console)?,
            None => self.composed(console)?,
        };
        output::make_folder(&self.dir)?;
        let mut ratings = Vec::new();
        for ((rating, numbers), name) in made.into_iter().zip(names) {
            output::write(&self.path(&name), sequence::to_text(&numbers))?;
            ratings.push(Rating {
                sequence: name,
                ..rating
            });
        }
        rate::print(&ratings, &self.field, console)
    }

    /// The names that no file has yet. A formula needs one, and a whole set needs them all.
    fn free_names(&self) -> Result<Vec<String>, Problem> {
        let free: Vec<String> = (1..=PER_ENTRANT)
            .map(|number| format!("{number:02}"))
            .filter(|name| self.path(name).symlink_metadata().is_err())
            .collect();
        let (needed, help) = match self.formula {
            Some(_) => (1, msg!(remove_one_ten)),
            None => (PER_ENTRANT, msg!(nothing_overwritten_choose)),
        };
        if free.len() < needed {
            let problem = Problem::new(msg!(folder_sequences_already)).in_file(self.dir.display());
            return Err(problem.help(help));
        }
        Ok(free)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.dir.join(Path::new(name).with_extension("txt"))
    }

    fn of_formula(
        &self,
        formula: &str,
        console: Console,
    ) -> CommandResult<Vec<(Rating, Vec<Number>)>> {
        let sequence = Sequence {
            name: String::new(),
            numbers: terms_of(formula, self.start.as_deref().unwrap_or_default())?,
        };
        let mut ratings = self
            .field
            .rate(console, std::slice::from_ref(&sequence), &self.dir)?;
        Ok(vec![(ratings.remove(0), sequence.numbers)])
    }

    fn composed(&self, console: Console) -> CommandResult<Vec<(Rating, Vec<Number>)>> {
        let mut rng = self
            .seed
            .map_or_else(rand::make_rng, ChaCha20Rng::seed_from_u64);
        god::make(&mut rng, |candidates| {
            self.field.rate(console, candidates, &self.dir)
        })
    }
}

/// The numbers in `start`, and then those that the formula `text` gives.
fn terms_of(text: &str, start: &str) -> Result<Vec<Number>, Problem> {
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
    let mut terms = Vec::new();
    for index in 0..LENGTH {
        let term = match start.get(index) {
            Some(&given) => given,
            None if index == 0 => formula
                .next_term()
                .map_err(|problem| problem.help(msg!(give_first_terms)))?,
            None => formula.next_term()?,
        };
        formula.push(term);
        terms.push(term);
    }
    Ok(terms)
}
