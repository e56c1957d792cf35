//! Test generation and shrinking for the 2048 problems: the edge cases, random boards, and simpler
//! versions of a board that a program fails on.

use super::case::{MergeCase, Statement};
use crate::grid::Direction;
use crate::judge::generate::{Generate, Relaxation, stretches};
use crate::random::Random;
use crate::twenty48::Board;

const ODD_TILES: Relaxation = Relaxation::new("check-beyond-odd-tiles");

impl Generate for MergeCase {
    fn designed(statement: &Statement) -> Vec<Self> {
        designed(statement)
    }

    fn systematic(_: &Statement) -> Vec<Self> {
        every_kind_of_line().chunks(4).flat_map(in_each_direction).collect()
    }

    fn random(statement: &Statement, random: &mut Random, relaxation: Option<Relaxation>) -> Self {
        random_case(statement, random, relaxation)
    }

    fn smaller(&self, statement: &Statement) -> Vec<Self> {
        smaller(self, statement)
    }

    fn relaxations(_: &Statement) -> &'static [Relaxation] {
        &[ODD_TILES]
    }

    fn needs(&self, _: &Statement, relaxation: Relaxation) -> bool {
        relaxation == ODD_TILES && !self.board.tiles().iter().all(|&tile| is_usual(tile))
    }
}

/// Whether every statement allows this tile.
fn is_usual(tile: u64) -> bool {
    tile == 0 || tile.is_power_of_two() && (2..=1024).contains(&tile)
}

fn square(side: usize, tiles: Vec<u64>, direction: Direction) -> MergeCase {
    MergeCase { board: Board::new(side, tiles).expect("the tiles make a square"), direction }
}

/// For each direction, a 4×4 board with these `lines` as its rows or columns. Each line starts at
/// the wall that the tiles slide toward.
fn in_each_direction(lines: &[[u64; 4]]) -> [MergeCase; 4] {
    Direction::ALL.map(|direction| {
        let (blank, mut tiles) = (square(4, vec![0; 16], direction), vec![0; 16]);
        for (at, &tile) in blank.board.lines(direction).flatten().zip(lines.as_flattened()) {
            tiles[at] = tile;
        }
        square(4, tiles, direction)
    })
}

/// A line for each choice of which cells hold tiles, and which of those equal the tile before.
fn every_kind_of_line() -> Vec<[u64; 4]> {
    let mut lines = vec![Vec::new()];
    for _ in 0..4 {
        let longer = |line: &Vec<u64>| {
            // A tile that differs from the one before is twice as large. That catches a program
            // which lets a merged pair merge again.
            let last = line.iter().rfind(|&&tile| tile > 0);
            let next = last.map_or(vec![0, 2], |&last| vec![0, last, 2 * last]);
            next.into_iter().map(|tile| [&line[..], &[tile]].concat()).collect::<Vec<_>>()
        };
        lines = lines.iter().flat_map(longer).collect();
    }
    // The first line has no tiles, and is skipped. The others are interleaved, so that the four
    // lines of each board are unlike.
    let boards = lines.len() / 4;
    let dealt = (0..4 * boards).map(|at| &lines[1 + at % 4 * boards + at / 4]);
    dealt.map(|line| std::array::from_fn(|cell| line[cell])).collect()
}

fn designed(statement: &Statement) -> Vec<MergeCase> {
    let boards = [
        [[2, 2, 2, 2], [2, 2, 4, 8], [2, 2, 2, 0], [2, 0, 0, 2]],
        [[2, 4, 2, 0], [4, 2, 2, 0], [0, 0, 0, 2], [4, 4, 8, 8]],
        [[1024, 1024, 512, 512], [0, 0, 0, 0], [0, 2, 2, 2], [2, 4, 4, 2]],
        [[2, 4, 2, 4], [4, 2, 4, 2], [2, 4, 2, 4], [4, 2, 4, 2]],
        [[2; 4]; 4],
    ];
    let mut cases: Vec<_> = boards.iter().flat_map(|lines| in_each_direction(lines)).collect();
    if statement.has_any_side {
        cases.extend([
            square(1, vec![2], Direction::Up),
            square(20, vec![1024; 400], Direction::Down),
        ]);
    }
    cases
}

fn random_case(
    statement: &Statement,
    random: &mut Random,
    relaxation: Option<Relaxation>,
) -> MergeCase {
    let largest_side = random.pick(&[4, 6, 20]);
    let side = if statement.has_any_side { random.between(1, largest_side) } else { 4 };
    // A few neighbouring powers make many merges, and merges that could wrongly chain.
    let kinds = random.pick(&[1, 2, 3, 3, 4, 10]);
    let least = match relaxation {
        // The largest sums still fit a 32-bit `int`.
        Some(_) => random.pick(&[1, 3, 5, 1 << 14, 1 << 20]),
        None => 2 << random.between(0, 10 - kinds),
    };
    let empty = random.pick(&[0, 15, 30, 60]);
    let tile = |_| if random.percent(empty) { 0 } else { least << random.below(kinds) };
    let mut tiles: Vec<u64> = (0..side * side).map(tile).collect();
    tiles[random.below(side * side)] = least;
    square(side, tiles, random.pick(&Direction::ALL))
}

fn smaller(MergeCase { board, direction }: &MergeCase, statement: &Statement) -> Vec<MergeCase> {
    let side = board.width();
    let tiles = board.tiles();
    let mut smaller = Vec::new();
    for cut in stretches(side).skip(1).filter(|_| statement.has_any_side) {
        let is_kept = |at: &usize| !cut.contains(&(at / side)) && !cut.contains(&(at % side));
        let kept = (0..tiles.len()).filter(is_kept).map(|at| tiles[at]).collect();
        smaller.push(square(side - cut.len(), kept, *direction));
    }
    let mut with_tiles = |change: &dyn Fn(usize, u64) -> u64| {
        let changed: Vec<u64> =
            tiles.iter().enumerate().map(|(at, &tile)| change(at, tile)).collect();
        // No statement promises a board without tiles.
        if changed != tiles && changed.iter().any(|&tile| tile > 0) {
            smaller.push(square(side, changed, *direction));
        }
    };
    let filled: Vec<usize> = (0..tiles.len()).filter(|&at| tiles[at] > 0).collect();
    for stretch in stretches(filled.len()) {
        with_tiles(&|at, tile| if filled[stretch.clone()].contains(&at) { 0 } else { tile });
    }
    let halved = |tile: u64| if tile > 2 { tile / 2 } else { tile };
    with_tiles(&|_, tile| halved(tile));
    for &value in &tiles.iter().copied().collect::<std::collections::BTreeSet<_>>() {
        with_tiles(&|_, tile| if tile == value { tile.min(2) } else { tile });
        with_tiles(&|_, tile| if tile == value { halved(tile) } else { tile });
    }
    smaller
}
