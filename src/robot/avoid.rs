//! The file of `robot init --avoid`.

use std::path::Path;

use adivina_messages::msg;
use adivina_names::Pattern;
use adivina_text::{Line, Problem};

use crate::input;
use crate::terminal::Console;

/// Room for a whole dictionary.
const LARGEST_FILE: u64 = 4 << 20;
/// With brackets among them, a list in JSON is read too.
const BETWEEN_ENTRIES: [char; 7] = [',', ';', '\t', '[', ']', '{', '}'];
/// How many of the shortest words a warning shows.
const SHOWN: usize = 8;

/// `pattern` without the names that hold an entry of the list at `path`.
pub fn apply(pattern: Pattern, path: &Path, console: Console) -> Result<Pattern, Problem> {
    let document = input::document(console, path, LARGEST_FILE)?;
    let file = &document.file;
    let entries: Vec<Vec<&str>> = document.text.lines().flat_map(entries_on).collect();
    let phrases = entries.iter().filter(|words| words.len() > 1).count();
    if entries.is_empty() {
        return Err(Problem::new(msg!(file_no_words))
            .in_file(file)
            .help(msg!(write_one_each_line)));
    }
    if entries.len() == 1 && phrases == 1 {
        let problem = Problem::new(msg!(may_one_phrase)).in_file(file);
        return Err(problem.help(msg!(write_each_word)));
    }
    if phrases > 0 {
        console.note(msg!(
            each_avoided_only,
            file,
            phrases = msg!(n_phrases, count = phrases)
        ));
    }

    let capacity = pattern.capacity();
    // A name would spell a phrase or an abbreviation run together.
    let filtered = pattern.avoiding(entries.iter().map(|words| words.concat().replace('.', "")));
    let filtered = filtered.map_err(|error| {
        Problem::new(adivina_fleet::wording::of_pattern(&error))
            .in_file(file)
            .help(msg!(change_words_pattern))
    })?;
    if filtered.capacity() < capacity / 2 {
        warn_of_short_words(&filtered, file, console);
    }
    Ok(filtered)
}

/// The words of each entry on a line. No line is a title: words have no digits to tell them from
/// one.
fn entries_on(text: &str) -> impl Iterator<Item = Vec<&str>> {
    let line = Line {
        file: "",
        number: 1,
        text,
    };
    let words_of = move |text| {
        let words = Line { text, ..line }.words();
        let mut words: Vec<&str> = words.iter().map(|word| word.text).collect();
        if words.len() > 1 && is_list_marker(words[0]) {
            words.remove(0);
        }
        words
    };
    line.content()
        .split(BETWEEN_ENTRIES)
        .map(words_of)
        .filter(|words| !words.is_empty())
}

/// A bullet, or a number such as `1.` or `2)`.
fn is_list_marker(word: &str) -> bool {
    let is_number = |digits: &str| digits.chars().all(|digit| digit.is_ascii_digit());
    ["-", "*", "•"].contains(&word) || word.strip_suffix(['.', ')']).is_some_and(is_number)
}

/// A column of ratings, or a heading such as `id`, bans far more than was meant.
fn warn_of_short_words(pattern: &Pattern, file: &str, console: Console) {
    let mut words: Vec<&str> = pattern.avoided().iter().map(String::as_str).collect();
    words.sort_by_key(|word| word.chars().count());
    words.truncate(SHOWN);
    console.warn(msg!(bans_over_half, file, words = words.join(", ")));
}
