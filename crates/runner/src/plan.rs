//! A recipe spelled out: the commands that a program calls for, and the tools that those need.

use std::collections::BTreeSet;

use crate::language::Tool;
use crate::{BuildFailure, File, Files, Language, Recipe, Source, java};

/// In bytes. Linux starts no program with a word of over 128 KiB.
pub(crate) const LONGEST_COMMAND: usize = 32 << 10;
/// The word of a build that stands for the program's other source files.
pub(crate) const OTHERS: &str = "{others}";
/// A word that holds this is repeated for each folder that has source files.
const FOLDERS: &str = "{folders}";
const CLASS: &str = "{class}";

#[derive(Debug, Default, Clone)]
pub(crate) struct Plan {
    /// Empty if there is nothing to build.
    pub(crate) build: Vec<String>,
    /// Tried if the build fails, unless it is empty.
    pub(crate) build_otherwise: Vec<String>,
    pub(crate) run: Vec<String>,
    /// Tools that its commands start with.
    pub(crate) tools: Vec<String>,
    /// Tools that it may use, if they are there.
    pub(crate) optional_tools: Vec<String>,
    pub(crate) forks: bool,
    /// Files that must be built under another name.
    renamed: Vec<(String, String)>,
}

impl Source {
    /// The files that its build starts from, unless no machine could build it.
    pub(crate) fn files_to_build(&self, plan: &Plan) -> Result<Files, BuildFailure> {
        let length = |command: &Vec<String>| command.iter().map(String::len).sum::<usize>();
        if length(&plan.build).max(length(&plan.run)) > LONGEST_COMMAND {
            return Err(BuildFailure::LongCommand);
        }
        let mut files = self.files.clone();
        for (from, to) in &plan.renamed {
            if let Some(file) = files.0.remove(from) {
                files.0.insert(to.clone(), file);
            }
        }
        if let Some(language) = self.language() {
            for name in &language.left_out {
                files.0.remove(name);
            }
        }
        files.checked()
    }

    pub(crate) fn plan(&self) -> Plan {
        let by_language = |main: &str, others: &[String]| {
            let language = self.language();
            language.map(|language| self.plan_by_language(language, main, others))
        };
        match &self.recipe {
            Recipe::Language { source } => by_language(source, &[]).unwrap_or_default(),
            Recipe::Project { main, others } => by_language(main, others).unwrap_or_default(),
            Recipe::Commands { build, run } => self.plan_by_commands(build.as_deref(), run),
            Recipe::Launcher { arguments } => Plan {
                run: arguments.clone(),
                ..Plan::default()
            },
        }
    }

    fn plan_by_language(&self, language: &Language, main: &str, others: &[String]) -> Plan {
        let names_classes = language.run.iter().any(|word| word == CLASS);
        let classes_in = |path: &str| match self.files.bytes(path) {
            Some(bytes) if names_classes => java::classes(&String::from_utf8_lossy(bytes)),
            _ => java::Classes::default(),
        };
        let paths = || others.iter().map(String::as_str).chain([main]);
        let built_as = |path: &str| name_to_build(path, classes_in(path).public);
        let in_command = |path: &str| format!("./{}", built_as(path));

        let source = in_command(main);
        let class = classes_in(main)
            .main
            .unwrap_or_else(|| split(main).1.to_owned());
        let folders = self.source_folders(language);
        let fill = |word: &String| match word.as_str() {
            OTHERS => others.iter().map(|path| in_command(path)).collect(),
            CLASS => vec![class.clone()],
            _ if word.contains(FOLDERS) => folders
                .iter()
                .map(|folder| word.replace(FOLDERS, folder))
                .collect(),
            _ => vec![word.replace("{source}", &source)],
        };
        let filled = |command: &[String]| command.iter().flat_map(fill).collect();
        Plan {
            build: filled(&language.build),
            build_otherwise: filled(&language.build_otherwise),
            run: filled(&language.run),
            tools: language.tools().cloned().collect(),
            optional_tools: Vec::new(),
            forks: language.forks,
            renamed: paths()
                .map(|path| (path.to_owned(), built_as(path)))
                .collect(),
        }
    }

    /// The top, and those that hold code in `language`. None if all of it is in one file.
    fn source_folders(&self, language: &Language) -> BTreeSet<String> {
        let is_code = |path: &&String| {
            language.is_header(path)
                || Language::of_file(path).is_some_and(|own| own.name == language.name)
        };
        let paths: Vec<&String> = self.files.0.keys().filter(is_code).collect();
        if paths.len() <= 1 {
            return BTreeSet::new();
        }
        let folders = paths.iter().map(|path| format!("./{}", split(path).0));
        folders.chain(["./".to_owned()]).collect()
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
            ..Plan::default()
        }
    }
}

/// A path's folder with its last slash, its stem, and its extension with the dot.
fn split(path: &str) -> (&str, &str, &str) {
    let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    (folder, stem, extension)
}

/// Compilers want the extension in lower case, and Java's wants the public class for a stem.
fn name_to_build(path: &str, public_class: Option<String>) -> String {
    let (folder, stem, extension) = split(path);
    let stem = public_class.as_deref().unwrap_or(stem);
    format!("{folder}{stem}{}", extension.to_lowercase())
}

fn is_tool_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '+' | '-' | '.' | '_')
}

/// The tool that a shell command starts with. A path is none: an author must not choose what may be
/// read.
fn first_tool(command: &str) -> Option<String> {
    const SHELL_WORDS: &str = ". case cd command echo eval exit export false \
        for if printf read set test trap true ulimit umask unset until while";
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
