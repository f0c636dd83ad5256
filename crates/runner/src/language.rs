//! The table of languages and their tools.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::{Files, Recipe, Source};

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    toml::from_str(include_str!("../languages.toml")).expect("a test reads the language table")
});

macro_rules! samples {
    ($($extension:literal)*) => { [$(($extension, include_str!(concat!("../samples/echo.", $extension)))),*] };
}
const SAMPLES: [(&str, &str); 14] =
    samples!("c" "cpp" "rs" "go" "py" "java" "js" "rb" "pl" "lua" "pas" "hs" "jl" "sh");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    language: Vec<Language>,
    tool: BTreeMap<String, Tool>,
}

/// A row of the table.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    /// Its usual name.
    pub name: String,
    /// The extensions of its source files, the usual one first.
    pub extensions: Vec<String>,
    #[serde(default)]
    pub(crate) build: Vec<String>,
    pub(crate) run: Vec<String>,
    #[serde(default)]
    pub(crate) forks: bool,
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
}

impl Language {
    /// Every language.
    pub fn all() -> &'static [Self] {
        &TABLE.language
    }

    /// The language that a file's extension gives.
    pub fn of_file(name: &str) -> Option<&'static Self> {
        let extension = Path::new(name).extension()?.to_str()?;
        Self::all().iter().find(|language| {
            language
                .extensions
                .iter()
                .any(|known| known.eq_ignore_ascii_case(extension))
        })
    }

    /// A program that repeats each number until it reads 0, written as a beginner would, without
    /// flushing.
    pub fn sample(&self) -> &'static str {
        SAMPLES
            .iter()
            .find(|(extension, _)| *extension == self.extensions[0])
            .map_or("", |(_, text)| text)
    }

    /// Whether some row needs the tool called `name`. Lacking such a tool is the machine's fault;
    /// lacking another is more likely an author's slip.
    pub fn any_needs(name: &str) -> bool {
        Self::that_needs(name).is_some()
    }

    pub(crate) fn that_needs(name: &str) -> Option<&'static Self> {
        Self::all()
            .iter()
            .find(|language| language.tools().any(|tool| tool == name))
    }

    /// The tools that its commands start with.
    pub(crate) fn tools(&self) -> impl Iterator<Item = &String> {
        [self.build.first(), self.run.first()]
            .into_iter()
            .flatten()
            .filter(|first| Tool::named(first).is_some())
    }

    pub(crate) fn sample_source(&self) -> Source {
        let name = format!("echo.{}", self.extensions[0]);
        Source {
            files: Files::single(&name, self.sample()),
            recipe: Recipe::Language { source: name },
        }
    }
}

impl Tool {
    /// The row for `name`, which may be one of a tool's other names.
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        TABLE.tool.get(name).or_else(|| {
            TABLE
                .tool
                .values()
                .find(|tool| tool.also.iter().any(|other| other == name))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_a_sample_and_known_tools() {
        for language in Language::all() {
            assert!(!language.sample().is_empty(), "{}", language.name);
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
