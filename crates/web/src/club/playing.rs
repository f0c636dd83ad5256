//! Plays the contest for the organiser, on a thread of its own.

use std::sync::Arc;
use std::time::Duration;

use adivina_contest::{
    Contest, Deadline, Edition, RunOptions, Settings, now, open_cache, publish, warnings,
};
use adivina_jobs::{Event, Executor, LocalExecutor, RunError};
use adivina_messages::{Lang, Message, msg};
use jiff::SignedDuration;

use super::Club;
use crate::lock::locked;
use crate::refusal::{Answer, Refusal};

const QUEUE_PATIENCE: Duration = Duration::from_secs(1);
const DEMO_LASTS: SignedDuration = SignedDuration::from_hours(7 * 24);

/// How the latest run from the site is going.
#[derive(Debug, Clone, Default)]
pub(crate) enum Progress {
    #[default]
    NotStarted,
    Running {
        stage: Message,
        done: usize,
        total: usize,
    },
    /// With what the organiser should know.
    Ended(Vec<Message>),
    Failed(Message),
}

impl Progress {
    pub(crate) fn is_running(&self) -> bool {
        matches!(self, Self::Running { .. })
    }

    fn at(stage: Message, total: usize) -> Self {
        Self::Running {
            stage,
            done: 0,
            total,
        }
    }
}

impl Club {
    pub(crate) fn progress(&self) -> Progress {
        locked(&self.progress).clone()
    }

    /// While entries may still change, what a program does on a rival's sequences could be used
    /// against them.
    pub(crate) fn start_run(self: &Arc<Self>, options: RunOptions) -> Answer<()> {
        if self.settings().lateness(now()).is_none() {
            return Err(Refusal::conflict(msg!(site_close_first)));
        }
        let mut progress = locked(&self.progress);
        if !progress.is_running() {
            *progress = Progress::at(msg!(site_stage_queue), 0);
            self.spawn(move |club| club.report(club.play(options)));
        }
        Ok(())
    }

    /// Opens entries for a week, and plays an earlier edition so that there are results to see.
    /// Gives an entrant's token.
    pub(crate) fn start_demo(self: &Arc<Self>, lang: Lang) -> Result<String, RunError> {
        let deadline: Option<Deadline> = (now() + DEMO_LASTS).to_string().parse().ok();
        Settings::move_deadline(&self.folder, deadline)?;
        let mut invited = self
            .store
            .invite(&self.folder, &[lang.say(msg!(site_demo_entrant))])?;
        *locked(&self.progress) = Progress::at(msg!(stage_building), 0);
        self.spawn(move |club| {
            let played = club.play(RunOptions {
                reveal: true,
                skip_invalid: true,
                lang,
                ..RunOptions::default()
            });
            let closed = played
                .and_then(|_| publish(&club.folder))
                .and_then(|()| Edition::close(&club.folder, "demo", || {}));
            club.report(closed.map(|_| Vec::new()));
        });
        Ok(invited.remove(0).token)
    }

    fn report(&self, ending: Result<Vec<Message>, RunError>) {
        *locked(&self.progress) = match ending {
            Ok(remarks) => Progress::Ended(remarks),
            Err(error) => Progress::Failed(error.message()),
        };
    }

    fn play(&self, options: RunOptions) -> Result<Vec<Message>, RunError> {
        // What came in time plays, however long its check has had to wait.
        while self.store.waiting_entries()? > 0 {
            std::thread::sleep(QUEUE_PATIENCE);
        }
        let cache = open_cache(&self.folder, || {
            *locked(&self.progress) = Progress::at(msg!(another_run_using), 0)
        })?;
        let contest = Contest::read_settled(&self.folder, || {})?;
        let mut remarks = warnings(&contest)?;
        let executor: Box<dyn Executor> = match &self.cluster {
            Some(open_cluster) => open_cluster()?,
            None => Box::new(LocalExecutor::new(
                (self.open_runner)(contest.secrets())?,
                Some(&cache),
            )),
        };
        let played =
            adivina_contest::run(&contest, &cache, executor.as_ref(), options, &|event| {
                self.hear(event)
            })?;
        played.write(&contest)?;
        for problem in &played.problems {
            remarks.push(msg!(left_out, problem));
        }
        Ok(remarks)
    }

    fn hear(&self, event: Event) {
        let mut progress = locked(&self.progress);
        match (event, &mut *progress) {
            (Event::Step, Progress::Running { done, .. }) => *done += 1,
            (Event::Step, _) => {}
            (Event::Building(total), _) => *progress = Progress::at(msg!(stage_building), total),
            (Event::Running(total), _) => *progress = Progress::at(msg!(stage_playing), total),
            (Event::Retrying(total), _) => *progress = Progress::at(msg!(trying_time_outs), total),
        }
    }
}
