//! `robot whois`: a name's history.

use adivina_names::{NameError, Pattern, State};
use adivina_text::Problem;
use serde_json::json;

use super::location::Location;
use super::row::Row;
use crate::failure::{Failure, Outcome};
use crate::terminal::{self, Format};

/// Show who has a name or had it, and when
#[derive(clap::Args)]
#[command(after_help = "Example:\n  adivina robot whois rx837")]
pub struct Args {
    /// The name, in any letter case where the pattern allows only one
    name: String,
}

impl Args {
    pub fn run(self, location: &Location, format: Format) -> Outcome {
        let text = self.name.trim();
        let found = location.with(|registry| {
            let pattern = &registry.settings().pattern;
            Ok(match pattern.read(text) {
                Ok(name) => Ok((registry.history(&name)?, name)),
                Err(error) => Err(Problem::new(format!("{text}: {error}")).help(mend(error, pattern))),
            })
        })?;
        let (history, name) = found?;
        let rows = history.iter().map(Row::from);
        if format == Format::Json {
            let holder =
                history.last().filter(|record| record.state == State::InUse).map(|record| &record.id);
            terminal::print_json(&json!({"name": name, "id": holder, "history": rows.collect::<Vec<_>>()}))?;
        } else if !history.is_empty() {
            let cells = |row: Row<'_>| {
                let [from, until] = [row.named_at, row.wiped_at].map(Option::unwrap_or_default);
                vec![name.clone(), row.id.into(), row.state.replace('_', " "), from, until]
            };
            terminal::print(terminal::table(&["name", "robot", "state", "from", "until"], rows.map(cells)))?;
        }
        if history.is_empty() {
            return Err(Failure::No(Problem::new(format!("no robot has ever been named {name}"))));
        }
        Ok(())
    }
}

/// What to do about a text that is none of the names of `pattern`.
pub fn mend(error: NameError, pattern: &Pattern) -> String {
    match error {
        NameError::WrongCheckChar => "look for a wrong character, or two that are swapped".into(),
        NameError::Avoided => "this registry gives and takes no name with a word of its --avoid list".into(),
        _ if pattern.has_check_char() => format!("names here are {pattern} and a check character"),
        _ => format!("names here are {pattern}"),
    }
}
