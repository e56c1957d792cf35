//! A game as a move log: a start position and its moves, with undo and redo.
//!
//! A 2048 move cannot be reversed, so going back replays the moves from the nearest earlier
//! snapshot of the position.

use std::ops::Range;

use super::position::{Move, Position, Step, Twenty48State};
use crate::grid::Direction;
use crate::random::Random;
use crate::twenty48::{self, Played, Spawn};

pub(super) const LEAST_SNAPSHOT_INTERVAL: usize = 128;

/// A start, its moves, and how many of them are made. It displays as a saved game.
///
/// ```
/// use quadrille::Direction;
/// use quadrille::game::{Game, Move, Position};
///
/// let mut game = Game::new(Position::twenty48((4, 4), 7)?, 7);
/// game.play(Move::Slide(Direction::Left));
/// assert!(game.undo() && game.position() == game.start());
/// assert_eq!(Game::read(game.to_string().as_bytes())?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    seed: u64,
    steps: Vec<Step>,
    /// How many of the steps are made. The later ones were undone, and can be redone.
    made: usize,
    position: Position,
    /// The start, and the position after every [`snapshot_interval`](Self::snapshot_interval)
    /// steps.
    snapshots: Vec<Position>,
}

impl Game {
    /// The most moves of a game.
    pub const MAX_MOVES: usize = 1 << 24;

    /// A game without moves. In 2048, `seed` decides the spawns.
    pub fn new(start: Position, seed: u64) -> Self {
        Self { seed, steps: Vec::new(), made: 0, snapshots: vec![start.clone()], position: start }
    }

    /// The seed of the spawns that are yet to come.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The position before any move.
    pub fn start(&self) -> &Position {
        &self.snapshots[0]
    }

    /// The position after the moves that are made.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every move: those that are made, then those that can be redone.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The number of moves that are made.
    pub fn made(&self) -> usize {
        self.made
    }

    /// The position after each number of moves in `made`, including moves that were undone. Numbers
    /// past the last move are skipped.
    pub fn positions(&self, made: Range<usize>) -> impl Iterator<Item = Position> {
        let (snapshot_interval, end) =
            (self.snapshot_interval(), made.end.min(self.steps.len() + 1));
        let snapshot = (made.start / snapshot_interval).min(self.snapshots.len() - 1);
        let mut position = self.snapshots[snapshot].clone();
        (snapshot * snapshot_interval..end).filter_map(move |count| {
            let wanted = (count >= made.start).then(|| position.clone());
            if let Some(&step) = self.steps.get(count) {
                position.apply(step);
            }
            wanted
        })
    }

    /// Makes a move, and tells whether it was legal. The move that was undone last is redone, with
    /// its spawn; any other drops the undone moves.
    pub fn play(&mut self, chosen: Move) -> bool {
        if self.steps.get(self.made).is_some_and(|step| step.chosen == chosen) {
            return self.redo();
        }
        // The seed depends only on the move's number, so undoing and trying again gives the same
        // spawn.
        let seed = Random::new(self.seed).bits() ^ self.made as u64;
        self.push(Step { chosen, spawn: self.position.draw_spawn(chosen, seed) })
    }

    /// Makes a 2048 move of a game that goes on elsewhere, where `spawn` appeared after it. Tells
    /// whether that is legal: the spawn must be a 2 or a 4, on a cell that the move leaves empty.
    pub fn follow(&mut self, way: Direction, spawn: Spawn) -> bool {
        let step = Step { chosen: Move::Slide(way), spawn: Some(spawn) };
        match self.steps.get(self.made) {
            Some(&next) if next == step => self.redo(),
            _ => [2, 4].contains(&spawn.tile) && self.push(step),
        }
    }

    /// Takes back a move, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        self.made > 0 && self.seek(self.made - 1)
    }

    /// Makes an undone move again, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        self.seek(self.made + 1)
    }

    /// Undoes or redoes moves until `made` are made, and tells whether there are so many.
    pub fn seek(&mut self, made: usize) -> bool {
        if made > self.steps.len() {
            return false;
        }
        let snapshot_interval = self.snapshot_interval();
        if !(made - made % snapshot_interval..=made).contains(&self.made) {
            self.made = made - made % snapshot_interval;
            self.position = self.snapshots[made / snapshot_interval].clone();
        }
        for &step in &self.steps[self.made..made] {
            self.position.apply(step);
        }
        self.made = made;
        true
    }

    /// The number of moves between snapshots. It is larger for a large board, whose snapshots take
    /// more memory.
    fn snapshot_interval(&self) -> usize {
        match &self.position {
            Position::Sliding(state) => state.board().tiles().len().max(LEAST_SNAPSHOT_INTERVAL),
            _ => LEAST_SNAPSHOT_INTERVAL,
        }
    }

    /// Makes a step in place of any undone ones, and tells whether it was legal.
    pub(super) fn push(&mut self, step: Step) -> bool {
        if self.made == Self::MAX_MOVES || !self.position.apply(step) {
            return false;
        }
        self.steps.truncate(self.made);
        self.snapshots.truncate(self.made / self.snapshot_interval() + 1);
        self.steps.push(step);
        self.made += 1;
        if self.made.is_multiple_of(self.snapshot_interval()) {
            self.snapshots.push(self.position.clone());
        }
        true
    }
}

impl From<&Played> for Game {
    /// The game that was played, at its end.
    fn from(played: &Played) -> Self {
        let (width, height) = (played.board().width(), played.board().height());
        let mut original =
            twenty48::Game::new(width, height, played.seed()).expect("it was played");
        let start =
            Twenty48State::new(original.board().clone(), 0).expect("a new game is playable");
        let mut game = Self::new(Position::Twenty48(start), played.seed());
        for &direction in played.moves() {
            let turn = original.play(direction).ok().flatten().expect("the move was legal");
            game.push(Step { chosen: Move::Slide(direction), spawn: Some(turn.spawn) });
        }
        game
    }
}
