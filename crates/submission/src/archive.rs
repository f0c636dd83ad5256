//! Lists and reads the members of a zip, a tar, a 7z or a folder, in one way.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use adivina_messages::msg;
use adivina_text::Problem;
use flate2::read::GzDecoder;
use sevenz_rust2::{ArchiveReader, Password};
use yore::code_pages::CP850;
use zip::ZipArchive;

use crate::leftovers::is_folder_of_a_tool;
use crate::listing::{inside, is_not_to_unpack, list_without, too_many_members};
use crate::paths::{self, has_extension};

const EXTENSIONS: &str = "zip,tar,tgz,7z,rar";
/// Of a listing, with all that is then passed over.
const MOST_LISTED: usize = 200_000;
/// A tar or a 7z can only be read from end to end, so it is held whole.
const MOST_HELD_MB: u64 = 256;
/// In bytes. Every kind of archive shows within so many.
const TAR_HEADER: u64 = 512;
/// Where in its header a tar says that it is one.
const TAR_MARK: usize = 257;

trait Seekable: Read + Seek {}
impl<T: Read + Seek> Seekable for T {}

/// What holds files.
pub(crate) struct Archive {
    pub(crate) listing: Vec<Listed>,
    store: Store,
}

/// A member. A folder's path ends in a slash.
#[derive(Debug, Clone)]
pub(crate) struct Listed {
    pub(crate) index: usize,
    pub(crate) path: String,
    /// As the archive gives it, which may be a lie.
    pub(crate) size: u64,
    /// A link's contents are its target.
    pub(crate) is_link: bool,
}

enum Store {
    Zip(ZipArchive<Box<dyn Seekable>>),
    Held(Vec<Vec<u8>>),
    /// `None` for a link that leads out.
    Folder(Vec<Option<PathBuf>>),
}

/// Whether a file's name makes it an archive, even of a kind that cannot be opened.
pub(crate) fn is_archive(name: &str) -> bool {
    has_extension(name, EXTENSIONS)
        || (has_extension(name, "gz,xz,bz2") && has_extension(paths::stem(name), "tar"))
}

impl Archive {
    pub(crate) fn open(path: &Path) -> Result<Self, Problem> {
        let file = File::open(path).map_err(|error| Problem::unreadable(path, &error))?;
        Self::read(BufReader::new(file), &mut Held::default())
            .map_err(|problem| problem.in_file(path.display()))
    }

    /// With the bytes that were inflated to list it, so that many small bombs count as a large one.
    pub(crate) fn of_bytes(bytes: Vec<u8>) -> (Result<Self, Problem>, u64) {
        let mut held = Held::default();
        (Self::read(Cursor::new(bytes), &mut held), held.bytes)
    }

    /// People rename archives, so the first bytes give the kind.
    fn read(mut reader: impl Seekable + 'static, held: &mut Held) -> Result<Self, Problem> {
        let mut start = Vec::new();
        let peeked = reader.by_ref().take(TAR_HEADER).read_to_end(&mut start);
        peeked.and_then(|_| reader.rewind()).map_err(unreadable)?;
        match &start[..] {
            [0x1f, 0x8b, ..] => Self::of_tar(GzDecoder::new(reader), held),
            [b'7', b'z', 0xbc, 0xaf, ..] => Self::of_7z(reader, held),
            [b'R', b'a', b'r', b'!', ..] | [0xfd, b'7', b'z', ..] | [b'B', b'Z', b'h', ..] => {
                Err(Problem::new(msg!(archive_kind_unknown)).help(msg!(unpack_give_folder)))
            }
            _ if start
                .get(TAR_MARK..)
                .is_some_and(|rest| rest.starts_with(b"ustar")) =>
            {
                Self::of_tar(reader, held)
            }
            _ => Self::of_zip(Box::new(reader)),
        }
    }

    fn of_zip(reader: Box<dyn Seekable>) -> Result<Self, Problem> {
        let mut zip = ZipArchive::new(reader).map_err(unreadable)?;
        let mut listing = Vec::new();
        for index in 0..zip.len() {
            let member = zip.by_index_raw(index).map_err(unreadable)?;
            let path = member_name(member.name_raw());
            add(&mut listing, path, member.size(), member.is_symlink())?;
        }
        Ok(Self {
            listing,
            store: Store::Zip(zip),
        })
    }

    fn of_tar(reader: impl Read, held: &mut Held) -> Result<Self, Problem> {
        // The limit also covers long names and other headers, which the library reads whole.
        let mut tar = tar::Archive::new(reader.take(2 * (MOST_HELD_MB << 20)));
        for entry in tar.entries().map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let path = member_name(&entry.path_bytes());
            let kind = entry.header().entry_type();
            if let Some(target) = entry.link_name_bytes().filter(|_| kind.is_symlink()) {
                held.add(path, &*target, true)?;
            } else if kind.is_file() {
                held.add(path, entry, false)?;
            }
        }
        Ok(held.take_archive())
    }

    fn of_7z(reader: impl Seekable, held: &mut Held) -> Result<Self, Problem> {
        let most_kib = (MOST_HELD_MB << 10) as usize;
        let mut archive = ArchiveReader::new_with_memory_limit(reader, Password::empty(), most_kib)
            .map_err(unreadable)?;
        archive.set_thread_count(1);
        let mut taken = Ok(());
        let walked = archive.for_each_entries(|entry, contents| {
            if taken.is_ok() && !entry.is_directory() {
                taken = held.add(member_name(entry.name().as_bytes()), contents, false);
            }
            Ok(taken.is_ok())
        });
        taken.and(walked.map_err(unreadable))?;
        Ok(held.take_archive())
    }

    /// A link is followed only to a file in the folder.
    pub(crate) fn of_folder(folder: &Path) -> Result<Self, Problem> {
        let top = folder
            .canonicalize()
            .map_err(|error| Problem::unreadable(folder, &error))?;
        let (mut listing, mut places) = (Vec::new(), Vec::new());
        let mut pending = list_without(folder, is_not_to_unpack)?;
        for _ in 0..MOST_LISTED {
            let Some((name, path)) = pending.pop() else {
                return Ok(Self {
                    listing,
                    store: Store::Folder(places),
                });
            };
            if path.is_dir() && !path.is_symlink() {
                if !is_folder_of_a_tool(paths::name(&name)) {
                    pending.extend(inside(&name, list_without(&path, is_not_to_unpack)?));
                }
                continue;
            }
            let real = path.canonicalize().ok();
            let file = real.filter(|real| real.starts_with(&top) && real.is_file());
            let metadata = file.as_ref().and_then(|file| fs::metadata(file).ok());
            add(
                &mut listing,
                name,
                metadata.map_or(0, |metadata| metadata.len()),
                file.is_none(),
            )?;
            places.push(file);
        }
        Err(too_many_members(MOST_LISTED).in_file(folder.display()))
    }

    /// The contents of the member with this index.
    pub(crate) fn contents(&mut self, index: usize) -> Result<Box<dyn Read + '_>, Problem> {
        Ok(match &mut self.store {
            Store::Zip(zip) => Box::new(zip.by_index(index).map_err(unreadable)?),
            Store::Held(members) => Box::new(&members[index][..]),
            Store::Folder(places) => match &places[index] {
                Some(path) => {
                    Box::new(File::open(path).map_err(|error| Problem::unreadable(path, &error))?)
                }
                None => Box::new(io::empty()),
            },
        })
    }
}

/// The members of a tar or a 7z, as they are read.
#[derive(Default)]
struct Held {
    listing: Vec<Listed>,
    members: Vec<Vec<u8>>,
    bytes: u64,
}

impl Held {
    fn add(&mut self, path: String, contents: impl Read, is_link: bool) -> Result<(), Problem> {
        let room = (MOST_HELD_MB << 20) - self.bytes;
        let mut bytes = Vec::new();
        let size = contents
            .take(room + 1)
            .read_to_end(&mut bytes)
            .map_err(unreadable)? as u64;
        self.bytes += size;
        if size > room {
            return Err(too_large(MOST_HELD_MB));
        }
        self.members.push(bytes);
        add(&mut self.listing, path, size, is_link)
    }

    fn take_archive(&mut self) -> Archive {
        Archive {
            listing: std::mem::take(&mut self.listing),
            store: Store::Held(std::mem::take(&mut self.members)),
        }
    }
}

fn add(listing: &mut Vec<Listed>, path: String, size: u64, is_link: bool) -> Result<(), Problem> {
    let index = listing.len();
    if index == MOST_LISTED {
        return Err(too_many_members(MOST_LISTED));
    }
    listing.push(Listed {
        index,
        path,
        size,
        is_link,
    });
    Ok(())
}

/// Macs write UTF-8 without saying so, and Windows Explorer a DOS code page. Page 850 has all of
/// 437's accented letters, in the same places. Some tools write backslashes.
fn member_name(bytes: &[u8]) -> String {
    let name = str::from_utf8(bytes).map_or_else(|_| CP850.decode(bytes), Cow::Borrowed);
    name.replace('\\', "/").trim_start_matches("./").to_owned()
}

pub(crate) fn too_large(most_mb: u64) -> Problem {
    Problem::new(msg!(comes_more_mb, most_mb)).help(msg!(send_only_source))
}

pub(crate) fn unreadable(error: impl ToString) -> Problem {
    let english = error.to_string();
    Problem::new(msg!(cannot_unpacked, english)).help(msg!(send_again_plain))
}
