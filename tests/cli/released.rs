//! What commit `dcaf854`, the first release, stored still opens whole.
//!
//! `format-1.zip` holds one of each stored thing, as that commit's program wrote it. Its entries
//! are shell scripts that name no tool, so that their stored plays hold on any machine.

use std::io::Cursor;
use std::process::Command;

use serde_json::{Value, json};

use crate::club::has_tool;
use crate::served::Served;
use crate::support::{ADIVINA, Desk};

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
    for field in ["title", "standings", "rounds"] {
        assert_eq!(after[field], before[field], "{field}");
    }
    assert_eq!([&after["played"], &after["reused"]], [0, 90]);

    // Its edition was played under real names, so only a named run shows those ranks.
    let (key, named) = (
        desk.read("club/anonymous-key.csv"),
        desk.json("contest run club"),
    );
    let ranks = named["editions"][0]["ranks"].as_object().unwrap();
    assert_eq!(ranks.len(), 3);
    for (pseudonym, rank) in before["editions"][0]["ranks"].as_object().unwrap() {
        let mut cells = key
            .lines()
            .find(|line| line.contains(pseudonym))
            .unwrap()
            .split(',');
        assert_eq!(cells.find_map(|name| ranks.get(name)), Some(rank));
    }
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
    let now = desk.run("robot list --all --csv").success();
    let now = now.strip_prefix('\u{feff}').unwrap();
    let (rows, batches): (Vec<_>, Vec<_>) = now
        .lines()
        .map(|line| line.rsplit_once(',').unwrap())
        .unzip();
    assert_eq!(rows, export.lines().collect::<Vec<_>>());
    assert_eq!(batches.iter().filter(|&&key| key == "first").count(), 5);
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
fn what_changes_nothing_leaves_a_registry_as_it_was_to_the_byte() {
    let desk = as_first_released();
    let before = std::fs::read(desk.path("robots.db")).unwrap();
    let named = desk
        .json("robot list")
        .as_array()
        .unwrap()
        .iter()
        .find(|robot| robot["name"].is_string())
        .unwrap()
        .clone();
    let [id, name] = ["id", "name"].map(|field| named[field].as_str().unwrap());
    let reads = format!(
        "status,list --all,show {id},whois {name},name {id},add {id},mint 5 --batch first,verify,log,token,pool list,import robots.csv,labels -o l.pdf,backup copy.db"
    );
    for command in reads.split(',') {
        desk.run(&format!("robot {command}")).success();
    }
    desk.run("robot reset nobody").fails(2, &["nobody"]);
    let site = Served::start(desk.command("serve --registry robots.db"));
    assert_eq!(site.client.get("/robots").status, 200);
    assert!(std::fs::read(desk.path("robots.db")).unwrap() == before);
    assert_eq!(
        desk.json("robot list --all --registry copy.db"),
        desk.json("robot list --all")
    );
}

#[test]
fn a_migration_that_is_killed_at_any_write_loses_nothing() {
    if !has_tool(&["strace"]) {
        return;
    }
    let expected = as_first_released().run("robot list --all --csv").success();
    for call in ["pwrite64", "fsync", "unlink"] {
        for moment in 1.. {
            let desk = as_first_released();
            let mut strace = Command::new("strace");
            strace.args([
                "-f",
                "-e",
                &format!("inject={call}:signal=KILL:when={moment}"),
                "-e",
                &format!("trace={call}"),
            ]);
            strace.args([
                ADIVINA,
                "robot",
                "token",
                "bench",
                "--registry",
                "robots.db",
            ]);
            let was_killed = !strace
                .current_dir(desk.path(""))
                .output()
                .unwrap()
                .status
                .success();
            assert_eq!(desk.run("robot list --all --csv").success(), expected);
            desk.run("robot grow --pattern [A-Z]{4}").success();
            desk.run("robot verify").success();
            assert!(was_killed || moment > 1, "{call} is never called");
            if !was_killed {
                break;
            }
        }
    }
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
