//! The commands that say which names there are: `init`, `grow` and `pool`.

use std::path::PathBuf;

use adivina_fleet::wording;
use adivina_messages::msg;
use adivina_names::{Pattern, PatternError, Policy, Registry, Settings};
use adivina_text::Problem;

use super::location::Location;
use super::{avoid, status};
use crate::failure::CommandResult;
use crate::terminal::Console;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "P")]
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
        Registry::create(location.file()?, Settings::new(pattern, policy))
            .map_err(|error| location.failure(error))?;
        status::show(None, location, console)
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

#[derive(clap::Args)]
pub struct Grow {
    #[arg(long, value_name = "P")]
    pattern: String,
    #[arg(long)]
    pool: Option<String>,
}

impl Grow {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        let pattern = parse_pattern(&self.pattern)?;
        let (before, after) = location.with(|registry| {
            registry.context_mut().pool = self.pool.clone();
            let before = registry.status()?.free;
            registry
                .grow(&pattern)
                .and_then(|()| Ok((before, registry.status()?.free)))
        })?;
        if after < before || after == 0 {
            console.warn(msg!(pattern_adds_no_names, before, after));
        }
        status::show(self.pool, location, console)
    }
}

#[derive(clap::Args)]
#[command(arg_required_else_help = true)]
pub struct Pools {
    #[command(subcommand)]
    command: PoolCommand,
}

#[derive(clap::Subcommand)]
enum PoolCommand {
    Add {
        pool: String,
        #[arg(long, value_name = "P")]
        pattern: String,
    },
    List,
}

impl Pools {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        if let PoolCommand::Add { pool, pattern } = self.command {
            let pattern = parse_pattern(&pattern)?;
            location
                .created()?
                .with(|registry| registry.add_pool(&pool, &pattern))?;
        }
        status::list_pools(location, console)
    }
}

fn parse_pattern(text: &str) -> Result<Pattern, Problem> {
    // Windows' cmd passes single quotes on, and they would be in every name for good.
    if cfg!(windows) && text.starts_with('\'') {
        let problem = Problem::new(msg!(pattern_in_single_quotes)).in_file("--pattern");
        return Err(problem.help(msg!(use_double_quotes)));
    }
    text.parse().map_err(|error: PatternError| {
        let help = msg!(pattern_literals_classes);
        Problem::new(wording::of_pattern(&error))
            .in_file("--pattern")
            .at(1, text, error.span())
            .help(help)
    })
}
