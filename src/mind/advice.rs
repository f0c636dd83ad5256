//! A hint, in words.

use adivina_messages::{Message, msg};
use adivina_mind::{Basis, Effect, Hint, Notation, Position};

/// With up to this many secrets left, they are listed.
const FEW: usize = 20;

pub fn of_hint(hint: &Hint, notation: &Notation, position: &Position) -> Message {
    let guess = notation.write(hint.guess);
    let left = position.candidates().len();
    if position.is_won() {
        return msg!(game_won_secret, guess);
    }
    if left == 1 {
        return msg!(only_one_secret, guess);
    }
    let list = few_secrets(notation, position)
        .map_or(".".into(), |secrets| format!(": {}", secrets.join(" ")));
    let effect = of_effect(hint.effect);
    let reason = match hint.best_possible {
        None => msg!(may_secret, effect),
        Some((rival, rival_effect)) => {
            msg!(
                cannot_secret_tells,
                effect,
                rival = notation.write(rival),
                rival_effect = of_effect(rival_effect)
            )
        }
    };
    let basis = match hint.basis {
        Basis::Proof => Some(msg!(proved_optimal)),
        Basis::SavedTree => Some(msg!(saved_tree_does)),
        _ => None,
    };
    msg!(secrets_left_play, left, list, guess, basis, reason)
}

/// In a word.
pub fn of_basis(basis: Basis) -> Message {
    match basis {
        Basis::Proof => msg!(basis_proof),
        Basis::SavedTree => msg!(basis_tree),
        other => Message::verbatim(other.name()),
    }
}

/// The secrets that are left, if they are few enough to list.
pub fn few_secrets(notation: &Notation, position: &Position) -> Option<Vec<String>> {
    let secrets = position.candidates();
    (secrets.len() <= FEW).then(|| secrets.map(|secret| notation.write(secret)).collect())
}

fn of_effect(effect: Effect) -> Message {
    let groups = msg!(n_groups, count = effect.groups);
    msg!(
        splits_them_into,
        groups,
        mean = format!("{:.1}", effect.mean_left),
        worst = effect.most_left
    )
}
