//! A line-by-line talk with a program: what is asked, and what came of it.

use std::time::Duration;

use adivina_messages::{Message, msg};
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

/// Lines to send to a program, each only after it has answered the one before with a line of its
/// own.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Talk {
    /// The lines, each ended by LF.
    pub questions: String,
    /// What is sent after the last answer, before stdin is closed.
    pub farewell: String,
    /// How long the program may wait on stdin while it owes an answer.
    pub patience: Duration,
    /// Whether its stdout is a terminal, which makes most runtimes flush each line, but is slower
    /// than a pipe.
    pub terminal: bool,
}

/// A run from one file to another, in a folder of its own.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Batch {
    /// The name of the file that it is given.
    pub input_name: String,
    /// That file's text.
    pub input: String,
    /// The name of the file that it must write.
    pub output_name: String,
    /// How much of that file is read.
    pub most_bytes: u64,
    /// All that it can read on stdin.
    pub stdin: String,
    /// Added to its command.
    pub arguments: Vec<String>,
    /// Whether as much of its stdout is kept too. Otherwise that goes to its log.
    pub keeps_stdout: bool,
    /// If it runs from a copy of its own files, the folder of its main file among them. The input
    /// is then also put there and one folder up, and the output is looked for in both.
    pub own_folder: Option<String>,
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
        /// Whether it may have been kept waiting for a processor. A runner never gives such an
        /// ending.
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

/// Linux's numbers for signals. A transcript may come from another machine than the one that reads
/// it.
mod signal {
    pub(super) const ILLEGAL_INSTRUCTION: i32 = 4;
    pub(super) const TRAP: i32 = 5;
    pub(super) const ABORT: i32 = 6;
    pub(super) const BUS_ERROR: i32 = 7;
    pub(super) const ARITHMETIC: i32 = 8;
    pub(super) const KILL: i32 = 9;
    pub(super) const BAD_ADDRESS: i32 = 11;
}

/// A shell whose program a signal ended exits with this plus the signal's number.
const SHELL_SIGNAL_BASE: i32 = 128;

impl Ending {
    /// As when the system runs out of memory.
    pub const KILLED: Self = Self::Signalled(signal::KILL);

    /// The signal that ended the program, or its shell's child.
    fn signal(&self) -> Option<i32> {
        match *self {
            Self::Signalled(number) => Some(number),
            Self::Exited(status) if status > SHELL_SIGNAL_BASE => Some(status - SHELL_SIGNAL_BASE),
            _ => None,
        }
    }

    /// Whether it touched memory that is not its own.
    pub fn is_bad_address(&self) -> bool {
        matches!(self.signal(), Some(signal::BAD_ADDRESS | signal::BUS_ERROR))
    }

    /// The kind of its crash, in a few words.
    pub fn crash_kind(&self) -> Option<Message> {
        Some(match self.signal()? {
            signal::ARITHMETIC => msg!(crash_arithmetic),
            signal::BAD_ADDRESS | signal::BUS_ERROR => msg!(crash_bad_address),
            signal::ABORT => msg!(crash_abort),
            signal::ILLEGAL_INSTRUCTION | signal::TRAP => msg!(crash_illegal_instruction),
            signal::KILL => msg!(crash_killed),
            _ => msg!(crash_other_signal),
        })
    }

    /// What usually makes a program crash in this way.
    pub fn likely_cause(&self) -> Option<Message> {
        Some(match self.signal()? {
            signal::ARITHMETIC => msg!(divided_zero_took),
            signal::BAD_ADDRESS | signal::BUS_ERROR => msg!(check_array_bounds),
            signal::ABORT => msg!(aborted_look_failed),
            signal::ILLEGAL_INSTRUCTION | signal::TRAP => msg!(look_division_zero),
            _ => return None,
        })
    }

    /// What went wrong in a talk, in words that hold nothing of the program's choosing.
    pub fn fault(&self) -> Option<Message> {
        Some(match self {
            Self::Answered => return None,
            Self::Exited(0) => msg!(ended_before_round),
            Self::Exited(_) => msg!(stopped_error),
            Self::Signalled(_) => msg!(crashed),
            Self::CpuLimit => msg!(ran_out_processor),
            Self::WallLimit { .. } => msg!(ran_out_time),
            Self::WaitedForInput => msg!(waited_input_while),
            Self::MemoryLimit => msg!(ran_out_memory),
            Self::ResourceLimit => msg!(made_too_many),
            Self::OutputLimit => msg!(printed_line_over),
        })
    }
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
    /// After its last answer or a wait for input, the start of what else it printed, even on seeing
    /// stdin close.
    pub unread: String,
    /// After a [`Batch`], the file that it wrote.
    pub output: Option<String>,
    /// After one that keeps it, the start of its stdout.
    pub printed: String,
    /// After a [`Batch`], whether it took anything from stdin.
    pub has_read_stdin: bool,
    /// The processor time that it used.
    pub cpu: Duration,
    /// The time that it took by the clock.
    pub wall: Duration,
}
