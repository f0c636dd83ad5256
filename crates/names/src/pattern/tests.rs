use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn names(pattern: &Pattern) -> Vec<String> {
    (0..pattern.capacity())
        .map(|number| pattern.name(number))
        .collect()
}

#[test]
fn names_are_numbered_in_dictionary_order() {
    let pattern = Pattern::default();
    assert_eq!(pattern.capacity(), 676_000);
    for (number, name) in [(0, "AA000"), (465_837, "RX837"), (675_999, "ZZ999")] {
        assert_eq!(
            (pattern.name(number).as_str(), pattern.number(name)),
            (name, Ok(number))
        );
    }
    assert_eq!(
        ["RX83", "RX8370", "R0837"].map(|name| pattern.number(name)),
        [Err(NameError::Misfit); 3]
    );
}

#[test]
fn case_is_forgiven_only_where_it_tells_no_names_apart() {
    let pattern: Pattern = "[A-ZÑ][a-z][aA]".parse().unwrap();
    assert_eq!(
        ["ñBa", "ñBA"].map(|text| pattern.read(text).unwrap()),
        ["Ñba", "ÑbA"]
    );
}

#[test]
fn the_readable_pattern_has_no_look_alikes() {
    let characters = Pattern::readable()
        .with_check_char()
        .unwrap()
        .check
        .unwrap()
        .alphabet
        .clone();
    assert_eq!(characters.len(), 20);
    assert!(
        !characters
            .iter()
            .any(|&character| "0OQD1IL2Z5S8BGUV".contains(character))
    );
}

#[test]
fn a_word_that_nearly_every_name_holds_costs_no_retries() {
    let pattern: Pattern = "[AB]{62}".parse().unwrap();
    let rare = pattern.clone().avoiding(["aa", "bb"]).unwrap();
    assert_eq!(names(&rare), ["AB".repeat(31), "BA".repeat(31)]);
    assert!(
        pattern
            .avoiding(["a", "bbb"])
            .unwrap_err()
            .to_string()
            .contains("every name")
    );
}

#[test]
fn a_word_is_avoided_however_its_accents_are_written_unless_it_was_stored() {
    let pattern: Pattern = "CA[MNÑ]A".parse().unwrap();
    for word in ["caña", "CAN\u{303}A"] {
        assert_eq!(names(&pattern.clone().avoiding([word]).unwrap()), ["CAMA"]);
    }
    assert_eq!(
        names(&pattern.avoiding_as_spelled(["caña".into()]).unwrap()),
        ["CAMA", "CANA"]
    );
}

#[test]
fn a_word_longer_than_any_name_bans_nothing() {
    assert_eq!(
        Pattern::default()
            .avoiding(["a".repeat(1_000_000)])
            .unwrap()
            .capacity(),
        676_000
    );
}

#[test]
fn words_are_read_whole_and_in_any_letter_case() {
    let pattern: Pattern = "(red|blue)-(fox|owl)".parse().unwrap();
    assert_eq!(
        names(&pattern),
        ["blue-fox", "blue-owl", "red-fox", "red-owl"]
    );
    assert_eq!(pattern.read("Red-OWL").unwrap(), "red-owl");
    for text in ["red-fol", "red-fo", "red-fox\0", "blue-foxx", ""] {
        assert_eq!(pattern.read(text), Err(NameError::Misfit), "{text}");
    }
    let too_many = "(a|[01]{64})".parse::<Pattern>().unwrap_err();
    assert_eq!(*too_many.kind(), PatternErrorKind::TooManyNames);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..Default::default() })]

    #[test]
    fn alternatives_give_each_name_once(lists in prop::collection::vec(prop::collection::vec("[ab]{0,3}", 2..5), 1..4)) {
        let groups: Vec<String> = lists.iter().map(|words| format!("({})", words.join("|"))).collect();
        let pattern: Pattern = format!("x{}", groups.concat()).parse().unwrap();
        let mut plain = vec!["x".to_owned()];
        for words in &lists {
            plain = plain.iter().flat_map(|start| words.iter().map(move |word| format!("{start}{word}"))).collect();
        }
        plain.sort();
        plain.dedup();
        prop_assert_eq!(names(&pattern), plain);
    }

    #[test]
    fn avoiding_words_leaves_what_a_plain_search_leaves(
        source in r"(\[[abAñ1]{1,4}\]|\([ab1]{1,2}\|[ab1]{1,3}\)){1,5}",
        words in prop::collection::vec("[abBÑ1]{1,3}", 1..4),
        has_check_char: bool,
    ) {
        let plain: Pattern = source.parse().unwrap();
        prop_assert!((0..plain.capacity()).all(|number| plain.spell(number) == plain.spell_any(number)));
        let all = if has_check_char { plain.with_check_char().unwrap() } else { plain };
        let holds_word = |name: &String| words.iter().any(|word| name.to_lowercase().contains(&word.to_lowercase()));
        let (rude, clean): (Vec<_>, Vec<_>) = names(&all).into_iter().partition(holds_word);
        let Ok(pattern) = all.avoiding(&words) else {
            prop_assert!(clean.is_empty());
            return Ok(());
        };
        prop_assert_eq!(&names(&pattern), &clean);
        prop_assert!(clean.iter().zip(0..).all(|(name, number)| pattern.number(name) == Ok(number)));
        prop_assert!(rude.iter().all(|name| pattern.number(name) == Err(NameError::Avoided)));
    }
}
