//! `robot init`: a registry with other settings.

use std::path::PathBuf;

use adivina_messages::msg;
use adivina_names::{Pattern, PatternError, Policy, Registry, Settings};
use adivina_text::Problem;

use super::location::Location;
use super::{avoid, show, wording};
use crate::failure::CommandResult;
use crate::terminal::Console;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "P", verbatim_doc_comment)]
    #[allow(rustdoc::broken_intra_doc_links)]
    pattern: Option<String>,
    #[arg(long, conflicts_with = "pattern")]
    readable: bool,
    #[arg(long, value_name = "FILE")]
    avoid: Option<PathBuf>,
    #[arg(long)]
    check_char: bool,
    #[arg(long)]
    reuse: bool,
}

impl Args {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        let pattern = self.pattern(console)?;
        let policy = if self.reuse {
            Policy::Reuse
        } else {
            Policy::Retire
        };
        Registry::create(&location.path, Settings::new(pattern, policy))
            .map_err(|error| location.failure(error))?;
        show::status(location, console)
    }

    fn pattern(&self, console: Console) -> Result<Pattern, Problem> {
        let mut pattern = match &self.pattern {
            Some(text) => parse_pattern(text)?,
            None if self.readable => Pattern::readable(),
            None => Pattern::default(),
        };
        if self.check_char {
            let refusal = |error: PatternError| {
                Problem::new(wording::of_pattern(&error)).help(msg!(use_narrower_classes))
            };
            pattern = pattern.with_check_char().map_err(refusal)?;
        }
        match &self.avoid {
            Some(path) => avoid::apply(pattern, path, console),
            None => Ok(pattern),
        }
    }
}

fn parse_pattern(text: &str) -> Result<Pattern, Problem> {
    text.parse().map_err(|error: PatternError| {
        let help = msg!(pattern_literals_classes);
        Problem::new(wording::of_pattern(&error))
            .in_file("--pattern")
            .at(1, text, error.span())
            .help(help)
    })
}
