//! Tells an entrant, in plain words, what is wrong with an entry.

use adivina_jobs::{Built, Flushing, Input, LocalExecutor, PROBE_PATIENCE, Run, RunError};
use adivina_messages::{Message, msg};
use adivina_oracle::{Number, compose};
use adivina_runner::{Ending, Limits, MachineFault, Talk, Transcript};
use adivina_text::Problem;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::play::{FAREWELL, probe, talk_of};
use crate::sequence::LENGTH;
use crate::{Entry, Play};

/// A program may print so many lines after its last answer without being thought out of step.
const MOST_PARTING_LINES: usize = 3;

/// What a check found.
#[derive(Debug, Default)]
pub struct Findings {
    /// What would stop the entry, or cost it points through a fault.
    pub problems: Vec<Problem>,
    /// What else its author may like to know.
    pub remarks: Vec<Message>,
    /// The round that went wrong, or else the first, with the name of its sequence.
    pub trace: Option<(Message, Vec<Turn>)>,
}

/// One turn of a round.
#[derive(Debug, Serialize, Deserialize)]
pub struct Turn {
    /// The number that the program was sent.
    pub sent: u16,
    /// The line that it printed, if it did.
    pub answer: Option<String>,
    /// The number that came next.
    pub next: u16,
    /// Whether it predicted that.
    pub hit: bool,
}

/// A program on trial.
struct Trial<'a> {
    executor: &'a LocalExecutor<'a>,
    built: &'a Built,
    limits: Limits,
}

/// Builds the entry's program and plays it on a sequence of its own, a regular one, and noise.
pub fn check(
    entry: &Entry,
    executor: &LocalExecutor<'_>,
    limits: Limits,
) -> Result<Findings, RunError> {
    let mut findings = Findings {
        problems: entry.problems.clone(),
        ..Findings::default()
    };
    let Some(source) = &entry.playable() else {
        return Ok(findings);
    };
    let in_entry = |problem: Problem| problem.in_file(entry.folder.display());
    let built = match executor.prepared(source, &source.hash(), Some(&probe()), limits)? {
        Ok(built) => built,
        Err(refusal) => {
            findings
                .problems
                .push(in_entry(Problem::new(refusal.message())));
            return Ok(findings);
        }
    };

    let trial = Trial {
        executor,
        built: &built,
        limits,
    };
    for problem in trial.play(entry, &mut findings)? {
        findings.problems.push(in_entry(problem));
    }
    Ok(findings)
}

fn trial_sequences(entry: &Entry) -> Vec<(Message, Vec<Number>)> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let own = entry
        .sequences
        .first()
        .map(|own| (msg!(own_sequence, name = own.name), own.numbers.clone()));
    let regular = (msg!(regular_sequence), compose(LENGTH, &mut rng).numbers);
    // The two extremes come first, because they are what overruns an array.
    let values = [1000, 1]
        .into_iter()
        .chain((2..LENGTH).map(|_| rng.random_range(1..=1000)));
    let noise = (
        msg!(random_sequence),
        values.map(Number::wrapping).collect(),
    );
    own.into_iter().chain([regular, noise]).collect()
}

/// Every turn that was answered, and the first that was not.
fn turns(numbers: &[Number], transcript: &Transcript) -> Vec<Turn> {
    let answers = transcript
        .answers
        .split_terminator('\n')
        .map(Some)
        .chain([None]);
    let turn = |(pair, answer): (&[Number], Option<&str>)| Turn {
        sent: pair[0].get(),
        answer: answer.map(String::from),
        next: pair[1].get(),
        hit: answer.is_some_and(|answer| answer.parse().ok() == Some(pair[1])),
    };
    numbers.windows(2).zip(answers).map(turn).collect()
}

fn bad_answers(play: &Play) -> Option<Problem> {
    let (turn, text) = play.first_bad_turn()?;
    let help = if text.parse::<i128>().is_ok() {
        msg!(keep_every_prediction)
    } else if text.parse::<f64>().is_ok_and(f64::is_finite) {
        msg!(round_prediction_print)
    } else if text.is_empty() {
        msg!(print_exactly_one)
    } else {
        msg!(print_only_prediction)
    };
    let total = msg!(n_answers, count = play.bad_answers());
    let message = msg!(answer_not_whole, turn, text = format!("{text:?}"), total);
    Some(Problem::new(message).help(help))
}

/// What to do about a play that ended early.
fn mend(play: &Play, limits: Limits) -> Message {
    const SIGNS_OF_REFUSAL: [&str; 4] = ["ermission", "permitted", "EACCES", "EPERM"];
    let cpu = limits.cpu.as_secs_f64();
    let wall = limits.wall.as_secs_f64();
    let memory = limits.memory_mb;
    let was_refused = play.stderr.is_empty()
        || SIGNS_OF_REFUSAL
            .iter()
            .any(|sign| play.stderr.contains(sign));
    match (&play.ending, play.ending.likely_cause()) {
        (ending, Some(cause)) if ending.is_bad_address() => msg!(numbers_go_up, cause),
        (_, Some(cause)) => cause,
        (Ending::Signalled(signal), _) => msg!(signal_ended, signal),
        (Ending::Exited(0), _) => msg!(keep_reading_answering),
        (Ending::CpuLimit, _) => msg!(too_slow_round, cpu),
        (Ending::WallLimit { .. }, _) => msg!(too_slow_round_allows, wall),
        (Ending::MemoryLimit, _) => msg!(round_allows_mb, memory),
        (Ending::ResourceLimit, _) => msg!(round_allows_threads, memory),
        (Ending::OutputLimit, _) => msg!(end_each_answer),
        _ if was_refused => msg!(can_read_only),
        _ => msg!(mend_error_check),
    }
}

impl Trial<'_> {
    /// Plays until a round goes wrong, and gives its problems. The trace and any remarks go into
    /// `findings`.
    fn play(&self, entry: &Entry, findings: &mut Findings) -> Result<Vec<Problem>, MachineFault> {
        let (mut plays, mut is_ahead) = (Vec::new(), false);
        for (name, numbers) in trial_sequences(entry) {
            let input = &Input::Talk(talk_of(&numbers));
            let limits = self.limits;
            let transcript = self.executor.run(self.built, Run { input, limits })?;
            let play = Play::new(&transcript);
            let mut problems = Vec::from_iter(bad_answers(&play));
            problems.extend(self.early_end(&play, &name)?);
            if !problems.is_empty() || plays.is_empty() {
                findings.trace = Some((name, turns(&numbers, &transcript)));
            }
            if !problems.is_empty() {
                return Ok(problems);
            }
            is_ahead |= transcript.unread.lines().count() > MOST_PARTING_LINES;
            plays.push(play);
        }
        findings.remarks.extend(self.remarks(&plays, is_ahead));
        Ok(Vec::new())
    }

    /// On plays that all went well. A program `is_ahead` if it printed more lines than it was asked
    /// for.
    fn remarks(&self, plays: &[Play], is_ahead: bool) -> Vec<Message> {
        let slowest = plays.iter().map(|play| play.cpu).max().unwrap_or_default();
        let (used, allowed) = (slowest.as_secs_f64(), self.limits.cpu.as_secs_f64());
        let rounds = msg!(n_rounds, count = plays.len());
        let mut remarks = vec![msg!(
            program_played_without,
            rounds,
            used = format!("{used:.2}"),
            allowed
        )];
        if used > allowed / 2.0 {
            remarks.push(msg!(close_limit_may));
        }
        if is_ahead {
            remarks.push(msg!(careful_prints_more));
        }
        if self.built.flushing == Flushing::OnlyToTerminal {
            remarks.push(msg!(does_not_flush));
        }
        remarks
    }

    fn early_end(&self, play: &Play, name: &Message) -> Result<Option<Problem>, MachineFault> {
        let Some(fault) = play.fault() else {
            return Ok(None);
        };
        let help = match play.ending {
            Ending::WaitedForInput => self.why_it_waits()?,
            _ => mend(play, self.limits),
        };
        let stderr =
            (!play.stderr.trim().is_empty()).then(|| msg!(stderr_ended, stderr = play.stderr));
        let message = msg!(
            at_turn_program,
            predictions = play.predictions.len() + 1,
            name,
            fault,
            stderr
        );
        Ok(Some(Problem::new(message).help(help)))
    }

    /// Tells apart the ways in which a program comes to wait, by what makes it give up its answer.
    fn why_it_waits(&self) -> Result<Message, MachineFault> {
        let ask = |question: &str, terminal| {
            let talk = Talk {
                questions: question.into(),
                farewell: FAREWELL.into(),
                patience: PROBE_PATIENCE,
                terminal,
            };
            self.executor
                .runner
                .talk(&self.built.program, talk, self.limits)
        };
        let alone = ask("5\n", self.built.flushing.needs_terminal())?;
        Ok(if alone.ending == Ending::Answered {
            msg!(answers_some_numbers)
        } else if ask("5 6\n", true)?.ending == Ending::Answered {
            msg!(answers_only_once)
        } else if alone.unread.is_empty() {
            msg!(prints_nothing_print)
        } else {
            msg!(answer_came_only)
        })
    }
}
