//! `entry.toml`, in which a sender gives their own commands.

use adivina_messages::msg;
use adivina_runner::Recipe;
use adivina_text::{Document, Problem};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::toml_file::{Format, LARGEST_SETTINGS, parse_toml};
use crate::{Members, paths};

/// Its name.
pub const MANIFEST: &str = "entry.toml";

/// What a manifest asks for.
pub(crate) enum Request<Builtin> {
    /// The program is found as if there were none.
    Nothing,
    Builtin(Builtin),
    Commands(Recipe),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest<Builtin> {
    #[serde(rename = "format", default)]
    _format: Format,
    build: Option<Command>,
    run: Option<Command>,
    builtin: Option<Builtin>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a command is a string, or a list of its words")]
enum Command {
    Line(String),
    Words(Vec<String>),
}

impl Command {
    fn into_line(self) -> String {
        // The line is part of the program's hash, and so of receipts. A quoting library may change
        // how it quotes.
        let quoted = |word: &String| format!("'{}'", word.replace('\'', r"'\''"));
        match self {
            Self::Line(line) => line,
            Self::Words(words) => words.iter().map(quoted).collect::<Vec<_>>().join(" "),
        }
    }
}

/// The folder of the topmost manifest, with its last slash.
pub fn manifest_folder(members: &Members) -> Option<&str> {
    let manifests = members.keys().filter(|path| paths::name(path) == MANIFEST);
    let folders = manifests.map(|path| paths::folder(path));
    folders.min_by_key(|folder| folder.matches('/').count())
}

/// What the manifest at `path` asks for.
pub(crate) fn read<Builtin: DeserializeOwned>(
    path: &str,
    bytes: &[u8],
) -> Result<Request<Builtin>, Problem> {
    let document = Document::read(bytes, path, LARGEST_SETTINGS)?;
    let manifest: Manifest<Builtin> = parse_toml(document, msg!(give_run_command))?;
    let [build, run] =
        [manifest.build, manifest.run].map(|command| command.map(Command::into_line));
    match (manifest.builtin, build, run) {
        (None, None, None) => Ok(Request::Nothing),
        (Some(builtin), None, None) => Ok(Request::Builtin(builtin)),
        (None, build, Some(run)) if can_be_run(build.as_deref(), &run) => {
            Ok(Request::Commands(Recipe::Commands { build, run }))
        }
        _ => Err(Problem::new(msg!(does_not_say))
            .in_file(path)
            .help(msg!(give_run_command))),
    }
}

fn can_be_run(build: Option<&str>, run: &str) -> bool {
    !run.trim().is_empty() && !run.contains('\0') && build.is_none_or(|build| !build.contains('\0'))
}
