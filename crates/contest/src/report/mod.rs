//! The files of a contest's `results` folder.

mod tables;

use std::path::Path;

use adivina_runner::MachineFault;

use crate::Results;
use crate::error::write_file;

pub(crate) fn write(folder: &Path, results: &Results) -> Result<(), MachineFault> {
    let json = serde_json::to_string_pretty(results).expect("plain data can be serialised");
    write_file(&folder.join("standings.csv"), tables::standings(results))?;
    write_file(&folder.join("rounds.csv"), tables::rounds(results))?;
    write_file(&folder.join("results.json"), json + "\n")
}
