//! `robot import --merge`: stations that were apart.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::growth::names;
use crate::support::{Desk, Ran};

fn at(desk: &Desk, station: &str, command: &str) -> Value {
    desk.json(&format!("robot {command} --registry {station}.db"))
}

fn export(desk: &Desk, station: &str) -> String {
    desk.run(&format!("robot list --all --csv --registry {station}.db"))
        .success()
}

fn merge(desk: &Desk, export: &str, into: &str) -> Ran {
    desk.run_with_input(
        &format!("robot import --merge - --json --registry {into}.db"),
        export,
    )
}

fn live(desk: &Desk, station: &str) -> BTreeSet<String> {
    names(&at(desk, station, "list")).into_iter().collect()
}

/// Each with a prefix of its own, and a batch of three with the same key and the same IDs.
fn two_stations(options: &str) -> Desk {
    let desk = Desk::new();
    for station in ["a", "b"] {
        at(
            &desk,
            station,
            &format!("init {options} --pattern {station}-[0-9]{{9}}"),
        );
        at(&desk, station, "mint 3 --batch first");
    }
    desk
}

#[test]
fn stations_merge_again_and_again_in_both_directions_and_in_any_order() {
    for options in ["", "--reuse", "--check-char"] {
        let desk = two_stations(options);
        let (own, early) = (live(&desk, "a"), export(&desk, "b"));
        assert_eq!(
            merge(&desk, &early, "a").json()["renamed"][0],
            json!({"from": "robot-000001", "to": "robot-000001~2"})
        );
        assert_eq!(
            merge(&desk, &early, "a").json(),
            json!({"imported": 0, "known": 3})
        );

        for command in [
            "reset robot-000001",
            "name robot-000001",
            "remove robot-000002",
            "mint 1",
            "note robot-000003 room=2",
        ] {
            at(&desk, "b", command);
        }
        let later = export(&desk, "b");
        for export in [&later, &early, &later] {
            merge(&desk, export, "a").success();
            let expected = &own | &live(&desk, "b");
            // A released name of a removed robot leaves no trace in an export.
            let left_behind = live(&desk, "a").difference(&expected).count();
            assert!(
                live(&desk, "a").is_superset(&expected)
                    && left_behind == usize::from(options == "--reuse")
            );
        }
        assert_eq!(
            at(&desk, "a", "show robot-000001~2")["name"],
            at(&desk, "b", "show robot-000001")["name"]
        );
        assert_eq!(
            at(&desk, "a", "show robot-000003~2")["notes"],
            json!({"room": "2"})
        );
        assert_eq!(
            names(&at(&desk, "a", "mint 3 --batch first"))
                .into_iter()
                .collect::<BTreeSet<_>>(),
            own
        );
        assert_eq!(
            at(&desk, "a", "mint 3 --batch first~2")[0]["id"],
            "robot-000001~2"
        );

        merge(&desk, &export(&desk, "a"), "b").success();
        assert_eq!(merge(&desk, &export(&desk, "b"), "a").json()["imported"], 0);
        assert!(live(&desk, "b").is_superset(&own));
        assert_eq!(
            [at(&desk, "a", "verify"), at(&desk, "b", "verify")],
            [json!({"ok": true}), json!({"ok": true})]
        );
    }
}

#[test]
fn a_name_from_another_station_is_found_and_is_not_drawn_by_a_later_pool() {
    let desk = Desk::new();
    merge(&desk, "id,name\nr1,B-1\n", "a").fails(0, &["fit no pattern"]);
    assert_eq!(at(&desk, "a", "whois b-1")["id"], "r1");
    at(&desk, "a", "pool add b --pattern B-[12]");
    assert_eq!(at(&desk, "a", "name --add r2 --pool b")[0]["name"], "B-2");
}

#[test]
fn every_true_conflict_is_listed_and_nothing_changes() {
    let desk = two_stations("");
    at(&desk, "b", "pool add a --pattern a-[0-9]{9}");
    let commands = [
        ("a", "assign x a-000000001"),
        ("b", "assign y a-000000001"),
        ("a", "name --add both"),
        ("b", "name --add both"),
        ("a", "reserve a-000000002"),
        ("b", "assign z a-000000002"),
    ];
    commands
        .iter()
        .for_each(|(station, command)| drop(at(&desk, station, command)));
    let before = std::fs::read(desk.path("a.db")).unwrap();
    merge(&desk, &export(&desk, "b"), "a").fails(
        2,
        &[
            "for \"x\"",
            "this robot already",
            "reserved this name",
            "3 faults",
        ],
    );
    assert!(std::fs::read(desk.path("a.db")).unwrap() == before);
}

#[test]
fn a_name_reserved_at_a_station_may_be_assigned_there_and_a_note_changed_here_stays() {
    let desk = two_stations("");
    at(&desk, "b", "reserve b-000000007");
    at(&desk, "b", "note robot-000001 room=1");
    merge(&desk, &export(&desk, "b"), "a").success();
    at(&desk, "a", "note robot-000001~2 room=2");
    at(&desk, "b", "assign boss b-000000007");
    merge(&desk, &export(&desk, "b"), "a").success();
    assert_eq!(at(&desk, "a", "whois b-000000007")["id"], "boss");
    assert_eq!(at(&desk, "a", "show robot-000001~2")["notes"]["room"], "2");
}

#[test]
fn a_removal_is_followed_when_the_reset_before_it_was_merged_already() {
    let desk = two_stations("");
    for (command, robots) in [("reset robot-000002", 6), ("remove robot-000002", 5)] {
        at(&desk, "b", command);
        merge(&desk, &export(&desk, "b"), "a").success();
        assert_eq!(at(&desk, "a", "list").as_array().unwrap().len(), robots);
    }
    assert_eq!(at(&desk, "a", "show robot-000002~2")["removed"], true);
}

#[test]
fn a_merge_says_what_became_of_differing_notes_and_warns_of_a_partial_export() {
    let desk = two_stations("");
    for (state, said) in [
        ("ok", ""),
        ("broken", "were replaced (1"),
        ("ok", "as they are (1"),
    ] {
        at(&desk, "b", &format!("note robot-000001 state={state}"));
        let merged = merge(&desk, &export(&desk, "b"), "a").fails(0, &[said]);
        assert!(!merged.stderr.contains("--all"));
    }
    let partial = desk.run("robot list --csv --registry b.db").success();
    merge(&desk, &partial, "a").fails(0, &["exported with --all"]);
}

#[test]
fn an_output_replaces_no_registry_and_is_what_its_name_says() {
    let desk = two_stations("");
    for (command, cause) in [
        ("list -o a.db", "replace a registry"),
        ("list -o b.db", "replace a registry"),
        ("labels -o b.db", "replace a registry"),
        ("list -o x.ods", ".csv, .xlsx"),
        ("labels -o x.png", ".pdf"),
    ] {
        desk.run(&format!("robot {command} --registry a.db"))
            .fails(2, &[cause]);
    }
    assert_eq!(live(&desk, "b").len(), 3);
}
