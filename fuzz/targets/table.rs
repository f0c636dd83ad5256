//! Any text is a table or a problem, and any row that we write is read back whole.
#![no_main]

use adivina_messages::Message;
use adivina_text::{Table, csv_line};

const COLUMNS: [&[&str]; 2] = [&["id"], &["name"]];

libfuzzer_sys::fuzz_target!(|text: &str| {
    for header in ["", "id,name,notes\n", "x;name;id\n"] {
        if let Ok(table) = Table::read(
            &(header.to_owned() + text).replace('\r', "\n"),
            "f",
            COLUMNS,
        ) {
            table
                .rows
                .iter()
                .flatten()
                .for_each(|cell| drop(cell.problem(Message::verbatim(""))));
        }
    }
    if !text.trim().is_empty() && !text.contains(char::is_control) {
        let written = csv_line(["id", "name"]) + csv_line([text, "AB123"]).as_str();
        assert_eq!(
            Table::read(&written, "f", COLUMNS).unwrap().rows[0][0].text,
            text
        );
    }
});
