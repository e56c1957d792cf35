//! The judge problems of the monocycle maze.

mod case;
mod explain;
mod generate;
mod mistakes;
mod posed;
mod read;
mod search;

mod classic;
mod noj1044;
mod uva10047;
mod wording;

pub(crate) use classic::Classic;
pub(crate) use noj1044::Noj1044;
pub use posed::posed_mazes;
pub(crate) use uva10047::Uva10047;

#[cfg(test)]
mod tests;
