//! Fault models: the mistakes that students are known to make, and how each shows in a program's
//! output. A diagnosis names a mistake when the program fails just as that mistake's model
//! predicts.

mod behaviour;
mod features;
pub(crate) mod layout;
mod mistake;

pub(crate) use behaviour::permutations;
pub use behaviour::{Behaviour, Model, Workaround};
pub use features::Features;
pub use mistake::{Mistake, Subject};
