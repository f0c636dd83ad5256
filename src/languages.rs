//! `adivina languages`: what programs can be written in, and what this machine lacks.

use adivina_messages::{Message, msg};
use adivina_runner::Language;
use rayon::prelude::*;
use serde::Serialize;

use crate::failure::CommandResult;
use crate::terminal::Column::Left;
use crate::terminal::{self, Console};

#[derive(Serialize)]
struct Row {
    name: &'static str,
    extensions: &'static [String],
    tools: Vec<&'static str>,
    installed: bool,
    debian: &'static [String],
    conda: &'static [String],
}

pub fn run(console: Console) -> CommandResult {
    let rows: Vec<Row> = Language::all().par_iter().map(Row::of).collect();
    if console.is_json() {
        return Ok(terminal::print_json(&rows)?);
    }
    let columns = [
        Left(msg!(heading_language)),
        Left(msg!(heading_extensions)),
        Left(msg!(heading_needs)),
        Left(msg!(heading_installed)),
    ];
    let cells = |row: &Row| {
        vec![
            row.name.into(),
            format!(".{}", row.extensions.join(" .")),
            row.tools.join(", "),
            console.say(row.state()),
        ]
    };
    Ok(console.print(console.table(&columns, rows.iter().map(cells)))?)
}

impl Row {
    fn of(language: &'static Language) -> Self {
        let mut tools: Vec<&str> = language.tools().map(String::as_str).collect();
        tools.dedup();
        Self {
            name: &language.name,
            extensions: &language.extensions,
            tools,
            installed: language.is_installed(),
            debian: &language.debian,
            conda: &language.conda,
        }
    }

    fn state(&self) -> Message {
        match (self.installed, self.debian) {
            (true, _) => msg!(language_installed),
            (false, []) => msg!(language_missing),
            (false, packages) => msg!(language_missing_from, packages = packages.join(" ")),
        }
    }
}
