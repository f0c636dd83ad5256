//! Any bytes give the same lines as a stream and as a document, and every field lies in its line.
#![no_main]

use adivina_text::{Document, Lines, Problem};

fn read_by_lines(bytes: &[u8]) -> Result<Vec<String>, Problem> {
    let (mut lines, mut all) = (Lines::new(bytes, "f", usize::MAX), Vec::new());
    while let Some(line) = lines.next_line()? {
        for field in line.fields().unwrap_or_default() {
            assert_eq!(&line.text[field.span()], field.text);
        }
        all.push(line.text.to_owned());
    }
    Ok(all)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match (read_by_lines(bytes), Document::read(bytes, "f", u64::MAX)) {
        (Ok(lines), Ok(document)) => {
            let without_ctrl_z = |line: &str| line.trim_end_matches('\x1a').to_owned();
            assert_eq!(
                lines,
                document
                    .text
                    .lines()
                    .map(without_ctrl_z)
                    .collect::<Vec<_>>()
            );
        }
        (by_lines, whole) => assert_eq!(by_lines.err(), whole.err()),
    }
});
