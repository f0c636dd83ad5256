//! What people start from: the contest that `init` writes and `demo` plays, and an entrant's first
//! entry.

use std::fs;
use std::path::{Path, PathBuf};

use adivina_jobs::RunError;
use adivina_messages::{Lang, Message, msg};
use adivina_oracle::{Model, Number, compose};
use adivina_runner::{Files, Language, Recipe, Runner, Source};
use adivina_submission::{MANIFEST, list};
use adivina_text::Problem;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::folder::{entries_folder, private_folder, write_file};
use crate::play::builtin_source;
use crate::sequence::{LENGTH, PER_ENTRANT, to_text};
use crate::{Contest, Settings, clock_time, god, read_program, settings};

/// The starter sequences are no secret, and a fixed seed gives everyone the same demo.
const SEED: u64 = 2008;
/// Each entry's name, its program's file, and the text.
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

const PRACTICE_SEQUENCES: usize = 8;

const FORMULA: (&str, &str) = ("oracle.formula", include_str!("../starter/oracle.formula"));

/// Writes a working contest into `folder`, under its `contest.toml` if it has one already. If
/// anything else is in the way, it writes nothing.
pub fn init(folder: &Path, lang: Lang) -> Result<(), RunError> {
    init_without(folder, lang, &[])
}

fn init_without(folder: &Path, lang: Lang, left_out: &[&str]) -> Result<(), RunError> {
    let entries = entries_folder(folder);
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
        .any(|model| is_builtin_starter(&entries.join(model.name())));
    files.extend(
        entries_and_extras(is_new || has_builtins || settings.allow_builtin)
            .into_iter()
            .map(|(path, text)| (folder.join(path), text)),
    );

    let is_left_out = |path: &Path| {
        left_out
            .iter()
            .any(|name| path.starts_with(entries.join(name)))
    };
    files.retain(|(path, _)| !is_left_out(path));

    let is_starter = |entry: &Path| files.iter().any(|(path, _)| path.starts_with(entry));
    let other_entry = list(&entries)
        .unwrap_or_default()
        .into_iter()
        .find(|(_, path)| !is_starter(path));
    let refusal = match other_entry {
        Some((_, path)) => Err(in_the_way(&path)),
        None => refuse_to_overwrite(&files),
    };
    refusal.map_err(|problem| problem.help(msg!(nothing_written_choose)))?;
    write_missing(&files)
}

/// Writes an entry into `folder`: a working program in `language`, and ten sequences that nobody
/// else has. Returns the program's path.
pub fn entry(language: &str, folder: &Path) -> Result<PathBuf, RunError> {
    let Some((name, program)) = program_in(language) else {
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
    let path = folder.join(name);
    let files: Vec<_> = sequence_files(folder, god::make_for_club())
        .chain([(path.clone(), program.to_string())])
        .collect();
    refuse_to_overwrite(&files)?;
    write_missing(&files).map(|()| path)
}

/// The name and the text of the starter in the language with this name or extension.
pub fn program_in(language: &str) -> Option<(&'static str, &'static str)> {
    let wanted = language.to_lowercase();
    let is_meant =
        |row: &&Language| row.name.to_lowercase() == wanted || row.extensions.contains(&wanted);
    match Language::all().iter().find(is_meant) {
        Some(row) => row.file("oracle"),
        None => (wanted == "formula").then_some(FORMULA),
    }
}

/// Refuses if any of `files` exists with other contents, or a file stands where a folder must.
pub fn refuse_to_overwrite(files: &[(PathBuf, String)]) -> Result<(), Problem> {
    for (path, text) in files {
        let differs = path.symlink_metadata().is_ok()
            && !fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes());
        if let Some(file) = path.ancestors().skip(1).find(|above| above.is_file()) {
            return Err(in_the_way(file));
        }
        if differs {
            return Err(in_the_way(path));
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
    for (path, text) in files {
        if !path.exists() {
            write_file(path, text)?;
        }
    }
    Ok(())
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
        deadline = settings.deadline.map(|deadline| msg!(
            rules_deadline,
            deadline = clock_time(deadline.at, settings.deadline)
        )),
        contact = settings
            .contact
            .as_ref()
            .map(|contact| msg!(rules_contact, contact)),
        languages = languages.join(", "),
        cpu,
        wall,
        memory = limits.memory_mb
    )
}

/// Like [`init`], but leaves alone a folder that was a demo before, however it has been edited. It
/// leaves out the entries in languages that `runner` cannot build, and gives a note on each.
///
/// A demo reveals its sequences, so it must never be run on a real contest by mistake.
pub fn init_demo(folder: &Path, lang: Lang, runner: &Runner) -> Result<Vec<Message>, RunError> {
    let mark = demo_mark(folder);
    if mark.exists() {
        return Ok(Vec::new());
    }
    let settings = folder.join(settings::FILE);
    if fs::read_to_string(&settings).is_ok_and(|text| text != starter_settings(lang)) {
        return Err(in_the_way(&settings).into());
    }
    let (left_out, notes): (Vec<&str>, Vec<Message>) = PROGRAMS
        .into_iter()
        .filter_map(|(entry, file, _)| Some((entry, why_left_out(entry, file, runner)?)))
        .unzip();
    init_without(folder, lang, &left_out)?;
    write_file(&mark, "")?;
    Ok(notes)
}

/// A compiler may be there and still not work, as `rustc` does not without a linker.
fn why_left_out(entry: &str, file: &str, runner: &Runner) -> Option<Message> {
    let language = Language::of_file(file)?;
    let limits = Settings::default().limits();
    let works = language.is_installed() && runner.check_language(language, limits).is_ok();
    (!works).then(|| msg!(demo_leaves_out, entry, language = language.name))
}

/// Whether every program in `contest` is a starter, byte for byte, and so needs no sandbox.
pub fn has_only_starter_programs(contest: &Contest) -> bool {
    contest
        .entries
        .iter()
        .flat_map(|entry| &entry.source)
        .all(|source| starters().any(|(_, starter)| starter == *source))
}

/// The entries that `init` wrote and that are still there, unless this is a demo.
pub fn leftovers(contest: &Path) -> Vec<&'static str> {
    if demo_mark(contest).exists() {
        return Vec::new();
    }
    let is_there = |name, source| {
        read_program(&entries_folder(contest).join(name), true).is_ok_and(|found| found == source)
    };
    starters()
        .filter_map(|(name, source)| is_there(name, source).then_some(name))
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
    lang.say(msg!(starter_settings)) + "\n"
}

fn sequence_files(
    entry: &Path,
    sequences: Vec<Vec<Number>>,
) -> impl Iterator<Item = (PathBuf, String)> {
    let numbered = sequences.into_iter().zip(1..);
    numbered.map(move |(numbers, place)| {
        (
            entry.join(format!("sequences/{place:02}.txt")),
            to_text(&numbers),
        )
    })
}

fn entries_and_extras(with_builtins: bool) -> Vec<(PathBuf, String)> {
    let written = PROGRAMS.map(|(name, file, text)| (name, file, text.to_owned()));
    let builtin =
        BUILTINS.map(|model| (model.name(), MANIFEST, format!("builtin = \"{model}\"\n")));
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    let mut files = Vec::new();
    for (name, file, text) in written
        .into_iter()
        .chain(builtin.into_iter().filter(|_| with_builtins))
    {
        let folder = Path::new("entries").join(name);
        files.push((folder.join(file), text));
        let sequences = (0..PER_ENTRANT).map(|_| compose(LENGTH, &mut rng).numbers);
        files.extend(sequence_files(&folder, sequences.collect()));
    }
    for (name, length) in EXTRA_LENGTHS {
        files.push((
            format!("extra/{name}.txt").into(),
            to_text(&compose(length, &mut rng).numbers),
        ));
    }
    for number in 1..=PRACTICE_SEQUENCES {
        files.push((
            format!("practice/{number}.txt").into(),
            to_text(&compose(LENGTH, &mut rng).numbers),
        ));
    }
    files
}
