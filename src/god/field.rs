//! The oracles that sequences are tried on.

use std::path::{Path, PathBuf};

use adivina_contest::god::{self, OraclePoints, Rating};
use adivina_contest::sequence::Sequence;
use adivina_contest::{Contest, Lineup, Referee};
use adivina_jobs::LocalExecutor;
use adivina_messages::msg;
use adivina_oracle::Model;
use adivina_text::Problem;
use rayon::prelude::*;

use crate::failure::CommandResult;
use crate::runner;
use crate::terminal::{self, Console};

#[derive(clap::Args)]
pub struct FieldArgs {
    #[arg(long, value_name = "CONTEST")]
    against: Option<PathBuf>,
    #[command(flatten)]
    runner: runner::Options,
}

impl FieldArgs {
    /// Rates `sequences`, which lie at `place` or will. An entry that holds that place is their
    /// god, and sits out.
    pub fn rate(
        &self,
        console: Console,
        sequences: &[Sequence],
        place: &Path,
    ) -> CommandResult<Vec<Rating>> {
        let Some(folder) = &self.against else {
            return Ok(against_builtins(console, sequences));
        };
        let mut contest = Contest::read(folder)?;
        let secrets = [contest.secrets(), vec![place.to_owned()]].concat();
        let place = std::path::absolute(place).ok().and_then(|place| {
            place
                .ancestors()
                .find_map(|above| above.canonicalize().ok())
        });
        contest.entries.retain(|entry| {
            entry
                .folder
                .canonicalize()
                .ok()
                .zip(place.as_ref())
                .is_none_or(|(entry, place)| !place.starts_with(entry))
        });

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

fn against_builtins(console: Console, sequences: &[Sequence]) -> Vec<Rating> {
    let bar = terminal::progress_bar(sequences.len() as u64)
        .with_message(console.say(msg!(stage_rating)));
    let rating = |sequence: &Sequence| {
        let points = Model::ALL.iter().map(|model| OraclePoints {
            name: model.to_string(),
            points: model.hits(&sequence.numbers),
        });
        Rating::new(sequence, points.collect())
    };
    sequences
        .par_iter()
        .map(rating)
        .inspect(|_| bar.inc(1))
        .collect()
}
