//! The one reader of grids: sliding boards, 2048 positions and mazes of numbers.
//!
//! It finds the rows first and the cells second. `docs/boards.md` lists the forms that it takes.
//!
//! 1. `tokens` cuts each line into words and signs, and `prose` takes labels and titles away.
//! 2. `brackets`, `fields` and `marks` make rows of the rest, which wait in the queue of `rows`.
//! 3. `header` takes a size or a number off the front of the queue, and `flat` a board on one
//!    line. For any other board, a closing mark ends the rows, or else
//!    `permutation`, `repeats` or `rectangle` counts them.
//! 4. `shape` makes a grid of those, once `padding` has told which empty fields are gaps.
//!
//! `boards` runs steps 3 and 4 for each board, and `single` for the one grid of a maze. A puzzle
//! brings only its [`Notation`].

mod boards;
mod brackets;
mod constraints;
mod fields;
mod flat;
mod header;
mod marks;
mod notation;
mod padding;
mod permutation;
mod prose;
mod rectangle;
mod repeats;
mod row;
mod rows;
mod shape;
mod single;
mod tile_set;
mod tokens;
mod word;

pub(crate) use boards::Grids;
pub(crate) use notation::{
    Beside, Kind, LETTER, Notation, SHORTEST_BOARD_RUN, is_gap, whole_number,
};
pub(crate) use shape::Grid;
pub(crate) use single::read_single;
pub(crate) use word::Value;
