//! The events that the keyboard's thread and the solvers' threads send to the main loop.

use std::io;

use quadrille::Direction;
use quadrille::game::Hint;

pub enum Event {
    Key(Command),
    Resized,
    /// A hint worker's answer, with the number of its question.
    Advice(u64, Hint),
    KeysFailed(io::Error),
}

/// What a key means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Toward(Direction),
    /// With `--follow`, a letter that names the cell of the new tile.
    Letter(char),
    Undo,
    Redo,
    /// Goes this many moves ahead or back, as far as there are any.
    Skip(isize),
    Hint,
    RunOrPause,
    Step,
    Faster,
    Slower,
    Restart,
    NewGame,
    Help,
    Dismiss,
    Quit,
}
