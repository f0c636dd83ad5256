//! `adivina oracle`: the built-in predictors.

mod eval;
mod explain;
mod play;

use adivina_oracle::Model;
use serde_json::json;

use crate::failure::CommandResult;
use crate::terminal::{self, Console, Format};

#[derive(clap::Subcommand)]
pub enum Command {
    Play(play::Args),
    List,
    Eval(eval::Args),
    Explain(explain::Args),
}

impl Command {
    pub fn run(self, console: Console) -> CommandResult {
        match self {
            Self::Play(args) => args.run(console),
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
