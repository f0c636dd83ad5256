//! Keeps one person from filling the queue or the disk.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use adivina_messages::msg;

use crate::lock::locked;
use crate::refusal::{Answer, Refusal};
use crate::store::Store;

const MOST_A_MINUTE: usize = 20;
/// Of one person's: arriving, queued or being checked.
const MOST_WAITING: usize = 8;
/// Of all that one person has ever sent.
const MOST_MB: u64 = 512;
const LONGEST_QUEUE: usize = 2000;
const MINUTE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(crate) struct Throttle(Mutex<HashMap<String, Sender>>);

#[derive(Default)]
struct Sender {
    /// When their uploads of the last minute began.
    recent: VecDeque<Instant>,
    /// Each upload that is arriving holds a copy.
    arriving: Ticket,
}

/// Leave to send one upload, which counts as waiting until this is dropped.
pub(crate) type Ticket = Arc<()>;

impl Throttle {
    pub(crate) fn admit(&self, name: &str, store: &Store) -> Answer<Ticket> {
        let mut senders = locked(&self.0);
        let sender = senders.entry(name.to_owned()).or_default();
        sender.recent.retain(|began| began.elapsed() < MINUTE);
        let arriving = Arc::strong_count(&sender.arriving) - 1;
        let load = store.load(name)?;
        if sender.recent.len() >= MOST_A_MINUTE {
            Err(Refusal::too_many(msg!(
                site_too_often,
                most = MOST_A_MINUTE
            )))
        } else if load.own_waiting + arriving >= MOST_WAITING {
            Err(Refusal::too_many(msg!(
                site_too_many_waiting,
                most = MOST_WAITING
            )))
        } else if load.all_waiting >= LONGEST_QUEUE {
            Err(Refusal::too_many(msg!(site_queue_full)))
        } else if load.own_bytes >= MOST_MB << 20 {
            Err(Refusal::too_large(msg!(site_share_used, most = MOST_MB)))
        } else {
            sender.recent.push_back(Instant::now());
            Ok(sender.arriving.clone())
        }
    }
}
