//! Uniform, unpredictable, shared between threads, and readable for ever.

use std::collections::{HashMap, HashSet};

use adivina_names::{Factory, Pattern, Policy, Settings};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

fn chi_squared(counts: &HashMap<String, f64>) -> f64 {
    let mean = counts.values().sum::<f64>() / counts.len() as f64;
    counts
        .values()
        .map(|count| (count - mean).powi(2) / mean)
        .sum()
}

#[test]
fn every_free_name_is_equally_likely_in_a_crowded_pattern_with_avoided_words() {
    let pattern = "[A-C]{3}"
        .parse::<Pattern>()
        .unwrap()
        .avoiding(["ab"])
        .unwrap();
    let factory = Factory::new(Settings::new(pattern, Policy::Reuse));
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let holders: Vec<_> = (0..10).map(|_| factory.robot()).collect();
    assert!(
        holders
            .iter()
            .all(|robot| robot.name_with(&mut rng).is_ok())
    );
    let mut counts = HashMap::new();
    for _ in 0..22_000 {
        *counts
            .entry(factory.robot().name_with(&mut rng).unwrap().to_owned())
            .or_default() += 1.0;
    }
    assert_eq!(counts.len(), 11);
    assert!(
        chi_squared(&counts) < 29.6,
        "past the 99.9th percentile for 10 degrees of freedom"
    );
}

#[test]
fn the_largest_patterns_have_no_modulo_bias() {
    // 3 * 2^61 names: a 64-bit number taken modulo that would begin with C one time in four.
    let factory = Factory::new(Settings::new(
        "[ABC][01]{61}".parse().unwrap(),
        Policy::Retire,
    ));
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut counts = HashMap::new();
    for _ in 0..9000 {
        *counts
            .entry(factory.robot().name_with(&mut rng).unwrap()[..1].to_owned())
            .or_default() += 1.0;
    }
    assert_eq!(counts.len(), 3);
    assert!(
        chi_squared(&counts) < 13.8,
        "past the 99.9th percentile for 2 degrees of freedom"
    );
}

#[test]
fn a_name_says_nothing_of_the_next() {
    let settings = Settings::new("[A-Z]{12}".parse().unwrap(), Policy::Retire);
    let first = Factory::new(settings.clone())
        .robot()
        .name()
        .unwrap()
        .to_owned();
    let after_the_same_first = |_| {
        let factory = Factory::new(settings.clone());
        let _first = factory.adopt(&first).unwrap();
        factory.robot().name().unwrap().to_owned()
    };
    assert_eq!(
        (0..20)
            .map(after_the_same_first)
            .collect::<HashSet<_>>()
            .len(),
        20
    );
}

#[cfg(feature = "registry")]
mod registry {
    use adivina_names::{Registry, State};

    use super::*;

    #[test]
    fn threads_share_one_registry() {
        let folder = tempfile::tempdir().unwrap();
        let settings = Settings::new("[0-9]{2}".parse().unwrap(), Policy::Retire);
        let registry = Registry::create(folder.path().join("robots.db"), settings).unwrap();
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..5).for_each(|_| drop(registry.mint(5, None).unwrap())));
            }
        });
        assert_eq!(
            registry
                .robots()
                .unwrap()
                .into_iter()
                .map(|robot| robot.name)
                .collect::<HashSet<_>>()
                .len(),
            100
        );
    }

    /// Made by `robot init --pattern '[A-C][0-9]' --check-char --avoid` with the word `b1`, `mint 5
    /// --batch first`, `reset robot-000002` and `add spare`. It must never be made again.
    #[test]
    fn a_registry_of_format_1_opens_whole_and_goes_on() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("robots.db");
        std::fs::write(&path, include_bytes!("registry-format-1.db")).unwrap();
        let registry = Registry::open(&path).unwrap();
        registry.verify().unwrap();
        let names = |records: Vec<adivina_names::Record>| -> Vec<String> {
            records
                .into_iter()
                .filter_map(|record| record.name)
                .collect()
        };
        let batch = names(registry.mint(5, Some("first")).unwrap());
        assert_eq!(batch, ["C48", "B5B", "B3C", "B26", "C51"]);
        assert_eq!(
            registry.history(&batch[1]).unwrap()[0].state,
            State::Retired
        );
        assert_eq!(registry.robots().unwrap().len(), 6);
        assert!(
            batch
                .iter()
                .all(|name| registry.settings().pattern.read(name).is_ok())
        );
        let rest = names(registry.mint(24, None).unwrap());
        assert_eq!(batch.iter().chain(&rest).collect::<HashSet<_>>().len(), 29);
        assert_eq!(registry.status().unwrap().free, 0);
    }
}
