//! Looks into an entry's folder without being led out of it.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use adivina_messages::{Message, msg};
use adivina_runner::{File, Files};
use adivina_text::{Document, Problem};

/// Of a folder or an archive that is taken whole: room for a program, its sequences and some clutter.
pub(crate) const MOST_MEMBERS: usize = 2000;
pub(crate) const MOST_FILES: usize = 1000;
pub(crate) const MOST_BYTES: u64 = 16 << 20;

/// Whether a file is one that systems, editors and senders leave lying about.
pub(crate) fn is_clutter(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_lock_or_backup = name.starts_with("~$") || name.ends_with('~');
    // WSL shows each of Windows's hidden streams as a file.
    let is_stream =
        ["zone.identifier", ":com.dropbox.attrs", ":mshield"].iter().any(|stream| name.ends_with(stream));
    name.starts_with('.')
        || is_lock_or_backup
        || is_stream
        || ["readme", "leeme", "léeme", "le\u{301}eme"].contains(&name.split('.').next().unwrap_or_default())
        || ["__macosx", "__pycache__", "thumbs.db", "desktop.ini", "icon\r"].contains(&name.as_str())
}

/// What is in `folder` apart from clutter, by name, with numbers in the order in which people count.
pub fn list(folder: &Path) -> Result<Vec<(String, PathBuf)>, Problem> {
    let unreadable = |error| Problem::unreadable(folder, &error);
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let name = entry.file_name().into_string().unwrap_or_else(|name| legacy_name(&name));
        if !is_clutter(&name) {
            found.push((name, entry.path()));
        }
    }
    found.sort_by_cached_key(|(name, _)| {
        let (words, rest) =
            name.split_at(name.find(|character: char| character.is_ascii_digit()).unwrap_or(name.len()));
        let digits: String = rest.chars().take_while(char::is_ascii_digit).collect();
        (words.to_owned(), digits.parse::<u64>().ok(), name.clone())
    });
    Ok(found)
}

/// A name that is not UTF-8, as unpacking an old archive leaves it.
fn legacy_name(name: &OsStr) -> String {
    Document::read(name.as_encoded_bytes(), "", u64::MAX)
        .map_or_else(|_| name.display().to_string(), |name| name.text)
}

/// Every file under `folder` apart from clutter, by its path from there. Links are followed, so there is a limit.
pub(crate) fn files_under(folder: &Path) -> Result<Vec<(String, PathBuf)>, Problem> {
    let (mut pending, mut files) = (list(folder)?, Vec::new());
    for _ in 0..MOST_MEMBERS {
        let Some((name, path)) = pending.pop() else { return Ok(files) };
        if path.is_dir() {
            pending.extend(list(&path)?.into_iter().map(|(inner, path)| (format!("{name}/{inner}"), path)));
        } else {
            files.push((name, path));
        }
    }
    Err(too_many_members().in_file(folder.display()))
}

pub(crate) fn too_many_members() -> Problem {
    Problem::new(msg!(holds_more_files, most_members = MOST_MEMBERS)).help(msg!(send_only_source))
}

pub(crate) fn too_large_a_program() -> Problem {
    let message = msg!(program_more_files, most_files = MOST_FILES, most_bytes = MOST_BYTES >> 20);
    Problem::new(message).help(msg!(send_source_code))
}

/// Whether the top-level `name` is where an entry keeps its sequences, which its program must not see.
pub(crate) fn holds_sequences(name: &str) -> bool {
    name.eq_ignore_ascii_case("sequences") || name.eq_ignore_ascii_case("sequences.txt")
}

/// An entry's folder.
pub(crate) struct Bounds {
    root: PathBuf,
}

impl Bounds {
    pub(crate) fn new(folder: &Path) -> Result<Self, Problem> {
        let root = folder.canonicalize().map_err(|error| Problem::unreadable(folder, &error))?;
        if !root.is_dir() {
            let help = msg!(entry_folder_program);
            return Err(Problem::new(msg!(not_folder)).in_file(folder.display()).help(help));
        }
        Ok(Self { root })
    }

    /// Where `path` really leads, relative to the entry. It must be a folder or a modest file in it.
    pub(crate) fn check(&self, path: &Path) -> Result<PathBuf, Problem> {
        let refuse =
            |message: Message, help: Message| Err(Problem::new(message).in_file(path.display()).help(help));
        let real = path.canonicalize().ok();
        let Some(inside) = real.as_ref().and_then(|real| real.strip_prefix(&self.root).ok()) else {
            return refuse(msg!(link_does_not), msg!(put_file_itself));
        };
        let metadata = path.metadata().map_err(|error| Problem::unreadable(path, &error))?;
        if !metadata.is_file() && !metadata.is_dir() {
            return refuse(msg!(not_regular_file), msg!(remove_it));
        }
        if metadata.len() > MOST_BYTES {
            return refuse(msg!(file_larger_mb, most_bytes = MOST_BYTES >> 20), msg!(send_source_code));
        }
        Ok(inside.to_owned())
    }

    /// Every file under `folder` that the program may see.
    pub(crate) fn program_files(&self, folder: &Path) -> Result<Files, Problem> {
        let mut pending = list(folder)?;
        pending.retain(|(name, _)| !holds_sequences(name) && name != "entry.toml");
        let (mut files, mut seen, mut bytes) = (Files::default(), 0, 0);
        while let Some((name, path)) = pending.pop() {
            let real = self.check(&path)?;
            if real.iter().next().is_none_or(|top| holds_sequences(&top.to_string_lossy())) {
                let problem = Problem::new(msg!(link_would_show));
                return Err(problem.in_file(path.display()).help(msg!(remove_it)));
            }
            seen += 1;
            if path.is_dir() {
                pending
                    .extend(list(&path)?.into_iter().map(|(inner, path)| (format!("{name}/{inner}"), path)));
            } else {
                let contents = fs::read(&path).map_err(|error| Problem::unreadable(&path, &error))?;
                bytes += contents.len() as u64;
                files.0.insert(name, File::Bytes(contents));
            }
            if seen > MOST_FILES || bytes > MOST_BYTES {
                return Err(too_large_a_program().in_file(folder.display()));
            }
        }
        Ok(files)
    }
}
