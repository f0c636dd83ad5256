//! `robot init`: a registry with other settings.

use adivina_names::{Pattern, PatternError, Policy, Registry, Settings};
use adivina_text::Problem;

use super::location::Location;
use super::show;
use crate::failure::Outcome;
use crate::terminal::Format;

/// Create a registry with other settings than the defaults
#[derive(clap::Args)]
#[command(after_help = "Example:\n  adivina robot init --pattern 'LAB-[A-Z]{3}[0-9]{2}' --reuse")]
pub struct Args {
    /// The names, as literals, classes and fixed counts [default: [A-Z]{2}[0-9]{3}]
    #[arg(long, value_name = "P", verbatim_doc_comment)]
    #[allow(rustdoc::broken_intra_doc_links)]
    pattern: Option<String>,
    /// Return wiped names to the pool, instead of retiring them for ever
    #[arg(long)]
    reuse: bool,
}

impl Args {
    pub fn run(self, location: &Location, format: Format) -> Outcome {
        let pattern = self.pattern.as_deref().map(parse_pattern).transpose()?.unwrap_or_default();
        let policy = if self.reuse { Policy::Reuse } else { Policy::Retire };
        Registry::create(&location.path, Settings::new(pattern, policy))
            .map_err(|error| location.failure(error))?;
        show::status(location, format)
    }
}

fn parse_pattern(text: &str) -> Result<Pattern, Problem> {
    text.parse().map_err(|error: PatternError| {
        let help = "a pattern has literals, classes and fixed counts, as in LAB-[A-Z]{2}[0-9]{3}";
        Problem::new(error.to_string()).in_file("--pattern").at(1, text, error.span()).help(help)
    })
}
