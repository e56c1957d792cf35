//! Expectimax on a network, which spends its work where the game can be lost.
//!
//! A line is followed as far as its *reach*: the logarithm of how unlikely it may become, in the
//! units of danger. Each spawn uses some up, and so does each move that the network likes less than
//! another. The reach grows pass by pass, until the work matches what is at stake.
//!
//! Nothing carries over from one position to the next, so an answer depends on the position alone.

use std::sync::LazyLock;

use crate::twenty48::board::packed::{Kernel, Slides, bits};
use crate::twenty48::board::representation::Field;
use crate::twenty48::network::{DISCOUNT, DOUBLING, Lens, Network, danger, risk};

type Board<L> = <<L as Lens>::Field as Field>::Board;

/// The danger of a move that changes nothing.
pub(crate) const ILLEGAL: i32 = i32::MAX;

/// What each pass adds to the reach.
const STRIDE: i32 = 3 * DOUBLING / 2;

/// It bounds the stack where a game is lost whatever happens, and so passes cost nothing.
const MOST_PASSES: i32 = 24;

/// The reach that a reply uses up, for each step that it is more dangerous than the best one.
const DOUBT: i32 = 6;

/// A memo still serves a search that reaches this much further.
const SLACK: i32 = 3 * DOUBLING / 5;

/// A move that is this far behind drops out. The margin is wide at first, because the network's
/// rare large errors cost more than its many small ones.
const FIRST_MARGIN: i32 = 4 * DOUBLING;

/// A pass is given up once the search has done this many times its due.
const OVERDRAFT: f32 = 15.0;

/// About the positions that a first pass judges.
const LEAST_PASS: u32 = 40;

/// The logarithm of the chance of a 2, and of a 4, on one of so many empty cells.
static CHANCES: LazyLock<[[i32; 2]; 65]> = LazyLock::new(|| {
    let log = |chance: f32| (libm::log2f(chance) * DOUBLING as f32) as i32;
    std::array::from_fn(|empty| [0.9, 0.1].map(|share| log(share / empty.max(1) as f32)))
});

/// The risk of a position that was searched with this reach.
#[derive(Clone, Copy, Default)]
struct Memo {
    key: u64,
    reach: i32,
    risk: f32,
}

/// What a search keeps, to save setting it up again.
pub(crate) struct Scratch {
    memos: Vec<Memo>,
    /// It enters every key, so a new number forgets all memos at once.
    searches: u64,
}

impl Scratch {
    pub(crate) fn new(work: u32) -> Self {
        let memos = (work as usize).next_power_of_two().max(1 << 10);
        Self { memos: vec![Memo::default(); memos], searches: 0 }
    }
}

pub(crate) struct Search<'a, L> {
    lens: &'a L,
    network: Network<'a>,
    scratch: &'a mut Scratch,
    /// The positions to judge when the choice is even, and so are the odds of losing.
    work: u32,
    /// The positions judged so far, and how many may be.
    judged: u32,
    limit: u32,
}

impl<'a, L: Lens> Search<'a, L> {
    pub(crate) fn new(
        lens: &'a L,
        network: Network<'a>,
        scratch: &'a mut Scratch,
        work: u32,
    ) -> Self {
        Self { lens, network, scratch, work, judged: 0, limit: u32::MAX }
    }

    /// The danger after each move.
    pub(crate) fn dangers(&mut self, board: Board<L>) -> [i32; 4] {
        Kernel::with_best(
            #[inline(always)]
            |kernel| self.deepen(kernel, &self.lens.field().slides(kernel, board)),
        )
    }

    #[inline(always)]
    fn deepen(&mut self, kernel: Kernel, slides: &Slides<Board<L>>) -> [i32; 4] {
        let mut dangers = [ILLEGAL; 4];
        for way in bits(slides.legal) {
            let after = slides.after[way];
            dangers[way] = self.network.danger(self.lens, kernel, after);
            // On a board unlike any that it has met, the network can miss even this.
            if let chance @ 0.01.. = chance_of_ending(self.lens.field(), kernel, after) {
                dangers[way] = dangers[way].max(danger(chance));
            }
        }
        (self.scratch.searches, self.judged) = (self.scratch.searches + 1, 0);
        let least_of = |ways: u32, dangers: [i32; 4]| {
            bits(ways).map(|way| dangers[way]).fold(ILLEGAL, i32::min)
        };
        let (mut open, mut margin) = (slides.legal, FIRST_MARGIN);
        for pass in 1..=MOST_PASSES {
            let least = least_of(open, dangers);
            open = bits(open).map(|way| u32::from(dangers[way] - least <= margin) << way).sum();
            let leader = bits(open).find(|&way| dangers[way] == least).unwrap_or_default();
            let second = least_of(open & !(1 << leader), dangers);
            if second == ILLEGAL || !self.allow_pass(least, second - least) {
                break;
            }
            let mut deeper = dangers;
            for way in bits(open) {
                deeper[way] = danger(self.risk_after(slides.after[way], pass * STRIDE));
            }
            if self.judged > self.limit {
                break;
            }
            // A move that has dropped out stays as far behind the best as it was.
            let shift = least_of(open, deeper) - least;
            bits(slides.legal & !open).for_each(|way| deeper[way] += shift);
            (dangers, margin) = (deeper, margin * 4 / 5);
        }
        dangers
    }

    /// Whether one more pass pays, when the best move has this danger and this lead.
    #[inline(always)]
    fn allow_pass(&mut self, danger: i32, lead: i32) -> bool {
        let risk = risk(danger);
        let due = self.work as f32 * libm::powf(4.0 * risk * (1.0 - risk), 0.65);
        self.limit = (OVERDRAFT * due) as u32;
        (self.judged + LEAST_PASS) as f32 <= due * libm::exp2f(-lead as f32 / STRIDE as f32)
    }

    /// The risk of a position just before its spawn. Past the limit, it is meaningless.
    fn risk_after(&mut self, board: Board<L>, reach: i32) -> f32 {
        let hash = L::Field::hash(board);
        let (key, slot) =
            (hash ^ self.scratch.searches, hash as usize & (self.scratch.memos.len() - 1));
        let memo = self.scratch.memos[slot];
        if memo.key == key && memo.reach + SLACK >= reach || self.judged > self.limit {
            return memo.risk;
        }
        let risk = Kernel::with_best(
            #[inline(always)]
            |kernel| self.expand(kernel, board, reach),
        );
        self.scratch.memos[slot] = Memo { key, reach, risk };
        risk
    }

    #[inline(always)]
    fn expand(&mut self, kernel: Kernel, board: Board<L>, reach: i32) -> f32 {
        let field = self.lens.field();
        let empty = field.empty(kernel, board);
        let (count, mut cells, mut sums) = (empty.count_ones() as usize, bits(empty), [0.0; 2]);
        for _ in 0..count.div_ceil(16) {
            // Listing the replies first lets the judging run without a branch, so its loads overlap.
            let (mut afters, mut spawns) = ([[L::Field::BLANK; 4]; 32], 0);
            let (mut replies, mut listed) = ([0u8; 128], 0);
            for cell in cells.by_ref().take(16) {
                for rank in [1, 2] {
                    let slides = field.slides(kernel, L::Field::place(kernel, board, cell, rank));
                    afters[spawns % 32] = slides.after;
                    for way in 0..4 {
                        replies[listed % 128] = (4 * spawns + way) as u8;
                        listed += (slides.legal >> way & 1) as usize;
                    }
                    spawns += 1;
                }
            }
            let mut dangers = [[ILLEGAL; 4]; 32];
            for reply in replies[..listed].iter().map(|&reply| usize::from(reply) % 128) {
                let after = afters.as_flattened()[reply];
                dangers.as_flattened_mut()[reply] = self.network.danger(self.lens, kernel, after);
            }
            self.judged += listed as u32;

            let chances = CHANCES[count];
            for (spawn, (dangers, afters)) in dangers[..spawns].iter().zip(&afters).enumerate() {
                sums[spawn % 2] += self.risk_before(dangers, afters, reach + chances[spawn % 2]);
            }
        }
        (0.9 * sums[0] + 0.1 * sums[1]) / count as f32
    }

    /// The risk of a position whose moves lead to `afters`, which the network judges so.
    #[inline(always)]
    fn risk_before(&mut self, dangers: &[i32; 4], afters: &[Board<L>; 4], reach: i32) -> f32 {
        let least = dangers[0].min(dangers[1]).min(dangers[2].min(dangers[3]));
        if least == ILLEGAL {
            return 1.0;
        }
        if reach < 0 {
            return DISCOUNT * risk(least);
        }
        let mut best = 1.0f32;
        for way in (0..4).filter(|&way| dangers[way] <= least + reach / DOUBT) {
            best = best.min(self.risk_after(afters[way], reach - DOUBT * (dangers[way] - least)));
        }
        DISCOUNT * best
    }
}

/// The chance that the next spawn ends the game.
#[inline(always)]
fn chance_of_ending<F: Field>(field: F, kernel: Kernel, board: F::Board) -> f32 {
    let (empty, mut chance) = (field.empty(kernel, board), 0.0);
    if empty.is_power_of_two() {
        for (rank, share) in [(1, 0.9), (2, 0.1)] {
            let full = F::place(kernel, board, empty.trailing_zeros() as usize, rank);
            chance += if field.slides(kernel, full).legal == 0 { share } else { 0.0 };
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
    use crate::twenty48::board::representation::Corner;
    use crate::twenty48::network::{Classic, Tuples};
    use crate::twenty48::{Board, Weights, ranks_of};

    /// The same search by the plain rules. A memo may stand in with the result of another reach, so
    /// this keeps memos too, in as many slots.
    struct Plain<'a, L> {
        lens: &'a L,
        network: Network<'a>,
        slots: usize,
        memos: HashMap<usize, (Board, i32, f32)>,
    }

    impl<L: Lens> Plain<'_, L> {
        fn packed(&self, board: &Board) -> super::Board<L> {
            self.lens.field().pack(&ranks_of(board).unwrap())
        }

        fn risk(&mut self, board: &Board, reach: i32) -> f32 {
            let slot = L::Field::hash(self.packed(board)) as usize % self.slots;
            if let Some((known, searched, risk)) = self.memos.get(&slot)
                && known == board
                && searched + SLACK >= reach
            {
                return *risk;
            }
            let (empty, mut sum) = (board.empty_cells().count(), 0.0);
            for (cell, kind) in board.empty_cells().flat_map(|cell| [(cell, 0), (cell, 1)]) {
                let mut spawned = board.clone();
                spawned.set(cell, 2 << kind);
                sum += [0.9, 0.1][kind] * self.best_reply(&spawned, reach + CHANCES[empty][kind]);
            }
            self.memos.insert(slot, (board.clone(), reach, sum / empty as f32));
            sum / empty as f32
        }

        fn best_reply(&mut self, board: &Board, reach: i32) -> f32 {
            let judged = |way| {
                let mut after = board.clone();
                after.slide(way).unwrap().changed.then_some(())?;
                Some((self.network.danger(self.lens, Kernel::Portable, self.packed(&after)), after))
            };
            let replies = Vec::from_iter(Direction::ALL.into_iter().filter_map(judged));
            let least = replies.iter().map(|reply| reply.0).min();
            let risks = replies.iter().map(|(danger, after)| {
                match reach - DOUBT * (danger - least.unwrap()) {
                    _ if reach < 0 => DISCOUNT * risk(*danger),
                    reach @ 0.. => DISCOUNT * self.risk(after, reach),
                    _ => 1.0,
                }
            });
            risks.fold(1.0, f32::min)
        }
    }

    /// Any weights will do, so every lens looks at those of 4×4.
    fn compare_with_plain<L: Lens>(lens: &L, rounds: i32) {
        let (weights, mut random, mut scratch) =
            (Weights::shipped(), Random::new(1), Scratch::new(0));
        let (network, field, size) = (weights.network(), lens.field(), lens.field().size());
        for round in 0..rounds {
            let (mut ranks, reach) = (NO_RANKS, round % 8 * DOUBLING);
            let tiles = random_board(&mut random, 12).0;
            ranks[..size.cells()].fill_with(|| random.pick(&tiles));
            ranks[random.below(size.cells())] = 0;
            scratch.searches += 1;
            let fast =
                Search::new(lens, network, &mut scratch, 0).risk_after(field.pack(&ranks), reach);
            let mut plain =
                Plain { lens, network, slots: scratch.memos.len(), memos: HashMap::new() };
            let error = fast / plain.risk(&size.board(&ranks), reach) - 1.0;
            assert!(error.abs() < 1e-4, "{ranks:?} at reach {reach}");
        }
    }

    #[test]
    fn every_risk_is_that_of_the_plain_search() {
        compare_with_plain(&Classic, 500);
        compare_with_plain(&Tuples::new(Corner::of(Size { width: 4, height: 3 }).unwrap()), 100);
        compare_with_plain(&Tuples::new(Size { width: 7, height: 6 }), 6);
    }
}
