//! Where the numbers of the game wrap around. The build script reads this file too.

/// The numbers of the game wrap around at this.
pub(crate) const MODULUS: i64 = 1000;
/// How many residues there are.
pub(crate) const RESIDUES: usize = MODULUS as usize;
