//! What a check found, for `check` and `add` to show.

use std::io;

use adivina_contest::{Findings, Turn};
use adivina_messages::{Message, msg};
use adivina_text::{Problem, printable};
use serde_json::{Value, json};

use crate::failure;
use crate::terminal::Column::{Right, Untitled};
use crate::terminal::{self, Console};

pub fn to_json(findings: &Findings) -> Value {
    let Findings {
        problems, remarks, ..
    } = findings;
    json!({
        "ok": problems.is_empty(),
        "problems": problems.iter().map(Problem::to_string).collect::<Vec<_>>(),
        "remarks": remarks.iter().map(Message::to_string).collect::<Vec<_>>(),
    })
}

pub fn print(console: Console, findings: &Findings, receipt: Option<&str>) -> io::Result<()> {
    for problem in &findings.problems {
        console.print(failure::render(console, problem) + "\n")?;
    }
    for remark in &findings.remarks {
        console.print(terminal::shortened(&console.say(remark)))?;
    }
    if let Some(receipt) = receipt {
        console.print(msg!(receipt, receipt))?;
    }
    Ok(())
}

pub fn print_trace(console: Console, sequence: &Message, turns: &[Turn]) -> io::Result<()> {
    let mut points = 0;
    let row = |(turn, number): (&Turn, usize)| {
        if turn.hit {
            points += 1;
        }
        let answer = turn
            .answer
            .clone()
            .unwrap_or_else(|| console.say(msg!(no_answer)));
        let result = if turn.hit { msg!(hit) } else { msg!(miss) };
        vec![
            number.to_string(),
            turn.sent.to_string(),
            answer,
            turn.next.to_string(),
            console.say(result),
            points.to_string(),
        ]
    };
    let headings = [
        Right(msg!(heading_turn)),
        Right(msg!(heading_sent)),
        Right(msg!(heading_answer)),
        Right(msg!(heading_next)),
        Untitled,
        Right(msg!(heading_points)),
    ];
    let sequence = printable(&console.say(sequence));
    let table = console.table(&headings, turns.iter().zip(1..).map(row));
    console.print(msg!(round_on_sequence, sequence, table))
}
