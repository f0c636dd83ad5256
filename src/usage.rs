//! Answers a command line that asks for help, or that cannot be parsed, in the user's language.

use std::error::Error as _;
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use adivina_messages::{Lang, Message, msg};
use adivina_mind::ReadError;
use adivina_text::Problem;
use clap::error::{ContextKind, ErrorKind};
use clap::{Command, Error};

use crate::failure::Failure;
use crate::help;
use crate::terminal::{Console, Format};

pub const LANG_VARIABLE: &str = "ADIVINA_LANG";

/// The command line, ready for the parser.
pub fn arguments() -> Vec<OsString> {
    // Windows leaves wildcards for the program to expand.
    let mut arguments: Vec<OsString> = wild::args_os().collect();
    crate::oracle::shield_negative_terms(&mut arguments);
    arguments
}

/// Parses the command line again with a `command` that has its help, and shows what comes of that.
pub fn answer(command: Command) -> ExitCode {
    let lang = lang_asked_for();
    let error = help::described(command, lang)
        .try_get_matches_from(arguments())
        .expect_err("it failed without its help");
    let is_help = matches!(
        error.kind(),
        ErrorKind::DisplayHelp
            | ErrorKind::DisplayVersion
            | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
    );
    // The parser words its own errors, but only in English.
    if !is_help && lang != Lang::ENGLISH {
        return Failure::from(problem(&error)).report(Console {
            format: Format::Text,
            lang,
        });
    }
    let text = help::with_headings_in(lang, error.render().ansi().to_string());
    let mut out: Box<dyn Write> = if error.use_stderr() {
        Box::new(anstream::stderr())
    } else {
        Box::new(anstream::stdout())
    };
    // Help is often piped to a reader that stops early.
    let _ = out.write_all(text.as_bytes());
    ExitCode::from(error.exit_code() as u8)
}

/// The parser stops at `--help` or at a fault, so it may never have come to `--lang`.
fn lang_asked_for() -> Lang {
    let arguments: Vec<String> = std::env::args_os()
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    let apart = arguments
        .windows(2)
        .find(|pair| pair[0] == "--lang")
        .map(|pair| pair[1].as_str());
    let joined = arguments
        .iter()
        .find_map(|word| word.strip_prefix("--lang="));
    let variable = std::env::var(LANG_VARIABLE).ok();
    [apart, joined, variable.as_deref()]
        .into_iter()
        .flatten()
        .find_map(|code| code.parse().ok())
        .unwrap_or_default()
}

fn problem(error: &Error) -> Problem {
    let detail = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (
        detail(ContextKind::InvalidArg),
        detail(ContextKind::InvalidValue),
    );
    let other = detail(ContextKind::PriorArg);
    let message = match error.kind() {
        ErrorKind::UnknownArgument => msg!(usage_unknown_argument, argument),
        ErrorKind::InvalidSubcommand => {
            msg!(
                usage_unknown_command,
                command = detail(ContextKind::InvalidSubcommand)
            )
        }
        ErrorKind::MissingSubcommand => msg!(usage_no_command),
        ErrorKind::MissingRequiredArgument => msg!(usage_missing, arguments = argument),
        ErrorKind::InvalidValue if value.is_empty() => msg!(usage_no_value, argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            msg!(usage_bad_value, value, argument)
        }
        ErrorKind::ArgumentConflict if other == argument => msg!(usage_repeated, argument),
        ErrorKind::ArgumentConflict => msg!(usage_conflict, argument, other),
        _ => msg!(usage_wrong),
    };
    Problem::new(message).help(mend(error))
}

fn mend(error: &Error) -> Message {
    if let Some(cause) = error.source() {
        if let Some(message) = cause.downcast_ref::<Message>() {
            return message.clone();
        }
        if let Some(unreadable) = cause.downcast_ref::<ReadError>() {
            return Problem::from(unreadable.clone()).message;
        }
    }
    let detail = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|text| !text.is_empty())
    };
    let suggestions = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedValue,
    ];
    match (
        suggestions.into_iter().find_map(detail),
        detail(ContextKind::ValidValue),
    ) {
        (Some(nearest), _) => msg!(usage_did_you_mean, nearest),
        (None, Some(values)) => msg!(usage_one_of, values),
        (None, None) => msg!(usage_see_help),
    }
}
