//! The one place where bytes become text: chardetng names the encoding, and encoding_rs decodes it.
//!
//! ASCII is the same in every encoding, so the first line that holds anything else is the one that
//! is asked about. A stream therefore never waits for more than a line. Bytes that do not fit the
//! encoding are an error.

use std::io::{self, BufRead, BufReader, Read};

use adivina_messages::{Message, msg};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};

use crate::Problem;

const PIECE_BYTES: usize = 128 * 1024;
/// The detector takes its hint as a domain. This one favours Windows-1252.
const WESTERN: &[u8] = b"es";
/// In Windows-1252 these are ÉÍÑÓÚáéíñó, which before signs such as » make valid UTF-8 by chance.
const ACCENTED: &[u8] = b"\xc9\xcd\xd1\xd3\xda\xe1\xe9\xed\xf1\xf3";

/// Why a stream cannot be read any further. It travels inside an [`io::Error`].
#[derive(Debug, Clone, Copy, thiserror::Error)]
#[error("{self:?}")]
enum NotText {
    Binary,
    NotIn(&'static Encoding),
    Utf8Among(&'static Encoding),
}

/// A stream as UTF-8, without its byte order mark. All the text before a fault is given, and then
/// the error.
pub(crate) struct Decoded<R> {
    source: BufReader<R>,
    /// `None` while all has been ASCII.
    decoder: Option<Decoder>,
    piece: Vec<u8>,
    text: String,
    consumed: usize,
    fault: Option<NotText>,
    has_ended: bool,
}

impl<R: Read> Decoded<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source: BufReader::with_capacity(PIECE_BYTES, source),
            decoder: None,
            piece: Vec::new(),
            text: String::new(),
            consumed: 0,
            fault: None,
            has_ended: false,
        }
    }

    /// What can be had without reading.
    pub(crate) fn buffer(&self) -> &[u8] {
        &self.text.as_bytes()[self.consumed..]
    }

    /// The note that names the encoding of `file`, if what was read so far is not UTF-8.
    pub(crate) fn note(&self, file: &str) -> Option<Message> {
        let encoding = self.decoder.as_ref()?.encoding();
        (encoding != UTF_8).then(|| msg!(read_as_encoding, file, encoding = encoding.name()))
    }

    /// Takes what has arrived, and the rest of its last line. False if that line is too long to
    /// wait for.
    fn read_piece(&mut self) -> io::Result<bool> {
        self.piece.clear();
        self.piece.extend_from_slice(self.source.fill_buf()?);
        self.source.consume(self.piece.len());
        self.has_ended = self.piece.is_empty();
        if self.has_ended || self.piece.ends_with(b"\n") {
            return Ok(true);
        }
        let rest = self
            .source
            .by_ref()
            .take(PIECE_BYTES as u64)
            .read_until(b'\n', &mut self.piece)?;
        Ok(rest < PIECE_BYTES)
    }

    fn decode_piece(&mut self) -> io::Result<()> {
        let is_whole = self.read_piece()?;
        if self.decoder.is_none() && !self.piece.is_ascii() {
            self.decoder = Some(detect(&self.piece, is_whole).new_decoder());
        }
        self.text.clear();
        self.consumed = 0;
        let mut for_ascii = UTF_8.new_decoder_without_bom_handling();
        let decoder = self.decoder.as_mut().unwrap_or(&mut for_ascii);
        let room = decoder.max_utf8_buffer_length_without_replacement(self.piece.len());
        self.text.reserve(room.expect("a piece is small"));
        let (result, _) = decoder.decode_to_string_without_replacement(
            &self.piece,
            &mut self.text,
            self.has_ended,
        );

        let encoding = decoder.encoding();
        if result != DecoderResult::InputEmpty {
            self.fault = Some(NotText::NotIn(encoding));
        }
        if encoding.is_single_byte()
            && let Some(place) = first_utf8(&self.piece)
        {
            self.text = self.text.chars().take(place).collect();
            self.fault = Some(NotText::Utf8Among(encoding));
        }
        if let Some(place) = memchr::memchr(0, self.text.as_bytes()) {
            self.text.truncate(place);
            self.fault = Some(NotText::Binary);
        }
        Ok(())
    }
}

/// The encoding of the first line of `piece` that is not ASCII. A byte order mark overrules it in
/// the decoder.
fn detect(piece: &[u8], is_whole: bool) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(piece);
    let line_end = memchr::memchr(b'\n', &piece[start..]).map(|length| start + length + 1);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(
        &piece[..line_end.unwrap_or(piece.len())],
        is_whole || line_end.is_some(),
    );
    detector.guess(Some(WESTERN), Utf8Detection::Allow)
}

/// Where `bytes` first hold UTF-8 beyond ASCII, which an encoding of single bytes would turn into
/// `JosÃ©`.
fn first_utf8(bytes: &[u8]) -> Option<usize> {
    let mut start = 0;
    for chunk in bytes.utf8_chunks() {
        let mut places = chunk
            .valid()
            .char_indices()
            .map(|(offset, _)| start + offset);
        let found =
            places.find(|&place| !bytes[place].is_ascii() && !ACCENTED.contains(&bytes[place]));
        if found.is_some() {
            return found;
        }
        start += chunk.valid().len() + chunk.invalid().len();
    }
    None
}

impl<R: Read> BufRead for Decoded<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.buffer().is_empty() {
            match self.fault {
                Some(fault) => return Err(io::Error::new(io::ErrorKind::InvalidData, fault)),
                None if self.has_ended => break,
                None => self.decode_piece()?,
            }
        }
        Ok(self.buffer())
    }

    fn consume(&mut self, bytes: usize) {
        self.consumed += bytes;
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

/// The problem behind an error of [`Decoded`], which came on line `number` of `file` after the text
/// `before`.
pub(crate) fn problem_of(error: &io::Error, file: &str, number: usize, before: &str) -> Problem {
    let Some(fault) = error.get_ref().and_then(|cause| cause.downcast_ref()) else {
        return Problem::unreadable(file.as_ref(), error);
    };
    let retype = msg!(file_mixes_encodings);
    let problem = match fault {
        NotText::Binary => Problem::new(msg!(not_plain_text)).help(msg!(save_plain_text)),
        NotText::NotIn(encoding) => {
            Problem::new(msg!(character_not_text, name = encoding.name())).help(retype)
        }
        NotText::Utf8Among(encoding) => {
            Problem::new(msg!(character_utf_other, name = encoding.name())).help(retype)
        }
    };
    let shown = format!("{before}{}", char::REPLACEMENT_CHARACTER);
    problem
        .in_file(file)
        .at(number, &shown, before.len()..shown.len())
}
