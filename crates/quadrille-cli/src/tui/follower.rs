//! Follows a 2048 game that goes on elsewhere: the user names the cell of each new tile.

use std::collections::VecDeque;

use quadrille::game::{Game, Position};
use quadrille::twenty48::{Board, Spawn};
use quadrille::{Cell, Direction};

use super::event::Command;

/// How many letters, from `a` on, name cells. The later letters stay free for commands.
pub const LETTERS: u8 = 16;

/// The number of tiles on the board when a game starts.
const FIRST_TILES: usize = 2;

#[derive(Default)]
pub struct Follower {
    /// The user's move, if it is not the advised one.
    pub chosen: Option<Direction>,
    /// Keys that wait for the advice.
    pub waiting: VecDeque<Command>,
    typed: String,
}

impl Follower {
    /// Takes one letter of a cell's name, and returns the new tile once the name is complete. The
    /// tile is a 4 if the name has a capital, and otherwise a 2.
    pub fn type_letter(&mut self, letter: char, board: &Board) -> Option<Spawn> {
        self.typed.push(letter);
        if self.typed.len() < name_of(Cell::new(0, 0), board).len() {
            return None;
        }
        let name = std::mem::take(&mut self.typed);
        let cell =
            board.empty_cells().find(|&cell| name_of(cell, board).eq_ignore_ascii_case(&name))?;
        Some(Spawn { cell, tile: if name.contains(char::is_uppercase) { 4 } else { 2 } })
    }

    pub fn forget(&mut self) {
        (self.chosen, self.typed) = (None, String::new());
    }
}

/// One letter for a cell, or on a large board one for its row and one for its column.
pub fn name_of(Cell { row, col }: Cell, board: &Board) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    if board.tiles().len() <= LETTERS.into() {
        letter(row * board.width() + col).into()
    } else {
        [row, col].map(letter).iter().collect()
    }
}

pub fn board_of(game: &Game) -> &Board {
    let Position::Twenty48(state) = game.position() else { unreachable!("only 2048 is followed") };
    state.board()
}

/// Whether the user has yet to enter the tiles with which the game starts.
pub fn is_being_set_up(game: &Game) -> bool {
    let board = board_of(game);
    game.steps().is_empty() && board.tiles().len() - board.empty_cells().count() < FIRST_TILES
}
