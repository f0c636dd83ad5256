//! The errors and states of the names library, as messages.

use adivina_messages::{Message, msg};
use adivina_names::{
    Exhausted, NameError, Pattern, PatternError, PatternErrorKind as Kind, Reason, RegistryError,
    State,
};

pub(crate) fn of_registry(error: &RegistryError) -> Message {
    match error {
        RegistryError::Missing => msg!(registry_missing),
        RegistryError::AlreadyExists => msg!(registry_exists),
        RegistryError::NotARegistry => msg!(not_a_registry),
        RegistryError::Damaged(english) => msg!(registry_damaged, english),
        RegistryError::NewerFormat(format) => msg!(registry_newer, format),
        RegistryError::UnknownRobot(id) => msg!(unknown_robot, id = format!("{id:?}")),
        RegistryError::InvalidId(id) => msg!(invalid_id, id = format!("{id:?}")),
        RegistryError::BatchSize(size) => msg!(batch_of_other_size, size),
        RegistryError::Exhausted(Exhausted { free: 0, .. }) => msg!(no_name_is_free),
        RegistryError::Exhausted(Exhausted { wanted, free, .. }) if wanted <= free => {
            msg!(only_the_wiped_name)
        }
        RegistryError::Exhausted(Exhausted { wanted, free, .. }) => {
            msg!(too_few_names, wanted, free)
        }
        RegistryError::UnknownPool(pool) => msg!(unknown_pool, pool),
        RegistryError::PoolExists(pool) => msg!(pool_exists, pool),
        RegistryError::Pattern(error) => of_pattern(error),
        RegistryError::Name(name, error) => msg!(said_of_name, name, what = of_name(*error)),
        RegistryError::Taken(name, reason) => msg!(said_of_name, name, what = of_rejection(reason)),
        RegistryError::InvalidText(text) => msg!(invalid_text, text = format!("{text:?}")),
        other => msg!(registry_storage, english = other.to_string()),
    }
}

fn of_name(error: NameError) -> Message {
    match error {
        NameError::WrongCheckChar => msg!(name_mistyped),
        NameError::Avoided => msg!(name_avoided),
        NameError::Taken => msg!(name_taken),
        _ => msg!(name_misfit),
    }
}

pub(crate) fn of_rejection(reason: &Reason) -> Message {
    match reason {
        Reason::Name(error) => of_name(*error),
        Reason::WrongState => msg!(row_wrong_state),
        Reason::InvalidId => msg!(row_invalid_id),
        Reason::SameName(_) => msg!(row_same_name),
        Reason::SameId(_) => msg!(row_same_id),
        Reason::HeldBy(id) => msg!(row_held_by, id = format!("{id:?}")),
        Reason::Retired => msg!(row_retired),
        Reason::NamedOtherwise(name) => msg!(row_named_otherwise, name),
        Reason::Reserved => msg!(row_reserved),
        Reason::InvalidText => msg!(row_invalid_text),
        other => Message::verbatim(other.to_string()),
    }
}

/// What is wrong with a pattern.
pub fn of_pattern(error: &PatternError) -> Message {
    match error.kind() {
        Kind::Empty => msg!(pattern_empty),
        Kind::TooLong => msg!(pattern_too_long),
        Kind::VaryingCount => msg!(pattern_varying_count),
        Kind::AnyCharacter => msg!(pattern_any_character),
        Kind::Alternatives => msg!(pattern_alternatives),
        Kind::Anchor => msg!(pattern_anchor),
        Kind::Flags => msg!(pattern_flags),
        Kind::OpenClass => msg!(pattern_open_class),
        Kind::WideClass => msg!(pattern_wide_class),
        Kind::Blank => msg!(pattern_blank),
        Kind::TooManyNames => msg!(pattern_too_many_names),
        Kind::TooWideToCheck => msg!(pattern_too_wide_to_check),
        Kind::TooManyWords => msg!(pattern_too_many_words),
        Kind::AllAvoided => msg!(pattern_all_avoided),
        other => msg!(pattern_syntax, english = other.to_string()),
    }
}

pub(crate) fn of_state(state: State) -> Message {
    match state {
        State::InUse => msg!(state_in_use),
        State::Retired => msg!(state_retired),
        State::Released => msg!(state_released),
        State::Reserved => msg!(state_reserved),
        _ => msg!(state_unnamed),
    }
}

/// What to do about a text that is none of the names of `patterns`.
pub(crate) fn mend(error: NameError, patterns: &[Pattern]) -> Message {
    let pattern = Message::joined(patterns.iter().map(Pattern::to_string), ", ");
    match error {
        NameError::WrongCheckChar => msg!(look_wrong_character),
        NameError::Avoided => msg!(registry_gives_takes),
        _ if patterns.iter().any(Pattern::has_check_char) => msg!(names_here_check, pattern),
        _ => msg!(names_here, pattern),
    }
}
