//! What has been proved of each set of secrets, in bounded memory, and as a checkpoint.
//!
//! A hash only finds an entry. The set itself is stored and compared, so no proof rests on a hash.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::table::Row;
use crate::SolveError;
use crate::floor::{Depth, IMPOSSIBLE};

const SHARDS: usize = 64;
/// What an entry takes besides its rows, with the slack of a hash table that has just grown.
const BYTES_PER_ENTRY: usize = 56;
const MAGIC: &[u8] = b"adivina mind checkpoint\n";
const FORMAT: u32 = 1;
/// A checkpoint holds the largest sets, which took longest to prove, up to about this size.
const CHECKPOINT_BYTES: usize = 64 << 20;

/// What is known of a set's cost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Bound {
    /// It costs at least this.
    pub(super) cost: u64,
    /// It costs exactly this.
    pub(super) is_exact: bool,
}

#[derive(Clone, Copy)]
struct Entry {
    start: u32,
    /// `u32::MAX` for an impossible set.
    cost: u32,
    length: u16,
    depth: Depth,
    is_exact: bool,
}

#[derive(Default)]
struct Shard {
    entries: FxHashMap<u64, Entry>,
    rows: Vec<Row>,
}

pub(crate) struct Notebook {
    /// A hash of the problem that the rows belong to.
    problem: [u8; 32],
    shards: Vec<Mutex<Shard>>,
    bytes_per_shard: usize,
}

impl Notebook {
    pub(super) fn new(problem: [u8; 32], memory: usize) -> Self {
        let bytes_per_shard = (memory / SHARDS).min(u32::MAX as usize);
        Self {
            problem,
            shards: (0..SHARDS).map(|_| Mutex::default()).collect(),
            bytes_per_shard,
        }
    }

    pub(super) fn get(&self, set: &[Row], depth: Depth) -> Option<Bound> {
        let hash = FxBuildHasher.hash_one((set, depth));
        let shard = self.shard(hash);
        shard
            .entries
            .get(&hash)
            .filter(|entry| entry.depth == depth && shard.set(entry) == set)
            .map(Entry::bound)
    }

    pub(super) fn put(&self, set: &[Row], depth: Depth, bound: Bound) {
        let hash = FxBuildHasher.hash_one((set, depth));
        let mut shard = self.shard(hash);
        let known = shard
            .entries
            .get(&hash)
            .copied()
            .filter(|entry| entry.depth == depth && shard.set(entry) == set);
        if known.is_some_and(|entry| entry.is_exact || entry.bound().cost > bound.cost) {
            return;
        }
        let start = known.map_or(shard.rows.len() as u32, |entry| entry.start);
        if known.is_none() {
            shard.rows.extend_from_slice(set);
        }
        let cost = u32::try_from(bound.cost).unwrap_or(u32::MAX);
        shard.entries.insert(
            hash,
            Entry {
                start,
                cost,
                length: set.len() as u16,
                depth,
                is_exact: bound.is_exact,
            },
        );
        if shard.entries.len() * BYTES_PER_ENTRY + 4 * shard.rows.len() > self.bytes_per_shard {
            *shard = shard.largest(self.bytes_per_shard / 2);
        }
    }

    /// The format: [`MAGIC`], the version, the problem's hash, the entries, and a hash of all that.
    /// An entry is its depth and whether it is exact, a byte each, then its cost, its length and
    /// its rows, little-endian.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &FORMAT.to_le_bytes(), &self.problem].concat();
        for index in 0..SHARDS {
            let shard = self.shards[index]
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .largest(2 * CHECKPOINT_BYTES / SHARDS);
            for entry in shard.entries.values() {
                bytes.extend([entry.depth.0, entry.is_exact.into()]);
                bytes.extend(entry.cost.to_le_bytes());
                bytes.extend(entry.length.to_le_bytes());
                bytes.extend(shard.set(entry).iter().flat_map(|row| row.to_le_bytes()));
            }
        }
        let checksum = blake3::hash(&bytes);
        bytes.extend(checksum.as_bytes());
        bytes
    }

    pub(super) fn read(&self, bytes: &[u8]) -> Result<(), SolveError> {
        let refuse = |reason: &str| SolveError::Checkpoint(reason.to_owned());
        let damaged = || refuse("it is damaged");
        let body = bytes
            .strip_prefix(MAGIC)
            .ok_or_else(|| refuse("it is not a checkpoint"))?;
        let (format, body) = body.split_first_chunk().ok_or_else(damaged)?;
        if u32::from_le_bytes(*format) != FORMAT {
            return Err(refuse("it is of a newer format"));
        }
        let (body, checksum) = body.split_last_chunk::<32>().ok_or_else(damaged)?;
        if blake3::hash(&bytes[..bytes.len() - checksum.len()]) != *checksum {
            return Err(damaged());
        }
        let mut rest = body
            .strip_prefix(&self.problem)
            .ok_or_else(|| refuse("it is for another board, position or set of guesses"))?;
        while let Some((&[depth, is_exact, c0, c1, c2, c3, l0, l1], after)) =
            rest.split_first_chunk()
        {
            let (cost, length) = (
                u32::from_le_bytes([c0, c1, c2, c3]),
                u16::from_le_bytes([l0, l1]),
            );
            let (rows, after) = after
                .split_at_checked(2 * usize::from(length))
                .ok_or_else(damaged)?;
            let set: Vec<Row> = rows
                .as_chunks()
                .0
                .iter()
                .map(|&row| Row::from_le_bytes(row))
                .collect();
            let entry = Entry {
                start: 0,
                cost,
                length,
                depth: Depth(depth),
                is_exact: is_exact != 0,
            };
            self.put(&set, entry.depth, entry.bound());
            rest = after;
        }
        Ok(())
    }

    fn shard(&self, hash: u64) -> MutexGuard<'_, Shard> {
        self.shards[(hash >> 40) as usize % SHARDS]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

impl std::fmt::Debug for Notebook {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Notebook").finish_non_exhaustive()
    }
}

impl Entry {
    fn bound(&self) -> Bound {
        Bound {
            cost: if self.cost == u32::MAX {
                IMPOSSIBLE
            } else {
                self.cost.into()
            },
            is_exact: self.is_exact,
        }
    }
}

impl Shard {
    fn set(&self, entry: &Entry) -> &[Row] {
        &self.rows[entry.start as usize..][..entry.length.into()]
    }

    /// A copy with the largest sets that fit in `bytes`.
    fn largest(&self, bytes: usize) -> Self {
        let mut entries: Vec<(&u64, &Entry)> = self.entries.iter().collect();
        entries.sort_unstable_by_key(|(_, entry)| std::cmp::Reverse(entry.length));
        let mut kept = Self::default();
        for (&hash, entry) in entries {
            if (kept.entries.len() + 1) * BYTES_PER_ENTRY
                + 4 * (kept.rows.len() + usize::from(entry.length))
                > bytes
            {
                break;
            }
            kept.entries.insert(
                hash,
                Entry {
                    start: kept.rows.len() as u32,
                    ..*entry
                },
            );
            kept.rows.extend_from_slice(self.set(entry));
        }
        kept
    }
}
