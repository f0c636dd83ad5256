//! Puts an accepted entry in its place, so that a kill at any moment leaves the entrant with the
//! old one or the new.

use std::path::{Path, PathBuf};
use std::{fs, io};

use adivina_jobs::cannot_write;
use adivina_runner::MachineFault;
use adivina_submission::list;

use crate::folder::{entries_folder, private_folder};

/// Moves `draft` to `entries/NAME`. The entry that was there, if any, goes to
/// `submissions/NAME/NUMBER`, which is returned.
pub(super) fn put_in_place(
    contest: &Path,
    name: &str,
    draft: &Path,
) -> Result<Option<PathBuf>, MachineFault> {
    let place = entries_folder(contest).join(name);
    let failed = |error| cannot_write(&place, error);
    if place.symlink_metadata().is_err() {
        return fs::rename(draft, &place).map(|()| None).map_err(failed);
    }
    let kept = next_submission(contest, name);
    move_to(draft, &kept).map_err(failed)?;
    if exchange(&kept, &place).is_err() {
        // Some file systems cannot exchange. There, `finish_interrupted` makes good a kill between
        // the last two steps.
        let waiting = waiting_room(contest).join(name);
        move_to(&kept, &waiting).map_err(failed)?;
        fs::rename(&place, &kept)
            .and_then(|()| fs::rename(&waiting, &place))
            .map_err(failed)?;
    }
    Ok(Some(kept))
}

/// Moves in each accepted entry whose place a killed process left empty. The contest must be
/// locked.
pub(crate) fn finish_interrupted(contest: &Path) -> io::Result<()> {
    for (name, waiting) in list(&waiting_room(contest)).unwrap_or_default() {
        let place = entries_folder(contest).join(name);
        if place.symlink_metadata().is_err() {
            fs::rename(waiting, place)?;
        } else {
            fs::remove_dir_all(waiting)?;
        }
    }
    Ok(())
}

fn waiting_room(contest: &Path) -> PathBuf {
    private_folder(contest).join("incoming")
}

fn next_submission(contest: &Path, name: &str) -> PathBuf {
    let earlier = contest.join("submissions").join(name);
    let numbers = list(&earlier)
        .unwrap_or_default()
        .into_iter()
        .filter_map(|(name, _)| name.parse::<u32>().ok());
    earlier.join(format!("{:02}", u64::from(numbers.max().unwrap_or(0)) + 1))
}

fn move_to(from: &Path, to: &Path) -> io::Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::rename(from, to)
}

#[cfg(target_os = "linux")]
fn exchange(one: &Path, other: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE)?)
}

#[cfg(not(target_os = "linux"))]
fn exchange(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
