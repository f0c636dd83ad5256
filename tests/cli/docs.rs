//! The transcripts in the docs are real.

use crate::support::{ADIVINA, Desk};

/// Runs the `console` blocks of a page in a fresh folder, beside the files of `examples`.
fn replay(page: &str) {
    let desk = Desk::new();
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    desk.write("page.md", std::fs::read(root.join(page)).unwrap());
    for example in std::fs::read_dir(root.join("docs/examples"))
        .unwrap()
        .flatten()
    {
        desk.write(
            &format!("page.in/docs/examples/{}", example.file_name().display()),
            std::fs::read(example.path()).unwrap(),
        );
    }
    let cases = trycmd::TestCases::new();
    cases
        .register_bin("adivina", std::path::Path::new(ADIVINA))
        .env("ADIVINA_REGISTRY", "robots.db");
    cases.case(desk.path("page.md")).run();
}

#[test]
fn the_readme() {
    replay("README.md");
}

#[test]
fn the_mastermind_page() {
    replay("docs/mastermind.md");
}

#[test]
fn the_oracle_page() {
    replay("docs/oracle.md");
}

#[test]
fn the_robots_page() {
    replay("docs/robots.md");
}
