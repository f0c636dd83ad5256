//! Learns the networks' weights. It is for the programs in `examples`, and is no part of the stable API.

pub mod champion;
mod descent;
mod everyday;
mod gods;
pub mod ranker;
