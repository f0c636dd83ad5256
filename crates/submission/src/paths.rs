//! The parts of a member's path, which is relative and has `/` between its names.

use adivina_runner::Pattern;

/// What browsers, file managers and Canvas add to the stem of a file that is there already.
static COPY_MARK: Pattern = Pattern::new(
    r"(?i)(?: ?\(\d+\)|-\d{1,2}|(?: -)? (?:cop(?:y|ia|ie)|kopie)(?: \(?\d+\)?)?| \d)+$",
);

/// The folder, with its last slash. It is empty at the top.
pub fn folder(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

/// The last part.
pub fn name(path: &str) -> &str {
    &path[folder(path).len()..]
}

/// The last part, without its extension.
pub fn stem(path: &str) -> &str {
    let name = name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// What follows the last dot of the last part, in lower case.
pub fn extension(path: &str) -> String {
    let parts = name(path).rsplit_once('.');
    parts.map(|(_, end)| end.to_lowercase()).unwrap_or_default()
}

/// Whether the extension is among `extensions`, which have commas between them.
pub fn has_extension(path: &str, extensions: &str) -> bool {
    let own = extension(path);
    extensions.split(',').any(|known| known == own)
}

/// The folder that holds the folder `of`. Both have their last slash.
pub(crate) fn parent(of: &str) -> &str {
    folder(of.trim_end_matches('/'))
}

/// The deepest folder that holds both the folder `one` and the path `other`.
pub(crate) fn common_folder<'p>(mut one: &'p str, other: &str) -> &'p str {
    while !other.starts_with(one) {
        one = parent(one);
    }
    one
}

/// The path of which this may be a copy: `mind.c` for `mind (1).c`.
pub(crate) fn original(path: &str) -> String {
    let (folder, stem) = (folder(path), stem(path));
    let mark = COPY_MARK.regex().find(stem.as_bytes());
    let end = mark.map_or(stem.len(), |mark| mark.start());
    format!(
        "{folder}{}{}",
        &stem[..end],
        &path[folder.len() + stem.len()..]
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_is_traced_to_its_original() {
        for copy in [
            "mind",
            "mind (1)",
            "mind(2)",
            "mind-1",
            "mind - copia",
            "mind - Copy (2)",
            "mind copy 2",
            "mind 2",
        ] {
            assert_eq!(original(&format!("a (1)/{copy}.c")), "a (1)/mind.c");
        }
        assert_eq!(original("mind2.c"), "mind2.c");
    }
}
