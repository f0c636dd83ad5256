//! How a strategy does, for people and for programs.

use adivina_mind::Summary;
use adivina_text::count;
use serde_json::{Value, json};

use crate::terminal;

const LONGEST_BAR: u64 = 40;

pub fn to_json(summary: &Summary) -> Value {
    json!({"secrets": summary.secrets(), "total": summary.total(), "worst": summary.worst(), "histogram": summary.histogram()})
}

fn mean(summary: &Summary) -> f64 {
    summary.total() as f64 / summary.secrets() as f64
}

pub fn to_text(summary: &Summary) -> String {
    let most = summary.histogram().iter().copied().max().unwrap_or(1);
    let row = |(&secrets, guesses): (&u64, u64)| {
        vec![
            guesses.to_string(),
            secrets.to_string(),
            "█".repeat((LONGEST_BAR * secrets).div_ceil(most) as usize),
        ]
    };
    format!(
        "{} for {}: {:.4} on average, {} at worst\n\n{}",
        count(summary.total(), "guess"),
        count(summary.secrets(), "secret"),
        mean(summary),
        summary.worst(),
        terminal::table(&[">guesses", ">secrets", ""], summary.histogram().iter().zip(1..).map(row)),
    )
}
