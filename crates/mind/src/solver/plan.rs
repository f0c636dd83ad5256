//! How a first tree is to be improved, and with how much memory.

use super::{SolveError, Solver};
use crate::proof::Proof;
use crate::{Position, Strategy};

const DEFAULT_MEMORY: u64 = 2 << 30;
/// A proof with no more pairs of a guess and a secret than this takes seconds at most, so a search
/// may as well end with it.
const QUICK_PROOF: u64 = 64_000_000;
/// With more secrets than this a proof takes minutes or hours, and may well be stopped.
const LONG_PROOF: usize = 10_000;
/// Of a search and a proof, the one that only helps gets one part in so many of the spare memory.
const HELPER_SHARE: u64 = 4;

pub(super) struct Plan {
    pub(super) aims_at_proof: bool,
    pub(super) proof_memory: u64,
    /// A proof that may be stopped has a search beside it, so that there is a good tree to show by
    /// then.
    pub(super) search_memory: Option<u64>,
}

impl Solver {
    pub(super) fn plan(&self, position: &Position, has_deadline: bool) -> Result<Plan, SolveError> {
        let secrets = position.secrets().len();
        let guesses = if self.possible_only {
            secrets as u64
        } else {
            position.board().size()
        };
        let is_quick = secrets as u64 * guesses <= QUICK_PROOF;
        let memory = self.memory.unwrap_or(DEFAULT_MEMORY);
        let needed = Proof::memory_needed(secrets);
        let spare = memory.saturating_sub(needed);
        let aims_at_proof =
            self.strategy == Strategy::Optimal || (self.is_open_search() && is_quick);
        if aims_at_proof && memory >= needed {
            let may_be_stopped = secrets > LONG_PROOF || (has_deadline && !is_quick);
            let wants_tree = may_be_stopped && self.until_bound.is_none();
            let search_memory = wants_tree.then_some(spare / HELPER_SHARE);
            return Ok(Plan {
                aims_at_proof,
                proof_memory: spare - search_memory.unwrap_or(0),
                search_memory,
            });
        }
        if self.strategy == Strategy::Optimal && !has_deadline {
            return Err(SolveError::TooLarge {
                bytes_needed: Some(needed),
            });
        }
        Ok(Plan {
            aims_at_proof: false,
            proof_memory: spare / HELPER_SHARE,
            search_memory: Some(memory - spare / HELPER_SHARE),
        })
    }

    /// Whether it is a search that only the clock ends.
    pub(super) fn is_open_search(&self) -> bool {
        self.strategy == Strategy::Search && self.work.is_none()
    }
}
