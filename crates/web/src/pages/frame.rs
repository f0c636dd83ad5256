//! What the templates of every page ask of their visitor.

use adivina_contest::{clock_time, now};
use adivina_messages::{Lang, Message, msg};
use adivina_runner::Language;
use jiff::Timestamp;

use crate::store::{Kind, State, Upload};
use crate::visitor::Visitor;
use crate::{assets, receive};

impl Visitor {
    pub(super) fn assets(&self) -> &'static str {
        &assets::FOLDER
    }

    pub(super) fn has_club(&self) -> bool {
        self.site.club.is_some()
    }

    pub(super) fn has_registry(&self) -> bool {
        self.site.registrar.is_some()
    }

    /// Each link of the menu: its path, and its name.
    pub(super) fn menu(&self) -> Vec<(&'static str, Message)> {
        let (entries, is_invited) = (self.offer.entries, self.name.is_some());
        let links = [
            (entries && is_invited, "/entry", msg!(site_my_entry)),
            (entries, "/rules", msg!(site_rules)),
            (entries, "/ladder", msg!(site_ladder)),
            (entries, "/results", msg!(site_results)),
            (self.offer.solutions, "/exercise", msg!(site_exercise)),
            (self.has_registry(), "/robots", msg!(site_robots)),
            (true, "/play/break", msg!(site_mastermind)),
            (true, "/next", msg!(site_sequences)),
            (
                self.is_organiser && self.has_club(),
                "/organiser",
                msg!(site_organise),
            ),
        ];
        links
            .into_iter()
            .filter(|(is_shown, ..)| *is_shown)
            .map(|(_, path, name)| (path, name))
            .collect()
    }

    /// Whether they are in the part of the site that `path` leads to.
    pub(super) fn is_within(&self, path: &str) -> bool {
        self.path.split('/').nth(1) == path.split('/').nth(1)
    }

    /// Where the present page can be asked for again, which the answer to a form cannot.
    pub(super) fn page_path(&self) -> &str {
        let is_own = self.menu().iter().any(|(path, _)| self.is_within(path))
            || self.is_within("/uploads")
            || self.is_within("/in");
        match self.path.as_str() {
            path if path.starts_with("/organiser") => "/organiser",
            path if is_own => path,
            _ => "/",
        }
    }

    pub(super) fn other_langs(&self) -> Vec<Lang> {
        Lang::all().filter(|&lang| lang != self.lang).collect()
    }

    /// The scripts' texts, as JSON that is safe inside a script element.
    pub(super) fn script_words(&self) -> String {
        serde_json::json!(self.lang.templates("js_"))
            .to_string()
            .replace('<', "\\u003c")
    }

    pub(super) fn time(&self, time: &Timestamp) -> String {
        clock_time(*time, self.settings.deadline)
    }

    pub(super) fn is_closed(&self) -> bool {
        self.settings.lateness(now()).is_some()
    }

    /// By the site's clock, which is the one that counts.
    pub(super) fn seconds_left(&self) -> Option<i64> {
        let seconds = self.settings.deadline?.at.as_second() - now().as_second();
        (seconds >= 0).then_some(seconds)
    }

    pub(super) fn deadline(&self) -> String {
        let Some(deadline) = self.settings.deadline else {
            return self.say(msg!(site_no_deadline));
        };
        let time = self.time(&deadline.at);
        if self.is_closed() {
            self.say(msg!(site_closed_at, time))
        } else {
            self.say(msg!(site_closes_at, time))
        }
    }

    /// The class that colours a state, and its name.
    pub(super) fn state(&self, upload: &Upload) -> (&'static str, String) {
        let (class, name) = match upload.state {
            State::Queued => ("waiting", msg!(site_queued)),
            State::Checking => ("waiting", msg!(site_checking)),
            State::Accepted if upload.kind == Kind::Solution => ("plain", msg!(site_marked)),
            State::Accepted => ("good", msg!(site_accepted)),
            State::Rejected => ("bad", msg!(site_rejected)),
            State::Stalled => ("bad", msg!(site_stalled)),
        };
        (class, self.say(name))
    }

    pub(super) fn languages(&self) -> Vec<&'static str> {
        let mut names: Vec<&str> = Language::all()
            .iter()
            .map(|language| language.name.as_str())
            .collect();
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    pub(super) fn most_megabytes(&self) -> u64 {
        receive::MOST_MB
    }
}
