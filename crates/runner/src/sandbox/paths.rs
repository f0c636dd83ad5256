//! Which files a confined program can open.

use std::path::{Path, PathBuf};
use std::{fs, io};

use adivina_messages::{Message, msg};
use landlock::{
    ABI, Access, AccessFs, AccessNet, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, Scope, path_beneath_rules,
};

use crate::language::Tool;

/// The newest Landlock that we have tested. An older kernel enforces what it can, and seccomp the
/// rest.
const TESTED_ABI: ABI = ABI::V6;

/// What runtimes read of the system.
const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /nix/store /etc/ssl/openssl.cnf \
    /dev/zero /dev/random /dev/urandom /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu";
/// The beginnings of the names in `/etc` that no tool of the languages claims.
const SETTINGS: [&str; 5] = ["ld.so.", "localtime", "crypto-policies", "octave", "tcltk"];

/// The version of Landlock that the kernel offers, or why there is none.
#[allow(unsafe_code)]
pub(crate) fn landlock_version() -> Result<i64, Message> {
    const ASK_VERSION: u32 = 1;
    // SAFETY: with this flag the call reads no memory and creates nothing.
    let version = unsafe {
        libc::syscall(
            libc::SYS_landlock_create_ruleset,
            std::ptr::null::<u8>(),
            0usize,
            ASK_VERSION,
        )
    };
    if version > 0 {
        Ok(version)
    } else {
        Err(msg!(
            kernel_offers_no,
            last_os_error = io::Error::last_os_error()
        ))
    }
}

/// The system's files and `tools`, less the `secrets`, which must be canonical.
pub(crate) fn readable_paths(
    tools: impl Iterator<Item = PathBuf>,
    secrets: &[PathBuf],
) -> Vec<PathBuf> {
    let is_setting = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let of_tools = Tool::all().flat_map(|(_, tool)| &tool.settings);
        let mut starts = of_tools.map(String::as_str).chain(SETTINGS);
        starts.any(|start| name.starts_with(start))
    };
    let settings = children(Path::new("/etc")).filter(is_setting);
    let wanted = SYSTEM
        .split_whitespace()
        .map(PathBuf::from)
        .chain(settings)
        .chain(Tool::all().flat_map(|(_, tool)| tool.reads.clone()))
        .chain(tools);
    let mut paths: Vec<PathBuf> = wanted.filter_map(|path| path.canonicalize().ok()).collect();
    paths.sort();
    paths.dedup_by(|later, earlier| later.starts_with(earlier));
    paths
        .into_iter()
        .flat_map(|path| without(path, secrets))
        .collect()
}

/// Landlock can only allow, so a folder that holds a secret is replaced by its other contents.
fn without(path: PathBuf, secrets: &[PathBuf]) -> Vec<PathBuf> {
    if secrets.contains(&path) {
        Vec::new()
    } else if secrets.iter().any(|secret| secret.starts_with(&path)) {
        // A rule on a link would open up its target.
        children(&path)
            .filter(|child| !child.is_symlink())
            .flat_map(|child| without(child, secrets))
            .collect()
    } else {
        vec![path]
    }
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}

/// Lets a program read `readable` and `own`, and write `scratch`, and `own` too if it is being
/// built.
pub(super) fn ruleset(
    readable: &[PathBuf],
    own: &Path,
    scratch: &Path,
    is_build: bool,
) -> io::Result<RulesetCreated> {
    let read = AccessFs::from_read(TESTED_ABI);
    let devices =
        AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::MakeSock | AccessFs::IoctlDev;
    let write = AccessFs::from_all(TESTED_ABI) & !devices;
    let rule = |path: &Path, access| {
        PathFd::new(path)
            .map(|file| PathBeneath::new(file, access))
            .map_err(io::Error::other)
    };
    let essential = [
        rule(scratch, write)?,
        rule(own, if is_build { write } else { read })?,
        rule(
            Path::new("/dev/null"),
            AccessFs::ReadFile | AccessFs::WriteFile,
        )?,
    ];
    let build = || {
        Ruleset::default()
            .handle_access(AccessFs::from_all(TESTED_ABI))?
            .handle_access(AccessNet::from_all(TESTED_ABI))?
            .scope(Scope::from_all(TESTED_ABI))?
            .create()?
            .add_rules(path_beneath_rules(readable, read))?
            .add_rules(essential.map(Ok::<_, landlock::RulesetError>))
    };
    build().map_err(io::Error::other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_under_an_allowed_folder_is_carved_out_with_the_links_to_it() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        for name in ["lib", "share/club/entries", "share/doc"] {
            fs::create_dir_all(root.join(name)).unwrap();
        }
        std::os::unix::fs::symlink(root.join("share/club"), root.join("shortcut")).unwrap();
        let mut paths = without(root.clone(), &[root.join("share/club")]);
        paths.sort();
        assert_eq!(paths, [root.join("lib"), root.join("share/doc")]);
    }
}
