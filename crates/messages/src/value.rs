//! The values of a message's variables.

use std::io;
use std::path::{self, Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::{Message, msg};

/// Text, a count, or more that is to be put into words.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Value {
    /// The same in every language.
    Text(String),
    /// A number that may choose a plural.
    Count(u32),
    /// A message within a message.
    Message(Message),
    /// Several values, one straight after another.
    Sequence(Vec<Value>),
}

impl Value {
    pub(crate) fn replace(&mut self, part: &str, by: &str) {
        match self {
            Self::Text(text) => *text = text.replace(part, by),
            Self::Count(_) => {}
            Self::Message(message) => message.replace(part, by),
            Self::Sequence(values) => values.iter_mut().for_each(|value| value.replace(part, by)),
        }
    }
}

/// What can be said, or be a part of a message.
pub trait ToValue {
    /// It, as a value.
    fn to_value(&self) -> Value;
}

impl ToValue for Value {
    fn to_value(&self) -> Value {
        self.clone()
    }
}

impl ToValue for Message {
    fn to_value(&self) -> Value {
        Value::Message(self.clone())
    }
}

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}

/// `None` says nothing.
impl<T: ToValue> ToValue for Option<T> {
    fn to_value(&self) -> Value {
        self.as_ref()
            .map_or(Value::Text(String::new()), T::to_value)
    }
}

impl ToValue for Path {
    fn to_value(&self) -> Value {
        self.display().to_value()
    }
}

impl ToValue for PathBuf {
    fn to_value(&self) -> Value {
        self.display().to_value()
    }
}

/// The system words its errors in English only, so the usual ones are ours.
impl ToValue for io::Error {
    fn to_value(&self) -> Value {
        use io::ErrorKind::*;
        if let Some(ours) = self
            .get_ref()
            .and_then(|cause| cause.downcast_ref::<Message>())
        {
            return ours.to_value();
        }
        Value::Message(match self.kind() {
            NotFound => msg!(io_not_found),
            PermissionDenied => msg!(io_permission_denied),
            AlreadyExists => msg!(io_already_exists),
            IsADirectory => msg!(io_is_a_folder),
            NotADirectory => msg!(io_not_a_folder),
            StorageFull | QuotaExceeded => msg!(io_disk_full),
            ReadOnlyFilesystem => msg!(io_read_only),
            _ => Message::verbatim(self.to_string()),
        })
    }
}

macro_rules! as_text {
    ($($kind:ty),*) => {$(
        impl ToValue for $kind {
            fn to_value(&self) -> Value {
                Value::Text(self.to_string())
            }
        }
    )*};
}
as_text!(
    str,
    String,
    std::borrow::Cow<'_, str>,
    path::Display<'_>,
    f64
);

// Fluent's numbers are floating point, so a large one goes as text, which keeps all its digits.
macro_rules! as_count {
    ($($kind:ty),*) => {$(
        impl ToValue for $kind {
            fn to_value(&self) -> Value {
                u32::try_from(*self).map_or_else(|_| Value::Text(self.to_string()), Value::Count)
            }
        }
    )*};
}
as_count!(u8, u16, u32, u64, u128, usize, i32, i64);
