//! Lines of a stream in any common encoding and with any line ends, in bounded memory.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::ops::Range;
use std::path::Path;

use adivina_messages::{Message, msg};

use crate::Problem;
use crate::decode::{Decoded, problem_of};

/// DOS ends a file with it.
pub(crate) const CTRL_Z: char = '\x1a';

/// One line, without its line end.
#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    /// The name of the file that it came from.
    pub file: &'a str,
    /// Its number, counted from 1.
    pub number: usize,
    /// Its text.
    pub text: &'a str,
}

impl Line<'_> {
    /// A problem with the bytes `span` of this line.
    pub fn problem(&self, span: Range<usize>, message: Message) -> Problem {
        Problem::new(message)
            .in_file(self.file)
            .at(self.number, self.text, span)
    }

    /// The span of the whole line.
    pub fn span(&self) -> Range<usize> {
        0..self.text.len()
    }
}

/// Reads text whose lines are ended by LF, CRLF or CR.
pub struct Lines<'r> {
    reader: Decoded<Box<dyn Read + 'r>>,
    file: String,
    longest: usize,
    number: usize,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    bytes: Vec<u8>,
}

impl<'r> Lines<'r> {
    /// Reads `reader`, which errors will call `file`, refusing lines of over `longest` bytes.
    pub fn new(reader: impl Read + 'r, file: impl Into<String>, longest: usize) -> Self {
        Self {
            reader: Decoded::new(Box::new(reader)),
            file: file.into(),
            longest,
            number: 0,
            after_cr: false,
            bytes: Vec::new(),
        }
    }

    /// Opens the file at `path`.
    pub fn open(path: &Path, longest: usize) -> Result<Self, Problem> {
        let file = File::open(path).map_err(|error| Problem::unreadable(path, &error))?;
        Ok(Self::new(file, path.display().to_string(), longest))
    }

    /// The name that errors give this stream.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The note that names the encoding, if what was read so far is not UTF-8.
    pub fn encoding_note(&self) -> Option<Message> {
        self.reader.note(&self.file)
    }

    /// The next line, or `None` at the end.
    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, Problem> {
        let more = self.read_bytes();
        let text = str::from_utf8(&self.bytes).expect("the decoder gives whole characters");
        if !more.map_err(|error| problem_of(&error, &self.file, self.number + 1, text))? {
            return Ok(None);
        }
        self.number += 1;
        let line = Line {
            file: &self.file,
            number: self.number,
            text: text.trim_end_matches(CTRL_Z),
        };
        if self.bytes.len() > self.longest {
            let message = msg!(line_longer_kib, longest = self.longest / 1024);
            return Err(line
                .problem(line.span(), message)
                .help(msg!(check_right_file)));
        }
        Ok(Some(line))
    }

    /// Bytes already read that start at the next line, for a caller with a faster way to take them.
    pub fn buffered(&mut self) -> &[u8] {
        if self.after_cr && self.reader.buffer().first() == Some(&b'\n') {
            self.reader.consume(1);
            self.after_cr = false;
        }
        self.reader.buffer()
    }

    /// Passes over the first `bytes` of [`Lines::buffered`], which are `lines` whole lines ended by
    /// LF.
    pub fn skip(&mut self, lines: usize, bytes: usize) {
        self.reader.consume(bytes);
        self.number += lines;
        self.after_cr &= bytes == 0;
    }

    /// Fills `self.bytes` with the next line, giving up once it is too long. False at the end.
    fn read_bytes(&mut self) -> io::Result<bool> {
        self.bytes.clear();
        while self.bytes.len() <= self.longest {
            let buffer = match self.reader.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            if buffer.is_empty() {
                return Ok(self.bytes.iter().any(|&byte| char::from(byte) != CTRL_Z));
            }
            if std::mem::take(&mut self.after_cr) && buffer[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            if let Some(end) = memchr::memchr2(b'\n', b'\r', buffer) {
                self.bytes.extend_from_slice(&buffer[..end]);
                self.after_cr = buffer[end] == b'\r';
                self.reader.consume(end + 1);
                break;
            }
            let length = buffer.len();
            self.bytes.extend_from_slice(buffer);
            self.reader.consume(length);
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1252;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::Document;

    struct Trickle<'a>(&'a [u8], usize);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let length = buffer.len().min(self.1);
            self.0.read(&mut buffer[..length])
        }
    }

    fn all_lines(reader: impl Read) -> Result<Vec<String>, Problem> {
        let mut lines = Lines::new(reader, "f", 1024);
        let mut all = Vec::new();
        while let Some(line) = lines.next_line()? {
            all.push(line.text.to_owned());
        }
        Ok(all)
    }

    fn encode(text: &str, encoding: usize) -> Vec<u8> {
        let marked = format!("\u{feff}{text}");
        match encoding {
            0 => text.into(),
            1 => marked.into(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            3 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => WINDOWS_1252.encode(text).0.into(),
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn every_way_of_saving_gives_the_same_lines(
            lines in prop::collection::vec("[a1 ó€]{1,8}", 1..6),
            line_end in prop::sample::select(vec!["\n", "\r\n", "\r"]),
            final_newline: bool,
            ctrl_z in "\x1a?",
            encoding in 0..5usize,
            chunk in 1..9usize,
        ) {
            let text = lines.join(line_end) + if final_newline { line_end } else { "" } + &ctrl_z;
            let bytes = encode(&text, encoding);
            prop_assert_eq!(&all_lines(Trickle(&bytes, chunk)).unwrap(), &lines);
            let document = Document::read(Trickle(&bytes, chunk), "f", 1024).unwrap();
            prop_assert_eq!(document.text.lines().collect::<Vec<_>>(), lines);
        }
    }

    #[test]
    fn an_encoding_other_than_utf8_is_named_however_late_it_shows() {
        let text = "1 2 3\n".repeat(100_000) + "«JOSÉ» Muñoz";
        for (encoding, note) in [
            (1, None),
            (2, Some("f: read as UTF-16LE")),
            (4, Some("f: read as windows-1252")),
        ] {
            let document = Document::read(&encode(&text, encoding)[..], "f", 1 << 20).unwrap();
            assert!(document.text == text);
            assert_eq!(document.note.map(|note| note.to_string()).as_deref(), note);
        }
    }

    #[test]
    fn mixed_or_broken_encodings_are_refused_where_they_show() {
        let cases: [(&[u8], &str); 5] = [
            (
                b"Jos\xc3\xa9\r\nMu\xf1oz\r\n",
                "f:2:3: this character is not in UTF-8",
            ),
            (
                b"Mu\xf1oz\nJos\xc3\xa9\n",
                "f:2:4: this character is in UTF-8",
            ),
            (
                b"a\nJos\xc3\xa9,Mu\xf1oz\n",
                "f:2:4: this character is in UTF-8",
            ),
            (
                b"\xef\xbb\xbfMu\xf1oz",
                "f:1:3: this character is not in UTF-8",
            ),
            (b"\xff\xfea\0b", "f:1:2: this character is not in UTF-16LE"),
        ];
        for (bytes, start) in cases {
            let by_lines = all_lines(Trickle(bytes, 1)).unwrap_err();
            assert!(by_lines.to_string().starts_with(start), "{by_lines}");
            assert_eq!(Document::read(bytes, "f", 1024).unwrap_err(), by_lines);
        }
    }

    #[test]
    fn an_endless_document_is_refused() {
        assert!(
            Document::read(io::repeat(b'\n'), "f", 1 << 20)
                .unwrap_err()
                .to_string()
                .contains("larger than 1 MB")
        );
    }

    #[test]
    fn an_endless_line_is_refused() {
        assert!(
            all_lines(io::repeat(b'1'))
                .unwrap_err()
                .to_string()
                .contains("longer than 1 KiB")
        );
    }

    #[test]
    fn utf16_without_a_mark_is_named() {
        assert!(
            all_lines(&b"1\0 \x002\0"[..])
                .unwrap_err()
                .to_string()
                .contains("UTF-16")
        );
    }
}
