//! Input past a stated limit is refused, briefly and with the limit.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::support::Desk;

#[test]
fn a_tree_that_unpacks_to_too_much_or_has_a_branch_twice_is_refused() {
    let desk = Desk::new();
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(&vec![b' '; 2 << 20]).unwrap();
    desk.write("tree.json.gz", packed.finish().unwrap());
    desk.run("mind verify tree.json.gz")
        .fails(2, &["tree.json.gz", "100 times its size"]);

    let root = r#"{"guess": "1", "next": {"0,0": {"guess": "1"}, "0,0": {"guess": "2"}}}"#;
    desk.write(
        "twice.json",
        format!(r#"{{"format": 1, "pegs": 1, "symbols": "12", "repeats": true, "root": {root}}}"#),
    );
    desk.run("mind verify twice.json")
        .fails(2, &["0,0 has two branches"]);
}

#[test]
fn a_file_past_its_readers_limit_is_refused_by_its_size() {
    let desk = Desk::new();
    desk.enter_echoes(&["ana"]);
    desk.write("MIND.DAT", "1 2 3\n");
    let cases = [
        ("huge", "robot import huge", "1024 MB"),
        ("huge", "mind verify huge", "3072 MB"),
        ("huge", "mind judge --check huge", "128 MB"),
        (
            "huge",
            "mind solve --board 2x2 --strategy optimal --checkpoint huge",
            "512 MB",
        ),
        ("club/contest.toml", "contest run club", "1 MB"),
    ];
    for (file, command, limit) in cases {
        std::fs::File::create(desk.path(file))
            .unwrap()
            .set_len(4 << 30)
            .unwrap();
        desk.run(command).fails(2, &[file, "larger than", limit]);
    }
}

#[test]
fn thousands_of_faults_are_counted_but_not_all_shown() {
    let rows: String = (0..3000).map(|row| format!("{row},wrong\n")).collect();
    let ran = Desk::new()
        .run_with_input("robot import -", format!("id,name\n{rows}"))
        .fails(2, &["stdin:2:3", "and 2950 more", "3000 faults"]);
    assert!(ran.stderr.len() < 20_000);
}

#[test]
fn a_huge_number_in_an_option_is_refused() {
    let desk = Desk::new();
    desk.enter_echoes(&["ana", "bea"]);
    desk.run("contest run club --jobs 18446744073709551615")
        .fails(2, &["1 to 1024"]);
    desk.run("mind solve --threads 100000")
        .fails(2, &["1 to 1024"]);
    desk.run("mind hint --time 1e19")
        .fails(2, &["up to a year"]);
}
