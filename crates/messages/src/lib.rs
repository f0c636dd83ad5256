//! Every sentence for a person. They are in `locales`, which has a folder of Fluent files for each
//! language.
//!
//! This crate is internal to `adivina` and promises no stable API.
//!
//! A [`Message`] says what is meant, in no language. Libraries return them, and a front end puts
//! them into words with a [`Lang`].
//!
//! ```
//! use adivina_messages::{Lang, msg};
//!
//! let pegs = msg!(n_pegs, count = 4);
//! assert_eq!(Lang::ENGLISH.say(&pegs), "4 pegs");
//! assert_eq!("es".parse::<Lang>().unwrap().say(&pegs), "4 fichas");
//! ```
//!
//! A key that the files lack does not compile, and nor does a missing or a spare variable.
//!
//! ```compile_fail
//! adivina_messages::msg!(n_pegs, size = 4);
//! ```

mod lang;
mod message;
mod phrases;
mod value;
mod worded;

pub use lang::Lang;
pub use message::{Message, in_english};
pub use phrases::PhraseBook;
pub use value::{ToValue, Value};
pub use worded::Worded;

/// A struct for each message, with a field for each of its variables; and `ALL`, which lists the
/// same.
#[doc(hidden)]
#[allow(missing_docs, non_camel_case_types)]
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// The [`Message`] with this key. Each variable is written `name = value`, or just `name`.
#[macro_export]
macro_rules! msg {
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::keys::$key { $($name: ()),* };
        $crate::Message::unchecked(
            stringify!($key),
            Box::new([$((stringify!($name).into(), $crate::msg!(@value $name $(= $value)?))),*]),
        )
    }};
    (@value $name:ident) => { $crate::ToValue::to_value(&$name) };
    (@value $name:ident = $value:expr) => { $crate::ToValue::to_value(&$value) };
}
