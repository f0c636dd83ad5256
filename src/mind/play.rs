//! `mind play`: a game in the terminal.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;

use adivina_messages::{Lang, Message, ToValue, msg};
use adivina_mind::{Adviser, Code, Feedback, Notation, Position, wording};
use adivina_text::{Line, Problem, printable};
use rand::RngExt;
use serde_json::json;

use super::options::{self, BoardArgs, EngineArgs};
use super::prompt::Prompt;
use super::{advice, pegs};
use crate::failure::CommandResult;
use crate::input;
use crate::runner::parse_count;
use crate::terminal::{self, Console};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, value_name = "CODE")]
    secret: Option<String>,
    #[arg(long, conflicts_with = "secret")]
    solver: bool,
    #[arg(long, value_name = "D", value_parser = parse_count)]
    max_guesses: Option<NonZeroUsize>,
    #[command(flatten)]
    engine: EngineArgs,
}

struct Session {
    notation: Notation,
    adviser: Adviser,
    /// The position before each guess, and then the present one.
    history: Vec<Position>,
    max_guesses: Option<NonZeroUsize>,
    prompt: Prompt,
    /// With `--json` the talk goes to stderr, and stdout gets the game at its end.
    screen: Box<dyn Write>,
    lang: Lang,
}

enum Reply {
    Quit,
    Undo,
    Hint,
    Help,
    Other(String),
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let (adviser, of_tree) = self.engine.adviser(&self.board, console)?;
        let notation = match of_tree {
            Some(notation) => notation,
            None => self.board.notation()?,
        };
        let board = notation.board();
        let secret = match &self.secret {
            _ if self.solver => None,
            Some(text) => Some(options::code(&notation, text, "--secret")?),
            None => board.code(rand::rng().random_range(0..board.size())),
        };
        let (screen, is_terminal): (Box<dyn Write>, _) = if console.is_json() {
            (Box::new(anstream::stderr()), io::stderr().is_terminal())
        } else {
            (Box::new(anstream::stdout()), io::stdout().is_terminal())
        };
        let mut game = Session {
            notation,
            adviser,
            history: vec![Position::new(board)],
            max_guesses: self.max_guesses,
            prompt: Prompt::new(is_terminal),
            screen,
            lang: console.lang,
        };
        match secret {
            Some(secret) => game.as_breaker(secret)?,
            None => game.as_maker()?,
        }
        if console.is_json() {
            let rows: Vec<String> = game
                .position()
                .clues()
                .iter()
                .map(|&clue| game.notation.write_clue(clue))
                .collect();
            terminal::print_json(&json!({
                "won": game.position().is_won(),
                "rows": rows,
                "secret": secret.map(|secret| game.notation.write(secret)),
            }))?;
        }
        Ok(())
    }
}

impl Session {
    /// The player guesses `secret`.
    fn as_breaker(&mut self, secret: Code) -> CommandResult {
        let help = msg!(i_hidden_code, codes = self.describe_codes());
        self.say(&help)?;
        // The guesses that hints have advised, each with the clues that it was advised after.
        let mut advised = Vec::new();
        while !self.position().is_won() {
            if self.is_out_of_guesses() {
                let code = pegs::code(&self.notation, secret);
                return self.say(msg!(you_have_no_guesses_left, code));
            }
            match self.ask(msg!(guess_prompt, number = self.turn()))? {
                Reply::Quit => {
                    return self.say(msg!(secret_was, code = pegs::code(&self.notation, secret)));
                }
                Reply::Help => self.say(&help)?,
                Reply::Undo => self.undo()?,
                Reply::Hint => {
                    let hint = self.adviser.hint(self.position())?;
                    advised.push((hint.guess, self.position().clues().to_vec()));
                    let listed =
                        adivina_mind::json::listed_secrets(&self.notation, self.position(), false);
                    self.say(advice::of_hint(
                        &hint,
                        &self.notation,
                        self.position(),
                        listed,
                    ))?;
                }
                Reply::Other(text) => match self.notation.parse(&text).map_err(Problem::from) {
                    Ok(guess) => {
                        let was_advised =
                            advised.contains(&(guess, self.position().clues().to_vec()));
                        self.take_guess(secret, guess, was_advised)?;
                    }
                    Err(Problem { message, help, .. }) => {
                        self.say(printable(&self.lang.say(msg!(not_guess, message, help))))?
                    }
                },
            }
        }
        self.say(msg!(
            you_broke,
            tries = msg!(n_tries, count = self.history.len() - 1)
        ))
    }

    fn take_guess(&mut self, secret: Code, guess: Code, was_advised: bool) -> CommandResult {
        let contradiction = self.position().contradiction(guess);
        self.push(guess, secret.score(guess))?;
        let Some(found) = contradiction.filter(|_| !was_advised) else {
            return Ok(());
        };
        self.say(msg!(
            careful_not_coherent,
            turn = found.turn,
            would_get = found.would_get.to_string(),
            got = found.got.to_string()
        ))
    }

    /// The engine guesses, and the player scores.
    fn as_maker(&mut self) -> CommandResult {
        let help = msg!(think_code_score, codes = self.describe_codes());
        self.say(&help)?;
        // A choice depends on the time that it took, so it is kept in case the player is asked
        // again.
        let mut chosen: Vec<Code> = Vec::new();
        while !self.position().is_won() {
            if self.is_out_of_guesses() {
                return self.say(msg!(i_have_no_guesses_left));
            }
            chosen.truncate(self.history.len());
            if chosen.len() < self.history.len() {
                chosen.push(self.adviser.hint(self.position())?.guess);
            }
            let guess = chosen[chosen.len() - 1];
            match self.ask(msg!(
                guess_exact_near,
                number = self.turn(),
                code = pegs::code(&self.notation, guess)
            ))? {
                Reply::Quit => return self.say(msg!(goodbye)),
                Reply::Help => self.say(&help)?,
                Reply::Undo => self.undo()?,
                Reply::Hint => self.say(msg!(
                    may_still_yours,
                    codes = msg!(n_codes, count = self.position().candidates().len())
                ))?,
                Reply::Other(text) => match text.parse().ok() {
                    Some(feedback) => self.take_feedback(guess, feedback)?,
                    None => self.say(msg!(type_two_numbers))?,
                },
            }
        }
        self.say(msg!(
            engine_broke_it,
            tries = msg!(n_tries, count = self.history.len() - 1)
        ))
    }

    fn take_feedback(&mut self, guess: Code, feedback: Feedback) -> CommandResult {
        let next = self.after(guess, feedback);
        if next.candidates().len() > 0 {
            return self.push(guess, feedback);
        }
        let explanation = wording::contradiction(&self.notation, &next, &next.suspects());
        self.say(msg!(score_guess_again, explanation))
    }

    fn push(&mut self, guess: Code, feedback: Feedback) -> CommandResult {
        self.history.push(self.after(guess, feedback));
        self.show_board()
    }

    fn undo(&mut self) -> CommandResult {
        if self.history.len() == 1 {
            return self.say(msg!(nothing_undo));
        }
        self.history.pop();
        self.say(msg!(row_taken_back, row = self.history.len()))?;
        self.show_board()
    }

    fn show_board(&mut self) -> CommandResult {
        let row = |(position, number): (&Position, usize)| {
            let (guess, feedback) = position.clues()[number - 1];
            let code = pegs::code(&self.notation, guess);
            let marks = pegs::feedback(&self.notation, feedback);
            msg!(
                board_row,
                number = format!("{number:>3}"),
                code,
                marks,
                feedback = msg!(exact_near, exact = feedback.exact, near = feedback.near),
                candidates = position.candidates().len()
            )
        };
        let rows = Message::joined(self.history[1..].iter().zip(1..).map(row), "");
        self.say(format!("\n{}", self.lang.say(rows)))
    }

    fn describe_codes(&self) -> Message {
        pegs::describe_codes(&self.notation, pegs::palette(&self.notation))
    }

    /// The number of the next guess, with the limit if there is one.
    fn turn(&self) -> String {
        match self.max_guesses {
            Some(limit) => format!("{}/{limit}", self.history.len()),
            None => self.history.len().to_string(),
        }
    }

    fn is_out_of_guesses(&self) -> bool {
        self.max_guesses
            .is_some_and(|limit| self.history.len() > limit.get())
    }

    fn position(&self) -> &Position {
        &self.history[self.history.len() - 1]
    }

    fn after(&self, guess: Code, feedback: Feedback) -> Position {
        self.position()
            .after(guess, feedback)
            .expect("a code that was read or advised is on the board")
    }

    fn say(&mut self, what: impl ToValue) -> CommandResult {
        Ok(writeln!(self.screen, "{}", self.lang.say(what))?)
    }

    fn ask(&mut self, prompt: Message) -> CommandResult<Reply> {
        loop {
            let question = format!("{}> ", self.lang.say(&prompt));
            let Some(text) = self.prompt.ask(&question, &mut self.screen)? else {
                return Ok(Reply::Quit);
            };
            let line = Line {
                file: input::STDIN,
                number: 1,
                text: &text,
            };
            return Ok(match line.content().trim().to_lowercase().as_str() {
                "" => continue,
                "quit" | "exit" | "salir" => Reply::Quit,
                "undo" | "deshacer" => Reply::Undo,
                "hint" | "pista" => Reply::Hint,
                "help" | "ayuda" | "?" => Reply::Help,
                _ => Reply::Other(line.text.to_owned()),
            });
        }
    }
}
