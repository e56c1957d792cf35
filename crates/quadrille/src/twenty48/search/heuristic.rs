//! The heuristic evaluation function of the general search: a weighted sum of penalties for
//! crowding, for unequal neighbours, and for rows and columns that are not monotonic. The weights
//! were tuned by playing games.

use std::sync::LazyLock;

use crate::grid::Direction;
use crate::twenty48::board::ranks::{Ranks, Size};

/// Maps the board's penalty to a risk below one half, so that any live position beats a lost one.
pub(crate) fn risk(size: Size, ranks: &Ranks) -> f32 {
    let penalty = if size.cells() > Size::CLASSIC.cells() {
        of_large_board(size, ranks)
    } else {
        of_small_board(size, ranks)
    };
    0.5 * penalty / (penalty + 250.0)
}

fn cube(rank: u8) -> f32 {
    f32::from(rank).powi(3)
}

/// Penalises the number of tiles, unequal neighbours, large tiles that are not merged yet, and
/// large tiles between smaller ones.
fn of_small_board(size: Size, ranks: &Ranks) -> f32 {
    let cells = &ranks[..size.cells()];
    let mut roughness = 0;
    let disorder = disorder(size, ranks, cube, |one, other| roughness += u32::from(one != other));
    let tiles = cells.iter().filter(|&&rank| rank != 0).count();
    let spread = cells.iter().map(|&rank| cube(rank)).sum::<f32>();
    let top = cube(cells.iter().fold(1, |top, &rank| top.max(rank)));
    0.2 * tiles as f32 + roughness as f32 + (15.0 * disorder + 6.0 * spread) / top
}

/// The weights of a tile of one rank in each penalty of a large board.
#[derive(Clone, Copy)]
struct Penalties {
    unmerged: f32,
    disorder: f32,
    height: f32,
    stranded: f32,
}

static PENALTIES: LazyLock<[Penalties; 256]> = LazyLock::new(|| {
    std::array::from_fn(|rank| {
        let power = |exponent| libm::powf(rank as f32 / 5.0, exponent);
        let unmerged = if rank == 0 { 0.0 } else { 1.5 + 10.0 * power(4.5) };
        let disorder = 23.0 * power(2.4);
        let height = 5.5 * power(0.5);
        let stranded = 10.0 * power(2.1);
        Penalties { unmerged, disorder, height, stranded }
    })
});

/// A large board is lost when it fills with tiles that can no longer merge. So this also penalises
/// a *stranded* tile, which has no equal or slightly larger neighbour, and a *pit*, whose
/// neighbours are all larger.
fn of_large_board(size: Size, ranks: &Ranks) -> f32 {
    let penalties = &*PENALTIES;
    let Size { width, height } = size;
    let mut penalty = 0.0;
    let of = |rank: u8| &penalties[usize::from(rank)];
    let on_neighbours = |one, other| {
        penalty += 6.4 * f32::from(one != other) + (of(one).height - of(other).height).abs();
    };
    let disorder = disorder(size, ranks, |rank| of(rank).disorder, on_neighbours);
    for (row, col) in (0..height).flat_map(|row| (0..width).map(move |col| (row, col))) {
        let at = row * width + col;
        // A neighbour beyond the edge counts as a tile too large to merge with.
        let beside = |is_inside, at: usize| if is_inside { ranks[at] } else { u8::MAX };
        let neighbours = [
            beside(col > 0, at.wrapping_sub(1)),
            beside(col + 1 < width, at + 1),
            beside(row > 0, at.wrapping_sub(width)),
            beside(row + 1 < height, at + width),
        ];
        let pit =
            f32::from(neighbours.into_iter().fold(u8::MAX, u8::min).saturating_sub(ranks[at]));
        let step_up =
            neighbours.map(|rank| rank.wrapping_sub(ranks[at])).into_iter().fold(128, u8::min);
        let stranding =
            if step_up == 128 { 1.77 } else { [0.0, 0.8, 1.5][usize::from(step_up.min(2))] };
        let Penalties { unmerged, stranded, .. } = of(ranks[at]);
        penalty += pit * (1.2 + 0.08 * pit) + unmerged + stranded * stranding;
    }
    (penalty + disorder) / 100.0
}

/// How far the rows and columns are from only rising or only falling in `mass`. `on_neighbours` is handed
/// each two tiles that a move would bring together.
#[inline(always)]
fn disorder(
    size: Size,
    ranks: &Ranks,
    mass: impl Fn(u8) -> f32,
    mut on_neighbours: impl FnMut(u8, u8),
) -> f32 {
    let mut disorder = 0.0;
    for direction in [Direction::Left, Direction::Up] {
        let (lines, length, apart, step) = size.layout(direction);
        for line in 0..lines {
            let mut rises = 0.0;
            let mut falls = 0.0f32;
            let mut last_tile = ranks[line * apart];
            for at in (1..length).map(|along| line * apart + along * step) {
                let change = mass(ranks[at]) - mass(ranks[at - step]);
                (rises, falls) = (rises + change.max(0.0), falls - change.min(0.0));
                if ranks[at] != 0 {
                    if last_tile != 0 {
                        on_neighbours(last_tile, ranks[at]);
                    }
                    last_tile = ranks[at];
                }
            }
            disorder += falls.min(rises);
        }
    }
    disorder
}
