//! The one thread that has the registry open.
//!
//! Requests that arrive while it waits for the disk share its next commit, so many stations get their
//! names for little more than one would. None is answered before that commit.

use std::sync::mpsc::{self, Receiver, Sender};

use adivina_messages::msg;
use adivina_names::{Registry, RegistryError};
use tokio::sync::oneshot;

use crate::refusal::{Answer, Refusal};

/// Bounds the wait of the first in a group.
const LARGEST_GROUP: usize = 256;

/// Does some work, and gives what sends its answer once the commit's outcome is known.
type Job = Box<dyn FnOnce(&mut Registry) -> Delivery + Send>;
type Delivery = Box<dyn FnOnce(&Result<(), RegistryError>)>;

pub(crate) struct Registrar(Sender<Job>);

impl Registrar {
    pub(crate) fn start(registry: Registry) -> Self {
        let (sender, jobs) = mpsc::channel();
        std::thread::spawn(move || serve(registry, &jobs));
        Self(sender)
    }

    /// What `work` gives, once it is on the disk.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Registry) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let (sender, answer) = oneshot::channel();
        let job: Job = Box::new(move |registry| {
            let done = work(registry);
            Box::new(move |committed| {
                let answer = committed.clone().map_err(Refusal::from).and(done);
                // The station may have hung up.
                let _ = sender.send(answer);
            })
        });
        let _ = self.0.send(job);
        answer
            .await
            .map_err(|_| Refusal::fault(msg!(registry_cannot_be_locked)))?
    }
}

fn serve(mut registry: Registry, jobs: &Receiver<Job>) {
    for first in jobs {
        let mut deliveries = Vec::new();
        let committed = registry.together(|registry| {
            let group = [first]
                .into_iter()
                .chain(jobs.try_iter())
                .take(LARGEST_GROUP);
            deliveries.extend(group.map(|job| job(registry)));
            Ok(())
        });
        for deliver in deliveries {
            deliver(&committed);
        }
    }
}
