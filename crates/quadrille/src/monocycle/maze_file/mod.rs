//! Reads a maze from a drawing, a grid of numbers or a Moving AI map.

mod drawing;
mod form;
mod legend;

use std::io::Read;

use form::{Form, SAMPLE_BYTES};
pub use legend::Legend;
use legend::{Meaning, Usage, refusal};

use super::maze::{Maze, MazeBuilder};
use crate::grid::{Cell, ShapeError};
use crate::message;
use crate::message::Message;
use crate::text::grids::{Kind, Notation, Value, read_single, whole_number};
use crate::text::{InputError, Reader, quoted, scan};

/// A cell is the code of its character, or 0 for a zero. The legend then tells what that means.
const GRID: Notation = Notation {
    cell: |word, _| match (word, word.parse::<char>()) {
        ("0" | "False" | "false", _) => Some(0),
        ("True" | "true", _) => Some('1'.into()),
        (_, Ok(sign)) => Some(sign.into()).filter(|_| sign.is_ascii() || !sign.is_alphabetic()),
        _ => whole_number(word)
            .filter(|&it| it < 2 && word.contains(['.', 'e', 'E']))
            .map(|it| it * u64::from('1')),
    },
    is_run: |word| {
        word.chars().nth(1).is_some() && word.chars().all(|sign| Legend::default().is_cell(sign))
    },
    in_words: "input-grid-cell",
    kind: Kind::Maze,
    is_exponent: |_| false,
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

impl From<Maze> for Picture {
    /// The maze without any mark.
    fn from(maze: Maze) -> Self {
        Self { maze, water: None, start: None, goal: None }
    }
}

impl Picture {
    /// Reads a drawing, a grid of 0 (road) and 1 (wall) as programs print one, or a Moving AI `.map`,
    /// which starts with a `type` line.
    ///
    /// A drawing has `.` or spaces for road, and `#`, `X`, `%`, `*` or `█` for its walls. It may mark
    /// a start and a goal: `S` and `T`, `E` or `G`; `A` and `B`; or `P` and its only dot.
    ///
    /// # Errors
    /// If the text is none of these or can be read in two ways, or the maze is past the limits of
    /// [`Maze`].
    pub fn read(source: impl Read) -> Result<Self, InputError> {
        Self::read_with(source, &Legend::default())
    }

    /// Like [`read`](Self::read), for a maze with other characters.
    ///
    /// # Errors
    /// As `read`.
    pub fn read_with(source: impl Read, legend: &Legend) -> Result<Self, InputError> {
        let mut reader = Reader::new(source);
        // A line of tabs or spaces is not blank, since it may be a row of road.
        while reader.any_line()?.is_some_and(str::is_empty) {}
        reader.unread();
        let sample = reader.look_ahead(SAMPLE_BYTES);
        if sample.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("type")) {
            reader.has_more()?;
            return read_map(&mut reader, legend);
        }
        let (cause, hint) = match Form::of(sample, legend) {
            Form::Grid => return read_grid(reader, legend),
            Form::Drawing(layout) => {
                let (maze, [start, goal]) = drawing::read(&mut reader, &layout, legend)?;
                return Ok(Self { maze, water: None, start, goal });
            }
            Form::ThinWalls => ("input-thin-walls", "input-thin-walls-hint"),
            Form::Unclear => ("input-spaced-or-road", "input-dots-hint"),
        };
        while reader.line()?.is_some_and(|line| form::is_prose(line, legend)) {}
        Err(refusal(reader.place(), message!(cause)).with_hint(message!(hint)))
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

    /// The cell that is marked as the start.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// The cell that is marked as the goal.
    pub fn goal(&self) -> Option<Cell> {
        self.goal
    }
}

fn read_grid(reader: Reader, legend: &Legend) -> Result<Picture, InputError> {
    let check_size =
        |width, height| Maze::check_size(width as u64, height as u64).map_err(Message::from);
    let mut usage = Usage::new(legend, false);
    // The meanings of the ASCII characters that need no more thought.
    let mut known = [None; 128];
    let rows = read_single(reader, GRID, check_size, |word, row, col| {
        let code = if let Value::Cell(code @ 1..) = word.value { code } else { '0'.into() };
        if let Some(&Some(meaning)) = known.get(code as usize) {
            return Ok(meaning);
        }
        let sign = char::from_u32(code as u32).expect("it was a character");
        let meaning = usage.meaning(sign, Cell::new(row, col), || word.place())? as u8;
        if sign.is_ascii() && usage.is_settled(sign) {
            known[code as usize] = Some(meaning);
        }
        Ok(meaning)
    })?;
    // The marks are looked up again, since dropping a margin of empty fields or reshaping by a size
    // line may have moved them.
    let find = |mark: Meaning| {
        let col = |cells: &[u8]| memchr::memchr(mark as u8, cells);
        (0..).zip(&rows).find_map(|(row, cells)| Some(Cell::new(row, col(cells)?)))
    };
    let is_road = |cell: Cell| rows[cell.row][cell.col] != Meaning::Wall as u8;
    let maze = Maze::from_fn(rows[0].len(), rows.len(), is_road).expect("its size was checked");
    let goal = find(if usage.finish()? { Meaning::FirstDot } else { Meaning::Goal });
    Ok(Picture { maze, water: None, start: find(Meaning::Start), goal })
}

fn read_map(reader: &mut Reader, legend: &Legend) -> Result<Picture, InputError> {
    let signs = |usual: &str, named: &str| {
        Vec::from_iter(
            usual
                .bytes()
                .filter(|&sign| !legend.names(sign.into()))
                .chain(named.bytes().filter(u8::is_ascii)),
        )
    };
    let (roads, walls) = (signs(".GS", &legend.roads), signs("@OTW", &legend.walls));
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
        push_row(reader, &mut builder, &roads, &walls)?;
        let line = reader.item().trim();
        if water.is_some() || line.contains('W') && !legend.names('W') {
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

/// Adds the line that was just read to a map, without the spaces around it.
fn push_row(
    reader: &mut Reader,
    builder: &mut MazeBuilder,
    roads: &[u8],
    walls: &[u8],
) -> Result<(), InputError> {
    let line = reader.item();
    let row = line.trim();
    let indent = line.len() - line.trim_start().len();
    let mut known = Vec::new();
    scan::mark_any_of(row.as_bytes(), &[roads, walls].concat(), &mut known);
    if let Some(col) = scan::first_unmarked(&known).filter(|&col| col < row.len()) {
        let found = quoted(&row[col..].chars().take(1).collect::<String>());
        let cause = message!("input-unexpected", what = message!("input-map-cell"), found);
        return Err(refusal(reader.place_within(indent + col), cause));
    }
    let (width, found) = (builder.width(), row.len());
    if found != width {
        return Err(reader.wrong_width(indent, width, found));
    }
    builder.push_with_roads(row, roads).map_err(|error| reader.error(error))
}
