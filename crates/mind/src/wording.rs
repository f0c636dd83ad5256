//! Boards and their errors, as messages for the `adivina` program.

use adivina_messages::{Message, msg};

use crate::{Board, BoardError, Code};

impl Board {
    #[doc(hidden)]
    pub fn message(self) -> Message {
        let size = format!("{}x{}", self.pegs(), self.colours());
        if self.repeats() {
            Message::verbatim(size)
        } else {
            msg!(board_without_repeats, size)
        }
    }
}

impl BoardError {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Pegs(given) => msg!(board_pegs, most = Board::MAX_PEGS, given),
            Self::Colours(given) => msg!(board_colours, most = Code::MAX_COLOURS, given),
            Self::NoCodes => msg!(board_has_no_codes),
            Self::TooLarge(codes) => msg!(board_too_large, codes),
        }
    }
}
