//! The folder that a program runs in: what it finds there, and what it leaves.

use std::fs;
use std::io::{self, Read};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use super::Order;
use crate::Files;

/// Where a program's own files are copied to, within the scratch folder.
const COPY: &str = "project";

/// The folder that the program starts in.
pub(super) fn start(order: &Order, scratch: &Path) -> PathBuf {
    match order.batch() {
        _ if order.is_build() => order.folder.clone(),
        Some(batch) if batch.own_folder.is_some() => scratch.join(COPY),
        _ => scratch.to_owned(),
    }
}

/// Makes the scratch folder, with the input and whatever else the program is to find there.
pub(super) fn furnish(order: &Order, scratch: &Path) -> io::Result<()> {
    fs::create_dir(scratch)?;
    let batch = order.batch();
    if order.shows_files {
        // The program can add to its own files, but not change them.
        for entry in fs::read_dir(&order.folder)? {
            let entry = entry?;
            let name = entry.file_name();
            if batch.is_none_or(|batch| name != *batch.input_name && name != *batch.output_name) {
                symlink(entry.path(), scratch.join(name))?;
            }
        }
    }
    let Some(batch) = batch else { return Ok(()) };
    if batch.own_folder.is_some() {
        // Links would not do: asked where it is, a script often follows them.
        let mut files = Files::collect(&order.folder, u64::MAX)?.unwrap_or_default();
        let is_ours = |name: &str| name == batch.input_name || name == batch.output_name;
        files.0.retain(|path, _| !path.split('/').any(is_ours));
        files.unpack(&scratch.join(COPY))?;
    }
    places(order, scratch)
        .try_for_each(|folder| fs::write(folder.join(&batch.input_name), &batch.input))
}

/// The file that a batch wrote.
pub(super) fn output(order: &Order, scratch: &Path) -> Option<String> {
    let batch = order.batch()?;
    places(order, scratch)
        .find_map(|folder| read_output(&folder.join(&batch.output_name), batch.most_bytes))
}

/// The folders in which a batch's two files may be. A link in place of one could lead anywhere.
fn places(order: &Order, scratch: &Path) -> impl Iterator<Item = PathBuf> {
    let own_folder = order.batch().and_then(|batch| batch.own_folder.as_ref());
    let of_copy = own_folder.map(|folder| [scratch.join(COPY), scratch.join(COPY).join(folder)]);
    let real = of_copy
        .into_iter()
        .flatten()
        .filter_map(|folder| folder.canonicalize().ok());
    real.filter(move |folder| folder.starts_with(scratch))
        .chain([scratch.to_owned()])
}

/// Only a regular file counts: a link could lead us to what the program itself may not read.
fn read_output(path: &Path, most_bytes: u64) -> Option<String> {
    if !path.symlink_metadata().ok()?.is_file() {
        return None;
    }
    // Students often give `open` no mode.
    fs::set_permissions(path, fs::Permissions::from_mode(0o600)).ok()?;
    let mut bytes = Vec::new();
    fs::File::open(path)
        .ok()?
        .take(most_bytes)
        .read_to_end(&mut bytes)
        .ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
