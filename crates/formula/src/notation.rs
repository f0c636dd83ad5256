//! From the way that people write formulas to Rhai's, where `^` is exclusive or, `//` starts a
//! comment, `-2**2` is 4, and `1 << n + 1` shifts before it adds.

/// Our own operators. In Rhai a comparison has precedence 130, a sum 150, a product 180 and a power
/// 190. So `3n + 7 mod 997` and `-n^2` mean what they do on paper, and `//` and the shifts what
/// they do in Python.
pub(crate) const OPERATORS: [(&str, u8); 5] = [
    ("shl", 135),
    ("shr", 135),
    ("mod", 140),
    ("div", 180),
    ("times", 185),
];
/// The operators of two characters that Rhai would take for something else, and our own words for
/// them.
const PAIRS: [(&str, &str); 3] = [("//", " div "), ("<<", " shl "), (">>", " shr ")];
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// One line for Rhai, and where each of its characters came from.
#[derive(Default)]
pub(crate) struct Translation {
    pub(crate) text: String,
    origins: Vec<usize>,
}

impl Translation {
    pub(crate) fn of(formula: &str) -> Self {
        let mut translation = Self::default();
        let mut offset = 0;
        while offset < formula.len() {
            let rest = &formula[offset..];
            let is_equals_sign = rest.starts_with('=') && !rest.starts_with("==");
            if is_equals_sign && translation.text.replace(' ', "") == "a(n)" {
                // The formula starts after `a(n) =`.
                translation = Self::default();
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
        let after_power = rest.trim_start_matches(|character| SUPERSCRIPTS.contains(character));
        let power = &rest[..rest.len() - after_power.len()];
        if let Some((pair, word)) = PAIRS.iter().find(|(pair, _)| rest.starts_with(pair)) {
            ((*word).into(), pair.len())
        } else if rest.starts_with('#') {
            (" ".into(), rest.find('\n').unwrap_or(rest.len()))
        } else if !power.is_empty() {
            let digits: String = power.chars().filter_map(plain_digit).collect();
            (format!("**{digits}"), power.len())
        } else {
            let character = rest.chars().next().unwrap_or(' ');
            (self.spell(character), character.len_utf8())
        }
    }

    fn spell(&self, character: char) -> String {
        let follows_number = self.text.ends_with(|last: char| last.is_ascii_digit());
        match character {
            '^' => "**".into(),
            _ if character.is_whitespace() => " ".into(),
            '·' | '×' => "*".into(),
            // Rhai's own minus binds more tightly than a power. So ours multiplies by -1, with an
            // operator that binds less.
            '-' | '−' if self.awaits_term() => " -1 times ".into(),
            '−' => "-".into(),
            _ if follows_number && (character == '(' || character.is_alphabetic()) => {
                format!("*{character}")
            }
            _ => character.into(),
        }
    }

    /// Whether a minus here would be a sign, other than an exponent's.
    fn awaits_term(&self) -> bool {
        let before = self.text.trim_end();
        let follows_symbol = before.ends_with([
            '(', ',', '{', '+', '-', '*', '/', '%', '<', '>', '=', '&', '|',
        ]);
        let follows_word =
            before.ends_with("if") || OPERATORS.iter().any(|(word, _)| before.ends_with(word));
        before.is_empty() || follows_word || (follows_symbol && !before.ends_with("**"))
    }

    /// The byte of the formula that the character at `index` came from.
    pub(crate) fn origin(&self, index: usize) -> usize {
        self.origins[index.min(self.origins.len() - 1)]
    }
}

fn plain_digit(superscript: char) -> Option<char> {
    let (_, digit) = SUPERSCRIPTS
        .chars()
        .zip('0'..='9')
        .find(|&(known, _)| known == superscript)?;
    Some(digit)
}
