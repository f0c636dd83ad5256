//! Colour names in Spanish and English.

use crate::Code;

/// Only so many letters of a word are compared with the names.
const LONGEST_COMPARED: usize = 32;

/// Every name of each colour: first the English one, and then the Spanish one.
const NAMES: [&[&str]; Code::MAX_COLOURS] = [
    &["red", "rojo", "roja"],
    &["green", "verde"],
    &["blue", "azul"],
    &["yellow", "amarillo", "amarilla"],
    &["orange", "naranja", "anaranjado"],
    &["brown", "marrón", "café"],
    &["fuchsia", "fucsia"],
    &["grey", "gris", "gray"],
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
            // Combining accents.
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

/// A colour's name: in Spanish if none of the names in `beside` is English alone.
pub(crate) fn name(colour: usize, beside: &[String]) -> &'static str {
    let is_english = |word: &String| {
        let is_word = |name: &str| folded(name).eq(folded(word));
        NAMES
            .iter()
            .any(|names| names.len() > 1 && is_word(names[0]))
    };
    let names = NAMES[colour];
    if beside.iter().any(is_english) {
        names[0]
    } else {
        names.get(1).unwrap_or(&names[0])
    }
}

/// The name that is spelled most like `word`.
pub(crate) fn nearest(word: &str) -> &'static str {
    let word: String = folded(word).take(LONGEST_COMPARED).collect();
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
