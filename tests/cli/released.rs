//! What commit `dcaf854`, the first release, stored still opens whole.
//!
//! `format-1.zip` holds one of each stored thing, as that commit's program wrote it. Its entries
//! are shell scripts that name no tool, so that their stored plays hold on any machine.

use std::io::Cursor;

use serde_json::{Value, json};

use crate::support::Desk;

fn as_first_released() -> Desk {
    let desk = Desk::new();
    let archive = Cursor::new(include_bytes!("../released/format-1.zip"));
    zip::ZipArchive::new(archive)
        .unwrap()
        .extract(desk.path(""))
        .unwrap();
    desk
}

#[test]
fn a_contest_keeps_its_settings_editions_plays_and_pseudonyms() {
    let desk = as_first_released();
    let before: Value = serde_json::from_str(&desk.read("club/results/results.json")).unwrap();
    let after = desk.json("contest run club --anonymous");
    for field in ["title", "standings", "editions", "rounds"] {
        assert_eq!(after[field], before[field], "{field}");
    }
    assert_eq!([&after["played"], &after["reused"]], [0, 90]);
}

#[test]
fn its_last_run_can_be_closed() {
    let closed = as_first_released().json("contest close club autumn");
    assert_eq!(closed["ranks"].as_object().unwrap().len(), 3);
}

#[test]
fn a_registry_keeps_its_names_batches_and_numbering() {
    let desk = as_first_released();
    let export = desk.read("robots.csv");
    assert_eq!(desk.run("robot list --all --csv").success(), export);
    assert_eq!(
        desk.json("robot import robots.csv"),
        json!({"imported": 0, "known": 6})
    );
    let batch = desk.json("robot mint 5 --batch first");
    assert!(
        batch
            .as_array()
            .unwrap()
            .iter()
            .all(|robot| export.contains(robot["name"].as_str().unwrap()))
    );

    let free = desk.json("robot status")["free"].clone();
    let rest = desk.json(&format!("robot mint {free}"));
    assert!(
        rest.as_array()
            .unwrap()
            .iter()
            .all(|robot| !export.contains(robot["name"].as_str().unwrap()))
    );
    desk.run("robot verify").success();
}

#[test]
fn a_tree_is_whole_and_a_checkpoint_resumes() {
    let desk = as_first_released();
    assert_eq!(desk.json("mind verify tree.json")["secrets"], 17);
    let resumed =
        desk.json("mind solve --board 3x5 --strategy optimal --checkpoint proof.checkpoint");
    assert_eq!(
        [&resumed["total"], &resumed["optimal"]],
        [&json!(451), &json!(true)]
    );
}
