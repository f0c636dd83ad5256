//! Tests that run the `adivina` program as its users do.

mod judge;
mod support;
