//! `mind verify`: plays a tree against every secret, and checks that none is better.

use std::path::PathBuf;

use adivina_messages::{Message, msg};
use adivina_mind::{Notation, TreeFile, Unsolved};
use adivina_text::Problem;
use serde_json::json;

use super::{certificate, contradiction, options, summary};
use crate::failure::{CommandResult, Failure};
use crate::input;
use crate::terminal::{self, Console, Format};

#[derive(clap::Args)]
pub struct Args {
    tree: PathBuf,
    #[arg(long, value_name = "FILE")]
    certificate: Option<PathBuf>,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let TreeFile {
            notation,
            start,
            tree,
            ..
        } = options::read_tree(&self.tree, console)?;
        contradiction::refuse(&notation, &start, console)?;
        let read = |path| certificate::read(path, &start, console);
        let certificate = self.certificate.as_deref().map(read).transpose()?;
        let summary = tree
            .verify(&start)
            .map_err(|unsolved| self.missed(&unsolved, &notation, console))?;
        let mut document = summary::to_json(&summary);
        let mut text = msg!(
            tree_finds_every,
            summary = summary::to_text(console, &summary)
        );
        let mut verdict = Ok(());
        if let Some((path, certificate)) = self.certificate.zip(certificate) {
            let checked = certificate::check(&certificate, &notation);
            let total = summary.total();
            let bound = checked.as_ref().ok().copied();
            document["optimal"] = (bound == Some(total)).into();
            document["lower_bound"] = bound.into();
            let refuse = |why| Err(Failure::No(Problem::new(why).in_file(input::name(&path))));
            match checked {
                Ok(bound) if bound == total => {
                    text = Message::joined([text, msg!(certificate_holds)], "\n\n")
                }
                Ok(bound) => verdict = refuse(msg!(certificate_shows_only, bound, total)),
                Err(why) => verdict = refuse(why),
            }
        }
        match console.format {
            Format::Json => terminal::print_json(&document)?,
            Format::Text => console.print(text)?,
        }
        verdict
    }

    fn missed(&self, unsolved: &Unsolved, notation: &Notation, console: Console) -> Failure {
        let secret = notation.write(unsolved.secret);
        let game: Vec<String> = unsolved
            .game
            .iter()
            .map(|&clue| notation.write_clue(clue))
            .collect();
        if console.is_json()
            && let Err(error) = terminal::print_json(&json!({"fails_on": secret, "game": game}))
        {
            return error.into();
        }
        let message = msg!(tree_fails_secret, secret, game = game.join(" "));
        Failure::No(Problem::new(message).in_file(input::name(&self.tree)))
    }
}
