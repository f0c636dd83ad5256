//! The registry under strain: many processes, crashes, a full disk, and files that it must refuse.

use std::collections::{HashMap, HashSet};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::{ADIVINA, Desk, Ran};

/// The names by ID, in lines of `ID<TAB>NAME`. A line that a crash cut short is left out.
fn named(printed: &str) -> HashMap<String, String> {
    let pairs = printed
        .split_inclusive('\n')
        .filter_map(|line| line.strip_suffix('\n')?.split_once('\t'));
    pairs.map(|(id, name)| (id.into(), name.into())).collect()
}

#[test]
fn processes_that_start_together_on_a_new_file_share_out_every_name_once() {
    let desk = Desk::new();
    let start = |arguments: String| {
        desk.command(&arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
    };
    let commands = (0..8).flat_map(|own| {
        [
            "robot mint 300".into(),
            format!("robot name --add --with-id shared {own}"),
        ]
    });
    let children: Vec<_> = commands
        .map(|arguments| start(arguments).unwrap())
        .collect();
    let outputs: Vec<_> = children
        .into_iter()
        .map(|child| child.wait_with_output().unwrap())
        .collect();
    assert!(
        outputs.iter().all(|output| output.status.success()),
        "{outputs:?}"
    );
    assert_eq!(
        outputs
            .iter()
            .filter(|output| !output.stderr.is_empty())
            .count(),
        1,
        "one of them creates it"
    );
    let lines: HashSet<_> = outputs
        .iter()
        .flat_map(|output| str::from_utf8(&output.stdout).unwrap().lines())
        .collect();
    assert_eq!(lines.len(), 8 * 301 + 1);
    assert_eq!(
        named(&desk.run("robot list").success())
            .into_values()
            .collect::<HashSet<_>>()
            .len(),
        lines.len()
    );
}

#[test]
fn after_kill_9_at_any_moment_the_same_command_gives_the_same_names() {
    let desk = Desk::new();
    let mut all = HashMap::new();
    for round in 0..40 {
        let commands = [
            format!("robot mint 400 --batch {round}"),
            format!("robot name --add --with-id r{round}"),
        ];
        let start = |arguments: &String| {
            desk.command(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
        };
        let mut children = commands
            .each_ref()
            .map(|arguments| start(arguments).unwrap());
        std::thread::sleep(Duration::from_micros(25 * round * round));
        children.iter_mut().for_each(|child| child.kill().unwrap());
        for (child, arguments) in children.into_iter().zip(commands) {
            let before =
                named(&String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap());
            let after = named(&desk.run(&arguments).success());
            assert!(before.iter().all(|(id, name)| after[id] == *name));
            all.extend(after);
        }
    }
    assert_eq!(named(&desk.run("robot list").success()), all);
    assert_eq!(all.values().collect::<HashSet<_>>().len(), 40 * 401);
}

#[test]
fn on_a_full_disk_nothing_is_printed_and_nothing_is_lost() {
    let desk = Desk::new();
    // A limit on the size of files makes writes fail, as a full disk does, and needs no privileges.
    let mint_within = |kib: u32| {
        let mut command = Command::new("bash");
        let script = format!(
            "trap '' XFSZ; ulimit -f {kib}; exec \"$0\" robot mint 20000 --registry robots.db"
        );
        command
            .args(["-c", &script, ADIVINA])
            .current_dir(desk.path(""));
        assert_eq!(Ran::of(command, "").fails(3, &["free space"]).stdout, "");
    };
    mint_within(4);
    assert!(!desk.path("robots.db").exists());
    let before = desk.run("robot mint 100").success();
    for kib in [0, 8, 60, 400] {
        mint_within(kib);
        assert_eq!(desk.run("robot list").success(), before);
    }
    desk.run("robot mint 20000").success();
}

#[test]
fn a_file_that_is_damaged_foreign_or_newer_is_refused_and_left_untouched() {
    let desk = Desk::new();
    desk.run("robot mint 2000").success();
    desk.write("fleet.csv", "id,name\nx,\n");
    let sound = std::fs::read(desk.path("robots.db")).unwrap();
    let after = |start: &[u8], sql: &str| {
        desk.write("other.db", start);
        rusqlite::Connection::open(desk.path("other.db"))
            .unwrap()
            .execute_batch(sql)
            .unwrap();
        std::fs::read(desk.path("other.db")).unwrap()
    };
    let mut overwritten = sound.clone();
    overwritten[20 * 4096..21 * 4096].fill(0xAA);
    let cases = [
        (b"id,name\n".to_vec(), "not a registry"),
        (Vec::new(), "not a registry"),
        (after(b"", "CREATE TABLE notes (text)"), "not a registry"),
        (after(&sound, "PRAGMA user_version = 999"), "format 999"),
        (after(&sound, "DROP TABLE registry"), "damaged"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (overwritten, "damaged"),
    ];
    for (bytes, phrase) in cases {
        desk.write("robots.db", &bytes);
        for command in [
            "name --add x",
            "mint 1",
            "status",
            "list",
            "whois AA000",
            "import fleet.csv",
            "verify",
        ] {
            desk.run(&format!("robot {command}")).fails(2, &[phrase]);
        }
        assert!(
            std::fs::read(desk.path("robots.db")).unwrap() == bytes,
            "{phrase}"
        );
    }
    desk.write(
        "robots.db",
        after(&sound, "DELETE FROM robots WHERE position = 7"),
    );
    desk.run("robot verify").fails(2, &["counts do not add up"]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_registry_is_in_the_data_folder_where_a_reboot_spares_it() {
    let desk = Desk::new();
    let mut command = desk.command("robot add r1");
    command
        .env_remove("ADIVINA_REGISTRY")
        .env_remove("XDG_DATA_HOME")
        .env("HOME", desk.path("home"));
    Ran::of(command, "").success();
    assert!(desk.path("home/.local/share/adivina/robots.db").is_file());
}
