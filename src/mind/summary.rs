//! How a strategy does, for people and for programs.

use adivina_messages::{Message, msg};
use adivina_mind::Summary;
use serde_json::{Value, json};

use crate::terminal::Column::{Right, Untitled};
use crate::terminal::Console;

const LONGEST_BAR: u64 = 40;

pub fn to_json(summary: &Summary) -> Value {
    json!({
        "secrets": summary.secrets(),
        "total": summary.total(),
        "worst": summary.worst(),
        "histogram": summary.histogram(),
    })
}

fn mean(summary: &Summary) -> f64 {
    summary.total() as f64 / summary.secrets() as f64
}

pub fn to_text(console: Console, summary: &Summary) -> Message {
    let most = summary.histogram().iter().copied().max().unwrap_or(1);
    let row = |(&secrets, guesses): (&u64, u64)| {
        vec![
            guesses.to_string(),
            secrets.to_string(),
            "█".repeat((LONGEST_BAR * secrets).div_ceil(most) as usize),
        ]
    };
    let columns = [
        Right(msg!(heading_guesses)),
        Right(msg!(heading_secrets)),
        Untitled,
    ];
    msg!(
        average_at_worst,
        guesses = msg!(n_guesses, count = summary.total()),
        secrets = msg!(n_secrets, count = summary.secrets()),
        mean = format!("{:.4}", mean(summary)),
        worst = summary.worst(),
        table = console.table(&columns, summary.histogram().iter().zip(1..).map(row))
    )
}
