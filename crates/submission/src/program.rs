//! Finds the program in a folder, and how to build and run it.

use std::path::{Path, PathBuf};

use adivina_messages::msg;
use adivina_runner::{Files, Language, Recipe, Source};
use adivina_text::Problem;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::Bounds;
use crate::source_text::decode_sources;
use crate::toml_file::{Format, read_toml};

/// The file in which a sender may give their own commands.
pub const MANIFEST: &str = "entry.toml";

/// What a game adds to the reading of a folder. By default, nothing.
#[derive(Debug, Clone, Copy)]
pub struct Conventions {
    /// Whether a name at the top of the folder is one that the program must not see.
    pub is_secret: fn(&str) -> bool,
    /// Whether a file is a program that the game reads by itself.
    pub is_special: fn(&str) -> bool,
}

impl Default for Conventions {
    fn default() -> Self {
        Self {
            is_secret: |_| false,
            is_special: |_| false,
        }
    }
}

/// What a folder holds.
#[derive(Debug)]
pub enum Contents<Builtin> {
    /// Files, and how to build and run them.
    Source(Source),
    /// Its manifest names one of the game's own programs.
    Builtin(Builtin),
    /// Its only program is this [special](Conventions::is_special) file.
    Special(PathBuf),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest<Builtin> {
    #[serde(rename = "format", default)]
    _format: Format,
    build: Option<Command>,
    run: Option<Command>,
    builtin: Option<Builtin>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a command is a string, or a list of its words")]
enum Command {
    Line(String),
    Words(Vec<String>),
}

impl Command {
    fn into_line(self) -> String {
        // The line is part of the program's hash, and so of receipts. A quoting library may change
        // how it quotes.
        let quoted = |word: &String| format!("'{}'", word.replace('\'', r"'\''"));
        match self {
            Self::Line(line) => line,
            Self::Words(words) => words.iter().map(quoted).collect::<Vec<_>>().join(" "),
        }
    }
}

/// The program in `folder`.
pub fn read_folder<Builtin: DeserializeOwned>(
    folder: &Path,
    conventions: Conventions,
) -> Result<Contents<Builtin>, Problem> {
    let bounds = Bounds::new(folder)?;
    let path = folder.join(MANIFEST);
    let Manifest {
        build,
        run,
        builtin,
        ..
    } = read_manifest(&path, &bounds)?;
    let mut files = bounds.program_files(folder, conventions.is_secret)?;
    let recipe = match (
        builtin,
        build.map(Command::into_line),
        run.map(Command::into_line),
    ) {
        (Some(builtin), None, None) => return Ok(Contents::Builtin(builtin)),
        (None, None, None) => match only_source(&files, folder, conventions)? {
            name if (conventions.is_special)(&name) => {
                return Ok(Contents::Special(folder.join(name)));
            }
            source => Recipe::Language { source },
        },
        (None, build, Some(run)) if can_be_run(build.as_deref(), &run) => {
            Recipe::Commands { build, run }
        }
        _ => {
            return Err(Problem::new(msg!(does_not_say))
                .in_file(path.display())
                .help(msg!(give_run_command)));
        }
    };
    decode_sources(&mut files).map_err(|problem| problem.in_file(folder.display()))?;
    Ok(Contents::Source(Source { files, recipe }))
}

fn read_manifest<Builtin: DeserializeOwned>(
    path: &Path,
    bounds: &Bounds,
) -> Result<Manifest<Builtin>, Problem> {
    if path.symlink_metadata().is_err() {
        return Ok(Manifest {
            _format: Format,
            build: None,
            run: None,
            builtin: None,
        });
    }
    bounds.check(path)?;
    read_toml(path, msg!(give_run_command))
}

fn can_be_run(build: Option<&str>, run: &str) -> bool {
    !run.trim().is_empty() && !run.contains('\0') && build.is_none_or(|build| !build.contains('\0'))
}

/// A program that is one source file, of a language of the table.
pub fn read_lone_file(path: &Path) -> Result<Source, Problem> {
    Bounds::new(
        &std::path::absolute(path)
            .unwrap_or_default()
            .with_file_name(""),
    )?
    .check(path)?;
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let bytes = std::fs::read(path).map_err(|error| Problem::unreadable(path, &error))?;
    let mut files = Files::single(&name, bytes);
    decode_sources(&mut files).map_err(|problem| problem.in_file(path.display()))?;
    Ok(Source {
        files,
        recipe: Recipe::Language { source: name },
    })
}

fn only_source(files: &Files, folder: &Path, conventions: Conventions) -> Result<String, Problem> {
    let is_program = |name| Language::of_file(name).is_some() || (conventions.is_special)(name);
    let sources: Vec<&str> = files
        .0
        .keys()
        .map(String::as_str)
        .filter(|name| !name.contains('/') && is_program(name))
        .collect();
    let problem = match sources[..] {
        [source] => return Ok(source.to_owned()),
        [] => {
            let extensions: Vec<String> = Language::all()
                .iter()
                .map(|language| format!(".{}", language.extensions[0]))
                .collect();
            Problem::new(msg!(no_program))
                .help(msg!(add_one_source, extensions = extensions.join(" ")))
        }
        _ => Problem::new(msg!(several_programs, sources = sources.join(", ")))
            .help(msg!(keep_one_give)),
    };
    Err(problem.in_file(folder.display()))
}
