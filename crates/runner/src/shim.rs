//! Asks a version manager for the real program behind its shim. A shim needs the user's home
//! folder, which is closed.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use crate::toolchain::{is_executable, on_path, output};

/// `found` itself, unless it is a shim. `None` for a shim of a program that is not installed.
pub(crate) fn resolved(found: PathBuf) -> Option<PathBuf> {
    let Some(manager) = manager_of(&found) else {
        return Some(found);
    };
    let printed = output(&manager, &["which".as_ref(), found.file_name()?])?.stdout;
    Some(PathBuf::from(String::from_utf8_lossy(&printed).trim())).filter(|real| is_executable(real))
}

fn manager_of(program: &Path) -> Option<PathBuf> {
    // Rustup's shims are links to it.
    let rustup = program.with_file_name("rustup");
    if is_same_file(program, &rustup) {
        return Some(rustup);
    }
    // Those of pyenv, rbenv, jenv, asdf, mise and the like are in a folder such as
    // `~/.pyenv/shims`.
    let root = program
        .parent()
        .filter(|folder| folder.ends_with("shims"))?
        .parent()?;
    let name = root.file_name()?.to_str()?.trim_start_matches('.');
    let own = root.join("bin").join(name);
    if is_executable(&own) {
        return Some(own);
    }
    on_path(name).into_iter().next()
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    let identity = |path: &Path| {
        path.metadata()
            .ok()
            .map(|metadata| (metadata.dev(), metadata.ino()))
    };
    identity(one).is_some() && identity(one) == identity(other)
}
