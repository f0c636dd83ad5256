//! Reads a sender's folder without following a link out of it.

use std::fs;
use std::path::{Path, PathBuf};

use adivina_messages::{Message, msg};
use adivina_text::Problem;

use crate::leftovers::{is_folder_of_a_tool, is_sign_of_a_tool};
use crate::listing::{MOST_BYTES, MOST_FILES, inside, list, too_large_a_program};
use crate::{MANIFEST, Members, paths};

/// A sender's folder, which nothing in it may lead out of.
pub struct Bounds {
    root: PathBuf,
}

impl Bounds {
    /// Those of `folder`.
    pub fn new(folder: &Path) -> Result<Self, Problem> {
        let root = folder
            .canonicalize()
            .map_err(|error| Problem::unreadable(folder, &error))?;
        if !root.is_dir() {
            let help = msg!(entry_folder_program);
            return Err(Problem::new(msg!(not_folder))
                .in_file(folder.display())
                .help(help));
        }
        Ok(Self { root })
    }

    /// Where `path` really leads, relative to the folder, which it must not leave.
    pub(crate) fn check_link(&self, path: &Path) -> Result<PathBuf, Problem> {
        let real = path.canonicalize().ok();
        let inside = real
            .as_ref()
            .and_then(|real| real.strip_prefix(&self.root).ok());
        inside.map(Path::to_owned).ok_or_else(|| {
            let problem = Problem::new(msg!(link_does_not));
            problem.in_file(path.display()).help(msg!(put_file_itself))
        })
    }

    /// Where `path` really leads, relative to the folder. It must be a folder or a modest file in
    /// it.
    pub fn check(&self, path: &Path) -> Result<PathBuf, Problem> {
        let refuse = |message: Message, help: Message| {
            Err(Problem::new(message).in_file(path.display()).help(help))
        };
        let inside = self.check_link(path)?;
        let metadata = path
            .metadata()
            .map_err(|error| Problem::unreadable(path, &error))?;
        if !metadata.is_file() && !metadata.is_dir() {
            return refuse(msg!(not_regular_file), msg!(remove_it));
        }
        if metadata.len() > MOST_BYTES {
            return refuse(
                msg!(file_larger_mb, most_bytes = MOST_BYTES >> 20),
                msg!(send_source_code),
            );
        }
        Ok(inside)
    }

    /// Every file under `folder` that a program may see. `is_secret` is asked about names at the top.
    pub fn program_files(
        &self,
        folder: &Path,
        is_secret: impl Fn(&str) -> bool,
    ) -> Result<Members, Problem> {
        let mut pending = list(folder)?;
        pending.retain(|(name, _)| !is_secret(name));
        // An author's own commands may use anything.
        let has_manifest = pending.iter().any(|(name, _)| name == MANIFEST);
        let (mut files, mut seen, mut bytes) = (Members::new(), 0, 0);
        while let Some((name, path)) = pending.pop() {
            let real = self.check(&path)?;
            if real
                .iter()
                .next()
                .is_none_or(|top| is_secret(&top.to_string_lossy()))
            {
                let problem = Problem::new(msg!(link_would_show));
                return Err(problem.in_file(path.display()).help(msg!(remove_it)));
            }
            seen += 1;
            if path.is_dir() {
                let contents = list(&path)?;
                let is_of_a_tool = is_folder_of_a_tool(paths::name(&name))
                    || contents.iter().any(|(inner, _)| is_sign_of_a_tool(inner));
                if has_manifest || !is_of_a_tool {
                    pending.extend(inside(&name, contents));
                }
            } else {
                let contents =
                    fs::read(&path).map_err(|error| Problem::unreadable(&path, &error))?;
                bytes += contents.len() as u64;
                files.insert(name, contents);
            }
            if seen > MOST_FILES + usize::from(has_manifest) || bytes > MOST_BYTES {
                return Err(too_large_a_program().in_file(folder.display()));
            }
        }
        Ok(files)
    }
}
