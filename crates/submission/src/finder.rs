//! Says which of the files that were sent is the program.
//!
//! Every file with an entry point is a candidate, together with the files that it needs. Those that
//! show most of the game's clues stay. The rest of [`Rank`] puts those in order, with tests and old
//! versions last.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use adivina_messages::msg;
use adivina_runner::Language;
use adivina_text::Problem;
use serde::de::DeserializeOwned;

use crate::code::{Parts, Piece, Pool};
use crate::leftovers::is_aside;
use crate::manifest::{self, Request};
use crate::restore::{Restored, restored};
use crate::source_text::decode_sources;
use crate::{MANIFEST, Members, Program, manifest_folder, paths};

/// In one language. Following each one's imports takes time.
const MOST_EXAMINED: usize = 100;
/// Of those that stay.
const MOST_CANDIDATES: usize = 8;
const USUAL_STEMS: [&str; 5] = ["main", "__main__", "index", "program", "app"];

/// Whether some code, in a language, does a thing that the wanted program must.
pub type Clue = fn(&Language, &[u8]) -> bool;

/// What a game adds to the search. By default, nothing.
#[derive(Debug, Clone, Copy)]
pub struct Conventions {
    /// The signs of the wanted program.
    pub clues: &'static [Clue],
    /// What its file is usually called, in lower case.
    pub usual_stems: &'static [&'static str],
    /// Whether a file is a program that the game reads by itself.
    pub is_special: fn(&str) -> bool,
}

impl Default for Conventions {
    fn default() -> Self {
        Self {
            clues: &[],
            usual_stems: &[],
            is_special: |_| false,
        }
    }
}

/// What some files hold.
#[derive(Debug)]
pub enum Contents<Builtin> {
    /// No source at all.
    Nothing,
    /// One program or more.
    Programs(Candidates),
    /// Their manifest names one of the game's own programs.
    Builtin(Builtin),
    /// Their program is the [special](Conventions::is_special) file at this path.
    Special(String),
}

/// The programs that may be the wanted one.
#[derive(Debug)]
pub struct Candidates {
    /// At least one, the likeliest first.
    pub programs: Vec<Program>,
    /// How many of the first cannot be told apart.
    pub tied: usize,
}

/// The least is the likeliest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    clues: Reverse<usize>,
    is_aside: bool,
    is_below_another: bool,
    is_imported: bool,
    is_glue: bool,
    has_other_name: bool,
    is_copy_or_restored: bool,
}

struct Candidate<'p, 'm> {
    main: Piece<'m>,
    /// `None` for a special file.
    code: Option<(&'p Pool<'m>, Parts)>,
}

/// The program among `members`. A problem names one of them, or no file.
pub fn find<Builtin: DeserializeOwned>(
    members: &Members,
    conventions: Conventions,
) -> Result<Contents<Builtin>, Problem> {
    let mut members = members.clone();
    decode_sources(&mut members)?;
    if let Some(folder) = manifest_folder(&members).map(String::from) {
        let path = format!("{folder}{MANIFEST}");
        match manifest::read(&path, &members.remove(&path).unwrap_or_default())? {
            Request::Nothing => {}
            Request::Builtin(builtin) => return Ok(Contents::Builtin(builtin)),
            Request::Commands(recipe) => {
                let programs = vec![Program::by_commands(&members, &folder, recipe)?];
                return Ok(Contents::Programs(Candidates { programs, tied: 1 }));
            }
        }
    }
    let restored = restored(&members);
    let pieces = pieces(&members, &restored);
    let pools = pools(&pieces);
    let specials = pieces
        .iter()
        .filter(|piece| (conventions.is_special)(piece.path));
    let mut candidates: Vec<_> = specials
        .map(|&main| Candidate { main, code: None })
        .collect();
    candidates.extend(pools.iter().flat_map(candidates_in));
    if candidates.is_empty() {
        return pools
            .first()
            .map_or(Ok(Contents::Nothing), |pool| Err(no_entry_point(pool)));
    }
    contents_of(&likeliest(candidates, conventions), &members)
}

fn pieces<'m>(members: &'m Members, restored: &'m BTreeMap<String, Restored>) -> Vec<Piece<'m>> {
    let sent = members.iter().map(|(path, bytes)| Piece {
        path,
        bytes,
        sent_as: path,
        is_alias: false,
    });
    let others = restored.iter().map(|(path, file)| Piece {
        path,
        bytes: &file.bytes,
        sent_as: &file.sent_as,
        is_alias: file.is_alias,
    });
    sent.chain(others).collect()
}

/// One for each language that has a source file.
fn pools<'m>(pieces: &[Piece<'m>]) -> Vec<Pool<'m>> {
    let own: Vec<Option<&str>> = pieces.iter().map(language_name).collect();
    let pool = |language: &'static Language| {
        let name = Some(language.name.as_str());
        let of_language = pieces
            .iter()
            .zip(&own)
            .filter(|(piece, own)| **own == name || language.is_header(piece.path));
        own.contains(&name)
            .then(|| Pool::new(language, of_language.map(|(piece, _)| *piece)))
    };
    Language::all().iter().filter_map(pool).collect()
}

fn language_name(piece: &Piece<'_>) -> Option<&'static str> {
    Language::of_source(piece.path, piece.bytes).map(|language| language.name.as_str())
}

fn candidates_in<'p, 'm>(pool: &'p Pool<'m>) -> Vec<Candidate<'p, 'm>> {
    let is_source = |index: &usize| {
        let piece = &pool.files[*index].piece;
        !piece.is_alias && language_name(piece) == Some(&pool.language.name)
    };
    let mut sources: Vec<usize> = (0..pool.files.len()).filter(is_source).collect();
    sources.sort_by_cached_key(|&index| {
        let code = &pool.files[index];
        (
            !code.starts,
            is_aside(code.piece.path),
            depth(code.piece.path),
        )
    });
    let candidate = |&main: &usize| {
        let parts = pool.parts(main);
        // The entry point may be in a header.
        let starts = pool.language.syntax.entry.is_none()
            || parts
                .included
                .iter()
                .chain([&main])
                .any(|&index| pool.files[index].starts);
        starts.then(|| Candidate {
            main: pool.files[main].piece,
            code: Some((pool, parts)),
        })
    };
    sources
        .iter()
        .take(MOST_EXAMINED)
        .filter_map(candidate)
        .collect()
}

/// Those that stay, in order, and without any that repeats another.
fn likeliest<'p, 'm>(
    candidates: Vec<Candidate<'p, 'm>>,
    conventions: Conventions,
) -> Vec<(Rank, Candidate<'p, 'm>)> {
    let in_earnest = || {
        candidates
            .iter()
            .filter(|candidate| !is_aside(candidate.main.path))
    };
    let imported: HashSet<&str> = in_earnest().flat_map(Candidate::imported).collect();
    let folders: HashSet<&str> = in_earnest()
        .map(|candidate| paths::folder(candidate.main.path))
        .collect();
    let mut ranked: Vec<_> = candidates
        .into_iter()
        .map(|candidate| (candidate.rank(conventions, &imported, &folders), candidate))
        .collect();
    ranked.sort_by_key(|(rank, _)| *rank);

    let best = ranked[0].0;
    let mut seen = HashSet::new();
    ranked.retain(|(rank, candidate)| rank.clues == best.clues && seen.insert(candidate.texts()));
    ranked.truncate(MOST_CANDIDATES);
    ranked
}

fn contents_of<Builtin>(
    ranked: &[(Rank, Candidate<'_, '_>)],
    members: &Members,
) -> Result<Contents<Builtin>, Problem> {
    let (best, first) = &ranked[0];
    let tied: Vec<_> = ranked
        .iter()
        .take_while(|(rank, _)| rank == best)
        .map(|(_, candidate)| candidate)
        .collect();
    if tied.iter().any(|candidate| candidate.code.is_none()) {
        return match tied.len() {
            1 => Ok(Contents::Special(first.main.path.to_owned())),
            _ => Err(several_programs(
                tied.iter().map(|candidate| candidate.main.sent_as),
            )),
        };
    }
    let with_code = ranked
        .iter()
        .filter_map(|(_, candidate)| candidate.code.as_ref());
    let programs = with_code.map(|(pool, parts)| Program::of_parts(members, pool, parts));
    Ok(Contents::Programs(Candidates {
        programs: programs.collect::<Result<_, _>>()?,
        tied: tied.len(),
    }))
}

impl<'m> Candidate<'_, 'm> {
    fn rank(
        &self,
        conventions: Conventions,
        imported: &HashSet<&str>,
        folders: &HashSet<&str>,
    ) -> Rank {
        let Piece { path, sent_as, .. } = self.main;
        let shows = |clue: &&Clue| {
            self.code.as_ref().is_none_or(|(pool, parts)| {
                parts
                    .files
                    .iter()
                    .any(|&index| clue(pool.language, &pool.files[index].text))
            })
        };
        let (original, folder) = (paths::original(path), paths::folder(path));
        let stem = paths::stem(&original).to_lowercase();
        Rank {
            clues: Reverse(conventions.clues.iter().filter(shows).count()),
            is_aside: is_aside(path),
            is_below_another: folders
                .iter()
                .any(|above| *above != folder && folder.starts_with(above)),
            is_imported: imported.contains(sent_as),
            is_glue: self
                .code
                .as_ref()
                .is_some_and(|(pool, _)| pool.language.is_glue),
            has_other_name: !conventions
                .usual_stems
                .iter()
                .chain(&USUAL_STEMS)
                .any(|usual| *usual == stem),
            is_copy_or_restored: original != sent_as,
        }
    }

    /// The files that it needs, apart from scripts that can also start on their own.
    fn imported(&self) -> Vec<&'m str> {
        let Some((pool, parts)) = &self.code else {
            return Vec::new();
        };
        let is_script = pool.language.syntax.entry.is_none();
        let files = parts.files.iter().map(|&index| &pool.files[index]);
        let libraries =
            files.filter(|code| code.piece.path != self.main.path && !(is_script && code.starts));
        libraries.map(|code| code.piece.sent_as).collect()
    }

    fn texts(&self) -> Vec<&'m [u8]> {
        match &self.code {
            Some((pool, parts)) => parts
                .files
                .iter()
                .map(|&index| pool.files[index].piece.bytes)
                .collect(),
            None => vec![self.main.bytes],
        }
    }
}

impl Candidates {
    /// The likeliest, unless another is as likely.
    pub fn into_only(mut self) -> Result<Program, Problem> {
        match self.tied {
            1 => Ok(self.programs.swap_remove(0)),
            tied => Err(several_programs(
                self.programs[..tied].iter().map(Program::name),
            )),
        }
    }
}

fn depth(path: &str) -> usize {
    path.matches('/').count()
}

fn several_programs<'n>(names: impl Iterator<Item = &'n str>) -> Problem {
    let sources = names.collect::<Vec<_>>().join(", ");
    Problem::new(msg!(several_programs, sources)).help(msg!(keep_one_give))
}

fn no_entry_point(pool: &Pool<'_>) -> Problem {
    let sent = pool.files.iter().filter(|code| !code.piece.is_alias);
    let files = sent
        .map(|code| code.piece.sent_as)
        .collect::<Vec<_>>()
        .join(", ");
    Problem::new(msg!(no_entry_point, files)).help(msg!(add_entry_point))
}

/// The fault of files that hold [`Contents::Nothing`].
pub fn no_program() -> Problem {
    Problem::new(msg!(no_program)).help(msg!(add_one_source))
}
