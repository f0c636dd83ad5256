//! `contest replay`: an account of one entrant's plays, to send to them.

use std::path::PathBuf;

use adivina_contest::{Fault, Replay, ReplayedRound, Settings, replay};
use adivina_jobs::LocalExecutor;
use adivina_messages::{Message, msg};
use adivina_text::printable;
use serde_json::{Value, json};

use super::run;
use crate::failure::CommandResult;
use crate::terminal::Column::{Left, Right};
use crate::terminal::Console;
use crate::{output, runner};

#[derive(clap::Args)]
pub struct Args {
    pub(super) dir: PathBuf,
    name: String,
    #[arg(long, value_name = "GOD/SEQUENCE")]
    round: Option<String>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    runner: runner::Options,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let contest = run::read(console, &self.dir)?;
        let executor = LocalExecutor::new(self.runner.open(console, contest.secrets())?, None);
        let replay = replay(
            &contest,
            &self.name,
            self.round.as_deref(),
            &executor,
            &runner::progress(console),
        )?;
        let account = if console.is_json() {
            format!("{:#}", to_json(&self.name, &replay))
        } else {
            text(console, &self.name, &contest.settings, &replay)
        };
        if let Some(path) = &self.output {
            output::write(path, account.clone() + "\n")?;
            if !console.is_json() {
                return Ok(console.print(msg!(replay_written, path))?);
            }
        }
        Ok(console.print(account)?)
    }
}

fn total(replay: &Replay) -> usize {
    replay.rounds.iter().map(|round| round.points).sum()
}

fn to_json(name: &str, replay: &Replay) -> Value {
    let fault = |fault: &Fault| {
        json!({
            "turn": fault.turn,
            "cause": fault.cause.to_string(),
            "stderr": fault.stderr,
        })
    };
    let round = |round: &ReplayedRound| {
        json!({
            "round": round.name,
            "points": round.points,
            "recorded_points": round.recorded_points,
            "verdict": round.verdict,
            "bad_answers": round.bad_answers,
            "faults": Value::from_iter(round.faults.iter().map(fault)),
        })
    };
    json!({
        "name": name,
        "receipt": replay.receipt,
        "recorded_receipt": replay.recorded_receipt,
        "points": total(replay),
        "rounds": Value::from_iter(replay.rounds.iter().map(round)),
    })
}

fn text(console: Console, name: &str, settings: &Settings, replay: &Replay) -> String {
    let limits = settings.limits();
    let other_receipt = replay
        .recorded_receipt
        .as_ref()
        .filter(|recorded| **recorded != replay.receipt);
    let mut head = vec![
        msg!(
            replay_heading,
            name = printable(name),
            title = printable(&settings.title)
        ),
        msg!(receipt, receipt = replay.receipt),
    ];
    head.extend(other_receipt.map(|receipt| msg!(replay_other_receipt, receipt)));
    head.extend([
        msg!(
            replay_limits,
            cpu = limits.cpu.as_secs_f64(),
            wall = limits.wall.as_secs_f64(),
            memory = limits.memory_mb
        ),
        msg!(
            replay_points,
            points = total(replay),
            rounds = msg!(n_rounds, count = replay.rounds.len())
        ),
        comparison(&replay.rounds),
    ]);
    let mut parts = vec![
        console.say(Message::joined(head, "\n")),
        table(console, &replay.rounds),
    ];
    for round in &replay.rounds {
        for fault in &round.faults {
            parts.push(fault_text(console, &round.name, fault));
        }
    }
    if replay.rounds.iter().any(|round| !round.faults.is_empty()) {
        parts.push(console.say(msg!(replay_masked)));
    }
    parts.join("\n\n")
}

fn comparison(rounds: &[ReplayedRound]) -> Message {
    let agreements: Vec<bool> = rounds
        .iter()
        .filter_map(|round| Some(round.recorded_points? == round.points))
        .collect();
    match agreements.iter().filter(|agrees| !**agrees).count() {
        0 if agreements.is_empty() => msg!(replay_no_results),
        0 => msg!(replay_agrees),
        count => msg!(replay_differs, rounds = msg!(n_rounds, count)),
    }
}

fn table(console: Console, rounds: &[ReplayedRound]) -> String {
    let columns = [
        Left(msg!(heading_replayed_round)),
        Right(msg!(heading_points_now)),
        Right(msg!(heading_points_recorded)),
    ];
    let row = |round: &ReplayedRound| {
        vec![
            round.name.clone(),
            round.points.to_string(),
            console.say(round.recorded_points),
        ]
    };
    console.table(&columns, rounds.iter().map(row))
}

fn fault_text(console: Console, round: &str, fault: &Fault) -> String {
    let headline = console.say(fault.headline(round));
    let stderr = fault
        .stderr
        .lines()
        .map(|line| format!("\n  | {}", printable(line)));
    printable(&headline) + stderr.collect::<String>().as_str()
}
