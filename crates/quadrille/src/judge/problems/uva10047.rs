//! UVa 10047, The Monocycle.

use crate::judge::exchange::{Exchange, Output};
use crate::judge::format::{Format, Framing, Sheet, note_text_after};
use crate::judge::ride::{Ride, Statement};
use crate::monocycle::{Goal, Heading, Maze, MazeBuilder, Pose, find_mark};
use crate::text::{InputError, Reader};

pub(in crate::judge) struct Uva10047;

impl Format for Uva10047 {
    type Case = Ride;

    const FRAMING: Framing = Framing::Open;
    const STATEMENT: Statement = Statement::Marks;
    const END_MARK: &'static str = "0 0\n";
    const MINDS_FINAL_NEWLINE: bool = true;
    const SHEET: Sheet = Sheet {
        name: "uva10047",
        title: "UVa 10047, The Monocycle: many mazes, each with S and T",
        format: "\
Input: `M N` and M rows of N cells, repeated until `0 0` or the end of the file.
`#` is a wall and all else is road; `S` is the start and `T` the goal. The
statement's limit is 25x25; any size works.

Start facing north, and finish on the starting colour. Rolling one cell takes 1
and advances the wheel's five colours by one. Turning 90 degrees takes 1.

Output: `Case #k`, then `minimum time = T sec` or `destination not reachable`.
One empty line stands between cases, and none after the last.",
        example: "3 5\nS...#\n.##..\n....T\n2 3\nS#.\n#.T\n0 0\n",
    };

    fn read(exchange: &mut Exchange) -> Result<Option<Ride>, InputError> {
        let reader = &mut exchange.reader;
        if !reader.has_more()? {
            return Ok(None);
        }
        let height = reader.number("the number of rows", 0..=u64::MAX)?;
        let header = reader.place();
        let width = reader.number("the number of columns", 0..=u64::MAX)?;
        if (height, width) == (0, 0) {
            note_text_after("0 0", exchange);
            return Ok(None);
        }
        Maze::check_size(width, height).map_err(|error| InputError::new(header.clone(), error))?;
        reader.expect_line_end("the number of columns")?;

        let mut builder = MazeBuilder::new(width as usize);
        let (mut start, mut goal) = (None, None);
        for row in 0..height as usize {
            if reader.line()?.is_none() {
                return Err(reader.expected(format!("row {} of {height}", row + 1)));
            }
            push_row(reader, &mut builder)?;
            find_mark(reader, (row, 0), ("start", b"S"), &mut start)?;
            find_mark(reader, (row, 0), ("goal", b"T"), &mut goal)?;
        }
        let missing = |mark| InputError::new(header.clone(), format!("this maze has no `{mark}`"));
        let cell = start.ok_or_else(|| missing('S'))?;
        let start = Pose { cell, heading: Heading::North, colour: 0 };
        let goal = Goal { cell: goal.ok_or_else(|| missing('T'))?, colour: 0 };
        Ok(Some(Ride::new(builder.finish(), start, goal)))
    }

    fn write_case(ride: &Ride, output: &mut Output) {
        output.line(&format!("{} {}", ride.maze.height(), ride.maze.width()));
        ride.write_rows(output, |cell| match ride.maze.is_road(cell) {
            _ if cell == ride.start.cell => 'S',
            _ if cell == ride.goal.cell => 'T',
            true if ride.has_odd_characters => '_',
            true => '.',
            false => '#',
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
    let (line, width) = (reader.item(), builder.width());
    let row = line.trim_end();
    let found = row.chars().count();
    match width.checked_sub(found).and_then(|spaces| line.get(..row.len() + spaces)) {
        Some(row) => builder.push_with_walls(row, b"#").map_err(|error| reader.error(error)),
        None => Err(reader.wrong_width(0, width, found)),
    }
}
