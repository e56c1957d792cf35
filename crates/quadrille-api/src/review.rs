//! The review of a game of 2048, with all that the page needs to draw its graph.

use quadrille::game::{self, Position};
use quadrille::{message, twenty48};
use serde::{Deserialize, Serialize};

use crate::fault::Failure;
use crate::games::read;
use crate::record::ReviewedMistake;
use crate::request::{Context, Request};

/// Asks for the review of all moves of a game, including those that are undone.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct ReviewRequest {
    game: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Review {
    /// The chance of the next tile at the start and after each move. Without `tiles`, these are values.
    chances: Vec<f64>,
    /// A number of moves, and the tile that the chances are for from there on.
    tiles: Vec<(usize, u64)>,
    /// The costliest mistakes, in the order of the game.
    mistakes: Vec<ReviewedMistake>,
    /// The number of all mistakes that mattered.
    count: usize,
    ending: Ending,
}

/// What lost the game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Ending {
    NotLost,
    Mistake,
    Slips,
    BadLuck,
    LongOdds,
}

impl Request for ReviewRequest {
    const NAME: &str = "review";
    const SOLVES: bool = true;
    type Answer = Review;

    fn answer(self, context: &Context) -> Result<Review, Failure> {
        let mut game = read(&self.game)?;
        game.seek(game.steps().len());
        let is_2048 = matches!(game.start(), Position::Twenty48(_));
        let review = match is_2048.then(|| (context.new_analyser)().review(&game, &context.control))
        {
            Some(Ok(game::Review::Twenty48(review))) => review,
            Some(Err(_)) => return Err(message!("error-stopped").into()),
            _ => return Err(message!("api-review-puzzle").into()),
        };
        let mistakes = review.mistakes(twenty48::Review::USUAL_MISTAKES);
        Ok(Review {
            chances: review.chances().to_vec(),
            tiles: review.tiles().to_vec(),
            mistakes: mistakes.iter().map(ReviewedMistake::of).collect(),
            count: review.mistake_count(),
            ending: match review.ending() {
                twenty48::Ending::NotLost => Ending::NotLost,
                twenty48::Ending::Mistake(_) => Ending::Mistake,
                twenty48::Ending::Slips => Ending::Slips,
                twenty48::Ending::BadLuck => Ending::BadLuck,
                twenty48::Ending::LongOdds => Ending::LongOdds,
            },
        })
    }
}
