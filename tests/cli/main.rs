//! Tests that run the `adivina` program as its users do.

mod check;
mod club;
#[cfg(feature = "cluster")]
mod cluster;
#[cfg(feature = "cluster")]
mod cluster_access;
mod contest;
mod docs;
mod editions;
mod god;
mod grade;
mod help;
mod host;
mod hostile;
mod import;
mod inbox;
mod judge;
mod languages;
mod limits;
mod messages;
#[cfg(feature = "cluster")]
mod nats;
mod oracle;
mod registry;
mod released;
mod report;
mod reuse;
mod robot;
mod sandbox;
mod solver;
mod spanish;
mod support;
mod toolchains;
mod verdicts;
