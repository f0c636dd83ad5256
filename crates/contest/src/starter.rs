//! The working contest that `init` writes and `demo` plays.

use std::fs;
use std::path::{Path, PathBuf};

use adivina_oracle::{Model, compose};
use adivina_runner::{Files, Recipe, Source};
use adivina_text::Problem;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::error::write_file;
use crate::folder::private_folder;
use crate::play::builtin_source;
use crate::program_files::list;
use crate::sequence::{LENGTH, PER_ENTRANT, to_text};
use crate::{Contest, ContestError, settings};

/// The starter sequences are no secret, and a fixed seed gives everyone the same demo.
const SEED: u64 = 2008;
const PROGRAMS: [(&str, &str, &str); 2] = [
    ("follower", "oracle.c", include_str!("../starter/follower.c")),
    ("polynomial", "oracle.rs", include_str!("../starter/polynomial.rs")),
];
const BUILTINS: [Model; 3] = [Model::Ppm, Model::Recurrence, Model::Stride];
const EXTRA_LENGTHS: [(&str, usize); 2] = [("short", 100), ("long", 2500)];

/// Writes a working contest into `folder`. If anything else is in the way, it writes nothing.
pub fn init(folder: &Path) -> Result<(), ContestError> {
    let files = files();
    let is_starter =
        |name: &str| files.iter().any(|(path, _)| path.starts_with(Path::new("entries").join(name)));
    let other_entry =
        list(&folder.join("entries")).unwrap_or_default().into_iter().find(|(name, _)| !is_starter(name));
    let differs = |(path, text): &&(PathBuf, String)| {
        let path = folder.join(path);
        path.symlink_metadata().is_ok() && !fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
    };
    let obstacle =
        files.iter().find(differs).map(|(path, _)| folder.join(path)).or(other_entry.map(|(_, path)| path));
    if let Some(path) = obstacle.or(folder.is_file().then(|| folder.to_owned())) {
        let help = "nothing was written; choose a new folder, or play this one with `adivina contest run`";
        return Err(Problem::new("this exists already").in_file(path.display()).help(help).into());
    }
    for (path, text) in files.iter().filter(|(path, _)| !folder.join(path).exists()) {
        write_file(&folder.join(path), text)?;
    }
    Ok(())
}

/// Like [`init`], but leaves alone a folder that was a demo before, however it has been edited.
///
/// A demo reveals its sequences, so it must never be run on a real contest by mistake.
pub fn init_demo(folder: &Path) -> Result<(), ContestError> {
    let mark = private_folder(folder).join("demo");
    if !mark.exists() {
        init(folder)?;
        write_file(&mark, "")?;
    }
    Ok(())
}

/// Whether every program in `contest` is a starter, byte for byte, and so needs no sandbox.
pub fn has_only_starter_programs(contest: &Contest) -> bool {
    let written = PROGRAMS.map(|(_, file, text)| Source {
        files: Files::single(file, text),
        recipe: Recipe::Language { source: file.into() },
    });
    let starters = [written.as_slice(), &BUILTINS.map(builtin_source)].concat();
    contest.entries.iter().flat_map(|entry| &entry.source).all(|source| starters.contains(source))
}

fn files() -> Vec<(PathBuf, String)> {
    let written = PROGRAMS.map(|(name, file, text)| (name, file, text.to_owned()));
    let builtin = BUILTINS.map(|model| (model.name(), "entry.toml", format!("builtin = \"{model}\"\n")));
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    let mut files = vec![(settings::FILE.into(), include_str!("../starter/contest.toml").to_owned())];
    for (name, file, text) in written.into_iter().chain(builtin) {
        let folder = Path::new("entries").join(name);
        files.push((folder.join(file), text));
        for number in 1..=PER_ENTRANT {
            files.push((
                folder.join(format!("sequences/{number:02}.txt")),
                to_text(&compose(LENGTH, &mut rng).numbers),
            ));
        }
    }
    for (name, length) in EXTRA_LENGTHS {
        files.push((format!("extra/{name}.txt").into(), to_text(&compose(length, &mut rng).numbers)));
    }
    files
}
