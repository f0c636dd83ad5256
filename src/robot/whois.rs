//! `robot whois`: a name's history.

use adivina_messages::msg;
use adivina_names::{Record, State};
use adivina_text::Problem;
use serde_json::json;

use super::location::Location;
use super::row::Row;
use super::wording;
use crate::failure::{CommandResult, Failure};
use crate::terminal::{self, Column, Console};

#[derive(clap::Args)]
pub struct Args {
    name: String,
}

impl Args {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        let text = self.name.trim();
        let found = location.with(|registry| {
            let pattern = &registry.settings().pattern;
            Ok(match pattern.read(text) {
                Ok(name) => Ok((registry.history(&name)?, name)),
                Err(error) => Err(Problem::new(wording::of_name(error))
                    .in_file(text)
                    .help(wording::mend(error, pattern))),
            })
        })?;
        let (history, name) = found?;
        let rows = history.iter().map(Row::from);
        if console.is_json() {
            let holder = history
                .last()
                .filter(|record| record.state == State::InUse)
                .map(|record| &record.id);
            terminal::print_json(
                &json!({"name": name, "id": holder, "history": rows.collect::<Vec<_>>()}),
            )?;
        } else if !history.is_empty() {
            let cells = |record: &Record| {
                let row = Row::from(record);
                let [from, until] = [row.named_at, row.wiped_at].map(Option::unwrap_or_default);
                vec![
                    name.clone(),
                    row.id.into(),
                    console.say(wording::of_state(record.state)),
                    from,
                    until,
                ]
            };
            let columns = [
                msg!(heading_name),
                msg!(heading_robot),
                msg!(heading_state),
                msg!(heading_from),
                msg!(heading_until),
            ];
            console.print(console.table(&columns.map(Column::Left), history.iter().map(cells)))?;
        }
        if history.is_empty() {
            return Err(Failure::No(Problem::new(msg!(no_robot_ever, name))));
        }
        Ok(())
    }
}
