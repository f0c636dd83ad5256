//! The one place where errors become text and exit codes.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use adivina_jobs::RunError;
use adivina_messages::msg;
use adivina_mind::SolveError;
use adivina_runner::MachineFault;
use adivina_text::{Problem, printable};
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::terminal::{self, Console};

/// What a shell reports for a program that Ctrl-C ended.
pub const INTERRUPTED: u8 = 130;

/// How a command ends.
pub type CommandResult<T = ()> = Result<T, Failure>;

/// Why a command did not end with exit code 0.
#[derive(Debug)]
pub enum Failure {
    /// Exit 1: it ran and the answer is no.
    No(Problem),
    /// Exit 2: bad usage or input.
    Input(Vec<Problem>),
    /// Exit 3: the machine is at fault.
    Machine(Problem),
    /// Exit 130: Ctrl-C came before there was any answer.
    Interrupted(Problem),
    /// Nobody reads the output any more, which is no error.
    OutputClosed,
}

impl Failure {
    /// A file that could not be written: the user's fault if the path is wrong, or else the
    /// machine's.
    pub fn writing(path: &Path, error: &io::Error) -> Self {
        use io::ErrorKind::{AlreadyExists, IsADirectory, NotADirectory, NotFound};
        let problem = Problem::new(msg!(cannot_written, error)).in_file(path.display());
        match error.kind() {
            NotFound | NotADirectory => problem.help(msg!(check_folder_exists)).into(),
            IsADirectory | AlreadyExists => problem.help(msg!(choose_another_name)).into(),
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Machine(problem.help(msg!(check_disk_free))),
        }
    }

    /// Prints the failure and gives its exit code.
    pub fn report(self, console: Console) -> ExitCode {
        let (code, problems) = match self {
            Self::OutputClosed => (0, Vec::new()),
            Self::No(problem) => (1, vec![problem]),
            Self::Input(problems) => (2, problems),
            Self::Machine(problem) => (3, vec![problem]),
            Self::Interrupted(problem) => (INTERRUPTED, vec![problem]),
        };
        // The last one sums up the others.
        if let Some((last, others)) = problems.split_last() {
            console.first_few(others, |problem| {
                terminal::to_stderr(&render(console, problem))
            });
            terminal::to_stderr(&render(console, last));
        }
        ExitCode::from(code)
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Input(vec![problem])
    }
}

impl From<MachineFault> for Failure {
    fn from(fault: MachineFault) -> Self {
        Self::Machine(fault.0)
    }
}

impl From<RunError> for Failure {
    fn from(error: RunError) -> Self {
        match error {
            RunError::Invalid(problems) => Self::Input(problems),
            RunError::Machine(fault) => fault.into(),
        }
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        let problem = Problem::new(crate::mind::wording::of_solve_error(&error));
        match error {
            SolveError::NoSecret | SolveError::TooFewGuesses { proved: true } => Self::No(problem),
            SolveError::TooFewGuesses { .. } => Self::No(problem.help(msg!(one_may_exist))),
            SolveError::TooLarge { .. } => problem.help(msg!(use_strategy_search)).into(),
            SolveError::OutOfTime => Self::No(problem.help(msg!(give_it_more_time))),
            SolveError::Uncertifiable => problem.help(msg!(certificate_is_for)).into(),
            SolveError::Checkpoint(_) => problem.help(msg!(left_untouched_give)).into(),
            SolveError::Threads(_) => Self::Machine(problem.help(msg!(ask_fewer_threads))),
            SolveError::ImpossibleFirstGuess => problem.help(msg!(choose_another_leave)).into(),
            _ => problem.into(),
        }
    }
}

/// Only writes to stdout are left to convert by themselves; other I/O errors name their file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::writing(Path::new("stdout"), &error)
    }
}

/// Prints a problem that does not stop the command.
pub fn warn(console: Console, problem: &Problem) {
    terminal::to_stderr(&render_as(
        console,
        Level::WARNING.with_name(console.say(msg!(warning))),
        problem,
    ));
}

/// The problem with its position, the offending text underlined, and its mend.
pub fn render(console: Console, problem: &Problem) -> String {
    render_as(
        console,
        Level::ERROR.with_name(console.say(msg!(error))),
        problem,
    )
}

fn render_as(console: Console, level: Level<'_>, problem: &Problem) -> String {
    let message = console.say(&problem.message);
    let (headline, details) = message.split_once('\n').unwrap_or((&message, ""));
    let file = problem.file.as_deref().map(printable);
    let headline = terminal::shortened(headline);
    let headline = match (&file, &problem.excerpt) {
        (Some(file), None) => format!("{file}: {headline}"),
        _ => headline,
    };
    let mut group = Group::with_title(level.primary_title(headline));
    if let Some(excerpt) = &problem.excerpt {
        let underline = AnnotationKind::Primary.span(excerpt.span.clone());
        let snippet = Snippet::source(&excerpt.text)
            .line_start(excerpt.line)
            .annotation(underline);
        // An excerpt cut from a long line needs its true column given apart from it.
        let is_cut = excerpt.text[..excerpt.span.start].chars().count() + 1 != excerpt.column;
        group = match file {
            Some(file) if is_cut => group
                .element(
                    Origin::path(file)
                        .line(excerpt.line)
                        .char_column(excerpt.column),
                )
                .element(snippet),
            file => group.element(snippet.path(file)),
        };
    }
    if !details.is_empty() {
        let lines: Vec<String> = details.lines().map(printable).collect();
        group = group.element(Level::NOTE.no_name().message(lines.join("\n")));
    }
    if let Some(help) = &problem.help {
        group = group.element(
            Level::HELP
                .with_name(console.say(msg!(help)))
                .message(printable(&console.say(help))),
        );
    }
    Renderer::styled().render(&[group])
}
