//! Grading a class: the folder of its submissions, their marks, and the sheet and pages made of those.

mod folder;
mod mark;
mod reports;
mod sheet;
mod tally;

pub use folder::Class;
pub(crate) use folder::Entry;
pub use mark::{Graded, Grades, Mark};
pub use tally::Tally;
