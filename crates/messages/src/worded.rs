//! Text that is kept for years, and so must not depend on today's keys.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Lang, ToValue};

/// Something said in every language, by the languages' codes.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worded(BTreeMap<String, String>);

impl Worded {
    /// `what`, in every language.
    pub fn of(what: impl ToValue) -> Self {
        Self::by(|lang| lang.say(&what))
    }

    /// What `say` gives in each language.
    pub fn by(say: impl Fn(Lang) -> String) -> Self {
        Self(
            Lang::all()
                .map(|lang| (lang.code().to_owned(), say(lang)))
                .collect(),
        )
    }

    /// In `lang`, or in English if it was worded before that language came.
    pub fn text(&self, lang: Lang) -> &str {
        let in_lang = |lang: Lang| self.0.get(lang.code());
        in_lang(lang)
            .or(in_lang(Lang::ENGLISH))
            .map_or("", String::as_str)
    }
}
