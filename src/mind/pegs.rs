//! Codes and feedback as coloured pegs. Each peg shows its symbol, so none depends on colour.

use adivina_messages::{Message, msg};
use adivina_mind::{Code, Feedback, Notation, Symbols};
use anstyle::{Ansi256Color, Style};

/// For each colour that has a name: its place in the 256-colour palette, and that of legible text
/// on it.
const PAINTS: [(u8, u8); Code::MAX_COLOURS] = [
    (160, 231),
    (34, 16),
    (27, 231),
    (226, 16),
    (208, 16),
    (94, 231),
    (199, 16),
    (246, 16),
    (231, 16),
    (16, 231),
    (218, 16),
    (55, 231),
    (141, 16),
    (51, 16),
    (127, 231),
    (37, 16),
];
/// The usual initials of those colours, as in `--symbols RGBYOW`.
const INITIALS: [(&str, usize); 8] = [
    ("R", 0),
    ("G", 1),
    ("B", 2),
    ("Y", 3),
    ("O", 4),
    ("W", 8),
    ("K", 9),
    ("P", 11),
];

pub fn code(notation: &Notation, code: Code) -> String {
    code.colours().map(|colour| peg(notation, colour)).collect()
}

pub fn palette(notation: &Notation) -> String {
    (0..notation.board().colours() as u8)
        .map(|colour| peg(notation, colour))
        .collect()
}

/// What a code is made of, with the colours as `palette` shows them.
pub fn describe_codes(notation: &Notation, palette: String) -> Message {
    let board = notation.board();
    let repeats = if board.repeats() {
        msg!(colours_may_repeat)
    } else {
        msg!(no_colour_repeats)
    };
    msg!(
        pegs_from_palette,
        pegs = msg!(n_pegs, count = board.pegs()),
        palette,
        repeats
    )
}

/// Every colour's symbol, in order.
pub fn symbols(notation: &Notation) -> Vec<&str> {
    let colours = 0..notation.board().colours() as u8;
    colours
        .map(|colour| notation.symbols().symbol(colour))
        .collect()
}

pub fn feedback(notation: &Notation, feedback: Feedback) -> String {
    let (exact, near) = (usize::from(feedback.exact), usize::from(feedback.near));
    [
        "●".repeat(exact),
        "○".repeat(near),
        "·".repeat(notation.board().pegs() - exact - near),
    ]
    .concat()
}

fn peg(notation: &Notation, colour: u8) -> String {
    let symbols = symbols(notation);
    let symbol = notation.symbols().symbol(colour);
    // Symbols keep their own colours only if all have one, so that no two pegs look alike.
    let paint =
        named_paint(symbol).filter(|_| symbols.iter().all(|symbol| named_paint(symbol).is_some()));
    let (background, text) = PAINTS[paint.unwrap_or(colour.into())];
    let style = Style::new()
        .bg_color(Some(Ansi256Color(background).into()))
        .fg_color(Some(Ansi256Color(text).into()));
    let width = symbols
        .iter()
        .map(|symbol| symbol.chars().count())
        .max()
        .unwrap_or(1);
    format!("{style} {symbol:^width$} {style:#}")
}

fn named_paint(symbol: &str) -> Option<usize> {
    let by_initial = || {
        INITIALS
            .iter()
            .find(|(initial, _)| initial.eq_ignore_ascii_case(symbol))
            .map(|&(_, paint)| paint)
    };
    Symbols::named_colour(symbol)
        .map(usize::from)
        .or_else(by_initial)
}
