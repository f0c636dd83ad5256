//! One program in one round: what it is given, and what came of it.

use std::time::Duration;

use adivina_messages::{Message, msg};
use adivina_oracle::{Model, Number};
use adivina_runner::{Ending, Files, Limits, Recipe, Source, Talk, Transcript};
use serde::{Deserialize, Serialize};

use crate::sequence::{self, LENGTH, Sequence};

/// How long a program may wait on stdin while it owes an answer.
const PATIENCE: Duration = Duration::from_secs(2);
/// Tells a program that the round is over.
pub(crate) const FAREWELL: &str = "0\n";
/// The prediction that stands for an answer that is no number from 1 to 1000.
const BAD_ANSWER: u16 = 0;
const PROBE_NUMBERS: [i64; 13] = [1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233];
const KEPT_OF_STDERR: usize = 600;

/// A program under a name.
#[derive(Debug, Clone)]
pub struct Player {
    /// An entrant's name. A guest's has a slash, so the two cannot clash.
    pub name: String,
    /// Its program.
    pub source: Source,
}

impl Player {
    /// A built-in oracle as a guest.
    pub fn guest(model: Model) -> Self {
        Self {
            name: format!("guest/{model}"),
            source: builtin_source(model),
        }
    }
}

pub(crate) fn builtin_source(model: Model) -> Source {
    launcher_source(format!("--model={model}"))
}

/// `adivina oracle play` with one option.
pub(crate) fn launcher_source(option: String) -> Source {
    let arguments = vec!["oracle".into(), "play".into(), option];
    Source {
        files: Files::default(),
        recipe: Recipe::Launcher { arguments },
    }
}

/// A sequence that everyone but its god predicts.
#[derive(Debug, Clone)]
pub struct Round {
    /// Who wrote it. `None` for the organiser.
    pub god: Option<String>,
    /// The sequence, of at least two numbers.
    pub sequence: Sequence,
}

impl Round {
    /// One that has no god.
    pub(crate) fn extra(sequence: &Sequence) -> Self {
        Self {
            god: None,
            sequence: sequence.clone(),
        }
    }

    /// `GOD/SEQUENCE`, as `contest replay` takes it.
    pub fn name(&self) -> String {
        format!(
            "{}/{}",
            self.god.as_deref().unwrap_or("extra"),
            self.sequence.name
        )
    }

    /// The closed edition that its sequence was kept from, and its author unless that is hidden.
    pub(crate) fn kept_from(&self) -> Option<(&str, Option<&str>)> {
        if self.god.is_some() {
            return None;
        }
        let (edition, rest) = self.sequence.name.split_once('/')?;
        Some((edition, rest.split_once('/').map(|(author, _)| author)))
    }
}

/// The talk of a round on `numbers`.
pub(crate) fn talk_of(numbers: &[Number]) -> Talk {
    let questions = sequence::to_text(&numbers[..numbers.len() - 1]);
    Talk {
        questions,
        farewell: FAREWELL.into(),
        patience: PATIENCE,
        terminal: false,
    }
}

/// The few turns on which a new program is tried.
pub(crate) fn probe() -> Talk {
    talk_of(&PROBE_NUMBERS.map(Number::wrapping))
}

/// The limits of a round of `length` numbers.
pub(crate) fn limits_of(length: usize, per_thousand: Limits) -> Limits {
    let scale = (length as f64 / LENGTH as f64).max(1.0);
    Limits {
        cpu: per_thousand.cpu.mul_f64(scale),
        wall: per_thousand.wall.mul_f64(scale),
        ..per_thousand
    }
}

/// All that decides a play apart from the machine. Its hash finds the play in the cache, so its
/// fields must stay.
#[derive(Debug, Serialize)]
pub(crate) struct Pairing<'a> {
    pub(crate) player: &'a str,
    pub(crate) source_hash: &'a str,
    pub(crate) god: Option<&'a str>,
    pub(crate) sequence: &'a str,
    pub(crate) sequence_hash: &'a str,
    pub(crate) limits: Limits,
}

/// How a play ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "&str")]
pub enum Verdict {
    /// It answered every turn.
    Ok,
    /// It ended early, with status 0.
    Exited,
    /// It ended early in any other way.
    Crashed,
    /// It passed a time limit, or waited on stdin while it owed an answer.
    Timeout,
    /// It passed the limit on memory, or on threads, processes or scratch space.
    Memory,
    /// An answer was over 4 KiB.
    OutputLimit,
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Ok => "ok",
            Verdict::Exited => "exited",
            Verdict::Crashed => "crashed",
            Verdict::Timeout => "timeout",
            Verdict::Memory => "memory",
            Verdict::OutputLimit => "output_limit",
        }
    }
}

/// What a program did in a round. It is stored, so its fields are part of the cache's format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    /// A prediction for each turn that it answered; 0 for a bad answer.
    #[serde(skip)]
    pub predictions: Vec<u16>,
    /// How it ended.
    pub ending: Ending,
    /// The text of its first bad answer.
    pub first_bad_answer: Option<String>,
    /// The end of its stderr.
    pub stderr: String,
    /// The processor time that it used.
    pub cpu: Duration,
}

impl Play {
    pub(crate) fn new(transcript: &Transcript) -> Self {
        let answers = || transcript.answers.split_terminator('\n');
        let log = &transcript.log;
        let kept_from = log.ceil_char_boundary(log.len().saturating_sub(KEPT_OF_STDERR));
        Self {
            predictions: answers()
                .map(|answer| answer.parse().map_or(BAD_ANSWER, Number::get))
                .collect(),
            ending: transcript.ending.clone(),
            first_bad_answer: answers()
                .find(|answer| answer.parse::<Number>().is_err())
                .map(String::from),
            stderr: log[kept_from..].to_owned(),
            cpu: transcript.cpu,
        }
    }

    /// Whether each prediction was right.
    pub fn hits<'a>(&'a self, round: &'a Round) -> impl Iterator<Item = bool> + 'a {
        self.predictions
            .iter()
            .zip(&round.sequence.numbers[1..])
            .map(|(&predicted, actual)| predicted == actual.get())
    }

    /// A point for each hit.
    pub fn points(&self, round: &Round) -> usize {
        self.hits(round).filter(|&hit| hit).count()
    }

    /// How many answers were not whole numbers from 1 to 1000.
    pub fn bad_answers(&self) -> usize {
        self.predictions
            .iter()
            .filter(|&&prediction| prediction == BAD_ANSWER)
            .count()
    }

    /// The turn of its first bad answer, from 1, and the text.
    pub(crate) fn first_bad_turn(&self) -> Option<(usize, &str)> {
        let text = self.first_bad_answer.as_deref()?;
        let index = self
            .predictions
            .iter()
            .position(|&prediction| prediction == BAD_ANSWER)?;
        Some((index + 1, text))
    }

    /// How it ended, as the results have it.
    pub fn verdict(&self) -> Verdict {
        match self.ending {
            Ending::Answered => Verdict::Ok,
            Ending::Exited(0) => Verdict::Exited,
            Ending::Exited(_) | Ending::Signalled(_) => Verdict::Crashed,
            Ending::CpuLimit | Ending::WallLimit { .. } | Ending::WaitedForInput => {
                Verdict::Timeout
            }
            Ending::MemoryLimit | Ending::ResourceLimit => Verdict::Memory,
            Ending::OutputLimit => Verdict::OutputLimit,
        }
    }

    /// What went wrong, in words that hold nothing of the program's choosing.
    pub fn fault(&self) -> Option<Message> {
        self.ending.fault()
    }

    /// The same, with the kind of a crash.
    pub(crate) fn fault_with_kind(&self) -> Option<Message> {
        let fault = self.fault()?;
        Some(match self.ending.crash_kind() {
            Some(kind) => msg!(fault_with_kind, fault, kind),
            None => fault,
        })
    }
}
