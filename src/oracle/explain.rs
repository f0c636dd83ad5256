//! `oracle explain`: the rule that the champion finds in a sequence.

use std::path::PathBuf;

use adivina_contest::sequence::Sequence;
use adivina_messages::{Message, PhraseBook, msg};
use adivina_oracle::{Explanation, explain};
use adivina_text::printable;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::failure::CommandResult;
use crate::input;
use crate::terminal::{self, Console};

/// How many of the next numbers are shown.
const AHEAD: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let sequences = input::sequences(console, &self.file)?;
        let explanations: Vec<Explanation> = sequences
            .par_iter()
            .map(|sequence| explain(&sequence.numbers, AHEAD))
            .collect();
        let explained = sequences.iter().zip(&explanations);
        if console.is_json() {
            let documents: Vec<Value> = explained.map(to_json).collect();
            return Ok(terminal::print_json(&json!({"sequences": documents}))?);
        }
        let rules = PhraseBook::new("rule_");
        for (sequence, explanation) in explained {
            let name = if sequences.len() > 1 {
                format!("{}: ", printable(&sequence.name))
            } else {
                String::new()
            };
            console.print(in_words(name, explanation, turns(sequence), &rules))?;
            super::print_formula(
                console,
                explanation.rule.as_deref(),
                explanation.formula.as_deref(),
            )?;
        }
        Ok(())
    }
}

fn turns(sequence: &Sequence) -> usize {
    sequence.numbers.len() - 1
}

fn to_json((sequence, explanation): (&Sequence, &Explanation)) -> Value {
    let next: Vec<u16> = explanation.next.iter().map(|number| number.get()).collect();
    json!({
        "sequence": sequence.name,
        "rule": explanation.rule,
        "formula": explanation.formula,
        "streak": explanation.streak,
        "hits": explanation.hits,
        "turns": turns(sequence),
        "next": next,
    })
}

fn in_words(name: String, explanation: &Explanation, turns: usize, rules: &PhraseBook) -> Message {
    let Explanation {
        streak,
        rule_hits,
        hits,
        ..
    } = *explanation;
    let finding = match explanation
        .rule
        .as_ref()
        .map(|english| rules.recognise(english))
    {
        Some(rule) if 2 * streak >= rule_hits => msg!(right_last, rule, streak),
        Some(rule) => msg!(found_right_on, rule, rule_hits, turns),
        None => msg!(no_rule_found),
    };
    let next: Vec<String> = explanation.next.iter().map(ToString::to_string).collect();
    msg!(
        champion_hit_expects,
        name,
        finding,
        hits,
        turns,
        next = next.join(" ")
    )
}
