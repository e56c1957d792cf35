//! Reads Moving AI scenario files.

use std::io::Read;
use std::sync::Arc;

use super::maze::Maze;
use super::maze_file::Picture;
use super::solver::QueryError;
use crate::grid::Cell;
use crate::message;
use crate::message::Message;
use crate::text::{InputError, Note, Reader, column_of, parse_number, quoted};

/// One query of a scenario file.
#[derive(Clone, Debug)]
pub struct Scenario {
    map: Arc<Picture>,
    start: Cell,
    goal: Cell,
}

impl Scenario {
    /// The map at the size that the query is meant for, as a rider from its start finds it.
    pub fn maze(&self) -> &Maze {
        self.map.maze_from(self.start)
    }

    /// Where the rider starts.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where the rider should end.
    pub fn goal(&self) -> Cell {
        self.goal
    }
}

/// The queries of a Moving AI `.scen` file, as they arrive. It ends after the first error.
///
/// As the format says, the map is scaled to the size that a query names. The file's lengths are
/// for 8-way movement, and are not returned.
///
/// ```
/// use quadrille::monocycle::{Picture, Scenarios};
///
/// let map = Picture::read("type ocblock\nheight 1\nwidth 2\nmap\n.@".as_bytes())?;
/// let file = "version 1\n0 a.map 4 2 0 0 1 1 1.4";
/// let query = Scenarios::new(file.as_bytes(), map).next().unwrap()?;
/// assert_eq!((query.maze().width(), query.maze().is_road(query.goal())), (4, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Scenarios<'a> {
    reader: Reader<'a>,
    map: Arc<Picture>,
    /// The map at the size of the last query.
    scaled: Arc<Picture>,
    note: Option<Note>,
    has_begun: bool,
    has_failed: bool,
}

impl<'a> Scenarios<'a> {
    /// The queries in `source`, on `map`.
    pub fn new(source: impl Read + 'a, map: Picture) -> Self {
        let reader = Reader::new(source);
        let map = Arc::new(map);
        Self { reader, scaled: map.clone(), map, note: None, has_begun: false, has_failed: false }
    }

    /// A note that the map was scaled, if the last query asked for a new size.
    pub fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    /// Whether more text has arrived. If not, the next query may have to be waited for.
    pub fn has_text_at_hand(&self) -> bool {
        self.reader.has_text_at_hand()
    }

    fn read(&mut self) -> Result<Option<Scenario>, InputError> {
        if !std::mem::replace(&mut self.has_begun, true) {
            read_header(&mut self.reader)?;
        }
        self.note = None;
        let Some(query) = Query::read(&mut self.reader)? else { return Ok(None) };
        let (width, height) = query.size;
        if query.size == size_of(self.map.maze()) {
            self.scaled = self.map.clone();
        } else if query.size != size_of(self.scaled.maze()) {
            self.scaled =
                Arc::new(self.map.scaled(width, height).map_err(|error| self.reader.error(error))?);
            let (map_width, map_height) = size_of(self.map.maze());
            let remark = message!("input-scaled", map_width, map_height, width, height);
            self.note = Some(Note::new(self.reader.place(), remark));
        }
        let Query { start, goal, start_column, .. } = query;
        if !self.scaled.maze_from(start).is_road(start) {
            let place = self.reader.place_within(start_column);
            return Err(InputError::new(place, QueryError::StartOnWall(start)));
        }
        Ok(Some(Scenario { map: self.scaled.clone(), start, goal }))
    }
}

impl Iterator for Scenarios<'_> {
    type Item = Result<Scenario, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        let query = if self.has_failed { None } else { self.read().transpose() };
        self.has_failed |= matches!(query, Some(Err(_)));
        query
    }
}

fn size_of(maze: &Maze) -> (usize, usize) {
    (maze.width(), maze.height())
}

fn read_header(reader: &mut Reader) -> Result<(), InputError> {
    reader.keyword(message!("input-scenario-header"), &[("version", ())])?;
    if reader.at_line_end()? || !matches!(reader.word()?, Some("1" | "1.0")) {
        return Err(reader.error(message!("input-scenario-version")));
    }
    Ok(())
}

/// A line of the file.
struct Query {
    size: (usize, usize),
    start: Cell,
    goal: Cell,
    /// Where the start stands in the line.
    start_column: usize,
}

impl Query {
    fn read(reader: &mut Reader) -> Result<Option<Self>, InputError> {
        let query = reader.line()?.map(Self::parse).transpose();
        query.map_err(|(at, cause)| InputError::new(reader.place_within(at), cause))
    }

    /// The query on `line`, or the column and cause of its error.
    fn parse(line: &str) -> Result<Self, (usize, Message)> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let unexpected = |word: &str, what: Message| {
            (column_of(word, line), message!("input-unexpected", what, found = quoted(word)))
        };
        // The map's name may hold spaces, so the numbers are counted from the end.
        let &[_, _, .., width, height, start_x, start_y, goal_x, goal_y, length] = &words[..]
        else {
            return Err((0, message!("input-scenario-fields", found = words.len())));
        };
        let within = |word: &str, least: usize, most: usize, what: Message| {
            let number = parse_number(word.as_bytes())
                .filter(|number| (least as u64..=most as u64).contains(number));
            number
                .map(|number| number as usize)
                .ok_or_else(|| unexpected(word, message!("input-in-range", what, least, most)))
        };
        let width = within(width, 1, Maze::MAX_SIDE, message!("input-map-width"))?;
        let height = within(height, 1, Maze::MAX_SIDE, message!("input-map-height"))?;
        let cell = |x: &str, y: &str| {
            let col = within(x, 0, width - 1, message!("input-scenario-column"))?;
            Ok(Cell::new(within(y, 0, height - 1, message!("input-scenario-row"))?, col))
        };
        let (start, goal) = (cell(start_x, start_y)?, cell(goal_x, goal_y)?);
        if length.parse::<f64>().is_err() {
            return Err(unexpected(length, message!("input-scenario-length")));
        }
        Ok(Self { size: (width, height), start, goal, start_column: column_of(start_x, line) })
    }
}
