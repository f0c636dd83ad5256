//! Tells an entrant, in plain words, what is wrong with an entry.

use adivina_oracle::compose;
use adivina_runner::{Ending, MachineFault, Talk};
use adivina_text::{Problem, count};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::referee::PROBE_PATIENCE;
use crate::sequence::{LENGTH, Sequence};
use crate::{ContestError, Entry, Play, Player, Ready, Referee, Round};

/// What a check found.
#[derive(Debug, Default)]
pub struct Findings {
    /// What would stop the entry, or cost it points through a fault.
    pub problems: Vec<Problem>,
    /// What else its author may like to know.
    pub remarks: Vec<String>,
}

/// Builds the entry's program and plays it on a sequence of its own, a regular one, and noise.
pub fn check(entry: &Entry, referee: &Referee<'_>) -> Result<Findings, ContestError> {
    let mut findings = Findings { problems: entry.problems.clone(), remarks: Vec::new() };
    let Some(source) = entry.source.clone() else { return Ok(findings) };
    let in_entry = |problem: Problem| problem.in_file(entry.folder.display());
    let ready = match referee.prepare(&[Player { name: entry.name.clone(), source }])?.remove(0) {
        Ok(ready) => ready,
        Err(reason) => {
            findings.problems.push(in_entry(Problem::new(reason)));
            return Ok(findings);
        }
    };

    let mut plays = Vec::new();
    for round in trial_rounds(entry) {
        let play = referee.play_one(&ready, &round)?;
        let problems = [bad_answers(&play), early_end(&play, &round, &ready, referee)?];
        if problems.iter().any(Option::is_some) {
            findings.problems.extend(problems.into_iter().flatten().map(in_entry));
            return Ok(findings);
        }
        plays.push(play);
    }
    let slowest = plays.iter().map(|play| play.cpu).max().unwrap_or_default();
    let (used, allowed) = (slowest.as_secs_f64(), referee.limits.cpu.as_secs_f64());
    findings.remarks.push(format!(
        "The program played {} without a fault, using up to {used:.2} of its {allowed} processor seconds.",
        count(plays.len(), "round")
    ));
    if used > allowed / 2.0 {
        findings
            .remarks
            .push("That is close to the limit: it may run out of time on a slower machine.".into());
    }
    if ready.needs_terminal {
        findings.remarks.push(
            "It does not flush its answers. That works here, but flushing after each one is safer.".into(),
        );
    }
    Ok(findings)
}

fn trial_rounds(entry: &Entry) -> Vec<Round> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let own = entry
        .sequences
        .first()
        .map(|own| Sequence { name: format!("its own sequence {}", own.name), ..own.clone() });
    let regular = Sequence { name: "a regular sequence".into(), numbers: compose(LENGTH, &mut rng).numbers };
    // The two extremes come first, because they are what overruns an array.
    let values = [1000, 1].into_iter().chain((2..LENGTH).map(|_| rng.random_range(1..=1000)));
    let noise = Sequence {
        name: "a random sequence".into(),
        numbers: values.map(adivina_oracle::Number::wrapping).collect(),
    };
    own.into_iter().chain([regular, noise]).map(|sequence| Round { god: None, sequence }).collect()
}

fn bad_answers(play: &Play) -> Option<Problem> {
    let text = play.first_bad_answer.as_deref()?;
    let turn = play.predictions.iter().position(|&prediction| prediction == 0)? + 1;
    let help = if text.parse::<i128>().is_ok() {
        "keep every prediction between 1 and 1000"
    } else if text.parse::<f64>().is_ok_and(f64::is_finite) {
        "round the prediction, and print it without a decimal point"
    } else if text.is_empty() {
        "print exactly one line for each number, and no blank lines"
    } else {
        "print only the prediction on stdout; send any prompt or debugging text to stderr"
    };
    let total = count(play.bad_answers(), "answer");
    Some(Problem::new(format!("answer {turn} was {text:?}, which is not a whole number from 1 to 1000; {total} in the round missed that way")).help(help))
}

fn early_end(
    play: &Play,
    round: &Round,
    ready: &Ready,
    referee: &Referee<'_>,
) -> Result<Option<Problem>, MachineFault> {
    let Some(fault) = play.fault() else { return Ok(None) };
    let limits = referee.limits;
    let help = match play.ending {
        Ending::WaitedForInput => why_it_waits(ready, referee)?.into(),
        Ending::Exited(0) => "keep reading and answering until the number read is 0".into(),
        Ending::CpuLimit => {
            format!("it is too slow: a round allows {} processor seconds", limits.cpu.as_secs_f64())
        }
        Ending::WallLimit { .. } => {
            format!("it is too slow: a round allows {} seconds, sleeping included", limits.wall.as_secs_f64())
        }
        Ending::MemoryLimit => format!("a round allows {} MB", limits.memory_mb),
        Ending::ResourceLimit => {
            format!("a round allows 256 threads or processes, and {} MB of files", limits.memory_mb)
        }
        Ending::OutputLimit => "end each answer with a newline".into(),
        Ending::Signalled(signal) => {
            format!("signal {signal} ended it; check its array bounds: numbers go up to and include 1000")
        }
        _ => "it can read only its own files, has no network, and needs entry.toml to start other programs"
            .into(),
    };
    let stderr = if play.stderr.trim().is_empty() {
        String::new()
    } else {
        format!("\nits stderr ended with:\n{}", play.stderr)
    };
    let message = format!(
        "at turn {} of {}, the program {fault}{stderr}",
        play.predictions.len() + 1,
        round.sequence.name
    );
    Ok(Some(Problem::new(message).help(help)))
}

/// Tells apart the ways in which a program comes to wait, by what makes it give up its answer.
fn why_it_waits(ready: &Ready, referee: &Referee<'_>) -> Result<&'static str, MachineFault> {
    let ask = |question: &str, terminal| {
        let talk =
            Talk { questions: question.into(), farewell: "0\n".into(), patience: PROBE_PATIENCE, terminal };
        referee.workshop.talk(&ready.program, talk, referee.limits)
    };
    let alone = ask("5\n", ready.needs_terminal)?;
    Ok(if alone.ending == Ending::Answered {
        "it answers some numbers but not all: print and flush one line for every number"
    } else if ask("5 6\n", true)?.ending == Ending::Answered {
        "it answers only once it has seen the next number: in C, write scanf(\"%d\") and not scanf(\"%d\\n\")"
    } else if alone.withheld.is_empty() {
        "it prints nothing: print one line on stdout for each number that it reads"
    } else {
        "its answer came only when the input ended: end each answer with a newline and flush it, and read one line at a time"
    })
}
