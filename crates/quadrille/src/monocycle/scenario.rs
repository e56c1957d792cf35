//! Reads Moving AI scenario files.

use std::io::Read;

use super::maze::Maze;
use crate::grid::Cell;
use crate::text::{InputError, Reader, column_of, parse_number, quoted};

const FIELDS: &str = "bucket, map, width, height, start x, start y, goal x, goal y, length";

/// The start and goal of each query in a Moving AI `.scen` file for `maze`.
///
/// The file's lengths are for 8-way movement, and are not returned.
///
/// # Errors
/// If a line is malformed, is meant for a map of another size, or starts on a wall.
pub fn read_scenarios(source: impl Read, maze: &Maze) -> Result<Vec<(Cell, Cell)>, InputError> {
    let mut reader = Reader::new(source);
    reader.keyword("a scenario file's header", &[("version", ())])?;
    if reader.at_line_end()? || !matches!(reader.word()?, Some("1" | "1.0")) {
        return Err(reader.error("expected scenario version 1"));
    }
    let mut queries = Vec::new();
    while let Some(line) = reader.line()? {
        let query = parse_query(line, maze);
        queries.push(query.map_err(|(at, cause)| InputError::new(reader.place_within(at), cause))?);
    }
    Ok(queries)
}

/// The query on `line`, or the column and cause of its fault.
fn parse_query(line: &str, maze: &Maze) -> Result<(Cell, Cell), (usize, String)> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let fault = |word: &str, cause: String| (column_of(word, line), cause);
    let unexpected =
        |word: &str, what: String| fault(word, format!("expected {what}, found {}", quoted(word)));
    // The map's name may hold spaces, so the numbers are counted from the end.
    let &[_, _, .., width, height, start_x, start_y, goal_x, goal_y, length] = &words[..] else {
        return Err((0, format!("expected 9 fields ({FIELDS}), found {}", words.len())));
    };
    for (word, side, name) in [(width, maze.width(), "width"), (height, maze.height(), "height")] {
        if parse_number(word.as_bytes()) != Some(side as u64) {
            return Err(unexpected(word, format!("the map's {name}, {side}")));
        }
    }
    let below = |word: &str, bound: usize, what: &str| match parse_number(word.as_bytes()) {
        Some(number) if number < bound as u64 => Ok(number as usize),
        _ => Err(unexpected(word, format!("{what} from 0 to {}", bound - 1))),
    };
    let cell = |x: &str, y: &str| {
        let col = below(x, maze.width(), "a column (x)")?;
        Ok(Cell::new(below(y, maze.height(), "a row (y)")?, col))
    };
    let (start, goal) = (cell(start_x, start_y)?, cell(goal_x, goal_y)?);
    if length.parse::<f64>().is_err() {
        return Err(unexpected(length, "a length".into()));
    }
    if !maze.is_road(start) {
        return Err(fault(start_x, super::QueryError::StartOnWall(start).to_string()));
    }
    Ok((start, goal))
}
