//! Colour names in Spanish and English.

use crate::Code;

/// Every name of each colour.
const NAMES: [&[&str]; Code::MAX_COLOURS] = [
    &["red", "rojo", "roja"],
    &["green", "verde"],
    &["blue", "azul"],
    &["yellow", "amarillo", "amarilla"],
    &["orange", "naranja", "anaranjado"],
    &["brown", "marrón", "café"],
    &["fuchsia", "fucsia"],
    &["grey", "gray", "gris"],
    &["white", "blanco", "blanca"],
    &["black", "negro", "negra"],
    &["pink", "rosa", "rosado"],
    &["purple", "morado", "morada", "púrpura"],
    &["violet", "violeta"],
    &["cyan", "cian", "celeste"],
    &["magenta"],
    &["turquoise", "turquesa"],
];

/// The letters of `word` in lower case and without accents.
pub(crate) fn folded(word: &str) -> impl Iterator<Item = char> {
    word.chars()
        .flat_map(char::to_lowercase)
        .filter_map(|letter| match letter {
            'á' => Some('a'),
            'é' => Some('e'),
            'í' => Some('i'),
            'ó' => Some('o'),
            'ú' | 'ü' => Some('u'),
            '\u{300}'..='\u{36f}' => None,
            other => Some(other),
        })
}

/// The colour that `word` names.
pub(crate) fn colour(word: &str) -> Option<u8> {
    let word: Vec<char> = folded(word).collect();
    let is_word = |name: &&str| folded(name).eq(word.iter().copied());
    NAMES
        .iter()
        .position(|names| names.iter().any(is_word))
        .map(|index| index as u8)
}

/// A colour's English name.
pub(crate) fn english(colour: usize) -> &'static str {
    NAMES[colour][0]
}

/// The name that is spelled most like `word`.
pub(crate) fn nearest(word: &str) -> &'static str {
    let word: String = folded(word).take(32).collect();
    let distance =
        |name: &&str| strsim::damerau_levenshtein(&word, &folded(name).collect::<String>());
    NAMES
        .iter()
        .copied()
        .flatten()
        .copied()
        .min_by_key(distance)
        .unwrap_or_default()
}
