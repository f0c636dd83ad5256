//! Gives the commands and their arguments their help, from the Fluent files.

use adivina_messages::{Lang, msg};
use clap::{Arg, Command};

/// `command` and all below it, described in `lang`. That takes a while, so it is done only when
/// help is wanted.
pub fn described(mut command: Command, lang: Lang) -> Command {
    // This adds the deferred commands, and the parser's own `help`.
    command.build();
    describe_command(command, &[], lang)
}

/// `text`, which the parser wrote, with the parser's own words in `lang`.
pub fn with_headings_in(lang: Lang, mut text: String) -> String {
    let words = [
        msg!(clap_usage),
        msg!(clap_commands),
        msg!(clap_arguments),
        msg!(clap_options),
        msg!(clap_some_options),
        msg!(clap_command),
        msg!(clap_default),
        msg!(clap_variable),
    ];
    for word in &words {
        text = text.replace(&Lang::ENGLISH.say(word), &lang.say(word));
    }
    text
}

/// `path` has the words that lead to `command`, such as `mind` and `judge`.
fn describe_command(mut command: Command, path: &[&str], lang: Lang) -> Command {
    if let Some(about) = lang.look_up(&key("about", path)) {
        command = command.about(about);
    }
    if let Some(examples) = lang.look_up(&key("examples", path)) {
        command = command.after_help(examples);
    }
    command
        .mut_args(|argument| describe_argument(argument, path, lang))
        .mut_subcommands(|below| {
            let name = below.get_name().to_owned();
            if name == "help" {
                return below.about(lang.say(msg!(about_help)));
            }
            describe_command(below, &[path, &[&name]].concat(), lang)
        })
}

fn describe_argument(mut argument: Arg, path: &[&str], lang: Lang) -> Arg {
    let help_at = |depth| {
        lang.look_up(&format!(
            "{}_{}",
            key("help", &path[..depth]),
            argument.get_id()
        ))
    };
    let Some(mut help) = (0..=path.len()).rev().find_map(help_at) else {
        return argument;
    };
    if argument.get_action().takes_values() {
        let values = argument.get_possible_values();
        if !values.is_empty() {
            let names: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
            help = lang.say(msg!(help_with_values, help, values = names.join(", ")));
        }
        let names = argument.get_value_names().unwrap_or_default();
        let names: Vec<String> = names.iter().map(|name| value_name(name, lang)).collect();
        argument = argument.value_names(names).hide_possible_values(true);
    }
    argument.help(help)
}

/// Translates each word of a name such as `GUESS=EXACT,NEAR`.
fn value_name(english: &str, lang: Lang) -> String {
    let is_mark = |character: char| !character.is_alphabetic();
    let translate = |piece: &str| {
        let (word, mark) = piece.split_at(piece.find(is_mark).unwrap_or(piece.len()));
        lang.look_up(&key("value", &[&word.to_lowercase()]))
            .unwrap_or_else(|| word.into())
            + mark
    };
    english.split_inclusive(is_mark).map(translate).collect()
}

fn key(kind: &str, words: &[&str]) -> String {
    [&[kind], words].concat().join("_")
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn assert_described(command: &Command) {
        let name = command.get_name();
        assert!(
            command.get_about().is_some() && command.get_after_help().is_some(),
            "{name}"
        );
        for argument in command.get_arguments() {
            assert!(
                argument.get_help().is_some(),
                "{name} {}",
                argument.get_id()
            );
        }
        command
            .get_subcommands()
            .filter(|below| below.get_name() != "help")
            .for_each(assert_described);
    }

    #[test]
    fn every_command_and_argument_has_help_in_every_language() {
        Lang::all().for_each(|lang| assert_described(&described(crate::Cli::command(), lang)));
    }
}
