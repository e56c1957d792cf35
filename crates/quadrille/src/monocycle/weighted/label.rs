//! Distance labels for Dijkstra's algorithm: a state's time and parent pointer in one small integer.
//!
//! A time is only ever compared with a time near it, so its low bits are enough. Narrow labels keep
//! the table small, which matters because the search is limited by cache misses.

/// The parent pointer of a state that was reached by a turn. After a roll it is the pose's sign, 0
/// or 1.
pub(super) const BY_TURN: u32 = 2;

const PARENT_BITS: u32 = 2;

/// The size in bytes of a label that can compare times which differ by up to `span`.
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

    /// Whether the label's time is `time`, or at most `window` earlier.
    #[inline(always)]
    fn is_by(self, time: u64, window: u64) -> bool {
        // With all parent bits set, subtracting the label never borrows from the time.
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
