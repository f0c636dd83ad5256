//! `oracle explain`: the rule that the champion finds in a sequence.

use std::path::PathBuf;

use adivina_messages::{PhraseBook, msg};
use adivina_oracle::{Explanation, explain};
use adivina_text::printable;
use rayon::prelude::*;
use serde_json::json;

use crate::failure::CommandResult;
use crate::input;
use crate::terminal::{self, Console};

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
        let rules = PhraseBook::new("rule_");
        let mut documents = Vec::new();
        for (
            sequence,
            Explanation {
                rule,
                streak,
                rule_hits,
                hits,
                next,
                ..
            },
        ) in sequences.iter().zip(explanations)
        {
            let (turns, next) = (
                sequence.numbers.len() - 1,
                next.iter().map(|number| number.get()).collect::<Vec<_>>(),
            );
            if console.is_json() {
                documents.push(json!({
                    "sequence": sequence.name,
                    "rule": rule,
                    "streak": streak,
                    "hits": hits,
                    "turns": turns,
                    "next": next,
                }));
                continue;
            }
            let finding = match rule.map(|english| rules.recognise(&english)) {
                Some(rule) if 2 * streak >= rule_hits => msg!(right_last, rule, streak),
                Some(rule) => msg!(found_right_on, rule, rule_hits, turns),
                None => msg!(no_rule_found),
            };
            let name = if sequences.len() > 1 {
                format!("{}: ", printable(&sequence.name))
            } else {
                String::new()
            };
            let next: Vec<String> = next.iter().map(u16::to_string).collect();
            console.print(msg!(
                champion_hit_expects,
                name,
                finding,
                hits,
                turns,
                next = next.join(" ")
            ))?;
        }
        if console.is_json() {
            terminal::print_json(&json!({"sequences": documents}))?;
        }
        Ok(())
    }
}
