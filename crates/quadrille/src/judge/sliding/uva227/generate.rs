//! Test generation and shrinking for UVa 227: the edge cases, random puzzles, and simpler versions
//! of a puzzle that a program fails on.

use super::case::{
    EMPTY_LINES, LONGEST_MOVE_LIST, MovesCase, SIDE, STRIPPED_ROW, TEXT_AFTER_ZERO,
    TRAILING_SPACES, direction_of,
};
use crate::judge::generate::{Generate, Relaxation, stretches, without};
use crate::random::Random;
use crate::sliding::Board;

const LETTERS: [char; 4] = ['A', 'B', 'L', 'R'];

const TILE_Z: Relaxation = Relaxation::unmentioned("check-beyond-tile-z");
const MANY_MOVES: Relaxation = Relaxation::unmentioned("check-beyond-many-moves");
const NO_MOVES: Relaxation = Relaxation::unmentioned("check-beyond-no-moves");
const OTHER_MOVE_LETTER: Relaxation = Relaxation::new("check-beyond-other-move-letter");
const LOWER_CASE_MOVES: Relaxation = Relaxation::new("check-beyond-lower-case-moves");
const SPACED_MOVES: Relaxation = Relaxation::new("check-beyond-spaced-moves");

impl Generate for MovesCase {
    fn designed((): &()) -> Vec<Self> {
        designed()
    }

    fn random((): &(), random: &mut Random, relaxation: Option<Relaxation>) -> Self {
        random_case(random, relaxation)
    }

    fn smaller(&self, (): &()) -> Vec<Self> {
        smaller(self)
    }

    fn relaxations((): &()) -> &'static [Relaxation] {
        &[
            TILE_Z,
            MANY_MOVES,
            NO_MOVES,
            OTHER_MOVE_LETTER,
            LOWER_CASE_MOVES,
            SPACED_MOVES,
            STRIPPED_ROW,
            TRAILING_SPACES,
            EMPTY_LINES,
            TEXT_AFTER_ZERO,
        ]
    }

    fn needs(&self, (): &(), relaxation: Relaxation) -> bool {
        match relaxation {
            TILE_Z => self.board.tiles().contains(&Some('Z')),
            MANY_MOVES => self.moves.len() > LONGEST_MOVE_LIST,
            NO_MOVES => self.letters().next().is_none(),
            OTHER_MOVE_LETTER => self.letters().any(|l| direction_of(l).is_none()),
            LOWER_CASE_MOVES => self.letters().any(char::is_lowercase),
            SPACED_MOVES => self.moves.contains(&' '),
            EMPTY_LINES if self.moves.starts_with(&['\n']) => true,
            EMPTY_LINES if self.moves.windows(2).any(|pair| pair == ['\n'; 2]) => true,
            _ => self.quirk == Some(relaxation),
        }
    }
}

/// The first 24 of `tiles` in reading order, with the gap at index `gap`.
pub(super) fn board(tiles: impl IntoIterator<Item = char>, gap: usize) -> Board<char> {
    let mut cells = Vec::with_capacity(SIDE * SIDE);
    cells.extend(tiles.into_iter().map(Some).take(SIDE * SIDE - 1));
    cells.insert(gap, None);
    Board::new(SIDE, cells).expect("24 tiles and a gap make a frame")
}

pub(super) fn gap_index(board: &Board<char>) -> usize {
    SIDE * board.gap().row + board.gap().col
}

fn designed() -> Vec<MovesCase> {
    let longest = "ALBR".repeat(LONGEST_MOVE_LIST / 4);
    let chosen = [
        // Each way out of the frame: as the last move, undone, and far out.
        (2, "A"),
        (22, "B"),
        (10, "L"),
        (14, "R"),
        (2, "AB"),
        (22, "BA"),
        (10, "LR"),
        (14, "RL"),
        (0, "AABB"),
        (24, "RRLL"),
        (4, "RRR"),
        (20, "BBBR"),
        // Around the rim, and over several lines.
        (0, "RRRRBBBBLLLLAAAA"),
        (12, "A\nR\nB"),
        (12, "RR\n"),
        (6, "AAB\nRR"),
        (12, &longest),
    ];
    // One legal move from every cell, so the gap also ends in every column.
    let from_each_cell = (0..SIDE * SIDE).map(|gap| (gap, if gap < SIDE { "B" } else { "A" }));
    let case =
        |(gap, moves): (usize, &str)| MovesCase::new(board('A'.., gap), moves.chars().collect());
    chosen.into_iter().chain(from_each_cell).map(case).collect()
}

fn random_case(random: &mut Random, relaxation: Option<Relaxation>) -> MovesCase {
    let mut tiles: Vec<char> = ('A'..='Y').collect();
    random.shuffle(&mut tiles);
    let mut gap = random.below(SIDE * SIDE);
    match relaxation {
        // A tile `Z` can be mistaken for the end mark. Programs look for that mark in the first
        // cell, in the first row or anywhere, so the tile goes to each of those.
        Some(TILE_Z) => {
            let within = random.pick(&[1, 1, 4, 24]);
            tiles[random.below(within)] = 'Z';
        }
        Some(STRIPPED_ROW) => gap = gap / SIDE * SIDE + SIDE - 1,
        _ => {}
    }
    let board = board(tiles, gap);
    let count = match relaxation {
        Some(NO_MOVES) => 0,
        Some(MANY_MOVES) => random.pick(&[130, 300, 1100, 2200, 11_000]) + random.below(99),
        _ => {
            let most = random.pick(&[4, 12, 30, 80]);
            random.between(1, most)
        }
    };
    let mut moves = walk(&board, count, random);
    if count > 0 && random.percent(25) {
        insert_illegal_moves(&board, &mut moves, random);
    }
    if count > 1 && random.percent(30) {
        let line = random.between(count.div_ceil(8), count - 1).min(70);
        moves = moves.chunks(line).collect::<Vec<_>>().join(&'\n');
    }
    let somewhere = random.below(moves.len() + 1);
    match relaxation {
        Some(OTHER_MOVE_LETTER) => moves.insert(somewhere, random.pick(&['Q', 'U', 'D'])),
        Some(SPACED_MOVES) => moves.insert(somewhere, ' '),
        Some(LOWER_CASE_MOVES) => moves.iter_mut().for_each(char::make_ascii_lowercase),
        _ => {}
    }
    let case = MovesCase::new(board, moves);
    MovesCase { quirk: relaxation.filter(|&relaxation| !case.needs(&(), relaxation)), ..case }
}

/// A random walk of legal moves. Moves chosen blindly would nearly always leave the frame.
fn walk(board: &Board<char>, count: usize, random: &mut Random) -> Vec<char> {
    let mut board = board.clone();
    let mut moves = Vec::new();
    while moves.len() < count {
        let letter = random.pick(&LETTERS);
        if direction_of(letter).is_some_and(|way| board.slide(way).is_ok()) {
            moves.push(letter);
        }
    }
    moves
}

/// Inserts a trip out of the frame, which comes back more often than not.
fn insert_illegal_moves(board: &Board<char>, moves: &mut Vec<char>, random: &mut Random) {
    let at = if random.percent(30) { moves.len() } else { random.below(moves.len()) };
    let before = MovesCase::new(board.clone(), moves.clone()).after(at).expect("the walk is legal");
    let gap = before.gap();
    let way = random.below(4);
    let to_edge = [gap.row, SIDE - 1 - gap.row, gap.col, SIDE - 1 - gap.col][way];
    let steps = to_edge + random.pick(&[1, 1, 2]);
    let back = if random.percent(60) { steps } else { 0 };
    moves.splice(at..at, [vec![LETTERS[way]; steps], vec![LETTERS[way ^ 1]; back]].concat());
}

fn smaller(case: &MovesCase) -> Vec<MovesCase> {
    let length = case.moves.len();
    // Trying each single move of a very long list would take thousands of runs.
    let cuts = || {
        stretches(length)
            .filter(|cut| length <= LONGEST_MOVE_LIST || 8 * cut.len() >= length || cut.start == 0)
    };
    let mut smaller: Vec<MovesCase> =
        cuts().map(|cut| case.with_moves(without(&case.moves, cut))).collect();
    // The first moves can also be dropped by making them on the board, which keeps the effect of
    // the later ones.
    smaller.extend(cuts().filter(|cut| cut.start == 0).filter_map(|cut| {
        let board = case.after(cut.end).ok()?;
        Some(MovesCase { board, ..case.with_moves(case.moves[cut.end..].to_vec()) })
    }));
    if length <= LONGEST_MOVE_LIST {
        smaller.extend((2..=length).map(|end| case.with_moves(without(&case.moves, end - 2..end))));
    }
    let in_order = board('A'.., gap_index(&case.board));
    if case.board != in_order {
        smaller.push(MovesCase { board: in_order, ..case.clone() });
    }
    smaller
}
