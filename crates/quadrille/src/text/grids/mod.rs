//! The parser for grids: sliding boards, 2048 positions and mazes of numbers, in the many forms in
//! which people and programs write them. `docs/boards.md` lists those forms.
//!
//! It keeps to three rules. Only prose is passed over, so every other line is a row, if a wrong one.
//! No cell is added that the text does not show. A text with two likely readings is refused.
//!
//! 1. `tokens` cuts each line into words and punctuation. `prose` tells a title from a row, and
//!    `label` reads what a title or a label says.
//! 2. `brackets`, `fields` and `marks` group the words into rows, which wait in the queue of `rows`.
//! 3. `header` and `table` take what stands above a board off the queue. `flat` takes a board that
//!    is written on one line, and `extent` finds the last row of any other.
//! 4. `shape` makes a grid of those rows.
//!
//! `boards` runs steps 3 and 4 for each board, and `single` for the one grid of a maze. A puzzle
//! supplies only its [`Notation`].
//!
//! | Term | Meaning |
//! |---|---|
//! | field | The text between two separators such as commas. It may be empty |
//! | gap | A cell without a tile |
//! | run | Cells written without separators, such as `123` for three tiles |
//! | marked row | A row that brackets or slashes tie to the other rows of its board |
//! | rule | A drawn line between rows, such as `+---+---+` |
//! | spacing | The number of empty lines and rules above a row |
//! | stack | Boards with no mark or empty line between them |
//! | typed | Entered at a terminal, where an error must be reported before the next line comes |

mod boards;
mod brackets;
mod constraints;
mod extent;
mod fields;
mod flat;
mod header;
mod label;
mod marks;
mod notation;
mod prose;
mod row;
mod rows;
mod shape;
mod single;
mod table;
mod tile_set;
mod tokens;
mod word;

pub(crate) use boards::Grids;
pub(crate) use constraints::other_size;
pub(crate) use label::Part;
pub(crate) use notation::{
    Beside, Kind, LETTER, Notation, SHORTEST_BOARD_RUN, is_gap, whole_number,
};
pub(crate) use shape::Grid;
pub(crate) use single::read_single;
pub(crate) use word::{Value, ascii_twin};
