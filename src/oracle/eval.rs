//! `oracle eval`: hit rates over files of sequences.

use std::path::{Path, PathBuf};

use adivina_contest::sequence::Sequence;
use adivina_contest::{Player, Referee, Round, Settings, playable, read_program};
use adivina_jobs::LocalExecutor;
use adivina_messages::{Message, msg};
use adivina_oracle::Model;
use adivina_text::Problem;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use crate::failure::CommandResult;
use crate::terminal::Column::{Left, Right};
use crate::terminal::{self, Console, Format};
use crate::{input, runner};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CORPUS", required = true)]
    corpora: Vec<PathBuf>,
    #[arg(long, value_name = "M", default_value_t)]
    model: Model,
    #[arg(long, value_name = "DIR", conflicts_with = "model")]
    entry: Option<PathBuf>,
    #[command(flatten)]
    runner: runner::Options,
}

#[derive(Serialize)]
struct Rate {
    file: String,
    sequences: usize,
    hit_rate: f64,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let corpora: Vec<Vec<Sequence>> = self
            .corpora
            .iter()
            .map(|path| input::sequences(console, path))
            .collect::<Result<_, _>>()?;
        let all: Vec<&Sequence> = corpora.iter().flatten().collect();
        let hits = match &self.entry {
            Some(folder) => self.hits_of_entry(console, folder, &all)?,
            None => self.hits_of_model(&all),
        };
        let mut shares = all
            .iter()
            .zip(hits)
            .map(|(sequence, hits)| hits as f64 / (sequence.numbers.len() - 1) as f64);
        let rate = |(path, corpus): (&PathBuf, &Vec<Sequence>)| Rate {
            file: path.display().to_string(),
            sequences: corpus.len(),
            hit_rate: shares.by_ref().take(corpus.len()).sum::<f64>() / corpus.len() as f64,
        };
        let rates: Vec<Rate> = self.corpora.iter().zip(&corpora).map(rate).collect();
        let row = |rate: &Rate| {
            vec![
                rate.file.clone(),
                rate.sequences.to_string(),
                format!("{:.1}%", 100.0 * rate.hit_rate),
            ]
        };
        let columns = [
            Left(msg!(heading_file)),
            Right(msg!(heading_sequences)),
            Right(msg!(heading_hit_rate)),
        ];
        match console.format {
            Format::Json => terminal::print_json(&json!({"corpora": rates}))?,
            Format::Text => console.print(console.table(&columns, rates.iter().map(row)))?,
        }
        Ok(())
    }

    fn hits_of_model(&self, sequences: &[&Sequence]) -> Vec<usize> {
        let bar = terminal::progress_bar(sequences.len() as u64);
        sequences
            .par_iter()
            .map(|sequence| self.model.hits(&sequence.numbers))
            .inspect(|_| bar.inc(1))
            .collect()
    }

    fn hits_of_entry(
        &self,
        console: Console,
        folder: &Path,
        sequences: &[&Sequence],
    ) -> CommandResult<Vec<usize>> {
        let player = Player {
            name: folder.display().to_string(),
            source: playable(read_program(folder, true)?),
        };
        let rounds: Vec<Round> = sequences
            .iter()
            .map(|&sequence| Round {
                god: None,
                sequence: sequence.clone(),
            })
            .collect();
        let secrets = [self.corpora.as_slice(), &[folder.to_owned()]].concat();
        let executor = LocalExecutor::new(self.runner.open(console, secrets)?, None);
        // The progress bar ends with this block, before any warning.
        let plays = {
            let progress = runner::progress(console);
            let referee = Referee::new(&executor, Settings::default().limits(), &progress);
            let ready = referee
                .prepare(&[player])?
                .remove(0)
                .map_err(|reason| Problem::new(reason.message()).in_file(folder.display()))?;
            referee.play(&[ready], &rounds)?
        };
        let plays: Vec<_> = plays.by_round.into_iter().flatten().flatten().collect();
        let faults: Vec<Message> = plays.iter().filter_map(|play| play.fault()).collect();
        if let Some(first) = faults.first() {
            console.warn(msg!(
                program_failed_first,
                sequences = msg!(n_sequences, count = faults.len()),
                first
            ));
        }
        Ok(plays
            .iter()
            .zip(&rounds)
            .map(|(play, round)| play.points(round))
            .collect())
    }
}
