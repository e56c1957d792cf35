//! The `--level` and `--weights` flags of the 2048 player.

use std::path::PathBuf;

use anyhow::Context;
use clap::builder::TypedValueParser;
use quadrille::twenty48::{Knowledge, Level, Solver, Weights};

use crate::files;
use crate::input::Name;

/// No weights file comes near this size.
const LARGEST_FILE: u64 = 64 << 20;

#[derive(Clone, clap::Args)]
pub struct Strength {
    /// The work for a 2048 move: on average at most about 2 µs, 15 µs, 125 µs, 1 ms or 10 ms
    #[arg(long, value_name = "1..5", default_value = "3")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=5).map(to_level))]
    pub level: Level,

    /// 2048 weights from `quadrille train` [default: the shipped ones]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

fn to_level(number: u8) -> Level {
    Level::new(number).expect("the flag has the same range")
}

impl Strength {
    /// Reads the weights, and gives a maker of solvers that share them.
    pub fn load(&self) -> anyhow::Result<impl Fn() -> Solver + Send + Sync + use<>> {
        let read = |path: &PathBuf| {
            let weights = files::read(path, LARGEST_FILE).map(|file| Weights::from_bytes(&file))?;
            weights.with_context(|| format!("cannot use {}", Name::of(path)))
        };
        let (level, weights) = (self.level, self.weights.as_ref().map(read).transpose()?);
        Ok(move || match &weights {
            Some(weights) => Solver::with_weights(level, weights.clone()),
            None => Solver::new(level),
        })
    }

    /// What a search judged by: its name in JSON, and in words.
    pub fn describe(&self, knowledge: Knowledge) -> (&'static str, String) {
        match (knowledge, &self.weights) {
            (Knowledge::Network, None) => ("shipped", "shipped weights".into()),
            (Knowledge::Network, Some(path)) => {
                ("file", format!("weights from {}", Name::of(path)))
            }
            _ => ("heuristic", "general search".into()),
        }
    }
}
