//! `mind play`: a game in the terminal.

use std::io::{self, Write};

use adivina_mind::{Code, Feedback, Judge, Position};
use adivina_text::{Lines, Problem, counted, pick, printable, tr};
use rand::RngExt;
use serde_json::json;

use super::advice::{Adviser, EngineArgs, HINT_TIME};
use super::setup::{BoardArgs, Setup, after, parse_feedback};
use super::{contradiction, pegs};
use crate::failure::Outcome;
use crate::input::LONGEST_RECORD;
use crate::terminal::{self, Format};

/// Break a code in the terminal, or have the engine break yours
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  adivina mind play --board 4x6 --symbols RGBYOW
  adivina mind play --solver")]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// The code to break [default: a random one]
    #[arg(long, value_name = "CODE")]
    secret: Option<String>,
    /// Think of a code yourself, and score the engine's guesses
    #[arg(long, conflicts_with = "secret")]
    solver: bool,
    #[command(flatten)]
    engine: EngineArgs,
}

struct Game {
    setup: Setup,
    adviser: Adviser,
    /// The position before each guess, and then the present one.
    history: Vec<Position>,
    input: Lines<'static>,
    /// With `--json` the talk goes to stderr, and stdout gets the game at its end.
    screen: Box<dyn Write>,
}

enum Reply {
    Quit,
    Undo,
    Hint,
    Help,
    Other(String),
}

impl Args {
    pub fn run(self, format: Format) -> Outcome {
        let adviser = Adviser::new(&self.engine, HINT_TIME)?;
        let setup = adviser.setup(&self.board, || self.board.setup())?;
        let board = setup.board;
        let secret = match &self.secret {
            _ if self.solver => None,
            Some(text) => Some(setup.code(text, "--secret", 1)?),
            None => board.code(rand::rng().random_range(0..board.size())),
        };
        let screen: Box<dyn Write> =
            if format == Format::Json { Box::new(anstream::stderr()) } else { Box::new(anstream::stdout()) };
        let mut game = Game {
            setup,
            adviser,
            history: vec![Position::new(board)],
            input: Lines::new(io::stdin(), "stdin", LONGEST_RECORD),
            screen,
        };
        match secret {
            Some(secret) => game.as_breaker(secret)?,
            None => game.as_maker()?,
        }
        if format == Format::Json {
            let rows: Vec<String> =
                game.position().clues().iter().map(|&clue| game.setup.write_clue(clue)).collect();
            terminal::print_json(
                &json!({"won": game.is_won(), "rows": rows, "secret": secret.map(|secret| game.setup.write(secret))}),
            )?;
        }
        Ok(())
    }
}

impl Game {
    fn as_breaker(&mut self, secret: Code) -> Outcome {
        let help = tr!(
            "I have hidden a code of {}.\nType a guess, or hint, undo or quit. ● is an exact match and ○ a near one.",
            "He escondido una combinación de {}.\nEscribe una propuesta, o pista, deshacer o salir. ● es un acierto y ○ una aproximación.",
            self.describe_codes()
        );
        self.say(&help)?;
        while !self.is_won() {
            match self.ask(&tr!("guess {}", "propuesta {}", self.history.len()))? {
                Reply::Quit => {
                    return self.say(&tr!(
                        "The secret was {}.",
                        "El secreto era {}.",
                        pegs::code(&self.setup, secret)
                    ));
                }
                Reply::Help => self.say(&help)?,
                Reply::Undo => self.undo()?,
                Reply::Hint => {
                    self.say(&self.adviser.advise(self.position())?.to_text(&self.setup, self.position()))?
                }
                Reply::Other(text) => match self.setup.code(&text, "", 1) {
                    Ok(guess) => self.take_guess(secret, guess)?,
                    Err(Problem { message, help, .. }) => self.say(&printable(&tr!(
                        "Not a guess: {message}; {}.",
                        "No es una propuesta: {message}; {}.",
                        help.unwrap_or_default()
                    )))?,
                },
            }
        }
        self.say(&tr!(
            "You broke it in {}!",
            "¡Lo has adivinado en {}!",
            counted(self.history.len() - 1, "guess", "intento")
        ))
    }

    fn take_guess(&mut self, secret: Code, guess: Code) -> Outcome {
        let mut judge = Judge::new(secret);
        for &(earlier, _) in self.position().clues() {
            judge.judge(earlier);
        }
        self.push(guess, secret.score(guess))?;
        let Some(found) = judge.contradiction(guess) else { return Ok(()) };
        self.say(&tr!("Careful: that is not coherent. Were it the secret, row {} would have got {}, not {}.\nType undo to take it back.", "Cuidado: no es coherente. Si fuera el secreto, la fila {} habría recibido {}, y no {}.\nEscribe deshacer para retirarla.",
            found.turn, found.would_get, found.got
        ))
    }

    fn as_maker(&mut self) -> Outcome {
        let help = tr!(
            "Think of a code of {}.\nScore each guess with its exact and near matches, as in 1,2; or type undo or quit.",
            "Piensa una combinación de {}.\nPuntúa cada propuesta con sus aciertos y aproximaciones, como en 1,2; o escribe deshacer o salir.",
            self.describe_codes()
        );
        self.say(&help)?;
        // A choice depends on the time that it took, so it is kept in case the player is asked again.
        let mut chosen: Vec<Code> = Vec::new();
        while !self.is_won() {
            chosen.truncate(self.history.len());
            if chosen.len() < self.history.len() {
                chosen.push(self.adviser.advise(self.position())?.guess);
            }
            let guess = chosen[chosen.len() - 1];
            match self.ask(&tr!(
                "guess {} is {}; exact,near",
                "la propuesta {} es {}; aciertos,aproximaciones",
                self.history.len(),
                pegs::code(&self.setup, guess)
            ))? {
                Reply::Quit => return self.say(pick("Goodbye.", "Hasta luego.")),
                Reply::Help => self.say(&help)?,
                Reply::Undo => self.undo()?,
                Reply::Hint => self.say(&tr!(
                    "{} may still be yours.",
                    "La tuya está entre {}.",
                    counted(self.position().candidates().len(), "code", "combinación")
                ))?,
                Reply::Other(text) => match parse_feedback(&text) {
                    Some(feedback) => self.take_feedback(guess, feedback)?,
                    None => self.say(pick(
                        "Type two numbers: the exact matches, and then the near ones.",
                        "Escribe dos números: los aciertos, y luego las aproximaciones.",
                    ))?,
                },
            }
        }
        self.say(&tr!(
            "I broke it in {}.",
            "Lo he adivinado en {}.",
            counted(self.history.len() - 1, "guess", "intento")
        ))
    }

    fn take_feedback(&mut self, guess: Code, feedback: Feedback) -> Outcome {
        let next = after(self.position(), guess, feedback);
        if next.candidates().len() > 0 {
            return self.push(guess, feedback);
        }
        let explanation = contradiction::explain(&self.setup, &next, &next.suspects());
        self.say(&tr!("But {explanation}\nScore this guess again, or type undo to go back a row.", "Pero {explanation}\nVuelve a puntuar esta propuesta, o escribe deshacer para retroceder una fila."))
    }

    fn push(&mut self, guess: Code, feedback: Feedback) -> Outcome {
        self.history.push(after(self.position(), guess, feedback));
        self.show_board()
    }

    fn undo(&mut self) -> Outcome {
        if self.history.len() == 1 {
            return self.say(pick("There is nothing to undo.", "No hay nada que deshacer."));
        }
        self.history.pop();
        self.say(&tr!("Row {} is taken back.", "Se ha retirado la fila {}.", self.history.len()))?;
        self.show_board()
    }

    fn show_board(&mut self) -> Outcome {
        let row = |(position, number): (&Position, usize)| {
            let (guess, feedback) = position.clues()[number - 1];
            let (code, marks) = (pegs::code(&self.setup, guess), pegs::feedback(&self.setup, feedback));
            tr!(
                "{number:>3}  {code}  {marks}  {}  ({} left)\n",
                "{number:>3}  {code}  {marks}  {}  (posibles: {})\n",
                tr!("{} exact, {} near", "aciertos: {}, aproximaciones: {}", feedback.exact, feedback.near),
                position.candidates().len()
            )
        };
        let rows: String = self.history[1..].iter().zip(1..).map(row).collect();
        self.say(&format!("\n{rows}"))
    }

    fn describe_codes(&self) -> String {
        let board = self.setup.board;
        let repeats = if board.repeats() {
            pick("colours may repeat", "los colores pueden repetirse")
        } else {
            pick("no colour repeats", "ningún color se repite")
        };
        tr!(
            "{} from {}; {repeats}",
            "{} de entre {}; {repeats}",
            counted(board.pegs(), "peg", "ficha"),
            pegs::palette(&self.setup)
        )
    }

    fn position(&self) -> &Position {
        &self.history[self.history.len() - 1]
    }

    fn is_won(&self) -> bool {
        self.position().clues().last().is_some_and(|clue| clue.1 == self.setup.board.win())
    }

    fn say(&mut self, text: &str) -> Outcome {
        Ok(writeln!(self.screen, "{text}")?)
    }

    fn ask(&mut self, prompt: &str) -> Outcome<Reply> {
        loop {
            write!(self.screen, "{prompt}> ")?;
            self.screen.flush()?;
            let Some(line) = self.input.next_line()? else { return self.say("").map(|()| Reply::Quit) };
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
