//! SIMD byte classification: tests 16 bytes at once. Bit `i` of a result is the answer for byte `i`.

// In `wide` 1.3 the comparisons are trait methods. Later versions deprecate those traits, so
// importing them by name would warn.
use wide::*;

/// Which of the bytes, a multiple of 16 and at most 64, lie in the ASCII range `first..=last`.
#[inline(always)]
pub(crate) fn in_range<const N: usize>(bytes: &[u8; N], first: u8, last: u8) -> u64 {
    let mut found = 0;
    for (index, block) in bytes.as_chunks::<16>().0.iter().enumerate() {
        // Adding a constant that takes `first` to the least signed byte turns the range test into
        // one comparison.
        let shifted = i8x16::from(block.map(u8::cast_signed))
            + i8x16::splat(0x80u8.wrapping_sub(first).cast_signed());
        let inside = shifted.simd_lt(i8x16::splat((0x81 + (last - first)).cast_signed()));
        found |= u64::from(inside.to_bitmask()) << (16 * index);
    }
    found
}

/// Which of the bytes equal the ASCII character `wanted`.
#[inline(always)]
pub(crate) fn equal<const N: usize>(bytes: &[u8; N], wanted: u8) -> u64 {
    let mut found = 0;
    for (index, block) in bytes.as_chunks::<16>().0.iter().enumerate() {
        let same = i8x16::from(block.map(u8::cast_signed)).simd_eq(i8x16::splat(wanted as i8));
        found |= u64::from(same.to_bitmask()) << (16 * index);
    }
    found
}

/// Appends one bit for each byte of `row` to `bits`: whether it is among `wanted`.
pub(crate) fn mark_any_of(row: &[u8], wanted: &[u8], bits: &mut Vec<u64>) {
    let mark = |block: &[u8; 64]| wanted.iter().fold(0, |found, &byte| found | equal(block, byte));
    let (blocks, rest) = row.as_chunks::<64>();
    bits.extend(blocks.iter().map(mark));
    if !rest.is_empty() {
        let mut padded = [0; 64];
        padded[..rest.len()].copy_from_slice(rest);
        bits.push(mark(&padded));
    }
}

/// The first byte that [`mark_any_of`] left unmarked. It may lie in the padding after the row.
pub(crate) fn first_unmarked(bits: &[u64]) -> Option<usize> {
    let word = bits.iter().position(|&word| word != u64::MAX)?;
    Some(64 * word + bits[word].trailing_ones() as usize)
}
