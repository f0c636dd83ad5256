//! `robot labels`: sheets of labels to print.

use std::path::PathBuf;

use adivina_fleet::labels::{Sheet, to_pdf};
use adivina_fleet::{Request, look};
use adivina_messages::{Message, msg};
use adivina_text::Problem;
use serde_json::json;

use super::ids;
use super::location::Location;
use crate::failure::{CommandResult, Failure};
use crate::output;
use crate::terminal::{self, Console};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "ID|NAME")]
    robots: Vec<String>,
    #[arg(long, value_name = "KEY", conflicts_with = "robots")]
    batch: Option<String>,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, default_value = Sheet::ALL[0].name, value_parser = parse_sheet)]
    sheet: Sheet,
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: usize,
}

fn parse_sheet(text: &str) -> Result<Sheet, Message> {
    let sheets = Sheet::ALL.map(|sheet| format!("{} ({})", sheet.name, sheet.code));
    Sheet::called(text).ok_or_else(|| msg!(sheets_are, sheets = sheets.join(", ")))
}

impl Args {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        output::refuse_other_formats(&self.output, &["png", "jpg", "svg", "docx", "html"], ".pdf")?;
        let places = self.sheet.places();
        if self.skip >= places {
            return Err(Problem::new(msg!(sheet_has_only, places))
                .help(msg!(skip_fewer))
                .into());
        }
        let no_labels =
            || Failure::No(Problem::new(msg!(nothing_to_label)).help(msg!(name_it_first)));
        let is_chosen = !self.robots.is_empty();
        let task = look::Labelled {
            robots: ids::read(self.robots, console)?,
            batch: self.batch,
        };
        // An empty stdin must not stand for the whole fleet.
        if is_chosen && task.robots.is_empty() {
            return Err(no_labels());
        }
        let robots = location.perform(Request::plain(task))?;
        if robots.is_empty() {
            return Err(no_labels());
        }
        location.write_output(&self.output, &to_pdf(&robots, &self.sheet, self.skip)?)?;
        let labels = robots.len();
        let pages = (self.skip + labels).div_ceil(places);
        if console.is_json() {
            return Ok(terminal::print_json(
                &json!({"labels": labels, "pages": pages}),
            )?);
        }
        Ok(console.print(msg!(
            labels_written,
            labels,
            pages,
            sheet = self.sheet.name,
            code = self.sheet.code
        ))?)
    }
}
