//! Expectimax with iterative deepening, a probability cut-off and a transposition table. An n-tuple
//! network evaluates the leaves.
//!
//! Depth is not counted in moves. It is the logarithm of how unlikely a line of play may become
//! before it is cut off, in the units of a logit. Each spawn uses up depth according to its
//! probability. A move that the network rates below the best one uses up some too, like a late move
//! reduction in chess.
//!
//! Each pass searches deeper, until the budget is spent. The budget is largest when the two best
//! moves are close and the odds of losing are even. Nothing carries over from one position to the
//! next, so an answer depends on the position alone.

use std::sync::LazyLock;

use crate::twenty48::board::packed::{Kernel, SPAWN_CHANCES, Slides, bits};
use crate::twenty48::board::representation::Representation;
use crate::twenty48::network::{DISCOUNT, DOUBLING, Features, Network, logit, risk};

type Board<L> = <<L as Features>::Representation as Representation>::Board;

/// The logit of a move that changes nothing.
pub(crate) const ILLEGAL: i32 = i32::MAX;

/// What each pass adds to the depth.
const DEPTH_STEP: i32 = 3 * DOUBLING / 2;

/// Where the game is lost whatever happens, passes cost almost nothing and the budget would never
/// end them. This limit does, and so bounds the stack.
const MOST_PASSES: i32 = 24;

/// The depth that a move uses up for each unit by which its logit is worse than the best move's.
const REDUCTION: i32 = 6;

/// A stored result is reused for a search that is up to this much deeper.
const DEPTH_TOLERANCE: i32 = 3 * DOUBLING / 5;

/// A move at the root whose logit is this far behind the best is not searched further. The margin
/// starts wide and shrinks with each pass, because the network's rare large errors cost more than
/// its many small ones.
const FIRST_MARGIN: i32 = 4 * DOUBLING;

/// A pass is abandoned once the search has used this many times its budget.
const MOST_OVERRUN: f32 = 15.0;

/// Roughly the number of positions that the first pass evaluates.
const LEAST_PASS: u32 = 40;

/// The logarithm of the chance of a 2, and of a 4, on one of so many empty cells.
static CHANCES: LazyLock<[[i32; 2]; 65]> = LazyLock::new(|| {
    let log = |chance: f32| (libm::log2f(chance) * DOUBLING as f32) as i32;
    std::array::from_fn(|empty| SPAWN_CHANCES.map(|(_, share)| log(share / empty.max(1) as f32)))
});

/// The risk of a position that was searched with this depth.
#[derive(Clone, Copy, Default)]
struct Transposition {
    key: u64,
    depth: i32,
    risk: f32,
}

/// Results for positions that are reached again by other moves. Its memory is reused by each
/// search.
pub(crate) struct TranspositionTable {
    entries: Vec<Transposition>,
    /// The number of the current search. It is mixed into every key, so raising it clears the
    /// table.
    searches: u64,
}

impl TranspositionTable {
    pub(crate) fn new(work: u32) -> Self {
        let entries = (work as usize).next_power_of_two().max(1 << 10);
        Self { entries: vec![Transposition::default(); entries], searches: 0 }
    }
}

pub(crate) struct Search<'a, L> {
    features: &'a L,
    network: Network<'a>,
    transpositions: &'a mut TranspositionTable,
    /// The largest budget, in evaluated positions: that for a tie between two moves at even odds.
    work: u32,
    /// The positions evaluated so far, and the number at which the current pass is abandoned.
    evaluated: u32,
    limit: u32,
}

impl<'a, L: Features> Search<'a, L> {
    pub(crate) fn new(
        features: &'a L,
        network: Network<'a>,
        transpositions: &'a mut TranspositionTable,
        work: u32,
    ) -> Self {
        Self { features, network, transpositions, work, evaluated: 0, limit: u32::MAX }
    }

    /// The logit after each move.
    pub(crate) fn logits(&mut self, board: Board<L>) -> [i32; 4] {
        Kernel::with_best(
            #[inline(always)]
            |kernel| self.deepen(kernel, &self.features.representation().slides(kernel, board)),
        )
    }

    #[inline(always)]
    fn deepen(&mut self, kernel: Kernel, slides: &Slides<Board<L>>) -> [i32; 4] {
        let mut logits = [ILLEGAL; 4];
        for way in bits(slides.legal) {
            let after = slides.after[way];
            logits[way] = self.network.logit(self.features, kernel, after);
            // On a board unlike those of its training, the network can overlook that the very next
            // spawn may end the game.
            if let chance @ 0.01.. = chance_of_ending(self.features.representation(), kernel, after)
            {
                logits[way] = logits[way].max(logit(chance));
            }
        }
        (self.transpositions.searches, self.evaluated) = (self.transpositions.searches + 1, 0);
        let least_of =
            |ways: u32, logits: [i32; 4]| bits(ways).map(|way| logits[way]).fold(ILLEGAL, i32::min);
        let mut open = slides.legal;
        let mut margin = FIRST_MARGIN;
        for pass in 1..=MOST_PASSES {
            let least = least_of(open, logits);
            open = bits(open).map(|way| u32::from(logits[way] - least <= margin) << way).sum();
            let leader = bits(open).find(|&way| logits[way] == least).unwrap_or_default();
            let second = least_of(open & !(1 << leader), logits);
            if second == ILLEGAL || !self.allow_pass(least, second - least) {
                break;
            }
            let mut deeper = logits;
            for way in bits(open) {
                deeper[way] = logit(self.risk_after(slides.after[way], pass * DEPTH_STEP));
            }
            if self.evaluated > self.limit {
                break;
            }
            // A move that has dropped out stays as far behind the best as it was.
            let shift = least_of(open, deeper) - least;
            bits(slides.legal & !open).for_each(|way| deeper[way] += shift);
            (logits, margin) = (deeper, margin * 4 / 5);
        }
        logits
    }

    /// Whether the budget allows another pass, when the best move has this `logit` and is ahead of
    /// the second by `lead`. It also sets the limit for that pass.
    #[inline(always)]
    fn allow_pass(&mut self, logit: i32, lead: i32) -> bool {
        let risk = risk(logit);
        let budget = self.work as f32 * libm::powf(4.0 * risk * (1.0 - risk), 0.65);
        self.limit = (MOST_OVERRUN * budget) as u32;
        (self.evaluated + LEAST_PASS) as f32
            <= budget * libm::exp2f(-lead as f32 / DEPTH_STEP as f32)
    }

    /// The value of a chance node: the risk of an afterstate. Once the pass is over its limit the
    /// result is meaningless, and the caller discards it.
    fn risk_after(&mut self, board: Board<L>, depth: i32) -> f32 {
        let hash = L::Representation::hash(board);
        let key = hash ^ self.transpositions.searches;
        let slot = hash as usize & (self.transpositions.entries.len() - 1);
        let stored = self.transpositions.entries[slot];
        if stored.key == key && stored.depth + DEPTH_TOLERANCE >= depth
            || self.evaluated > self.limit
        {
            return stored.risk;
        }
        let risk = Kernel::with_best(
            #[inline(always)]
            |kernel| self.expand(kernel, board, depth),
        );
        self.transpositions.entries[slot] = Transposition { key, depth, risk };
        risk
    }

    #[inline(always)]
    fn expand(&mut self, kernel: Kernel, board: Board<L>, depth: i32) -> f32 {
        let representation = self.features.representation();
        let empty = representation.empty(kernel, board);
        let count = empty.count_ones() as usize;
        let mut cells = bits(empty);
        let mut sums = [0.0; 2];
        for _ in 0..count.div_ceil(16) {
            // Listing the legal replies first lets the evaluation run without a branch, so that its
            // memory reads overlap.
            let mut afters = [[L::Representation::BLANK; 4]; 32];
            let mut spawns = 0;
            let mut replies = [0u8; 128];
            let mut listed = 0;
            for cell in cells.by_ref().take(16) {
                for rank in [1, 2] {
                    let slides = representation
                        .slides(kernel, L::Representation::place(kernel, board, cell, rank));
                    afters[spawns % 32] = slides.after;
                    for way in 0..4 {
                        replies[listed % 128] = (4 * spawns + way) as u8;
                        listed += (slides.legal >> way & 1) as usize;
                    }
                    spawns += 1;
                }
            }
            let mut logits = [[ILLEGAL; 4]; 32];
            for reply in replies[..listed].iter().map(|&reply| usize::from(reply) % 128) {
                let after = afters.as_flattened()[reply];
                logits.as_flattened_mut()[reply] = self.network.logit(self.features, kernel, after);
            }
            self.evaluated += listed as u32;

            let chances = CHANCES[count];
            for (spawn, (logits, afters)) in logits[..spawns].iter().zip(&afters).enumerate() {
                sums[spawn % 2] += self.risk_before(logits, afters, depth + chances[spawn % 2]);
            }
        }
        (0.9 * sums[0] + 0.1 * sums[1]) / count as f32
    }

    /// The value of a decision node: the least risk among the moves. They lead to `afters`, which
    /// the network rates at `logits`.
    #[inline(always)]
    fn risk_before(&mut self, logits: &[i32; 4], afters: &[Board<L>; 4], depth: i32) -> f32 {
        let least = logits[0].min(logits[1]).min(logits[2].min(logits[3]));
        if least == ILLEGAL {
            return 1.0;
        }
        if depth < 0 {
            return DISCOUNT * risk(least);
        }
        let mut best = 1.0f32;
        for way in (0..4).filter(|&way| logits[way] <= least + depth / REDUCTION) {
            best =
                best.min(self.risk_after(afters[way], depth - REDUCTION * (logits[way] - least)));
        }
        DISCOUNT * best
    }
}

/// The chance that the next spawn ends the game.
#[inline(always)]
fn chance_of_ending<F: Representation>(representation: F, kernel: Kernel, board: F::Board) -> f32 {
    let empty = representation.empty(kernel, board);
    let mut chance = 0.0;
    if empty.is_power_of_two() {
        for (rank, share) in SPAWN_CHANCES {
            let full = F::place(kernel, board, empty.trailing_zeros() as usize, rank);
            chance += if representation.slides(kernel, full).legal == 0 { share } else { 0.0 };
        }
    }
    chance
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::grid::Direction;
    use crate::random::Random;
    use crate::twenty48::board::packed::tests::random_board;
    use crate::twenty48::board::ranks::{NO_RANKS, Size};
    use crate::twenty48::board::representation::PackedSize;
    use crate::twenty48::network::{Classic, Tuples};
    use crate::twenty48::{Board, Weights, ranks_of};

    /// The same search by the plain rules. A stored result may be reused at another depth, so
    /// this has a transposition table too, with as many slots.
    struct Plain<'a, L> {
        features: &'a L,
        network: Network<'a>,
        slots: usize,
        entries: HashMap<usize, (Board, i32, f32)>,
    }

    impl<L: Features> Plain<'_, L> {
        fn packed(&self, board: &Board) -> super::Board<L> {
            self.features.representation().pack(&ranks_of(board).unwrap())
        }

        fn risk(&mut self, board: &Board, depth: i32) -> f32 {
            let slot = L::Representation::hash(self.packed(board)) as usize % self.slots;
            if let Some((known, searched, risk)) = self.entries.get(&slot)
                && known == board
                && searched + DEPTH_TOLERANCE >= depth
            {
                return *risk;
            }
            let empty = board.empty_cells().count();
            let mut sum = 0.0;
            for (cell, kind) in board.empty_cells().flat_map(|cell| [(cell, 0), (cell, 1)]) {
                let mut spawned = board.clone();
                spawned.set(cell, 2 << kind);
                sum += [0.9, 0.1][kind] * self.best_reply(&spawned, depth + CHANCES[empty][kind]);
            }
            self.entries.insert(slot, (board.clone(), depth, sum / empty as f32));
            sum / empty as f32
        }

        fn best_reply(&mut self, board: &Board, depth: i32) -> f32 {
            let evaluated = |way| {
                let mut after = board.clone();
                after.slide(way).unwrap().changed.then_some(())?;
                Some((
                    self.network.logit(self.features, Kernel::Portable, self.packed(&after)),
                    after,
                ))
            };
            let replies: Vec<_> = Direction::ALL.into_iter().filter_map(evaluated).collect();
            let least = replies.iter().map(|reply| reply.0).min();
            let risks = replies.iter().map(|(logit, after)| {
                match depth - REDUCTION * (logit - least.unwrap()) {
                    _ if depth < 0 => DISCOUNT * risk(*logit),
                    depth @ 0.. => DISCOUNT * self.risk(after, depth),
                    _ => 1.0,
                }
            });
            risks.fold(1.0, f32::min)
        }
    }

    /// The comparison holds for any weights, so every size uses those of 4×4.
    fn compare_with_plain<L: Features>(features: &L, rounds: i32) {
        let weights = Weights::shipped();
        let mut random = Random::new(1);
        let mut transpositions = TranspositionTable::new(0);
        let network = weights.network();
        let representation = features.representation();
        let size = features.representation().size();
        for round in 0..rounds {
            let mut ranks = NO_RANKS;
            let depth = round % 8 * DOUBLING;
            let tiles = random_board(&mut random, 12).0;
            ranks[..size.cells()].fill_with(|| random.pick(&tiles));
            ranks[random.below(size.cells())] = 0;
            transpositions.searches += 1;
            let fast = Search::new(features, network, &mut transpositions, 0)
                .risk_after(representation.pack(&ranks), depth);
            let mut plain = Plain {
                features,
                network,
                slots: transpositions.entries.len(),
                entries: HashMap::new(),
            };
            let error = fast / plain.risk(&size.board(&ranks), depth) - 1.0;
            assert!(error.abs() < 1e-4, "{ranks:?} at depth {depth}");
        }
    }

    #[test]
    fn every_risk_is_that_of_the_plain_search() {
        compare_with_plain(&Classic, 500);
        compare_with_plain(
            &Tuples::new(PackedSize::of(Size { width: 4, height: 3 }).unwrap()),
            100,
        );
        compare_with_plain(&Tuples::new(Size { width: 7, height: 6 }), 6);
    }
}
