//! Lists the files that people send, without the clutter that comes with them.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use adivina_messages::msg;
use adivina_runner::Language;
use adivina_text::{Document, Problem};

/// Of a folder or an archive that is taken whole: room for a program, its sequences and some
/// clutter.
pub(crate) const MOST_MEMBERS: usize = 2000;
/// Of a program.
pub(crate) const MOST_FILES: usize = 1000;
/// Of a program, and so of any one file.
pub(crate) const MOST_BYTES: u64 = 16 << 20;

/// Whether a file is one that systems, editors and senders leave lying about.
pub fn is_clutter(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_lock_or_backup = name.starts_with("~$") || name.ends_with('~');
    // WSL shows each of Windows's hidden streams as a file.
    let is_stream = ["zone.identifier", ":com.dropbox.attrs", ":mshield"]
        .iter()
        .any(|stream| name.ends_with(stream));
    name.starts_with('.')
        || is_lock_or_backup
        || is_stream
        || ["readme", "leeme", "léeme", "le\u{301}eme"]
            .contains(&name.split('.').next().unwrap_or_default())
        || [
            "__macosx",
            "__pycache__",
            "thumbs.db",
            "desktop.ini",
            "icon\r",
        ]
        .contains(&name.as_str())
}

/// Clutter that its sender cannot have meant for a program, as they may `README.py`. A Mac's `._a.py` is no source.
fn is_mere_clutter(name: &str) -> bool {
    is_clutter(name) && (name.starts_with("._") || Language::of_file(name).is_none())
}

/// PyCharm offers to make new files in `.venv`, and beginners accept, so that is looked into.
pub(crate) fn is_not_to_unpack(name: &str) -> bool {
    name != ".venv" && is_mere_clutter(name)
}

/// What is in `folder` apart from clutter, by name, with numbers in the order in which people
/// count.
pub fn list(folder: &Path) -> Result<Vec<(String, PathBuf)>, Problem> {
    list_without(folder, is_clutter)
}

pub(crate) fn list_without(
    folder: &Path,
    is_left_out: fn(&str) -> bool,
) -> Result<Vec<(String, PathBuf)>, Problem> {
    let unreadable = |error| Problem::unreadable(folder, &error);
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let name = entry
            .file_name()
            .into_string()
            .unwrap_or_else(|name| legacy_name(&name));
        if !is_left_out(&name) {
            found.push((name, entry.path()));
        }
    }
    found.sort_by_cached_key(|(name, _)| counting_order(name));
    Ok(found)
}

/// A key that puts `2` before `10`.
pub(crate) fn counting_order(name: &str) -> (String, Option<u64>, String) {
    let first_digit = name.find(|character: char| character.is_ascii_digit());
    let (words, rest) = name.split_at(first_digit.unwrap_or(name.len()));
    let digits: String = rest.chars().take_while(char::is_ascii_digit).collect();
    (words.to_owned(), digits.parse().ok(), name.to_owned())
}

/// A name that is not UTF-8, as unpacking an old archive leaves it.
fn legacy_name(name: &OsStr) -> String {
    Document::read(name.as_encoded_bytes(), "", u64::MAX)
        .map_or_else(|_| name.display().to_string(), |name| name.text)
}

/// Every file under `folder` apart from clutter, by its path from there. Links are followed, so
/// there is a limit.
pub fn files_under(folder: &Path) -> Result<Vec<(String, PathBuf)>, Problem> {
    let (mut pending, mut files) = (list(folder)?, Vec::new());
    for _ in 0..MOST_MEMBERS {
        let Some((name, path)) = pending.pop() else {
            return Ok(files);
        };
        if path.is_dir() {
            pending.extend(inside(&name, list(&path)?));
        } else {
            files.push((name, path));
        }
    }
    Err(too_many_members(MOST_MEMBERS).in_file(folder.display()))
}

/// The `members` of the folder called `name`, each under its whole name.
pub(crate) fn inside(
    name: &str,
    members: Vec<(String, PathBuf)>,
) -> impl Iterator<Item = (String, PathBuf)> {
    members
        .into_iter()
        .map(move |(inner, path)| (format!("{name}/{inner}"), path))
}

pub(crate) fn too_many_members(most_members: usize) -> Problem {
    Problem::new(msg!(holds_more_files, most_members)).help(msg!(send_only_source))
}

pub(crate) fn too_large_a_program() -> Problem {
    let message = msg!(
        program_more_files,
        most_files = MOST_FILES,
        most_bytes = MOST_BYTES >> 20
    );
    Problem::new(message).help(msg!(send_source_code))
}
