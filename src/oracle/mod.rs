//! `adivina oracle`: the built-in predictors.

mod eval;
mod explain;
mod next;
mod play;

use adivina_messages::msg;
use adivina_oracle::Model;
use serde_json::json;

pub use self::next::shield_negative_terms;
use crate::failure::CommandResult;
use crate::terminal::{self, Console, Format};

#[derive(clap::Subcommand)]
pub enum Command {
    Next(next::Args),
    Play(play::Args),
    List,
    Eval(eval::Args),
    Explain(explain::Args),
}

impl Command {
    pub fn run(self, console: Console) -> CommandResult {
        match self {
            Self::Play(args) => args.run(console),
            Self::Next(args) => args.run(console),
            Self::List => list(console),
            Self::Explain(args) => args.run(console),
            Self::Eval(args) => args.run(console),
        }
    }
}

fn list(console: Console) -> CommandResult {
    let models = Model::ALL.iter();
    match console.format {
        Format::Json => {
            let models: Vec<_> = models
                .map(|model| json!({"name": model.name(), "description": model.description()}))
                .collect();
            terminal::print_json(&json!({"models": models}))?;
        }
        Format::Text => {
            for model in models {
                let description = console.lang.look_up(&format!("model_{model}"));
                console.print(format!(
                    "{model:<11} {}",
                    description.as_deref().unwrap_or(model.description())
                ))?;
            }
        }
    }
    Ok(())
}

/// Prints `formula`, unless the rule's words end in it already.
fn print_formula(
    console: Console,
    rule: Option<&str>,
    formula: Option<&str>,
) -> std::io::Result<()> {
    let is_told = |formula: &&str| {
        rule.is_some_and(|rule| {
            rule.trim_end_matches(" mod 1000")
                .ends_with(&format!("a(n) = {formula}"))
        })
    };
    match formula.filter(|formula| !is_told(formula)) {
        Some(formula) => console.print(msg!(as_a_formula, formula)),
        None => Ok(()),
    }
}
