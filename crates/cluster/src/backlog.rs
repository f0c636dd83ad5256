//! The organiser's account of which jobs are still to send, and which are out.

use std::collections::{BTreeSet, HashMap};

use crate::wire::Needs;

/// How many jobs with the same needs are out at once. It bounds what the server holds, and lets
/// contests take turns.
const WINDOW: usize = 4096;

/// The unfinished jobs that have the same needs, by their indices.
pub(crate) struct Class {
    pub(crate) needs: Needs,
    unsent: BTreeSet<usize>,
    out: BTreeSet<usize>,
}

#[derive(Default)]
pub(crate) struct Backlog {
    pub(crate) classes: Vec<Class>,
    /// By id: each unfinished job's index, and its class's.
    unfinished: HashMap<String, (usize, usize)>,
}

impl Backlog {
    pub(crate) fn add(&mut self, id: String, index: usize, needs: &Needs) {
        let class = self
            .classes
            .iter()
            .position(|class| class.needs == *needs)
            .unwrap_or_else(|| {
                self.classes.push(Class {
                    needs: needs.clone(),
                    unsent: BTreeSet::new(),
                    out: BTreeSet::new(),
                });
                self.classes.len() - 1
            });
        self.classes[class].unsent.insert(index);
        self.unfinished.insert(id, (index, class));
    }

    pub(crate) fn len(&self) -> usize {
        self.unfinished.len()
    }

    /// The job's index, the first time that it is finished.
    pub(crate) fn finish(&mut self, id: &str) -> Option<usize> {
        let (index, class) = self.unfinished.remove(id)?;
        self.classes[class].unsent.remove(&index);
        self.classes[class].out.remove(&index);
        Some(index)
    }
}

impl Class {
    pub(crate) fn len(&self) -> usize {
        self.unsent.len() + self.out.len()
    }

    /// The next job, if there is room for it to be out.
    pub(crate) fn send_next(&mut self) -> Option<usize> {
        if self.out.len() >= WINDOW {
            return None;
        }
        let index = self.unsent.pop_first()?;
        self.out.insert(index);
        Some(index)
    }

    /// Takes every job that is out for unsent.
    pub(crate) fn recall(&mut self) {
        self.unsent.append(&mut self.out);
    }
}
