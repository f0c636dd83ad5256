use std::collections::HashSet;

use serde_json::json;

use crate::support::{Desk, assert_contains};

#[test]
fn a_robot_has_no_name_until_asked_keeps_it_and_loses_it_at_a_reset() {
    let desk = Desk::new();
    assert_contains(
        &desk.run("robot add r1").stderr,
        &["created the registry robots.db"],
    );
    assert_eq!(desk.json("robot list"), json!([{"id": "r1", "name": null}]));
    let name = desk.run("robot name r1").success();
    assert!(matches!(
        name.as_bytes(),
        [
            b'A'..=b'Z',
            b'A'..=b'Z',
            b'0'..=b'9',
            b'0'..=b'9',
            b'0'..=b'9',
            b'\n'
        ]
    ));
    assert_eq!(desk.json("robot add r1"), json!({"added": 0}));
    assert_eq!(
        desk.run("robot name --with-id r1").success(),
        format!("r1\t{name}")
    );
    desk.run("robot reset r1").success();
    assert_ne!(desk.run("robot name r1").success(), name);
    desk.run("robot remove r1 r1").success();
    let status = desk.json("robot status");
    assert_eq!(
        [&status["in_use"], &status["retired"], &status["free"]],
        [0, 2, 675_998]
    );
    assert_eq!(
        desk.json("robot list --all")[0],
        json!({"id": "r1", "name": name.trim(), "retired": true})
    );
}

#[test]
fn only_commands_that_add_robots_create_the_registry() {
    let desk = Desk::new();
    for command in ["list", "status", "name r1", "reset r1", "remove r1"] {
        desk.run(&format!("robot {command}"))
            .fails(2, &["no registry"]);
    }
    assert!(!desk.path("robots.db").exists());
}

#[test]
fn one_unknown_id_changes_nothing() {
    let desk = Desk::new();
    desk.run("robot add r1").success();
    desk.run("robot name r1 r2").fails(2, &["\"r2\"", "--add"]);
    assert_eq!(desk.json("robot status")["in_use"], 0);
}

#[test]
fn ids_from_stdin_are_whole_lines() {
    let desk = Desk::new();
    desk.run_with_input("robot add -", "\u{feff}Serial\r\n\r\n# a, b\r\n")
        .success();
    assert_eq!(
        desk.json("robot list"),
        json!([{"id": "Serial", "name": null}, {"id": "# a, b", "name": null}])
    );
    desk.run_with_input("robot add -", "a\nb\tc\n")
        .fails(2, &["stdin:2:2"]);
}

#[test]
fn minting_gives_every_name_once_and_then_says_no() {
    let desk = Desk::new();
    desk.run("robot init --pattern [A-Z][0-9]{2}").success();
    desk.run("robot mint 2601")
        .fails(1, &["2601 names are needed", "2600"]);
    let lines = ["2000", "3", "597"]
        .map(|count| desk.run(&format!("robot mint {count}")).success())
        .concat();
    let names: HashSet<_> = lines
        .lines()
        .map(|line| line.split_once('\t').unwrap().1)
        .collect();
    assert_eq!(names.len(), 2600);
    desk.run("robot name --add late")
        .fails(1, &["no name is free"]);
    assert_eq!(desk.json("robot list").as_array().unwrap().len(), 2600);
}

#[test]
fn a_batch_prints_the_same_again_whatever_happened_since() {
    let desk = Desk::new();
    desk.run("robot add robot-000002").success();
    let batch = desk.run("robot mint 3 --batch k").success();
    assert!(!batch.contains("robot-000002"));
    desk.run("robot reset robot-000001").success();
    assert_eq!(desk.run("robot mint 3 --batch k").success(), batch);
    desk.run("robot mint 4 --batch k").fails(2, &["batch of 3"]);
}

#[test]
fn with_reuse_a_wiped_name_goes_to_another_robot_but_never_straight_back() {
    let desk = Desk::new();
    desk.run("robot init --reuse --pattern [ABC]").success();
    let mut names = desk.run("robot name --add a b c").success();
    for _ in 0..12 {
        desk.run("robot reset a b c").success();
        let next = desk.run("robot name a b c").success();
        assert!(
            next.lines().zip(names.lines()).all(|(new, old)| new != old),
            "{names} became {next}"
        );
        names = next;
    }
    desk.run("robot reset a").success();
    desk.run("robot name a").fails(1, &["just wiped"]);
    assert_eq!(desk.run("robot name --add d").success(), names[..2]);
}

#[test]
fn init_overwrites_nothing_and_points_at_a_bad_pattern() {
    let desk = Desk::new();
    desk.run("robot init --pattern AB+")
        .fails(2, &["--pattern:1:3", "fixed"]);
    desk.run("robot add r1").success();
    desk.run("robot init --reuse").fails(2, &["already"]);
    assert_eq!(desk.json("robot status")["policy"], "retire");
}

#[test]
fn whois_shows_every_holder_of_a_name_in_any_letter_case() {
    let desk = Desk::new();
    desk.run("robot init --reuse --pattern AB").success();
    desk.run("robot whois AB").fails(1, &["no robot has ever"]);
    for command in ["name --add first", "remove first", "name --add second"] {
        desk.run(&format!("robot {command}")).success();
    }
    let whois = desk.json("robot whois ab");
    assert_eq!([&whois["name"], &whois["id"]], ["AB", "second"]);
    assert_eq!(
        [&whois["history"][0]["id"], &whois["history"][0]["state"]],
        ["first", "released"]
    );
    assert!(
        whois["history"][0]["wiped_at"].is_string() && whois["history"][1]["wiped_at"].is_null()
    );
    assert_contains(
        &desk.run("robot whois aB").success(),
        &["first", "second  in use"],
    );
    desk.run("robot whois AC").fails(2, &["does not fit", "AB"]);
}

#[test]
fn the_registry_remembers_its_avoided_words_and_its_check_character() {
    let desk = Desk::new();
    desk.write("words.txt", "Ass\r\n# Rude in Spanish:\r\nkk, SAS\r\n");
    desk.run("robot init --pattern [AKS]{3} --avoid words.txt --check-char")
        .success();
    std::fs::remove_file(desk.path("words.txt")).unwrap();
    let capacity = &desk.json("robot status")["capacity"];
    let minted = desk.run(&format!("robot mint {capacity}")).success();
    assert!(
        !["ASS", "KK", "SAS"]
            .iter()
            .any(|word| minted.contains(word)),
        "{minted}"
    );
    desk.run("robot mint 1").fails(1, &["no name is free"]);
    let name = minted.lines().next().unwrap().split_once('\t').unwrap().1;
    desk.run(&format!("robot whois {name}")).success();
    let slip = if name.starts_with('A') { 'K' } else { 'A' };
    desk.run(&format!("robot whois {slip}{}", &name[1..]))
        .fails(2, &["mistyped"]);

    desk.write("words.txt", "bad");
    desk.run("robot init --registry new.db --pattern BAD[A-Z]{12} --avoid words.txt")
        .fails(2, &["every name"]);
    assert!(!desk.path("new.db").exists());
}

#[test]
fn a_phrase_is_avoided_only_as_a_whole_and_a_word_without_its_accents_too() {
    let desk = Desk::new();
    desk.write("words.txt", "2 peas 1 pod\nca ma\n\"Caña\";x y\n");
    desk.run("robot init --pattern CA[LMN]A[12] --avoid words.txt")
        .fails(0, &["3 phrases"]);
    assert_eq!(desk.json("robot status")["capacity"], 2);
    desk.write("rated.csv", "turnip,1\ncarrot,2\npea,3\n");
    desk.run("robot init --registry rated.db --avoid rated.csv")
        .fails(0, &["over half", "1, 2, 3, pea"]);
    desk.write("line.txt", "turnip carrot pea\n");
    desk.run("robot init --registry line.db --avoid line.txt")
        .fails(2, &["one phrase, or a list"]);
}

#[test]
fn a_list_to_avoid_may_be_numbered_or_in_json() {
    for list in [
        "1. mass\n2) m.e.s.s.\n",
        "- Maß\n* mess\n",
        r#"["mass", "mess"]"#,
    ] {
        let desk = Desk::new();
        desk.write("words.txt", list);
        desk.run("robot init --pattern M[AEIOU]SS --avoid words.txt")
            .success();
        assert_eq!(desk.json("robot status")["capacity"], 3, "{list}");
    }
}

#[test]
fn status_gives_the_odds_and_issuing_warns_from_nine_tenths() {
    let desk = Desk::new();
    desk.run("robot init --pattern [0-9]{2}").success();
    assert_eq!(desk.run("robot mint 5").stderr, "");
    assert_contains(&desk.run("robot status").success(), &["1 in 20 guesses"]);
    assert_eq!(desk.json("robot status")["odds"], 0.05);
    assert_eq!(desk.run("robot mint 84").stderr, "");
    desk.run("robot name --add late")
        .fails(0, &["warning", "90% full, with 10 names left"]);
}
