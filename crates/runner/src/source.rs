//! A program as its author sent it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{Files, Language};

/// How to build and run some files. It holds no paths of this machine.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recipe {
    /// By the commands of the source file's language.
    Language {
        /// The source file's name.
        source: String,
    },
    /// By the author's own shell commands.
    Commands {
        /// Run once, if there is one.
        build: Option<String>,
        /// Run for each talk.
        run: String,
    },
    /// By running the launcher itself.
    Launcher {
        /// Its arguments.
        arguments: Vec<String>,
    },
    /// Like [`Recipe::Language`], for files that are compiled together.
    Project {
        /// The one with the entry point.
        main: String,
        /// The rest, each after those that it needs.
        others: Vec<String>,
    },
}

/// A program's files and its recipe.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// All that the program may see of its author's folder.
    pub files: Files,
    /// How to build and run it.
    pub recipe: Recipe,
}

impl Source {
    /// A hash of the files and the recipe.
    pub fn hash(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        serde_json::to_writer(std::io::BufWriter::new(&mut hasher), self)
            .expect("plain data can be serialised");
        hasher.finalize().to_string()
    }

    /// The file with its entry point, unless it has commands of its own.
    pub fn main_file(&self) -> Option<&str> {
        match &self.recipe {
            Recipe::Language { source: main } | Recipe::Project { main, .. } => Some(main),
            Recipe::Commands { .. } | Recipe::Launcher { .. } => None,
        }
    }

    /// The language of that file.
    pub fn language(&self) -> Option<&'static Language> {
        let main = self.main_file()?;
        Language::of_source(main, self.files.bytes(main).unwrap_or_default())
    }

    /// The compilers, interpreters and other tools that its commands start with.
    pub fn tools(&self) -> BTreeSet<String> {
        self.plan().tools.into_iter().collect()
    }
}
