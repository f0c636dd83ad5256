//! An entrant's folder: one program and ten sequences.

use std::path::{Path, PathBuf};

use adivina_runner::{Files, Language, Recipe, Source};
use adivina_text::{Document, Problem, counted, pick, tr};
use serde::Deserialize;

use crate::play::{builtin_source, launcher_source};
use crate::program_files::{Bounds, holds_sequences, list};
use crate::sequence::{self, LENGTH, MOST_IN_AN_ENTRY, PER_ENTRANT, Sequence};
use crate::settings::{Builtin, Format, LARGEST_SETTINGS, read_toml};
use crate::source_text::decode_sources;

const RECEIPT_DIGITS: usize = 32;
/// Of more sequences than this, no more are looked into.
const MOST_SHOWN: usize = 2 * PER_ENTRANT;

/// As much of an entry as could be read. It is valid if it has no problems.
#[derive(Debug, Clone)]
pub struct Entry {
    /// The entrant's name.
    pub name: String,
    /// Its folder.
    pub folder: PathBuf,
    /// Its program.
    pub source: Option<Source>,
    /// Its sound sequences.
    pub sequences: Vec<Sequence>,
    /// All that is wrong with its files.
    pub problems: Vec<Problem>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct EntryToml {
    #[serde(rename = "format")]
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
        match self {
            Self::Line(line) => line,
            Self::Words(words) => words
                .iter()
                .map(|word| format!("'{}'", word.replace('\'', r"'\''")))
                .collect::<Vec<_>>()
                .join(" "),
        }
    }
}

impl Entry {
    /// Reads the entry in `folder`. Skipped titles are added to `notes`.
    pub fn read(name: &str, folder: &Path, allow_builtin: bool, notes: &mut Vec<String>) -> Self {
        let mut entry = Self {
            name: name.into(),
            folder: folder.into(),
            source: None,
            sequences: Vec::new(),
            problems: Vec::new(),
        };
        match Bounds::new(folder) {
            Err(problem) => entry.problems.push(problem),
            Ok(bounds) => {
                entry.source =
                    read_program(folder, allow_builtin).map_err(|problem| entry.problems.push(problem)).ok();
                if let Err(problem) = entry.read_sequences(&bounds, notes) {
                    entry.problems.push(problem);
                }
            }
        }
        entry
    }

    /// A hash of the program and the sequences' numbers, which its author can work out too.
    pub fn receipt(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        hasher.update(self.source.as_ref().map(Source::hash).unwrap_or_default().as_bytes());
        for sequence in &self.sequences {
            hasher.update(sequence.hash().as_bytes());
        }
        hasher.finalize().to_hex()[..RECEIPT_DIGITS].to_owned()
    }

    fn read_sequences(&mut self, bounds: &Bounds, notes: &mut Vec<String>) -> Result<(), Problem> {
        let help = pick(
            "give a folder `sequences` with ten files, or a file `sequences.txt` with ten lines",
            "pon una carpeta `sequences` con diez archivos, o un archivo `sequences.txt` con diez líneas",
        );
        let mut places = list(&self.folder)?;
        places.retain(|(name, _)| holds_sequences(name));
        let [(_, place)] = &places[..] else {
            let message = if places.is_empty() {
                pick("there are no sequences", "no hay secuencias")
            } else {
                pick("there are sequences in two places", "hay secuencias en dos sitios")
            };
            return Err(Problem::new(message).in_file(self.folder.display()).help(help));
        };
        bounds.check(place)?;
        let wrong_count = |count: usize| {
            let message = tr!(
                "found {}, but an entry needs exactly {PER_ENTRANT}",
                "hay {}, pero hacen falta exactamente {PER_ENTRANT}",
                counted(count, "sequence", "secuencia")
            );
            Problem::new(message).in_file(place.display()).help(help)
        };
        let found: Vec<(PathBuf, Result<Sequence, Problem>)> = if place.is_dir() {
            let read = |(_, path): (String, PathBuf)| {
                (
                    path.clone(),
                    bounds.check(&path).and_then(|_| sequence::read_one(&path, MOST_IN_AN_ENTRY, notes)),
                )
            };
            let files = list(place)?;
            if files.len() > MOST_SHOWN {
                return Err(wrong_count(files.len()));
            }
            files.into_iter().map(read).collect()
        } else {
            sequence::read_each_line(place, notes)?
                .into_iter()
                .map(|sequence| (place.clone(), Ok(sequence)))
                .collect()
        };
        let is_a_row_of_ten = |(_, read): &(_, Result<Sequence, _>)| {
            read.as_ref().is_ok_and(|row| row.numbers.len() == PER_ENTRANT)
        };
        if found.len() == LENGTH && found.iter().all(is_a_row_of_ten) {
            let problem =
                Problem::new(pick("the sequences are in columns", "las secuencias están en columnas"))
                    .in_file(place.display());
            return Err(problem.help(pick(
                "put each one on a line: transpose the sheet",
                "pon cada una en una línea: transpón la hoja",
            )));
        }
        if found.len() != PER_ENTRANT {
            self.problems.push(wrong_count(found.len()));
        }
        // A file in the wrong layout has a thousand lines of the wrong length, which is one fault.
        for (path, read) in found.into_iter().take(MOST_SHOWN) {
            match read.and_then(|sequence| self.checked(sequence, &path)) {
                Ok(sequence) => self.sequences.push(sequence),
                Err(problem) => self.problems.push(problem),
            }
        }
        Ok(())
    }

    fn checked(&self, sequence: Sequence, path: &Path) -> Result<Sequence, Problem> {
        let length = sequence.numbers.len();
        let problem = if length != LENGTH {
            let verb = if length < LENGTH { pick("add", "añade") } else { pick("remove", "quita") };
            let message = tr!(
                "sequence {} has {}, but needs exactly {LENGTH}",
                "la secuencia {} tiene {}, pero necesita exactamente {LENGTH}",
                sequence.name,
                counted(length, "number", "número")
            );
            Problem::new(message).help(format!("{verb} {}", length.abs_diff(LENGTH)))
        } else if self.sequences.iter().any(|other| other.name == sequence.name) {
            Problem::new(tr!("two sequences are called {}", "hay dos secuencias llamadas {}", sequence.name))
                .help(pick("rename one", "cambia el nombre de una"))
        } else {
            return Ok(sequence);
        };
        Err(problem.in_file(path.display()))
    }
}

/// The program of the entry in `folder`, whatever the state of its sequences.
pub fn read_program(folder: &Path, allow_builtin: bool) -> Result<Source, Problem> {
    let help = pick(
        "give run = \"COMMAND\" and perhaps build = \"COMMAND\", or else builtin = \"NAME\"",
        "escribe run = \"ORDEN\" y quizá build = \"ORDEN\", o bien builtin = \"NOMBRE\"",
    );
    let bounds = Bounds::new(folder)?;
    let path = folder.join("entry.toml");
    let refuse = |message: &str, help: &str| Err(Problem::new(message).in_file(path.display()).help(help));
    let toml: EntryToml = match path.symlink_metadata() {
        Ok(_) => bounds.check(&path).and_then(|_| read_toml(&path, help))?,
        Err(_) => EntryToml::default(),
    };
    let mut files = bounds.program_files(folder)?;
    let recipe = match (toml.builtin, toml.build.map(Command::into_line), toml.run.map(Command::into_line)) {
        (Some(Builtin(model)), None, None) if allow_builtin => return Ok(builtin_source(model)),
        (Some(_), None, None) => return Err(no_builtins().in_file(path.display())),
        (None, None, None) => match only_source(&files, folder)? {
            name if is_formula(&name) => return formula_source(&folder.join(name)),
            source => Recipe::Language { source },
        },
        (None, build, Some(run))
            if !run.trim().is_empty() && !build.iter().chain([&run]).any(|line| line.contains('\0')) =>
        {
            Recipe::Commands { build, run }
        }
        _ => {
            return refuse(
                pick(
                    "this does not say one way to run the program",
                    "esto no indica una única forma de ejecutar el programa",
                ),
                help,
            );
        }
    };
    decode_sources(&mut files).map_err(|problem| problem.in_file(folder.display()))?;
    let source = Source { files, recipe };
    if !allow_builtin && source.tools().contains("adivina") {
        return Err(no_builtins().in_file(path.display()));
    }
    Ok(source)
}

fn no_builtins() -> Problem {
    Problem::new(pick(
        "this contest takes no built-in oracles",
        "este concurso no admite oráculos incorporados",
    ))
    .help(pick(
        "send a program; or the organiser sets allow_builtin = true in contest.toml",
        "envía un programa; o que la organización ponga allow_builtin = true en contest.toml",
    ))
}

/// A program that is one source file, of a language of the table.
pub fn read_lone_program(path: &Path) -> Result<Source, Problem> {
    Bounds::new(&std::path::absolute(path).unwrap_or_default().with_file_name(""))?.check(path)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let bytes = std::fs::read(path).map_err(|error| Problem::unreadable(path, &error))?;
    let mut files = Files::single(&name, bytes);
    decode_sources(&mut files).map_err(|problem| problem.in_file(path.display()))?;
    Ok(Source { files, recipe: Recipe::Language { source: name } })
}

fn only_source(files: &Files, folder: &Path) -> Result<String, Problem> {
    let sources: Vec<&str> =
        files.0.keys().map(String::as_str).filter(|name| !name.contains('/') && is_program(name)).collect();
    let problem = match sources[..] {
        [source] => return Ok(source.to_owned()),
        [] => {
            let extensions: Vec<String> =
                Language::all().iter().map(|language| format!(".{}", language.extensions[0])).collect();
            Problem::new(pick("there is no program", "no hay ningún programa")).help(tr!(
                "add one source file ({} .formula), or give commands in entry.toml",
                "añade un archivo fuente ({} .formula), o indica las órdenes en entry.toml",
                extensions.join(" ")
            ))
        }
        _ => Problem::new(tr!(
            "there are several programs: {}",
            "hay varios programas: {}",
            sources.join(", ")
        ))
        .help(pick(
            "keep one, or give commands in entry.toml",
            "deja solo uno, o indica las órdenes en entry.toml",
        )),
    };
    Err(problem.in_file(folder.display()))
}

/// Whether a file's extension makes it a program.
pub(crate) fn is_program(name: &str) -> bool {
    Language::of_file(name).is_some() || is_formula(name)
}

fn is_formula(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("formula"))
}

fn formula_source(path: &Path) -> Result<Source, Problem> {
    let text = Document::open(path, LARGEST_SETTINGS)?.text;
    adivina_formula::Formula::new(&text, &path.display().to_string())?;
    Ok(launcher_source(format!("--formula={text}")))
}
