//! Finds compilers and interpreters, and the least that they need to read.

use std::env;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use crate::language::Tool;
use crate::shim;

/// The parts of an installation that a tool needs. Others, such as `~/.cargo/credentials`, stay
/// closed.
const INSTALLATION_PARTS: &str = "bin conf etc include jre lib lib64 libexec pkg share src \
    VERSION go.env pyvenv.cfg release ssl/openssl.cnf \
    go x86_64-conda-linux-gnu aarch64-conda-linux-gnu";

/// A tool as it is installed on this machine.
#[derive(Debug, Clone)]
pub(crate) struct Installed {
    /// The real program, behind any shim.
    pub(crate) program: PathBuf,
    /// Changes when the tool does.
    pub(crate) identity: String,
    pub(crate) readable: Vec<PathBuf>,
    /// What a `language.toml` says of it, if any does.
    pub(crate) description: Option<&'static Tool>,
}

/// The tool called `name` on the `PATH`.
pub(crate) fn find(name: &str) -> Option<Installed> {
    let description = Tool::named(name);
    let others = description
        .into_iter()
        .flat_map(|tool| &tool.also)
        .map(String::as_str);
    // A shim for a version that is not installed is no tool, so later places on the PATH get their
    // turn.
    [name]
        .into_iter()
        .chain(others)
        .flat_map(on_path)
        .find_map(|found| match description {
            Some(tool) => ask(found, tool),
            None => shim::resolved(found).map(by_contents),
        })
}

pub(crate) fn is_installed(name: &str) -> bool {
    find(name).is_some()
}

/// A program that is known only by its bytes, so that nothing an author names is run outside the
/// sandbox.
pub(crate) fn by_contents(program: PathBuf) -> Installed {
    let mut hasher = blake3::Hasher::new();
    // A program that can be run but not read is known by its name alone.
    let _ = std::fs::File::open(&program).and_then(|file| hasher.update_reader(file).map(drop));
    let name = program.file_name().unwrap_or_default().to_string_lossy();
    let identity = format!("{name} {}", &hasher.finalize().to_hex()[..16]);
    Installed {
        readable: readable(&program),
        identity,
        program,
        description: None,
    }
}

fn ask(found: PathBuf, tool: &'static Tool) -> Option<Installed> {
    let program = if tool.locate.is_empty() {
        shim::resolved(found)?
    } else {
        locate(found, tool)?
    };
    let Output { stdout, stderr, .. } =
        output(&program, &[tool.version.as_deref().unwrap_or("--version")])?;
    let printed =
        String::from_utf8_lossy(if stdout.is_empty() { &stderr } else { &stdout }).into_owned();
    // Java first says which options it has picked up from the environment.
    let identity = printed
        .lines()
        .find(|line| !line.trim().is_empty() && !line.starts_with("Picked up"))?
        .to_owned();
    Some(Installed {
        readable: readable(&program),
        identity,
        program,
        description: Some(tool),
    })
}

/// Where the program says that it really is, which works behind any kind of shim.
fn locate(found: PathBuf, tool: &Tool) -> Option<PathBuf> {
    let Output { stdout, stderr, .. } = output(&found, &tool.locate)?;
    let printed = [stdout, stderr]
        .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
        .join("\n");
    let told = printed
        .lines()
        .find_map(|line| line.trim().strip_prefix(&tool.located_by));
    let place = Path::new(told.unwrap_or_default().trim());
    let real = if place.is_dir() {
        place.join("bin").join(found.file_name()?)
    } else {
        place.to_owned()
    };
    Some(if real.is_absolute() && is_executable(&real) {
        real
    } else {
        found
    })
}

pub(crate) fn output(program: &Path, arguments: &[impl AsRef<std::ffi::OsStr>]) -> Option<Output> {
    // Version managers read the current folder, which may be an entrant's.
    let mut command = Command::new(program);
    command
        .args(arguments)
        .current_dir("/")
        .env("LC_ALL", "C")
        .stdin(Stdio::null());
    command
        .output()
        .ok()
        .filter(|output| output.status.success())
}

pub(crate) fn on_path(name: &str) -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).filter(|folder| folder.is_absolute());
    folders
        .map(|folder| folder.join(name))
        .filter(|program| is_executable(program))
        .collect()
}

pub(crate) fn is_executable(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|metadata| metadata.is_file() && metadata.permissions().mode() & 0o111 != 0)
}

/// `program`, and what it needs of the installation that it belongs to.
fn readable(program: &Path) -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let is_personal = |folder: &Path| {
        home.starts_with(folder) || folder == home.join(".local") || folder == Path::new("/usr")
    };
    let mut paths = vec![program.to_owned()];
    for program in [Some(program.to_owned()), program.canonicalize().ok()]
        .into_iter()
        .flatten()
    {
        let Some(folder) = program.parent() else {
            continue;
        };
        let (prefix, parts) = match folder.parent() {
            Some(prefix) if folder.ends_with("bin") => (prefix, INSTALLATION_PARTS),
            _ => (folder, "lib"),
        };
        if !is_personal(prefix) {
            paths.extend(parts.split_whitespace().map(|part| prefix.join(part)));
        }
    }
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tool_opens_its_installation_but_never_the_home_folder() {
        let home = env::home_dir().unwrap();
        assert!(
            readable(&home.join(".pyenv/3.11/bin/tool")).contains(&home.join(".pyenv/3.11/lib"))
        );
        let of_conda = readable(&home.join("conda/bin/node"));
        assert!(
            of_conda.contains(&home.join("conda/ssl/openssl.cnf"))
                && !of_conda.contains(&home.join("conda/ssl"))
        );
        for personal in ["bin/tool", ".local/bin/tool", "tool"].map(|path| home.join(path)) {
            assert_eq!(readable(&personal), [personal]);
        }
    }
}
