//! Confines a child without privileges: Landlock for files and signals, seccomp for all else.

mod bpf;
mod calls;
mod gate;
mod paths;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::sync::Arc;

use landlock::RulesetCreated;
use rustix::process::getpid;
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::BpfProgram;

use self::calls::{Role, Signals};
pub(crate) use self::gate::Gate;
pub(crate) use self::paths::{landlock_version, readable_paths};
use crate::keeper::Order;

/// From this version on (Linux 6.12), Landlock keeps signals inside the sandbox.
const SCOPES_SIGNALS: i64 = 6;

/// Makes sandboxes, compiling each filter once.
#[derive(Default)]
pub(crate) struct Sandboxes {
    filters: HashMap<Role, Arc<BpfProgram>>,
}

/// A sandbox that a forked child is about to enter.
pub(crate) struct Sandbox {
    ruleset: RulesetCreated,
    role: Role,
    reads_maps: bool,
    /// `None` where the filter must name the child's own process, and so cannot be made beforehand.
    filter: Option<Arc<BpfProgram>>,
    /// Where the child sends its [`Gate`], if it needs one.
    to_keeper: Option<OwnedFd>,
    pub(crate) from_child: Option<OwnedFd>,
}

impl Sandboxes {
    /// The sandbox that `order` asks for, if any.
    pub(crate) fn prepare(&mut self, order: &Order, scratch: &Path) -> io::Result<Option<Sandbox>> {
        let Some(readable) = &order.sandbox else {
            return Ok(None);
        };
        let role = match (order.is_build(), order.forks) {
            (true, _) => Role::Builder,
            (false, true) => Role::ForkingPlayer,
            (false, false) => Role::Player,
        };
        let ruleset = paths::ruleset(readable, &order.folder, scratch, role == Role::Builder)?;
        let filter = match self.filters.entry(role) {
            Entry::Occupied(entry) => Some(entry.get().clone()),
            Entry::Vacant(_) if landlock_version().map_err(io::Error::other)? < SCOPES_SIGNALS => {
                None
            }
            Entry::Vacant(entry) => Some(
                entry
                    .insert(Arc::new(calls::filter(role, Signals::Scoped)?))
                    .clone(),
            ),
        };
        let reads_maps = order.reads_maps;
        let needs_gate = reads_maps || (filter.is_none() && role != Role::Player);
        let sockets = needs_gate.then(UnixStream::pair).transpose()?;
        let (to_keeper, from_child) = sockets
            .map(|(one, other)| (one.into(), other.into()))
            .unzip();
        Ok(Some(Sandbox {
            ruleset,
            role,
            reads_maps,
            filter,
            to_keeper,
            from_child,
        }))
    }
}

impl Sandbox {
    /// Confines the calling process, and all that it starts, for good.
    pub(crate) fn enter(self) -> io::Result<()> {
        self.ruleset.restrict_self().map_err(io::Error::other)?;
        // Root loses its powers too, and `no_new_privs`, which Landlock has set, stops it regaining
        // them.
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets {
                effective: none,
                permitted: none,
                inheritable: none,
            },
        )?;
        if let Some(socket) = &self.to_keeper {
            let signals = if self.filter.is_some() {
                Signals::Scoped
            } else {
                Signals::Asked
            };
            let maps = if self.reads_maps {
                calls::ask_about_maps()
            } else {
                Vec::new()
            };
            if gate::install(&[maps, calls::filter(self.role, signals)?].concat(), socket)? {
                return Ok(());
            }
        }
        let filter = match self.filter {
            Some(filter) => filter,
            None => Arc::new(calls::filter(
                self.role,
                Signals::OnlyTo(getpid().as_raw_pid()),
            )?),
        };
        seccompiler::apply_filter(&filter).map_err(io::Error::other)
    }
}
