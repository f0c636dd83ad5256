//! Asks a player for a line: with editing and history at a terminal, and plainly elsewhere.

use std::io::{self, IsTerminal, Write};

use adivina_text::Lines;
use anstream::{AutoStream, ColorChoice};
use rustyline::DefaultEditor;
use rustyline::config::{Behavior, Config};
use rustyline::error::ReadlineError;

use crate::failure::CommandResult;
use crate::input::{LONGEST_RECORD, STDIN};

pub enum Prompt {
    Editor(Box<DefaultEditor>),
    Plain(Box<Lines<'static>>),
}

impl Prompt {
    /// `screen_is_terminal` tells whether the player sees the talk at a terminal.
    pub fn new(screen_is_terminal: bool) -> Self {
        let config = Config::builder()
            .auto_add_history(true)
            .behavior(Behavior::PreferTerm);
        if screen_is_terminal
            && io::stdin().is_terminal()
            && let Ok(editor) = DefaultEditor::with_config(config.build())
        {
            return Self::Editor(editor.into());
        }
        Self::Plain(Lines::new(io::stdin(), STDIN, LONGEST_RECORD).into())
    }

    /// `None` at the end of the input, or at Ctrl-C.
    pub fn ask(&mut self, question: &str, screen: &mut dyn Write) -> CommandResult<Option<String>> {
        match self {
            Self::Editor(editor) => {
                let plain = anstream::adapter::strip_str(question).to_string();
                let has_colour = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
                match editor.readline(if has_colour { question } else { &plain }) {
                    Ok(line) => Ok(Some(line)),
                    Err(ReadlineError::Io(error)) => Err(error.into()),
                    Err(_) => Ok(None),
                }
            }
            Self::Plain(lines) => {
                write!(screen, "{question}")?;
                screen.flush()?;
                let line = lines.next_line()?.map(|line| line.text.to_owned());
                if line.is_none() {
                    writeln!(screen)?;
                }
                Ok(line)
            }
        }
    }
}
