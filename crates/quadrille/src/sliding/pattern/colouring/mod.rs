//! Pattern databases by domain abstraction, for the variants of the puzzle on up to 16 cells.
//!
//! Additive tables need every tile to have one home, and every move to belong to one tile. Equal
//! tiles break the first rule, and runs of tiles the second. So these tables abstract the board in
//! another way: a *colouring* paints the tiles in two to four colours, and its table tells how many
//! moves it takes to sort the colours. No solution of the real puzzle is shorter.

pub(crate) mod graph;
pub(crate) mod table;
pub(crate) mod tiers;
