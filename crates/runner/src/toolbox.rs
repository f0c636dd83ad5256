//! The tools that have been found on this machine, and those of one program.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;

use adivina_messages::msg;

use crate::language::Tool;
use crate::mutex::locked;
use crate::plan::Plan;
use crate::toolchain::{self, Installed};
use crate::{Language, MachineFault, Recipe, Setup, Source, sandbox};

/// The launcher's name among the tools. No real tool has a space in its name.
pub(crate) const LAUNCHER: &str = "the launcher";

/// What a program's tools come to on this machine.
#[derive(Debug, Clone)]
pub(crate) struct Tools {
    pub(crate) by_name: BTreeMap<String, Installed>,
    pub(crate) readable: Vec<PathBuf>,
}

impl Tools {
    pub(crate) fn reserve_mb(&self) -> u64 {
        self.descriptions()
            .map(|tool| tool.reserve_mb)
            .max()
            .unwrap_or(0)
    }

    pub(crate) fn descriptions(&self) -> impl Iterator<Item = &'static Tool> {
        self.by_name.values().filter_map(|tool| tool.description)
    }
}

/// Looks for each tool once.
#[derive(Default)]
pub(crate) struct Toolbox {
    found: Mutex<BTreeMap<String, Option<Installed>>>,
}

impl Toolbox {
    pub(crate) fn find(&self, name: &str) -> Option<Installed> {
        self.remembered(name, || toolchain::find(name))
    }

    pub(crate) fn tools(
        &self,
        source: &Source,
        plan: &Plan,
        setup: &Setup,
    ) -> Result<Tools, MachineFault> {
        let mut by_name = BTreeMap::new();
        if matches!(source.recipe, Recipe::Launcher { .. }) {
            let launcher = self.remembered(LAUNCHER, || {
                let launcher = setup.launcher.clone();
                Some(Installed {
                    readable: vec![launcher.clone()],
                    ..toolchain::by_contents(launcher)
                })
            });
            by_name.extend(launcher.map(|tool| (LAUNCHER.to_owned(), tool)));
        }
        for name in plan.tools.iter().chain(&plan.optional_tools) {
            if let Some(tool) = self.find(name) {
                by_name.insert(name.clone(), tool);
            } else if plan.tools.contains(name) && Language::any_needs(name) {
                let help = msg!(install_see_path);
                return Err(MachineFault::new(msg!(not_installed, name), help));
            }
        }
        let needed = by_name
            .values()
            .flat_map(|tool| tool.readable.iter().cloned());
        Ok(Tools {
            readable: sandbox::readable_paths(needed, &setup.secrets),
            by_name,
        })
    }

    fn remembered(
        &self,
        name: &str,
        look: impl FnOnce() -> Option<Installed>,
    ) -> Option<Installed> {
        let mut found = locked(&self.found);
        found.entry(name.to_owned()).or_insert_with(look).clone()
    }
}
