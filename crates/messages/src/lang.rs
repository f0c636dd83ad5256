//! The languages, each of which puts messages into words.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::{Message, ToValue, Value, msg};

/// Each language's code and Fluent source, English first.
const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A language is parsed when it first speaks, which many commands never make it do.
static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; LANGUAGES.len()] =
    [const { OnceLock::new() }; LANGUAGES.len()];

/// A human language. The default is English.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Lang(usize);

impl Lang {
    /// `en`
    pub const ENGLISH: Self = Self(0);

    /// Every language.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// Its code, such as `es`, which is the name of its folder.
    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// A message, or anything that can be a part of one, in words.
    pub fn say(self, what: impl ToValue) -> String {
        self.text_of(&what.to_value())
    }

    /// The message whose key is known only at run time, and which has no variables.
    pub fn look_up(self, key: &str) -> Option<String> {
        self.format(key, &FluentArgs::new())
    }

    /// For a page's script: each message whose key starts with `prefix`, with `{name}` in place of
    /// each variable.
    pub fn templates(self, prefix: &str) -> BTreeMap<&'static str, String> {
        let family = crate::keys::ALL
            .iter()
            .filter(|(key, _)| key.starts_with(prefix));
        let template = |&(key, variables): &(&'static str, &[&'static str])| {
            let arguments = variables
                .iter()
                .map(|name| (*name, format!("{{{name}}}")))
                .collect();
            Some((key, self.format(key, &arguments)?))
        };
        family.filter_map(template).collect()
    }

    /// `number`, which is written with a point, as this language writes it.
    pub fn decimal(self, number: impl ToString) -> String {
        number
            .to_string()
            .replace('.', &self.say(msg!(decimal_separator)))
    }

    fn text_of(self, value: &Value) -> String {
        match value {
            Value::Text(text) => text.clone(),
            Value::Count(count) => count.to_string(),
            Value::Message(message) => self.words_of(message),
            Value::Sequence(parts) => parts.iter().map(|part| self.text_of(part)).collect(),
        }
    }

    fn words_of(self, message: &Message) -> String {
        let mut arguments = FluentArgs::new();
        for (name, value) in &message.variables {
            let value = match value {
                Value::Count(count) => FluentValue::from(count),
                other => self.text_of(other).into(),
            };
            arguments.set(name.as_ref(), value);
        }
        // Only a message from another release can be unknown.
        self.format(&message.key, &arguments)
            .unwrap_or_else(|| message.key.to_string())
    }

    fn format(self, key: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        let bundle = BUNDLES[self.0].get_or_init(|| self.bundle());
        let pattern = bundle.get_message(key)?.value()?;
        Some(
            bundle
                .format_pattern(pattern, Some(arguments), &mut Vec::new())
                .into_owned(),
        )
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let (code, source) = LANGUAGES[self.0];
        let mut bundle =
            FluentBundle::new_concurrent(vec![code.parse().expect("a test speaks every language")]);
        // Terminals would show the marks that isolate each variable's direction.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source.into()).expect("the build has parsed it"),
        );
        bundle
    }
}

impl FromStr for Lang {
    type Err = Message;

    fn from_str(code: &str) -> Result<Self, Message> {
        let found = Self::all().find(|lang| lang.code().eq_ignore_ascii_case(code));
        found.ok_or_else(|| {
            msg!(
                unknown_language,
                codes = Message::joined(Self::all().map(Self::code), ", ")
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_tells_one_from_many_and_keeps_all_digits() {
        for lang in Lang::all() {
            let [one, two] =
                [1, 2].map(|count| lang.say(msg!(n_pegs, count)).replace(char::is_numeric, ""));
            assert_ne!(one, two, "{}", lang.code());
            assert!(
                lang.say(msg!(n_pegs, count = u64::MAX))
                    .contains("18446744073709551615")
            );
        }
    }

    #[test]
    fn a_users_text_is_never_taken_for_fluent() {
        let text = "{ $text } -brand\n*[other]";
        assert_eq!(
            Lang::ENGLISH.say(Message::joined([text, text], "")),
            text.repeat(2)
        );
    }
}
