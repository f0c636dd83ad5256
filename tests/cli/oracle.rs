use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::support::Desk;

#[test]
fn play_answers_each_line_before_it_gets_the_next_and_ends_at_0() {
    let desk = Desk::new();
    let mut child = desk
        .command("oracle play --model stride")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (number, expected) in [(7, "7"), (507, "7"), (1000, "493")] {
        writeln!(input, "{number}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), expected);
    }
    writeln!(input, "0").unwrap();
    assert!(answers.next().is_none() && child.wait().unwrap().success());
}

#[test]
fn play_names_a_bad_line() {
    let ran = Desk::new()
        .run_with_input("oracle play", "5\n1001\n")
        .fails(2, &["stdin:2:1", "1001"]);
    assert_eq!(ran.stdout.lines().count(), 1);
}

#[test]
fn eval_gives_the_mean_of_the_sequences_rates() {
    let desk = Desk::new();
    desk.write("corpus", "all: 4 4\nquarter: 1 1 2 3 4\n");
    let expected = json!({"corpora": [{"file": "corpus", "sequences": 2, "hit_rate": 0.625}]});
    assert_eq!(desk.json("oracle eval corpus --model last"), expected);
}

#[test]
fn eval_gives_the_same_hits_as_the_protocol_for_every_model() {
    let desk = Desk::new();
    desk.run("contest init club").success();
    for model in desk.json("oracle list")["models"].as_array().unwrap() {
        let name = model["name"].as_str().unwrap();
        desk.write("entry/entry.toml", format!("builtin = \"{name}\""));
        let eval = |oracle: &str| desk.json(&format!("oracle eval club/entries/ppm {oracle}"));
        assert_eq!(
            eval(&format!("--model {name}")),
            eval("--entry entry"),
            "{name}"
        );
    }
}
