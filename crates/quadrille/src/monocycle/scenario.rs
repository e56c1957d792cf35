//! Reads Moving AI scenario files.

use std::io::Read;

use super::maze::Maze;
use super::solver::QueryError;
use crate::grid::Cell;
use crate::message;
use crate::message::Message;
use crate::text::{InputError, Reader, column_of, parse_number, quoted};

/// The start and goal of each query in a Moving AI `.scen` file for `maze`.
///
/// The file's lengths are for 8-way movement, and are not returned.
///
/// # Errors
/// If a line is malformed, is meant for a map of another size, or starts on a wall.
pub fn read_scenarios(source: impl Read, maze: &Maze) -> Result<Vec<(Cell, Cell)>, InputError> {
    let mut reader = Reader::new(source);
    reader.keyword(message!("input-scenario-header"), &[("version", ())])?;
    if reader.at_line_end()? || !matches!(reader.word()?, Some("1" | "1.0")) {
        return Err(reader.error(message!("input-scenario-version")));
    }
    let mut queries = Vec::new();
    while let Some(line) = reader.line()? {
        let query = parse_query(line, maze);
        queries.push(query.map_err(|(at, cause)| InputError::new(reader.place_within(at), cause))?);
    }
    Ok(queries)
}

/// The query on `line`, or the column and cause of its fault.
fn parse_query(line: &str, maze: &Maze) -> Result<(Cell, Cell), (usize, Message)> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let fault = |word: &str, cause: Message| (column_of(word, line), cause);
    let unexpected = |word: &str, what: Message| {
        fault(word, message!("input-unexpected", what, found = quoted(word)))
    };
    // The map's name may hold spaces, so the numbers are counted from the end.
    let &[_, _, .., width, height, start_x, start_y, goal_x, goal_y, length] = &words[..] else {
        return Err((0, message!("input-scenario-fields", found = words.len())));
    };
    let sides = [
        (width, maze.width(), "input-scenario-width"),
        (height, maze.height(), "input-scenario-height"),
    ];
    for (word, side, what) in sides {
        if parse_number(word.as_bytes()) != Some(side as u64) {
            return Err(unexpected(word, message!(what, side)));
        }
    }
    let below = |word: &str, bound: usize, what: Message| match parse_number(word.as_bytes()) {
        Some(number) if number < bound as u64 => Ok(number as usize),
        _ => Err(unexpected(word, message!("input-in-range", what, least = 0u8, most = bound - 1))),
    };
    let cell = |x: &str, y: &str| {
        let col = below(x, maze.width(), message!("input-scenario-column"))?;
        Ok(Cell::new(below(y, maze.height(), message!("input-scenario-row"))?, col))
    };
    let (start, goal) = (cell(start_x, start_y)?, cell(goal_x, goal_y)?);
    if length.parse::<f64>().is_err() {
        return Err(unexpected(length, message!("input-scenario-length")));
    }
    if !maze.is_road(start) {
        return Err(fault(start_x, QueryError::StartOnWall(start).into()));
    }
    Ok((start, goal))
}
