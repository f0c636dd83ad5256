//! One command's work on a registry, and the form in which it travels to a site.

use adivina_messages::{Lang, Message};
use adivina_names::Registry;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Blame, Trouble};

/// What a task may do to a registry.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// It changes nothing.
    Reads,
    /// Done again, it gives the same names.
    Repeatable,
    /// Done again, it may do more.
    Once,
}

/// Work that a station may ask for. It makes at most one change, so it does all or nothing.
pub trait Task: Serialize + DeserializeOwned + Send + 'static {
    /// The last part of its route.
    const NAME: &str;
    /// What it gives.
    type Reply: Serialize + DeserializeOwned + Send;

    /// What it may do.
    fn effect(&self) -> Effect;

    /// How many robots it is about.
    fn size(&self) -> u64 {
        1
    }

    /// Does it. Unless it only reads, this must be within [`Registry::together`].
    fn perform(
        &self,
        registry: &mut Registry,
        warnings: &mut Vec<Message>,
    ) -> Result<Self::Reply, Trouble>;
}

/// A task with its part of the registry's context.
#[derive(Serialize, Deserialize)]
pub struct Request<T> {
    /// What to do.
    pub task: T,
    /// Where to draw from.
    pub pool: Option<String>,
    /// Why.
    pub reason: Option<String>,
}

/// A site's answer to a [`Request`], in the station's language.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(
    missing_docs,
    reason = "the fields are those of a reply and of a Trouble"
)]
pub enum Outcome<R> {
    Done {
        reply: R,
        warnings: Vec<String>,
    },
    Refused {
        blame: Blame,
        message: String,
        help: Option<String>,
    },
}

impl<T: Task> Request<T> {
    /// With no pool and no reason.
    pub fn plain(task: T) -> Self {
        Self {
            task,
            pool: None,
            reason: None,
        }
    }

    /// Performs the task as `by`, and gives its reply and its warnings.
    pub fn perform(
        &self,
        registry: &mut Registry,
        by: Option<String>,
    ) -> Result<(T::Reply, Vec<Message>), Trouble> {
        let context = registry.context_mut();
        context.by = by;
        context.pool = self.pool.clone();
        context.reason = self.reason.clone();
        let mut warnings = Vec::new();
        match self.task.perform(registry, &mut warnings) {
            Ok(reply) => Ok((reply, warnings)),
            Err(trouble) => Err(trouble.in_pool(self.pool.as_deref())),
        }
    }
}

impl<R> Outcome<R> {
    /// Of what [`Request::perform`] gave.
    pub fn of(performed: Result<(R, Vec<Message>), Trouble>, lang: Lang) -> Self {
        match performed {
            Ok((reply, warnings)) => Self::Done {
                reply,
                warnings: warnings.iter().map(|warning| lang.say(warning)).collect(),
            },
            Err(Trouble { blame, problem }) => Self::Refused {
                blame,
                message: lang.say(&problem.message),
                help: problem.help.map(|help| lang.say(help)),
            },
        }
    }
}
