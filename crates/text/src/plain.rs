//! Keeps strangers' text from being taken as commands by terminals and spreadsheets.

/// `text` with every character that a terminal would act on replaced by a visible one.
pub fn printable(text: &str) -> String {
    let visible = |character: char| match character {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(visible).collect()
}

/// `text` behind an apostrophe if a spreadsheet would run it as a formula.
///
/// Text that already looks guarded is guarded again, so that the change can be undone exactly.
pub fn spreadsheet_cell(text: &str) -> String {
    if looks_like_formula(text) { format!("'{text}") } else { text.to_owned() }
}

fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// A number with its noun: "1 peg", "2 pegs", "2 guesses", "2 entries".
pub fn count(number: impl TryInto<u8> + std::fmt::Display + Copy, noun: &str) -> String {
    if number.try_into().is_ok_and(|small| small == 1) {
        format!("1 {noun}")
    } else if noun.ends_with('s') {
        format!("{number} {noun}es")
    } else if let Some(stem) = noun.strip_suffix("ry") {
        format!("{number} {stem}ries")
    } else {
        format!("{number} {noun}s")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_are_made_visible() {
        assert_eq!(printable("a\x1b[2J\u{9b}ñ"), "a\u{fffd}[2J\u{fffd}ñ");
    }

    #[test]
    fn only_formulas_are_guarded() {
        let cells = ["=1+1", "@a", "'=1", "o'hara", "'x"].map(spreadsheet_cell);
        assert_eq!(cells, ["'=1+1", "'@a", "''=1", "o'hara", "'x"]);
    }
}
