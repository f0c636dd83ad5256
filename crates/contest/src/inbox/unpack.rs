//! Reads what was sent into memory, within limits. No path of a sender's reaches the disk unchecked.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use adivina_text::{Problem, pick, tr};
use yore::code_pages::CP850;
use zip::ZipArchive;

use crate::program_files::{MOST_MEMBERS, files_under, is_clutter, too_many_members};

/// Of an archive, and of all that is unpacked.
const MOST_MB: u64 = 32;
const LONGEST_PATH: usize = 240;

/// Files by relative paths, whose parts are plain names between `/`.
pub(super) type Members = BTreeMap<String, Vec<u8>>;

struct Unpacker {
    members: Members,
    bytes_left: u64,
}

pub(super) fn read(paths: &[PathBuf]) -> Result<Members, Problem> {
    let mut unpacker = Unpacker { members: Members::new(), bytes_left: MOST_MB << 20 };
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            let prefix = if paths.len() > 1 && !name.is_empty() { format!("{name}/") } else { String::new() };
            for (inner, file) in files_under(path)? {
                if file
                    .canonicalize()
                    .is_ok_and(|real| path.canonicalize().is_ok_and(|top| !real.starts_with(top)))
                {
                    return Err(a_link(&inner).in_file(path.display()));
                }
                unpacker.take_file(&(prefix.clone() + inner.as_str()), &file)?;
            }
        } else if name.to_lowercase().ends_with(".zip") {
            unpacker.take_archive(open(path)?).map_err(|problem| problem.in_file(path.display()))?;
        } else if [".rar", ".7z", ".gz", ".tgz", ".tar", ".xz"]
            .iter()
            .any(|end| name.to_lowercase().ends_with(end))
        {
            let problem =
                Problem::new(pick("only zip archives can be opened", "solo se pueden abrir archivos zip"));
            return Err(problem
                .in_file(path.display())
                .help(pick("unpack it, and give its folder", "descomprímelo, e indica su carpeta")));
        } else {
            unpacker.take_file(&name, path)?;
        }
    }
    Ok(unpacker.members)
}

impl Unpacker {
    fn take_file(&mut self, name: &str, path: &Path) -> Result<(), Problem> {
        self.take(name, open(path)?).map_err(|problem| problem.in_file(path.display()))
    }

    fn take_archive(&mut self, file: File) -> Result<(), Problem> {
        let mut archive = ZipArchive::new(file).map_err(unreadable)?;
        if archive.len() > MOST_MEMBERS {
            return Err(too_many_members());
        }
        if archive.decompressed_size().is_some_and(|size| size > self.bytes_left.into()) {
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
        let parts: Vec<&str> = name.split('/').filter(|part| !["", "."].contains(part)).collect();
        let starts_at_a_drive = parts.first().is_some_and(|first| first.ends_with(':'));
        let leads_out = name.starts_with('/') || starts_at_a_drive || parts.contains(&"..");
        if !leads_out && parts.iter().any(|part| is_clutter(part)) {
            return Ok(());
        }
        let is_odd = |character: char| character.is_control() || character == '\\';
        if leads_out || parts.is_empty() || name.contains(is_odd) || name.len() > LONGEST_PATH {
            let message = tr!(
                "{name:?} is not a plain path inside the entry",
                "{name:?} no es una ruta normal dentro de la participación"
            );
            return Err(Problem::new(message)
                .help(pick("zip the entry's folder again", "vuelve a comprimir la carpeta")));
        }
        let mut bytes = Vec::new();
        contents.take(self.bytes_left + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        self.bytes_left = self.bytes_left.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        let name = parts.join("/");
        let clashes =
            |other: &String| Path::new(other).starts_with(&name) || Path::new(&name).starts_with(other);
        if self.members.keys().any(clashes) {
            return Err(two_called(&name));
        }
        self.members.insert(name, bytes);
        if self.members.len() > MOST_MEMBERS { Err(too_many_members()) } else { Ok(()) }
    }
}

/// Macs write UTF-8 without saying so, and Windows Explorer a DOS code page. Page 850 has all of 437's accented letters,
/// in the same places. Some tools write backslashes.
fn member_name(bytes: &[u8]) -> String {
    str::from_utf8(bytes).map_or_else(|_| CP850.decode(bytes), Cow::Borrowed).replace('\\', "/")
}

fn open(path: &Path) -> Result<File, Problem> {
    let metadata = path.metadata().map_err(|error| Problem::unreadable(path, &error))?;
    if !metadata.is_file() {
        return Err(Problem::new(pick("this is not a regular file", "esto no es un archivo normal"))
            .in_file(path.display()));
    }
    if metadata.len() > MOST_MB << 20 {
        return Err(too_large().in_file(path.display()));
    }
    File::open(path).map_err(|error| Problem::unreadable(path, &error))
}

pub(super) fn two_called(name: &str) -> Problem {
    Problem::new(tr!("two files are called {name}", "hay dos archivos llamados {name}"))
        .help(pick("rename one", "cambia el nombre de uno"))
}

fn a_link(name: &str) -> Problem {
    Problem::new(tr!("{name:?} is a link", "{name:?} es un enlace"))
        .help(pick("send the file itself", "envía el propio archivo"))
}

fn too_large() -> Problem {
    Problem::new(tr!("this comes to more than {MOST_MB} MB", "esto ocupa más de {MOST_MB} MB")).help(pick(
        "send only the source code and the sequences",
        "envía solo el código fuente y las secuencias",
    ))
}

fn unreadable(error: impl std::fmt::Display) -> Problem {
    Problem::new(tr!("this cannot be unpacked: {error}", "esto no se puede descomprimir: {error}")).help(
        pick(
            "send it again, as a plain zip with no password",
            "envíalo de nuevo, como un zip normal y sin contraseña",
        ),
    )
}
