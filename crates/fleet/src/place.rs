//! Where a registry is: in a file, or at a site.

use std::path::{Path, PathBuf};

use adivina_messages::{Lang, Message, msg};
use adivina_names::{Registry, RegistryError, Settings};
use adivina_text::Problem;

use crate::client::Client;
use crate::{Blame, Effect, Request, Task, Trouble};

const TOKEN_VARIABLE: &str = "ADIVINA_TOKEN";

/// Where a registry is, or will be, and who is using it.
#[derive(Debug, Clone)]
pub struct Place {
    /// A file's path, or a site's URL.
    pub address: PathBuf,
    /// For the history of a file, in place of the user's name.
    pub by: Option<String>,
    /// For a site's answers.
    pub lang: Lang,
}

impl Place {
    /// `None` if it is a file.
    pub fn url(&self) -> Option<&str> {
        self.address.to_str().filter(|text| text.contains("://"))
    }

    /// For what a site does not do.
    pub fn file(&self) -> Result<&Path, Trouble> {
        match self.url() {
            Some(_) => Err(Trouble::new(
                Blame::Input,
                msg!(needs_the_file),
                msg!(run_it_at_the_site),
            )),
            None if self.lacks_scheme() => Err(Trouble::new(
                Blame::Input,
                msg!(looks_like_a_site),
                msg!(write_the_scheme),
            )),
            None => Ok(&self.address),
        }
    }

    /// As `localhost:8080` does. A new file of that name would issue names that the site never sees.
    fn lacks_scheme(&self) -> bool {
        let text = self.address.to_string_lossy();
        let is_site =
            |(host, port): (&str, &str)| !host.contains('/') && port.parse::<u16>().is_ok();
        text.trim_end_matches('/')
            .rsplit_once(':')
            .is_some_and(is_site)
            && !self.address.exists()
    }

    /// Makes the file with the defaults, unless it is there or at a site. Says whether it did.
    pub fn create_if_missing(&self) -> Result<bool, Trouble> {
        if self.url().is_some() || self.address.exists() {
            return Ok(false);
        }
        match Registry::create(self.file()?, Settings::default()) {
            Ok(_) => Ok(true),
            // Another process was first.
            Err(RegistryError::AlreadyExists) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }

    /// The file, which must exist.
    pub fn open(&self) -> Result<Registry, Trouble> {
        let mut registry = Registry::open(self.file()?)?;
        registry.context_mut().by = self.by.clone().or_else(|| whoami::username().ok());
        Ok(registry)
    }

    /// Performs a task, and gives its reply and its warnings. A change to a file is undone unless it
    /// `is_still_wanted` at the end.
    pub fn perform<T: Task>(
        &self,
        request: &Request<T>,
        is_still_wanted: impl FnOnce() -> bool,
    ) -> Result<(T::Reply, Vec<Message>), Trouble> {
        if let Some(url) = self.url() {
            return self.client(url)?.perform(request);
        }
        let mut registry = self.open()?;
        let by = registry.context_mut().by.take();
        if request.task.effect() == Effect::Reads {
            return request.perform(&mut registry, by);
        }
        registry.together(|registry| {
            let performed = request.perform(registry, by)?;
            if !is_still_wanted() {
                return Err(Trouble {
                    blame: Blame::No,
                    problem: Problem::new(msg!(task_abandoned)),
                });
            }
            Ok(performed)
        })
    }

    fn client(&self, url: &str) -> Result<Client, Trouble> {
        let no_token = |_| Trouble::new(Blame::Input, msg!(site_needs_token), msg!(get_a_token));
        let token = std::env::var(TOKEN_VARIABLE).map_err(no_token)?;
        Ok(Client::new(url, &token, self.lang))
    }
}
