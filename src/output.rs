//! Writes the files and folders named on the command line. Each failure names its path.

use std::path::Path;

use adivina_jobs::cannot_write;
use adivina_messages::msg;
use adivina_runner::MachineFault;
use adivina_text::{Problem, WholeFile, write_whole};
use tempfile::TempDir;

use crate::failure::{CommandResult, Failure};

/// Whether `path` stands for stdout.
pub fn is_stdout(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether `path` has the extension `wanted`, in any letter case.
pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(wanted))
}

/// Refuses a name that promises one of the `others`, since only `formats` can be written.
pub fn refuse_other_formats(path: &Path, others: &[&str], formats: &str) -> Result<(), Problem> {
    if others.iter().any(|other| has_extension(path, other)) {
        let refusal = Problem::new(msg!(output_format_unknown, formats));
        return Err(refusal
            .in_file(path.display())
            .help(msg!(choose_another_name)));
    }
    Ok(())
}

/// Replaces the file at `path`, or leaves it as it was.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> CommandResult {
    write_whole(path, contents).map_err(|error| Failure::writing(path, &error))
}

/// Refuses a path that cannot be written, and leaves nothing behind.
pub fn check_writable(path: &Path) -> CommandResult {
    WholeFile::create(path).map_err(|error| Failure::writing(path, &error))?;
    Ok(())
}

pub fn make_folder(folder: &Path) -> CommandResult {
    std::fs::create_dir_all(folder).map_err(|error| Failure::writing(folder, &error))
}

/// A folder that is removed when it is dropped.
pub fn temporary_folder() -> Result<TempDir, MachineFault> {
    tempfile::tempdir().map_err(|error| cannot_write(&std::env::temp_dir(), error))
}
