//! Test generation and shrinking for the problems that ask for a solution. Boards are made by
//! random walks from the goal, and are shrunk by making the first moves of their solution.

use super::case::{SolveCase, Statement};
use crate::grid::Direction;
use crate::judge::case::Case;
use crate::judge::generate::{Generate, Relaxation};
use crate::random::Random;
use crate::sliding::Board;

const NO_MOVES: Relaxation = Relaxation::unmentioned("check-beyond-no-moves");

impl SolveCase {
    /// The board with tiles 1 and 2 exchanged, which is solvable only if this one is not.
    fn twin(&self) -> Self {
        let swapped = |tile: &Option<u32>| tile.map(|tile| if tile <= 2 { 3 - tile } else { tile });
        let tiles = self.board.tiles().iter().map(swapped).collect();
        let board = Board::new(self.board.width(), tiles).expect("the shape is the same");
        Self { board, goal: self.goal }
    }

    /// How far all tiles are from their places, along rows and columns.
    fn manhattan_distance(&self) -> usize {
        let side = self.board.width();
        let tiles = self.board.tiles().iter().enumerate();
        let homes = tiles.filter_map(|(at, &tile)| Some((at, tile? as usize - 1)));
        homes
            .map(|(at, home)| (at / side).abs_diff(home / side) + (at % side).abs_diff(home % side))
            .sum()
    }

    /// A board that needs exactly this many moves, since each takes a tile further from its place.
    /// Any accepted search solves it at once. `None` if the walk gets stuck.
    fn far(statement: &Statement, moves: usize, random: &mut Random) -> Option<Self> {
        (1..=moves).try_fold(Self::solved(statement), |case, distance| {
            let next = Direction::ALL.into_iter().filter_map(|way| case.after([way]));
            let mut further: Vec<_> =
                next.filter(|case| case.manhattan_distance() == distance).collect();
            (!further.is_empty()).then(|| further.swap_remove(random.below(further.len())))
        })
    }

    /// The board after a random walk of this many `moves` from the goal, in which no move undoes
    /// the one before.
    pub(crate) fn scrambled(statement: &Statement, moves: usize, random: &mut Random) -> Self {
        let mut case = Self::solved(statement);
        let mut last = Direction::Up;
        for _ in 0..moves {
            let ways = Direction::ALL.into_iter().filter(|&way| way != last.opposite());
            let mut choices: Vec<_> =
                ways.filter_map(|way| Some((case.after([way])?, way))).collect();
            (case, last) = choices.swap_remove(random.below(choices.len()));
        }
        case
    }
}

/// Boards whose shortest solutions have the statement's greatest length, and a few moves fewer.
fn longest(statement: &Statement) -> Vec<SolveCase> {
    if statement.side == 3 {
        // Only two boards need 31 moves, and no walk would find them.
        let boards = [[8, 6, 7, 2, 5, 4, 3, 0, 1], [6, 4, 7, 8, 5, 0, 3, 2, 1]];
        let tiles = boards.map(|tiles| tiles.map(|tile| (tile > 0).then_some(tile)));
        return tiles.map(|tiles| SolveCase::new(statement, tiles.into())).into();
    }
    let random = &mut Random::new(0);
    let lengths = [12, 8, 4, 1, 0].map(|fewer| statement.longest_solution - fewer);
    let board = |moves| loop {
        if let Some(case) = SolveCase::far(statement, moves, random) {
            break case;
        }
    };
    lengths.map(board).into()
}

impl Generate for SolveCase {
    fn designed(statement: &Statement) -> Vec<Self> {
        use Direction::{Left, Up};
        let solved = Self::solved(statement);
        let moves: [&[Direction]; 5] =
            [&[Left], &[Up], &[Up, Up], &[Up, Left], &[Left, Left, Up, Up]];
        let near = moves.into_iter().filter_map(|moves| solved.after(moves.iter().copied()));
        near.flat_map(|case| [case.clone(), case.twin()]).chain(longest(statement)).collect()
    }

    /// A board for each cell that the gap can be in, since both the legal moves and the parity test
    /// depend on that cell.
    fn systematic(statement: &Statement) -> Vec<Self> {
        let random = &mut Random::new(0);
        let with_gap_at = |cell: usize| loop {
            let case = Self::scrambled(statement, random.between(16, 19), random);
            if case.board.tiles()[cell].is_none() && case.keeps_within(statement, None) {
                break case;
            }
        };
        (0..statement.side.pow(2)).map(with_gap_at).collect()
    }

    fn random(statement: &Statement, random: &mut Random, relaxation: Option<Relaxation>) -> Self {
        loop {
            let moves = if relaxation.is_some() {
                0
            } else {
                random.between(4, statement.longest_scramble)
            };
            let case = Self::scrambled(statement, moves, random);
            if case.keeps_within(statement, relaxation) {
                return if moves > 0 && random.percent(20) { case.twin() } else { case };
            }
        }
    }

    fn relaxations(_: &Statement) -> &'static [Relaxation] {
        &[NO_MOVES]
    }

    fn needs(&self, statement: &Statement, relaxation: Relaxation) -> bool {
        relaxation == NO_MOVES && *self == Self::solved(statement)
    }

    /// Boards on the way to the goal, or to the goal's unsolvable twin.
    fn smaller(&self, _: &Statement) -> Vec<Self> {
        let moves = self.answer().or_else(|| self.twin().answer()).unwrap_or_default();
        (1..=moves.len())
            .rev()
            .filter_map(|count| self.after(moves[..count].iter().copied()))
            .collect()
    }
}
