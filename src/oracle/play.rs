//! `oracle play`: the contest's protocol on stdin and stdout.

use std::io::{self, Write};

use adivina_contest::sequence;
use adivina_oracle::{Model, Oracle};
use adivina_text::Lines;
use serde_json::json;

use crate::failure::Outcome;
use crate::input::LONGEST_RECORD;
use crate::terminal::{self, Format};

/// Read a number from each line and print a prediction of the next, until 0 or the end of input
#[derive(clap::Args)]
#[command(after_help = "Example:\n  seq 5 5 50 | adivina oracle play")]
pub struct Args {
    /// The oracle; `adivina oracle list` names them
    #[arg(long, value_name = "M", default_value_t)]
    model: Model,
}

impl Args {
    pub fn run(self, format: Format) -> Outcome {
        let mut oracle = Oracle::new(self.model);
        let mut lines = Lines::new(io::stdin(), "stdin", LONGEST_RECORD);
        let mut predictions = Vec::new();
        while let Some(line) = lines.next_line()? {
            let number = match line.fields()?[..] {
                [] => continue,
                [field] if field.text == "0" => break,
                [field] => sequence::number(&line, &field)?,
                [_, second, ..] => {
                    return Err(line
                        .problem(second.span(), "this line has more than one value")
                        .help("give one number on each line")
                        .into());
                }
            };
            let prediction = oracle.predict_after(number);
            match format {
                // Stdout is flushed at each line's end.
                Format::Text => writeln!(io::stdout(), "{prediction}")?,
                Format::Json => predictions.push(prediction.get()),
            }
        }
        if format == Format::Json {
            terminal::print_json(&json!({"predictions": predictions}))?;
        }
        Ok(())
    }
}
