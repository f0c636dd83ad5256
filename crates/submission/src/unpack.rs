//! Reads what was sent into memory, within limits. No path of a sender's reaches the disk
//! unchecked.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use adivina_messages::msg;
use adivina_text::Problem;

use crate::archive::{Archive, Listed, is_archive, too_large, unreadable};
use crate::leftovers::{PICTURES, folder_of_a_tool, is_never_source, may_be_the_authors};
use crate::listing::{MOST_MEMBERS, is_not_to_unpack, too_many_members};
use crate::paths;

/// Of all that is kept.
const MOST_MB: u64 = 32;
const LONGEST_PATH: usize = 240;
/// Archives within archives.
const DEEPEST: usize = 5;
/// With more files than this, `node_modules` holds tools, and no library that a short program uses.
const MOST_NODE_MODULES: usize = 500;

/// Files by relative paths, whose parts are plain names between `/`.
pub type Members = BTreeMap<String, Vec<u8>>;

/// How much is put up with.
#[derive(Debug, Clone, Copy)]
pub struct Allowance {
    /// The megabytes of all archives together, whatever is kept of them.
    pub archives_mb: u64,
    /// A file of more bytes is left out.
    pub largest_file: u64,
    /// Whether a path that is not plain, or that comes twice, is left out or mended. Otherwise it
    /// is refused.
    pub forgives_paths: bool,
    /// Whether a link of this name that leads nowhere is refused. Otherwise it is left out.
    pub is_essential: fn(&str) -> bool,
}

/// What was sent. An archive within it is a folder of the same name.
#[derive(Debug, Default)]
pub struct Unpacked {
    /// All that may be source or data.
    pub members: Members,
    /// The other files, apart from clutter and the folders of tools.
    pub left_out: Vec<String>,
    /// Why archives within it could not be opened.
    pub unopened: Vec<Problem>,
}

pub(crate) struct Unpacker {
    pub(crate) unpacked: Unpacked,
    allowance: Allowance,
    bytes_left: u64,
    archive_bytes_left: u64,
    depth: usize,
}

/// The files in `paths`, which are archives, loose files or folders.
pub fn unpack(paths: &[PathBuf], allowance: Allowance) -> Result<Unpacked, Problem> {
    let mut unpacker = Unpacker::new(allowance);
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_beside_others = paths.len() > 1 && !name.is_empty();
        let taken = if path.is_dir() {
            let prefix = if is_beside_others {
                format!("{name}/")
            } else {
                String::new()
            };
            Archive::of_folder(path).and_then(|folder| unpacker.take_all(folder, &prefix))
        } else if is_archive(&name) {
            size_of(path)
                .and_then(|size| unpacker.make_room_for_archive(size))
                .and_then(|()| unpacker.take_all(Archive::open(path)?, ""))
        } else {
            unpacker.take_file(&name, path)
        };
        taken.map_err(|problem| problem.in_file(path.display()))?;
    }
    Ok(unpacker.unpacked)
}

impl Unpacked {
    /// Those left out that may have been meant for something, which a picture is not.
    pub fn strays(&self) -> impl Iterator<Item = &String> {
        self.left_out
            .iter()
            .filter(|path| !paths::has_extension(path, PICTURES))
    }
}

impl Unpacker {
    pub(crate) fn new(allowance: Allowance) -> Self {
        Self {
            unpacked: Unpacked::default(),
            allowance,
            bytes_left: MOST_MB << 20,
            archive_bytes_left: allowance.archives_mb << 20,
            depth: 0,
        }
    }

    pub(crate) fn take_file(&mut self, name: &str, path: &Path) -> Result<(), Problem> {
        let size = size_of(path)?;
        self.take(name, size, || {
            File::open(path).map_err(|error| Problem::unreadable(path, &error))
        })
    }

    pub(crate) fn take_all(&mut self, mut archive: Archive, prefix: &str) -> Result<(), Problem> {
        let listing = std::mem::take(&mut archive.listing);
        self.take_listed(&mut archive, listing, prefix)
    }

    /// Takes some members of `archive`, each under `prefix` and the path that `listing` gives it.
    pub(crate) fn take_listed(
        &mut self,
        archive: &mut Archive,
        listing: Vec<Listed>,
        prefix: &str,
    ) -> Result<(), Problem> {
        let (links, files): (Vec<Listed>, Vec<Listed>) =
            without_tools(listing).partition(|listed| listed.is_link);
        for Listed {
            index, path, size, ..
        } in files
        {
            self.take(&format!("{prefix}{path}"), size, || archive.contents(index))?;
        }
        for Listed { index, path, .. } in links {
            let mut target = String::new();
            // What cannot be read is no path, and leads nowhere.
            let _ = archive
                .contents(index)?
                .take(LONGEST_PATH as u64)
                .read_to_string(&mut target);
            let linked = resolved(&path, &target).map(|target| format!("{prefix}{target}"));
            self.take_link(&format!("{prefix}{path}"), linked)?;
        }
        Ok(())
    }

    fn take_link(&mut self, name: &str, target: Option<String>) -> Result<(), Problem> {
        match target.and_then(|target| self.unpacked.members.get(&target).cloned()) {
            Some(bytes) => self.take(name, bytes.len() as u64, || Ok(&bytes[..])),
            None if (self.allowance.is_essential)(name) => {
                let message = msg!(is_a_link, name = format!("{name:?}"));
                Err(Problem::new(message).help(msg!(send_file_itself)))
            }
            None => {
                self.unpacked.left_out.push(name.into());
                Ok(())
            }
        }
    }

    fn take<R: Read>(
        &mut self,
        name: &str,
        size: u64,
        open: impl FnOnce() -> Result<R, Problem>,
    ) -> Result<(), Problem> {
        let Some(name) = self.plain_path(name)? else {
            return Ok(());
        };
        if is_archive(&name) && self.depth < DEEPEST {
            if let Err(problem) = self.make_room_for_archive(size) {
                return self.note_unopened(name, problem);
            }
            let (opened, inflated) = Archive::of_bytes(read(open()?, size)?);
            self.archive_bytes_left = self.archive_bytes_left.saturating_sub(inflated);
            return match opened {
                Ok(archive) => self.take_inner(name, archive),
                Err(problem) => self.note_unopened(name, problem),
            };
        }
        let clashes = self.clashes(&name);
        if clashes && !self.allowance.forgives_paths {
            return Err(two_called(&name));
        }
        if clashes
            || is_never_source(&name)
            || is_archive(&name)
            || size > self.allowance.largest_file
        {
            self.unpacked.left_out.push(name);
            return Ok(());
        }
        self.bytes_left = self
            .bytes_left
            .checked_sub(size)
            .ok_or_else(|| too_large(MOST_MB))?;
        if self.unpacked.members.len() == MOST_MEMBERS {
            return Err(too_many_members(MOST_MEMBERS));
        }
        self.unpacked.members.insert(name, read(open()?, size)?);
        Ok(())
    }

    fn take_inner(&mut self, name: String, archive: Archive) -> Result<(), Problem> {
        self.depth += 1;
        let taken = self.take_all(archive, &format!("{name}/"));
        self.depth -= 1;
        taken.or_else(|problem| self.note_unopened(name, problem))
    }

    fn note_unopened(&mut self, name: String, problem: Problem) -> Result<(), Problem> {
        if self.unpacked.unopened.len() == MOST_MEMBERS {
            return Err(too_many_members(MOST_MEMBERS));
        }
        self.unpacked.unopened.push(problem.in_file(&name));
        self.unpacked.left_out.push(name);
        Ok(())
    }

    fn make_room_for_archive(&mut self, size: u64) -> Result<(), Problem> {
        let left = self.archive_bytes_left.checked_sub(size);
        self.archive_bytes_left = left.ok_or_else(|| too_large(self.allowance.archives_mb))?;
        Ok(())
    }

    /// `None` for clutter, and for what is forgiven but cannot be mended.
    fn plain_path(&self, name: &str) -> Result<Option<String>, Problem> {
        let leads_out = |part: &str| part == ".." || part.ends_with(':');
        let parts = name
            .split('/')
            .filter(|part| !["", "."].contains(part) && !leads_out(part));
        let parts: Vec<&str> = parts.collect();
        let is_within = !name.starts_with('/') && !name.split('/').any(leads_out);
        let is_clutter = parts.iter().any(|part| is_not_to_unpack(part));
        let is_odd = |character: char| character.is_control() || character == '\\';
        let is_plain = !parts.is_empty() && !name.contains(is_odd) && name.len() <= LONGEST_PATH;
        if self.allowance.forgives_paths || (is_within && (is_plain || is_clutter)) {
            return Ok((is_plain && !is_clutter).then(|| parts.join("/")));
        }
        let message = msg!(not_plain_path, name = format!("{name:?}"));
        Err(Problem::new(message).help(msg!(zip_entry_folder)))
    }

    /// Whether a member has this path, or one above or below it.
    fn clashes(&self, name: &str) -> bool {
        let (members, as_folder) = (&self.unpacked.members, format!("{name}/"));
        let mut above = name.match_indices('/').map(|(slash, _)| &name[..slash]);
        let next_below = members.range(as_folder.clone()..).next();
        members.contains_key(name)
            || above.any(|folder| members.contains_key(folder))
            || next_below.is_some_and(|(path, _)| path.starts_with(&as_folder))
    }
}

/// The files of `listing` that are in no folder of a tool.
fn without_tools(listing: Vec<Listed>) -> impl Iterator<Item = Listed> {
    let of_tools = listing
        .iter()
        .filter_map(|listed| folder_of_a_tool(&listed.path));
    let of_tools: BTreeSet<String> = of_tools.map(String::from).collect();
    let is_node_module = |listed: &Listed| listed.path.contains("node_modules/");
    let keeps_node_modules = listing
        .iter()
        .filter(|listed| is_node_module(listed))
        .count()
        <= MOST_NODE_MODULES;
    listing.into_iter().filter(move |listed| {
        let path = &listed.path;
        let ends = path
            .match_indices('/')
            .map(|(slash, _)| slash + 1)
            .chain([0]);
        let mut splits = ends.map(|end| path.split_at(end));
        !path.ends_with('/')
            && (keeps_node_modules || !is_node_module(listed))
            && splits.all(|(folder, inner)| {
                !of_tools.contains(folder) || may_be_the_authors(folder, inner)
            })
    })
}

/// Where the link at `path` leads, unless that is out of its archive.
fn resolved(path: &str, target: &str) -> Option<String> {
    let mut parts: Vec<&str> = paths::folder(path).split_terminator('/').collect();
    for part in target.split('/') {
        match part {
            "" => return None,
            "." => {}
            ".." => {
                parts.pop()?;
            }
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}

/// An archive may lie about its sizes, so no more than `size` is read.
fn read(contents: impl Read, size: u64) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let length = contents
        .take(size + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if length as u64 > size {
        return Err(Problem::new(msg!(larger_than_listed)).help(msg!(send_again_plain)));
    }
    Ok(bytes)
}

fn size_of(path: &Path) -> Result<u64, Problem> {
    let metadata = path
        .metadata()
        .map_err(|error| Problem::unreadable(path, &error))?;
    if !metadata.is_file() {
        return Err(Problem::new(msg!(not_regular_file)).in_file(path.display()));
    }
    Ok(metadata.len())
}

/// The fault of two files that would have the same path.
pub fn two_called(name: &str) -> Problem {
    Problem::new(msg!(two_files_called, name)).help(msg!(rename_one_file))
}
