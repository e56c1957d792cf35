//! Reads the boards of a text one after another, each as soon as its last row has arrived.

use std::io::Read;

use super::constraints::{Constraints, Repeats};
use super::flat::OneLineBoard;
use super::header::Header;
use super::notation::{Kind, Notation, whole_number};
use super::permutation;
use super::rectangle::{self, End};
use super::repeats;
use super::row::{Role, check_cells};
use super::rows::Rows;
use super::shape::Grid;
use super::word::{Value, Word};
use crate::message;
use crate::message::Message;
use crate::text::error::{InputError, Note};
use crate::text::reader::{Reader, Wait};

pub(crate) struct Grids<'a> {
    rows: Rows<'a>,
    width: Option<usize>,
    is_typed: bool,
    repeats: Option<Repeats>,
    /// The width of the last board, if it had a line for each row.
    last_width: Option<usize>,
    last_end: End,
    has_failed: bool,
    /// The first word of the last board.
    start: Option<Word>,
    id: Option<u64>,
    note: Option<Note>,
    /// A file of many boards gets one note for each change of shape.
    noted_shape: (usize, usize),
}

impl<'a> Grids<'a> {
    pub(crate) fn new(source: impl Read + 'a, width: Option<usize>, notation: Notation) -> Self {
        Self {
            rows: Rows::new(Reader::new(source), notation),
            width,
            is_typed: false,
            repeats: None,
            last_width: None,
            last_end: End::Plain,
            has_failed: false,
            start: None,
            id: None,
            note: None,
            noted_shape: (0, 0),
        }
    }

    pub(crate) fn set_notation(&mut self, notation: Notation) {
        self.rows.notation = notation;
    }

    pub(crate) fn set_typed(&mut self) {
        self.is_typed = true;
    }

    /// Lets a permutation's tiles repeat, in boards of this width and height, or else of any.
    pub(crate) fn allow_repeats(&mut self, size: Option<(usize, usize)>) {
        self.width = self.width.or(size.map(|(width, _)| width));
        self.repeats = Some(Repeats { height: size.map(|(_, height)| height) });
    }

    pub(crate) fn allows_repeats(&self) -> bool {
        self.repeats.is_some()
    }

    /// Whether a goal with repeated tiles has been given, which fixes the size of the boards.
    pub(crate) fn expects_repeats(&self) -> bool {
        self.repeats.is_some_and(|repeats| repeats.height.is_some())
    }

    pub(crate) fn id(&self) -> Option<u64> {
        self.id
    }

    pub(crate) fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    pub(crate) fn has_text_at_hand(&self) -> bool {
        self.rows.reader.has_text_at_hand()
            || !self.rows.queue.is_empty()
            || self.rows.error.is_some()
    }

    /// An error at the start of the last board.
    pub(crate) fn fault(&mut self, cause: impl Into<Message>) -> InputError {
        match &self.start {
            Some(start) => start.error(cause),
            None => self.rows.reader.error(cause),
        }
    }

    /// The next board, which `finish` builds from its grid. After an error there are no more
    /// boards, unless the text is typed.
    pub(crate) fn next<Board>(
        &mut self,
        finish: impl FnOnce(Grid, &mut Self) -> Result<Board, InputError>,
    ) -> Option<Result<Board, InputError>> {
        if self.has_failed {
            self.is_typed.then(|| self.rows.resume())?;
        }
        self.note = None;
        let board = self.read().transpose()?.and_then(|grid| finish(grid, self));
        self.has_failed |= board.is_err();
        Some(board)
    }

    fn read(&mut self) -> Result<Option<Grid>, InputError> {
        let constraints = Constraints {
            kind: self.rows.notation.kind,
            width: self.width,
            size: None,
            is_typed: self.is_typed,
            repeats: self.repeats,
        };
        let last_id = self.id.take();
        let header = Header::read(&mut self.rows, constraints, last_id)?;
        let Some(first) = self.rows.queue.front() else { return self.end() };
        (self.start, self.id) = (Some(first.start().clone()), header.id);

        let constraints = Constraints { size: header.size.as_ref(), ..constraints };
        let (grid, is_shape_given) = match OneLineBoard::of(first, constraints)
            .filter(|_| self.is_board_by_itself(constraints))
        {
            Some(flat) => (self.read_flat(flat, last_id)?, constraints.width.is_some()),
            // With a width, a permutation's tiles tell its height.
            None => (
                self.read_rows(constraints)?,
                constraints.size.is_some()
                    || constraints.width.is_some() && constraints.kind == Kind::Permutation,
            ),
        };
        let (width, height) = (grid.width, grid.height());
        constraints.size.map_or(Ok(()), |size| size.check(width, height))?;
        if !is_shape_given && width != height && self.noted_shape != (width, height) {
            self.noted_shape = (width, height);
            self.remark(message!("input-inferred-shape", width, height));
        }
        Ok(Some(grid))
    }

    fn end(&mut self) -> Result<Option<Grid>, InputError> {
        match self.rows.take_error() {
            Some(fault) => Err(fault),
            None if self.start.is_some() || self.has_failed => Ok(None),
            None => {
                Err(self.rows.reader.ended(message!("input-ended", what = message!("input-board"))))
            }
        }
    }

    fn remark(&mut self, remark: Message) {
        self.note = self.start.as_ref().map(|start| Note::new(start.place(), remark));
    }

    /// Whether the first row, which could be a whole board, is one and not the top row of a larger
    /// board.
    fn is_board_by_itself(&mut self, constraints: Constraints) -> bool {
        let row = &self.rows.queue[0];
        match constraints.kind {
            // Marked rows that are short enough for a board are its rows, whatever width is given.
            Kind::Rectangle { longest, .. } => row.role != Role::Marked || row.len() > longest,
            _ if constraints.repeats.is_some() => {
                repeats::is_board_by_itself(&mut self.rows, constraints)
            }
            _ => permutation::is_board_by_itself(&mut self.rows, constraints, self.last_width),
        }
    }

    fn read_flat(&mut self, flat: OneLineBoard, last_id: Option<u64>) -> Result<Grid, InputError> {
        self.rows.queue.pop_front();
        (self.last_width, self.last_end) = (None, End::Plain);
        if let Some(label) = &flat.label {
            self.id = whole_number(label.text());
            // In 2048 any tiles make a board. So a first number that is a valid tile may be a
            // surplus cell, and counts as an id only if the boards are numbered in order.
            let is_tile =
                self.rows.notation.kind != Kind::Permutation && label.value != Value::Unknown;
            if is_tile && !self.counts_boards(last_id) {
                let (cells, found) = (flat.words.len(), flat.words.len() + 1);
                let error = label.error(message!("input-cell-too-many", cells, found));
                return Err(error.with_hint(message!("input-id-hint")));
            }
        }
        check_cells(&flat.words, &self.rows.notation)?;
        Ok(Grid::new(flat.width, &flat.words))
    }

    /// Whether this board's number is one more than the last, or one less than the next.
    fn counts_boards(&mut self, last_id: Option<u64>) -> bool {
        let after = |id: Option<u64>| Some(id.unwrap_or(0).saturating_add(1));
        self.id == after(last_id)
            || self
                .rows
                .peek(0, Wait::Never)
                .is_some_and(|next| next.start().number() == after(self.id))
    }

    fn read_rows(&mut self, constraints: Constraints) -> Result<Grid, InputError> {
        let height;
        (height, self.last_end) = match (constraints.kind, self.rows.queue[0].role) {
            (Kind::Rectangle { usual, longest }, Role::Unmarked) => {
                rectangle::extent(&mut self.rows, constraints, [usual, longest], self.last_end)
            }
            (Kind::Rectangle { longest, .. }, _) => {
                (self.rows.count_marked(longest + 1), End::Plain)
            }
            (_, Role::Unmarked) => {
                let height = match constraints.repeats {
                    Some(repeats) => repeats::height(&mut self.rows, constraints, repeats),
                    None => {
                        permutation::extent(&mut self.rows, 0, constraints, Wait::Forever).height
                    }
                };
                (height, End::Plain)
            }
            _ => (self.rows.count_marked(usize::MAX), End::Plain),
        };
        let rows = Vec::from_iter(self.rows.queue.drain(..height));
        let grid = Grid::of(&rows, constraints, &self.rows.notation);
        self.last_width = grid.as_ref().ok().filter(|_| height > 1).map(|grid| grid.width);
        if self.last_end == End::Pause {
            self.remark(message!("input-paused", height));
        }
        // If the rows may be unfinished and an error follows right below them, that error is the
        // real cause, and is reported in place of their shape.
        let is_finished = match rows[height - 1].role {
            Role::Unmarked => self.last_width == Some(height),
            role => role == Role::LastMarked,
        };
        let is_cut_off = !is_finished && self.rows.queue.is_empty();
        is_cut_off.then(|| self.rows.take_error()).flatten().map_or(grid, Err)
    }
}
