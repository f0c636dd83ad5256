//! What a user's text must be like to be stored.

use super::error::RegistryError;

/// In bytes.
pub(super) const LONGEST_ID: usize = 1024;
/// It fits in a spreadsheet's cell.
const LONGEST_REMARK: usize = 32_000;
const LONGEST_QUOTED: usize = 80;

pub(super) fn is_valid_id(id: &str) -> bool {
    !id.trim().is_empty() && id.len() <= LONGEST_ID && !id.contains(char::is_control)
}

pub(super) fn is_valid_remark(text: &str) -> bool {
    text.len() <= LONGEST_REMARK && !text.contains(char::is_control)
}

/// For what names something: a pool, a station, a person or a note.
pub(super) fn check_label(text: &str) -> Result<(), RegistryError> {
    check(text, is_valid_id(text))
}

/// For a reason, or a note's value.
pub(super) fn check_remark(text: &str) -> Result<(), RegistryError> {
    check(text, is_valid_remark(text))
}

fn check(text: &str, is_valid: bool) -> Result<(), RegistryError> {
    if is_valid {
        return Ok(());
    }
    let start = text.chars().take(LONGEST_QUOTED).collect();
    Err(RegistryError::InvalidText(start))
}
