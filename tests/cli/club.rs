//! Contest folders for tests.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::support::Desk;

/// A C program that runs `setup` once, and `turn` for each `number`, counting turns from 1 in
/// `turn`.
pub fn c_program(setup: &str, turn: &str) -> String {
    let headers = "errno fcntl pthread signal stdio stdlib string time unistd sys/mman sys/resource sys/stat sys/wait";
    let includes: String = headers
        .split(' ')
        .map(|header| format!("#include <{header}.h>\n"))
        .collect();
    format!(
        "#define _GNU_SOURCE\n{includes}int main(void) {{ {setup};\n\
         for (int number, turn = 1; scanf(\"%d\", &number) == 1 && number; turn++) {{ {turn}; fflush(stdout); }} }}\n"
    )
}

/// Repeats each number, so it scores 999 on a constant sequence.
pub const ECHO: &str = "printf(\"%d\\n\", number)";

impl Desk {
    /// Adds an entry to the contest `club`. Its k-th sequence repeats the number k.
    pub fn enter(&self, name: &str, file: &str, program: impl AsRef<[u8]>) {
        self.write(&format!("club/entries/{name}/{file}"), program);
        let lines: String = (1..=10)
            .map(|number| format!("{number} ").repeat(1000) + "\n")
            .collect();
        self.write(&format!("club/entries/{name}/sequences.txt"), lines);
    }

    pub fn enter_c(&self, name: &str, setup: &str, turn: &str) {
        self.enter(name, "oracle.c", c_program(setup, turn));
    }

    pub fn enter_echoes(&self, names: &[&str]) {
        names.iter().for_each(|name| self.enter_c(name, "", ECHO));
    }
}

/// `name`'s plays, in the order of the rounds.
pub fn plays_of<'r>(results: &'r Value, name: &str) -> Vec<&'r Value> {
    results["rounds"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|round| round["plays"].get(name))
        .collect()
}

/// Checks that each of `name`'s plays has these points and this verdict.
#[track_caller]
pub fn assert_plays(results: &Value, name: &str, points: u64, verdict: &str) {
    let plays = plays_of(results, name);
    assert!(!plays.is_empty(), "{name} did not play");
    for play in plays {
        assert!(
            play["points"] == points && play["verdict"] == verdict,
            "{name}: {play}"
        );
    }
}

/// Whether one of `tools` is installed. If none is, it says that the test is skipped, or fails in
/// CI.
pub fn has_tool(tools: &[&str]) -> bool {
    let runs = |tool: &&str| {
        Command::new("sh")
            .args(["-c", "command -v $0", tool])
            .stdout(Stdio::null())
            .status()
            .unwrap()
            .success()
    };
    tools.iter().any(runs) || skip(&format!("{} is not installed", tools[0]))
}

/// Says that a test is skipped, or fails in CI. Always false.
pub fn skip(reason: &str) -> bool {
    use std::io::Write;
    assert!(std::env::var_os("ADIVINA_NO_SKIP").is_none(), "{reason}");
    // Written directly, because the test harness hides what `eprintln!` prints.
    let line = format!(
        "skipped {}: {reason}\n",
        std::thread::current().name().unwrap()
    );
    std::io::stderr().write_all(line.as_bytes()).unwrap();
    false
}

/// Waits for something that must happen. The deadline only keeps a failing test from hanging.
#[track_caller]
pub fn eventually(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !condition() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// An entry's sequences, all of which repeat `number`.
pub fn ten_lines(number: usize) -> String {
    (format!("{number} ").repeat(1000) + "\n").repeat(10)
}
