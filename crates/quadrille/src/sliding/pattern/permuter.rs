//! Bit-matrix transposition, which applies one shift to the permutations of many slots at once.
//!
//! Setting bits one by one is slow. So the bit sets of 64 slots are transposed, which turns each
//! permutation into one word. The words are moved to their new numbers, and transposed back.

/// How many slots make a batch.
pub(super) const SLOTS: usize = 64;

/// The words of a slot that are transposed side by side, which fill a vector.
const LANES: usize = 4;

type Block = [[u64; LANES]; SLOTS];

/// For each word of the transposed sets, the one that takes its place.
pub(super) struct Shift(Vec<u16>);

impl Shift {
    /// `numbers` has the new number of each permutation.
    pub(super) fn new(numbers: &[u16]) -> Self {
        let index = |permutation: usize| {
            (permutation / (64 * LANES) * 64 + permutation % 64) * LANES + permutation / 64 % LANES
        };
        let words = numbers.len().next_multiple_of(64 * LANES);
        let mut sources: Vec<_> = (0..words).map(|word| word as u16).collect();
        for (old, &new) in numbers.iter().enumerate() {
            sources[index(new.into())] = index(old) as u16;
        }
        Self(sources)
    }
}

pub(super) struct Permuter {
    /// How many words one slot has.
    words: usize,
    before: Vec<Block>,
}

impl Permuter {
    pub(super) fn new(words: usize) -> Self {
        Self { words, before: vec![[[0; LANES]; SLOTS]; words.div_ceil(LANES)] }
    }

    /// Each of up to [`SLOTS`] `moves` names a slot in `sources` and a slot in `targets`. This adds
    /// the shifted permutations of the first to the second.
    #[inline(always)]
    pub(super) fn add(
        &mut self,
        Shift(shift): &Shift,
        moves: &[[u32; 2]],
        sources: &[u64],
        targets: &mut [u64],
    ) {
        let words = self.words;
        for (row, &[source, _]) in moves.iter().enumerate() {
            let (whole, rest) = sources[source as usize * words..][..words].as_chunks();
            for (block, lanes) in self.before.iter_mut().zip(whole) {
                block[row % SLOTS] = *lanes;
            }
            if let Some(block) = self.before.get_mut(whole.len()) {
                block[row % SLOTS] = std::array::from_fn(|lane| *rest.get(lane).unwrap_or(&0));
            }
        }
        for block in &mut self.before {
            transpose(block);
        }
        let before = self.before.as_flattened().as_flattened();
        let mut after = [[0; LANES]; SLOTS];
        for (first, shift) in (0..).step_by(LANES).zip(shift.chunks_exact(SLOTS * LANES)) {
            for (word, &source) in after.as_flattened_mut().iter_mut().zip(shift) {
                *word = before[usize::from(source)];
            }
            transpose(&mut after);
            for (&[_, target], lanes) in moves.iter().zip(&after) {
                let target = &mut targets[target as usize * words..][first..words];
                match target.first_chunk_mut::<LANES>() {
                    Some(target) => (0..LANES).for_each(|lane| target[lane] |= lanes[lane]),
                    None => target.iter_mut().zip(lanes).for_each(|(word, more)| *word |= more),
                }
            }
        }
    }
}

/// Transposes each lane's 64 × 64 bits, by exchanging ever smaller squares.
#[inline(always)]
fn transpose(block: &mut Block) {
    exchange::<32>(block);
    exchange::<16>(block);
    exchange::<8>(block);
    exchange::<4>(block);
    exchange::<2>(block);
    exchange::<1>(block);
}

#[inline(always)]
fn exchange<const SIDE: usize>(block: &mut Block) {
    let low_halves = u64::MAX / ((1 << SIDE) + 1);
    for rows in block.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = rows.as_flattened_mut().split_at_mut(SIDE * LANES);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let differ = (*upper >> SIDE ^ *lower) & low_halves;
            (*upper, *lower) = (*upper ^ differ << SIDE, *lower ^ differ);
        }
    }
}
