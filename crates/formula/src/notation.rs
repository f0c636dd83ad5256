//! From the way that people write formulas to Rhai's, where `^` is exclusive or and `-2**2` is 4.

/// One line for Rhai, and where each of its characters came from.
pub(crate) struct Translation {
    pub(crate) text: String,
    origins: Vec<usize>,
}

impl Translation {
    pub(crate) fn of(formula: &str) -> Self {
        let mut translation = Self { text: String::new(), origins: Vec::new() };
        let mut is_comment = false;
        for (offset, character) in formula.char_indices() {
            is_comment = character == '#' || (is_comment && character != '\n');
            let rest = &formula[offset + character.len_utf8()..];
            if character == '='
                && !is_comment
                && !rest.starts_with('=')
                && translation.text.replace(' ', "") == "a(n)"
            {
                translation = Self { text: String::new(), origins: Vec::new() };
                continue;
            }
            let spelled = if is_comment || character.is_whitespace() {
                " ".into()
            } else {
                translation.spell(character)
            };
            translation.origins.extend(spelled.chars().map(|_| offset));
            translation.text += &spelled;
        }
        translation.origins.push(formula.trim_end().len());
        translation
    }

    fn spell(&self, character: char) -> String {
        let follows_number = self.text.ends_with(|last: char| last.is_ascii_digit());
        let before = self.text.trim_end();
        let starts_term = before.is_empty()
            || (before.ends_with(['(', ',', '{', '+', '-', '*', '<', '>', '=']) && !before.ends_with("**"));
        match character {
            '^' => "**".into(),
            '²' => "**2".into(),
            '³' => "**3".into(),
            '·' | '×' => "*".into(),
            '-' | '−' if starts_term => " -1*".into(),
            '−' => "-".into(),
            _ if follows_number && (character == '(' || character.is_alphabetic()) => format!("*{character}"),
            _ => character.into(),
        }
    }

    /// The byte of the formula that the character at `index` came from.
    pub(crate) fn origin(&self, index: usize) -> usize {
        self.origins[index.min(self.origins.len() - 1)]
    }
}
