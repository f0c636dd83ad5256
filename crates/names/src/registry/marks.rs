//! The mark in `robot-000001~2`, which sets an ID or a batch's key apart from another registry's.

const CLASH_MARK: char = '~';

/// `text` without what a merge added to it.
pub(super) fn unmarked(text: &str) -> &str {
    let marked = text.rsplit_once(CLASH_MARK);
    marked
        .filter(|(_, number)| number.parse::<u32>().is_ok())
        .map_or(text, |(own, _)| own)
}

/// `text`, and then the same with each mark in turn.
pub(super) fn with_marks(text: &str) -> impl Iterator<Item = String> {
    let marked = (2..).map(move |number: u64| format!("{}{CLASH_MARK}{number}", unmarked(text)));
    [text.to_owned()].into_iter().chain(marked)
}
