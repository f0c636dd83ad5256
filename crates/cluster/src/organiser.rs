//! The organiser's end: sends jobs, and takes the first reply to each.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use adivina_jobs::{Executor, Job, OnOutcome, Outcome, RunError, cannot_write};
use adivina_messages::{Message, msg};
use adivina_runner::MachineFault;
use adivina_text::write_whole;
use async_nats::jetstream::consumer::PullConsumer;
use async_nats::jetstream::message::PublishMessage;
use futures_util::{FutureExt, StreamExt};
use tokio::sync::Mutex;

use crate::backlog::{Backlog, Class};
use crate::run::RunStreams;
use crate::wire::{JobMessage, Needs, Reply, decode, encode, short_hash};
use crate::{Link, RETRY, ServerError, queue, refusal, roll_call};

/// The first line of the file that holds an unfinished run's token.
const FORMAT: &str = "format 1";
/// How many messages are sent, or asked for, before waiting for the server.
const BATCH: usize = 256;
const CLEANING_TRIES: usize = 5;

/// An executor made of whatever workers listen to a NATS server.
pub struct Organiser {
    link: Link,
    sandboxed: bool,
    token_file: PathBuf,
    run_id: String,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Replies to jobs from before a restart, which came before the scheduler asked for them again.
    early: HashMap<String, Outcome>,
    /// The programs that are in the bucket.
    stored: HashSet<String>,
    /// Added to messages' ids once jobs have been lost, or the server would drop them as
    /// duplicates.
    salt: String,
    /// What the user has been told since a reply last came.
    told: HashSet<Message>,
    /// Needs with a tool of an author's that no worker has.
    unmet: HashSet<Needs>,
}

/// One call of [`Executor::carry_out`].
struct Dispatch<'a> {
    organiser: &'a Organiser,
    state: &'a mut State,
    jobs: &'a [Job<'a>],
    ids: Vec<String>,
    backlog: Backlog,
    on_outcome: &'a OnOutcome<'a>,
}

enum Trouble {
    Passing(ServerError),
    Lasting(RunError),
}

impl<E: Into<ServerError>> From<E> for Trouble {
    fn from(error: E) -> Self {
        Self::Passing(error.into())
    }
}

impl Organiser {
    /// Starts a run whose cache, which must be open, is in `folder`; or resumes the one that was
    /// cut short, unless it must be `fresh`.
    pub fn new(
        link: Link,
        folder: &Path,
        sandboxed: bool,
        fresh: bool,
    ) -> Result<Self, MachineFault> {
        let token_file = folder.join("cluster-run");
        // With the path in it, a copy of the folder is another run.
        let place = folder.canonicalize().ok();
        let id_of = |token: &str| {
            short_hash(format!("{token} {:?}", place.as_deref().and_then(Path::parent)).as_bytes())
        };
        let unfinished = std::fs::read_to_string(&token_file)
            .ok()
            .filter(|token| token.lines().next() == Some(FORMAT));
        let token = match unfinished {
            Some(token) if !fresh => token,
            abandoned => {
                if let Some(token) = abandoned {
                    remove_run(&link, &id_of(&token));
                }
                format!("{FORMAT}\n{}\n", random_text())
            }
        };
        write_whole(&token_file, &token).map_err(|error| cannot_write(&token_file, error))?;
        Ok(Self {
            link,
            sandboxed,
            run_id: id_of(&token),
            token_file,
            state: Mutex::default(),
        })
    }

    fn run(&self) -> RunStreams<'_> {
        RunStreams {
            jetstream: &self.link.jetstream,
            id: &self.run_id,
        }
    }
}

/// However a run ends, short of being killed, its inputs and programs leave the server.
impl Drop for Organiser {
    fn drop(&mut self) {
        if remove_run(&self.link, &self.run_id) {
            // If the token stays, the next run only finds nothing to resume.
            let _ = std::fs::remove_file(&self.token_file);
        }
    }
}

/// False if the server would not remove it, in which case the user is told.
fn remove_run(link: &Link, id: &str) -> bool {
    let run = RunStreams {
        jetstream: &link.jetstream,
        id,
    };
    for earlier_tries in 0..CLEANING_TRIES {
        if earlier_tries > 0 {
            std::thread::sleep(RETRY);
        }
        if link.runtime.block_on(run.remove()).is_ok() {
            return true;
        }
    }
    (link.tell)(msg!(contest_messages_could));
    false
}

fn random_text() -> String {
    format!("{:032x}", rand::random::<u128>())
}

impl Executor for Organiser {
    fn is_sandboxed(&self) -> bool {
        self.sandboxed
    }

    fn carry_out(&self, jobs: &[Job<'_>], on_outcome: &OnOutcome<'_>) -> Result<(), RunError> {
        // A build tells which toolchain the workers have now, so one from before a restart will not
        // do.
        let occasion = &random_text()[..8];
        let id = |job: &Job<'_>| match job.run {
            Some(_) => job.id.clone(),
            None => format!("{}{occasion}", job.id),
        };
        let ids: Vec<String> = jobs.iter().map(id).collect();
        let mut backlog = Backlog::default();
        let mut needs_by_source = HashMap::new();
        let state = &mut *self.state.blocking_lock();
        for (index, (job, id)) in jobs.iter().zip(&ids).enumerate() {
            let needs = needs_by_source.entry(job.source_hash).or_insert_with(|| {
                let needs = Needs::of(job.source, self.sandboxed);
                if state.unmet.contains(&needs) {
                    needs.without_authors_tools()
                } else {
                    needs
                }
            });
            match state.early.remove(id) {
                Some(outcome) => on_outcome(index, outcome)?,
                None => backlog.add(id.clone(), index, needs),
            }
        }
        let dispatch = Dispatch {
            organiser: self,
            state,
            jobs,
            ids,
            backlog,
            on_outcome,
        };
        self.link.runtime.block_on(dispatch.finish())
    }
}

impl Dispatch<'_> {
    async fn finish(mut self) -> Result<(), RunError> {
        while self.backlog.len() > 0 {
            match self.attempt().await {
                Ok(()) => {}
                Err(Trouble::Lasting(error)) => return Err(error),
                Err(Trouble::Passing(error)) => {
                    if let Some(fault) = self.organiser.link.lasting(&error) {
                        return Err(fault.into());
                    }
                    self.tell(msg!(waiting_nats_server, error = error.to_string()));
                    // The server drops as duplicates the jobs that it has after all.
                    self.backlog.classes.iter_mut().for_each(Class::recall);
                    self.state.stored.clear();
                    tokio::time::sleep(RETRY).await;
                }
            }
        }
        Ok(())
    }

    async fn attempt(&mut self) -> Result<(), Trouble> {
        let link = &self.organiser.link;
        let mut replies = self.organiser.run().open().await?;
        let queue = queue::open(&link.jetstream).await?;
        let mut consumers = Vec::new();
        for class in &self.backlog.classes {
            consumers.push(queue::consumer(&queue, &class.needs).await?);
        }
        let mut refusals = link
            .client
            .subscribe(self.organiser.run().refusals_subject())
            .await?;
        link.client.publish(queue::NEWS, Vec::new().into()).await?;
        while self.backlog.len() > 0 {
            for class in 0..consumers.len() {
                self.send(class).await?;
            }
            if self.receive(&replies).await? == 0 {
                if let Some(message) = refusals.next().now_or_never().flatten()
                    && let Some(fault) =
                        refusal::lasting(&String::from_utf8_lossy(&message.payload))
                {
                    return Err(Trouble::Lasting(fault.into()));
                }
                self.look_into_silence(&mut consumers, &mut replies).await?;
                if self.give_up_on_unknown_tools().await? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Lets any worker take the jobs whose author names a tool that none has, and its shell say so.
    /// True if there were any.
    async fn give_up_on_unknown_tools(&mut self) -> Result<bool, ServerError> {
        let mut has_given_up = false;
        for class in self
            .backlog
            .classes
            .iter_mut()
            .filter(|class| class.len() > 0)
        {
            let relaxed = class.needs.without_authors_tools();
            if relaxed != class.needs
                && roll_call::nobody_has_the_tools(&self.organiser.link.client, &class.needs)
                    .await?
            {
                self.state
                    .unmet
                    .insert(std::mem::replace(&mut class.needs, relaxed));
                self.state.salt = random_text();
                class.recall();
                has_given_up = true;
            }
        }
        Ok(has_given_up)
    }

    async fn send(&mut self, class: usize) -> Result<(), ServerError> {
        let run = self.organiser.run();
        let needs = self.backlog.classes[class].needs.name();
        let mut receipts = Vec::new();
        while let Some(index) = self.backlog.classes[class].send_next() {
            let payload = encode(&self.message_for(&self.jobs[index]).await?);
            let id = &self.ids[index];
            let message = PublishMessage::build()
                .payload(payload.into())
                .message_id(format!("{}.{id}{}", run.id, self.state.salt));
            let subject = queue::subject(&needs, run.id, id);
            receipts.push(run.jetstream.send_publish(subject, message).await?);
            if receipts.len() == BATCH {
                for receipt in receipts.drain(..) {
                    receipt.await?;
                }
            }
        }
        for receipt in receipts {
            receipt.await?;
        }
        Ok(())
    }

    /// The message for `job`, once all that it refers to is in the bucket.
    async fn message_for(&mut self, job: &Job<'_>) -> Result<JobMessage, ServerError> {
        let run = self.organiser.run();
        if !self.state.stored.contains(job.source_hash) {
            run.put(job.source_hash, &encode(job.source)).await?;
            self.state.stored.insert(job.source_hash.into());
        }
        let packed = match job.run {
            Some(adivina_jobs::Run { input, limits }) => {
                Some((run.pack(encode(input)).await?, limits))
            }
            None => None,
        };
        Ok(JobMessage {
            owner: job.owner.into(),
            source_hash: job.source_hash.into(),
            probe: job.probe.cloned(),
            probe_limits: job.probe_limits,
            run: packed,
            is_alone: job.is_alone,
        })
    }

    /// Takes the replies that come soon, and counts them. Each is acknowledged only once the
    /// scheduler has it.
    async fn receive(&mut self, replies: &PullConsumer) -> Result<usize, Trouble> {
        let allowed = usize::try_from(replies.cached_info().config.max_batch)
            .ok()
            .filter(|&most| most > 0);
        let mut batch = replies
            .batch()
            .max_messages(BATCH.min(self.backlog.len()).min(allowed.unwrap_or(BATCH)))
            .expires(queue::PULL)
            .messages()
            .await?;
        let mut received = 0;
        while let Some(message) = batch.next().await.transpose()? {
            let parcel = decode(&message.payload)?;
            let reply: Reply = decode(&self.organiser.run().unpack(parcel).await?)?;
            let (_, id) = queue::run_and_job(&message);
            match (self.backlog.finish(id), reply) {
                (Some(index), Ok(outcome)) => {
                    (self.on_outcome)(index, outcome).map_err(Trouble::Lasting)?
                }
                (Some(_), Err(fault)) => {
                    let fault =
                        MachineFault::new(msg!(workers_keep_failing, fault), msg!(mend_them_run));
                    return Err(Trouble::Lasting(fault.into()));
                }
                (None, Ok(outcome)) => {
                    self.state.early.insert(id.to_owned(), outcome);
                }
                (None, Err(_)) => {}
            }
            message.ack().await?;
            self.state.told.clear();
            received += 1;
        }
        Ok(received)
    }

    /// Says what we are waiting for, and sends again the jobs that the server no longer has.
    async fn look_into_silence(
        &mut self,
        consumers: &mut [PullConsumer],
        replies: &mut PullConsumer,
    ) -> Result<(), ServerError> {
        for (class, consumer) in consumers.iter_mut().enumerate() {
            let left = self.backlog.classes[class].len();
            let info = consumer.info().await?;
            if left == 0 || info.num_ack_pending > 0 {
                continue;
            }
            if info.num_pending > 0 {
                let needs = &self.backlog.classes[class].needs;
                self.tell(msg!(
                    waiting_free_worker,
                    needs,
                    jobs = msg!(n_jobs, count = left)
                ));
                continue;
            }
            // A worker replies before it lets go of a job, so looking in this order cannot miss
            // both.
            let info = replies.info().await?;
            if info.num_pending == 0 && info.num_ack_pending == 0 {
                self.state.salt = random_text();
                self.state.stored.clear();
                self.backlog.classes[class].recall();
            }
        }
        Ok(())
    }

    fn tell(&mut self, news: Message) {
        if !self.state.told.contains(&news) {
            (self.organiser.link.tell)(news.clone());
            self.state.told.insert(news);
        }
    }
}
