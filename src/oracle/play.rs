//! `oracle play`: the contest's protocol on stdin and stdout.

use std::io::{self, Write};

use adivina_contest::sequence;
use adivina_formula::Formula;
use adivina_messages::msg;
use adivina_oracle::{Model, Number, Oracle};
use adivina_text::Lines;
use serde_json::json;

use crate::failure::CommandResult;
use crate::input::{self, LONGEST_RECORD, STDIN};
use crate::terminal::{self, Console, Format};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "M", default_value_t)]
    model: Model,
    #[arg(
        long,
        value_name = "F",
        conflicts_with = "model",
        allow_hyphen_values = true
    )]
    formula: Option<String>,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let mut formula = self
            .formula
            .map(|text| Formula::new(&text, "--formula"))
            .transpose()?;
        let mut oracle = Oracle::new(self.model);
        let mut lines = Lines::new(io::stdin(), STDIN, LONGEST_RECORD);
        let mut predictions = Vec::new();
        while let Some(line) = lines.next_line()? {
            let number = match line.fields()?[..] {
                [] => continue,
                [field] if field.text == "0" => break,
                [field] => sequence::number(&line, &field)?,
                [_, second, ..] => {
                    return Err(line
                        .problem(second.span(), msg!(line_more_one))
                        .help(msg!(give_one_number))
                        .into());
                }
            };
            let prediction = match &mut formula {
                Some(formula) => {
                    formula.push(number);
                    formula
                        .next_term()
                        .inspect_err(|problem| console.warn(&problem.message))
                        .ok()
                }
                None => Some(oracle.predict_after(number)),
            };
            match (console.format, prediction) {
                // Stdout is flushed at each line's end.
                (Format::Text, Some(prediction)) => writeln!(io::stdout(), "{prediction}")?,
                (Format::Text, None) => writeln!(io::stdout(), "?")?,
                (Format::Json, _) => predictions.push(prediction.map(Number::get)),
            }
        }
        input::note_encoding(console, &lines);
        if console.is_json() {
            terminal::print_json(&json!({"predictions": predictions}))?;
        }
        Ok(())
    }
}
