//! `adivina oracle`: the built-in predictors.

mod eval;
mod explain;
mod play;

use adivina_oracle::Model;
use serde_json::json;

use crate::failure::Outcome;
use crate::terminal::{self, Format};

#[derive(clap::Subcommand)]
pub enum Command {
    Play(play::Args),
    /// Name the built-in oracles
    #[command(after_help = "Example:\n  adivina oracle list")]
    List,
    Eval(eval::Args),
    Explain(explain::Args),
}

impl Command {
    pub fn run(self, format: Format) -> Outcome {
        match self {
            Self::Play(args) => args.run(format),
            Self::List => list(format),
            Self::Explain(args) => args.run(format),
            Self::Eval(args) => args.run(format),
        }
    }
}

fn list(format: Format) -> Outcome {
    let models = Model::ALL.iter();
    match format {
        Format::Json => {
            let models: Vec<_> = models
                .map(|model| json!({"name": model.name(), "description": model.description()}))
                .collect();
            terminal::print_json(&json!({"models": models}))?;
        }
        Format::Text => {
            for model in models {
                terminal::print(format!("{model:<11} {}", model.description()))?;
            }
        }
    }
    Ok(())
}
