//! The flags of the 2048 player, and the solvers that they choose.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};

use clap::builder::TypedValueParser;
use quadrille::game::Analyser;
use quadrille::message::Message;
use quadrille::twenty48::{Board, Endgame, Knowledge, Level, Solver, Weights};
use quadrille::{Cache, message, sliding};

use super::values::within;
use crate::io::failure::{Context, Result};
use crate::io::name::Name;
use crate::io::{endgame, files};

/// No weights file comes near this size.
const LARGEST_FILE: u64 = 64 << 20;

#[derive(Clone, clap::Args)]
pub struct Strength {
    #[arg(long, value_name = "1..5", default_value = "3")]
    #[arg(value_parser = within(1..=5).map(to_level))]
    pub level: Level,
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[arg(long)]
    no_endgame: bool,
}

fn to_level(number: u8) -> Level {
    Level::new(number).expect("the flag has the same range")
}

impl Strength {
    pub fn load(&self) -> Result<Players> {
        let read = |path: &PathBuf| {
            let weights = files::read(path, LARGEST_FILE).map(|file| Weights::from_bytes(&file))?;
            weights.context(message!("command-cannot-use", name = Name::of(path)))
        };
        let weights = self.weights.as_ref().map(read).transpose()?;
        let endgame = Cache::standard().filter(|_| self.wants_endgame());
        Ok(Players {
            level: self.level,
            weights,
            endgame: endgame.as_ref().and_then(Endgame::stored),
        })
    }

    /// The endgame table is built for the shipped weights only, and level 1 never consults it.
    pub fn wants_endgame(&self) -> bool {
        !self.no_endgame && self.weights.is_none() && self.level.number() > 1
    }

    /// The evaluation that a search used, as its name in JSON and as a message.
    pub fn describe(&self, knowledge: Knowledge) -> (&'static str, Message) {
        match (knowledge, &self.weights) {
            (Knowledge::Network, None) => ("shipped", message!("result-shipped-weights")),
            (Knowledge::Network, Some(path)) => {
                ("file", message!("result-weights-from", name = Name::of(path)))
            }
            _ => ("heuristic", message!("result-general-search")),
        }
    }
}

/// Makes 2048 solvers that share their weights.
#[derive(Default)]
pub struct Players {
    level: Level,
    weights: Option<Weights>,
    pub endgame: Option<Endgame>,
}

impl Players {
    pub fn new_solver(&self) -> Solver {
        let mut solver = match &self.weights {
            Some(weights) => Solver::with_weights(self.level, weights.clone()),
            None => Solver::new(self.level),
        };
        if let Some(endgame) = &self.endgame {
            solver.set_endgame(endgame.clone());
        }
        solver
    }

    /// Loads the shipped weights from the cache, if `board` needs them. A single answer would otherwise
    /// spend nearly all its time on unpacking them.
    pub fn prepare_for(&self, board: &Board) {
        static ONCE: Once = Once::new();
        if self.weights.is_none() && (board.width(), board.height()) == (4, 4) {
            ONCE.call_once(|| Cache::standard().iter().for_each(Weights::prepare_from));
        }
    }

    /// The width and the height that the weights of a file are for.
    pub fn size(&self) -> Option<(usize, usize)> {
        self.weights.as_ref().map(Weights::size)
    }
}

/// Makes analysers that share their weights and tables.
#[derive(Default)]
pub struct Analysers {
    players: Mutex<Players>,
    sliding: Arc<sliding::Solver>,
}

impl Analysers {
    pub fn new(players: Players) -> Self {
        Self { players: Mutex::new(players), sliding: Arc::default() }
    }

    pub fn new_analyser(&self) -> Analyser {
        Analyser::new(self.players().new_solver(), self.sliding.clone())
    }

    /// Warns, once in all, if the endgame table has turned out to be damaged. Some damage shows only
    /// when a position has needed the table, so call this after the analysers' work.
    pub fn warn_of_damaged_endgame(&self) {
        endgame::drop_if_damaged(&mut self.players().endgame);
    }

    fn players(&self) -> MutexGuard<'_, Players> {
        self.players.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
