//! Reads a sender's folder without following a link out of it.

use std::fs;
use std::path::{Path, PathBuf};

use adivina_messages::{Message, msg};
use adivina_runner::{File, Files};
use adivina_text::Problem;

use crate::MANIFEST;
use crate::listing::{MOST_BYTES, MOST_FILES, list, too_large_a_program};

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

    /// Where `path` really leads, relative to the folder. It must be a folder or a modest file in
    /// it.
    pub fn check(&self, path: &Path) -> Result<PathBuf, Problem> {
        let refuse = |message: Message, help: Message| {
            Err(Problem::new(message).in_file(path.display()).help(help))
        };
        let real = path.canonicalize().ok();
        let Some(inside) = real
            .as_ref()
            .and_then(|real| real.strip_prefix(&self.root).ok())
        else {
            return refuse(msg!(link_does_not), msg!(put_file_itself));
        };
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
        Ok(inside.to_owned())
    }

    /// Every file under `folder` that the program may see.
    pub(crate) fn program_files(
        &self,
        folder: &Path,
        is_secret: fn(&str) -> bool,
    ) -> Result<Files, Problem> {
        let mut pending = list(folder)?;
        pending.retain(|(name, _)| !is_secret(name) && name != MANIFEST);
        let (mut files, mut seen, mut bytes) = (Files::default(), 0, 0);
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
                pending.extend(
                    list(&path)?
                        .into_iter()
                        .map(|(inner, path)| (format!("{name}/{inner}"), path)),
                );
            } else {
                let contents =
                    fs::read(&path).map_err(|error| Problem::unreadable(&path, &error))?;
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
