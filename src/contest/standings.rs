//! A contest's results in the terminal.

use std::path::Path;

use adivina_contest::{Results, Standing};
use adivina_text::{count, printable};

use crate::terminal;

const HEADINGS: [&str; 7] = [">rank", "entrant", ">oracle", ">god", ">total", ">hits", "faults"];

pub fn text(results: &Results, report: &Path) -> String {
    let rate = |name, is_guest| format!("{:.1}%", 100.0 * results.hit_rate(name, is_guest));
    let entrants = results
        .standings
        .iter()
        .map(|row| [cells(row), vec![rate(&row.name, false), faults(results, &row.name)]].concat());
    let guests = results.guests.iter().map(|guest| {
        let (name, points) = (format!("{} (guest)", guest.name), guest.oracle_points.to_string());
        vec![String::new(), name, points, String::new(), String::new(), rate(&guest.name, true)]
    });
    let mut parts = vec![terminal::table(&HEADINGS, entrants.chain(guests))];

    if let Some(without) = &results.standings_without_failing {
        let names = printable(&results.always_failing.join(", "));
        parts.push(format!("{names} failed in every round, which raises the gods' points. Without {names}, the standings would be:"));
        parts.push(terminal::table(&HEADINGS[..5], without.iter().map(cells)));
    }
    if !results.skipped.is_empty() {
        parts.push(format!("Skipped as invalid: {}.", printable(&results.skipped.join(", "))));
    }
    parts.push(format!(
        "{}: {} played, {} reused{}. The report is {}",
        count(results.rounds.len(), "round"),
        results.played,
        results.reused,
        if results.sandbox { "" } else { ", without a sandbox" },
        report.display(),
    ));
    parts.join("\n\n")
}

fn cells(row: &Standing) -> Vec<String> {
    vec![
        row.rank.to_string(),
        row.name.clone(),
        row.oracle_points.to_string(),
        row.god_points.to_string(),
        row.total.to_string(),
    ]
}

fn faults(results: &Results, name: &str) -> String {
    let verdicts = results
        .faults(name)
        .into_iter()
        .map(|(verdict, rounds)| format!("{rounds} {}", <&str>::from(verdict)));
    let bad_answers =
        Some(results.bad_answers(name)).filter(|&bad| bad > 0).map(|bad| count(bad, "bad answer"));
    let all: Vec<String> = verdicts.chain(bad_answers).collect();
    if all.is_empty() { "none".into() } else { all.join(", ") }
}
