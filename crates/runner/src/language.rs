//! The languages and their tools. Each has a folder in `languages`, whose README says what is in it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde::Deserialize;

use crate::{Adaptation, Files, Recipe, Source, Syntax};

/// The name and the text of each file in a language's folder.
type Folder = &'static [(&'static str, &'static str)];

const FOLDERS: &[Folder] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static LANGUAGES: LazyLock<Vec<Language>> =
    LazyLock::new(|| FOLDERS.iter().copied().map(Language::read).collect());

/// What a `language.toml` says.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Language {
    /// Its usual name.
    pub name: String,
    /// The extensions of its source files, the usual one first.
    pub extensions: Vec<String>,
    /// Those that it shares with another language, which has them unless a file looks like this one.
    shared_extensions: Vec<String>,
    /// Those of files that a source may take in, but that are no program.
    headers: Vec<String>,
    /// Files in a folder above a program that it cannot do without.
    pub manifests: Vec<String>,
    pub(crate) left_out: Vec<String>,
    /// Whether several files of one program may each have an entry point.
    pub many_entries: bool,
    /// Whether only files in the main file's own folder are compiled with it.
    pub others_are_siblings: bool,
    /// Whether a file in it, beside a program in another language, is only there to start that.
    pub is_glue: bool,
    pub(crate) build: Vec<String>,
    pub(crate) build_otherwise: Vec<String>,
    pub(crate) environment: BTreeMap<String, String>,
    pub(crate) run: Vec<String>,
    pub(crate) forks: bool,
    /// Whether its programs must never be given a terminal.
    pub shuns_terminal: bool,
    /// Debian's packages for it.
    pub debian: Vec<String>,
    /// Those of conda-forge, where Debian has none.
    pub conda: Vec<String>,
    /// What its text looks like.
    pub syntax: Syntax,
    adapted_like: Option<String>,
    adaptation: Vec<Adaptation>,
    tool: BTreeMap<String, Tool>,
    #[serde(skip)]
    folder: Folder,
}

/// A compiler or an interpreter.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Tool {
    pub(crate) also: Vec<String>,
    pub(crate) version: Option<String>,
    pub(crate) locate: Vec<String>,
    pub(crate) located_by: String,
    pub(crate) reserve_mb: u64,
    pub(crate) reads_maps: bool,
    pub(crate) environment: BTreeMap<String, String>,
    pub(crate) cache: Option<String>,
    pub(crate) settings: Vec<String>,
    pub(crate) reads: Vec<PathBuf>,
}

impl Language {
    fn read(folder: Folder) -> Self {
        let (_, text) = file_called(folder, "language").expect("a language has a language.toml");
        let described: Self = toml::from_str(text).expect("a test reads every language.toml");
        Self {
            folder,
            ..described
        }
    }

    /// Every language.
    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    /// The language that a file's extension gives.
    pub fn of_file(name: &str) -> Option<&'static Self> {
        let mut all = Self::all().iter();
        all.find(|language| has_extension(name, &language.extensions))
    }

    /// The language of a file, which its text decides where two have its extension.
    pub fn of_source(name: &str, text: &[u8]) -> Option<&'static Self> {
        let is_claimed = |language: &&Self| {
            has_extension(name, &language.shared_extensions) && language.recognises(text)
        };
        let owner = Self::of_file(name);
        let claimant = Self::all().iter().find(is_claimed);
        claimant
            .filter(|_| owner.is_none_or(|owner| !owner.recognises(text)))
            .or(owner)
    }

    /// The language that `text` is plainly in. Of two, the one that can take in more wins, as C++
    /// does over C.
    pub fn of_text(text: &[u8]) -> Option<&'static Self> {
        let recognised = Self::all()
            .iter()
            .filter(|language| language.recognises(text));
        recognised.max_by_key(|language| (language.syntax.entry.is_some(), language.headers.len()))
    }

    fn recognises(&self, text: &[u8]) -> bool {
        self.syntax.looks_like.iter().any(|look| look.is_in(text))
    }

    /// Whether a source may take in the file called `name`, although it is no program.
    pub fn is_header(&self, name: &str) -> bool {
        has_extension(name, &self.headers)
    }

    /// Whether its build is given the program's other source files by name.
    pub fn compiles_others(&self) -> bool {
        self.build.iter().any(|word| word == crate::plan::OTHERS)
    }

    /// Its adaptations in order, each with the language whose folder has the file that it adds.
    pub fn adaptations(
        &'static self,
    ) -> impl Iterator<Item = (&'static Self, &'static Adaptation)> {
        let mut all = Self::all().iter();
        let model = all.find(|other| Some(&other.name) == self.adapted_like.as_ref());
        let of =
            |language: &'static Self| language.adaptation.iter().map(move |one| (language, one));
        model.into_iter().chain([self]).flat_map(of)
    }

    /// The name and the text of the file in its folder that has this stem.
    pub fn file(&self, stem: &str) -> Option<(&'static str, &'static str)> {
        file_called(self.folder, stem)
    }

    /// The name and the text of a program that repeats each number until it reads 0, written as a
    /// beginner would, without flushing.
    pub fn sample(&self) -> (&'static str, &'static str) {
        self.file("echo").expect("a test finds every sample")
    }

    /// Whether some language needs the tool called `name`. Lacking such a tool is the machine's
    /// fault; lacking another is more likely an author's slip.
    pub fn any_needs(name: &str) -> bool {
        Self::that_needs(name).is_some()
    }

    pub(crate) fn that_needs(name: &str) -> Option<&'static Self> {
        Self::all()
            .iter()
            .find(|language| language.tools().any(|tool| tool == name))
    }

    /// The tools that its commands start with.
    pub fn tools(&self) -> impl Iterator<Item = &String> {
        [self.build.first(), self.run.first()]
            .into_iter()
            .flatten()
            .filter(|first| Tool::named(first).is_some())
    }

    /// Whether its tools are on this machine's `PATH`, and start.
    pub fn is_installed(&self) -> bool {
        self.tools().all(|tool| crate::is_installed(tool))
    }

    pub(crate) fn sample_source(&self) -> Source {
        let (name, text) = self.sample();
        Source {
            files: Files::single(name, text),
            recipe: Recipe::Language {
                source: name.into(),
            },
        }
    }
}

fn has_extension(name: &str, extensions: &[String]) -> bool {
    let own = Path::new(name).extension().unwrap_or_default();
    extensions
        .iter()
        .any(|known| own.eq_ignore_ascii_case(known))
}

fn file_called(folder: Folder, stem: &str) -> Option<(&'static str, &'static str)> {
    let has_stem = |name: &str| Path::new(name).file_stem() == Some(stem.as_ref());
    folder.iter().copied().find(|(name, _)| has_stem(name))
}

impl Tool {
    /// Every tool, with its name.
    pub(crate) fn all() -> impl Iterator<Item = (&'static String, &'static Self)> {
        Language::all().iter().flat_map(|language| &language.tool)
    }

    /// The tool called `name`, which may be one of its other names.
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        Self::all()
            .find(|(own, tool)| *own == name || tool.also.iter().any(|other| other == name))
            .map(|(_, tool)| tool)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prolog_is_told_from_perl() {
        for name in ["Perl", "Prolog"] {
            let language = Language::all().iter().find(|row| row.name == name).unwrap();
            for stem in ["echo", "oracle", "file"] {
                let text = language.file(stem).unwrap().1.as_bytes();
                assert_eq!(Language::of_source("a.pl", text).unwrap().name, name);
            }
        }
    }

    #[test]
    fn every_language_has_its_programs_and_known_tools() {
        for language in Language::all() {
            for stem in ["echo", "oracle", "file"] {
                assert!(language.file(stem).is_some(), "{}: {stem}", language.name);
            }
            for first in [language.build.first(), language.run.first()]
                .into_iter()
                .flatten()
            {
                assert!(
                    first == "./program" || Tool::named(first).is_some(),
                    "{first}"
                );
            }
        }
    }
}
