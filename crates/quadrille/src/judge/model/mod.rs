//! The mistakes that students are known to make, and models of how each shows in a program's output.

mod behaviour;
mod features;
pub(crate) mod layout;
mod mistake;

pub(crate) use behaviour::permutations;
pub use behaviour::{Behaviour, Model, Workaround};
pub use features::Features;
pub use mistake::Mistake;
