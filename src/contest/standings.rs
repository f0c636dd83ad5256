//! A contest's results in the terminal.

use std::path::Path;

use adivina_contest::{Results, Standing, Verdict};
use adivina_messages::{Message, msg};
use adivina_text::printable;

use crate::terminal::Column::{Left, Right};
use crate::terminal::Console;

pub fn text(console: Console, results: &Results, report: &Path) -> String {
    let columns = [
        Right(msg!(heading_rank)),
        Left(msg!(heading_entrant)),
        Right(msg!(heading_oracle_points)),
        Right(msg!(heading_god_points)),
        Right(msg!(heading_total)),
        Right(msg!(heading_hit_share)),
        Left(msg!(heading_fault_list)),
    ];
    let rate = |name, is_guest| format!("{:.1}%", 100.0 * results.hit_rate(name, is_guest));
    let entrants = results.standings.iter().map(|row| {
        [
            cells(row),
            vec![
                rate(&row.name, false),
                console.say(faults(results, &row.name)),
            ],
        ]
        .concat()
    });
    let guests = results.guests.iter().map(|guest| {
        let (name, points) = (
            console.say(msg!(name_as_guest, name = guest.name)),
            guest.oracle_points.to_string(),
        );
        vec![
            String::new(),
            name,
            points,
            String::new(),
            String::new(),
            rate(&guest.name, true),
        ]
    });
    let mut parts = vec![console.table(&columns, entrants.chain(guests))];

    if let Some(without) = &results.standings_without_failing {
        let names = printable(&results.always_failing.join(", "));
        parts.push(console.say(msg!(failed_every_round, names)));
        parts.push(console.table(&columns[..5], without.iter().map(cells)));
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

fn cells(row: &Standing) -> Vec<String> {
    vec![
        row.rank.to_string(),
        row.name.clone(),
        row.oracle_points.to_string(),
        row.god_points.to_string(),
        row.total.to_string(),
    ]
}

fn faults(results: &Results, name: &str) -> Message {
    let verdicts = results
        .faults(name)
        .into_iter()
        .map(|(verdict, rounds)| rounds_with(verdict, rounds));
    let bad_answers = Some(results.bad_answers(name))
        .filter(|&bad| bad > 0)
        .map(|bad| msg!(n_bad_answers, count = bad));
    let all: Vec<Message> = verdicts.chain(bad_answers).collect();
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
