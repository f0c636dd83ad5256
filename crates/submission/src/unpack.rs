//! Reads what was sent into memory, within limits. No path of a sender's reaches the disk
//! unchecked.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use adivina_messages::msg;
use adivina_text::Problem;
use yore::code_pages::CP850;
use zip::ZipArchive;

use crate::listing::{MOST_MEMBERS, files_without, is_mere_clutter, too_many_members};

/// Of an archive, and of all that is unpacked.
const MOST_MB: u64 = 32;
const LONGEST_PATH: usize = 240;

/// Files by relative paths, whose parts are plain names between `/`.
pub type Members = BTreeMap<String, Vec<u8>>;

struct Unpacker {
    members: Members,
    bytes_left: u64,
}

/// The files in `paths`, which are zips, loose files or folders. Clutter is left out, unless it is
/// a source file.
pub fn unpack(paths: &[PathBuf]) -> Result<Members, Problem> {
    let mut unpacker = Unpacker {
        members: Members::new(),
        bytes_left: MOST_MB << 20,
    };
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            let prefix = if paths.len() > 1 && !name.is_empty() {
                format!("{name}/")
            } else {
                String::new()
            };
            for (inner, file) in files_without(path, is_mere_clutter)? {
                if file
                    .canonicalize()
                    .is_ok_and(|real| path.canonicalize().is_ok_and(|top| !real.starts_with(top)))
                {
                    return Err(a_link(&inner).in_file(path.display()));
                }
                unpacker.take_file(&(prefix.clone() + inner.as_str()), &file)?;
            }
        } else if name.to_lowercase().ends_with(".zip") {
            unpacker
                .take_archive(open(path)?)
                .map_err(|problem| problem.in_file(path.display()))?;
        } else if [".rar", ".7z", ".gz", ".tgz", ".tar", ".xz"]
            .iter()
            .any(|end| name.to_lowercase().ends_with(end))
        {
            let problem = Problem::new(msg!(only_zip_archives));
            return Err(problem
                .in_file(path.display())
                .help(msg!(unpack_give_folder)));
        } else {
            unpacker.take_file(&name, path)?;
        }
    }
    Ok(unpacker.members)
}

impl Unpacker {
    fn take_file(&mut self, name: &str, path: &Path) -> Result<(), Problem> {
        self.take(name, open(path)?)
            .map_err(|problem| problem.in_file(path.display()))
    }

    fn take_archive(&mut self, file: File) -> Result<(), Problem> {
        let mut archive = ZipArchive::new(file).map_err(unreadable)?;
        if archive.len() > MOST_MEMBERS {
            return Err(too_many_members());
        }
        if archive
            .decompressed_size()
            .is_some_and(|size| size > self.bytes_left.into())
        {
            return Err(too_large());
        }
        for index in 0..archive.len() {
            let member = archive.by_index(index).map_err(unreadable)?;
            let name = member_name(member.name_raw());
            if member.is_symlink() {
                return Err(a_link(&name));
            }
            if !name.ends_with('/') {
                self.take(&name, member)?;
            }
        }
        Ok(())
    }

    /// An archive may lie about its sizes, so what is read is counted too.
    fn take(&mut self, name: &str, contents: impl Read) -> Result<(), Problem> {
        let parts: Vec<&str> = name
            .split('/')
            .filter(|part| !["", "."].contains(part))
            .collect();
        let starts_at_a_drive = parts.first().is_some_and(|first| first.ends_with(':'));
        let leads_out = name.starts_with('/') || starts_at_a_drive || parts.contains(&"..");
        if !leads_out && parts.iter().any(|part| is_mere_clutter(part)) {
            return Ok(());
        }
        let is_odd = |character: char| character.is_control() || character == '\\';
        if leads_out || parts.is_empty() || name.contains(is_odd) || name.len() > LONGEST_PATH {
            let message = msg!(not_plain_path, name = format!("{name:?}"));
            return Err(Problem::new(message).help(msg!(zip_entry_folder)));
        }
        let mut bytes = Vec::new();
        contents
            .take(self.bytes_left + 1)
            .read_to_end(&mut bytes)
            .map_err(unreadable)?;
        self.bytes_left = self
            .bytes_left
            .checked_sub(bytes.len() as u64)
            .ok_or_else(too_large)?;
        let name = parts.join("/");
        let clashes = |other: &String| {
            Path::new(other).starts_with(&name) || Path::new(&name).starts_with(other)
        };
        if self.members.keys().any(clashes) {
            return Err(two_called(&name));
        }
        self.members.insert(name, bytes);
        if self.members.len() > MOST_MEMBERS {
            Err(too_many_members())
        } else {
            Ok(())
        }
    }
}

/// Macs write UTF-8 without saying so, and Windows Explorer a DOS code page. Page 850 has all of
/// 437's accented letters, in the same places. Some tools write backslashes.
fn member_name(bytes: &[u8]) -> String {
    str::from_utf8(bytes)
        .map_or_else(|_| CP850.decode(bytes), Cow::Borrowed)
        .replace('\\', "/")
}

fn open(path: &Path) -> Result<File, Problem> {
    let metadata = path
        .metadata()
        .map_err(|error| Problem::unreadable(path, &error))?;
    if !metadata.is_file() {
        return Err(Problem::new(msg!(not_regular_file)).in_file(path.display()));
    }
    if metadata.len() > MOST_MB << 20 {
        return Err(too_large().in_file(path.display()));
    }
    File::open(path).map_err(|error| Problem::unreadable(path, &error))
}

/// The fault of two files that would have the same path.
pub fn two_called(name: &str) -> Problem {
    Problem::new(msg!(two_files_called, name)).help(msg!(rename_one_file))
}

fn a_link(name: &str) -> Problem {
    Problem::new(msg!(is_a_link, name = format!("{name:?}"))).help(msg!(send_file_itself))
}

fn too_large() -> Problem {
    Problem::new(msg!(comes_more_mb, most_mb = MOST_MB)).help(msg!(send_only_source))
}

fn unreadable(error: impl ToString) -> Problem {
    let english = error.to_string();
    Problem::new(msg!(cannot_unpacked, english)).help(msg!(send_again_plain))
}
