//! The episodes behind the Gymnasium environments. One environment is a batch of one.

mod batch;
mod class;
mod episode;
mod monocycle;
mod options;
mod sliding;
mod twenty48;

pub use class::Episodes;
pub use options::{bad_observation, board_and_observation};
