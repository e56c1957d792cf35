//! The three puzzles by name, and the sizes that the page takes.

use quadrille::game::Position;
use quadrille::message;
use quadrille::message::Message;
use serde::Deserialize;

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Puzzle {
    #[serde(rename = "2048")]
    Twenty48,
    Sliding,
    Monocycle,
}

impl Puzzle {
    pub(crate) fn of(position: &Position) -> Self {
        match position {
            Position::Twenty48(_) => Self::Twenty48,
            Position::Sliding(_) => Self::Sliding,
            Position::Monocycle(_) => Self::Monocycle,
        }
    }

    /// Fails for a board that a page cannot show well.
    pub(crate) fn check_size(self, (width, height): (usize, usize)) -> Result<(), Message> {
        let most: usize = match self {
            Self::Twenty48 => 8,
            Self::Sliding => 20,
            Self::Monocycle => 101,
        };
        if width.max(height) <= most {
            Ok(())
        } else {
            Err(message!("api-board-too-large", most, width, height))
        }
    }
}
