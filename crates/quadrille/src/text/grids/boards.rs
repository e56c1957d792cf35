//! Reads the boards of a text one after another, each as soon as its last row has arrived.

use std::io::Read;
use std::mem;

use super::constraints::Constraints;
use super::extent::{self, End, LONGEST_USUAL_ROW};
use super::flat::OneLineBoard;
use super::header::Header;
use super::label::{Label, Part, may_name_goal};
use super::notation::{Kind, Notation, whole_number};
use super::row::{Role, check_cells};
use super::rows::Rows;
use super::shape::{Grid, squarest_width};
use super::tile_set::TileSet;
use super::word::{Value, Word};
use crate::message;
use crate::message::Message;
use crate::text::error::{InputError, Note, Setting};
use crate::text::reader::{Reader, Wait};

pub(crate) struct Grids<'a> {
    rows: Rows<'a>,
    constraints: Constraints<'static>,
    /// The width of the last board, if it had a line for each row.
    last_width: Option<usize>,
    last_end: End,
    has_failed: bool,
    /// The first word of the last board.
    start: Option<Word>,
    label: Label,
    note: Option<Note>,
    /// A file of many boards gets one note for each change of shape.
    noted_shape: (usize, usize),
}

impl<'a> Grids<'a> {
    pub(crate) fn new(source: impl Read + 'a, width: Option<usize>, notation: Notation) -> Self {
        Self {
            rows: Rows::new(Reader::new(source), notation),
            constraints: Constraints::new(notation.kind, width),
            last_width: None,
            last_end: End::Plain,
            has_failed: false,
            start: None,
            label: Label::default(),
            note: None,
            noted_shape: (0, 0),
        }
    }

    pub(crate) fn set_notation(&mut self, notation: Notation) {
        self.rows.notation = notation;
    }

    pub(crate) fn set_typed(&mut self) {
        self.constraints.is_typed = true;
    }

    /// Lets a permutation's tiles repeat, in boards of this width and height, or else of any.
    pub(crate) fn allow_repeats(&mut self, size: Option<(usize, usize)>) {
        self.constraints.width = self.constraints.width.or(size.map(|(width, _)| width));
        (self.constraints.has_repeats, self.constraints.height) =
            (true, size.map(|(_, height)| height));
    }

    pub(crate) fn allows_repeats(&self) -> bool {
        self.constraints.has_repeats
    }

    /// Whether a goal with repeated tiles has been given, which fixes the size of the boards.
    pub(crate) fn expects_repeats(&self) -> bool {
        self.constraints.height.is_some()
    }

    pub(crate) fn id(&self) -> Option<u64> {
        self.label.id
    }

    /// The part that a label gives to the last board.
    pub(crate) fn part(&self) -> Option<Part> {
        self.label.part
    }

    /// The part that a label gives to the next board. That is awaited briefly after a start, and
    /// otherwise not at all.
    pub(crate) fn next_part(&mut self) -> Option<Part> {
        let is_after_start = self.part() == Some(Part::Start);
        let wait = if is_after_start { Wait::Briefly } else { Wait::Never };
        let (mut part, mut implied) = (None, None);
        for index in 0.. {
            let Some(row) = self.rows.peek(index, wait) else { break };
            part = row.label.part.or(part);
            // A size line may stand above the label.
            let is_size = part.is_none() && index == 0 && row.len() <= 2;
            if is_after_start && may_name_goal(row.text()) {
                implied = Some(Part::Goal);
            } else if row.role != Role::Title && !is_size {
                return part.or(implied);
            }
        }
        part
    }

    /// Sets the last board's id, place and note aside while `read` reads another board.
    pub(crate) fn aside<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let kept = (self.start.clone(), self.label, self.note.take());
        let result = read(self);
        (self.start, self.label, self.note) = kept;
        result
    }

    pub(crate) fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    pub(crate) fn has_text_at_hand(&self) -> bool {
        self.rows.reader.has_text_at_hand()
            || self.rows.queue.iter().any(|row| row.role != Role::Title)
            || self.rows.error.is_some()
    }

    /// Ends the reading as an error in a board does.
    pub(crate) fn fail(&mut self) {
        self.has_failed = true;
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
            self.constraints.is_typed.then(|| self.rows.resume())?;
        }
        self.note = None;
        let board = self.read().transpose()?.and_then(|grid| finish(grid, self));
        self.has_failed |= board.is_err();
        Some(board)
    }

    fn read(&mut self) -> Result<Option<Grid>, InputError> {
        let (last_id, last_end) = (self.label.id, mem::replace(&mut self.last_end, End::Plain));
        let last = self.start.is_some().then_some(last_id);
        let header = Header::read(&mut self.rows, self.constraints, last)?;
        let Some(first) = self.rows.queue.front() else { return self.end() };
        (self.start, self.label) = (Some(first.start().clone()), header.label);

        let width = self.constraints.width.or(header.label.width);
        let constraints = Constraints { size: header.size.as_ref(), width, ..self.constraints };
        let flat =
            OneLineBoard::of(first, constraints).filter(|_| self.is_board_by_itself(constraints));
        // With a width, the number of cells on a line or a permutation's tiles tell the height.
        let is_shape_given = constraints.size.is_some()
            || width.is_some() && (flat.is_some() || constraints.kind == Kind::Permutation);
        let is_loose = flat.is_none() && self.rows.queue[0].role == Role::Unmarked;
        let grid = match flat {
            Some(flat) => self.read_flat(flat, last_id)?,
            None => self.read_rows(constraints, last_end)?,
        };
        let (width, height) = (grid.width, grid.height());
        constraints.size.map_or(Ok(()), |size| size.check(width, height))?;
        self.check_next_row(is_loose, width, height)?;
        if !is_shape_given && width != height {
            self.rows.doubt.take().map_or(Ok(()), Err)?;
            if mem::replace(&mut self.noted_shape, (width, height)) != (width, height) {
                self.remark(message!("input-inferred-shape", width, height));
            }
        }
        let line = self.start.as_ref().map_or(0, Word::line_number) + height as u64;
        self.rows.doubt.take_if(|doubt| doubt.place().line() < line);
        Ok(Some(grid))
    }

    /// A slip can make one row of 2048 look like a board of its own. So a board that has a line for
    /// each row, or `is_loose`, may touch one that is written otherwise only if both are equal squares.
    fn check_next_row(
        &mut self,
        is_loose: bool,
        width: usize,
        height: usize,
    ) -> Result<(), InputError> {
        let Kind::Rectangle { longest, .. } = self.constraints.kind else { return Ok(()) };
        let Some(next) = self.rows.peek(0, Wait::Never).filter(|next| next.role != Role::Title)
        else {
            return Ok(());
        };
        let is_next_loose = next.role == Role::Unmarked && next.len() <= longest;
        let is_size = is_next_loose && next.len() <= 2;
        let is_alike = width == height
            && (next.len() == width || !is_next_loose && next.len() == width * height);
        if is_loose == is_next_loose || next.is_apart(0) || is_size || is_alike {
            return Ok(());
        }
        Err(next.start().error(message!("input-row-or-board")))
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
        let (row, has_width) = (&self.rows.queue[0], constraints.width.is_some());
        let wait = match (constraints.kind, row.role) {
            (_, Role::LastMarked) => return true,
            // Marked rows that are short enough for a board are its rows, whatever width is given.
            (Kind::Rectangle { longest, .. }, Role::Marked) => return row.len() > longest,
            (_, Role::Marked) if constraints.has_repeats => return false,
            (_, Role::Unmarked) if has_width => return true,
            (Kind::Rectangle { longest, .. }, _) if row.len() > longest => return true,
            (Kind::Rectangle { .. }, _) => Wait::Briefly,
            _ if constraints.has_repeats || self.last_width == Some(row.len()) => Wait::Forever,
            _ if (2..=LONGEST_USUAL_ROW).contains(&row.len()) => Wait::Forever,
            _ => Wait::Never,
        };
        self.rows.peek(1, wait);
        let (row, Some(next)) = (&self.rows.queue[0], self.rows.queue.get(1)) else { return true };
        let is_repeated = || {
            let tiles = TileSet::of(&row.words);
            tiles.has_most_of(next)
                || row.len() <= 4 && tiles.shared(next) > 0 && TileSet::of(&next.words).has_gap
        };
        if row.len() == 1 {
            false
        } else if row.is_compatible(next) {
            constraints.kind == Kind::Permutation && !constraints.has_repeats && is_repeated()
        } else {
            // A row of about its length is the second of a larger board, with a slip.
            let is_near = next.role == Role::Unmarked
                && !next.is_apart(0)
                && row.len().abs_diff(next.len()) == 1;
            !is_near || row.len() > LONGEST_USUAL_ROW || is_repeated()
        }
    }

    fn read_flat(&mut self, flat: OneLineBoard, last_id: Option<u64>) -> Result<Grid, InputError> {
        let row = self.rows.queue.pop_front().expect("the board is on it");
        self.last_width = None;
        if let Some(label) = &flat.label {
            self.label =
                Label { id: whole_number(label.text()), ..Label::of(label.text()).or(self.label) };
            // A first number that could be a tile is an id only if the boards are numbered in order.
            let (cells, found) = (flat.words.len(), row.len());
            let is_tile = match self.rows.notation.kind {
                Kind::Permutation => {
                    squarest_width(found).is_some() && TileSet::of(&row.words).is_complete()
                }
                _ => label.value != Value::Unknown,
            };
            if is_tile && !self.counts_boards(last_id) {
                let error = label.error(message!("input-cell-too-many", cells, found));
                let error = error.with_hint(message!("input-id-hint"));
                return Err(if squarest_width(found).is_some() {
                    error.with_setting(Setting::Width)
                } else {
                    error
                });
            }
        }
        check_cells(flat.words.iter(), &self.rows.notation)?;
        Ok(Grid::new(flat.width, &flat.words))
    }

    /// Whether this board's number is one more than the last, or one less than the next.
    fn counts_boards(&mut self, last_id: Option<u64>) -> bool {
        let after = |id: Option<u64>| Some(id.unwrap_or(0).saturating_add(1));
        self.id() == after(last_id)
            || self
                .rows
                .peek(0, Wait::Never)
                .is_some_and(|next| next.start().number() == after(self.label.id))
    }

    fn read_rows(&mut self, constraints: Constraints, last_end: End) -> Result<Grid, InputError> {
        let rows = &mut self.rows;
        let (height, end) = match (constraints.kind, rows.queue[0].role) {
            (Kind::Rectangle { usual, longest }, Role::Unmarked) => {
                extent::of_rectangle(rows, constraints, [usual, longest], last_end)
            }
            (Kind::Rectangle { longest, .. }, _) => (rows.count_marked(longest + 1), End::Plain),
            (_, Role::Unmarked) => {
                (extent::of_permutation(rows, 0, constraints, Wait::Forever).0, End::Plain)
            }
            _ => (rows.count_marked(usize::MAX), End::Plain),
        };
        let board = Vec::from_iter(rows.queue.drain(..height));
        let grid = Grid::of(&board, constraints, &rows.notation);
        self.last_width = grid.as_ref().ok().filter(|_| height > 1).map(|grid| grid.width);
        // If the rows may be unfinished and an error follows right below them, that error is the
        // real cause, and is reported in place of their shape.
        let is_finished = match board[height - 1].role {
            Role::Unmarked => self.last_width == Some(height) && !rows.is_error_in_board,
            role => role == Role::LastMarked,
        };
        let is_cut_off = !is_finished && rows.queue.is_empty();
        let grid = is_cut_off.then(|| rows.take_error()).flatten().map_or(grid, Err)?;
        if let Some(rows) = last_end.next_height().filter(|&rows| rows != height) {
            return Err(self.fault(message!("input-uneven-stack", rows, found = height)));
        } else if matches!(end, End::Pause(_)) {
            self.remark(message!("input-paused", height));
        }
        self.last_end = end;
        Ok(grid)
    }
}
