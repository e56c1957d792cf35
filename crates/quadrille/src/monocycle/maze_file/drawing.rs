//! Reads a maze in which each character is a cell, a row at a time.

use super::form::{Layout, is_fence, is_prose, is_rule};
use super::legend::{Legend, Meaning, Usage, refusal};
use crate::grid::Cell;
use crate::message;
use crate::monocycle::maze::{Maze, MazeBuilder};
use crate::text::grids::other_size;
use crate::text::{InputError, Place, Reader, scan};

/// The maze, its start and its goal.
pub(super) fn read(
    reader: &mut Reader,
    layout: &Layout,
    legend: &Legend,
) -> Result<(Maze, [Option<Cell>; 2]), InputError> {
    Maze::check_size(layout.width as u64, 1).map_err(|error| reader.error(error))?;
    let (known, walls, bits, marks, short_row, full_rows) = Default::default();
    let (usage, builder) =
        (Usage::new(legend, layout.margin.is_some()), MazeBuilder::new(layout.width));
    let mut drawing =
        Drawing { layout, legend, usage, builder, known, walls, bits, marks, short_row, full_rows };
    let (mut size_line, mut top, mut has_ended) = (None, None, false);
    // The empty lines above this row, and above the last.
    let (mut spacing, mut last_spacing) = (0, None);
    let mut is_padded = layout.margin.is_some();
    let mut length = None;
    while let Some(line) = reader.any_line()? {
        let (height, is_plain) = (drawing.builder.height(), drawing.is_plain(line));
        if line.trim().is_empty() && !(is_plain && layout.margin.is_some()) {
            spacing += 1;
            continue;
        } else if !is_plain && drawing.is_passed_over(line) {
            has_ended = height > 0;
            continue;
        } else if layout.size.is_some() && size_line.is_none() {
            size_line = Some(reader.place());
            continue;
        }
        is_padded &= *length.get_or_insert(line.len()) == line.len();
        // Above a whole wall, an empty line parts two mazes. Where spaces are road, it may be a row.
        let is_odd = last_spacing.is_some_and(|last| last != spacing);
        if has_ended || is_odd && line.trim().bytes().all(|byte| drawing.walls.contains(&byte)) {
            return Err(reader.error(message!("input-second-maze")));
        } else if is_odd && layout.margin.is_some() {
            return Err(reader.error(message!("input-empty-row")));
        }
        (last_spacing, spacing) = ((height > 0).then_some(spacing), 0);
        drawing.push(reader, is_plain)?;
        top = top.or_else(|| Some(reader.place()));
    }
    let Some(top) = top else { return Err(reader.expected(message!("input-maze"))) };
    let has_right_margin = is_padded
        && length
            > layout.margin.map(|margin| margin + layout.width * layout.step + 1 - layout.step);
    drawing.finish(top, size_line, has_right_margin)
}

struct Drawing<'a> {
    layout: &'a Layout,
    legend: &'a Legend,
    usage: Usage<'a>,
    builder: MazeBuilder,
    /// The ASCII characters that need no more thought, and the walls among them.
    known: Vec<u8>,
    walls: Vec<u8>,
    bits: Vec<u64>,
    /// The start, the goal and the first dot.
    marks: [Option<Cell>; 3],
    /// The error for the first row that is too short, unless an editor has stripped its spaces.
    short_row: Option<InputError>,
    full_rows: usize,
}

impl Drawing<'_> {
    /// The cells of `line`, after the number of bytes before them.
    fn cells<'l>(&self, line: &'l str) -> (usize, &'l str) {
        let indent =
            (line.len() - line.trim_start().len()).min(self.layout.margin.unwrap_or(usize::MAX));
        let (row, width) = (&line[indent..], self.layout.width);
        let has_spaces = self.layout.margin.is_some() && self.layout.step == 1;
        let end = row.trim_end().len().max(if has_spaces && row.is_ascii() {
            width.min(row.len())
        } else {
            0
        });
        (indent, &row[..end])
    }

    /// Whether `line` is a whole row that has only known characters, or only spaces.
    fn is_plain(&mut self, line: &str) -> bool {
        let (_, row) = self.cells(line);
        if row.len() != self.layout.width || self.layout.step > 1 {
            return false;
        }
        self.bits.clear();
        scan::mark_any_of(row.as_bytes(), &self.known, &mut self.bits);
        scan::first_unmarked(&self.bits).is_none_or(|col| col >= row.len()) || row.trim().is_empty()
    }

    /// Whether `line` is prose or an underline, and could not be a row with a mistake in it.
    fn is_passed_over(&self, line: &str) -> bool {
        let (row, width) = (line.trim(), self.layout.width * self.layout.step);
        let is_cell = |&sign: &char| sign == ' ' || self.legend.is_cell(sign);
        if is_rule(line, self.legend) {
            return self.builder.height() == 0
                && row.chars().count().abs_diff(width) > 1
                && self.layout.margin.is_none();
        }
        let cells = row.chars().take(width).filter(is_cell).count();
        let has_ground =
            || row.contains(|sign: char| self.legend.is_ground(sign) && !sign.is_alphanumeric());
        let is_row = 4 * cells >= 3 * width.max(4)
            || row.chars().count() == width
                && (2 * cells > width || has_ground() && !row.contains(' '));
        !is_row && is_prose(line, self.legend) || is_fence(line)
    }

    /// Adds the line that was just read.
    fn push(&mut self, reader: &mut Reader, is_plain: bool) -> Result<(), InputError> {
        let (indent, row) = self.cells(reader.item());
        let Layout { width, step, margin, .. } = *self.layout;
        if is_plain && !row.trim_start().is_empty() {
            self.full_rows += 1;
            return self
                .builder
                .push_with_walls(row, &self.walls)
                .map_err(|error| reader.error(error));
        }
        let (row, mut cells) = (row.to_owned(), String::with_capacity(width));
        for (at, sign) in row.chars().enumerate() {
            let mut place = || reader.place_within(indent + at);
            let is_wall = if at % step > 0 {
                (sign == ' ')
                    .then_some(())
                    .ok_or_else(|| InputError::new(place(), message!("input-off-column")))?;
                continue;
            } else if sign.is_ascii() && self.known.contains(&(sign as u8)) {
                self.walls.contains(&(sign as u8))
            } else {
                self.learn(sign, Cell::new(self.builder.height(), cells.len()), place)?
            };
            cells.push(if is_wall { '#' } else { '.' });
        }
        if cells.len() != width {
            let error = reader.wrong_width(indent, width, cells.len());
            if cells.len() > width || margin.is_none() {
                return Err(error);
            }
            self.short_row.get_or_insert(error);
        }
        self.full_rows += usize::from(cells.len() == width);
        let filler = if self.legend.walls.contains(' ') { '#' } else { '.' };
        cells.extend(std::iter::repeat_n(filler, width - cells.len()));
        self.builder.push_with_walls(&cells, b"#").map_err(|error| reader.error(error))
    }

    /// Takes note of a character that is not yet known, and tells whether it is a wall.
    fn learn(
        &mut self,
        sign: char,
        cell: Cell,
        place: impl FnOnce() -> Place,
    ) -> Result<bool, InputError> {
        let meaning = self.usage.meaning(sign, cell, place)?;
        if let Some(mark) =
            [Meaning::Start, Meaning::Goal, Meaning::FirstDot].iter().position(|&it| it == meaning)
        {
            self.marks[mark] = Some(cell);
        } else if sign.is_ascii() && self.usage.is_settled(sign) {
            self.known.push(sign as u8);
            self.walls.extend((meaning == Meaning::Wall).then_some(sign as u8));
        }
        Ok(meaning == Meaning::Wall)
    }

    fn finish(
        self,
        top: Place,
        size_line: Option<Place>,
        has_right_margin: bool,
    ) -> Result<(Maze, [Option<Cell>; 2]), InputError> {
        let (maze, [start, goal, dot]) = (self.builder.finish(), self.marks);
        let (width, height) = (maze.width(), maze.height());
        // One long row is more likely a slip.
        let may_be_stripped =
            self.usage.has_blank_road() && (self.full_rows > 1 || self.layout.size.is_some());
        let is_dot_goal = self.usage.finish()?;
        if let Some(error) = self.short_row.filter(|_| !may_be_stripped) {
            return Err(error);
        }
        if let Some((sides, place)) = self.layout.size.zip(size_line) {
            other_size(sides, width, height)
                .map_or(Ok(()), |cause| Err(InputError::new(place, cause)))?;
        } else if self.layout.step == 1 && !self.legend.names(' ') {
            // A blank column beside the maze matters if it would join two openings.
            let joins = |col| {
                let is_road = |row| maze.is_road(Cell::new(row, col));
                (0..height).filter(|&row| is_road(row) && (row == 0 || !is_road(row - 1))).count()
                    > 1
            };
            if self.layout.margin == Some(1) && joins(0) || has_right_margin && joins(width - 1) {
                let error = refusal(top, message!("input-margin-or-road"));
                return Err(error.with_hint(message!("input-dots-hint")));
            }
        }
        Ok((maze, [start, if is_dot_goal { dot } else { goal }]))
    }
}
