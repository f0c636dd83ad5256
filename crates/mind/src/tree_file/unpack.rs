//! The text of a tree's file, in bounded memory.

use std::io::{self, Read};
use std::path::Path;

use adivina_messages::msg;
use adivina_text::{Document, Problem, read_bytes};
use flate2::read::MultiGzDecoder;

const GIB: u64 = 1 << 30;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// The largest board's tree takes about a third of this.
pub(super) const LARGEST_FILE: u64 = 3 * GIB;
/// Gzip shrinks a tree about ten times, and an indented one about forty.
const MOST_EXPANSION: u64 = 100;
/// Any file may unpack to this much.
const SMALL_FILE: u64 = 1 << 20;

pub(super) fn unpack(source: impl Read, name: &Path) -> Result<Document, Problem> {
    let bytes = read_bytes(source, name, LARGEST_FILE)?;
    let source: Box<dyn Read> = if bytes.starts_with(&GZIP_MAGIC) {
        check_expansion(&bytes).map_err(|problem| problem.in_file(name.display()))?;
        Box::new(MultiGzDecoder::new(&bytes[..]))
    } else {
        Box::new(&bytes[..])
    };
    Document::read(source, name.display().to_string(), LARGEST_FILE)
}

/// Unpacks without keeping anything, so that a small file cannot take much memory.
fn check_expansion(compressed: &[u8]) -> Result<(), Problem> {
    let most_bytes = (MOST_EXPANSION * compressed.len() as u64).clamp(SMALL_FILE, LARGEST_FILE);
    let mut unpacked = MultiGzDecoder::new(compressed).take(most_bytes + 1);
    let message = match io::copy(&mut unpacked, &mut io::sink()) {
        Ok(size) if size <= most_bytes => return Ok(()),
        Ok(_) => msg!(
            unpacks_over_times,
            most_expansion = MOST_EXPANSION,
            largest_file = LARGEST_FILE / GIB
        ),
        Err(error) => msg!(cannot_unpacked, english = error),
    };
    Err(Problem::new(message).help(msg!(tree_json_adivina)))
}
