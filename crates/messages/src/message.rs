//! What is to be said, in no language yet.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use crate::{Lang, ToValue, Value, msg};

/// The name of a message or of a variable. It is owned only if it came from another machine.
pub(crate) type Name = Cow<'static, str>;

/// A key of the Fluent files, with the values of its variables. Make one with [`msg!`].
///
/// It displays in English, for programmers. It serialises whole, so that another machine can put it
/// into words.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Message {
    pub(crate) key: Name,
    pub(crate) variables: Box<[(Name, Value)]>,
}

impl Message {
    #[doc(hidden)]
    pub fn unchecked(key: &'static str, variables: Box<[(Name, Value)]>) -> Self {
        Self {
            key: key.into(),
            variables,
        }
    }

    /// Text that is the same in every language, such as a compiler's output.
    pub fn verbatim(text: impl ToValue) -> Self {
        msg!(verbatim, text)
    }

    /// `parts`, with `separator` between each two.
    pub fn joined(parts: impl IntoIterator<Item = impl ToValue>, separator: impl ToValue) -> Self {
        let mut values = Vec::new();
        for part in parts {
            if !values.is_empty() {
                values.push(separator.to_value());
            }
            values.push(part.to_value());
        }
        Self::verbatim(Value::Sequence(values))
    }

    /// The same, with `by` in place of `part` in every text in it.
    pub fn replacing(mut self, part: &str, by: &str) -> Self {
        self.replace(part, by);
        self
    }

    pub(crate) fn replace(&mut self, part: &str, by: &str) {
        for (_, value) in &mut self.variables {
            value.replace(part, by);
        }
    }

    /// Its key, which tells what kind of thing it says.
    pub fn key(&self) -> &str {
        &self.key
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Lang::ENGLISH.say(self))
    }
}

impl std::error::Error for Message {}

/// For `#[serde(serialize_with)]`: JSON that scripts read has its messages as English text, or
/// `null`.
pub fn in_english<'m, S: Serializer>(
    message: impl Into<Option<&'m Message>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    message.into().map(Message::to_string).serialize(serializer)
}
