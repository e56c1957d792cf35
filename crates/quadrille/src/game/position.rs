//! A position of any puzzle, and what a move does to it. The rules stay with the puzzles.

use std::sync::Arc;

use crate::grid::Direction;
use crate::monocycle::{self, Action, Goal, Heading, Maze, Pose, QueryError, Rules};
use crate::sliding::{self, Puzzle, PuzzleError, Tile};
use crate::twenty48::{self, Spawn, Unplayable};

/// What a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// In 2048, where the tiles go. In the sliding puzzle, where the *gap* goes.
    Slide(Direction),
    /// What the monocycle does.
    Ride(Action),
}

impl Move {
    /// `UP`, `DOWN`, `LEFT` or `RIGHT` for a slide, and `FORWARD`, `LEFT` or `RIGHT` for the monocycle.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Slide(direction) => direction.name(),
            Self::Ride(action) => ["FORWARD", "LEFT", "RIGHT"][action as usize],
        }
    }

    /// `U`, `D`, `L` or `R` for a slide, and `F`, `L` or `R` for the monocycle.
    pub const fn letter(self) -> char {
        match self {
            Self::Slide(direction) => direction.letter(),
            Self::Ride(action) => action.letter(),
        }
    }
}

/// A move, and the random tile that followed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What the player did.
    pub chosen: Move,
    /// In 2048, the tile that appeared.
    pub spawn: Option<Spawn>,
}

/// A position of one of the three puzzles.
///
/// ```
/// use quadrille::Direction;
/// use quadrille::game::{Move, Position};
///
/// let position = Position::sliding((3, 3), false, 1)?;
/// // The key that pushes a tile to the left moves the gap to the right.
/// assert_eq!(position.move_toward(Direction::Left), Move::Slide(Direction::Right));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Position {
    /// Of 2048.
    Twenty48(Twenty48State),
    /// Of the sliding puzzle.
    Sliding(SlidingState),
    /// Of the monocycle maze.
    Monocycle(MonocycleState),
}

/// A 2048 board with its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twenty48State {
    board: twenty48::Board,
    score: u64,
}

impl Twenty48State {
    /// A board on which `score` has been made.
    ///
    /// # Errors
    /// If a side is not from 2 to 8, or a tile is no power of two from 2 to 2^62.
    pub fn new(board: twenty48::Board, score: u64) -> Result<Self, Unplayable> {
        twenty48::ranks_of(&board).map(|_| Self { board, score })
    }

    /// The tiles.
    pub fn board(&self) -> &twenty48::Board {
        &self.board
    }

    /// The sum of all tiles made by merging.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The state after a slide and a spawn, or `None` if either is impossible.
    fn after(&self, direction: Direction, Spawn { cell, tile }: Spawn) -> Option<Self> {
        let mut board = self.board.clone();
        let slide = board.slide(direction).ok().filter(|slide| slide.changed)?;
        board.empty_cells().find(|&empty| empty == cell)?;
        board.set(cell, tile);
        Self::new(board, self.score.saturating_add(slide.points.try_into().unwrap_or(u64::MAX)))
            .ok()
    }
}

/// A sliding board with its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlidingState {
    board: sliding::Board<Tile>,
    goal: Arc<sliding::Board<Tile>>,
}

impl SlidingState {
    /// The task of turning `board` into `goal`, which may be impossible.
    ///
    /// # Errors
    /// If the two make no [`Puzzle`].
    pub fn new(
        board: sliding::Board<Tile>,
        goal: sliding::Board<Tile>,
    ) -> Result<Self, PuzzleError> {
        Puzzle::new(&board, &goal).map(|_| Self { board, goal: goal.into() })
    }

    /// Like [`new`](Self::new), but `goal` may have equal tiles, which are interchangeable.
    ///
    /// # Errors
    /// As for [`Puzzle::with_repeats`].
    pub fn with_repeats(
        board: sliding::Board<Tile>,
        goal: sliding::Board<Tile>,
    ) -> Result<Self, PuzzleError> {
        Puzzle::with_repeats(&board, &goal).map(|_| Self { board, goal: goal.into() })
    }

    /// The tiles.
    pub fn board(&self) -> &sliding::Board<Tile> {
        &self.board
    }

    /// Where they belong.
    pub fn goal(&self) -> &sliding::Board<Tile> {
        &self.goal
    }

    /// The board and its goal as a [`Puzzle`], which the solver takes.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::with_repeats(&self.board, &self.goal).expect("it was a puzzle before any move")
    }
}

/// A rider in a maze, under the classic rules: five colours, and one unit of time for each action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MonocycleState {
    maze: Arc<Maze>,
    pose: Pose,
    goal: Goal,
}

impl MonocycleState {
    /// The task of riding from `pose` to `goal`, which may be impossible.
    ///
    /// # Errors
    /// If a cell or colour is out of range, or the rider is on a wall.
    pub fn new(maze: Maze, pose: Pose, goal: Goal) -> Result<Self, QueryError> {
        monocycle::check_query(&Rules::default(), &maze, pose, goal)?;
        Ok(Self { maze: maze.into(), pose, goal })
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Where the rider is.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// Where the rider should be.
    pub fn goal(&self) -> Goal {
        self.goal
    }
}

impl Position {
    /// `2048`, `sliding` or `monocycle`.
    pub const fn puzzle_name(&self) -> &'static str {
        match self {
            Self::Twenty48(_) => "2048",
            Self::Sliding(_) => "sliding",
            Self::Monocycle(_) => "monocycle",
        }
    }

    /// The state, if this is the monocycle maze.
    pub fn as_monocycle(&self) -> Option<&MonocycleState> {
        if let Self::Monocycle(state) = self { Some(state) } else { None }
    }

    /// The number of columns and of rows.
    pub fn size(&self) -> (usize, usize) {
        match self {
            Self::Twenty48(Twenty48State { board, .. }) => (board.width(), board.height()),
            Self::Sliding(SlidingState { board, .. }) => (board.width(), board.height()),
            Self::Monocycle(MonocycleState { maze, .. }) => (maze.width(), maze.height()),
        }
    }

    /// Whether the goal is reached. In 2048, play may go on.
    pub fn is_won(&self) -> bool {
        match self {
            Self::Twenty48(state) => state.board.is_won(),
            Self::Sliding(state) => state.board == *state.goal,
            Self::Monocycle(state) => state.goal.is_met_by(state.pose),
        }
    }

    /// Whether play has ended: in 2048 for want of a move, and otherwise at the goal.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Twenty48(state) => state.board.is_over(),
            _ => self.is_won(),
        }
    }

    /// The move that has this [`letter`](Move::letter) in this puzzle, in either case.
    pub(super) fn move_for(&self, letter: char) -> Option<Move> {
        let is_named = |action: &Action| action.letter() == letter.to_ascii_uppercase();
        match self {
            Self::Monocycle(_) => Action::ALL.into_iter().find(is_named).map(Move::Ride),
            _ => Direction::from_letter(letter).map(Move::Slide),
        }
    }

    /// The move that an arrow key stands for. Tiles go that way; the rider rolls that way if
    /// facing it, and else turns toward it.
    pub fn move_toward(&self, way: Direction) -> Move {
        match self {
            Self::Twenty48(_) => Move::Slide(way),
            Self::Sliding(_) => Move::Slide(way.opposite()),
            Self::Monocycle(MonocycleState { pose, .. }) => Move::Ride(match pose.heading {
                heading if heading.direction() == way => Action::Forward,
                heading if heading.left().direction() == way => Action::Left,
                _ => Action::Right,
            }),
        }
    }

    /// The arrow key that stands for `chosen`, as in [`move_toward`](Self::move_toward).
    pub fn way_of(&self, chosen: Move) -> Option<Direction> {
        let ways = match self {
            // The key that points behind the rider also turns right. It is left out, so that a
            // right turn maps to the key on the right.
            Self::Monocycle(MonocycleState { pose: Pose { heading, .. }, .. }) => {
                &[*heading, heading.left(), heading.right()].map(Heading::direction)[..]
            }
            _ => &Direction::ALL,
        };
        ways.iter().copied().find(|&way| self.move_toward(way) == chosen)
    }

    /// In 2048, the random tile that appears after `chosen`, if that move is legal.
    pub(super) fn draw_spawn(&self, chosen: Move, seed: u64) -> Option<Spawn> {
        let (Self::Twenty48(state), Move::Slide(direction)) = (self, chosen) else { return None };
        let turn = twenty48::Game::from_board(state.board.clone(), seed).play(direction);
        Some(turn.ok()??.spawn)
    }

    /// Makes the step if it is legal, and tells whether it was.
    pub(super) fn apply(&mut self, Step { chosen, spawn }: Step) -> bool {
        match (self, chosen, spawn) {
            (Self::Twenty48(state), Move::Slide(direction), Some(spawn)) => {
                state.after(direction, spawn).map(|after| *state = after).is_some()
            }
            (Self::Sliding(state), Move::Slide(direction), None) => {
                state.board != *state.goal && state.board.slide(direction).is_ok()
            }
            (Self::Monocycle(state), Move::Ride(action), None)
                if !state.goal.is_met_by(state.pose) =>
            {
                let next = Rules::default().apply(&state.maze, state.pose, action);
                next.map(|next| state.pose = next).is_some()
            }
            _ => false,
        }
    }
}
