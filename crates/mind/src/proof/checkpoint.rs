//! What a proof has established, as bytes.
//!
//! A checkpoint is [`MAGIC`], its format's version, the problem's hash, the number of sets that are
//! [underway](super::underway), those sets, the entries, and a hash of all that.
//!
//! A set that is underway is its depth, its secrets, its number of tried guesses, and each of them
//! with its cost. An entry is its depth, whether it is exact, its cost and its secrets. Secrets come
//! after their number. A depth and a yes or no take a byte. Any other number takes four, with the
//! lowest first, and a code is packed.
//!
//! Formats 1 and 2 have no sets underway, nor their number. In format 1 the number of secrets takes
//! two bytes, and so does each secret, which is its index among the problem's.

use super::Bound;
use super::memo::{Key, Memo};
use super::underway::Tried;
use crate::engine::packed::Packed;
use crate::floor::{Depth, IMPOSSIBLE};
use crate::{Board, SolveError};

const MAGIC: &[u8] = b"adivina mind checkpoint\n";
const FORMAT: u32 = 3;
/// A checkpoint holds the sets that take this much in memory, which is about twice its own size.
const MEMORY_SAVED: usize = 256 << 20;

/// A set's cost depends on nothing else, so a checkpoint also serves other openings and depths.
pub(super) fn problem_hash(board: Board, possible_only: bool, secrets: &[Packed]) -> [u8; 32] {
    let mut hasher = blake3::Hasher::new();
    let rules = [
        board.pegs() as u8,
        board.colours() as u8,
        board.repeats().into(),
    ];
    hasher.update(&rules).update(&[possible_only.into()]);
    let bytes: Vec<u8> = secrets
        .iter()
        .flat_map(|secret| secret.to_le_bytes())
        .collect();
    hasher.update(&bytes).finalize().into()
}

impl Memo {
    pub(crate) fn checkpoint(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &FORMAT.to_le_bytes(), &self.problem].concat();
        self.write_underway(&mut bytes);
        self.visit_largest(MEMORY_SAVED, |secrets, depth, bound| {
            bytes.extend([depth.0, bound.is_exact.into()]);
            write_cost(&mut bytes, bound.cost);
            write_secrets(&mut bytes, secrets);
        });
        let checksum = blake3::hash(&bytes);
        bytes.extend(checksum.as_bytes());
        bytes
    }

    fn write_underway(&self, bytes: &mut Vec<u8>) {
        let sets = self.underway.sets();
        write_count(bytes, sets.len());
        for ((secrets, depth), tried) in sets.iter() {
            bytes.push(depth.0);
            write_secrets(bytes, secrets);
            write_count(bytes, tried.len());
            for (guess, &cost) in tried {
                bytes.extend(guess.to_le_bytes());
                write_cost(bytes, cost);
            }
        }
    }

    /// Takes in a checkpoint of the problem that has the secrets `all`.
    pub(super) fn resume(&self, bytes: &[u8], all: &[Packed]) -> Result<(), SolveError> {
        let refuse = |reason: &str| SolveError::Checkpoint(reason.to_owned());
        let damaged = || refuse("it is damaged");
        let mut body =
            (bytes.strip_prefix(MAGIC)).ok_or_else(|| refuse("it is not a checkpoint"))?;
        let format = take_number(&mut body, 4).ok_or_else(damaged)?;
        if format > FORMAT {
            return Err(refuse("it is of a newer format"));
        }
        let (body, checksum) = body.split_last_chunk::<32>().ok_or_else(damaged)?;
        if blake3::hash(&bytes[..bytes.len() - checksum.len()]) != *checksum {
            return Err(damaged());
        }
        let mut entries = body
            .strip_prefix(&self.problem)
            .ok_or_else(|| refuse("it is for another board, position or set of guesses"))?;
        if format >= 3 {
            self.take_underway(&mut entries).ok_or_else(damaged)?;
        }
        while !entries.is_empty() {
            self.take_entry(&mut entries, format, all)
                .ok_or_else(damaged)?;
        }
        Ok(())
    }

    fn take_underway(&self, bytes: &mut &[u8]) -> Option<()> {
        for _ in 0..take_number(bytes, 4)? {
            let depth = Depth(take_number(bytes, 1)? as u8);
            let secrets = take_secrets(bytes)?;
            let mut tried = Tried::default();
            for _ in 0..take_number(bytes, 4)? {
                tried.insert(take_number(bytes, 4)?, take_cost(bytes)?);
            }
            self.underway.sets().insert((secrets, depth), tried);
        }
        Some(())
    }

    fn take_entry(&self, bytes: &mut &[u8], format: u32, all: &[Packed]) -> Option<()> {
        let depth = Depth(take_number(bytes, 1)? as u8);
        let is_exact = take_number(bytes, 1)? != 0;
        let cost = take_cost(bytes)?;
        let secrets = match format {
            1 => take_indexed_secrets(bytes, all)?,
            _ => take_secrets(bytes)?,
        };
        self.put(Key::new(&secrets, depth), Bound { cost, is_exact });
        Some(())
    }
}

fn write_count(bytes: &mut Vec<u8>, count: usize) {
    bytes.extend((count as u32).to_le_bytes());
}

fn write_cost(bytes: &mut Vec<u8>, cost: u64) {
    bytes.extend(u32::try_from(cost).unwrap_or(u32::MAX).to_le_bytes());
}

fn write_secrets(bytes: &mut Vec<u8>, secrets: &[Packed]) {
    write_count(bytes, secrets.len());
    bytes.extend(secrets.iter().flat_map(|secret| secret.to_le_bytes()));
}

fn take_cost(bytes: &mut &[u8]) -> Option<u64> {
    match take_number(bytes, 4)? {
        u32::MAX => Some(IMPOSSIBLE),
        cost => Some(cost.into()),
    }
}

fn take_secrets(bytes: &mut &[u8]) -> Option<Vec<Packed>> {
    let count = take_number(bytes, 4)?;
    (0..count).map(|_| take_number(bytes, 4)).collect()
}

fn take_indexed_secrets(bytes: &mut &[u8], all: &[Packed]) -> Option<Vec<Packed>> {
    let count = take_number(bytes, 2)?;
    let take_secret = |_| all.get(take_number(bytes, 2)? as usize).copied();
    (0..count).map(take_secret).collect()
}

fn take_number(bytes: &mut &[u8], width: usize) -> Option<u32> {
    let digits = bytes.split_off(..width)?.iter().rev();
    Some(digits.fold(0, |number, &byte| number << 8 | u32::from(byte)))
}
