//! UVa 10047, The Monocycle.

use super::case::{MazeCase, Statement};
use crate::grid::Cell;
use crate::judge::answer::{Description, Format, Framing, Output, Streams};
use crate::judge::judges::Judge;
use crate::message;
use crate::monocycle::{Goal, Heading, Maze, MazeBuilder, Pose};
use crate::text::{InputError, Reader};

pub(crate) struct Uva10047;

impl Format for Uva10047 {
    type Case = MazeCase;

    const FRAMING: Framing = Framing::Open;
    const STATEMENT: Statement = Statement::Marks;
    const END_MARK: &'static str = "0 0\n";
    const JUDGE: Judge = Judge::UVA;
    const DESCRIPTION: Description = Description {
        name: "uva10047",
        other_names: &[],
        title: "problem-uva10047-title",
        format: "problem-uva10047-format",
        example: "3 5\nS...#\n.##..\n....T\n2 3\nS#.\n#.T\n0 0\n",
    };

    fn read(streams: &mut Streams) -> Result<Option<MazeCase>, InputError> {
        let reader = &mut streams.reader;
        if !reader.has_more()? {
            return Ok(None);
        }
        let height = reader.number(message!("judge-row-count"), 0..=u64::MAX)?;
        let header = reader.place();
        let width = reader.number(message!("judge-column-count"), 0..=u64::MAX)?;
        if (height, width) == (0, 0) {
            streams.note_text_after("0 0");
            return Ok(None);
        }
        Maze::check_size(width, height).map_err(|error| InputError::new(header.clone(), error))?;
        reader.expect_line_end(message!("judge-column-count"))?;

        let mut builder = MazeBuilder::new(width as usize);
        let (mut start, mut goal) = (None, None);
        for row in 0..height as usize {
            if reader.line()?.is_none() {
                return Err(reader.expected(message!(
                    "input-row-of",
                    row = row + 1,
                    rows = height
                )));
            }
            push_row(reader, &mut builder)?;
            find_mark(reader, row, b'S', &mut start)?;
            find_mark(reader, row, b'T', &mut goal)?;
        }
        let missing = |mark: char| InputError::new(header.clone(), message!("judge-no-mark", mark));
        let cell = start.ok_or_else(|| missing('S'))?;
        let start = Pose { cell, heading: Heading::North, colour: 0 };
        let goal = Goal { cell: goal.ok_or_else(|| missing('T'))?, colour: 0 };
        Ok(Some(MazeCase::new(builder.finish(), start, goal)))
    }

    fn write_case(case: &MazeCase, output: &mut Output) {
        output.line(&format!("{} {}", case.maze.height(), case.maze.width()));
        case.write_rows(output, |cell| {
            if cell == case.start.cell {
                'S'
            } else if cell == case.goal.cell {
                'T'
            } else if !case.maze.is_road(cell) {
                '#'
            } else if case.has_odd_characters {
                '_'
            } else {
                '.'
            }
        });
    }

    fn write_answer(number: u64, time: &Option<u64>, output: &mut Output) {
        if number > 1 {
            output.line("");
        }
        output.line(&format!("Case #{number}"));
        match time {
            Some(time) => output.line(&format!("minimum time = {time} sec")),
            None => output.line("destination not reachable"),
        }
    }
}

/// Adds the line that was just read. Spaces are road up to the row's width, and ignored after it.
fn push_row(reader: &mut Reader, builder: &mut MazeBuilder) -> Result<(), InputError> {
    let line = reader.item();
    let width = builder.width();
    let row = line.trim_end();
    let found = row.chars().count();
    match width.checked_sub(found).and_then(|spaces| line.get(..row.len() + spaces)) {
        Some(row) => builder.push_with_walls(row, b"#").map_err(|error| reader.error(error)),
        None => Err(reader.wrong_width(0, width, found)),
    }
}

/// Sets `mark` to the cell where `letter` stands in the line that was just read, which is row `row`.
/// A second one is an error.
fn find_mark(
    reader: &mut Reader,
    row: usize,
    letter: u8,
    mark: &mut Option<Cell>,
) -> Result<(), InputError> {
    let line = reader.item();
    let places = memchr::memchr_iter(letter, line.as_bytes()).take(2);
    for col in Vec::from_iter(places.map(|at| line[..at].chars().count())) {
        if let Some(first) = mark.replace(Cell::new(row, col)) {
            let cause = message!(
                if letter == b'S' { "input-second-start" } else { "input-second-goal" },
                first
            );
            return Err(InputError::new(reader.place_within(col), cause));
        }
    }
    Ok(())
}
