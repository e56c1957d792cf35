//! Makes and shrinks boards to solve. No mistake is modelled, since each search has its own answer.

use super::case::{SolveCase, Statement};
use crate::grid::Direction;
use crate::judge::builtin::{Diagnose, ModelOf};
use crate::judge::case::Case;
use crate::judge::check::Features;
use crate::judge::generate::{Generate, Relaxation};
use crate::message;
use crate::random::Random;
use crate::sliding::Board;

const NO_MOVES: Relaxation = Relaxation::new("check-beyond-no-moves");

impl SolveCase {
    /// The board with tiles 1 and 2 exchanged, which is solvable only if this one is not.
    fn twin(&self) -> Self {
        let swapped = |tile: &Option<u32>| tile.map(|tile| if tile <= 2 { 3 - tile } else { tile });
        Self(
            Board::new(self.0.width(), self.0.tiles().iter().map(swapped).collect())
                .expect("the shape is the same"),
        )
    }

    fn scrambled(side: usize, moves: usize, random: &mut Random) -> Self {
        let (mut case, mut last) = (Self::solved(side), Direction::Up);
        for _ in 0..moves {
            let ways = Direction::ALL.into_iter().filter(|&way| way != last.opposite());
            let mut choices: Vec<_> =
                ways.filter_map(|way| Some((case.after([way])?, way))).collect();
            (case, last) = choices.swap_remove(random.below(choices.len()));
        }
        case
    }
}

impl Generate for SolveCase {
    fn designed(statement: &Statement) -> Vec<Self> {
        use Direction::{Left, Up};
        let solved = Self::solved(statement.side);
        let moves: [&[Direction]; 5] =
            [&[Left], &[Up], &[Up, Up], &[Up, Left], &[Left, Left, Up, Up]];
        let near = moves.into_iter().filter_map(|moves| solved.after(moves.iter().copied()));
        near.flat_map(|case| [case.clone(), case.twin()]).collect()
    }

    fn random(statement: &Statement, random: &mut Random, relaxation: Option<Relaxation>) -> Self {
        loop {
            let moves = if relaxation.is_some() {
                0
            } else {
                random.between(4, statement.longest_scramble)
            };
            let case = Self::scrambled(statement.side, moves, random);
            if case.keeps_within(statement, relaxation) {
                return if moves > 0 && random.percent(20) { case.twin() } else { case };
            }
        }
    }

    fn relaxations(_: &Statement) -> &'static [Relaxation] {
        &[NO_MOVES]
    }

    fn needs(&self, statement: &Statement, relaxation: Relaxation) -> bool {
        relaxation == NO_MOVES && *self == Self::solved(statement.side)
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

impl Diagnose for SolveCase {
    fn models(_: &Statement) -> Vec<ModelOf<Self>> {
        Vec::new()
    }

    fn features(&self) -> Features {
        let moves = self.answer();
        Features {
            circumstances: Vec::from_iter(
                moves.is_none().then(|| message!("check-when-no-solution")),
            ),
            size: moves.map_or(0, |moves| moves.len() as u64),
            passes_below: |least| message!("check-only-many-moves", least),
        }
    }
}
