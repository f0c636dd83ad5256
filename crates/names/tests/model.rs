//! The factory and the registry, each against a plain model of what they promise.
#![cfg(feature = "registry")]

use std::collections::{BTreeMap, BTreeSet};

use adivina_names::{Factory, Policy, Record, Registry, Robot, Settings, State, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const NAMES: [&str; 6] = ["A0", "A1", "A2", "B0", "B1", "B2"];

#[derive(Debug, Clone)]
enum Step {
    Add(String),
    Name(String),
    Reset(String),
    Remove(String),
    Import(String, &'static str),
    ImportRetired(&'static str),
}

trait Fleet {
    /// `None` if the step is refused. Only naming gives a text that is not empty.
    fn take(&mut self, step: &Step) -> Option<String>;
    fn counts(&self) -> Status;
}

impl Fleet for Registry {
    fn take(&mut self, step: &Step) -> Option<String> {
        let import = |id: &str, name: &str, state| {
            self.import(&[Record::new(id, Some(name.to_lowercase()), state)])
        };
        let done = match step {
            Step::Name(id) => return self.name(&[id]).ok()?.pop(),
            Step::Add(id) => self.add(&[id]),
            Step::Reset(id) => self.reset(&[id]),
            Step::Remove(id) => self.remove(&[id]),
            Step::Import(id, name) => import(id, name, State::InUse),
            Step::ImportRetired(name) => import("", name, State::Retired),
        };
        done.ok().map(|_| String::new())
    }

    fn counts(&self) -> Status {
        self.verify().unwrap();
        self.status().unwrap()
    }
}

struct InMemory(Factory, BTreeMap<String, Robot>);

impl Fleet for InMemory {
    fn take(&mut self, step: &Step) -> Option<String> {
        let Self(factory, robots) = self;
        match step {
            Step::Name(id) => return robots.get(id)?.name().ok().map(str::to_owned),
            Step::Add(id) => drop(robots.entry(id.clone()).or_insert_with(|| factory.robot())),
            Step::Reset(id) => robots.get_mut(id)?.reset(),
            Step::Remove(id) => drop(robots.remove(id)?),
            Step::Import(id, name) => drop(robots.insert(id.clone(), factory.adopt(name).ok()?)),
            Step::ImportRetired(name) => factory.retire(name).ok()?,
        }
        Some(String::new())
    }

    fn counts(&self) -> Status {
        self.0.status()
    }
}

#[derive(Default)]
struct Model {
    /// By ID: the name, and the name last wiped.
    robots: BTreeMap<String, (Option<String>, Option<String>)>,
    retired: BTreeSet<String>,
}

impl Model {
    fn is_free(&self, name: &str) -> bool {
        !self.retired.contains(name)
            && self
                .robots
                .values()
                .all(|robot| robot.0.as_deref() != Some(name))
    }

    /// Only the registry knows IDs, so only it can forgive a repeated import or refuse a second
    /// name.
    fn suits_both(&self, step: &Step) -> bool {
        match step {
            Step::Import(id, _) => self.robots.get(id).is_none_or(|robot| robot.0.is_none()),
            Step::ImportRetired(name) => !self.retired.contains(*name),
            _ => true,
        }
    }

    /// Checks the outcome of a step, and follows it.
    fn follow(&mut self, step: &Step, outcome: Option<String>, policy: Policy) {
        let is_allowed = match step {
            Step::Add(_) => true,
            Step::Reset(id) | Step::Remove(id) => self.robots.contains_key(id),
            Step::Import(_, name) | Step::ImportRetired(name) => self.is_free(name),
            Step::Name(id) => self.robots.get(id).is_some_and(|(name, wiped)| {
                let may_get = |next: &str| match name {
                    Some(name) => name == next,
                    None => self.is_free(next) && wiped.as_deref() != Some(next),
                };
                assert!(
                    outcome
                        .as_deref()
                        .is_none_or(|next| NAMES.contains(&next) && may_get(next))
                );
                NAMES.into_iter().any(may_get)
            }),
        };
        assert_eq!(outcome.is_some(), is_allowed, "{step:?}");
        let Some(outcome) = outcome else { return };
        match step {
            Step::Add(id) => drop(self.robots.entry(id.clone()).or_default()),
            Step::Name(id) => self.robots.get_mut(id).unwrap().0 = Some(outcome),
            Step::Import(id, name) => drop(
                self.robots
                    .insert(id.clone(), (Some(name.to_string()), None)),
            ),
            Step::ImportRetired(name) => drop(self.retired.insert(name.to_string())),
            Step::Reset(id) | Step::Remove(id) => {
                let (name, wiped) = self.robots.remove(id).unwrap();
                self.retired
                    .extend(name.clone().filter(|_| policy == Policy::Retire));
                if matches!(step, Step::Reset(_)) {
                    self.robots.insert(id.clone(), (None, name.or(wiped)));
                }
            }
        }
    }
}

fn step() -> impl Strategy<Value = Step> {
    let (id, name) = ("[a-f]", prop::sample::select(&NAMES[..]));
    prop_oneof![
        6 => id.prop_map(Step::Add),
        8 => id.prop_map(Step::Name),
        4 => id.prop_map(Step::Reset),
        2 => id.prop_map(Step::Remove),
        2 => (id, name.clone()).prop_map(|(id, name)| Step::Import(id, name)),
        1 => name.prop_map(Step::ImportRetired),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(8), ..Default::default() })]

    #[test]
    fn both_keep_their_promises(steps in prop::collection::vec(step(), 0..80), reuse: bool) {
        let policy = if reuse { Policy::Reuse } else { Policy::Retire };
        let settings = Settings::new("[AB][0-2]".parse().unwrap(), policy);
        let folder = tempfile::tempdir().unwrap();
        let fleets: [Box<dyn Fleet>; 2] = [
            Box::new(InMemory(Factory::new(settings.clone()), BTreeMap::new())),
            Box::new(Registry::create(folder.path().join("robots.db"), settings).unwrap()),
        ];
        for mut fleet in fleets {
            let mut model = Model::default();
            for step in &steps {
                if model.suits_both(step) {
                    model.follow(step, fleet.take(step), policy);
                }
                let free = NAMES.iter().filter(|name| model.is_free(name)).count();
                let counts = fleet.counts();
                prop_assert_eq!((counts.free, counts.retired), (free as u64, model.retired.len() as u64));
            }
        }
    }
}
