//! The language of all that is handed to students and entrants.
//!
//! Each message is written in both languages where it is used, so a missing translation does not compile.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::OnceLock;

static ADOPTED: OnceLock<Lang> = OnceLock::new();

/// A human language.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Lang {
    /// `en`
    #[default]
    English,
    /// `es`
    Spanish,
}

impl Lang {
    /// Makes this the language of the process, unless one was adopted before.
    pub fn adopt(self) {
        ADOPTED.get_or_init(|| self);
    }

    /// The language of the process.
    pub fn current() -> Self {
        ADOPTED.get().copied().unwrap_or_default()
    }
}

impl FromStr for Lang {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        match code.to_ascii_lowercase().as_str() {
            "en" => Ok(Self::English),
            "es" => Ok(Self::Spanish),
            _ => Err("the languages are en and es"),
        }
    }
}

/// Whichever of the two is in the language of the process.
pub fn pick<T>(english: T, spanish: T) -> T {
    match Lang::current() {
        Lang::English => english,
        Lang::Spanish => spanish,
    }
}

/// Like `format!`, with the text in English and then in Spanish.
#[macro_export]
macro_rules! tr {
    ($english:literal, $spanish:literal $(, $($arguments:tt)*)?) => {
        match $crate::Lang::current() {
            $crate::Lang::English => format!($english $(, $($arguments)*)?),
            $crate::Lang::Spanish => format!($spanish $(, $($arguments)*)?),
        }
    };
}

/// Like [`count`](crate::count), with the noun in English and then in Spanish.
pub fn counted(number: impl TryInto<u8> + Display + Copy, english: &str, spanish: &str) -> String {
    match Lang::current() {
        Lang::English => crate::count(number, english),
        Lang::Spanish if number.try_into().is_ok_and(|small| small == 1) => format!("1 {spanish}"),
        Lang::Spanish => format!("{number} {}", spanish_plural(spanish)),
    }
}

fn spanish_plural(noun: &str) -> String {
    match noun.strip_suffix("ón") {
        Some(stem) => format!("{stem}ones"),
        None if noun.ends_with(['a', 'e', 'o']) => format!("{noun}s"),
        None => format!("{noun}es"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spanish_plurals() {
        assert_eq!(
            ["ficha", "color", "aproximación"].map(spanish_plural),
            ["fichas", "colores", "aproximaciones"]
        );
    }
}
