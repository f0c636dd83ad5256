//! What a check found, for `check` and `add` to show.

use std::io;

use adivina_contest::{Findings, Turn};
use adivina_text::{Problem, pick, printable, tr};
use serde_json::{Value, json};

use crate::{failure, terminal};

pub fn to_json(Findings { problems, remarks, .. }: &Findings) -> Value {
    json!({"ok": problems.is_empty(), "problems": problems.iter().map(Problem::to_string).collect::<Vec<_>>(), "remarks": remarks})
}

pub fn print(findings: &Findings, receipt: Option<&str>) -> io::Result<()> {
    for problem in &findings.problems {
        terminal::print(failure::render(problem) + "\n")?;
    }
    for remark in &findings.remarks {
        terminal::print(terminal::shortened(remark))?;
    }
    receipt.map_or(Ok(()), |receipt| terminal::print(tr!("Receipt: {receipt}", "Resguardo: {receipt}")))
}

pub fn print_trace(sequence: &str, turns: &[Turn]) -> io::Result<()> {
    let mut points = 0;
    let row = |(turn, number): (&Turn, usize)| {
        points += usize::from(turn.hit);
        let answer = turn.answer.clone().unwrap_or_else(|| pick("(none)", "(ninguna)").into());
        let result = if turn.hit { pick("hit", "acierto") } else { pick("miss", "fallo") };
        vec![
            number.to_string(),
            turn.sent.to_string(),
            answer,
            turn.next.to_string(),
            result.into(),
            points.to_string(),
        ]
    };
    let headings = pick(
        [">turn", ">sent", ">answer", ">next", "", ">points"],
        [">turno", ">enviado", ">respuesta", ">siguiente", "", ">puntos"],
    );
    let (sequence, table) = (printable(sequence), terminal::table(&headings, turns.iter().zip(1..).map(row)));
    terminal::print(tr!("A round on {sequence}:\n{table}\n", "Una ronda con {sequence}:\n{table}\n"))
}
