//! Writes the judge's rulings: as the lines of MIND.OUT, explained, or as JSON.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use adivina_grading::why_incoherent;
use adivina_messages::msg;
use adivina_mind::{Code, Contradiction, GameFile, Ruling};
use adivina_text::{Problem, WholeFile};
use serde_json::json;

use crate::failure::{CommandResult, Failure};
use crate::terminal::{self, Console, Format};

/// Rulings are written in pieces of about this many bytes.
const PIECE_BYTES: usize = 256 * 1024;

/// Where rulings go. An output file only ever gets the rules' format; explanations and JSON go to
/// stdout.
pub struct Sinks {
    file: Option<(WholeFile, PathBuf)>,
    details: Option<Format>,
    plain: Vec<u8>,
    detailed: Vec<u8>,
    has_json_element: bool,
}

impl Sinks {
    pub fn new(
        game: &Path,
        output: Option<PathBuf>,
        details: Option<Format>,
    ) -> CommandResult<Self> {
        let file = match output {
            Some(path) => Some((create(&path, game)?, path)),
            None => None,
        };
        let detailed = if details == Some(Format::Json) {
            b"{\"guesses\": [".to_vec()
        } else {
            Vec::new()
        };
        Ok(Self {
            file,
            details,
            plain: Vec::new(),
            detailed,
            has_json_element: false,
        })
    }

    /// Adds a ruling in the rules' format.
    #[inline]
    pub fn push(&mut self, ruling: Ruling) {
        ruling.push_line(&mut self.plain);
    }

    /// Adds a ruling as JSON or in words, with the clue that its guess contradicts.
    pub fn push_details(
        &mut self,
        console: Console,
        game: &GameFile<'_>,
        guess: Code,
        ruling: Ruling,
        found: Option<Contradiction>,
    ) -> io::Result<()> {
        if console.is_json() {
            let comma = if self.has_json_element { "," } else { "" };
            self.has_json_element = true;
            write!(self.detailed, "{comma}\n  {}", to_json(ruling, found))
        } else if let Some(found) = found {
            let reason = console.say(why_incoherent(guess, &found, &|code| game.write(code)));
            writeln!(self.detailed, "{ruling}  {reason}")
        } else {
            writeln!(self.detailed, "{ruling}")
        }
    }

    pub fn is_full(&self) -> bool {
        self.plain.len() + self.detailed.len() >= PIECE_BYTES
    }

    pub fn flush(&mut self) -> CommandResult {
        let for_stdout = match (&self.file, self.details) {
            (None, None) => &self.plain,
            _ => &self.detailed,
        };
        let mut out = terminal::stdout();
        let printed = out.write_all(for_stdout).and_then(|()| out.flush());
        if let Some((file, path)) = &mut self.file {
            file.write_all(&self.plain)
                .map_err(|error| Failure::writing(path, &error))?;
        }
        match printed {
            // The file is still wanted when nobody reads the explanations.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && self.file.is_some() => {}
            other => other?,
        }
        self.plain.clear();
        self.detailed.clear();
        Ok(())
    }

    pub fn finish(mut self) -> CommandResult {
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

/// Starts the output file, unless it is the game's own.
fn create(path: &Path, game: &Path) -> CommandResult<WholeFile> {
    if path.is_file() && fs::canonicalize(path).ok() == fs::canonicalize(game).ok() {
        let problem = Problem::new(msg!(rulings_would_replace)).in_file(path.display());
        return Err(problem.help(msg!(give_o_another)).into());
    }
    WholeFile::create(path).map_err(|error| Failure::writing(path, &error))
}

/// One element of the JSON list `guesses`.
fn to_json(ruling: Ruling, found: Option<Contradiction>) -> serde_json::Value {
    let mut value = json!(ruling.feedback);
    value["coherent"] = ruling.coherent.into();
    if let Some(found) = found {
        value["contradicts"] =
            json!({"row": found.turn, "got": found.got, "would_get": found.would_get});
    }
    value
}
