//! The oracles that sequences are tried on.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use adivina_contest::god::{self, Rating};
use adivina_contest::sequence::Sequence;
use adivina_contest::{Contest, Lineup, Referee};
use adivina_jobs::LocalExecutor;
use adivina_messages::{Message, msg};
use adivina_text::Problem;
use rayon::prelude::*;

use crate::failure::CommandResult;
use crate::runner;
use crate::terminal::{self, Console};

#[derive(clap::Args)]
pub struct FieldArgs {
    #[arg(
        long,
        value_name = "NAME",
        default_value = "club",
        conflicts_with = "against"
    )]
    field: Field,
    #[arg(long, value_name = "CONTEST")]
    against: Option<PathBuf>,
    #[command(flatten)]
    runner: runner::Options,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Field {
    Club,
    Builtin,
}

impl FieldArgs {
    /// For JSON.
    pub fn name(&self) -> &'static str {
        match (&self.against, self.field) {
            (Some(_), _) => "contest",
            (None, Field::Club) => "club",
            (None, Field::Builtin) => "builtin",
        }
    }

    /// Says which field gave `ratings`.
    pub fn description(&self, ratings: &[Rating]) -> Message {
        let oracles = ratings.iter().flat_map(|rating| &rating.oracles);
        let names: BTreeSet<&String> = oracles.map(|oracle| &oracle.name).collect();
        match (&self.against, self.field) {
            (Some(contest), _) => msg!(field_contest, contest),
            (None, Field::Club) => msg!(field_club, names = Message::joined(names, ", ")),
            (None, Field::Builtin) => msg!(field_builtin),
        }
    }

    /// Rates `sequences`, which lie at `place` or will. An entry that holds that place is their
    /// god, and sits out.
    pub fn rate(
        &self,
        console: Console,
        sequences: &[Sequence],
        place: &Path,
    ) -> CommandResult<Vec<Rating>> {
        let Some(folder) = &self.against else {
            return Ok(self.field.rate(console, sequences));
        };
        let mut contest = Contest::read(folder)?;
        let secrets = [contest.secrets(), vec![place.to_owned()]].concat();
        if let Some(place) = nearest_real_path(place) {
            let holds_place = |folder: &Path| {
                folder
                    .canonicalize()
                    .is_ok_and(|real| place.starts_with(real))
            };
            contest.entries.retain(|entry| !holds_place(&entry.folder));
        }

        let executor = LocalExecutor::new(self.runner.open(console, secrets)?, None);
        let progress = runner::progress(console);
        let referee = Referee::new(&executor, contest.settings.limits(), &progress);
        let field = Lineup::prepare(&contest, &referee)?;
        for problem in &field.problems {
            console.warn(msg!(left_out, problem));
        }
        if field.ready.len() < 2 {
            return Err(Problem::new(msg!(spread_needs_two))
                .in_file(folder.display())
                .help(msg!(leave_out_against))
                .into());
        }
        Ok(god::rate(&referee, &field.ready, sequences)?)
    }
}

/// The canonical form of `path`, or of the nearest folder above it that exists.
fn nearest_real_path(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    path.ancestors().find_map(|above| above.canonicalize().ok())
}

impl Field {
    fn rate(self, console: Console, sequences: &[Sequence]) -> Vec<Rating> {
        let bar = terminal::progress_bar(sequences.len() as u64)
            .with_message(console.say(msg!(stage_rating)));
        let rating = match self {
            Self::Club => Rating::in_club,
            Self::Builtin => Rating::among_builtins,
        };
        sequences
            .par_iter()
            .map(rating)
            .inspect(|_| bar.inc(1))
            .collect()
    }
}
