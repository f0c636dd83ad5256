//! `--help`, man pages and completions.

use crate::support::{Desk, assert_contains};

#[test]
fn every_command_has_an_example_and_a_man_page() {
    let desk = Desk::new();
    desk.run("man pages").success();
    let (mut pending, mut seen) = (vec![String::new()], 0);
    while let Some(command) = pending.pop() {
        let help = desk.run(&format!("{command} --help")).success();
        assert_contains(&help, &["\nExample", &format!("\n  adivina{command}")]);
        assert_contains(
            &desk.read(&format!("pages/adivina{}.1", command.replace(' ', "-"))),
            &["SYNOPSIS"],
        );
        let listed = help
            .lines()
            .skip_while(|line| *line != "Commands:")
            .skip(1)
            .take_while(|line| !line.is_empty());
        let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        pending.extend(
            names
                .filter(|name| !["", "help"].contains(name))
                .map(|name| format!("{command} {name}")),
        );
        seen += 1;
    }
    assert_eq!(seen, 61);
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish"] {
        assert_contains(
            &Desk::new().run(&format!("completions {shell}")).success(),
            &["whois", "skip-invalid"],
        );
    }
}
