//! `--nats`, and `contest worker`.

use std::path::{Path, PathBuf};

use adivina_jobs::{Executor, RunError};

use crate::failure::CommandResult;
use crate::runner;
use crate::terminal::Console;

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Cluster")]
pub struct NatsArgs {
    #[arg(long, value_name = "URL")]
    nats: Option<String>,
    #[arg(long, value_name = "FILE", requires = "nats")]
    nats_creds: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "nats")]
    nats_ca: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires_all = ["nats", "nats_key"])]
    nats_cert: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "nats_cert")]
    nats_key: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(mut_arg("nats", |nats| nats.required(true)))]
pub struct Worker {
    #[command(flatten)]
    runner: runner::Options,
    #[command(flatten)]
    server: NatsArgs,
}

impl NatsArgs {
    pub fn is_given(&self) -> bool {
        self.nats.is_some()
    }
}

#[cfg(feature = "cluster")]
mod enabled {
    use std::sync::Arc;

    use adivina_cluster::{Access, Link, Organiser};

    use super::*;

    fn connect(access: &Access, console: Console) -> Result<Link, RunError> {
        Link::open(access, Arc::new(move |news| console.note(news)))
    }

    impl NatsArgs {
        /// The workers, as an executor for the run whose cache is in `folder`.
        pub fn executor(
            self,
            console: Console,
            folder: &Path,
            sandboxed: bool,
            fresh: bool,
        ) -> Result<Box<dyn Executor>, RunError> {
            let link = connect(&self.access(), console)?;
            Ok(Box::new(Organiser::new(link, folder, sandboxed, fresh)?))
        }

        fn access(self) -> Access {
            Access {
                url: self.nats.unwrap_or_default(),
                login: std::env::var("ADIVINA_NATS_LOGIN")
                    .ok()
                    .filter(|login| !login.is_empty()),
                credentials: self.nats_creds,
                authority: self.nats_ca,
                identity: self.nats_cert.zip(self.nats_key),
            }
        }
    }

    impl Worker {
        pub fn run(self, console: Console) -> CommandResult {
            let access = self.server.access();
            let runner = self.runner.open(console, access.files())?;
            let Err(fault) = adivina_cluster::work(&connect(&access, console)?, runner);
            Err(fault.into())
        }
    }
}

#[cfg(not(feature = "cluster"))]
mod disabled {
    use adivina_messages::msg;
    use adivina_runner::MachineFault;

    use super::*;

    fn left_out<T, E: From<MachineFault>>() -> Result<T, E> {
        Err(MachineFault::new(msg!(adivina_built_without), msg!(build_default_features)).into())
    }

    impl NatsArgs {
        pub fn executor(
            self,
            _: Console,
            _: &Path,
            _: bool,
            _: bool,
        ) -> Result<Box<dyn Executor>, RunError> {
            left_out()
        }
    }

    impl Worker {
        pub fn run(self, _: Console) -> CommandResult {
            left_out()
        }
    }
}
