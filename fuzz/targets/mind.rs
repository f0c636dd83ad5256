//! Any bytes are a game or a problem, and likewise a tree.
#![no_main]

#[allow(dead_code)]
#[path = "../../src/input.rs"]
mod input;
#[allow(dead_code)]
#[path = "../../src/mind"]
mod mind {
    pub mod colour_names;
    pub mod game_file;
    pub mod notation;
    pub mod setup;
    pub mod symbols;
    pub mod tree_file;
}
mod terminal {
    pub fn note(_: &str) {}
    pub fn notes(_: &[String]) {}
}

use adivina_text::Lines;

use crate::mind::game_file::GameFile;
use crate::mind::tree_file::TreeFile;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let lines = || Lines::new(bytes, "f", input::LONGEST_RECORD);
    for mut game in [GameFile::open(lines(), None), GameFile::open_strict(lines())].into_iter().flatten() {
        assert!(game.all_guesses().unwrap_or_default().iter().all(|guess| guess.pegs() == game.secret().pegs()));
    }
    if let Ok(text) = str::from_utf8(bytes) {
        drop(TreeFile::parse(text));
    }
});
