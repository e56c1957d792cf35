//! Reads a maze from a plain picture or a Moving AI map.

use std::io::Read;

use super::maze::{Maze, MazeBuilder};
use crate::grid::Cell;
use crate::message;
use crate::text::{InputError, Reader, quoted, scan};

/// What the characters of a row mean.
struct Legend {
    roads: &'static [u8],
    walls: &'static [u8],
    /// The id of the message that lists them.
    in_words: &'static str,
}

const PLAIN: Legend = Legend { roads: b".STEste", walls: b"#Xx", in_words: "input-picture-cell" };

const MOVING_AI: Legend = Legend { roads: b".GS", walls: b"@OTW", in_words: "input-map-cell" };

/// A maze as a file draws it, with the start and the goal if it marks them.
///
/// ```
/// use quadrille::Cell;
/// use quadrille::monocycle::Picture;
///
/// let picture = Picture::read("S.#\n..T".as_bytes())?;
/// assert_eq!((picture.maze().width(), picture.goal()), (3, Some(Cell::new(1, 2))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    maze: Maze,
    start: Option<Cell>,
    goal: Option<Cell>,
}

impl Picture {
    /// Reads a plain picture (`.` road, `#` or `X` wall, an optional `S` and `T` or `E`), or a
    /// Moving AI `.map`, which its `type` line gives away.
    ///
    /// # Errors
    /// If the text is neither, or the maze is past the limits of [`Maze`].
    pub fn read(source: impl Read) -> Result<Self, InputError> {
        let mut reader = Reader::new(source);
        let Some(first_line) = reader.line()? else {
            return Err(reader.expected(message!("input-maze")));
        };
        let first_word = first_line.split_whitespace().next().unwrap_or_default();
        let (is_map, width) = (first_word.eq_ignore_ascii_case("type"), first_line.trim().len());
        reader.unread();
        if is_map { read_map(&mut reader) } else { read_plain(&mut reader, width) }
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The cell marked `S`.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// The cell marked `T` or `E`.
    pub fn goal(&self) -> Option<Cell> {
        self.goal
    }
}

fn read_plain(reader: &mut Reader, width: usize) -> Result<Picture, InputError> {
    let mut builder = MazeBuilder::new(width);
    let (mut start, mut goal) = (None, None);
    while let Some(line) = reader.line()? {
        let row = (builder.height(), line.len() - line.trim_start().len());
        push_row(reader, &mut builder, &PLAIN)?;
        find_mark(reader, row, Mark::Start, b"Ss", &mut start)?;
        find_mark(reader, row, Mark::Goal, b"TtEe", &mut goal)?;
    }
    Ok(Picture { maze: builder.finish(), start, goal })
}

fn read_map(reader: &mut Reader) -> Result<Picture, InputError> {
    reader.skip_line()?;
    let mut size = [None; 2];
    while size.contains(&None) {
        let side = reader.keyword(message!("input-map-size"), &[("width", 0), ("height", 1)])?;
        if size[side].is_some() {
            return Err(
                reader.expected(message!("input-map-keyword", keyword = ["height", "width"][side]))
            );
        }
        let what = message!(["input-map-width", "input-map-height"][side]);
        size[side] = Some(reader.number(what, 1..=Maze::MAX_SIDE as u64)?);
    }
    let [width, height] = size.map(Option::unwrap_or_default);
    Maze::check_size(width, height).map_err(|error| reader.error(error))?;
    reader.keyword(message!("input-map-header-end"), &[("map", ())])?;
    let mut builder = MazeBuilder::new(width as usize);
    for row in 1..=height {
        if reader.line()?.is_none() {
            return Err(reader.expected(message!("input-row-of", row, rows = height)));
        }
        push_row(reader, &mut builder, &MOVING_AI)?;
    }
    reader.expect_end(message!("input-rows", rows = height))?;
    Ok(Picture { maze: builder.finish(), start: None, goal: None })
}

/// Adds the line that was just read. Spaces around it mean nothing here.
fn push_row(
    reader: &mut Reader,
    builder: &mut MazeBuilder,
    legend: &Legend,
) -> Result<(), InputError> {
    let line = reader.item();
    let (row, indent) = (line.trim(), line.len() - line.trim_start().len());
    let mut known = Vec::new();
    scan::mark_any_of(row.as_bytes(), &[legend.roads, legend.walls].concat(), &mut known);
    if let Some(col) = scan::first_unmarked(&known).filter(|&col| col < row.len()) {
        let found = quoted(&row[col..].chars().take(1).collect::<String>());
        let cause = message!("input-unexpected", what = message!(legend.in_words), found);
        return Err(InputError::new(reader.place_within(indent + col), cause));
    }
    let (width, found) = (builder.width(), row.len());
    if found != width {
        return Err(reader.wrong_width(indent, width, found));
    }
    builder.push_with_roads(row, legend.roads).map_err(|error| reader.error(error))
}

/// A cell that a maze marks with a letter.
#[derive(Clone, Copy)]
pub(crate) enum Mark {
    Start,
    Goal,
}

/// Looks for one of `letters` in the line that was just read, which is `row` after `indent`
/// characters. A second one is an error.
pub(crate) fn find_mark(
    reader: &mut Reader,
    (row, indent): (usize, usize),
    kind: Mark,
    letters: &[u8],
    mark: &mut Option<Cell>,
) -> Result<(), InputError> {
    let line = reader.item();
    let places = |&letter| memchr::memchr_iter(letter, line.as_bytes()).take(2);
    let mut columns: Vec<usize> =
        letters.iter().flat_map(places).map(|at| line[..at].chars().count()).collect();
    columns.sort_unstable();
    for col in columns {
        if let Some(first) = mark.replace(Cell::new(row, col - indent)) {
            let cause = match kind {
                Mark::Start => message!("input-second-start", first),
                Mark::Goal => message!("input-second-goal", first),
            };
            return Err(InputError::new(reader.place_within(col), cause));
        }
    }
    Ok(())
}
