//! From the way that people write formulas to Rhai's, where `^` is exclusive or, `//` starts a
//! comment, `-2**2` is 4, and `1 << n + 1` shifts before it adds.

/// The operators of two characters that Rhai would take for something else, and our own words for
/// them.
const PAIRS: [(&str, &str); 3] = [("//", " div "), ("<<", " shl "), (">>", " shr ")];
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// One line for Rhai, and where each of its characters came from.
pub(crate) struct Translation {
    pub(crate) text: String,
    origins: Vec<usize>,
}

impl Translation {
    pub(crate) fn of(formula: &str) -> Self {
        let mut translation = Self {
            text: String::new(),
            origins: Vec::new(),
        };
        let mut offset = 0;
        while offset < formula.len() {
            let rest = &formula[offset..];
            if translation.text.replace(' ', "") == "a(n)"
                && rest.starts_with('=')
                && !rest.starts_with("==")
            {
                translation = Self {
                    text: String::new(),
                    origins: Vec::new(),
                };
                offset += 1;
                continue;
            }
            let (spelled, length) = translation.spell_next(rest);
            translation.origins.extend(spelled.chars().map(|_| offset));
            translation.text += &spelled;
            offset += length;
        }
        translation.origins.push(formula.trim_end().len());
        translation
    }

    /// Rhai's words for the start of `rest`, and how many of its bytes they stand for.
    fn spell_next(&self, rest: &str) -> (String, usize) {
        let power = &rest[..rest
            .find(|character| !SUPERSCRIPTS.contains(character))
            .unwrap_or(rest.len())];
        if let Some((pair, word)) = PAIRS.iter().find(|(pair, _)| rest.starts_with(pair)) {
            ((*word).into(), pair.len())
        } else if rest.starts_with('#') {
            (" ".into(), rest.find('\n').unwrap_or(rest.len()))
        } else if !power.is_empty() {
            let digits = power
                .chars()
                .filter_map(|digit| SUPERSCRIPTS.chars().position(|known| known == digit));
            (
                digits.fold("**".into(), |text, digit| format!("{text}{digit}")),
                power.len(),
            )
        } else {
            let character = rest.chars().next().unwrap_or(' ');
            (self.spell(character), character.len_utf8())
        }
    }

    fn spell(&self, character: char) -> String {
        let follows_number = self.text.ends_with(|last: char| last.is_ascii_digit());
        let before = self.text.trim_end();
        // Rhai's own minus binds more tightly than a power. So ours multiplies by -1, with an
        // operator that binds less.
        let starts_term = before.is_empty()
            || (before.ends_with([
                '(', ',', '{', '+', '-', '*', '/', '%', '<', '>', '=', '&', '|',
            ]) && !before.ends_with("**"))
            || ["mod", "div", "shl", "shr", "times"]
                .iter()
                .any(|word| before.ends_with(word));
        match character {
            '^' => "**".into(),
            _ if character.is_whitespace() => " ".into(),
            '·' | '×' => "*".into(),
            '-' | '−' if starts_term => " -1 times ".into(),
            '−' => "-".into(),
            _ if follows_number && (character == '(' || character.is_alphabetic()) => {
                format!("*{character}")
            }
            _ => character.into(),
        }
    }

    /// The byte of the formula that the character at `index` came from.
    pub(crate) fn origin(&self, index: usize) -> usize {
        self.origins[index.min(self.origins.len() - 1)]
    }
}
