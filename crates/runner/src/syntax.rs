//! What little must be known of a language's text to find a program among files, and to adapt it.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use regex::bytes::{Regex, RegexBuilder};
use serde::Deserialize;

/// Between double or single quotes, on one line.
const USUAL_STRING: &str = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;

/// A regular expression over bytes, in which `^` and `$` match at each line. It is compiled when it
/// is first used.
#[derive(Debug, Deserialize)]
#[serde(from = "String")]
pub struct Pattern {
    text: Cow<'static, str>,
    compiled: OnceLock<Regex>,
}

/// The patterns of a language. `languages/README.md` says what each one finds.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[allow(missing_docs, reason = "that page is their one description")]
pub struct Syntax {
    comment: String,
    string: Option<String>,
    pub entry: Option<Pattern>,
    pub own_start: Option<Pattern>,
    pub imports: Option<Pattern>,
    pub defines: Option<Pattern>,
    pub reads_stdin: Option<Pattern>,
    pub own_folder: Option<Pattern>,
    pub(crate) looks_like: Option<Pattern>,
    #[serde(skip)]
    string_or_comment: OnceLock<Pattern>,
}

/// A change that lets a source file run here as it does on its author's machine.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(
    missing_docs,
    reason = "`languages/README.md` is their one description"
)]
pub struct Adaptation {
    pub habit: Option<String>,
    pub when: Option<Pattern>,
    pub unless: Option<Pattern>,
    pub find: Option<Pattern>,
    #[serde(default)]
    pub replace: String,
    pub add: Option<String>,
}

impl Pattern {
    /// `text` must be a valid expression.
    pub const fn new(text: &'static str) -> Self {
        Self {
            text: Cow::Borrowed(text),
            compiled: OnceLock::new(),
        }
    }

    /// The compiled expression.
    pub fn regex(&self) -> &Regex {
        self.compiled.get_or_init(|| {
            // Unicode's classes take far longer to compile, and sources need not be UTF-8.
            let mut builder = RegexBuilder::new(&self.text);
            let built = builder.unicode(false).multi_line(true).build();
            built.expect("tests compile every pattern")
        })
    }

    /// Whether it matches anywhere in `text`.
    pub fn is_in(&self, text: impl AsRef<[u8]>) -> bool {
        self.regex().is_match(text.as_ref())
    }

    /// For each match, the first group that took part in it.
    pub fn groups_in<'t>(&self, text: &'t [u8]) -> impl Iterator<Item = Cow<'t, str>> {
        self.regex().captures_iter(text).filter_map(|groups| {
            let group = groups.iter().skip(1).flatten().next()?;
            Some(String::from_utf8_lossy(group.as_bytes()))
        })
    }
}

impl From<String> for Pattern {
    fn from(text: String) -> Self {
        Self {
            text: text.into(),
            compiled: OnceLock::new(),
        }
    }
}

impl Syntax {
    /// `source` with spaces in place of its comments.
    pub fn without_comments(&self, source: &[u8]) -> Vec<u8> {
        let mut code = source.to_vec();
        for (span, _) in self
            .strings_and_comments(source)
            .filter(|(_, is_string)| !is_string)
        {
            let blanked = code[span].iter_mut().filter(|byte| **byte != b'\n');
            blanked.for_each(|byte| *byte = b' ');
        }
        code
    }

    /// Where the string literals are, with their quotes.
    pub fn strings(&self, source: &[u8]) -> impl Iterator<Item = Range<usize>> {
        self.strings_and_comments(source)
            .filter_map(|(span, is_string)| is_string.then_some(span))
    }

    fn strings_and_comments(&self, source: &[u8]) -> impl Iterator<Item = (Range<usize>, bool)> {
        let either = self.string_or_comment.get_or_init(|| {
            let string = self.string.as_deref().unwrap_or(USUAL_STRING);
            Pattern::from(format!("({string})|{}", self.comment))
        });
        let found = either.regex().captures_iter(source);
        found.map(|groups| (groups.get_match().range(), groups.get(1).is_some()))
    }
}

#[cfg(test)]
mod tests {
    use crate::Language;

    #[test]
    fn every_pattern_compiles_and_each_sample_is_a_program_that_reads_its_input() {
        for language in Language::all() {
            let (syntax, name) = (&language.syntax, &language.name);
            let code = syntax.without_comments(language.sample().1.as_bytes());
            assert!(
                syntax.entry.iter().all(|entry| entry.is_in(&code)),
                "{name}"
            );
            assert!(syntax.reads_stdin.as_ref().unwrap().is_in(&code), "{name}");
            let adaptations = language.adaptations().map(|(_, adaptation)| adaptation);
            let of_adaptations = adaptations.flat_map(|one| [&one.when, &one.unless, &one.find]);
            let others = [
                &syntax.own_start,
                &syntax.imports,
                &syntax.defines,
                &syntax.own_folder,
                &syntax.looks_like,
            ];
            for pattern in others.into_iter().chain(of_adaptations).flatten() {
                assert!(!pattern.regex().as_str().is_empty(), "{name}");
            }
        }
    }

    #[test]
    fn a_comment_mark_in_a_string_starts_no_comment() {
        let syntax = &Language::of_file("a.c").unwrap().syntax;
        assert_eq!(
            syntax.without_comments(b"f(\"//\"); /* a\n\" */ g(); // h"),
            b"f(\"//\");     \n     g();     "
        );
    }
}
