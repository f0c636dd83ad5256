//! Source files as compilers want them. They choke on byte order marks, UTF-16 and carriage
//! returns.

use adivina_runner::Language;
use adivina_text::{Document, Problem, with_lf_line_ends};

use crate::Members;
use crate::listing::{MOST_BYTES, too_large_a_program};

/// Of all that was sent, of which the program is a part.
const MOST_DECODED: u64 = 4 * MOST_BYTES;

/// Turns every source file and script into UTF-8 with LF line ends.
///
/// One that declares another encoding, or that is in no single one, keeps its bytes, and so runs as
/// it does by hand.
pub(crate) fn decode_sources(files: &mut Members) -> Result<(), Problem> {
    let mut bytes_left = MOST_DECODED;
    for (name, bytes) in files {
        // Compilers take every other kind of header as it is.
        let is_utf16 = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
        let is_utf16_header = is_utf16 && is_header(name);
        if Language::of_file(name).is_some() || bytes.starts_with(b"#!") || is_utf16_header {
            *bytes = decoded(std::mem::take(bytes));
        }
        bytes_left = bytes_left
            .checked_sub(bytes.len() as u64)
            .ok_or_else(too_large_a_program)?;
    }
    Ok(())
}

/// In any language.
pub(crate) fn is_header(path: &str) -> bool {
    Language::all()
        .iter()
        .any(|language| language.is_header(path))
}

pub(crate) fn decoded(bytes: Vec<u8>) -> Vec<u8> {
    match Document::read(&bytes[..], "", MOST_BYTES) {
        Ok(document) if !declares_legacy_encoding(&bytes) => document.text.into_bytes(),
        _ => with_lf_line_ends(bytes),
    }
}

/// Python and Ruby take a comment such as `# coding: cp1252` on one of the first two lines.
fn declares_legacy_encoding(bytes: &[u8]) -> bool {
    let comments = bytes
        .split(|&byte| byte == b'\n')
        .take(2)
        .filter(|line| line.trim_ascii_start().starts_with(b"#"));
    comments
        .filter_map(declared_encoding)
        .any(|name| !name.starts_with("utf"))
}

fn declared_encoding(comment: &[u8]) -> Option<String> {
    let comment = String::from_utf8_lossy(comment).to_lowercase();
    let (_, name) = comment
        .split_once("coding:")
        .or_else(|| comment.split_once("coding="))?;
    Some(name.trim_start().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_is_recoded_unless_it_says_what_it_is_in() {
        let cases: [(&[u8], &[u8]); 5] = [
            (b"'a\xf1o'\r\n", "'año'\n".as_bytes()),
            (
                b"# coding: utf-8\n'a\xf1o'",
                "# coding: utf-8\n'año'".as_bytes(),
            ),
            (
                b"# coding: cp1252\r\n'a\xf1o'",
                b"# coding: cp1252\n'a\xf1o'",
            ),
            (
                b"#!/bin/python\n# vim: fileencoding=latin-1\n'\xf1'",
                b"#!/bin/python\n# vim: fileencoding=latin-1\n'\xf1'",
            ),
            (b"# \xc3\xb1\r\n# \xf1\r\n", b"# \xc3\xb1\n# \xf1\n"),
        ];
        for (sent, built) in cases {
            assert_eq!(decoded(sent.into()), built);
        }
    }
}
