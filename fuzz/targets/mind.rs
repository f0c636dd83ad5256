//! Any bytes are a game or a problem, and likewise a tree.
#![no_main]

use adivina_mind::{GameFile, TreeFile};
use adivina_text::Lines;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let lines = || Lines::new(bytes, "f", 1024);
    for mut game in [
        GameFile::open(lines(), None),
        GameFile::open_strict(lines()),
    ]
    .into_iter()
    .flatten()
    {
        assert!(
            game.all_guesses()
                .unwrap_or_default()
                .iter()
                .all(|guess| guess.pegs() == game.secret().pegs())
        );
    }
    drop(TreeFile::read(bytes));
});
