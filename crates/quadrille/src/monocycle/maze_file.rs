//! Reads a maze from a plain picture, a grid of numbers or a Moving AI map.

use std::io::Read;

use super::maze::{Maze, MazeBuilder};
use crate::grid::{Cell, ShapeError};
use crate::message;
use crate::message::Message;
use crate::text::grids::{Kind, Notation, Value, read_single, whole_number};
use crate::text::{InputError, Reader, quoted, scan};

/// What the characters of a row mean.
struct Legend {
    roads: &'static [u8],
    walls: &'static [u8],
    /// The id of the message that lists these characters, for an error about any other.
    in_words: &'static str,
}

const PLAIN: Legend = Legend { roads: b".STEGsteg", walls: b"#Xx", in_words: "input-picture-cell" };

const MOVING_AI: Legend = Legend { roads: b".GS", walls: b"@OTW", in_words: "input-map-cell" };

const WALL: u8 = 1;
const START: u8 = 2;
const GOAL: u8 = 3;

const GRID: Notation = Notation {
    cell: |word, _| match word {
        "0" | "." | "False" | "false" => Some(0),
        "1" | "#" | "X" | "x" | "True" | "true" => Some(WALL.into()),
        "S" | "s" => Some(START.into()),
        "T" | "E" | "G" | "t" | "e" | "g" => Some(GOAL.into()),
        _ => whole_number(word).filter(|&number| number < 2 && word.contains(['.', 'e', 'E'])),
    },
    is_run: |word| {
        let is_of = |cells: &[u8]| word.bytes().all(|byte| cells.contains(&byte));
        word.len() > 1 && (is_of(b"01.#STEG") || is_of(b".#XxSTEG"))
    },
    in_words: "input-grid-cell",
    kind: Kind::Maze,
};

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
    /// If a Moving AI map has water, a second maze in which only the water is road.
    water: Option<Maze>,
    start: Option<Cell>,
    goal: Option<Cell>,
}

impl Picture {
    /// Reads a plain picture (`.` road, `#` or `X` wall, an optional `S` and `T`, `E` or `G`), a
    /// grid of 0 (road) and 1 (wall) as programs print one, or a Moving AI `.map`, which
    /// starts with a `type` line.
    ///
    /// # Errors
    /// If the text is none of these, or the maze is past the limits of [`Maze`].
    pub fn read(source: impl Read) -> Result<Self, InputError> {
        let mut reader = Reader::new(source);
        // A line of several tabs is not blank: a spreadsheet saves a row of empty road cells so.
        let is_blank = |line: &str| line.trim().is_empty() && line.matches('\t').count() < 2;
        while reader.any_line()?.is_some_and(is_blank) {}
        let Some(first_line) = Some(reader.item()).filter(|line| !line.is_empty()) else {
            return Err(reader.expected(message!("input-maze")));
        };
        let first_word = first_line.split_whitespace().next().unwrap_or_default();
        let is_map = first_word.eq_ignore_ascii_case("type");
        let width = first_line.trim().len();
        let is_plain = width > 0 && is_plain(first_line.trim());
        reader.unread();
        if is_map {
            read_map(&mut reader)
        } else if is_plain {
            read_plain(&mut reader, width)
        } else {
            read_grid(reader)
        }
    }

    /// The maze as a rider from `start` finds it. On a Moving AI map, nobody crosses between land
    /// and water, so for a start on water only the water is road.
    pub fn maze_from(&self, start: Cell) -> &Maze {
        self.water.as_ref().filter(|water| water.is_road(start)).unwrap_or(&self.maze)
    }

    /// The same map at another size, by nearest-neighbour scaling.
    pub(super) fn scaled(&self, width: usize, height: usize) -> Result<Self, ShapeError> {
        Maze::check_size(width as u64, height as u64)?;
        let places = |new: usize, old: usize| -> Vec<usize> {
            (0..new as u64).map(|at| (at * old as u64 / new as u64) as usize).collect()
        };
        let (rows, cols) = (places(height, self.maze.height()), places(width, self.maze.width()));
        let scaled = |maze: &Maze| {
            Maze::from_fn(width, height, |cell| {
                maze.is_road(Cell::new(rows[cell.row], cols[cell.col]))
            })
        };
        let maze = scaled(&self.maze)?;
        let water = self.water.as_ref().map(scaled).transpose()?;
        Ok(Self { maze, water, start: None, goal: None })
    }

    /// The maze, with any water as wall.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The cell marked `S`.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// The cell marked `T`, `E` or `G`.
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
        find_mark(reader, row, Mark::Goal, b"TtEeGg", &mut goal)?;
    }
    Ok(Picture { maze: builder.finish(), water: None, start, goal })
}

/// Whether `row` is the first row of a plain picture. A row with a few unknown characters counts,
/// so that the error can point at the typo.
fn is_plain(row: &str) -> bool {
    let is_known = |byte: &u8| PLAIN.roads.contains(byte) || PLAIN.walls.contains(byte);
    let drawn = || row.bytes().filter(|byte| b".#X".contains(byte)).count();
    let is_spaced = || row.contains(|sign: char| sign.is_numeric() || " \t,;|[\"".contains(sign));
    row.as_bytes().iter().all(is_known) || !is_spaced() && 2 * drawn() >= row.chars().count()
}

fn read_grid(reader: Reader) -> Result<Picture, InputError> {
    let check_size =
        |width, height| Maze::check_size(width as u64, height as u64).map_err(Message::from);
    let mut marks = [None; 2];
    let rows = read_single(reader, GRID, check_size, |word, row, col| {
        let is_goal = word.value == Value::Cell(GOAL.into());
        let id = if is_goal { "input-second-goal" } else { "input-second-start" };
        let first = marks[usize::from(is_goal)].replace(Cell::new(row, col));
        first.map_or(Ok(()), |first| Err(word.error(message!(id, first))))
    })?;
    // The marks are looked up again, since dropping a margin of empty fields or reshaping by a size
    // line may have moved them.
    let find = |mark: u8| {
        (0..).zip(&rows).find_map(|(row, cells)| Some(Cell::new(row, memchr::memchr(mark, cells)?)))
    };
    let maze = Maze::from_fn(rows[0].len(), rows.len(), |cell| rows[cell.row][cell.col] != WALL);
    let (start, goal) = (find(START), find(GOAL));
    Ok(Picture { maze: maze.expect("its size was checked"), water: None, start, goal })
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
    let mut water: Option<MazeBuilder> = None;
    for row in 1..=height {
        if reader.line()?.is_none() {
            return Err(reader.expected(message!("input-row-of", row, rows = height)));
        }
        push_row(reader, &mut builder, &MOVING_AI)?;
        let line = reader.item().trim();
        if water.is_some() || line.contains('W') {
            let water = water
                .get_or_insert_with(|| MazeBuilder::walled(builder.width(), builder.height() - 1));
            water.push_with_roads(line, b"W").expect("it is as large as the land");
        }
    }
    reader.expect_end(message!("input-rows", rows = height))?;
    Ok(Picture {
        maze: builder.finish(),
        water: water.map(MazeBuilder::finish),
        start: None,
        goal: None,
    })
}

/// Adds the line that was just read to the maze, without the spaces around it.
fn push_row(
    reader: &mut Reader,
    builder: &mut MazeBuilder,
    legend: &Legend,
) -> Result<(), InputError> {
    let line = reader.item();
    let row = line.trim();
    let indent = line.len() - line.trim_start().len();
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

/// Sets `mark` to the cell where one of `letters` stands in the line that was just read. That line
/// is row `row` of the maze, which starts after `indent` characters. A second mark is an error.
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
