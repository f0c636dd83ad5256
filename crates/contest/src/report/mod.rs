//! The files of a contest's `results` folder.

mod data;
mod page;
mod tables;

use std::path::Path;

use adivina_runner::MachineFault;

use crate::folder::write_file;
use crate::results::PlayedRound;
use crate::{Results, RunOptions};

pub(crate) use data::revealed_in;

pub(crate) const PAGE: &str = "report.html";
pub(crate) const RESULTS: &str = "results.json";
pub(crate) const FILES: [&str; 4] = [PAGE, "standings.csv", "rounds.csv", RESULTS];

pub(crate) fn write(
    folder: &Path,
    results: &Results,
    played: &[PlayedRound],
    options: RunOptions,
) -> Result<(), MachineFault> {
    let json = serde_json::to_string_pretty(results).expect("plain data can be serialised");
    let texts = [
        page::render(results, played, options),
        tables::standings(results),
        tables::rounds(results),
        json + "\n",
    ];
    FILES
        .into_iter()
        .zip(texts)
        .try_for_each(|(name, text)| write_file(&folder.join(name), text))
}
