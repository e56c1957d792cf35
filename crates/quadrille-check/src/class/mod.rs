//! Grading a class: from the download of its submissions to the marks, the sheet and the pages.

// Reading the class, in the order of these steps.
mod attempt;
mod download;
mod folder;
mod identity;
mod names;
mod roster;
mod systems;
mod upload;

// Grading it.
mod choice;
mod grader;
mod homework;
mod mark;

// What is made of the marks.
mod reports;
mod sheet;
mod table;
mod tally;

pub use folder::{Class, Student};
pub use grader::{Grader, grade};
pub use homework::Homework;
pub use mark::{Graded, Grades, Mark, Row, Task};
pub use table::{Cell, Table};
pub use tally::Tally;
