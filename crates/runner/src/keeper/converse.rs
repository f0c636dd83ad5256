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
use super::launch::{Streams, launch};
use super::watch::Watch;
use crate::sandbox::Sandboxes;
use crate::{Batch, Ending, Talk, Transcript};

const LONGEST_ANSWER: usize = 4096;
/// Of each answer only so many bytes are kept, which bounds a transcript.
const KEPT_OF_ANSWER: usize = 60;
const KEPT_OF_LOG: usize = 4096;
/// Half of what a pipe holds.
const BUFFER_BYTES: usize = 32 * 1024;
/// What a shell exits with for a command that it cannot find.
const NOT_FOUND: i32 = 127;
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
    sandboxes: &mut Sandboxes,
) -> io::Result<Transcript> {
    let (head, streams) = match launch(order, scratch, sandboxes)? {
        Ok(launched) => launched,
        Err(log) => return Ok(never_started(log)),
    };
    let family = Family::new(head);
    let input_pipe = match &streams.input {
        Some(input) => rustix::fs::fstat(input)?.st_ino,
        None => 0,
    };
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
        buffer: vec![0; BUFFER_BYTES],
    };
    conversation.hold()
}

fn never_started(log: String) -> Transcript {
    Transcript {
        answers: String::new(),
        ending: Ending::Exited(NOT_FOUND),
        log,
        unread: String::new(),
        output: None,
        printed: String::new(),
        has_read_stdin: false,
        cpu: Duration::ZERO,
        wall: Duration::ZERO,
    }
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
        let (printed, has_read_stdin) = self
            .order
            .batch()
            .map(|batch| self.after(batch))
            .unwrap_or_default();
        let log = String::from_utf8_lossy(&self.log).into_owned();
        let ending = self.explained(ending, &log);
        Ok(Transcript {
            answers: self.answers,
            ending,
            log,
            unread,
            output: None,
            printed,
            has_read_stdin,
            cpu: self.family.reaped_cpu,
            wall,
        })
    }

    /// What a batch that has ended printed, and whether it read any of its stdin.
    fn after(&mut self, batch: &Batch) -> (String, bool) {
        while self.read_output() {}
        self.unread.truncate(batch.most_bytes as usize);
        let in_pipe = self
            .streams
            .untaken
            .as_ref()
            .and_then(|pipe| rustix::io::ioctl_fionread(pipe).ok());
        let left = in_pipe.unwrap_or(0) as usize + self.unsent.len();
        (
            String::from_utf8_lossy(&self.unread).into_owned(),
            left < batch.stdin.len(),
        )
    }

    fn until_exit(&mut self) -> io::Result<Ending> {
        let batch = self.order.batch();
        self.say(batch.map_or("", |batch| &batch.stdin));
        loop {
            self.unread
                .truncate(batch.map_or(0, |batch| batch.most_bytes as usize));
            if self.unsent.is_empty() {
                self.streams.input = None;
            }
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
                None => {
                    self.unread.drain(..self.read_up_to);
                    self.read_up_to = 0;
                }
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
        let [clock, exit, output, log, referee, at_gate, room_for_input] = self.poll()?;
        if !referee.is_empty() {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        if at_gate.contains(PollFlags::IN)
            && let Some(gate) = &self.streams.gate
        {
            gate.answer(self.family.head);
        }
        if !clock.is_empty() {
            self.watch.tick();
        }
        if !output.is_empty() {
            self.read_output();
        }
        if !log.is_empty() {
            self.read_log();
        }
        if !room_for_input.is_empty() {
            self.say("");
        }
        if !exit.is_empty() {
            self.family.collect(false);
        }
        Ok(())
    }

    /// Sleeps until something happens, and tells what did on each file, in the order of `wait`.
    fn poll(&self) -> io::Result<[PollFlags; 7]> {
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
        let unneeded = match (input, gate) {
            (Some(_), _) => 0,
            (None, Some(_)) => 1,
            (None, None) => 2,
        };
        let watched = files.len() - unneeded;
        match poll(&mut files[..watched], None) {
            Ok(_) | Err(Errno::INTR) => Ok(files.map(|file| file.revents())),
            Err(error) => Err(error.into()),
        }
    }

    fn say(&mut self, text: &str) {
        let Some(input) = &self.streams.input else {
            return;
        };
        self.unsent.extend_from_slice(text.as_bytes());
        match rustix::io::write(input, &self.unsent) {
            Ok(written) => {
                self.unsent.drain(..written);
            }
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
    match status.code() {
        Some(code) => Ending::Exited(code),
        None => Ending::Signalled(status.signal().unwrap_or(0)),
    }
}
