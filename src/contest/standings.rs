//! A contest's results in the terminal.

use std::path::Path;

use adivina_contest::{Results, Standing, Verdict};
use adivina_messages::{Message, msg};
use adivina_text::printable;

use crate::terminal::Column::{Left, Right};
use crate::terminal::Console;

pub fn text(console: Console, results: &Results, report: &Path) -> String {
    let score_columns = [
        Right(msg!(heading_rank)),
        Left(msg!(heading_entrant)),
        Right(msg!(heading_oracle_points)),
        Right(msg!(heading_god_points)),
        Right(msg!(heading_total)),
    ];
    let play_columns = [
        Right(msg!(heading_hit_share)),
        Left(msg!(heading_fault_list)),
    ];
    let columns = [score_columns.as_slice(), &play_columns].concat();
    let mut parts = vec![console.table(&columns, rows(console, results))];

    if let Some(without) = &results.standings_without_failing {
        let names = printable(&results.always_failing.join(", "));
        parts.push(console.say(msg!(failed_every_round, names)));
        parts.push(console.table(&score_columns, without.iter().map(score_cells)));
    }
    if !results.skipped.is_empty() {
        parts.push(console.say(msg!(
            skipped_invalid,
            printable = printable(&results.skipped.join(", "))
        )));
    }
    parts.push(console.say(msg!(
        played_reused_report,
        rounds = msg!(n_rounds, count = results.rounds.len()),
        played = results.played,
        reused = results.reused,
        msg = (!results.sandbox).then(|| msg!(without_sandbox)),
        report = report.display()
    )));
    parts.join("\n\n")
}

/// The entrants, and then the guests, who have no rank and are no gods.
fn rows(console: Console, results: &Results) -> impl Iterator<Item = Vec<String>> {
    let rate = |name, is_guest| format!("{:.1}%", 100.0 * results.hit_rate(name, is_guest));
    let entrants = results.standings.iter().map(move |row| {
        let faults = console.say(faults(results, &row.name));
        [score_cells(row), vec![rate(&row.name, false), faults]].concat()
    });
    let guests = results.guests.iter().map(move |guest| {
        vec![
            String::new(),
            console.say(msg!(name_as_guest, name = guest.name)),
            guest.oracle_points.to_string(),
            String::new(),
            String::new(),
            rate(&guest.name, true),
        ]
    });
    entrants.chain(guests)
}

fn score_cells(row: &Standing) -> Vec<String> {
    vec![
        row.rank.to_string(),
        row.name.clone(),
        row.oracle_points.to_string(),
        row.god_points.to_string(),
        row.total.to_string(),
    ]
}

fn faults(results: &Results, name: &str) -> Message {
    let mut all: Vec<Message> = results
        .faults(name)
        .into_iter()
        .map(|(verdict, rounds)| rounds_with(verdict, rounds))
        .collect();
    let bad_answers = results.bad_answers(name);
    if bad_answers > 0 {
        all.push(msg!(n_bad_answers, count = bad_answers));
    }
    if all.is_empty() {
        msg!(no_faults)
    } else {
        Message::joined(all, ", ")
    }
}

fn rounds_with(fault: Verdict, count: usize) -> Message {
    match fault {
        Verdict::Ok | Verdict::Exited => msg!(rounds_exited, count),
        Verdict::Crashed => msg!(rounds_crashed, count),
        Verdict::Timeout => msg!(rounds_timeout, count),
        Verdict::Memory => msg!(rounds_memory, count),
        Verdict::OutputLimit => msg!(rounds_output_limit, count),
    }
}
