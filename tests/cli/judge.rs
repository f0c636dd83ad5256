use std::io::Read;
use std::process::Stdio;

use serde_json::json;

use crate::support::{Desk, Ran, assert_contains};

const GAME: &str = "1 4 4 5 7\n2 3 4 5 6\n2 4 4 5 8\n9 8 4 5 8\n1 3 4 4 7\n";
const RULINGS: &str = "2 0 C\n3 0 N\n2 0 C\n3 1 N\n";

fn judge(options: &str, game: impl AsRef<[u8]>) -> Ran {
    Desk::new().run_with_input(&format!("mind judge - {options}"), game)
}

#[test]
fn the_rules_example_goes_from_mind_dat_in_any_case_to_mind_out() {
    let desk = Desk::new();
    desk.write("Mind.dat", GAME);
    assert_eq!(desk.run("mind judge").success(), "");
    assert_eq!(desk.read("MIND.OUT"), RULINGS);
}

#[test]
fn the_rules_example_in_colour_names_may_mix_languages_case_and_accents() {
    let game = "Amarillo Verde Marrón Verde Fucsia\nazul VERDE yellow marron MARRO\u{301}N\nAmarillo Rojo Gris brown Verde";
    assert_eq!(judge("", game).success(), "1 2 C\n1 2 C\n");
}

#[test]
fn a_game_is_read_however_it_is_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{GAME}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(
        judge("", utf16)
            .fails(0, &["stdin: read as UTF-16LE"])
            .stdout,
        RULINGS
    );
    for game in [
        GAME.replace('\n', "\r\n") + "\x1a",
        GAME.replace('\n', "\r"),
        GAME.replace(' ', ""),
        GAME.replace(' ', ";").replace('\n', ";;\n;;;\n"),
        GAME.replace(' ', ".0,"),
        GAME.replace('\n', " # a comment\n\n"),
    ] {
        assert_eq!(judge("", &game).success(), RULINGS, "{game:?}");
    }
}

#[test]
fn a_title_is_skipped_with_a_note_unless_it_could_be_the_secret() {
    let ran = judge("", format!("Partida del lunes\n{GAME}"));
    assert_contains(&ran.stderr, &["stdin:1: skipped the title"]);
    assert_eq!(ran.success(), RULINGS);
    for title in ["Partida", "mi partida en rojo", "uno dos tres cuatro cinco"] {
        judge("", format!("{title}\n{GAME}")).fails(2, &["stdin:1:1", "#"]);
    }
}

#[test]
fn boards_run_from_one_peg_to_ten() {
    assert_eq!(judge("", "3\n4\n4\n3\n").success(), "0 0 C\n0 0 N\n1 0 C\n");
    assert_eq!(
        judge("", "0123456789\n1234567890\n0123456789\n").success(),
        "0 10 C\n10 0 C\n"
    );
    judge("", "01234567890\n").fails(2, &["stdin:1:11", "1 to 10 pegs"]);
}

#[test]
fn a_secret_alone_gives_nothing_and_an_empty_file_is_an_error() {
    assert_eq!(judge("", "1 2 3\n").success(), "");
    judge("", "\n# nothing\n").fails(2, &["no secret"]);
}

#[test]
fn other_colours_are_given_with_symbols() {
    assert_eq!(
        judge("--symbols RGBYOW", "BOYG\ng y o b\n").success(),
        "0 4 C\n"
    );
}

#[test]
fn a_bad_line_is_shown_with_its_mend_and_leaves_mind_out_alone() {
    let desk = Desk::new();
    desk.write("MIND.OUT", "old");
    desk.write("MIND.DAT", format!("{}1 10 4 5 7\n", GAME.repeat(20_000)));
    desk.run("mind judge")
        .fails(2, &["MIND.DAT:100001:3", "1 10 4 5 7", "^^", "one digit"]);
    assert_eq!(desk.read("MIND.OUT"), "old");
    judge("", "1 2 3\n1 2\n").fails(2, &["stdin:2:4", "2 pegs"]);
    judge("", "rojo verde\nrojo vrede\n").fails(2, &["stdin:2:6", "did you mean `verde`"]);
    judge("", "rojo verde\nrojo 1\n").fails(2, &["stdin:2:6", "whole game in names"]);
    judge("", "1 ".repeat(40_000)).fails(2, &["64 KiB"]);
}

#[test]
fn strict_takes_only_the_rules_format() {
    assert_eq!(judge("--strict", GAME).success(), RULINGS);
    for (line, position) in [
        ("1 4 4 5 7 ", ":6:10"),
        ("14457", ":6:2"),
        ("1 4 4 5", ":6:8"),
        ("", ":6:1"),
    ] {
        judge("--strict", format!("{GAME}{line}\n")).fails(2, &[position]);
    }
}

#[test]
fn explanations_go_to_stdout_and_never_into_the_output_file() {
    let desk = Desk::new();
    desk.write("MIND.DAT", GAME);
    let explained = desk.run("mind judge --explain").success();
    assert_contains(
        &explained,
        &["3 0 N  contradicts guess 1 (2 3 4 5 6), which got 2 exact and 0 near"],
    );
    assert_eq!(desk.read("MIND.OUT"), RULINGS);
    let contradicts =
        json!({"row": 1, "got": {"exact": 2, "near": 0}, "would_get": {"exact": 3, "near": 0}});
    let expected = json!({"exact": 3, "near": 0, "coherent": false, "contradicts": contradicts});
    assert_eq!(
        desk.json("mind judge MIND.DAT --explain")["guesses"][1],
        expected
    );
}

#[test]
fn the_game_is_never_overwritten() {
    let desk = Desk::new();
    desk.write("game", GAME);
    desk.run("mind judge game -o ./game")
        .fails(2, &["replace the game"]);
    assert_eq!(desk.read("game"), GAME);
}

#[test]
fn a_closed_stdout_ends_quietly() {
    let desk = Desk::new();
    desk.write("game", GAME.repeat(50_000));
    let mut child = desk
        .command("mind judge game")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 6])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
