//! A line-by-line talk with a program: what is asked, and what came of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// What a program may use, with all its threads and processes together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// Processor time.
    pub cpu: Duration,
    /// Time by the clock.
    pub wall: Duration,
    /// Memory, and also space in the scratch folder.
    pub memory_mb: u64,
}

/// Lines to send to a program, each only after it has answered the one before with a line of its own.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Talk {
    /// The lines, each ended by LF.
    pub questions: String,
    /// What is sent after the last answer, before stdin is closed.
    pub farewell: String,
    /// How long the program may wait on stdin while it owes an answer.
    pub patience: Duration,
    /// Whether its stdout is a terminal, which makes most runtimes flush each line, but is slower than a pipe.
    pub terminal: bool,
}

/// How a run ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// It answered every question. What it did afterwards does not matter.
    Answered,
    /// It ended with this status.
    Exited(i32),
    /// This signal ended it.
    Signalled(i32),
    /// It passed its processor time.
    CpuLimit,
    /// It passed its time by the clock.
    WallLimit {
        /// Whether it spent a good part of that time waiting for a processor.
        starved: bool,
    },
    /// It waited on stdin for too long while it owed an answer.
    WaitedForInput,
    /// It passed its memory limit, or died for want of memory.
    MemoryLimit,
    /// It started too many threads or processes, or filled its scratch folder.
    ResourceLimit,
    /// An answer was longer than 4 KiB.
    OutputLimit,
}

/// What came of a run.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Transcript {
    /// The answers, each trimmed, cut to a short length, and ended by LF.
    pub answers: String,
    /// How it ended.
    pub ending: Ending,
    /// The end of its stderr. For a build, the start of all its output.
    pub log: String,
    /// After [`Ending::WaitedForInput`], what it printed before its stdin was closed or on seeing that.
    pub withheld: String,
    /// The processor time that it used.
    pub cpu: Duration,
    /// The time that it took by the clock.
    pub wall: Duration,
}
