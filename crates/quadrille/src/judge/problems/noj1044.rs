//! 独轮车, problem 1044 of Northwestern Polytechnical University's judge.

use crate::judge::exchange::{Exchange, Output};
use crate::judge::format::{Format, Framing, Sheet};
use crate::judge::ride::{DottedRows, Ride, WrittenCell};
use crate::monocycle::{Goal, Heading, Pose};
use crate::text::InputError;

const COLOURS: [(&str, u8); 5] = [("R", 0), ("Y", 1), ("B", 2), ("W", 3), ("G", 4)];
const HEADINGS: [(&str, Heading); 4] =
    [("E", Heading::East), ("S", Heading::South), ("W", Heading::West), ("N", Heading::North)];

pub(in crate::judge) struct Noj1044;

impl Format for Noj1044 {
    type Case = Ride;
    type Answer = Option<u64>;

    const FRAMING: Framing = Framing::Single;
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
        example: "1 1 R E\n3 5 Y\n....X\n.XX..\n.....\n",
    };

    fn read(exchange: &mut Exchange) -> Result<Option<Ride>, InputError> {
        let reader = &mut exchange.reader;
        let from = WrittenCell::read(reader, "start", 1)?;
        let colour = reader.keyword("the start's colour", &COLOURS)?;
        let heading = reader.keyword("the start's heading", &HEADINGS)?;
        let to = WrittenCell::read(reader, "goal", 1)?;
        let goal_colour = reader.keyword("the goal's colour", &COLOURS)?;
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
        Ok(Some(Ride { maze, start, goal }))
    }

    fn solve(ride: &Ride) -> Option<u64> {
        ride.least_time()
    }

    fn write_answer(_: u64, time: &Option<u64>, output: &mut Output) {
        output.line(&time.map_or("-1".into(), |time| time.to_string()));
    }
}
