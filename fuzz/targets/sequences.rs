//! Any bytes are sequences or a problem, and a sequence that we write is read back whole.
#![no_main]

use adivina_contest::sequence::{LONGEST_LINE, Sequence, read_any, to_text};
use adivina_text::{Lines, Problem};

fn read(bytes: &[u8]) -> Result<Vec<Sequence>, Problem> {
    read_any(Lines::new(bytes, "f", LONGEST_LINE), &mut Vec::new())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for sequence in read(bytes).unwrap_or_default() {
        assert_eq!(
            read(to_text(&sequence.numbers).as_bytes()).unwrap()[0].numbers,
            sequence.numbers
        );
    }
});
