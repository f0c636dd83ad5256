//! Boards and contradictions in words, for adivina's own front ends.

use adivina_messages::{Message, msg};

use crate::{Board, BoardError, Code, Feedback, Impossibility, Notation, Position, Suspect};

/// Only so many suspects get a line each.
const MOST_SUSPECTS: usize = 8;

/// The pegs and the colours of a board that is written like `4x6`.
pub fn parse_size(text: &str) -> Result<(usize, usize), Message> {
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(pegs, colours)| pegs.parse().ok().zip(colours.parse().ok()));
    size.ok_or_else(|| msg!(write_pegs_x))
}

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

/// Why no secret fits: a headline, and then a line for each cause and each likely mend.
pub fn contradiction(notation: &Notation, position: &Position, suspects: &[Suspect]) -> Message {
    let mut lines = vec![msg!(no_secret_fits)];
    for (index, impossibility) in position.impossible_clues() {
        let clue = position.clues()[index];
        let reason = of_impossibility(impossibility, clue.1, position.board().pegs());
        lines.push(msg!(
            row_cannot_exist,
            row = index + 1,
            clue = notation.write_clue(clue),
            reason
        ));
    }
    lines.push(if suspects.is_empty() {
        msg!(at_least_two)
    } else {
        msg!(if_one_row_mis)
    });
    for suspect in suspects.iter().take(MOST_SUSPECTS) {
        let clue = notation.write_clue(position.clues()[suspect.clue]);
        lines.push(msg!(
            row_should_leaves,
            row = suspect.clue + 1,
            clue,
            feedback = suspect.feedback.to_string(),
            secrets = msg!(n_secrets, count = suspect.secrets)
        ));
    }
    if suspects.len() > MOST_SUSPECTS {
        lines.push(msg!(less_likely, others = suspects.len() - MOST_SUSPECTS));
    }
    Message::joined(lines, "\n")
}

fn of_impossibility(impossibility: Impossibility, feedback: Feedback, pegs: usize) -> Message {
    let Feedback { exact, near } = feedback;
    match impossibility {
        Impossibility::TooManyPegs => msg!(
            exact_near_more,
            exact,
            near,
            pegs = msg!(n_pegs, count = pegs)
        ),
        Impossibility::LoneNearPeg => msg!(exact_one_peg, exact),
        Impossibility::NotForThisGuess => msg!(no_secret_gives),
    }
}
