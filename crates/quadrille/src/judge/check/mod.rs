//! The mistakes that students are known to make, and models of how each shows in a program's output.

mod features;
pub(crate) mod layout;
mod mistake;
mod model;

pub use features::Features;
pub use mistake::Mistake;
pub(crate) use model::orders;
pub use model::{Behaviour, Defused, Model};
