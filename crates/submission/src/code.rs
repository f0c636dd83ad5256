//! The source files of one language, and which of them need which.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use adivina_runner::{Language, Pattern};

use crate::leftovers::is_aside;
use crate::paths;

/// The stems of files that stand for their folder when it is imported.
const PACKAGE_STEMS: [&str; 4] = ["__init__", "mod", "index", "init"];
/// These come before brackets and a brace, as the name of a function does.
const NOT_NAMES: [&str; 7] = ["if", "for", "while", "switch", "catch", "main", "procedure"];

/// A file that may be a part of a program.
#[derive(Clone, Copy)]
pub(crate) struct Piece<'m> {
    pub(crate) path: &'m str,
    pub(crate) bytes: &'m [u8],
    /// Its path among the members, which is another if it was restored.
    pub(crate) sent_as: &'m str,
    pub(crate) is_alias: bool,
}

/// A source file or a header.
pub(crate) struct Code<'m> {
    pub(crate) piece: Piece<'m>,
    /// Without comments.
    pub(crate) text: Vec<u8>,
    /// In lower case.
    imports: Vec<String>,
    defines: Vec<String>,
    /// Whether it has an entry point, or in a script the usual sign of one.
    pub(crate) starts: bool,
}

/// All the code in a language.
pub(crate) struct Pool<'m> {
    pub(crate) language: &'static Language,
    pub(crate) files: Vec<Code<'m>>,
    by_stem: HashMap<String, Vec<usize>>,
    by_definition: HashMap<String, Vec<usize>>,
}

/// A main file with all that it needs.
#[derive(Default)]
pub(crate) struct Parts {
    /// Each comes after those that it needs, so the main file is last.
    pub(crate) files: Vec<usize>,
    /// Those that another takes in as text, and that are not compiled on their own.
    pub(crate) included: HashSet<usize>,
    taken: HashSet<String>,
    defined: HashSet<String>,
}

impl<'m> Code<'m> {
    fn new(piece: Piece<'m>, language: &Language) -> Self {
        let syntax = &language.syntax;
        let text = syntax.without_comments(piece.bytes);
        let found = |pattern: &Option<Pattern>| -> Vec<String> {
            let groups = pattern.iter().flat_map(|pattern| pattern.groups_in(&text));
            groups.map(Cow::into_owned).collect()
        };
        let mut defines = found(&syntax.defines);
        defines.retain(|name| !NOT_NAMES.contains(&name.as_str()));
        Self {
            piece,
            imports: found(&syntax.imports)
                .iter()
                .map(|import| import.to_lowercase())
                .collect(),
            defines,
            starts: syntax
                .entry
                .iter()
                .chain(&syntax.own_start)
                .any(|sign| sign.is_in(&text)),
            text,
        }
    }

    /// The words of its imports, any of which may be the stem of a file or the name of a folder.
    pub(crate) fn imported_words(&self) -> BTreeSet<&str> {
        let is_between =
            |character: char| !character.is_alphanumeric() && !"_-".contains(character);
        let words = self
            .imports
            .iter()
            .flat_map(|import| import.split(is_between));
        // A quoted name may have spaces.
        let whole = self.imports.iter().map(|import| paths::stem(import));
        words.chain(whole).collect()
    }

    fn includes(&self, other: &Self) -> bool {
        let name = paths::name(other.piece.path).to_lowercase();
        let mut imports = self.imports.iter();
        imports.any(|import| import.rsplit(['/', '\\']).next() == Some(&name))
    }

    fn words(&self) -> BTreeSet<Cow<'_, str>> {
        let words = self
            .text
            .split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_');
        words.map(String::from_utf8_lossy).collect()
    }
}

impl<'m> Pool<'m> {
    pub(crate) fn new(
        language: &'static Language,
        pieces: impl Iterator<Item = Piece<'m>>,
    ) -> Self {
        let files: Vec<Code<'m>> = pieces.map(|piece| Code::new(piece, language)).collect();
        let mut by_stem: HashMap<String, Vec<usize>> = HashMap::new();
        let mut by_definition: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, code) in files.iter().enumerate() {
            let path = code.piece.path;
            let stem = match paths::stem(path) {
                stem if PACKAGE_STEMS.contains(&stem) => {
                    paths::name(paths::folder(path).trim_end_matches('/'))
                }
                stem => stem,
            };
            if !stem.is_empty() {
                by_stem.entry(stem.to_lowercase()).or_default().push(index);
            }
            for name in &code.defines {
                by_definition.entry(name.clone()).or_default().push(index);
            }
        }
        Self {
            language,
            files,
            by_stem,
            by_definition,
        }
    }

    /// The file `main`, and those that it imports or whose definitions it uses, and so on.
    pub(crate) fn parts(&self, main: usize) -> Parts {
        let mut parts = Parts::default();
        self.take(main, main, &mut parts);
        parts
    }

    fn take(&self, index: usize, main: usize, parts: &mut Parts) {
        let code = &self.files[index];
        if !parts.taken.insert(code.piece.sent_as.to_owned()) {
            return;
        }
        parts.defined.extend(code.defines.iter().cloned());
        for word in code.imported_words() {
            for other in self.imported_as(word, index) {
                if code.includes(&self.files[other]) {
                    parts.included.insert(other);
                } else if !self.may_join(other, main, parts) {
                    continue;
                }
                self.take(other, main, parts);
            }
        }
        if !self.by_definition.is_empty() {
            self.take_definers(index, main, parts);
        }
        parts.files.push(index);
    }

    /// Takes the nearest file that defines each name which the file `user` uses and `parts` lack.
    fn take_definers(&self, user: usize, main: usize, parts: &mut Parts) {
        for word in self.files[user].words() {
            if let Some(definers) = self.by_definition.get(&*word)
                && !parts.defined.contains(&*word)
            {
                let fit = definers
                    .iter()
                    .copied()
                    .filter(|&other| self.may_join(other, main, parts));
                if let Some(other) = self.nearest(fit, user) {
                    self.take(other, main, parts);
                }
            }
        }
    }

    /// The nearest file of each extension that has this stem, as `juez.h` and `juez.c` do.
    fn imported_as(&self, stem: &str, importer: usize) -> Vec<usize> {
        let namesakes = self.by_stem.get(stem).map_or(&[][..], Vec::as_slice);
        let extension_of = |index: &usize| paths::extension(self.files[*index].piece.path);
        let extensions: BTreeSet<String> = namesakes.iter().map(extension_of).collect();
        let nearest_with = |extension: &String| {
            let alike = namesakes
                .iter()
                .filter(|index| extension_of(index) == *extension);
            self.nearest(alike.copied(), importer)
        };
        extensions.iter().filter_map(nearest_with).collect()
    }

    /// Whether compiling this file too would not give two entry points, or two of all that it defines.
    fn may_join(&self, index: usize, main: usize, parts: &Parts) -> bool {
        let (code, language) = (&self.files[index], self.language);
        let is_sibling =
            paths::folder(code.piece.path) == paths::folder(self.files[main].piece.path);
        let is_doubled = !code.defines.is_empty()
            && code.defines.iter().all(|name| parts.defined.contains(name));
        !language.compiles_others()
            || ((!code.starts || language.many_entries)
                && (is_sibling || !language.others_are_siblings)
                && !is_doubled)
    }

    fn nearest(&self, indices: impl Iterator<Item = usize>, to: usize) -> Option<usize> {
        let folder = paths::folder(self.files[to].piece.path);
        indices.min_by_key(|&index| {
            let code = &self.files[index];
            let path = code.piece.path;
            let shared = paths::common_folder(folder, path).len();
            (code.starts, is_aside(path), Reverse(shared), path.len())
        })
    }
}
