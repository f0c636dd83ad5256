//! Vectors of 32 bytes, and the choice at run time of the instructions that work on them.
//!
//! A [`Kernel`] is written once, and compiled for each instruction set. For the best set of each
//! architecture it is also compiled for each usual number of pegs, which unrolls its loops and
//! keeps a guess in registers. Doing that for every set would triple the time to build.

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x16, u8x32, u32x8};

use super::packed::Packed;
use crate::Board;

/// The bytes in a vector.
pub(crate) const LANES: usize = 32;
/// The entries of a table that one instruction can look up.
pub(crate) const TABLE: usize = 16;

/// 32 codes, one to a lane: a vector of colours for each place. Place 0 is the last peg.
pub(crate) type Planes<S> = [u8x32<S>; Board::MAX_PEGS];

/// A vector in memory, aligned so that no load straddles two cache lines.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(32))]
pub(crate) struct Lanes(pub(crate) [u8; LANES]);

impl Lanes {
    pub(crate) const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub(crate) fn of<S: Simd>(vector: u8x32<S>) -> Self {
        Self(vector.to_array())
    }

    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, simd: S) -> u8x32<S> {
        u8x32::load_array_ref(simd, &self.0)
    }
}

/// A table of 16 bytes, which every lane can look up at once.
#[derive(Clone, Copy)]
pub(crate) struct Table<S: Simd>(u8x32<S>);

impl<S: Simd> Table<S> {
    #[inline(always)]
    pub(crate) fn new(simd: S, entries: &[u8; TABLE]) -> Self {
        Self(u8x32::block_splat(u8x16::load_array_ref(simd, entries)))
    }

    /// Every index must be below 16.
    #[inline(always)]
    pub(crate) fn get(self, indices: u8x32<S>) -> u8x32<S> {
        self.0.swizzle_dyn_within_blocks(indices)
    }
}

#[inline(always)]
pub(crate) fn splat<S: Simd>(simd: S, byte: u8) -> u8x32<S> {
    u8x32::splat(simd, byte)
}

/// 255 where the lanes are equal, and 0 elsewhere. So subtracting it counts the equal ones.
#[inline(always)]
pub(crate) fn where_equal<S: Simd>(one: u8x32<S>, other: u8x32<S>) -> u8x32<S> {
    one.simd_eq(other).to_vector().cast_unsigned()
}

/// Like [`where_equal`], where `one` is the greater. Both must be below 128.
#[inline(always)]
pub(crate) fn where_greater<S: Simd>(one: u8x32<S>, other: u8x32<S>) -> u8x32<S> {
    let is_greater = one.cast_signed().simd_gt(other.cast_signed());
    is_greater.to_vector().cast_unsigned()
}

/// A bit for each lane that holds `byte`.
#[inline(always)]
pub(crate) fn lanes_with<S: Simd>(vector: u8x32<S>, byte: u8) -> u32 {
    vector.simd_eq(byte).to_bitmask() as u32
}

/// A bit for each lane that holds at most `byte`.
#[inline(always)]
pub(crate) fn lanes_up_to<S: Simd>(vector: u8x32<S>, byte: u8) -> u32 {
    vector.simd_le(byte).to_bitmask() as u32
}

/// A bit for each lane in which two vectors add up to at most `most`.
#[inline(always)]
pub(crate) fn lanes_with_sum_up_to<S: Simd>([one, other]: [u8x32<S>; 2], most: u64) -> u32 {
    let most = u16::try_from(most).unwrap_or(u16::MAX);
    let (low, high) = one.widening_add(other);
    low.simd_le(most).narrow(high.simd_le(most)).to_bitmask() as u32
}

/// A bit for each of the first `count` lanes, or for all.
#[inline(always)]
pub(crate) fn first_lanes(count: usize) -> u32 {
    ((1u64 << count.min(LANES)) - 1) as u32
}

/// The lanes as words, eight to a vector.
#[inline(always)]
pub(crate) fn widened<S: Simd>(vector: u8x32<S>) -> [u32x8<S>; 4] {
    let (low, high) = vector.widen();
    let ((first, second), (third, fourth)) = (low.widen(), high.widen());
    [first, second, third, fourth]
}

/// Puts up to 32 codes into lanes. The lanes after them hold colour 0.
#[inline(always)]
pub(crate) fn planes_of<S: Simd>(simd: S, codes: &[Packed]) -> Planes<S> {
    let mut padded = [0; LANES];
    let codes: &[Packed; LANES] = match codes.first_chunk() {
        Some(full) => full,
        None => {
            padded[..codes.len()].copy_from_slice(codes);
            &padded
        }
    };
    let first = u32x8::from_slice(simd, &codes[..8]);
    let second = u32x8::from_slice(simd, &codes[8..16]);
    let third = u32x8::from_slice(simd, &codes[16..24]);
    let fourth = u32x8::from_slice(simd, &codes[24..]);
    let mut planes = [splat(simd, 0); Board::MAX_PEGS];
    for half in 0..2 {
        let shift = 16 * half as u32;
        let early = (first >> shift).narrow(second >> shift);
        let late = (third >> shift).narrow(fourth >> shift);
        let (low, high) = (early.narrow(late), (early >> 8).narrow(late >> 8));
        planes[4 * half] = low & 0xf;
        planes[4 * half + 1] = low >> 4;
        planes[4 * half + 2] = high & 0xf;
        planes[4 * half + 3] = high >> 4;
    }
    planes
}

/// For each place, a code's colour in all four bytes of a word, which one load repeats in every lane.
pub(crate) type Spread = [u32; Board::MAX_PEGS];

#[inline(always)]
pub(crate) fn spread<S: Simd>(simd: S, code: Packed) -> u32x8<S> {
    const EVERY_BYTE: u32 = 0x0101_0101;
    let shifts = u32x8::from_fn(simd, |place| 4 * place as u32);
    ((u32x8::splat(simd, code) >> shifts) & 0xf) * EVERY_BYTE
}

/// The places of the bits that are set, from the lowest.
#[inline(always)]
pub(crate) fn bits(word: impl Into<u64>) -> Bits {
    Bits(word.into())
}

pub(crate) struct Bits(u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

/// An instruction set and a number of pegs, for which a kernel is compiled.
pub(crate) trait Target: Copy {
    type Simd: Simd;
    fn simd(self) -> Self::Simd;
    fn pegs(self) -> usize;
}

/// A vector of bytes on some target.
pub(crate) type Vector<T> = u8x32<<T as Target>::Simd>;

#[derive(Clone, Copy)]
struct Unrolled<S, const PEGS: usize>(S);

impl<S: Simd, const PEGS: usize> Target for Unrolled<S, PEGS> {
    type Simd = S;

    #[inline(always)]
    fn simd(self) -> S {
        self.0
    }

    #[inline(always)]
    fn pegs(self) -> usize {
        PEGS
    }
}

#[derive(Clone, Copy)]
struct AnyPegs<S>(S, usize);

impl<S: Simd> Target for AnyPegs<S> {
    type Simd = S;

    #[inline(always)]
    fn simd(self) -> S {
        self.0
    }

    #[inline(always)]
    fn pegs(self) -> usize {
        // It is never more. Saying so spares the kernels their checks of indices.
        self.1.min(Board::MAX_PEGS)
    }
}

/// Work that uses vectors. Its `run`, and all that it calls with a vector, must be inlined: only
/// then is it compiled with the chosen instructions.
pub(crate) trait Kernel {
    type Output;
    fn run(self, target: impl Target) -> Self::Output;
}

/// Runs kernels for one board with one instruction set.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Processor {
    pub(super) level: Level,
    pegs: usize,
}

impl Processor {
    /// With the best instructions that this machine has.
    pub(crate) fn new(board: Board) -> Self {
        Self {
            level: Level::new(),
            pegs: board.pegs(),
        }
    }

    #[cfg(target_arch = "x86_64")]
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[cfg(feature = "test-portable")]
        if let Level::Fallback(scalar) = self.level {
            return run_on(AnyPegs(scalar, self.pegs), kernel);
        }
        if let Some(avx2) = self.level.as_avx2() {
            return self.run_unrolled(avx2, kernel);
        }
        if let Some(sse4) = self.level.as_sse4_2() {
            return run_on(AnyPegs(sse4, self.pegs), kernel);
        }
        let sse2 = self.level.as_sse2().expect("every x86-64 has SSE2");
        run_on(AnyPegs(sse2, self.pegs), kernel)
    }

    #[cfg(not(target_arch = "x86_64"))]
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        fearless_simd::dispatch!(self.level, simd => self.run_unrolled(simd, kernel))
    }

    #[inline(always)]
    fn run_unrolled<S: Simd, K: Kernel>(self, simd: S, kernel: K) -> K::Output {
        match self.pegs {
            4 => run_on(Unrolled::<S, 4>(simd), kernel),
            5 => run_on(Unrolled::<S, 5>(simd), kernel),
            6 => run_on(Unrolled::<S, 6>(simd), kernel),
            7 => run_on(Unrolled::<S, 7>(simd), kernel),
            pegs => run_on(AnyPegs(simd, pegs), kernel),
        }
    }
}

#[inline(never)]
fn run_on<K: Kernel>(target: impl Target, kernel: K) -> K::Output {
    target.simd().vectorize(
        #[inline(always)]
        || kernel.run(target),
    )
}
