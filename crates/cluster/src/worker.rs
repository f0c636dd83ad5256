//! A worker: takes the jobs that it can do, as many at once as its runner has room for.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, RwLock};
use std::time::Duration;

use adivina_jobs::{Input, Job, LocalExecutor, Outcome};
use adivina_messages::{Message, msg};
use adivina_runner::{Limits, MachineFault, Runner, Source};
use async_nats::Subscriber;
use async_nats::jetstream::consumer::PullConsumer;
use async_nats::jetstream::{AckKind, Context, Message as Delivery};
use futures_util::{StreamExt, TryStreamExt};
use tokio::sync::{Mutex, Notify};
use tokio::time::{Instant, sleep, timeout};

use crate::run::RunStreams;
use crate::wire::{JobMessage, Needs, Reply, decode, encode};
use crate::{Link, RETRY, ServerError, Tell, queue, refusal, roll_call};

/// How often it says that a job is still in hand.
const HEARTBEAT: Duration = Duration::from_secs(queue::SILENCE.as_secs() / 5);
const LOOK_AROUND: Duration = Duration::from_secs(2);
/// A program that falls asleep makes room without a word, so that is looked for this often.
const ROOM_CHECK: Duration = Duration::from_millis(100);
/// After a fault of this machine it leaves jobs of that kind to others for this long.
const REST: Duration = Duration::from_secs(5);
/// A job that fails on this delivery or a later one ends its run, or the organiser would wait for
/// ever.
const LAST_DELIVERY: i64 = 4;
const SERVER_TRIES: usize = 10;
/// Programs are removed after this long without a job.
const LONGEST_IDLE: Duration = Duration::from_secs(60);

struct Worker {
    executor: LocalExecutor<'static>,
    jetstream: Context,
    tell: Tell,
    running: AtomicUsize,
    has_room: Notify,
    /// Shared by ordinary jobs, and had whole by one that must be alone.
    machine: RwLock<()>,
    sources: Mutex<HashMap<String, Arc<Source>>>,
    last_job: Mutex<Instant>,
}

/// Until when the worker takes no jobs from a consumer.
type Rest = Arc<Mutex<Instant>>;

/// Works for every contest on the server, until the process is ended.
pub fn work(link: &Link, runner: Runner) -> Result<std::convert::Infallible, MachineFault> {
    link.runtime.block_on(async {
        let worker = Arc::new(Worker {
            executor: LocalExecutor::new(runner, None),
            jetstream: link.jetstream.clone(),
            tell: link.tell.clone(),
            running: AtomicUsize::new(0),
            has_room: Notify::new(),
            machine: RwLock::new(()),
            sources: Mutex::default(),
            last_job: Mutex::new(Instant::now()),
        });
        let mut news = subscribe(link, queue::NEWS).await?;
        tokio::spawn(
            worker
                .clone()
                .answer_roll_calls(subscribe(link, roll_call::SUBJECT).await?),
        );
        (worker.tell)(msg!(ready_jobs));
        let mut known = HashSet::new();
        let mut was_reachable = true;
        loop {
            let looked = worker.look_for_consumers(&mut known).await;
            if let Some(fault) = looked.as_ref().err().and_then(|error| link.lasting(error)) {
                return Err(fault);
            }
            match (&looked, was_reachable) {
                (Err(error), true) => {
                    (worker.tell)(msg!(waiting_nats_server, error = error.to_string()))
                }
                (Ok(()), false) => (worker.tell)(msg!(nats_server_back)),
                _ => {}
            }
            was_reachable = looked.is_ok();
            worker.tidy().await;
            if let Ok(None) = timeout(LOOK_AROUND, news.next()).await {
                sleep(LOOK_AROUND).await;
            }
        }
    })
}

async fn subscribe(link: &Link, subject: &'static str) -> Result<Subscriber, MachineFault> {
    link.client.subscribe(subject).await.map_err(|error| {
        MachineFault::new(
            Message::verbatim(error.to_string()),
            msg!(check_nats_server),
        )
    })
}

impl Worker {
    async fn answer_roll_calls(self: Arc<Self>, mut calls: Subscriber) {
        while let Some(call) = calls.next().await {
            roll_call::answer(&self.jetstream.client(), &self.executor.runner, call).await;
        }
    }

    async fn look_for_consumers(
        self: &Arc<Self>,
        known: &mut HashSet<String>,
    ) -> Result<(), ServerError> {
        let queue = queue::open(&self.jetstream).await?;
        let consumers: Vec<_> = queue.consumers().try_collect().await?;
        for info in consumers {
            let needs = info
                .config
                .description
                .and_then(|text| serde_json::from_str::<Needs>(&text).ok());
            let Some(needs) = needs.filter(|_| !known.contains(&info.name)) else {
                continue;
            };
            if needs.are_met_by(&self.executor.runner) {
                tokio::spawn(self.clone().serve(queue.get_consumer(&info.name).await?));
            } else {
                (self.tell)(msg!(leaving_others_jobs, needs));
            }
            known.insert(info.name);
        }
        Ok(())
    }

    async fn tidy(&self) {
        if self.running.load(Ordering::Relaxed) == 0
            && self.last_job.lock().await.elapsed() > LONGEST_IDLE
        {
            self.sources.lock().await.clear();
            self.executor.forget_programs();
        }
    }

    /// It asks for a job only when there is room, so that none waits here while another worker is
    /// idle.
    async fn serve(self: Arc<Self>, consumer: PullConsumer) {
        let rest = Rest::new(Mutex::new(Instant::now()));
        loop {
            let freed = self.has_room.notified();
            if self.running.load(Ordering::Relaxed) >= self.executor.runner.room()
                || *rest.lock().await > Instant::now()
            {
                let _ = timeout(ROOM_CHECK, freed).await;
                continue;
            }
            match queue::next_job(&consumer).await {
                Ok(Some(job)) => {
                    self.running.fetch_add(1, Ordering::Relaxed);
                    tokio::spawn(self.clone().hold(job, rest.clone()));
                }
                Ok(None) => {}
                Err(_) => sleep(RETRY).await,
            }
        }
    }

    /// Sees a job through. If a word to the server is lost, the job is only delivered again.
    async fn hold(self: Arc<Self>, job: Delivery, rest: Rest) {
        let mut doing = std::pin::pin!(self.see_through(&job, &rest));
        let verdict = loop {
            match timeout(HEARTBEAT, &mut doing).await {
                Ok(verdict) => break verdict,
                Err(_) => {
                    let _ = job.ack_with(AckKind::Progress).await;
                }
            }
        };
        let _ = job.ack_with(verdict).await;
        *self.last_job.lock().await = Instant::now();
        self.running.fetch_sub(1, Ordering::Relaxed);
        self.has_room.notify_waiters();
    }

    async fn see_through(self: &Arc<Self>, job: &Delivery, rest: &Rest) -> AckKind {
        let (id, job_id) = queue::run_and_job(job);
        let run = RunStreams {
            jetstream: &self.jetstream,
            id,
        };
        let outcome = match persevere(&run, || self.fetch(&run, job)).await {
            Ok(Some(fetched)) => self.clone().perform(fetched).await,
            Ok(None) => return AckKind::Ack,
            Err(error) => Err(error
                .downcast()
                .map_or_else(|error| Message::verbatim(error.to_string()), |ours| *ours)),
        };
        let reply: Reply = match outcome {
            Ok(outcome) => Ok(outcome),
            Err(fault) => {
                (self.tell)(msg!(job_failed_here, fault));
                *rest.lock().await = Instant::now() + REST;
                self.executor.forget_programs();
                if job.info().is_ok_and(|info| info.delivered < LAST_DELIVERY) {
                    return AckKind::Nak(None);
                }
                Err(fault)
            }
        };
        let bytes = encode(&reply);
        match persevere(&run, || run.reply(job_id, bytes.clone())).await {
            Ok(_) => AckKind::Ack,
            Err(_) => AckKind::Nak(None),
        }
    }

    async fn fetch(&self, run: &RunStreams<'_>, job: &Delivery) -> Result<Fetched, ServerError> {
        let mut message: JobMessage = decode(&job.payload)?;
        let input = match message.run.take() {
            Some((parcel, limits)) => Some((decode(&run.unpack(parcel).await?)?, limits)),
            None => None,
        };
        let source = self.source(run, &message.source_hash).await?;
        Ok(Fetched {
            message,
            source,
            input,
        })
    }

    /// The program with this hash, from the run's bucket unless it is here already.
    async fn source(&self, run: &RunStreams<'_>, hash: &str) -> Result<Arc<Source>, ServerError> {
        let known = self.sources.lock().await.get(hash).cloned();
        if let Some(source) = known {
            return Ok(source);
        }
        let source: Source = decode(&run.get(hash).await?)?;
        // Programs are kept by their hashes for every contest, so none may pass for another.
        if source.hash() != hash {
            return Err(msg!(wire_program_altered).into());
        }
        let mut sources = self.sources.lock().await;
        Ok(sources
            .entry(hash.into())
            .or_insert(Arc::new(source))
            .clone())
    }

    async fn perform(self: Arc<Self>, fetched: Fetched) -> Result<Outcome, Message> {
        let Fetched {
            message,
            source,
            input,
        } = fetched;
        let blocking = move || {
            let _whole_machine = message.is_alone.then(|| self.machine.write());
            let _share_of_it = (!message.is_alone).then(|| self.machine.read());
            let job = Job {
                id: String::new(),
                owner: &message.owner,
                source: &source,
                source_hash: &message.source_hash,
                probe: message.probe.as_ref(),
                probe_limits: message.probe_limits,
                run: input.as_ref().map(|(input, limits)| adivina_jobs::Run {
                    input,
                    limits: *limits,
                }),
                is_alone: message.is_alone,
            };
            self.executor.perform(&job).map_err(|error| error.message())
        };
        tokio::task::spawn_blocking(blocking)
            .await
            .map_err(|error| Message::verbatim(error.to_string()))?
    }
}

/// A job with all that it refers to.
struct Fetched {
    message: JobMessage,
    source: Arc<Source>,
    input: Option<(Input, Limits)>,
}

/// Tries `step` through a restart of the server. `None` if the run has ended, so that nobody wants
/// it done.
async fn persevere<T, F>(
    run: &RunStreams<'_>,
    step: impl Fn() -> F,
) -> Result<Option<T>, ServerError>
where
    F: Future<Output = Result<T, ServerError>>,
{
    let mut tries = 1;
    loop {
        match step().await {
            Ok(done) => return Ok(Some(done)),
            Err(_) if run.has_ended().await.unwrap_or(false) => return Ok(None),
            Err(error) if tries == SERVER_TRIES => return Err(error),
            Err(error) => {
                if refusal::lasting(&error.to_string()).is_some() {
                    run.jetstream
                        .client()
                        .publish(run.refusals_subject(), error.to_string().into())
                        .await?;
                }
                tries += 1;
            }
        }
        sleep(RETRY).await;
    }
}
