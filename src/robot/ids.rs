//! Robots' IDs, from the command line or from stdin.

use std::path::Path;

use adivina_messages::msg;
use adivina_text::Problem;

use crate::input;
use crate::terminal::Console;

/// From stdin, in one command.
const MOST_IDS: usize = 10_000_000;

/// `given`, with the lines of stdin in place of `-`.
pub fn read(given: Vec<String>, console: Console) -> Result<Vec<String>, Problem> {
    let mut ids = Vec::new();
    for id in given {
        if !input::is_stdin(Path::new(&id)) {
            ids.push(id);
            continue;
        }
        let mut lines = input::lines(Path::new(&id), input::LONGEST_RECORD)?;
        while let Some(line) = lines.next_line()? {
            if line.text.trim().is_empty() {
                continue;
            }
            if let Some((at, control)) = line.text.match_indices(char::is_control).next() {
                let problem = line.problem(at..at + control.len(), msg!(id_cannot_hold));
                return Err(problem.help(msg!(give_one_id_each)));
            }
            if ids.len() == MOST_IDS {
                let problem = Problem::new(msg!(more_ids, most_ids = MOST_IDS)).in_file(line.file);
                return Err(problem.help(msg!(give_them_several)));
            }
            ids.push(line.text.to_owned());
        }
        input::note_encoding(console, &lines);
    }
    Ok(ids)
}
