//! The CSV files.

use adivina_text::csv_line;

use crate::Results;

pub(super) fn standings(results: &Results) -> String {
    let mut text = csv_line(["rank", "name", "oracle_points", "god_points", "total"]);
    for row in &results.standings {
        let [rank, oracle, god, total] = [row.rank, row.oracle_points, row.god_points, row.total]
            .map(|number| number.to_string());
        text += &csv_line([&rank, &row.name, &oracle, &god, &total]);
    }
    text
}

/// A line for each play.
pub(super) fn rounds(results: &Results) -> String {
    let mut text = csv_line([
        "god",
        "sequence",
        "length",
        "god_points",
        "oracle",
        "guest",
        "points",
        "verdict",
        "bad_answers",
    ]);
    for round in &results.rounds {
        for (is_guest, plays) in [(false, &round.plays), (true, &round.guests)] {
            for (oracle, play) in plays {
                text += &csv_line([
                    round.god.as_deref().unwrap_or_default(),
                    &round.sequence,
                    &round.length.to_string(),
                    &round.god_points.to_string(),
                    oracle,
                    &is_guest.to_string(),
                    &play.points.to_string(),
                    play.verdict.into(),
                    &play.bad_answers.to_string(),
                ]);
            }
        }
    }
    text
}
