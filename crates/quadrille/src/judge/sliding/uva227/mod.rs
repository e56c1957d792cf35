//! UVa 227, Puzzle: carry out the given moves on a 5×5 frame of letters.

mod case;
mod explain;
mod fast;
mod format;
mod generate;
mod mistakes;

pub(crate) use format::Uva227;

#[cfg(test)]
mod tests;
