//! The file of `robot init --avoid`.

use std::path::Path;

use adivina_names::Pattern;
use adivina_text::{Line, Problem, count};

use crate::{input, terminal};

/// Room for a whole dictionary.
const LARGEST_FILE: u64 = 4 << 20;
/// How many of the shortest words a warning shows.
const SHOWN: usize = 8;

/// `pattern` without the names that hold an entry of the list at `path`.
pub fn apply(pattern: Pattern, path: &Path) -> Result<Pattern, Problem> {
    let document = input::document(path, LARGEST_FILE)?;
    let file = &document.file;
    let entries: Vec<Vec<&str>> = document.text.lines().flat_map(entries_on).collect();
    let phrases = entries.iter().filter(|words| words.len() > 1).count();
    if entries.is_empty() {
        return Err(Problem::new("this file has no words").in_file(file).help("write one on each line"));
    }
    if phrases == entries.len() && phrases == 1 {
        let problem = Problem::new("this may be one phrase, or a list of words").in_file(file);
        return Err(problem.help("write each word on a line of its own, or the phrase without its spaces"));
    }
    if phrases > 0 {
        terminal::note(&format!("{file}: {}, each avoided only as a whole", count(phrases, "phrase")));
    }

    let capacity = pattern.capacity();
    // A name has no spaces, so it would spell a phrase run together.
    let filtered = pattern.avoiding(entries.iter().map(|words| words.concat()));
    let filtered = filtered.map_err(|error| {
        Problem::new(error.to_string()).in_file(file).help("change the words or the pattern")
    })?;
    if filtered.capacity() < capacity / 2 {
        warn_of_short_words(&filtered, file);
    }
    Ok(filtered)
}

/// The words of each entry on a line. No line is a title: words have no digits to tell them from one.
fn entries_on(text: &str) -> impl Iterator<Item = Vec<&str>> {
    let line = Line { file: "", number: 1, text };
    let words_of = move |text| Line { text, ..line }.words().iter().map(|word| word.text).collect::<Vec<_>>();
    line.content().split([',', ';', '\t']).map(words_of).filter(|words| !words.is_empty())
}

/// A column of ratings, or a heading such as `id`, bans far more than was meant.
fn warn_of_short_words(pattern: &Pattern, file: &str) {
    let mut words: Vec<&str> = pattern.avoided().iter().map(String::as_str).collect();
    words.sort_by_key(|word| word.chars().count());
    words.truncate(SHOWN);
    terminal::warn(&format!(
        "{file} bans over half of the names; its shortest words are: {}",
        words.join(", ")
    ));
}
