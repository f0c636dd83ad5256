//! A scratch folder in which to run the program.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::{Child, Command};

use serde_json::Value;
use tempfile::TempDir;

pub const ADIVINA: &str = env!("CARGO_BIN_EXE_adivina");

pub struct Desk(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program with `arguments`, which are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(ADIVINA);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path());
        command
            .env("ADIVINA_REGISTRY", "robots.db")
            .env("XDG_CACHE_HOME", self.path(".cache"))
            .env_remove("CLICOLOR_FORCE");
        command
    }

    /// The program with `arguments`, started by a shell that first runs `setup`.
    pub fn run_after(&self, setup: &str, arguments: &str) -> Ran {
        let mut command = Command::new("bash");
        command
            .args(["-c", &format!("{setup}; exec \"$0\" {arguments}"), ADIVINA])
            .env("XDG_CACHE_HOME", self.path(".cache"))
            .current_dir(self.0.path());
        Ran::of(command, "")
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.run_with_input(arguments, "")
    }

    pub fn run_with_input(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        Ran::of(self.command(arguments), input)
    }

    /// The JSON that a command prints, which must succeed.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        self.run(&format!("{arguments} --json")).json()
    }
}

impl Ran {
    pub fn of(command: Command, input: impl AsRef<[u8]>) -> Self {
        let output = assert_cmd::Command::from_std(command)
            .write_stdin(input.as_ref())
            .output()
            .unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// The JSON on stdout, after checking for exit code 0.
    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.success()).unwrap()
    }

    /// Stdout, after checking for exit code 0.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, 0, "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Checks the exit code, and that stderr has each of `phrases`.
    #[track_caller]
    pub fn fails(self, code: i32, phrases: &[&str]) -> Self {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        assert_contains(&self.stderr, phrases);
        self
    }
}

/// A process that is killed when the test lets go of it. What it prints is in `NAME.out` and
/// `NAME.err`.
pub struct Background(Child);

impl Background {
    pub fn start(desk: &Desk, name: &str, command: &mut Command) -> Self {
        let [out, err] = ["out", "err"]
            .map(|stream| File::create(desk.path(&format!("{name}.{stream}"))).unwrap());
        Self(command.stdout(out).stderr(err).spawn().unwrap())
    }

    /// The JSON that it printed, once it has ended well.
    #[cfg(feature = "cluster")]
    #[track_caller]
    pub fn json(mut self, desk: &Desk, name: &str) -> Value {
        crate::club::eventually(&format!("{name} ends"), || {
            self.0.try_wait().unwrap().is_some()
        });
        assert!(
            self.0.wait().unwrap().success(),
            "{}",
            desk.read(&format!("{name}.err"))
        );
        serde_json::from_str(&desk.read(&format!("{name}.out"))).unwrap()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[track_caller]
pub fn assert_contains(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "{phrase:?} is not in:\n{text}");
    }
}

pub fn zipped(members: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(name.to_string(), zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
