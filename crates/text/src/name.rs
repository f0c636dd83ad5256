//! People's names, which a Mac and a PC spell with different code points.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// `name` with each accent joined to its letter.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

/// A key that sorts as a list of people is: whatever the case and the accents, and `ñ` after `n`.
pub fn name_order(name: &str) -> (String, String) {
    let name = composed(name);
    let lower = name.to_lowercase().replace('ñ', "n\u{10ffff}");
    let letters = lower.nfd().filter(|&mark| !is_combining_mark(mark));
    (letters.collect(), name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_sort_by_their_letters_in_either_form() {
        let sorted = [
            "A\u{301}lvaro",
            "ana",
            "Ángel",
            "Nuria",
            "N\u{303}ico",
            "Óscar",
            "Zoe",
        ];
        assert!(sorted.is_sorted_by_key(|name| name_order(name)));
        assert_eq!(composed(sorted[0]), "Álvaro");
    }
}
