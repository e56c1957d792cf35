//! What the search without colour notes for a lane: how it was entered, and when.
//!
//! A time is only ever compared with one near it, so its low bits are enough. That keeps the
//! table small, and its size decides the speed.

/// A lane is entered by a turn, or else by a roll, which is noted as the rider's sense.
pub(super) const BY_TURN: u32 = 2;

const PARENT_BITS: u32 = 2;

/// The bytes of a label that tells apart times up to `span` from each other.
pub(super) fn bytes_for(span: u64) -> usize {
    ((u64::BITS - span.leading_zeros() + PARENT_BITS).div_ceil(8) as usize).next_power_of_two()
}

pub(super) trait Label: bytemuck::Pod + Into<u64> {
    fn low_bits_of(number: u64) -> Self;

    #[inline(always)]
    fn new(time: u64, parent: u32) -> Self {
        Self::low_bits_of(time << PARENT_BITS | u64::from(parent))
    }

    #[inline(always)]
    fn parent(self) -> u32 {
        self.into() as u32 % (1 << PARENT_BITS)
    }

    /// Whether its time is `time`, or earlier by at most `window`.
    #[inline(always)]
    fn is_by(self, time: u64, window: u64) -> bool {
        // Full entry bits keep the subtraction from borrowing.
        let full = |time: u64| time << PARENT_BITS | ((1 << PARENT_BITS) - 1);
        Self::low_bits_of(full(time).wrapping_sub(self.into())).into() <= full(window)
    }
}

macro_rules! labels {
    ($($number:ty),*) => {$(
        impl Label for $number {
            #[inline(always)]
            fn low_bits_of(number: u64) -> Self {
                number as Self
            }
        }
    )*};
}

labels!(u8, u16, u32, u64);
