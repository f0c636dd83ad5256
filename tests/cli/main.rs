//! Tests that run the `adivina` program as its users do.

mod club;
mod contest;
mod judge;
mod languages;
mod oracle;
mod robot;
mod support;
mod verdicts;
