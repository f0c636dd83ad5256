//! A registry whose fleet changes: growth, pools, chosen names, notes and backups.

use std::collections::HashSet;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Desk, assert_contains};

pub fn names(robots: &Value) -> Vec<String> {
    let robots = robots.as_array().unwrap().iter();
    robots
        .filter_map(|robot| Some(robot["name"].as_str()?.to_owned()))
        .collect()
}

#[test]
fn a_widened_pattern_keeps_every_label_and_gives_none_again_with_another_check_character() {
    let desk = Desk::new();
    desk.run("robot init --pattern [AB][0-9] --check-char")
        .success();
    let printed = names(&desk.json("robot mint 20"));
    desk.run("robot mint 1").fails(1, &["robot grow"]);
    desk.run("robot reset robot-000001").success();

    assert_eq!(desk.json("robot grow --pattern [A-D][0-9]")["free"], 20);
    assert!(
        names(&desk.json("robot mint 20"))
            .iter()
            .all(|name| name.starts_with(['C', 'D']))
    );
    desk.run("robot mint 1").fails(1, &["no name is free"]);
    let status = desk.json("robot grow --pattern [A-D][0-9]{2}");
    assert_eq!(
        [&status["free"], &status["in_use"], &status["retired"]],
        [400, 39, 1]
    );
    for name in &printed {
        assert_eq!(
            desk.json(&format!("robot whois {}", name.to_lowercase()))["name"],
            *name
        );
    }
    desk.run("robot grow --pattern [A-C][0-9]")
        .fails(0, &["no more names"]);
    desk.run("robot verify").success();
}

#[test]
fn pools_that_overlap_share_their_names_and_a_robot_keeps_to_its_own() {
    let desk = Desk::new();
    desk.run("robot init --pattern (red|blue)-(fox|owl)")
        .success();
    desk.run("robot pool add birds --pattern (red|blue|grey)-owl")
        .success();
    desk.run("robot pool add lima --pattern LIM-[0-9]{2}")
        .success();
    desk.run("robot pool add lima --pattern L[0-9]")
        .fails(2, &["already", "grow --pool lima"]);
    desk.run("robot mint 1 --pool quito")
        .fails(2, &["no pool is called quito"]);

    desk.run("robot mint 3 --pool birds").success();
    desk.run("robot mint 1 --pool birds")
        .fails(1, &["grow --pool birds"]);
    desk.run("robot mint 3").fails(1, &["only 2"]);
    assert!(
        names(&desk.json("robot mint 2"))
            .iter()
            .all(|name| name.ends_with("-fox"))
    );

    assert_eq!(
        desk.json("robot name --add r1 --pool lima")[0]["drawn"],
        true
    );
    assert_eq!(desk.json("robot name r1")[0]["drawn"], false);
    desk.run("robot reset r1").success();
    assert!(desk.run("robot name r1").success().starts_with("LIM-"));
    let lima = json!({"pool": "lima", "pattern": "LIM-[0-9]{2}", "capacity": 100, "free": 98});
    assert_eq!(desk.json("robot status")["pools"][2], lima);
}

#[test]
fn a_reserved_name_is_given_only_by_assign_and_no_chosen_name_is_given_twice() {
    let desk = Desk::new();
    desk.run("robot init --pattern [A-C] --check-char")
        .success();
    let reserved = desk.json("robot reserve a")["names"][0]
        .as_str()
        .unwrap()
        .to_owned();
    desk.run("robot mint 3").fails(1, &["only 2"]);
    let minted = names(&desk.json("robot mint 2"));
    desk.run(&format!("robot reserve {}", minted[0]))
        .fails(1, &["robot-000001"]);
    desk.run("robot assign boss Z")
        .fails(2, &["does not fit", "[A-C]"]);
    desk.run(&format!("robot assign boss {}", minted[0]))
        .fails(1, &["robot-000001"]);
    desk.run("robot show boss").fails(2, &["no robot"]);

    for _ in 0..2 {
        assert_eq!(desk.json("robot assign robot-000001 A")["name"], reserved);
    }
    desk.run(&format!("robot assign boss {}", minted[0]))
        .fails(1, &["retired"]);
    assert_eq!(desk.json("robot status")["reserved"], 0);
}

#[test]
fn show_tells_notes_and_who_did_what_and_why_by_id_or_by_name() {
    let desk = Desk::new();
    desk.run("robot add r1").success();
    assert_eq!(desk.json("robot show r1")["name"], Value::Null);
    let name = desk.run("robot name r1 --by ana").success();
    desk.run(&format!("robot note {name} room=12 url=a=b colour=red"))
        .success();
    desk.run("robot note r1 colour=").success();
    desk.run("robot note r1 room").fails(2, &["KEY=VALUE"]);
    desk.run(&format!(
        "robot reset {} --reason sold --by bea",
        name.to_lowercase()
    ))
    .success();
    desk.run(&format!("robot reset {name}"))
        .fails(2, &["no longer in use", "r1"]);

    let shown = desk.json(&format!("robot show {name}"));
    assert_eq!(
        [&shown["id"], &shown["name"], &shown["notes"]],
        [
            &json!("r1"),
            &Value::Null,
            &json!({"room": "12", "url": "a=b"})
        ]
    );
    let wiped = &shown["history"][0];
    assert_eq!(
        [&wiped["named_by"], &wiped["wiped_by"], &wiped["reason"]],
        ["ana", "bea", "sold"]
    );
    desk.run("robot remove r1 --reason scrapped --by carl")
        .success();
    assert_contains(
        &desk.run("robot show r1").success(),
        &["(removed)", "sold", "carl", "scrapped"],
    );
    assert_contains(&desk.run("robot log").success(), &["room=12", "scrapped"]);
}

#[test]
fn a_label_that_is_out_of_date_and_a_padded_id_get_a_warning() {
    let desk = Desk::new();
    let first = &names(&desk.json("robot mint 2 --batch k"))[0];
    assert_eq!(desk.run("robot mint 2 --batch k").stderr, "");
    desk.run("robot reset robot-000001").success();
    desk.run("robot mint 2 --batch k")
        .fails(0, &["out of date", first]);
    desk.run_with_input("robot name --add -", "r1 \n")
        .fails(0, &["warning", "\"r1 \""]);
}

#[test]
fn a_backup_made_while_others_write_is_whole_and_replaces_only_an_earlier_one() {
    let desk = Desk::new();
    desk.run("robot mint 100").success();
    for _ in 0..8 {
        let start = |_| {
            desk.command("robot mint 100")
                .stdout(Stdio::null())
                .spawn()
                .unwrap()
        };
        let writers = [(); 2].map(start);
        desk.run("robot backup copy.db").success();
        for mut writer in writers {
            assert!(writer.wait().unwrap().success());
        }
        let all: HashSet<String> = names(&desk.json("robot list")).into_iter().collect();
        let copied = names(&desk.json("robot list --registry copy.db"));
        assert!(copied.len().is_multiple_of(100) && copied.len() + 200 >= all.len());
        assert!(copied.iter().all(|name| all.contains(name)));
    }
    desk.run("robot mint 1 --registry other.db").success();
    desk.write("thesis.txt", "years of work");
    for file in ["other.db", "robots.db", "thesis.txt"] {
        let before = std::fs::read(desk.path(file)).unwrap();
        desk.run(&format!("robot backup {file}"))
            .fails(2, &[file, "earlier backup"]);
        assert!(std::fs::read(desk.path(file)).unwrap() == before);
    }
    desk.run("robot list -o robots.db")
        .fails(2, &["replace a registry"]);
}

#[test]
fn a_backup_knows_an_earlier_one_by_its_unnamed_robots_and_its_reservations_too() {
    for (done, undone) in [
        ("add r1", "remove r1"),
        ("reserve AB123", "reserve --undo AB123"),
    ] {
        let desk = Desk::new();
        desk.run("robot mint 1").success();
        desk.run(&format!("robot {done} --registry other.db"))
            .success();
        desk.run("robot backup other.db")
            .fails(2, &["earlier backup"]);
        for command in [done, "backup copy.db", undone, "backup copy.db"] {
            desk.run(&format!("robot {command}")).success();
        }
    }
}

#[test]
fn a_scanned_label_that_is_given_as_a_new_id_gets_a_warning() {
    let desk = Desk::new();
    desk.run("robot assign serial-1 RX837").success();
    desk.run("robot name --add RX837")
        .fails(0, &["also the name of serial-1"]);
}
