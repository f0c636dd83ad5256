//! What people start from: the contest that `init` writes and `demo` plays, and an entrant's first
//! entry.

use std::fs;
use std::path::{Path, PathBuf};

use adivina_jobs::RunError;
use adivina_messages::{Lang, Message, msg};
use adivina_oracle::{Model, compose};
use adivina_runner::{Files, Language, Recipe, Source};
use adivina_submission::list;
use adivina_text::Problem;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::folder::{private_folder, write_file};
use crate::play::builtin_source;
use crate::sequence::{LENGTH, PER_ENTRANT, to_text};
use crate::{Contest, Settings, read_program, settings};

/// The starter sequences are no secret, and a fixed seed gives everyone the same demo.
const SEED: u64 = 2008;
const PROGRAMS: [(&str, &str, &str); 2] = [
    (
        "follower",
        "oracle.c",
        include_str!("../starter/follower.c"),
    ),
    (
        "polynomial",
        "oracle.rs",
        include_str!("../starter/polynomial.rs"),
    ),
];
const BUILTINS: [Model; 3] = [Model::Ppm, Model::Recurrence, Model::Stride];
const EXTRA_LENGTHS: [(&str, usize); 2] = [("short", 100), ("long", 2500)];

macro_rules! entrants_programs {
    ($($extension:literal)*) => { [$(($extension, include_str!(concat!("../starter/entrant/oracle.", $extension)))),*] };
}
const ENTRANTS_PROGRAMS: [(&str, &str); 15] = entrants_programs!("c" "cpp" "rs" "go" "py" "java" "js" "rb" "pl" "lua" "pas" "hs" "jl" "sh" "formula");

/// Writes a working contest into `folder`, under its `contest.toml` if it has one already. If
/// anything else is in the way, it writes nothing.
pub fn init(folder: &Path, lang: Lang) -> Result<(), RunError> {
    let mut files = Vec::new();
    let mut settings = Settings::read(folder)?;
    let is_new = folder.join(settings::FILE).symlink_metadata().is_err();
    if is_new {
        let text = starter_settings(lang);
        settings = toml::from_str(&text).expect("a test reads the starter settings");
        files.push((folder.join(settings::FILE), text));
    }
    files.push((
        folder.join(lang.say(rules_sheet_name())),
        lang.say(rules_sheet(&settings)) + "\n",
    ));
    let has_builtins = BUILTINS
        .iter()
        .any(|model| is_builtin_starter(&folder.join("entries").join(model.name())));
    files.extend(
        entries_and_extras(is_new || has_builtins || settings.allow_builtin)
            .into_iter()
            .map(|(path, text)| (folder.join(path), text)),
    );

    let is_starter = |entry: &Path| files.iter().any(|(path, _)| path.starts_with(entry));
    let other_entry = list(&folder.join("entries"))
        .unwrap_or_default()
        .into_iter()
        .find(|(_, path)| !is_starter(path));
    let refusal = other_entry.map_or_else(
        || refuse_to_overwrite(&files),
        |(_, path)| Err(in_the_way(&path)),
    );
    refusal.map_err(|problem| problem.help(msg!(nothing_written_choose)))?;
    write_missing(&files)
}

/// Writes an entry into `folder`: a working program in `language`, and ten sequences that nobody
/// else has. Returns the program's path.
pub fn entry(language: &str, folder: &Path) -> Result<PathBuf, RunError> {
    let is_meant = |row: &&Language| {
        row.name.eq_ignore_ascii_case(language) || row.extensions.contains(&language.to_lowercase())
    };
    let extension = Language::all()
        .iter()
        .find(is_meant)
        .map_or(language, |row| &row.extensions[0]);
    let Some((_, program)) = ENTRANTS_PROGRAMS
        .iter()
        .find(|(known, _)| *known == extension)
    else {
        let names: Vec<&str> = Language::all()
            .iter()
            .map(|row| row.name.as_str())
            .chain(["formula"])
            .collect();
        let problem = Problem::new(msg!(no_starter, language = format!("{language:?}")));
        return Err(problem
            .help(msg!(choose_from, names = names.join(", ")))
            .into());
    };
    if let Some((_, path)) = list(folder).unwrap_or_default().first() {
        return Err(in_the_way(path).into());
    }
    let path = folder.join("oracle").with_extension(extension);
    let files: Vec<_> = sequence_files(folder, &mut rand::rng())
        .chain([(path.clone(), program.to_string())])
        .collect();
    refuse_to_overwrite(&files)?;
    write_missing(&files).map(|()| path)
}

/// Refuses if any of `files` exists with other contents, or a file stands where a folder must.
pub fn refuse_to_overwrite(files: &[(PathBuf, String)]) -> Result<(), Problem> {
    for (path, text) in files {
        let differs = path.symlink_metadata().is_ok()
            && !fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes());
        if let Some(obstacle) = path
            .ancestors()
            .skip(1)
            .find(|above| above.is_file())
            .or(differs.then_some(path))
        {
            return Err(in_the_way(obstacle));
        }
    }
    Ok(())
}

fn in_the_way(path: &Path) -> Problem {
    let help = msg!(nothing_written_choose_new);
    Problem::new(msg!(exists_already))
        .in_file(path.display())
        .help(help)
}

fn write_missing(files: &[(PathBuf, String)]) -> Result<(), RunError> {
    Ok(files
        .iter()
        .filter(|(path, _)| !path.exists())
        .try_for_each(|(path, text)| write_file(path, text))?)
}

/// What the rules sheet is called in a contest's folder.
pub fn rules_sheet_name() -> Message {
    msg!(rules_md)
}

/// The rules to hand to entrants, in Markdown, with this contest's limits.
pub fn rules_sheet(settings: &Settings) -> Message {
    let limits = settings.limits();
    let languages: Vec<String> = Language::all()
        .iter()
        .map(|row| format!("{} (`.{}`)", row.name, row.extensions[0]))
        .collect();
    let (cpu, wall) = (limits.cpu.as_secs_f64(), limits.wall.as_secs_f64());
    msg!(
        rules_sheet,
        title = settings.title,
        languages = languages.join(", "),
        cpu,
        wall,
        memory = limits.memory_mb
    )
}

/// Like [`init`], but leaves alone a folder that was a demo before, however it has been edited.
///
/// A demo reveals its sequences, so it must never be run on a real contest by mistake.
pub fn init_demo(folder: &Path, lang: Lang) -> Result<(), RunError> {
    let mark = demo_mark(folder);
    if !mark.exists() {
        let settings = folder.join(settings::FILE);
        if fs::read_to_string(&settings).is_ok_and(|text| text != starter_settings(lang)) {
            return Err(in_the_way(&settings).into());
        }
        init(folder, lang)?;
        write_file(&mark, "")?;
    }
    Ok(())
}

/// Whether every program in `contest` is a starter, byte for byte, and so needs no sandbox.
pub fn has_only_starter_programs(contest: &Contest) -> bool {
    contest
        .entries
        .iter()
        .flat_map(|entry| &entry.source)
        .all(|source| starters().any(|starter| starter.1 == *source))
}

/// The entries that `init` wrote and that are still there, unless this is a demo.
pub fn leftovers(contest: &Path) -> Vec<&'static str> {
    let is_there = |name, source| {
        read_program(&contest.join("entries").join(name), true).is_ok_and(|found| found == source)
    };
    let is_demo = demo_mark(contest).exists();
    starters()
        .filter_map(|(name, source)| (!is_demo && is_there(name, source)).then_some(name))
        .collect()
}

/// Whether `entry` is one of the built-in oracles that `init` puts in a contest. They need no
/// `allow_builtin`, which would let any entrant send the champion.
pub fn is_builtin_starter(entry: &Path) -> bool {
    let model = BUILTINS
        .into_iter()
        .find(|model| entry.ends_with(Path::new("entries").join(model.name())));
    model.is_some_and(|model| {
        read_program(entry, true).is_ok_and(|source| source == builtin_source(model))
    })
}

fn demo_mark(contest: &Path) -> PathBuf {
    private_folder(contest).join("demo")
}

fn starters() -> impl Iterator<Item = (&'static str, Source)> {
    let written = PROGRAMS.map(|(name, file, text)| {
        (
            name,
            Source {
                files: Files::single(file, text),
                recipe: Recipe::Language {
                    source: file.into(),
                },
            },
        )
    });
    written
        .into_iter()
        .chain(BUILTINS.map(|model| (model.name(), builtin_source(model))))
}

fn starter_settings(lang: Lang) -> String {
    lang.say(msg!(starter_settings))
        + "
"
}

fn sequence_files(entry: &Path, rng: &mut impl Rng) -> impl Iterator<Item = (PathBuf, String)> {
    (1..=PER_ENTRANT).map(move |number| {
        (
            entry.join(format!("sequences/{number:02}.txt")),
            to_text(&compose(LENGTH, rng).numbers),
        )
    })
}

fn entries_and_extras(with_builtins: bool) -> Vec<(PathBuf, String)> {
    let written = PROGRAMS.map(|(name, file, text)| (name, file, text.to_owned()));
    let builtin = BUILTINS.map(|model| {
        (
            model.name(),
            "entry.toml",
            format!("builtin = \"{model}\"\n"),
        )
    });
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    let mut files = Vec::new();
    for (name, file, text) in written
        .into_iter()
        .chain(builtin.into_iter().filter(|_| with_builtins))
    {
        let folder = Path::new("entries").join(name);
        files.push((folder.join(file), text));
        files.extend(sequence_files(&folder, &mut rng));
    }
    for (name, length) in EXTRA_LENGTHS {
        files.push((
            format!("extra/{name}.txt").into(),
            to_text(&compose(length, &mut rng).numbers),
        ));
    }
    files
}
