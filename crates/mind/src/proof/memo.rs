//! What has been proved of each set of secrets, in bounded memory.
//!
//! A hash only finds an entry. The set itself is stored and compared, so no proof rests on a hash.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Bound;
use super::underway::Underway;
use crate::engine::packed::Packed;
use crate::floor::{Depth, IMPOSSIBLE};

const SHARDS: usize = 256;
/// What an entry takes besides its secrets, with the slack of a hash table that has just grown.
const BYTES_PER_ENTRY: usize = 56;
/// The same for each of its secrets, in a vector that has just grown.
const BYTES_PER_SECRET: usize = 2 * size_of::<Packed>();

#[derive(Clone, Copy)]
struct Entry {
    start: u32,
    length: u32,
    /// `u32::MAX` for an impossible set.
    cost: u32,
    depth: Depth,
    is_exact: bool,
}

#[derive(Default)]
struct Shard {
    entries: FxHashMap<u64, Entry>,
    secrets: Vec<Packed>,
}

pub(crate) struct Memo {
    /// A hash of the board and the secrets, by which a checkpoint is told from another's.
    pub(super) problem: [u8; 32],
    pub(super) underway: Underway,
    shards: Vec<Mutex<Shard>>,
    bytes_per_shard: usize,
}

/// A set at a depth, with its hash.
#[derive(Clone, Copy)]
pub(super) struct Key<'s> {
    secrets: &'s [Packed],
    depth: Depth,
    pub(super) hash: u64,
}

impl<'s> Key<'s> {
    pub(super) fn new(secrets: &'s [Packed], depth: Depth) -> Self {
        let hash = FxBuildHasher.hash_one((secrets, depth));
        Self {
            secrets,
            depth,
            hash,
        }
    }
}

impl Memo {
    pub(super) fn new(problem: [u8; 32], bytes: usize) -> Self {
        Self {
            problem,
            underway: Underway::default(),
            shards: (0..SHARDS).map(|_| Mutex::default()).collect(),
            bytes_per_shard: (bytes / SHARDS).min(u32::MAX as usize),
        }
    }

    pub(super) fn get(&self, key: Key<'_>) -> Option<Bound> {
        self.shard(key.hash).find(key).map(Entry::bound)
    }

    /// Keeps the better of `bound` and what is known.
    pub(super) fn put(&self, key: Key<'_>, bound: Bound) {
        let mut shard = self.shard(key.hash);
        let start = match shard.find(key) {
            Some(known) if known.is_exact || known.bound().cost > bound.cost => return,
            Some(known) => known.start,
            None => {
                if shard.bytes() > self.bytes_per_shard {
                    *shard = shard.largest(self.bytes_per_shard / 2);
                }
                shard.append(key.secrets)
            }
        };
        let entry = Entry {
            start,
            length: key.secrets.len() as u32,
            cost: u32::try_from(bound.cost).unwrap_or(u32::MAX),
            depth: key.depth,
            is_exact: bound.is_exact,
        };
        shard.entries.insert(key.hash, entry);
    }

    /// Visits the largest sets, which took longest to prove, as far as they fit in `bytes`.
    pub(super) fn visit_largest(
        &self,
        bytes: usize,
        mut visit: impl FnMut(&[Packed], Depth, Bound),
    ) {
        for shard in &self.shards {
            let largest = lock(shard).largest(bytes / SHARDS);
            for entry in largest.entries.values() {
                visit(largest.secrets_of(entry), entry.depth, entry.bound());
            }
        }
    }

    fn shard(&self, hash: u64) -> MutexGuard<'_, Shard> {
        // The table within a shard goes by the lowest and the highest bits.
        lock(&self.shards[(hash >> 40) as usize % SHARDS])
    }
}

fn lock(shard: &Mutex<Shard>) -> MutexGuard<'_, Shard> {
    shard.lock().unwrap_or_else(PoisonError::into_inner)
}

impl std::fmt::Debug for Memo {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Memo").finish_non_exhaustive()
    }
}

impl Entry {
    fn bound(self) -> Bound {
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
    fn find(&self, key: Key<'_>) -> Option<Entry> {
        let entry = self.entries.get(&key.hash)?;
        (entry.depth == key.depth && self.secrets_of(entry) == key.secrets).then_some(*entry)
    }

    fn secrets_of(&self, entry: &Entry) -> &[Packed] {
        &self.secrets[entry.start as usize..][..entry.length as usize]
    }

    /// Returns where they start.
    fn append(&mut self, secrets: &[Packed]) -> u32 {
        let start = self.secrets.len() as u32;
        self.secrets.extend_from_slice(secrets);
        start
    }

    fn bytes(&self) -> usize {
        self.entries.len() * BYTES_PER_ENTRY + self.secrets.len() * BYTES_PER_SECRET
    }

    /// A copy with the largest sets, until they take `bytes`.
    fn largest(&self, bytes: usize) -> Self {
        let mut entries: Vec<(&u64, &Entry)> = self.entries.iter().collect();
        entries.sort_unstable_by_key(|(_, entry)| std::cmp::Reverse(entry.length));
        let mut kept = Self::default();
        for (&hash, entry) in entries {
            if kept.bytes() >= bytes {
                break;
            }
            let start = kept.append(self.secrets_of(entry));
            kept.entries.insert(hash, Entry { start, ..*entry });
        }
        kept
    }
}
