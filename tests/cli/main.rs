//! Tests that run the `adivina` program as its users do.

mod check;
mod club;
mod contest;
mod docs;
mod god;
mod import;
mod judge;
mod languages;
mod oracle;
mod registry;
mod report;
mod reuse;
mod robot;
mod sandbox;
mod solver;
mod support;
mod verdicts;
