//! Tests that run the `adivina` program as its users do.

mod advice;
mod browser;
mod check;
mod class;
mod club;
#[cfg(feature = "cluster")]
mod cluster;
#[cfg(feature = "cluster")]
mod cluster_access;
mod contest;
mod copies;
mod disputes;
mod docs;
mod editions;
mod god;
mod grade;
mod growth;
mod help;
mod host;
mod hostile;
mod import;
mod inbox;
mod judge;
mod labels;
mod languages;
mod limits;
mod merge;
mod messages;
#[cfg(feature = "cluster")]
mod nats;
mod next;
mod oracle;
mod projects;
mod registry;
mod released;
mod report;
mod reuse;
mod robot;
mod sandbox;
mod sequences;
mod served;
mod site;
mod solver;
mod spanish;
mod stations;
mod support;
mod toolchains;
mod verdicts;
