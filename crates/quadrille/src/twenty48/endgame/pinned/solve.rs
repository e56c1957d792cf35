//! Backward induction over the layers of a pinned block, from the largest sum down.
//!
//! A move keeps the sum, and a spawn goes one or two layers on, so only three layers of chances
//! are held at a time. All that a move or a spawn does to a head or a foot is worked out once.

use super::layout::{FOOT, HEAD, Layer, Layout, Listing, MOVES_IN_WORD, PLACES, code, decode};
use super::sequel::Sequel;
use super::target::FIRST_WALL;
use crate::control::Stopped;
use crate::grid::Direction;
use crate::platform::threads::{self, Threads};
use crate::twenty48::board::packed::{Kernel, Packed, SPAWN_CHANCES, bits};
use crate::twenty48::formation::BLOCK;

const VERTICAL: [Direction; 2] = [Direction::Up, Direction::Down];
const SIDEWAYS: [Direction; 2] = [Direction::Left, Direction::Right];

/// A head's code and a foot's share one number, in which the foot's has this many bits.
const FOOT_BITS: u32 = 16;

/// In place of those codes, for a move that shifts the block.
const SHIFTED: u64 = 1 << 60;

/// The largest rank in a foot is below this.
const FOOT_RANKS: usize = 8;

/// The free tiles after a move, unless it shifts one of these walls.
fn slide(mut board: Packed, walls: &[usize], way: Direction) -> Option<Packed> {
    (FIRST_WALL..).zip(walls).for_each(|(rank, &cell)| board.0[cell] = rank);
    let mut after = Kernel::with_best(|kernel| kernel.slides(board)).after[way as usize];
    walls.iter().all(|&cell| std::mem::take(&mut after.0[cell]) == board.0[cell]).then_some(after)
}

struct Foot {
    code: u16,
    ranks: [u8; 4],
    empty: u8,
    /// Its numbers after a move left, and right.
    slid: [u16; 2],
    /// For each empty cell, its numbers with a 2 there, and with a 4.
    spawned: [[u16; 2]; 4],
}

impl Foot {
    fn new(layout: &Layout, own: usize) -> Self {
        let number = |code: usize| layout.feet.listings[code].number;
        let board = decode(own, FOOT);
        let ranks = FOOT.map(|cell| board.0[cell]);
        let mut spawned = [[0; 2]; 4];
        let mut empty = 0;
        for (_, place) in ranks.into_iter().zip(PLACES).filter(|&(rank, _)| rank == 0) {
            spawned[empty] = [1, 2].map(|rank| number(own + rank * place));
            empty += 1;
        }
        let slid = |way| slide(board, &[], way).map_or(0, |after| number(code(after, FOOT)));
        Self { code: own as u16, ranks, empty: empty as u8, slid: SIDEWAYS.map(slid), spawned }
    }
}

struct Head {
    code: u32,
    is_goal: bool,
    /// A bit for the digit of each empty cell.
    empty: u8,
    /// Its codes after a move left, and right, unless that shifts the block.
    slid: [Option<u32>; 2],
}

impl Head {
    fn new(layout: &Layout, own: usize) -> Self {
        let board = decode(own, HEAD);
        let slid = |way| Some(code(slide(board, layout.target.walls(), way)?, HEAD) as u32);
        let is_goal = layout.target.goals().iter().any(|&cell| board.0[cell] == layout.target.rank);
        let is_empty = |cell: &usize| board.0[*cell] == 0 && !layout.target.walls().contains(cell);
        let empty = HEAD.iter().rfold(0, |empty, cell| empty << 1 | u8::from(is_empty(cell)));
        Self { code: own as u32, is_goal, empty, slid: SIDEWAYS.map(slid) }
    }
}

/// What one column adds to the two codes after a move up, and down, by the rank of its foot's cell.
type Terms = [[u64; 2]; FOOT_RANKS];

/// The digits that a head's code has in each column, from the bottom up.
#[inline(always)]
fn by_column(code: usize) -> [usize; 4] {
    [code % 10, code / 10 % 10, code / 100 % 10 + code / 1_000_000 * 10, code / 1000 % 1000]
}

/// The terms of a column, by its digits.
fn column_terms(walls: &[usize], column: usize) -> Vec<Terms> {
    let walls = Vec::from_iter(walls.iter().copied().filter(|cell| cell % 4 == column));
    let term = |digits: usize, rank: usize, way: Direction| {
        let mut board = decode(digits, [8 + column, 4 + column, column]);
        board.0[FOOT[column]] = rank as u8;
        slide(board, &walls, way).map_or(SHIFTED, |after| {
            (code(after, HEAD) as u64) << FOOT_BITS | code(after, FOOT) as u64
        })
    };
    let terms = |digits| std::array::from_fn(|rank| VERTICAL.map(|way| term(digits, rank, way)));
    (0..PLACES[3 - walls.len()]).map(terms).collect()
}

/// The chance of reaching the goal from each position of a layer.
#[derive(Clone, Copy)]
struct Chances<'a> {
    /// `None` past the last layer.
    layer: Option<&'a Layer>,
    listings: &'a [Listing],
    chances: &'a [f32],
}

impl<'a> Chances<'a> {
    /// The chances with this head, by the number of the foot. A pruned head has none.
    #[inline(always)]
    fn of_head(self, code: usize) -> &'a [f32] {
        let listed = self.layer.zip(self.listings.get(code));
        listed.map_or(&[], |(layer, &head)| &self.chances[layer.of_head(head)])
    }
}

/// A position that is pruned counts as lost.
#[inline(always)]
fn chance(of_head: &[f32], foot: u16) -> f32 {
    of_head.get(usize::from(foot)).copied().unwrap_or(0.0)
}

struct Induction<'a> {
    layout: &'a Layout,
    heads: Vec<Vec<Head>>,
    feet: Vec<Vec<Foot>>,
    columns: [Vec<Terms>; 4],
    /// `None` for the last table, in which every goal is worth 1.
    sequel: Option<Sequel<'a>>,
    threads: Threads,
}

/// Writes each position's best move into `words`, and returns the `kept` first layers for the table
/// before this one. After each layer, `report` hears of its words.
pub(super) fn fill<'a>(
    layout: &'a Layout,
    sequel: Option<Sequel<'a>>,
    kept: usize,
    words: &mut [u64],
    threads: Threads,
    mut report: impl FnMut(usize) -> Result<(), Stopped>,
) -> Result<Sequel<'a>, Stopped> {
    fn each<T>(codes: &[Vec<u32>], new: impl Fn(usize) -> T) -> Vec<Vec<T>> {
        codes.iter().map(|codes| codes.iter().map(|&code| new(code as usize)).collect()).collect()
    }
    let induction = Induction {
        layout,
        heads: each(&layout.heads.codes, |code| Head::new(layout, code)),
        feet: each(&layout.feet.codes, |code| Foot::new(layout, code)),
        columns: std::array::from_fn(|column| column_terms(layout.target.walls(), column)),
        sequel,
        threads,
    };
    let mut first_layers = vec![Vec::new(); kept];
    let [mut afterstates, mut with_two, mut with_four] = [(); 3].map(|()| Vec::new());
    for (index, layer) in layout.layers.iter().enumerate().rev() {
        let later = [induction.view(index + 1, &with_two), induction.view(index + 2, &with_four)];
        induction.each_head(index, &mut afterstates, |head, feet, chances| match head.is_goal {
            true => induction.at_goal(head, feet, chances),
            false => before_spawn(head, feet, later, chances),
        });
        first_layers.get_mut(index).into_iter().for_each(|kept| kept.clone_from(&afterstates));
        let after = induction.view(index, &afterstates);
        induction.each_head(index, &mut with_four, |head, feet, chances| {
            induction.before_move(head, feet, after, chances);
        });
        std::mem::swap(&mut with_two, &mut with_four);
        for (word, chances) in
            words[layer.words.clone()].iter_mut().zip(with_two.chunks(MOVES_IN_WORD))
        {
            *word =
                chances.iter().rfold(0, |word, chance| word << 2 | u64::from(chance.to_bits() & 3));
        }
        report(layer.words.len())?;
    }
    Ok(Sequel { layout, afterstates: first_layers })
}

impl Induction<'_> {
    fn view<'a>(&'a self, index: usize, chances: &'a [f32]) -> Chances<'a> {
        let Layout { layers, heads, .. } = self.layout;
        Chances { layer: layers.get(index), listings: &heads.listings, chances }
    }

    /// Has `solve` write the `chances` of the layer with this `index`, one head at a time.
    fn each_head(
        &self,
        index: usize,
        chances: &mut Vec<f32>,
        solve: impl Fn(&Head, &[Foot], &mut [f32]) + Sync,
    ) {
        chances.resize(self.layout.layers[index].positions, 0.0);
        let mut rest = &mut chances[..];
        let groups = self.heads[..=index].iter().enumerate().filter_map(|(of_head, heads)| {
            let feet = self.feet.get(index - of_head).filter(|feet| !feet.is_empty())?;
            Some((heads, feet, rest.split_off_mut(..heads.len() * feet.len())?))
        });
        threads::for_each(self.threads.count(), groups, |(heads, feet, chances)| {
            for (head, chances) in heads.iter().zip(chances.chunks_mut(feet.len())) {
                solve(head, feet, chances);
            }
        });
    }

    /// What one head's positions are worth when it holds the target.
    fn at_goal(&self, head: &Head, feet: &[Foot], worths: &mut [f32]) {
        let Some(sequel) = &self.sequel else { return worths.fill(1.0) };
        let mut goal = decode(head.code as usize, HEAD);
        (FIRST_WALL..).zip(BLOCK).for_each(|(rank, cell)| goal.0[cell] = rank);
        // The sixth tile is the target, or the wall with which the target will merge.
        goal.0[BLOCK[5]] = self.layout.target.rank;
        Kernel::with_best(
            #[inline(always)]
            |kernel| {
                for (worth, foot) in worths.iter_mut().zip(feet) {
                    goal.0[FOOT[0]..].copy_from_slice(&foot.ranks);
                    *worth = sequel.worth(kernel, goal);
                }
            },
        );
    }

    /// The chances of one head's positions before a move. The last two bits of each are replaced
    /// by the move, so that taking the largest chance also chooses it. A position that is left to
    /// the search gets a move that is illegal or shifts a wall, if it has one.
    #[inline(always)]
    fn before_move(&self, head: &Head, feet: &[Foot], after: Chances, chances: &mut [f32]) {
        let marked = |chance: f32, way: Direction| chance.to_bits() & !3 | way as u32;
        let digits = by_column(head.code as usize);
        let terms = [0, 1, 2, 3].map(|column| &self.columns[column][digits[column]]);
        let sideways = head.slid.map(|slid| {
            slid.map_or((&[][..], true), |code| (after.of_head(code as usize), code != head.code))
        });
        for (number, (best, foot)) in (0..).zip(chances.iter_mut().zip(feet)) {
            let own = u64::from(head.code) << FOOT_BITS | u64::from(foot.code);
            let (mut most, mut unusable) = (0, None);
            for (side, way) in VERTICAL.into_iter().enumerate() {
                let term =
                    |(terms, rank): (&&Terms, u8)| terms[usize::from(rank) % FOOT_RANKS][side];
                let codes: u64 = terms.iter().zip(foot.ranks).map(term).sum();
                if codes < SHIFTED && codes != own {
                    let foot = self.layout.feet.listings[usize::from(codes as u16)].number;
                    let of_head = after.of_head((codes >> FOOT_BITS) as usize);
                    most = most.max(marked(chance(of_head, foot), way));
                } else {
                    unusable = Some(way);
                }
            }
            for ((way, (of_head, has_moved)), slid) in
                SIDEWAYS.into_iter().zip(sideways).zip(foot.slid)
            {
                if has_moved | (slid != number) {
                    most = most.max(marked(chance(of_head, slid), way));
                } else {
                    unusable = Some(way);
                }
            }
            if most < self.layout.target.least_chance.to_bits() {
                let way = unusable.or(head.slid[1].is_none().then_some(Direction::Right));
                most = way.map_or(most, |way| marked(f32::from_bits(most), way));
            }
            *best = f32::from_bits(most);
        }
    }
}

/// The chances of one head's positions just before a spawn, from the two `later` layers.
#[inline(always)]
fn before_spawn(head: &Head, feet: &[Foot], later: [Chances; 2], chances: &mut [f32]) {
    chances.fill(0.0);
    let own = head.code as usize;
    let empty = head.empty.count_ones() as u8;
    for place in bits(head.empty).map(|digit| PLACES[digit]) {
        for ((rank, share), later) in SPAWN_CHANCES.into_iter().zip(later) {
            let spawned = later.of_head(own + usize::from(rank) * place);
            chances.iter_mut().zip(spawned).for_each(|(sum, chance)| *sum += share * chance);
        }
    }
    let [twos, fours] = later.map(|later| later.of_head(own));
    for (sum, foot) in chances.iter_mut().zip(feet) {
        for &[two, four] in foot.spawned.iter().take(foot.empty.into()) {
            *sum +=
                SPAWN_CHANCES[0].1 * chance(twos, two) + SPAWN_CHANCES[1].1 * chance(fours, four);
        }
        *sum /= f32::from((empty + foot.empty).max(1));
    }
}
