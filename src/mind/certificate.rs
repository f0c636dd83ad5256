//! Reads a certificate for the checker, and puts its verdict into words.

use std::path::Path;

use adivina_checker::{Certificate, FORMAT, Refusal};
use adivina_messages::{Message, msg};
use adivina_mind::{Code, Feedback, Notation, Position};
use adivina_text::Problem;

use crate::input;
use crate::terminal::Console;

/// Many times that of the largest board that can have one.
const LARGEST: u64 = 512 << 20;

/// The certificate in a file, which must be about `start`.
pub fn read(path: &Path, start: &Position, console: Console) -> Result<Certificate, Problem> {
    let document = input::document(console, path, LARGEST)?;
    let refuse = |message| {
        Problem::new(message)
            .in_file(&document.file)
            .help(msg!(give_certificate_of_solve))
    };
    // A later format may have other fields, and must not be called damaged.
    if let Ok(Version { format }) = serde_json::from_str(&document.text)
        && format > FORMAT
    {
        return Err(refuse(msg!(certificate_of_format, format)));
    }
    let certificate: Certificate = serde_json::from_str(&document.text)
        .map_err(|error| refuse(msg!(not_a_certificate, english = error.to_string())))?;
    if *certificate.problem() != problem_of(start) {
        return Err(refuse(msg!(certificate_of_another)));
    }
    Ok(certificate)
}

#[derive(serde::Deserialize)]
struct Version {
    format: u32,
}

fn problem_of(start: &Position) -> adivina_checker::Problem {
    let clue = |&(guess, Feedback { exact, near }): &(Code, Feedback)| {
        let digits = guess.colours().map(|colour| format!("{colour:X}"));
        (digits.collect(), exact.into(), near.into())
    };
    adivina_checker::Problem {
        pegs: start.board().pegs(),
        colours: start.board().colours(),
        repeats: start.board().repeats(),
        from: start.clues().iter().map(clue).collect(),
    }
}

/// The total that no tree can beat, or why the certificate shows nothing.
pub fn check(certificate: &Certificate, notation: &Notation) -> Result<u64, Message> {
    certificate.check().map_err(|refusal| match refusal {
        Refusal::Format(format) => msg!(certificate_of_format, format),
        Refusal::NoMainClaim => msg!(certificate_lacks_main_claim),
        Refusal::FalseSymmetry(claim) => msg!(claim_has_false_symmetry, claim),
        Refusal::Unsupported(claim, colours) => {
            let colours: Vec<u8> = colours.into_iter().map(|colour| colour as u8).collect();
            let guess = Code::new(&colours).ok().map(|guess| notation.write(guess));
            msg!(claim_is_unsupported, claim, guess)
        }
        _ => msg!(certificate_unusable),
    })
}
