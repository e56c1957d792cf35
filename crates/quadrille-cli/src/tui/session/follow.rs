//! Handles the keys of `play 2048 --follow`, which advises on a game in another program.

use quadrille::Direction;
use quadrille::game::{Game, Position, Twenty48State};
use quadrille::twenty48::Board;

use super::Session;
use crate::tui::event::Command;
use crate::tui::follower::{board_of, is_being_set_up};

impl Session {
    /// The move that is shown as made, and whose new tile the user has yet to name.
    pub fn followed_way(&self) -> Option<Direction> {
        let advised = || self.plan.as_ref()?.advice?.best();
        self.follower.as_ref().filter(|_| !is_being_set_up(&self.game))?.chosen.or_else(advised)
    }

    /// The board after that move, before its new tile appears.
    pub fn board_before_spawn(&self) -> Option<Board> {
        let mut board = board_of(self.follower.as_ref().map(|_| &self.game)?).clone();
        if !is_being_set_up(&self.game) {
            board.slide(self.followed_way()?).ok()?;
        }
        Some(board)
    }

    /// Handles the queued keys. A cell's letter refers to the board after the advised move, so it
    /// stays queued until the advice has come.
    pub(super) fn catch_up(&mut self) {
        while let Some(&command) =
            self.follower.as_ref().and_then(|follower| follower.waiting.front())
        {
            let is_known = self.plan.is_some() || self.board_before_spawn().is_some();
            if matches!(command, Command::Letter(_)) && !is_known {
                return self.ask_for_plan();
            }
            self.follower.as_mut().and_then(|follower| follower.waiting.pop_front());
            self.carry_out(command);
        }
    }

    pub(super) fn follow(&mut self, letter: char) -> Option<()> {
        let mut board = self.board_before_spawn()?;
        let way = self.followed_way();
        let spawn = self.follower.as_mut()?.type_letter(letter, &board)?;
        match way {
            Some(way) => self.game.follow(way, spawn).then(|| self.note_change()),
            None => {
                board.set(spawn.cell, spawn.tile);
                self.start_on(board)
            }
        }
    }

    pub(super) fn start_on(&mut self, board: Board) -> Option<()> {
        let start = Position::Twenty48(Twenty48State::new(board, 0).ok()?);
        self.begin(Game::new(start, self.game.seed()));
        Some(())
    }
}
