//! SIMD move generation. The 4×4 board lies in one vector register, with a byte for each cell that
//! holds its tile's rank.
//!
//! A rank is the tile's logarithm, and 0 is an empty cell. Bytes cost nothing over the usual four
//! bits, because byte shuffles make all four moves at once, and no tile is too large for them.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod kernel;
mod narrow;
mod portable;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use board::{Packed, SPAWN_CHANCES, Slides, bits};
pub(crate) use kernel::Kernel;
