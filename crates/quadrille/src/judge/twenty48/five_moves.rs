//! The designed boards of Baekjoon 12100.
//!
//! On most boards many sequences of moves make the largest tile, so a search that leaves some out
//! still finds it. These boards leave no choice.

use crate::twenty48::Board;

const LARGEST_SIDE: usize = 20;

/// On each of these boards, only one sequence of four moves lets the fifth make the largest tile.
/// With their rotations and reflections, they need every pair of consecutive directions at each of
/// those steps.
const ONE_WAY: [[[u64; 5]; 5]; 5] = [
    // Left three times, then up.
    [[0, 0, 0, 16, 0], [4, 0, 2, 2, 4], [16, 16, 16, 8, 8], [4, 0, 0, 0, 8], [8, 0, 32, 0, 32]],
    // Left, right, up, down.
    [[16, 8, 8, 8, 0], [0, 4, 32, 2, 0], [0, 0, 32, 64, 0], [0, 16, 8, 8, 64], [32, 0, 8, 0, 0]],
    // Left, right, left, up.
    [[0, 0, 8, 0, 0], [0, 2, 2, 2, 0], [4, 0, 8, 0, 2], [64, 32, 0, 32, 64], [64, 2, 16, 0, 0]],
    // Left, down, right, right.
    [[2, 0, 0, 0, 0], [0, 4, 16, 8, 16], [0, 4, 8, 0, 0], [0, 0, 16, 0, 0], [0, 4, 4, 0, 0]],
    // Up, left, down, right, of which none merges anything.
    [
        [256, 0, 0, 0, 0],
        [4, 64, 32, 4, 0],
        [128, 0, 2, 128, 0],
        [0, 256, 0, 8, 64],
        [0, 0, 4, 0, 0],
    ],
];

/// With its rotations and reflections, this board catches the wrong rules of merging that the other
/// boards miss, even if only one direction has the fault.
const MERGES_MATTER: [[u64; 4]; 4] = [[0, 8, 0, 8], [0, 0, 16, 16], [8, 0, 4, 16], [16, 0, 2, 4]];

pub(super) fn designed() -> Vec<Board> {
    let last = LARGEST_SIDE - 1;
    // Each move doubles one tile of the first row, so five are too few for a row of seven.
    let chain =
        |side| square(side, |row, col| if row == 0 { 2 << col.saturating_sub(1) } else { 0 });
    let mut boards = vec![square(1, |_, _| 2), square(2, |_, _| 2), chain(7)];
    // No move changes this one.
    boards.extend(symmetries(&square(2, |row, col| [[8, 2], [2, 4]][row][col])));
    boards.extend([chain(6), transposed(&chain(6))]);
    boards.extend(symmetries(&square(4, |row, col| MERGES_MATTER[row][col])));

    let [small @ .., spread] = ONE_WAY;
    for rows in small {
        boards.extend(symmetries(&square(5, |row, col| rows[row][col])));
    }
    // Empty rows and columns between the tiles change no merge.
    let place = |at: usize| [0, 5, 10, 17, last].iter().position(|&place| place == at);
    let tile = |row, col| Some(spread[place(row)?][place(col)?]);
    boards.extend(symmetries(&square(LARGEST_SIDE, |row, col| tile(row, col).unwrap_or(0))));

    // The only merge is at the very end of a full line.
    let full = square(LARGEST_SIDE, |row, col| {
        if row == last && col + 1 >= last { 1024 } else { 2 << ((row + col) % 2) }
    });
    boards.extend([transposed(&full), full, square(LARGEST_SIDE, |_, _| 1024)]);
    boards
}

fn square(side: usize, tile: impl Fn(usize, usize) -> u64) -> Board {
    let tiles = (0..side * side).map(|at| tile(at / side, at % side)).collect();
    Board::new(side, tiles).expect("the tiles make a square")
}

fn transposed(board: &Board) -> Board {
    square(board.width(), |row, col| board.tiles()[col * board.width() + row])
}

fn mirrored(board: &Board) -> Board {
    let side = board.width();
    square(side, |row, col| board.tiles()[row * side + side - 1 - col])
}

/// The different boards that turning and mirroring make of `board`.
fn symmetries(board: &Board) -> Vec<Board> {
    let mut symmetries = Vec::new();
    let mut image = board.clone();
    for reflect in [transposed, mirrored].repeat(4) {
        if !symmetries.contains(&image) {
            symmetries.push(image.clone());
        }
        image = reflect(&image);
    }
    symmetries
}
