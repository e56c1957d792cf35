//! What is known about a board's shape before its rows are read, from the caller or a size line.

use super::notation::Kind;
use super::word::Word;
use crate::message;
use crate::message::Message;
use crate::text::error::InputError;

/// A size line. Its sides may come in either order, so the rows tell which is the width.
pub(super) struct Size {
    pub(super) sides: (usize, usize),
    pub(super) line: Word,
}

impl Size {
    /// The other side, if one side is `width`.
    pub(super) fn height_at(&self, width: usize) -> Option<usize> {
        let (first, second) = self.sides;
        (second == width).then_some(first).or((first == width).then_some(second))
    }

    pub(super) fn check(&self, width: usize, height: usize) -> Result<(), InputError> {
        let Some(cause) = other_size(self.sides, width, height) else { return Ok(()) };
        let error = self.line.error(cause);
        Err(match self.line.line().trim().parse::<u64>() {
            Ok(number) => error.with_hint(message!("input-count-hint", number)),
            Err(_) => error,
        })
    }
}

/// What is wrong, unless a size line with these `sides` fits the board in one order or the other.
pub(crate) fn other_size(sides: (usize, usize), width: usize, height: usize) -> Option<Message> {
    let (first, second) = sides;
    (![(width, height), (height, width)].contains(&sides))
        .then(|| message!("input-other-size", first, second, width, height))
}

#[derive(Clone, Copy)]
pub(super) struct Constraints<'a> {
    pub(super) kind: Kind,
    pub(super) width: Option<usize>,
    pub(super) size: Option<&'a Size>,
    /// A person is typing, so a typo should be reported before more lines are awaited.
    pub(super) is_typed: bool,
    /// A sliding board's tiles may repeat, so they do not tell where it ends.
    pub(super) has_repeats: bool,
    /// The height of the goal, if its tiles repeat.
    pub(super) height: Option<usize>,
}

impl Constraints<'_> {
    pub(super) fn new(kind: Kind, width: Option<usize>) -> Self {
        Self { kind, width, size: None, is_typed: false, has_repeats: false, height: None }
    }

    /// The error for rows of `found` cells, where the caller or the goal gave this `width`.
    pub(super) fn other_width(self, width: usize, found: usize) -> Message {
        match self.height {
            Some(_) => message!("error-other-size"),
            None => message!("input-other-width", width, found),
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
