//! Takes the byte order mark off a stream, and turns UTF-16 into UTF-8.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Other streams pass unchanged.
pub(crate) struct AsUtf8<'r> {
    reader: Box<dyn Read + 'r>,
    has_begun: bool,
}

impl<'r> AsUtf8<'r> {
    pub(crate) fn new(reader: impl Read + 'r) -> Self {
        Self { reader: Box::new(reader), has_begun: false }
    }
}

impl Read for AsUtf8<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.has_begun {
            // The decoder waits for three bytes, which would hang a live talk that opens with "7\n".
            let mut source = BufReader::new(std::mem::replace(&mut self.reader, Box::new(io::empty())));
            let may_be_marked =
                source.fill_buf().map(|start| matches!(start.first(), Some(0xef | 0xfe | 0xff)));
            self.reader = match may_be_marked {
                Ok(true) => Box::new(
                    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source),
                ),
                _ => Box::new(source),
            };
            may_be_marked?;
            self.has_begun = true;
        }
        self.reader.read(buffer)
    }
}
