//! What a game keeps of a run, and its form in the cache.

use adivina_runner::{Ending, Transcript};

use crate::{Input, Key};

/// What a game keeps of a transcript. One that has no need to save space keeps the [`Transcript`]
/// itself.
pub trait Record: Send + Sync + Sized {
    /// Takes what is wanted.
    fn of(transcript: Transcript) -> Self;

    /// How the run ended.
    fn ending(&self) -> &Ending;

    /// Its form in the cache, which should hold a [seal](Key::seal).
    fn to_row(&self, key: Key) -> Row;

    /// Reads and verifies the row of a run on `input`.
    fn from_row(key: Key, row: &Row, input: &Input) -> Found<Self>;
}

/// A record in the cache. What the two parts mean is the record's own business.
#[derive(Debug, Clone, Default)]
pub struct Row {
    /// Its bulk.
    pub bytes: Vec<u8>,
    /// The rest.
    pub text: String,
}

/// What a row turns out to hold.
#[derive(Debug)]
pub enum Found<R> {
    /// A record that matches its seal.
    Sealed(R),
    /// A record from before seals, which is all that a sound one must be. It is stored again, with
    /// one.
    Unsealed(R),
    /// A record from before seals that the machine may have spoilt, or that cannot be checked.
    Unproven,
    /// Nothing that was stored.
    Damaged,
}

impl Record for Transcript {
    fn of(transcript: Transcript) -> Self {
        transcript
    }

    fn ending(&self) -> &Ending {
        &self.ending
    }

    fn to_row(&self, key: Key) -> Row {
        let bytes = serde_json::to_vec(self).expect("plain data can be serialised");
        Row {
            text: key.seal([&bytes[..]]),
            bytes,
        }
    }

    fn from_row(key: Key, row: &Row, _: &Input) -> Found<Self> {
        if key.seal([&row.bytes[..]]) != row.text {
            return Found::Damaged;
        }
        // Another release's transcript may have other fields.
        serde_json::from_slice(&row.bytes).map_or(Found::Unproven, Found::Sealed)
    }
}
