//! Source files as compilers want them. They choke on byte order marks, UTF-16 and carriage
//! returns.

use adivina_runner::{File, Files, Language};
use adivina_text::{Document, Problem, with_lf_line_ends};

use crate::listing::{MOST_BYTES, too_large_a_program};

/// Turns every source file and script into UTF-8 with LF line ends.
///
/// One that declares another encoding, or that is in no single one, keeps its bytes, and so runs as
/// it does by hand.
pub(crate) fn decode_sources(files: &mut Files) -> Result<(), Problem> {
    let mut bytes_left = MOST_BYTES;
    for (name, file) in &mut files.0 {
        let File::Bytes(bytes) = file else { continue };
        if Language::of_file(name).is_some() || bytes.starts_with(b"#!") {
            *bytes = match Document::read(&bytes[..], name, MOST_BYTES) {
                Ok(document) if !declares_legacy_encoding(bytes) => document.text.into_bytes(),
                _ => with_lf_line_ends(std::mem::take(bytes)),
            };
        }
        bytes_left = bytes_left
            .checked_sub(bytes.len() as u64)
            .ok_or_else(too_large_a_program)?;
    }
    Ok(())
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
            let mut files = Files::single("o.py", sent);
            decode_sources(&mut files).unwrap();
            assert_eq!(files, Files::single("o.py", built));
        }
    }
}
