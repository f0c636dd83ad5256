//! What an entrant may be told of a play that went wrong.

use std::collections::HashSet;

use adivina_messages::{Message, msg};
use adivina_oracle::Number;
use adivina_runner::Pattern;

use crate::{Play, Round};

/// A number, and before it whatever shows that it is a place in the source: `line 3`, `oracle.c:3:9`.
static NUMBER: Pattern = Pattern::new(r"((?i:line|línea) |\.[A-Za-z]{1,5}[:(](?:\d+[:,])?)?\d+");

/// One way in which a play went wrong. It holds no number of the sequence as such.
#[derive(Debug, Clone)]
pub struct Fault {
    /// From 1.
    pub turn: usize,
    /// It completes "the program ...".
    pub cause: Message,
    /// The end of the program's stderr.
    pub stderr: String,
}

impl Fault {
    /// In a sentence.
    pub fn headline(&self, round: &str) -> Message {
        msg!(fault_at_turn, round, turn = self.turn, cause = self.cause)
    }

    /// The first bad answer of `play`, and its early end.
    pub(crate) fn all_in(play: &Play, round: &Round) -> Vec<Self> {
        let answered = play.predictions.len();
        let masked = |text: &str| masked(text, &round.sequence.numbers[..=answered]);
        let fault_at = |turn, cause| Self {
            turn,
            cause,
            stderr: String::new(),
        };
        let mut faults = Vec::new();
        if let Some((turn, text)) = play.first_bad_turn() {
            let text = format!("{:?}", masked(text));
            faults.push(fault_at(turn, msg!(fault_bad_answer, text)));
        }
        if let Some(cause) = play.fault_with_kind() {
            faults.push(fault_at(answered + 1, cause));
        }
        if let Some(last) = faults.last_mut() {
            last.stderr = masked(&play.stderr);
        }
        faults
    }
}

/// `text` with `#` for each of the numbers `sent`. A program's debugging output is full of them.
fn masked(text: &str, sent: &[Number]) -> String {
    let sent: HashSet<String> = sent.iter().map(Number::to_string).collect();
    let (mut masked, mut copied) = (String::new(), 0);
    for found in NUMBER.regex().find_iter(text.as_bytes()) {
        if sent.contains(text[found.range()].trim_start_matches('0')) {
            masked += &text[copied..found.start()];
            masked.push('#');
            copied = found.end();
        }
    }
    masked + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_that_were_sent_are_masked_but_places_in_the_source_are_not() {
        let sent = [7, 12, 900].map(Number::wrapping);
        assert_eq!(
            masked(
                "got [7, 012, 900.0] é 13; o.py, line 12; o.rs:7:12: n=7",
                &sent
            ),
            "got [#, #, #.0] é 13; o.py, line 12; o.rs:7:12: n=#"
        );
    }
}
