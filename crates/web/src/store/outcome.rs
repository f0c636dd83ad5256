//! What a check or a marking found, as it is stored.

use std::path::Path;

use adivina_contest::Turn;
use adivina_messages::{Lang, ToValue, Worded};
use adivina_text::{Excerpt, Problem};
use serde::{Deserialize, Serialize};

/// An upload was accepted if it has no problems.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Outcome {
    pub(crate) problems: Vec<Told>,
    pub(crate) remarks: Vec<Worded>,
    /// An entry's.
    pub(crate) receipt: Option<String>,
    /// A solution's.
    pub(crate) mark: Option<Mark>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub(crate) mark: f64,
    pub(crate) passed: usize,
    pub(crate) total: usize,
    pub(crate) feedback: Worded,
}

/// A problem, in words.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Told {
    /// All of it in English, for programs.
    pub(crate) whole: String,
    pub(crate) position: Option<String>,
    message: Worded,
    pub(crate) help: Option<Worded>,
    /// The text before the fault, the fault, and the text after it.
    pub(crate) excerpt: Option<(String, String, String)>,
}

/// One round of an entry's check.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Trace {
    pub(crate) sequence: Worded,
    pub(crate) turns: Vec<Turn>,
}

impl Told {
    /// `problem`, without the name of `folder`, which means nothing to the sender.
    pub(crate) fn of(problem: &Problem, folder: &Path) -> Self {
        let start = folder.join("").display().to_string();
        let worded = |what: &dyn ToValue| Worded::by(|lang| lang.say(what).replace(&start, ""));
        let parts = |Excerpt { text, span, .. }: &Excerpt| {
            (
                text[..span.start].into(),
                text[span.clone()].into(),
                text[span.end..].into(),
            )
        };
        Self {
            whole: problem.to_string().replace(&start, ""),
            position: problem
                .position()
                .map(|position| position.replace(&start, "")),
            message: worded(&problem.message),
            help: problem.help.as_ref().map(|help| worded(help)),
            excerpt: problem.excerpt.as_deref().map(parts),
        }
    }

    pub(crate) fn headline(&self, lang: Lang) -> &str {
        self.message.text(lang).lines().next().unwrap_or_default()
    }

    /// What a compiler or the program printed.
    pub(crate) fn details(&self, lang: Lang) -> Option<&str> {
        self.message
            .text(lang)
            .split_once('\n')
            .map(|(_, details)| details)
    }
}
