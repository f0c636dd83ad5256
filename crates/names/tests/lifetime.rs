//! A registry that grows, has pools, reserves, assigns, merges and is backed up, against a plain model.
//!
//! The model knows a name by its stem, which is the name without its check character.
#![cfg(feature = "registry")]

use std::collections::{BTreeMap, BTreeSet};

use adivina_names::{FullRecord, Pattern, Policy, Record, Registry, Selection, Settings, State};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const PATTERNS: [(&str, &[&str]); 5] = [
    ("[AB][01]", &["A0", "A1", "B0", "B1"]),
    ("[A-C][01]", &["A0", "A1", "B0", "B1", "C0", "C1"]),
    ("[BC][0-2]", &["B0", "B1", "B2", "C0", "C1", "C2"]),
    ("A[01]{2}", &["A00", "A01", "A10", "A11"]),
    ("(A0|A01|C2)", &["A0", "A01", "C2"]),
];
const POOLS: [&str; 3] = ["default", "north", "south"];

#[derive(Debug, Clone)]
enum Step {
    /// Grows a pool, or adds it.
    Pattern(&'static str, usize),
    Name(String, &'static str),
    Reset(String),
    Remove(String),
    Assign(String, &'static str),
    Reserve(&'static str),
    Unreserve(&'static str),
    Note(String, String),
    /// Of a new robot from elsewhere.
    Merge(&'static str),
    /// Goes on with the copy.
    Backup,
}

#[derive(Default)]
struct Robot {
    stem: Option<String>,
    wiped: Option<String>,
}

#[derive(Default)]
struct Model {
    policy: Policy,
    has_check_char: bool,
    pools: BTreeMap<&'static str, usize>,
    robots: BTreeMap<String, Robot>,
    retired: BTreeSet<String>,
    reserved: BTreeSet<String>,
    notes: BTreeMap<String, String>,
    /// Every label printed.
    printed: BTreeSet<String>,
    merges: usize,
}

impl Model {
    fn stem(&self, name: &str) -> String {
        name[..name.len() - usize::from(self.has_check_char)].into()
    }

    fn pattern(&self, index: usize) -> Pattern {
        let pattern: Pattern = PATTERNS[index].0.parse().unwrap();
        if self.has_check_char {
            pattern.with_check_char().unwrap()
        } else {
            pattern
        }
    }

    /// As some pool spells it now, if any does.
    fn spelled(&self, stem: &str) -> Option<String> {
        let pattern = self.pattern(
            *self
                .pools
                .values()
                .find(|&&index| PATTERNS[index].1.contains(&stem))?,
        );
        let endings = if self.has_check_char {
            &["A", "B", "C", "0", "1", "2"][..]
        } else {
            &[""]
        };
        endings
            .iter()
            .find_map(|ending| pattern.read(&format!("{stem}{ending}")).ok())
    }

    /// As it was printed if it is taken, so that it is the same name whatever has grown since.
    fn to_type(&self, registry: &Registry, stem: &str) -> Option<String> {
        let records = registry
            .select(Selection::All)
            .unwrap()
            .into_iter()
            .map(|full| full.record);
        let mut taken = records
            .filter(|record| record.state != State::Released)
            .filter_map(|record| record.name);
        taken
            .find(|name| self.stem(name) == stem)
            .or_else(|| self.spelled(stem))
    }

    fn is_free(&self, stem: &str) -> bool {
        let is_held = self
            .robots
            .values()
            .any(|robot| robot.stem.as_deref() == Some(stem));
        !is_held && !self.retired.contains(stem) && !self.reserved.contains(stem)
    }

    fn wipe(&mut self, id: &str) {
        let robot = self.robots.entry(id.into()).or_default();
        if let Some(stem) = robot.stem.take() {
            self.retired
                .extend((self.policy == Policy::Retire).then(|| stem.clone()));
            robot.wiped = Some(stem);
        }
    }

    fn give(&mut self, id: &str, name: String) {
        self.robots.entry(id.into()).or_default().stem = Some(self.stem(&name));
        self.printed.insert(name);
    }

    fn take(&mut self, step: &Step, registry: &mut Registry) {
        registry.context_mut().pool = None;
        match step {
            Step::Pattern(pool, index) if self.pools.insert(pool, *index).is_some() => {
                registry.context_mut().pool = Some(pool.to_string());
                registry.grow(&self.pattern(*index)).unwrap();
            }
            Step::Pattern(pool, index) => registry.add_pool(pool, &self.pattern(*index)).unwrap(),
            Step::Name(id, pool) => self.name(id, pool, registry),
            Step::Reset(id) | Step::Remove(id) | Step::Note(id, _)
                if !self.robots.contains_key(id) =>
            {
                assert!(
                    registry.reset(&[id]).is_err() && registry.note(id, &[("key", "")]).is_err()
                );
            }
            Step::Reset(id) => self.wipe(registry.reset(&[id]).map(|_| id).unwrap()),
            Step::Remove(id) => {
                self.wipe(registry.remove(&[id]).map(|_| id).unwrap());
                self.robots.remove(id);
            }
            Step::Note(id, value) => {
                registry.note(id, &[("key", value)]).unwrap();
                self.notes.insert(id.clone(), value.clone());
            }
            Step::Assign(_, stem)
            | Step::Reserve(stem)
            | Step::Unreserve(stem)
            | Step::Merge(stem) => {
                if let Some(name) = self.to_type(registry, stem) {
                    self.choose(step, stem, name, registry);
                }
            }
            Step::Backup => {}
        }
    }

    fn name(&mut self, id: &str, pool: &str, registry: &mut Registry) {
        registry.context_mut().pool = Some(pool.into());
        let named = registry
            .add_and_name(&[id])
            .ok()
            .and_then(|mut names| names.pop());
        let robot = self.robots.get(id);
        let allowed: Vec<&str> = match (
            self.pools.get(pool),
            robot.and_then(|robot| robot.stem.as_deref()),
        ) {
            (None, _) => Vec::new(),
            (_, Some(own)) => vec![own],
            (Some(&index), None) => {
                let wiped = robot.and_then(|robot| robot.wiped.as_deref());
                PATTERNS[index]
                    .1
                    .iter()
                    .copied()
                    .filter(|&stem| self.is_free(stem) && Some(stem) != wiped)
                    .collect()
            }
        };
        assert_eq!(named.is_none(), allowed.is_empty());
        if let Some(name) = named {
            assert!(allowed.contains(&self.stem(&name).as_str()), "{name}");
            self.give(id, name);
        }
    }

    fn choose(&mut self, step: &Step, stem: &str, name: String, registry: &Registry) {
        let (is_free, is_reserved) = (self.is_free(stem), self.reserved.contains(stem));
        let is_open = is_free || is_reserved;
        match step {
            Step::Assign(id, _) => {
                let is_own = self
                    .robots
                    .get(id)
                    .is_some_and(|robot| robot.stem.as_deref() == Some(stem));
                assert_eq!(registry.assign(id, &name).is_ok(), is_open || is_own);
                if is_open {
                    self.reserved.remove(stem);
                    self.wipe(id);
                    self.give(id, name);
                }
            }
            Step::Reserve(_) => {
                assert_eq!(registry.reserve(&[name]).is_ok(), is_open);
                self.reserved.extend(is_open.then(|| stem.to_owned()));
            }
            Step::Unreserve(_) => {
                assert_eq!(registry.unreserve(&[name]).is_ok(), is_open);
                self.reserved.remove(stem);
            }
            _ => {
                self.merges += 1;
                let id = format!("visitor-{}", self.merges);
                let theirs = [FullRecord::from(Record::new(
                    &id,
                    Some(name.clone()),
                    State::InUse,
                ))];
                let new = [(); 2].map(|()| registry.merge(&theirs).ok().map(|merged| merged.new));
                assert_eq!(
                    new,
                    if is_free {
                        [Some(1), Some(0)]
                    } else {
                        [None; 2]
                    }
                );
                if is_free {
                    self.give(&id, name);
                }
            }
        }
    }

    fn assert_is(&self, registry: &Registry) {
        registry.verify().unwrap();
        for pool in registry.pools().unwrap() {
            let free = PATTERNS[self.pools[pool.name.as_str()]]
                .1
                .iter()
                .filter(|stem| self.is_free(stem));
            assert_eq!(pool.free, free.count() as u64);
        }
        assert!(
            self.printed
                .iter()
                .all(|name| registry.spell(name).as_ref() == Ok(name))
        );
        let all = registry.select(Selection::All).unwrap();
        let robots: Vec<&FullRecord> = all.iter().filter(|full| full.record.is_robot()).collect();
        assert_eq!(robots.len(), self.robots.len());
        for FullRecord { record, notes, .. } in robots {
            assert_eq!(
                record.name.as_ref().map(|name| self.stem(name)),
                self.robots[&record.id].stem
            );
            assert_eq!(
                notes.get("key"),
                self.notes.get(&record.id).filter(|value| !value.is_empty())
            );
        }
    }
}

fn step() -> impl Strategy<Value = Step> {
    let stems: Vec<&str> = PATTERNS
        .iter()
        .flat_map(|(_, stems)| stems.iter().copied())
        .collect();
    let (id, stem, pool) = ("[a-e]", select(stems), select(&POOLS[..]));
    prop_oneof![
        4 => (pool.clone(), 0..PATTERNS.len()).prop_map(|(pool, index)| Step::Pattern(pool, index)),
        8 => (id, pool).prop_map(|(id, pool)| Step::Name(id, pool)),
        4 => id.prop_map(Step::Reset),
        2 => id.prop_map(Step::Remove),
        3 => (id, stem.clone()).prop_map(|(id, stem)| Step::Assign(id, stem)),
        2 => stem.clone().prop_map(Step::Reserve),
        2 => stem.clone().prop_map(Step::Unreserve),
        1 => (id, "[xy]?").prop_map(|(id, value)| Step::Note(id, value)),
        1 => stem.prop_map(Step::Merge),
        1 => Just(Step::Backup),
    ]
}

#[test]
fn a_batch_that_comes_back_with_a_mark_is_not_stored_again() {
    let folder = tempfile::tempdir().unwrap();
    let [a, b] = ["A", "B"].map(|prefix| {
        let pattern = format!("{prefix}[0-9]").parse().unwrap();
        let settings = Settings::new(pattern, Policy::Retire);
        let registry = Registry::create(folder.path().join(prefix), settings).unwrap();
        registry.mint(1, Some("first")).unwrap();
        registry
    });
    b.merge(&a.select(Selection::All).unwrap()).unwrap();
    a.merge(&b.select(Selection::All).unwrap()).unwrap();
    let size = |key| a.select(Selection::Batch(key)).unwrap().len();
    assert_eq!(["first", "first~2", "first~3"].map(size), [1, 1, 0]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(18), ..Default::default() })]

    #[test]
    fn no_name_is_given_twice_and_none_is_lost(steps in prop::collection::vec(step(), 0..60), reuse: bool, has_check_char: bool) {
        let policy = if reuse { Policy::Reuse } else { Policy::Retire };
        let mut model = Model { policy, has_check_char, pools: [(POOLS[0], 0)].into(), ..Model::default() };
        let folder = tempfile::tempdir().unwrap();
        let mut registry = Registry::create(folder.path().join("first"), Settings::new(model.pattern(0), policy)).unwrap();
        for (index, step) in steps.iter().enumerate() {
            if let Step::Backup = step {
                let path = folder.path().join(index.to_string());
                registry = registry.backup(&path).and_then(|()| Registry::open(&path)).unwrap();
            }
            model.take(step, &mut registry);
            model.assert_is(&registry);
        }
    }
}
