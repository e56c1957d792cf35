//! The state of a terminal game, and how keys, hints and autoplay change it. Nothing is drawn here.

mod follow;

use std::collections::VecDeque;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use quadrille::Direction;
use quadrille::game::{Game, Hint, Move, Position};
use quadrille::twenty48::{Advice, Board};

use super::event::{Command, Event};
use super::follower::{Follower, board_of};
use super::hint_worker::HintWorker;
use crate::flags::strength::Analysers;
use crate::io::saves::Saves;

/// In moves a second.
const SPEEDS: [u32; 9] = [1, 2, 5, 10, 20, 50, 200, 1000, 10_000];

/// When autoplay falls behind, it catches up on at most this much time.
const MOST_CATCH_UP: Duration = Duration::from_millis(30);

/// Makes the next new game.
pub type Dealer = Box<dyn FnMut() -> Game>;

pub enum Mode {
    Play(Dealer),
    /// The moves can be stepped through, and never changed.
    Replay,
    /// The 2048 game is played in another program, and the user enters each new tile.
    Follow,
}

/// What the solver would do from the present position.
pub struct Plan {
    pub moves: VecDeque<Move>,
    pub is_optimal: bool,
    pub advice: Option<Advice>,
}

impl From<Hint> for Plan {
    fn from(Hint { moves, is_optimal, advice, .. }: Hint) -> Self {
        Self { moves: moves.into(), is_optimal, advice }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    Help,
    /// The 2048 tile has just been made.
    Won,
}

pub struct Session {
    pub game: Game,
    pub follower: Option<Follower>,
    pub overlay: Option<Overlay>,
    pub shows_hint: bool,
    pub plan: Option<Plan>,
    /// The solution from the game's start, once it is found. 2048 has none.
    pub optimum: Option<Plan>,
    /// When autoplay moves next, unless it is paused.
    due: Option<Instant>,
    /// How many single steps the user has asked for that still wait for the solver.
    pending_steps: u32,
    speed: usize,
    mode: Mode,
    planner: HintWorker,
    optimum_worker: HintWorker,
    is_new_game: bool,
    is_unsaved: bool,
}

impl Session {
    pub fn new(game: Game, mode: Mode, analysers: &Analysers, answers: &Sender<Event>) -> Self {
        let [planner, optimum_worker] =
            [(); 2].map(|()| HintWorker::new(analysers.new_analyser(), answers.clone()));
        let follower = matches!(mode, Mode::Follow).then(Follower::default);
        let mut session = Self {
            game,
            overlay: None,
            shows_hint: follower.is_some(),
            follower,
            plan: None,
            optimum: None,
            due: None,
            pending_steps: 0,
            speed: 2,
            mode,
            planner,
            optimum_worker,
            is_new_game: false,
            is_unsaved: false,
        };
        session.survey();
        session
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.mode, Mode::Replay)
    }

    pub fn is_running(&self) -> bool {
        self.due.is_some()
    }

    pub fn moves_a_second(&self) -> u32 {
        SPEEDS[self.speed]
    }

    /// When [`advance`](Self::advance) next has a move to make. It is `None` if nothing is due, or
    /// if the move waits for the solver.
    pub fn next_move_at(&self) -> Option<Instant> {
        self.due.filter(|_| self.is_replay() || !self.planner.is_busy())
    }

    pub fn obey(&mut self, command: Command) {
        match &mut self.follower {
            Some(follower) => follower.waiting.push_back(command),
            None => self.carry_out(command),
        }
        self.catch_up();
    }

    fn carry_out(&mut self, command: Command) {
        let is_followed = self.follower.is_some();
        let overlay = self.overlay.take();
        match command {
            Command::Help if overlay != Some(Overlay::Help) => {
                self.pause();
                self.overlay = Some(Overlay::Help);
            }
            _ if overlay == Some(Overlay::Help) => {}
            Command::Toward(way) if self.is_replay() => self.skip(match way {
                Direction::Left => -1,
                Direction::Right => 1,
                Direction::Up => -10,
                Direction::Down => 10,
            }),
            Command::Toward(way) => match &mut self.follower {
                Some(follower) if board_of(&self.game).can_slide(way) => {
                    follower.chosen = Some(way)
                }
                Some(_) => {}
                None => self.play_by_hand(way),
            },
            Command::Letter(letter) => _ = self.follow(letter),
            Command::Undo if is_followed && self.game.steps().is_empty() => {
                let (width, height) = self.game.position().size();
                self.start_on(Board::empty(width, height).expect("it is a game's size"));
            }
            Command::Hint | Command::RunOrPause | Command::Step if is_followed => {}
            Command::Undo => self.skip(-1),
            Command::Redo => self.skip(1),
            Command::Skip(moves) => self.skip(moves),
            Command::Hint => self.shows_hint = !self.shows_hint,
            Command::RunOrPause if self.is_running() => self.pause(),
            Command::RunOrPause => self.due = Some(Instant::now()),
            Command::Step => (self.due, self.pending_steps) = (None, self.pending_steps + 1),
            Command::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Restart if self.is_replay() => self.skip(isize::MIN),
            Command::Restart => {
                // After a restart the old moves can still be redone. A new move is saved to a new
                // file.
                let mut again = self.game.clone();
                again.seek(0);
                self.begin(again);
            }
            Command::NewGame => {
                if let Mode::Play(deal) = &mut self.mode {
                    let game = deal();
                    self.begin(game);
                }
            }
            Command::Help | Command::Dismiss | Command::Quit => {}
        }
    }

    /// Stores a hint worker's answer, unless its question is out of date.
    pub fn receive_hint(&mut self, number: u64, hint: Hint) {
        if self.planner.complete(number) {
            self.plan = Some(hint.into());
            self.catch_up();
        } else if self.optimum_worker.complete(number) {
            self.optimum = Some(hint.into());
        }
    }

    /// Makes the automatic moves that are due, and tells whether anything has changed.
    pub fn advance(&mut self, now: Instant) -> bool {
        let before = (self.game.made(), self.is_running());
        while self.pending_steps > 0 && self.move_automatically() {
            self.pending_steps -= 1;
        }
        while let Some(due) = self.due.filter(|&due| due <= now)
            && self.move_automatically()
        {
            let interval = Duration::from_secs(1) / self.moves_a_second();
            self.due = Some(if now - due > MOST_CATCH_UP { now } else { due } + interval);
        }
        if self.shows_hint {
            self.ask_for_plan();
        }
        before != (self.game.made(), self.is_running())
    }

    /// Brings the saved game up to date.
    pub fn save(&mut self, saves: Option<&mut Saves>) {
        let Some(saves) = saves else { return };
        if std::mem::take(&mut self.is_new_game) {
            saves.begin(&self.game);
        }
        if std::mem::take(&mut self.is_unsaved) {
            saves.keep(&self.game);
        }
    }

    /// Makes one move unless the solver must be waited for. It pauses when there is none left.
    fn move_automatically(&mut self) -> bool {
        let next = match &self.plan {
            _ if self.is_replay() => {
                self.game.steps().get(self.game.made()).map(|step| step.chosen)
            }
            Some(plan) => plan.moves.front().copied(),
            None => {
                self.ask_for_plan();
                return false;
            }
        };
        let has_moved = next.is_some_and(|chosen| self.play(chosen));
        if !has_moved {
            self.pause();
        }
        has_moved
    }

    fn play_by_hand(&mut self, way: Direction) {
        self.pause();
        let position = self.game.position();
        let could_win = matches!(position, Position::Twenty48(_)) && !position.is_won();
        if self.play(position.move_toward(way)) && could_win && self.game.position().is_won() {
            self.overlay = Some(Overlay::Won);
        }
    }

    fn play(&mut self, chosen: Move) -> bool {
        if !self.game.play(chosen) {
            return false;
        }
        // Keep the plan while the moves follow it. On a large board, a new search could find a
        // different solution that undoes these moves.
        let rest = self
            .plan
            .take()
            .filter(|plan| plan.advice.is_none())
            .and_then(|mut plan| (plan.moves.pop_front() == Some(chosen)).then_some(plan));
        self.note_change();
        self.plan = rest;
        true
    }

    fn skip(&mut self, moves: isize) {
        self.pause();
        let made = self.game.made().saturating_add_signed(moves).min(self.game.steps().len());
        if made != self.game.made() {
            self.game.seek(made);
            self.note_change();
        }
    }

    fn begin(&mut self, game: Game) {
        let is_same_start = game.start() == self.game.start();
        self.pause();
        self.game = game;
        self.note_change();
        (self.is_new_game, self.is_unsaved) = (true, false);
        if !is_same_start {
            self.survey();
        }
    }

    fn note_change(&mut self) {
        self.planner.cancel();
        self.follower.iter_mut().for_each(Follower::forget);
        (self.plan, self.is_unsaved) = (None, true);
    }

    fn pause(&mut self) {
        (self.due, self.pending_steps) = (None, 0);
    }

    fn ask_for_plan(&self) {
        if self.plan.is_none() && !self.planner.is_busy() {
            self.planner.ask(self.game.position());
        }
    }

    fn survey(&mut self) {
        self.optimum = None;
        if !matches!(self.game.start(), Position::Twenty48(_)) {
            self.optimum_worker.ask(self.game.start());
        }
    }
}
