//! A hint, in words.

use adivina_messages::{Message, msg};
use adivina_mind::{Basis, Effect, Hint, Notation, Position, Strategy};

pub fn of_hint(
    hint: &Hint,
    notation: &Notation,
    position: &Position,
    listed: Option<Vec<String>>,
) -> Message {
    let guess = notation.write(hint.guess);
    let left = position.candidates().len();
    if position.is_won() {
        return msg!(game_won_secret, guess);
    }
    if left == 1 {
        return msg!(only_one_secret, guess);
    }
    let list = listed.map_or(".".into(), |secrets| format!(": {}", secrets.join(" ")));
    let effect = of_effect(hint.effect);
    let reason = match hint.best_possible {
        None => msg!(may_secret, effect),
        Some((rival, rival_effect)) => msg!(
            cannot_be_secret,
            why = why_not_possible(hint, rival_effect),
            effect,
            rival = notation.write(rival),
            rival_effect = of_effect(rival_effect)
        ),
    };
    let basis = match hint.basis {
        Basis::Proof => Some(msg!(proved_optimal)),
        Basis::SavedTree => Some(msg!(saved_tree_does)),
        Basis::Unfinished(strategy) => Some(msg!(best_seen_in_time, strategy = strategy.name())),
        _ => None,
    };
    msg!(secrets_left_play, left, list, guess, basis, reason)
}

/// Why a guess that cannot win was chosen. Each strategy has its own reason, and the figures of
/// the best guess that can win may be better in other ways.
fn why_not_possible(hint: &Hint, rival: Effect) -> Message {
    let own = hint.effect;
    let is_no_worse = own.groups >= rival.groups && own.most_left <= rival.most_left;
    if is_no_worse && own.mean_left < rival.mean_left && own.bits > rival.bits {
        return msg!(it_tells_more);
    }
    match hint.basis {
        Basis::Proof => msg!(none_ends_sooner),
        Basis::SavedTree => msg!(tree_goes_on_from_it),
        Basis::Strategy(Strategy::Knuth) => msg!(it_leaves_fewer_at_worst),
        Basis::Strategy(Strategy::Parts) => msg!(it_makes_more_groups),
        Basis::Strategy(Strategy::Expected) => msg!(it_leaves_fewer_on_average),
        Basis::Strategy(Strategy::Entropy) => {
            let [own, rival] = [own, rival].map(|effect| format!("{:.3}", effect.bits));
            msg!(it_gives_more_bits, own, rival)
        }
        _ => msg!(it_did_best_of_those_tried),
    }
}

/// In a word.
pub fn of_basis(basis: Basis) -> Message {
    match basis {
        Basis::Proof => msg!(basis_proof),
        Basis::SavedTree => msg!(basis_tree),
        other => Message::verbatim(other.name()),
    }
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
