//! A program as its author sent it, and the commands that it calls for.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::language::Tool;
use crate::{BuildFailure, File, Files, Language, java};

/// In bytes. Linux starts no program with a word of over 128 KiB.
pub(crate) const LONGEST_COMMAND: usize = 32 << 10;

/// How to build and run some files. It holds no paths of this machine.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recipe {
    /// By the row of the language table that the source file's extension gives.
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
}

/// A program's files and its recipe.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// All that the program may see of its author's folder.
    pub files: Files,
    /// How to build and run it.
    pub recipe: Recipe,
}

/// A recipe spelled out.
#[derive(Debug, Default)]
pub(crate) struct Plan {
    /// Empty if there is nothing to build.
    pub(crate) build: Vec<String>,
    pub(crate) run: Vec<String>,
    /// Tools that its commands start with.
    pub(crate) tools: Vec<String>,
    /// Tools that it may use, if they are there.
    pub(crate) optional_tools: Vec<String>,
    pub(crate) forks: bool,
    /// A file that must be built under another name.
    pub(crate) rename: Option<(String, String)>,
}

impl Source {
    /// A hash of the files and the recipe.
    pub fn hash(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        serde_json::to_writer(std::io::BufWriter::new(&mut hasher), self)
            .expect("plain data can be serialised");
        hasher.finalize().to_string()
    }

    /// Its row of the language table, if it has one.
    pub fn language(&self) -> Option<&'static Language> {
        match &self.recipe {
            Recipe::Language { source } => Language::of_file(source),
            _ => None,
        }
    }

    /// The compilers, interpreters and other tools that its commands start with.
    pub fn tools(&self) -> BTreeSet<String> {
        self.plan().tools.into_iter().collect()
    }

    /// The files that its build starts from, unless no machine could build it.
    pub(crate) fn files_to_build(&self, plan: &Plan) -> Result<Files, BuildFailure> {
        let length = |command: &Vec<String>| command.iter().map(String::len).sum::<usize>();
        if length(&plan.build).max(length(&plan.run)) > LONGEST_COMMAND {
            return Err(BuildFailure::LongCommand);
        }
        let mut files = self.files.clone();
        if let Some((from, to)) = &plan.rename
            && let Some(file) = files.0.remove(from)
        {
            files.0.insert(to.clone(), file);
        }
        files.checked()
    }

    pub(crate) fn plan(&self) -> Plan {
        match &self.recipe {
            Recipe::Language { source } => self
                .language()
                .map(|row| self.plan_by_row(row, source))
                .unwrap_or_default(),
            Recipe::Commands { build, run } => self.plan_by_commands(build.as_deref(), run),
            Recipe::Launcher { arguments } => Plan {
                run: arguments.clone(),
                ..Plan::default()
            },
        }
    }

    fn plan_by_row(&self, language: &Language, source: &str) -> Plan {
        let stem = source.rsplit_once('.').map_or(source, |(stem, _)| stem);
        let classes = match self.files.0.get(source) {
            Some(File::Bytes(bytes)) if language.name == "Java" => {
                java::classes(&String::from_utf8_lossy(bytes))
            }
            _ => java::Classes::default(),
        };
        // Compilers want the extension in lower case.
        let name = classes.public.as_deref().unwrap_or(stem).to_owned()
            + &source[stem.len()..].to_lowercase();
        let class = classes.main.unwrap_or_else(|| stem.to_owned());
        let fill = |word: &String| {
            word.replace("{class}", &class)
                .replace("{source}", &format!("./{name}"))
        };
        Plan {
            build: language.build.iter().map(fill).collect(),
            run: language.run.iter().map(fill).collect(),
            tools: language.tools().cloned().collect(),
            optional_tools: Vec::new(),
            forks: language.forks,
            rename: (name != source).then(|| (source.to_owned(), name.clone())),
        }
    }

    fn plan_by_commands(&self, build: Option<&str>, run: &str) -> Plan {
        let commands = || build.into_iter().chain([run]);
        let in_shell =
            |command: &str| vec!["/bin/sh".to_owned(), "-c".to_owned(), command.to_owned()];
        // A script may start any tool that it names.
        let scripts = self.files.0.iter().filter_map(|(name, file)| match file {
            File::Bytes(bytes)
                if bytes.starts_with(b"#!")
                    || name.ends_with(".sh")
                    || name.eq_ignore_ascii_case("Makefile") =>
            {
                str::from_utf8(bytes).ok()
            }
            _ => None,
        });
        let words = commands()
            .chain(scripts)
            .flat_map(|text| text.split(|character| !is_tool_character(character)));
        let mut optional_tools: Vec<String> = words
            .filter(|word| Tool::named(word).is_some())
            .map(String::from)
            .collect();
        optional_tools.sort();
        optional_tools.dedup();
        Plan {
            build: build.map(in_shell).unwrap_or_default(),
            run: in_shell(run),
            tools: commands().filter_map(first_tool).collect(),
            optional_tools,
            forks: true,
            rename: None,
        }
    }
}

fn is_tool_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '+' | '-' | '.' | '_')
}

/// The tool that a shell command starts with. A path is none: an author must not choose what may be
/// read.
fn first_tool(command: &str) -> Option<String> {
    const SHELL_WORDS: &str = ". case cd command echo eval exit export false for if printf read set test trap true ulimit umask unset until while";
    let first = shlex::split(command)?
        .into_iter()
        .find(|word| word != "exec" && !word.contains('='))?;
    let is_tool =
        first.chars().all(is_tool_character) && !SHELL_WORDS.split(' ').any(|word| word == first);
    is_tool.then_some(first)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_bare_name_is_a_tool() {
        let commands = [
            "A=1 exec tclsh x",
            "/home/ana/bin/x",
            "./x",
            "cd a && make",
            "while true; do :; done",
        ];
        assert_eq!(
            commands.map(first_tool),
            [Some("tclsh".into()), None, None, None, None]
        );
    }
}
