//! The engine that shows how a case's answer comes about: in words, as data and as a picture.

pub(crate) mod canvas;
mod explanation;
mod story;

pub use explanation::Explanation;
pub(crate) use explanation::{Listener, explain_all};
pub(crate) use story::{Explain, Step, Story};
