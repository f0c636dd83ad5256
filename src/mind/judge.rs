//! `mind judge`: MIND.DAT to MIND.OUT.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use adivina_messages::msg;
use adivina_mind::{GameFile, Judge, Symbols};
use adivina_text::Problem;

use super::rulings::Sinks;
use super::self_check;
use crate::failure::CommandResult;
use crate::terminal::Console;
use crate::{input, output};

#[derive(clap::Args)]
pub struct Args {
    file: Option<PathBuf>,
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[arg(long)]
    explain: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["output", "explain"])]
    check: Option<PathBuf>,
    #[arg(long, conflicts_with = "symbols")]
    strict: bool,
    #[arg(long)]
    symbols: Option<Symbols>,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let default_output = self.file.is_none().then(|| PathBuf::from("MIND.OUT"));
        let output = self
            .output
            .or(default_output)
            .filter(|path| !output::is_stdout(path));
        let file = match self.file {
            Some(file) => file,
            None => find_mind_dat()?,
        };
        let lines = input::lines(&file, input::LONGEST_RECORD)?;
        let mut game = if self.strict {
            GameFile::open_strict(lines)?
        } else {
            GameFile::open(lines, self.symbols)?
        };
        console.notes(&game.take_notes());
        if let Some(answers) = &self.check {
            return self_check::run(game, answers, self.strict, console);
        }
        let is_typed = input::is_stdin(&file) && io::stdin().is_terminal();
        let details = (self.explain || console.is_json()).then_some(console.format);
        let mut sinks = Sinks::new(&file, output, details)?;

        let mut judge = Judge::new(game.secret());
        let mut guesses = Vec::new();
        loop {
            game.read_guesses(&mut guesses)?;
            if guesses.is_empty() {
                console.notes(&game.take_notes());
                return sinks.finish();
            }
            for &guess in &guesses {
                let ruling = judge.judge(guess);
                sinks.push(ruling);
                if details.is_some() {
                    let must_explain = self.explain && !ruling.coherent;
                    let found = must_explain.then(|| judge.contradiction(guess)).flatten();
                    sinks.push_details(console, &game, guess, ruling, found)?;
                }
            }
            if is_typed || sinks.is_full() {
                sinks.flush()?;
            }
        }
    }
}

/// MIND.DAT in the current folder, in any letter case.
fn find_mind_dat() -> Result<PathBuf, Problem> {
    let here = Path::new(".");
    let entries = fs::read_dir(here).map_err(|error| Problem::unreadable(here, &error))?;
    let mut names: Vec<String> = entries
        .flatten()
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.retain(|name| name.eq_ignore_ascii_case("MIND.DAT"));
    names.sort();
    match &names[..] {
        [name] => Ok(name.into()),
        [] => Err(Problem::new(msg!(no_mind_dat_folder)).help(msg!(name_game_file))),
        _ => Err(
            Problem::new(msg!(could_each_game, names = names.join(", "))).help(msg!(name_one_them)),
        ),
    }
}
