//! Applies a language's adaptations, so that what runs on its author's machine runs here.

use adivina_runner::{Adaptation, File, Language, Source};

use crate::paths;

/// Whether to make up for what only works on Windows or in one IDE.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tolerance {
    /// Habits stay as they are, and may then fail.
    Strict,
    /// Habits are made to work.
    Tolerant,
}

/// A habit that was tolerated.
#[derive(Debug)]
pub struct Habit {
    /// Its short name.
    pub code: &'static str,
    /// The file of the source that has it.
    pub file: String,
}

/// Changes `source`, keeping the numbers of its lines. One with commands of its own is left alone.
pub fn adapt(source: &mut Source, tolerance: Tolerance) -> Vec<Habit> {
    let Some(language) = source.language() else {
        return Vec::new();
    };
    let is_wanted =
        |adaptation: &Adaptation| tolerance == Tolerance::Tolerant || adaptation.habit.is_none();
    let (mut habits, mut added) = (Vec::new(), Vec::new());
    for (path, file) in &mut source.files.0 {
        let File::Bytes(bytes) = file else { continue };
        let is_own = Language::of_source(path, bytes).is_some_and(|own| own.name == language.name);
        if !is_own && !language.is_header(path) {
            continue;
        }
        for (owner, adaptation) in language.adaptations().filter(|(_, one)| is_wanted(one)) {
            if apply(adaptation, language, bytes) {
                habits.extend(adaptation.habit.as_deref().map(|code| Habit {
                    code,
                    file: path.clone(),
                }));
                added.extend(
                    adaptation
                        .add
                        .iter()
                        .filter_map(|name| owner.file(paths::stem(name))),
                );
            }
        }
    }
    for (name, text) in added {
        source.files.0.insert(name.into(), File::Bytes(text.into()));
    }
    habits
}

/// False if it does not apply.
fn apply(adaptation: &Adaptation, language: &Language, bytes: &mut Vec<u8>) -> bool {
    let Adaptation {
        when,
        unless,
        find,
        replace,
        ..
    } = adaptation;
    let holds = |text: &[u8]| when.iter().chain(find).all(|pattern| pattern.is_in(text));
    // Most files fail the first test, which spares them the removal of their comments.
    if !holds(bytes) {
        return false;
    }
    let code = language.syntax.without_comments(bytes);
    if !holds(&code) || unless.iter().any(|pattern| pattern.is_in(&code)) {
        return false;
    }
    if let Some(find) = find {
        *bytes = find
            .regex()
            .replace_all(bytes, replace.as_bytes())
            .into_owned();
    }
    true
}
