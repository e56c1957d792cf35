//! What is known about a board's shape before its rows are read, from a flag, a goal or a size line.

use super::notation::Kind;
use super::row::Row;
use super::word::Word;
use crate::message;
use crate::message::Message;
use crate::text::error::InputError;

/// A size line. Its sides may come in either order, so the rows tell which is the width.
#[derive(Clone)]
pub(super) struct Size {
    pub(super) sides: (usize, usize),
    line: Word,
}

impl Size {
    pub(super) fn new((first, second): (u64, u64), row: &Row) -> Self {
        Self { sides: (first as usize, second as usize), line: row.start().clone() }
    }

    /// The other side, if one side is `width`.
    pub(super) fn height_at(&self, width: usize) -> Option<usize> {
        let (first, second) = self.sides;
        [(second, first), (first, second)]
            .iter()
            .find(|sides| sides.0 == width)
            .map(|sides| sides.1)
    }

    pub(super) fn check(&self, width: usize, height: usize) -> Result<(), InputError> {
        if self.height_at(width) == Some(height) {
            return Ok(());
        }
        let (first, second) = self.sides;
        Err(self.line.error(message!("input-other-size", first, second, width, height)))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Constraints<'a> {
    pub(super) kind: Kind,
    pub(super) width: Option<usize>,
    pub(super) size: Option<&'a Size>,
    /// A person is typing, so a typo should be reported before more lines are awaited.
    pub(super) is_typed: bool,
    pub(super) repeats: Option<Repeats>,
}

/// A sliding board's tiles may repeat, so they do not tell where it ends.
#[derive(Clone, Copy)]
pub(super) struct Repeats {
    /// The height of the goal. It is `None` while the goal itself is being read.
    pub(super) height: Option<usize>,
}

impl Constraints<'_> {
    /// The error for rows of `found` cells, where the flag or the goal gave this `width`.
    pub(super) fn other_width(self, width: usize, found: usize) -> Message {
        match self.repeats {
            Some(Repeats { height: Some(_) }) => message!("error-other-size"),
            _ => message!("input-other-width", width, found),
        }
    }

    /// The width of a board that has so many cells on one line, or `None` if they make no board.
    /// Without a given width or a size line, the board must be square.
    pub(super) fn width_of(self, cells: usize) -> Option<usize> {
        let sides = self.size.map(|size| size.sides);
        let stated = sides.filter(|&(rows, columns)| rows.checked_mul(columns) == Some(cells));
        let given = self.width.or(stated.map(|(_, columns)| columns));
        let width = given.unwrap_or(cells.isqrt());
        let height = cells.checked_div(width).filter(|height| width * height == cells)?;
        let is_row = match self.kind {
            Kind::Rectangle { longest, .. } if height.max(width) > longest => true,
            Kind::Rectangle { longest, .. } if given.is_none() => cells <= longest,
            _ => given.is_some() && height == 1,
        };
        let is_stated_row =
            stated.is_none() && self.size.is_some_and(|size| size.height_at(cells).is_some());
        (!is_row && !is_stated_row && (given.is_some() || width == height)).then_some(width)
    }
}
