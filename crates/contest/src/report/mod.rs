//! The files of a contest's `results` folder.

mod page;
mod tables;

use std::path::Path;

use adivina_runner::MachineFault;

use crate::Results;
use crate::error::write_file;
use crate::results::PlayedRound;

pub(crate) fn write(
    folder: &Path,
    results: &Results,
    played: &[PlayedRound],
    reveal: bool,
) -> Result<(), MachineFault> {
    let json = serde_json::to_string_pretty(results).expect("plain data can be serialised");
    write_file(&folder.join("report.html"), page::render(results, played, reveal))?;
    write_file(&folder.join("standings.csv"), tables::standings(results))?;
    write_file(&folder.join("rounds.csv"), tables::rounds(results))?;
    write_file(&folder.join("results.json"), json + "\n")
}
