//! Translates what a library has worded in English, by matching it against the English messages.

use crate::{Lang, Message, ToValue, Value};

/// Stands around each variable's name while an English message is cut into pieces.
const MARK: char = '\0';

/// A variable of this name stands for one word, and so cannot swallow the end of another phrase.
const NUMBER: &str = "n";

/// A family of messages, as patterns.
pub struct PhraseBook(Vec<Phrase>);

/// An English message. Variable `n` stands between texts `n` and `n + 1`.
struct Phrase {
    key: &'static str,
    texts: Vec<String>,
    variables: Vec<String>,
}

impl PhraseBook {
    /// Of the messages whose keys start with `prefix`.
    pub fn new(prefix: &str) -> Self {
        let family = crate::keys::ALL
            .iter()
            .filter(|(key, _)| key.starts_with(prefix));
        let mut phrases: Vec<Phrase> = family
            .map(|(key, variables)| Phrase::new(key, variables))
            .collect();
        // The pattern that says most is tried first.
        phrases.sort_by_key(|phrase| std::cmp::Reverse(phrase.texts.concat().len()));
        Self(phrases)
    }

    /// The message whose English is `english`. What matches no message stays as it is.
    pub fn recognise(&self, english: &str) -> Message {
        let as_phrase = |phrase: &Phrase| {
            let values = phrase
                .values_in(english)?
                .into_iter()
                .map(|value| self.recognise(value).to_value());
            let variables = phrase
                .variables
                .iter()
                .map(|name| name.clone().into())
                .zip(values);
            Some(Message::unchecked(phrase.key, variables.collect()))
        };
        self.0
            .iter()
            .find_map(as_phrase)
            .unwrap_or_else(|| Message::verbatim(english))
    }
}

impl Phrase {
    fn new(key: &'static str, variables: &[&'static str]) -> Self {
        let marked = variables
            .iter()
            .map(|&name| (name.into(), Value::Text(format!("{MARK}{name}{MARK}"))));
        let english = Lang::ENGLISH.say(Message::unchecked(key, marked.collect()));
        let pieces = english.split(MARK).map(String::from);
        Self {
            key,
            texts: pieces.clone().step_by(2).collect(),
            variables: pieces.skip(1).step_by(2).collect(),
        }
    }

    /// What each variable stands for, if `english` is this phrase.
    fn values_in<'e>(&self, english: &'e str) -> Option<Vec<&'e str>> {
        let (first, others) = self.texts.split_first()?;
        let mut rest = english.strip_prefix(first)?;
        let Some((last, between)) = others.split_last() else {
            return rest.is_empty().then(Vec::new);
        };
        rest = rest.strip_suffix(last)?;
        let mut values = Vec::new();
        for text in between {
            let (value, after) = rest.split_once(text)?;
            values.push(value);
            rest = after;
        }
        values.push(rest);
        let is_too_much = |(name, value): (&String, &&str)| name == NUMBER && value.contains(' ');
        (!self.variables.iter().zip(&values).any(is_too_much)).then_some(values)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_within_a_phrase_is_translated_and_a_formula_is_kept() {
        let (book, spanish) = (PhraseBook::new("rule_"), "es".parse::<Lang>().unwrap());
        let cases = [
            ("a(n) = 2a(n-1) mod 1000", "a(n) = 2a(n-1) mod 1000"),
            (
                "for prime n, a(n) = 3digitsum(n) + 1 mod 1000",
                "para n primo, a(n) = 3digitsum(n) + 1 mod 1000",
            ),
            (
                "a(n) depends only on B(n), where B runs 1, 6, 1, 8 and on through the digits of the golden ratio",
                "a(n) solo depende de B(n), donde B recorre, desde 1, 6, 1, 8, los dígitos de la razón áurea",
            ),
            (
                "it lists the integers with certain digits in base 3, and then next to primes",
                "enumera los enteros con ciertos dígitos en base 3, y después vecinos de primos",
            ),
            (
                "it repeats every 2 numbers; and it repeats every 3 numbers",
                "se repite cada 2 números; y se repite cada 3 números",
            ),
        ];
        for (english, expected) in cases {
            let message = book.recognise(english);
            assert_eq!(
                (spanish.say(&message), message.to_string()),
                (expected.into(), english.into())
            );
        }
    }
}
