//! A program that was found, as the files and the recipe that a runner takes.

use adivina_messages::{Message, msg};
use adivina_runner::{File, Files, Language, Recipe, Source};
use adivina_text::Problem;

use crate::code::{Code, Parts, Pool};
use crate::listing::{MOST_BYTES, MOST_FILES, too_large_a_program};
use crate::{Members, paths};

/// A program among the files that were sent.
#[derive(Debug, Clone)]
pub struct Program {
    /// All that lay in its folder, and what it names from elsewhere.
    pub source: Source,
    /// The members that it is made of or names, its main file first.
    pub used: Vec<String>,
    /// Its own code among the files of its source, the main file first.
    pub code: Vec<String>,
    /// The folder of the members that its source starts at, with its last slash.
    pub folder: String,
}

impl Program {
    /// What its main file was sent as.
    pub fn name(&self) -> &str {
        self.used.first().map_or("", String::as_str)
    }

    /// The text of each file of its own code.
    pub fn texts(&self) -> impl Iterator<Item = &[u8]> {
        self.code
            .iter()
            .filter_map(|path| self.source.files.bytes(path))
    }

    pub(crate) fn by_commands(
        members: &Members,
        folder: &str,
        recipe: Recipe,
    ) -> Result<Self, Problem> {
        let files = under(members, folder);
        let code = files
            .keys()
            .filter(|path| Language::of_file(path).is_some());
        let all = [crate::MANIFEST]
            .into_iter()
            .chain(files.keys().map(String::as_str));
        Ok(Self {
            used: all.map(|path| format!("{folder}{path}")).collect(),
            code: code.cloned().collect(),
            source: source(files, recipe)?,
            folder: folder.into(),
        })
    }

    pub(crate) fn of_parts(
        members: &Members,
        pool: &Pool<'_>,
        parts: &Parts,
    ) -> Result<Self, Problem> {
        let code: Vec<&Code<'_>> = parts
            .files
            .iter()
            .rev()
            .map(|&index| &pool.files[index])
            .collect();
        let folder = top_folder(members, pool.language, &code);
        let inner = |code: &Code<'_>| code.piece.path[folder.len()..].to_owned();
        let mut files = under(members, folder);
        files.extend(
            code.iter()
                .map(|code| (inner(code), code.piece.bytes.to_vec())),
        );

        let mut used: Vec<String> = Vec::new();
        let data = place_named_files(members, pool.language, &code, folder, &mut files);
        for path in code.iter().map(|code| code.piece.sent_as).chain(data) {
            if !used.iter().any(|known| known == path) {
                used.push(path.into());
            }
        }
        let is_compiled = |index: &&usize| {
            let path = pool.files[**index].piece.path;
            pool.language.compiles_others()
                && !parts.included.contains(index)
                && Language::of_file(path).is_some()
        };
        let before_main = &parts.files[..parts.files.len() - 1];
        let others: Vec<String> = before_main
            .iter()
            .filter(is_compiled)
            .map(|&index| inner(&pool.files[index]))
            .collect();
        let main = inner(code[0]);
        let recipe = if others.is_empty() {
            Recipe::Language { source: main }
        } else {
            Recipe::Project { main, others }
        };
        Ok(Self {
            source: source(files, recipe)?,
            used,
            code: code.into_iter().map(inner).collect(),
            folder: folder.into(),
        })
    }
}

/// Says which files are the program, given what [`Program::used`] has.
pub fn files_used(used: &[String]) -> Option<Message> {
    Some(match used.split_first()? {
        (source, []) => msg!(program_is, source),
        (source, others) => msg!(program_is_with, source, others = others.join(", ")),
    })
}

fn under(members: &Members, folder: &str) -> Members {
    let within = |(path, bytes): (&String, &Vec<u8>)| {
        Some((path.strip_prefix(folder)?.to_owned(), bytes.clone()))
    };
    members.iter().filter_map(within).collect()
}

fn source(files: Members, recipe: Recipe) -> Result<Source, Problem> {
    if files.len() > MOST_FILES || files.values().map(Vec::len).sum::<usize>() as u64 > MOST_BYTES {
        return Err(too_large_a_program());
    }
    let files = files
        .into_iter()
        .map(|(path, bytes)| (path, File::Bytes(bytes)));
    Ok(Source {
        files: Files(files.collect()),
        recipe,
    })
}

/// The deepest folder that holds all the code, any package that it is imported from, and the
/// language's nearest manifest.
fn top_folder<'m>(members: &Members, language: &Language, code: &[&Code<'m>]) -> &'m str {
    let start = paths::folder(code[0].piece.path);
    let mut top = code.iter().fold(start, |top, code| {
        paths::common_folder(top, code.piece.path)
    });
    let is_package = |folder: &str| {
        let name = paths::name(folder.trim_end_matches('/')).to_lowercase();
        !folder.is_empty()
            && code
                .iter()
                .any(|code| code.imported_words().contains(name.as_str()))
    };
    while is_package(top) {
        top = paths::parent(top);
    }
    let mut upwards = std::iter::successors(Some(top), |folder| {
        (!folder.is_empty()).then(|| paths::parent(folder))
    });
    let has_manifest = |folder: &&str| {
        let mut names = language.manifests.iter();
        names.any(|name| members.contains_key(&format!("{folder}{name}")))
    };
    upwards.find(has_manifest).unwrap_or(top)
}

/// Puts each file that the code names at the path that it gives. At home it may start in another
/// folder than `top`, and letter case may not count. Returns those files.
fn place_named_files<'m>(
    members: &'m Members,
    language: &Language,
    code: &[&Code<'_>],
    top: &str,
    files: &mut Members,
) -> Vec<&'m str> {
    let starts_at_top = paths::folder(code[0].piece.path) == top;
    let by_name: Vec<(String, &String)> = members
        .keys()
        .map(|path| (paths::name(path).to_lowercase(), path))
        .collect();
    let mut named = Vec::new();
    for literal in code.iter().flat_map(|code| path_literals(language, code)) {
        let name = literal
            .rsplit(['/', '\\'])
            .next()
            .unwrap_or_default()
            .to_lowercase();
        let namesakes = by_name
            .iter()
            .filter(|(own, _)| *own == name)
            .map(|(_, path)| path.as_str());
        let Some(path) = namesakes.max_by_key(|path| {
            (
                path.ends_with(&literal),
                paths::common_folder(top, path).len(),
            )
        }) else {
            continue;
        };
        named.push(path);
        let is_found = starts_at_top
            && path
                .strip_prefix(top)
                .is_some_and(|inner| inner.ends_with(&literal));
        let is_plain = literal
            .split('/')
            .all(|part| !["", ".", ".."].contains(&part));
        // The compiler looks for a header in every folder.
        let is_found = is_found || (language.is_header(path) && paths::name(path) == literal);
        if is_plain && !is_found {
            files
                .entry(literal)
                .or_insert_with(|| members[path].clone());
        }
    }
    named
}

/// The strings in `code` that may be the names of files.
fn path_literals(language: &Language, code: &Code<'_>) -> Vec<String> {
    let contents = language.syntax.strings(&code.text).map(|span| {
        let quoted = String::from_utf8_lossy(&code.text[span]);
        let text = quoted
            .trim_matches(['"', '\'', '@'])
            .trim_start_matches("./");
        text.replace(r"\\", r"\")
    });
    let mut literals: Vec<String> = contents.filter(|text| text.contains('.')).collect();
    literals.sort();
    literals.dedup();
    literals
}
