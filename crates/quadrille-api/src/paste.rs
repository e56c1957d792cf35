//! Reads a pasted board with the same readers that the command line uses.

use quadrille::game::{Game, MonocycleState, Position, SlidingState, Twenty48State, fresh_seed};
use quadrille::judge::posed_mazes;
use quadrille::message::Message;
use quadrille::monocycle::{Goal, Heading, Maze, Picture, Pose};
use quadrille::text::{InputError, Note};
use quadrille::{Cell, message, sliding, twenty48};
use serde::{Deserialize, Serialize};

use crate::fault::Failure;
use crate::puzzle::Puzzle;
use crate::request::{Context, Request};
use crate::view::View;

/// Reads a board from its text.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub(crate) struct Paste {
    puzzle: Puzzle,
    text: String,
    /// The text of a sliding board's goal, whose tiles may repeat. Without it they go in order.
    goal: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Pasted {
    view: View,
    /// What the reader has assumed or left out.
    notes: Vec<String>,
}

impl Request for Paste {
    const NAME: &str = "read";
    const SOLVES: bool = false;
    type Answer = Pasted;

    fn answer(self, context: &Context) -> Result<Pasted, Failure> {
        let text = self.text.as_bytes();
        let mut notes = Vec::new();
        let position = match self.puzzle {
            Puzzle::Twenty48 => {
                let mut boards = twenty48::Boards::new(text, None);
                let board = first(&mut boards, twenty48::Boards::note, &mut notes)?;
                ends(boards, &mut notes)?;
                Position::Twenty48(Twenty48State::new(board, 0)?)
            }
            Puzzle::Sliding => {
                let goal = self.goal.as_deref().map(goal).transpose()?;
                let mut boards = goal
                    .iter()
                    .fold(sliding::Boards::new(text, None), |boards, goal| boards.toward(goal));
                let board = first(&mut boards, sliding::Boards::note, &mut notes)?;
                self.puzzle.check_size((board.width(), board.height()))?;
                let asked = goal.map(sliding::Goal::Given);
                let goal = boards.goal(&board, asked.as_ref()).map_err(Failure::WrongText)?;
                ends(boards, &mut notes)?;
                Position::Sliding(SlidingState::with_repeats(board, goal)?)
            }
            Puzzle::Monocycle => Position::Monocycle(maze(&self.text, &mut notes)?),
        };
        let notes = notes.iter().map(|note| note.text(context.language)).collect();
        Ok(Pasted { view: View::of(&Game::new(position, fresh_seed()), 0), notes })
    }
}

fn first<Board, Boards: Iterator<Item = Result<Board, InputError>>>(
    boards: &mut Boards,
    note: impl Fn(&Boards) -> Option<&Note>,
    notes: &mut Vec<Message>,
) -> Result<Board, Failure> {
    let board =
        boards.next().expect("a text without a board is an error").map_err(Failure::WrongText)?;
    notes.extend(note(boards).map(|note| note.message().clone()));
    Ok(board)
}

/// Makes sure that no error follows the first board, and notes if another board does.
fn ends<Board>(
    mut boards: impl Iterator<Item = Result<Board, InputError>>,
    notes: &mut Vec<Message>,
) -> Result<(), Failure> {
    if boards.next().transpose().map_err(Failure::WrongText)?.is_some() {
        notes.push(message!("api-several-boards"));
    }
    Ok(())
}

/// Reads the goal of a sliding board. The page would show an error's line and column in the board's
/// text, so they go into a message that names the goal instead.
fn goal(text: &str) -> Result<sliding::Board<sliding::Tile>, Failure> {
    let goal = sliding::Boards::of_goal(text.as_bytes(), None).next();
    let goal = goal.expect("a text without a board is an error");
    Ok(goal.map_err(|error| {
        let (line, column) = (error.place().line(), error.place().column());
        message!("api-in-goal", line, column, cause = error.message().clone())
    })?)
}

/// Reads a judge problem's input, which has a query, or else a picture.
fn maze(text: &str, notes: &mut Vec<Message>) -> Result<MonocycleState, Failure> {
    let mut posed = posed_mazes(text).map_err(Failure::WrongText)?.into_iter();
    let (maze, pose, goal) = match posed.next() {
        Some(first) => first,
        None => with_query(&Picture::read(text.as_bytes()).map_err(Failure::WrongText)?, notes),
    };
    notes.extend(posed.next().map(|_| message!("api-several-boards")));
    Puzzle::Monocycle.check_size((maze.width(), maze.height()))?;
    Ok(MonocycleState::new(maze, pose, goal)?)
}

/// A picture that marks no start or goal gets its first and last cell of road, and a note.
fn with_query(picture: &Picture, notes: &mut Vec<Message>) -> (Maze, Pose, Goal) {
    notes.extend(match (picture.start(), picture.goal()) {
        (None, None) => Some(message!("api-no-ends")),
        (None, Some(_)) => Some(message!("api-no-start")),
        (Some(_), None) => Some(message!("api-no-goal")),
        (Some(_), Some(_)) => None,
    });
    let (maze, width) = (picture.maze(), picture.maze().width());
    let cells = (0..width * maze.height()).map(|at| Cell::new(at / width, at % width));
    let mut roads = cells.filter(|&cell| maze.is_road(cell));
    let start = picture.start().or(roads.next()).unwrap_or(Cell::new(0, 0));
    let goal = Goal { cell: picture.goal().or(roads.next_back()).unwrap_or(start), colour: 0 };
    let pose = Pose { cell: start, heading: Heading::North, colour: 0 };
    (maze.clone(), pose, goal)
}
