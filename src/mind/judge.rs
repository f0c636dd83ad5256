//! `mind judge`: MIND.DAT to MIND.OUT.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use adivina_grading::why_incoherent;
use adivina_messages::msg;
use adivina_mind::{GameFile, Judge, Symbols};
use adivina_text::{Problem, WholeFile};

use super::{rulings, self_check};
use crate::failure::{CommandResult, Failure};
use crate::input;
use crate::terminal::{self, Console, Format};

/// Rulings are written in pieces of about this many bytes.
const PIECE_BYTES: usize = 256 * 1024;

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
            .filter(|path| path != Path::new("-"));
        let file = self.file.map_or_else(find_mind_dat, Ok)?;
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
                ruling.push_line(&mut sinks.plain);
                if details.is_none() {
                    continue;
                }
                let found = if self.explain && !ruling.coherent {
                    judge.contradiction(guess)
                } else {
                    None
                };
                if console.is_json() {
                    sinks.push_json(&rulings::to_json(ruling, found))?;
                } else {
                    let reason = found.map(|found| {
                        console.say(why_incoherent(guess, &found, &|code| game.write(code)))
                    });
                    rulings::write_explained(&mut sinks.detailed, ruling, reason.as_deref())?;
                }
            }
            if is_typed || sinks.plain.len() + sinks.detailed.len() >= PIECE_BYTES {
                sinks.flush()?;
            }
        }
    }
}

/// Where rulings go. An output file only ever gets the rules' format; explanations and JSON go to
/// stdout.
struct Sinks {
    file: Option<(WholeFile, PathBuf)>,
    details: Option<Format>,
    plain: Vec<u8>,
    detailed: Vec<u8>,
    has_json_element: bool,
}

impl Sinks {
    fn new(game: &Path, output: Option<PathBuf>, details: Option<Format>) -> CommandResult<Self> {
        let create = |path: PathBuf| -> CommandResult<(WholeFile, PathBuf)> {
            if path.is_file() && fs::canonicalize(&path).ok() == fs::canonicalize(game).ok() {
                let problem = Problem::new(msg!(rulings_would_replace)).in_file(path.display());
                return Err(problem.help(msg!(give_o_another)).into());
            }
            Ok((
                WholeFile::create(&path).map_err(|error| Failure::writing(&path, &error))?,
                path,
            ))
        };
        let detailed = if details == Some(Format::Json) {
            b"{\"guesses\": [".to_vec()
        } else {
            Vec::new()
        };
        Ok(Self {
            file: output.map(create).transpose()?,
            details,
            plain: Vec::new(),
            detailed,
            has_json_element: false,
        })
    }

    fn push_json(&mut self, element: &serde_json::Value) -> io::Result<()> {
        let comma = if std::mem::replace(&mut self.has_json_element, true) {
            ","
        } else {
            ""
        };
        write!(self.detailed, "{comma}\n  {element}")
    }

    fn flush(&mut self) -> CommandResult {
        let for_stdout = match (&self.file, self.details) {
            (None, None) => &self.plain,
            _ => &self.detailed,
        };
        let mut out = terminal::stdout();
        let printed = out.write_all(for_stdout).and_then(|()| out.flush());
        match &mut self.file {
            Some((file, path)) => {
                file.write_all(&self.plain)
                    .map_err(|error| Failure::writing(path, &error))?;
                // The file is still wanted when nobody reads the explanations.
                printed.or_else(|error| {
                    if error.kind() == io::ErrorKind::BrokenPipe {
                        Ok(())
                    } else {
                        Err(error)
                    }
                })?;
            }
            None => printed?,
        }
        self.plain.clear();
        self.detailed.clear();
        Ok(())
    }

    fn finish(mut self) -> CommandResult {
        if self.details == Some(Format::Json) {
            self.detailed.extend_from_slice(b"\n]}\n");
        }
        self.flush()?;
        match self.file {
            Some((file, path)) => file
                .commit()
                .map_err(|error| Failure::writing(&path, &error)),
            None => Ok(()),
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
