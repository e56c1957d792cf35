//! The parser for grids: sliding boards, 2048 positions and mazes of numbers, in the many forms in
//! which people and programs write them. `docs/boards.md` lists those forms.
//!
//! It finds the rows first and the cells second:
//!
//! 1. `tokens` cuts each line into words and punctuation, and `prose` removes labels and titles.
//! 2. `brackets`, `fields` and `marks` group the rest into rows, which wait in the queue of `rows`.
//! 3. `header` takes a size line or a board's number off the front of the queue, and `flat` takes a
//!    board that is written on one line. Any other board ends at a closing mark if it has one.
//!    If not, `permutation`, `repeats` or `rectangle` decides how many rows it has.
//! 4. `shape` makes a grid of those rows, once `padding` has told which empty fields are gaps.
//!
//! `boards` runs steps 3 and 4 for each board, and `single` for the one grid of a maze. A puzzle
//! supplies only its [`Notation`].
//!
//! These terms are used throughout:
//!
//! | Term | Meaning |
//! |---|---|
//! | field | The text between two separators such as commas. It may be empty |
//! | gap | A cell without a tile |
//! | run | Cells written without separators, such as `123` for three tiles |
//! | marked row | A row that brackets or slashes tie to the other rows of its board |
//! | rule | A drawn line between rows, such as `+---+---+` |
//! | spacing | The number of empty lines and rules above a row |
//! | typed | Entered at a terminal, where an error must be reported before the next line comes |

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
