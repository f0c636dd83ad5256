//! `oracle next`: what comes next in a sequence of any integers.

use std::ffi::OsString;
use std::path::Path;

use adivina_contest::sequence::LONGEST_LINE;
use adivina_contest::sequence::terms::{self, Question};
use adivina_messages::{PhraseBook, msg};
use adivina_oracle::{Continuation, Integer, next_terms};
use adivina_text::{Problem, printable};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::failure::CommandResult;
use crate::input;
use crate::terminal::{self, Console};

const MOST_ASKED: i64 = 1000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "TERM|FILE")]
    terms: Vec<OsString>,
    #[arg(long, value_name = "N", default_value_t = 5)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MOST_ASKED))]
    count: u16,
}

/// Puts a space before each term like `-1,` on a command line, or the parser would take it for
/// options.
pub fn shield_negative_terms(arguments: &mut [OsString]) {
    let Some(start) = arguments
        .windows(2)
        .position(|pair| pair == ["oracle", "next"])
    else {
        return;
    };
    for argument in &mut arguments[start..] {
        if let [b'-', b'0'..=b'9', ..] = argument.as_encoded_bytes() {
            *argument = format!(" {}", argument.display()).into();
        }
    }
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let questions = self.questions(console)?;
        let progress = terminal::progress_bar(questions.len() as u64);
        let answer = |question: &Question| {
            let continuation = next_terms(&question.terms, self.count.into());
            progress.inc(1);
            continuation
        };
        let answers: Vec<Continuation> = questions.par_iter().map(answer).collect();
        progress.finish_and_clear();
        let answered = questions.iter().zip(&answers);
        if console.is_json() {
            let documents: Vec<Value> = answered.map(to_json).collect();
            return Ok(terminal::print_json(&json!({"sequences": documents}))?);
        }
        let rules = PhraseBook::new("rule_");
        for (question, answer) in answered {
            let next = texts(&answer.next).join(" ");
            console.print(if questions.len() > 1 {
                format!("{}: {next}", printable(&question.name))
            } else {
                next
            })?;
            console.print(match &answer.rule {
                Some(english) => msg!(the_rule_is, rule = rules.recognise(english)),
                None => msg!(only_a_guess),
            })?;
            super::print_formula(console, answer.rule.as_deref(), answer.formula.as_deref())?;
        }
        Ok(())
    }

    fn questions(&self, console: Console) -> Result<Vec<Question>, Problem> {
        let words: Vec<String> = self
            .terms
            .iter()
            .map(|word| word.to_string_lossy().trim().to_owned())
            .collect();
        let typed = terms::typed(&words.join(" "), &console.say(msg!(the_terms)));
        let path = Path::new(&self.terms[0]);
        let is_like_a_name = typed.is_err()
            && !words[0].contains([' ', ','])
            && words[0].contains(char::is_alphabetic);
        if words.len() > 1 || !(input::is_stdin(path) || path.is_file() || is_like_a_name) {
            return Ok(vec![typed?]);
        }
        let mut notes = Vec::new();
        let questions = terms::read(input::lines(path, LONGEST_LINE)?, &mut notes)?;
        console.notes(&notes);
        Ok(questions)
    }
}

fn texts(terms: &[Integer]) -> Vec<String> {
    terms.iter().map(Integer::to_string).collect()
}

fn to_json((question, answer): (&Question, &Continuation)) -> Value {
    json!({
        "sequence": question.name,
        "next": texts(&answer.next),
        "rule": answer.rule,
        "formula": answer.formula,
    })
}
