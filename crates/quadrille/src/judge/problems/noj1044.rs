//! 独轮车, problem 1044 of Northwestern Polytechnical University's judge.

use crate::grid::Cell;
use crate::judge::exchange::{Exchange, Output};
use crate::judge::format::{Format, Framing, Sheet};
use crate::judge::ride::{DottedRows, Ride, Statement, WrittenCell};
use crate::monocycle::{Goal, Heading, Pose};
use crate::text::InputError;

const COLOURS: [&str; 5] = ["R", "Y", "B", "W", "G"];
const HEADINGS: [(&str, Heading); 4] =
    [("N", Heading::North), ("E", Heading::East), ("S", Heading::South), ("W", Heading::West)];

pub(in crate::judge) struct Noj1044;

impl Format for Noj1044 {
    type Case = Ride;

    const FRAMING: Framing = Framing::Single;
    const STATEMENT: Statement = Statement::Coordinates { origin: 1, colours: COLOURS };
    const SHEET: Sheet = Sheet {
        name: "noj1044",
        title: "NOJ 1044, 独轮车: the monocycle maze with lettered colours",
        format: "\
Input: the start's row, column, colour and heading; the goal's row, column and
colour; then the maze, one row a line: `.` is road, any other character a wall.
Rows and columns count from 1. Colours advance R, Y, B, W, G. Headings are
E, S, W, N.

Rolling one cell takes 1 and advances the colour. Turning 90 degrees takes 1.

Output: the least time, or -1 with no route.",
        example: concat!("2 2 R E\n6 4 W\n", include_str!("maze.txt")),
    };

    fn read(exchange: &mut Exchange) -> Result<Option<Ride>, InputError> {
        let reader = &mut exchange.reader;
        let colours = [0, 1, 2, 3, 4].map(|colour| (COLOURS[usize::from(colour)], colour));
        let from = WrittenCell::read(reader, "start", 1)?;
        let colour = reader.keyword("the start's colour", &colours)?;
        let heading = reader.keyword("the start's heading", &HEADINGS)?;
        let to = WrittenCell::read(reader, "goal", 1)?;
        let goal_colour = reader.keyword("the goal's colour", &colours)?;
        reader.expect_line_end("the goal's colour")?;

        let mut rows = DottedRows::default();
        // A person typing the statement's 20×20 maze should not have to end the file.
        while !(exchange.options.interactive && rows.size() == Some((20, 20)))
            && reader.line()?.is_some()
        {
            rows.push(reader)?;
        }
        let maze = rows.finish(reader)?;
        let start = Pose { cell: from.as_start(&maze)?, heading, colour };
        let goal = Goal { cell: to.as_goal(&maze, exchange)?, colour: goal_colour };
        Ok(Some(Ride::new(maze, start, goal)))
    }

    fn write_case(ride: &Ride, output: &mut Output) {
        let written = |cell: Cell, colour: u8| {
            format!("{} {} {}", cell.row + 1, cell.col + 1, COLOURS[usize::from(colour)])
        };
        let Ride { start, goal, .. } = ride;
        let heading = HEADINGS[start.heading as usize].0;
        output.line(&format!("{} {heading}", written(start.cell, start.colour)));
        output.line(&written(goal.cell, goal.colour));
        ride.write_dotted_rows(output);
    }

    fn write_answer(_: u64, time: &Option<u64>, output: &mut Output) {
        output.line(&time.map_or("-1".into(), |time| time.to_string()));
    }
}
