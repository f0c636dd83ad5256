//! Why something could not be done with a registry, and what to do about it.

use adivina_messages::{Message, msg};
use adivina_names::{NameError, Reason, RegistryError};
use adivina_text::Problem;
use serde::{Deserialize, Serialize};

use crate::wording;

/// Each front end has its own code for these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blame {
    /// Names have run out.
    Exhausted,
    /// The answer is no, for another reason.
    No,
    /// There is no such robot.
    Unknown,
    /// The request is at fault.
    Input,
    /// The disk, the system or the network is.
    Machine,
}

/// A problem, and whose it is.
#[derive(Debug, Clone)]
pub struct Trouble {
    /// Whose.
    pub blame: Blame,
    /// What.
    pub problem: Problem,
}

impl Trouble {
    /// With what is wrong, and what to do.
    pub fn new(blame: Blame, message: Message, help: Message) -> Self {
        Self {
            blame,
            problem: Problem::new(message).help(help),
        }
    }

    /// Says which pool to grow, if that is the advice.
    pub(crate) fn in_pool(mut self, pool: Option<&str>) -> Self {
        if let (Blame::Exhausted, Some(pool)) = (self.blame, pool) {
            self.problem.help = Some(msg!(grow_this_pool, pool));
        }
        self
    }
}

impl From<RegistryError> for Trouble {
    fn from(error: RegistryError) -> Self {
        let (blame, help) = match error {
            RegistryError::Exhausted(_) => (Blame::Exhausted, msg!(nothing_changed_more)),
            RegistryError::Taken(_, Reason::Reserved) => (Blame::No, msg!(choose_another_name)),
            RegistryError::Taken(..) => (Blame::No, msg!(choose_another_see_whois)),
            RegistryError::UnknownRobot(_) => (Blame::Unknown, msg!(nothing_changed_add)),
            RegistryError::Missing => (Blame::Input, msg!(check_registry_start)),
            RegistryError::AlreadyExists => (Blame::Input, msg!(settings_cannot_changed)),
            RegistryError::NotARegistry => (Blame::Input, msg!(name_registry_file)),
            RegistryError::Damaged(_) => (Blame::Input, msg!(left_untouched_restore)),
            RegistryError::NewerFormat(_) => (Blame::Input, msg!(upgrade_adivina)),
            RegistryError::InvalidId(_) => (Blame::Input, msg!(id_bytes_text)),
            RegistryError::InvalidText(_) => (Blame::Input, msg!(text_limits)),
            RegistryError::BatchSize(_) => (Blame::Input, msg!(ask_many_print)),
            RegistryError::UnknownPool(_) => (Blame::Input, msg!(see_pools)),
            RegistryError::PoolExists(ref pool) => (Blame::Input, msg!(grow_this_pool, pool)),
            RegistryError::Pattern(_) => (Blame::Input, msg!(choose_another_pattern)),
            RegistryError::Name(_, NameError::Misfit) => (Blame::Input, msg!(see_pools)),
            RegistryError::Name(_, error) => (Blame::Input, wording::mend(error, &[])),
            _ => (Blame::Machine, msg!(nothing_changed_check)),
        };
        Self::new(blame, wording::of_registry(&error), help)
    }
}
