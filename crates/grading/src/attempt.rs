//! One way of running one program, and how that has gone so far.

use std::collections::BTreeSet;

use adivina_jobs::Ready;
use adivina_messages::Message;
use adivina_runner::{Batch, File, Pattern, Source, Transcript};
use adivina_submission::{Program, Tolerance, adapt, paths};

use crate::file_names::{self, Straying};
use crate::game::{INPUT, OUTPUT};
use crate::{Habit, Test, TestResult, Verdict};

/// An output is read up to this many bytes, and so many more for each byte of the input.
const LEAST_OUTPUT_READ: u64 = 64 * 1024;
const OUTPUT_READ_PER_INPUT_BYTE: u64 = 16;
/// Gets past "press a key" and "again? (s/n)", but is no file's name and no peg.
const KEY: &str = "n\n";
const KEYS: usize = 16;
/// The end of a printed line, which may follow a prompt.
static PRINTED_ANSWER: Pattern = Pattern::new(r"(\d[ \t]+\d[ \t]+[CN])[ \t\r]*$");

/// What a program is given besides the input file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Manner {
    /// Nothing but a few keys, as the statement has it.
    AsStated,
    /// The same. In this and the following, its own paths are mended and its stdout may be its answer.
    Overlooking,
    /// The game, on stdin.
    GameOnStdin,
    /// The names of the files, on stdin and as arguments.
    NamesGiven,
}

/// All that decides an attempt's input, besides the test.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Setting {
    pub(crate) manner: Manner,
    own_folder: Option<String>,
}

pub(crate) struct Attempt<'a> {
    pub(crate) owner: &'a str,
    pub(crate) program: &'a Program,
    pub(crate) source: Source,
    pub(crate) setting: Setting,
    /// Its build, or why it is run no more. `None` until it is built.
    pub(crate) ready: Option<Result<Ready, Message>>,
    pub(crate) results: Vec<TestResult>,
    pub(crate) habits: BTreeSet<Habit>,
    pub(crate) has_read_stdin: bool,
    tolerance: Tolerance,
}

impl Manner {
    /// The least that is overlooked comes first.
    pub(crate) const LENIENT: [Self; 3] = [Self::Overlooking, Self::GameOnStdin, Self::NamesGiven];
}

impl Setting {
    pub(crate) fn batch(&self, test: &Test) -> Batch {
        let (input, keys) = (test.game.input(), KEY.repeat(KEYS));
        let (stdin, arguments) = match self.manner {
            Manner::AsStated | Manner::Overlooking => (keys, Vec::new()),
            Manner::GameOnStdin => (input.clone(), Vec::new()),
            Manner::NamesGiven => (
                format!("{INPUT}\n{OUTPUT}\n{keys}"),
                vec![INPUT.into(), OUTPUT.into()],
            ),
        };
        Batch {
            input_name: INPUT.into(),
            most_bytes: LEAST_OUTPUT_READ + OUTPUT_READ_PER_INPUT_BYTE * input.len() as u64,
            input,
            output_name: OUTPUT.into(),
            stdin,
            arguments,
            keeps_stdout: self.manner != Manner::AsStated,
            own_folder: self.own_folder.clone(),
        }
    }
}

impl<'a> Attempt<'a> {
    pub(crate) fn new(
        owner: &'a str,
        program: &'a Program,
        manner: Manner,
        tolerance: Tolerance,
    ) -> Self {
        let mut source = program.source.clone();
        let adapted = adapt(&mut source, tolerance).into_iter();
        let of_language = adapted.filter(|habit| program.code.contains(&habit.file));
        let mut habits: BTreeSet<Habit> = of_language.map(|habit| Habit(habit.code)).collect();
        habits.extend(mend_file_names(&mut source, program, manner, tolerance));

        let looks_beside_itself = tolerance == Tolerance::Tolerant && asks_for_own_folder(program);
        if looks_beside_itself {
            habits.insert(Habit::BESIDE_SCRIPT);
        }
        let needs_own_files = looks_beside_itself || program.used.len() > 1;
        let main_file = source.main_file().filter(|_| needs_own_files);
        let own_folder = main_file.map(|main| paths::folder(main).to_owned());
        Self {
            owner,
            program,
            source,
            setting: Setting { manner, own_folder },
            ready: None,
            results: Vec::new(),
            habits,
            has_read_stdin: false,
            tolerance,
        }
    }

    /// The same program, in another manner.
    pub(crate) fn in_manner(&self, manner: Manner) -> Self {
        Self::new(self.owner, self.program, manner, self.tolerance)
    }

    pub(crate) fn runnable(&self) -> Option<&Ready> {
        self.ready.as_ref()?.as_ref().ok()
    }

    pub(crate) fn passed(&self) -> usize {
        self.results
            .iter()
            .filter(|result| result.verdict == Verdict::Ok)
            .count()
    }

    pub(crate) fn has_only_timed_out(&self) -> bool {
        self.results
            .iter()
            .all(|result| result.verdict == Verdict::Timeout)
    }

    /// Judges its run on the next test.
    pub(crate) fn record(&mut self, test: &Test, mut transcript: Transcript) {
        let has_written = transcript
            .output
            .as_ref()
            .is_some_and(|output| !output.is_empty());
        let mut shown = Vec::new();
        let printed = answers_in(&transcript.printed);
        if !has_written && !printed.is_empty() {
            shown.push(Habit::PRINTS_ANSWER);
            transcript.output = Some(printed);
        }
        self.has_read_stdin |= transcript.has_read_stdin;
        match self.setting.manner {
            Manner::AsStated | Manner::Overlooking => {
                if transcript.has_read_stdin {
                    shown.push(Habit::PAUSE);
                }
            }
            Manner::GameOnStdin => shown.push(Habit::READS_STDIN),
            Manner::NamesGiven => shown.push(Habit::ASKS_FILE_NAME),
        }
        // What it was given to read is no key.
        transcript.has_read_stdin = shown.contains(&Habit::PAUSE);
        let result = TestResult::of(test, &transcript, self.tolerance == Tolerance::Strict);
        if result.verdict == Verdict::Ok {
            self.habits.extend(shown);
        }
        self.results.push(result);
    }
}

fn mend_file_names(
    source: &mut Source,
    program: &Program,
    manner: Manner,
    tolerance: Tolerance,
) -> Vec<Habit> {
    let mut wanted = Vec::new();
    if manner != Manner::AsStated {
        wanted.push(Straying::OwnPath);
    }
    if tolerance == Tolerance::Tolerant {
        wanted.extend([Straying::LetterCase, Straying::ProjectPath]);
    }
    let mut habits = Vec::new();
    for path in &program.code {
        if let Some(File::Bytes(code)) = source.files.0.get_mut(path) {
            habits.extend(file_names::mend(code, &wanted).into_iter().map(Habit::from));
        }
    }
    habits
}

fn asks_for_own_folder(program: &Program) -> bool {
    let sign = program
        .source
        .language()
        .and_then(|language| language.syntax.own_folder.as_ref());
    sign.is_some_and(|sign| program.texts().any(|text| sign.is_in(text)))
}

fn answers_in(printed: &str) -> String {
    let answers = PRINTED_ANSWER.groups_in(printed.as_bytes());
    answers.map(|answer| format!("{answer}\n")).collect()
}
