//! Trades lines with a running program, without ever blocking on it.

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{PidfdFlags, pidfd_open};

use super::Order;
use super::family::Family;
use super::launch::{Launcher, Streams};
use super::watch::Watch;
use crate::{Ending, Talk, Transcript};

const LONGEST_ANSWER: usize = 4096;
/// Of each answer only so many bytes are kept, which bounds a transcript.
const KEPT_OF_ANSWER: usize = 60;
const KEPT_OF_LOG: usize = 4096;
/// The time that a program gets to end by itself after the farewell.
const GRACE: Duration = Duration::from_millis(100);
/// What runtimes print when an allocation is refused.
const OUT_OF_MEMORY: [&str; 7] = [
    "memoryerror",
    "bad_alloc",
    "memory allocation of",
    "out of memory",
    "cannot allocate",
    "failed to allocate",
    "not enough memory",
];

/// Runs the order's program to its end. When this returns, nothing that the program started is
/// alive.
pub(super) fn converse(
    order: &Order,
    scratch: &Path,
    launcher: &mut Launcher,
) -> io::Result<Transcript> {
    let (head, streams) = match launcher.launch(order, scratch)? {
        Ok(launched) => launched,
        Err(log) => {
            let (answers, unread, output, cpu, wall) = Default::default();
            return Ok(Transcript {
                answers,
                ending: Ending::Exited(127),
                log,
                unread,
                output,
                cpu,
                wall,
            });
        }
    };
    let family = Family::new(head);
    let input_pipe = streams
        .input
        .as_ref()
        .map(rustix::fs::fstat)
        .transpose()?
        .map_or(0, |stat| stat.st_ino);
    let conversation = Conversation {
        order,
        exit: pidfd_open(head, PidfdFlags::empty())?,
        watch: Watch::new(order, scratch, input_pipe)?,
        family,
        streams,
        unsent: Vec::new(),
        unread: Vec::new(),
        read_up_to: 0,
        answers: String::new(),
        log: Vec::new(),
        buffer: vec![0; 32 * 1024],
    };
    conversation.hold()
}

struct Conversation<'a> {
    order: &'a Order,
    /// Readable once the program has ended.
    exit: OwnedFd,
    watch: Watch<'a>,
    family: Family,
    streams: Streams,
    /// Input that did not fit in the pipe, because the program does not read.
    unsent: Vec<u8>,
    unread: Vec<u8>,
    read_up_to: usize,
    answers: String,
    log: Vec<u8>,
    buffer: Vec<u8>,
}

impl Conversation<'_> {
    fn hold(mut self) -> io::Result<Transcript> {
        let mut unread = String::new();
        let ending = match self.order.talk() {
            None => self.until_exit()?,
            Some(talk) => self.ask_all(talk)?,
        };
        let wall = self.watch.started.elapsed();
        if let Some(talk) = self.order.talk()
            && matches!(ending, Ending::Answered | Ending::WaitedForInput)
        {
            self.take_leave(talk)?;
            unread = shortened(&self.unread[self.read_up_to..]);
        }
        self.family.end();
        self.read_log();
        let log = String::from_utf8_lossy(&self.log).into_owned();
        let ending = self.explained(ending, &log);
        Ok(Transcript {
            answers: self.answers,
            ending,
            log,
            unread,
            output: None,
            cpu: self.family.reaped_cpu,
            wall,
        })
    }

    fn until_exit(&mut self) -> io::Result<Ending> {
        loop {
            if let Some(status) = self.family.status {
                return Ok(ending_of(status));
            }
            if let Some(ending) = self.wait_and_watch()? {
                return Ok(ending);
            }
        }
    }

    fn ask_all(&mut self, talk: &Talk) -> io::Result<Ending> {
        for question in talk.questions.split_inclusive('\n') {
            self.say(question);
            if let Some(ending) = self.hear_answer()? {
                return Ok(ending);
            }
            self.watch.answered();
        }
        Ok(Ending::Answered)
    }

    /// Takes one line of output as the answer, or says why there will be none.
    fn hear_answer(&mut self) -> io::Result<Option<Ending>> {
        loop {
            let unread = &self.unread[self.read_up_to..];
            match unread
                .iter()
                .take(LONGEST_ANSWER + 1)
                .position(|&byte| byte == b'\n')
            {
                Some(end) => {
                    self.answers.push_str(&shortened(&unread[..end]));
                    self.answers.push('\n');
                    self.read_up_to += end + 1;
                    return Ok(None);
                }
                None if unread.len() > LONGEST_ANSWER => return Ok(Some(Ending::OutputLimit)),
                None => drop(self.unread.drain(..std::mem::take(&mut self.read_up_to))),
            }
            if let Some(status) = self.family.status {
                // All that it wrote counts, whichever of its output and its end we noticed first.
                self.family.end();
                if self.read_output() {
                    continue;
                }
                // After a crash, a line without an end may be half a number.
                if self.unread.is_empty() || !status.success() {
                    return Ok(Some(ending_of(status)));
                }
                self.unread.push(b'\n');
            } else if let Some(ending) = self.wait_and_watch()? {
                return Ok(Some(ending));
            }
        }
    }

    fn take_leave(&mut self, talk: &Talk) -> io::Result<()> {
        self.say(&talk.farewell);
        self.streams.input = None;
        let deadline = Instant::now() + GRACE;
        while self.family.status.is_none()
            && self.unread.len() - self.read_up_to <= LONGEST_ANSWER
            && Instant::now() < deadline
        {
            self.wait()?;
        }
        Ok(())
    }

    fn wait_and_watch(&mut self) -> io::Result<Option<Ending>> {
        if !self.watch.is_due() {
            return self.wait().map(|()| None);
        }
        let unheard = self
            .streams
            .output
            .as_ref()
            .and_then(|output| rustix::io::ioctl_fionread(output).ok());
        self.watch
            .look(&mut self.family, unheard.is_some_and(|bytes| bytes > 0))
    }

    /// Waits for the program to do something, or for the watch's clock to tick, and deals with it.
    fn wait(&mut self) -> io::Result<()> {
        let referee = io::stdin();
        let input = self
            .streams
            .input
            .as_ref()
            .filter(|_| !self.unsent.is_empty());
        let gate = self.streams.gate.as_ref();
        // A closed stream's place is taken by the referee's pipe, on which nothing happens while it
        // lives.
        let watch = |file: Option<_>, flags| {
            PollFd::from_borrowed_fd(file.map_or(referee.as_fd(), OwnedFd::as_fd), flags)
        };
        let mut files = [
            PollFd::new(&self.watch.clock, PollFlags::IN),
            PollFd::new(&self.exit, PollFlags::IN),
            watch(self.streams.output.as_ref(), PollFlags::IN),
            watch(self.streams.log.as_ref(), PollFlags::IN),
            watch(None, PollFlags::IN),
            watch(gate.map(|gate| &gate.0), PollFlags::IN),
            watch(input, PollFlags::OUT),
        ];
        // Each file costs time on every line, and the last two are seldom needed.
        let unneeded = if input.is_some() {
            0
        } else {
            1 + usize::from(gate.is_none())
        };
        let watched = files.len() - unneeded;
        match poll(&mut files[..watched], None) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let [.., at_gate, _] = files.each_ref().map(PollFd::revents);
        let [
            has_ticked,
            has_exited,
            has_output,
            has_log,
            referee_is_gone,
            _,
            has_room,
        ] = files.map(|file| !file.revents().is_empty());
        if referee_is_gone {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        if let Some(gate) = gate.filter(|_| at_gate.contains(PollFlags::IN)) {
            gate.answer(self.family.head);
        }
        if has_ticked {
            self.watch.tick();
        }
        if has_output {
            self.read_output();
        }
        if has_log {
            self.read_log();
        }
        if has_room {
            self.say("");
        }
        if has_exited {
            self.family.collect(false);
        }
        Ok(())
    }

    fn say(&mut self, text: &str) {
        let Some(input) = &self.streams.input else {
            return;
        };
        self.unsent.extend_from_slice(text.as_bytes());
        match rustix::io::write(input, &self.unsent) {
            Ok(written) => drop(self.unsent.drain(..written)),
            Err(Errno::AGAIN | Errno::INTR) => {}
            // It has closed its stdin, but may still answer.
            Err(_) => self.streams.input = None,
        }
    }

    /// False if there was nothing to read.
    fn read_output(&mut self) -> bool {
        let bytes = read_some(&mut self.streams.output, &mut self.buffer);
        self.unread.extend_from_slice(bytes);
        !bytes.is_empty()
    }

    fn read_log(&mut self) {
        // Two buffers empty a full pipe.
        for _ in 0..2 {
            let bytes = read_some(&mut self.streams.log, &mut self.buffer);
            self.log.extend_from_slice(bytes);
        }
        // A compiler's first error says most, and so do a dying program's last words.
        if !self.order.is_build() {
            self.log.drain(..self.log.len().saturating_sub(KEPT_OF_LOG));
        }
        self.log.truncate(KEPT_OF_LOG);
    }

    /// A program dies of a refused allocation in its own way, so that cause has to be inferred.
    fn explained(&self, ending: Ending, log: &str) -> Ending {
        if !matches!(ending, Ending::Signalled(_) | Ending::Exited(1..)) {
            return ending;
        }
        let log = log.to_lowercase();
        let was_nearly_full = self.family.peak_kib > self.order.limits.memory_mb * 1024 * 9 / 10;
        let said_so =
            !self.order.is_build() && OUT_OF_MEMORY.iter().any(|phrase| log.contains(phrase));
        if self.family.reaped_cpu > self.order.limits.cpu {
            Ending::CpuLimit
        } else if was_nearly_full || said_so {
            Ending::MemoryLimit
        } else {
            ending
        }
    }
}

/// Reads what is there, and closes the stream at its end, which a terminal reports as an error.
fn read_some<'b>(stream: &mut Option<OwnedFd>, buffer: &'b mut [u8]) -> &'b [u8] {
    let Some(file) = stream else { return &[] };
    match rustix::io::read(file, &mut *buffer) {
        Ok(length @ 1..) => return &buffer[..length],
        Err(Errno::AGAIN | Errno::INTR) => {}
        _ => *stream = None,
    }
    &[]
}

fn shortened(line: &[u8]) -> String {
    let line = line.trim_ascii();
    let kept = String::from_utf8_lossy(&line[..line.len().min(KEPT_OF_ANSWER)]);
    if line.len() > KEPT_OF_ANSWER {
        format!("{kept}…")
    } else {
        kept.into_owned()
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    status.code().map_or_else(
        || Ending::Signalled(status.signal().unwrap_or(0)),
        Ending::Exited,
    )
}
