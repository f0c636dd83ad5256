//! The site: pages and routes over the same folder that the commands use. It holds no rule of any game.
//!
//! This crate is internal to `adivina` and promises no stable API.
//!
//! A request passes the `gate`, which says who is asking and words any refusal. An upload is put on
//! the disk by `receive`, and waits in the `store` until one of the club's threads checks it.

mod api;
mod assets;
mod club;
mod engine;
mod gate;
mod lock;
mod pages;
mod receive;
mod refusal;
mod registrar;
mod robots;
mod server;
mod store;
mod throttle;
mod token;
mod visitor;

pub use club::{ClubOptions, Cluster, OpenRunner};
pub use server::{Options, Server};
pub use store::{Invitation, invite, unchecked_entries};
pub use token::personal_link;
