//! 独轮车问题, the classic textbook form of the monocycle maze.

use crate::judge::exchange::{Exchange, Output};
use crate::judge::format::{Format, Framing, Sheet};
use crate::judge::ride::{DottedRows, Ride, WrittenCell};
use crate::monocycle::{Goal, Heading, Maze, Pose};
use crate::text::InputError;

const ASK_MAZE: &str = "请输入20*20的迷宫状态：（.表示空格，X表示有障碍物）";
const ASK_START: &str = "请输入起始结点信息（行、列、颜色、方向）";
const ASK_GOAL: &str = "请输入目标结点信息（行、列、颜色）";

/// By their numbers in the input.
const HEADINGS: [Heading; 4] = [Heading::West, Heading::South, Heading::East, Heading::North];

pub(in crate::judge) struct Monocycle;

impl Format for Monocycle {
    type Case = Ride;
    type Answer = Option<u64>;

    const FRAMING: Framing = Framing::Single;
    const SHEET: Sheet = Sheet {
        name: "monocycle",
        title: "独轮车问题: the least time through a maze on a five-colour wheel",
        format: "\
Input: the maze, one row a line: `.` is road, any other character a wall. The
statement says 20x20; any rectangle works. Then seven integers: the start's
row, column, colour and heading, and the goal's row, column and colour.
Rows and columns count from 0. Colours are 0 to 4. Headings are 0 west,
1 south, 2 east, 3 north.

Rolling one cell takes 1 and advances the colour. Turning 90 degrees takes 1.

Output: `独轮车最少需要N个单位时间到达目标结点。`, or with no route
`独轮车无法到达目标结点。`",
        example: "....X\n.XX..\n.....\n0 0 0 2\n2 4 1\n",
    };

    fn read(exchange: &mut Exchange) -> Result<Option<Ride>, InputError> {
        let maze = read_maze(exchange)?;
        let reader = &mut exchange.reader;
        let cell = WrittenCell::read(reader, "start", 0)?.as_start(&maze)?;
        let colour = reader.number("the start's colour", 0..=4)? as u8;
        let heading = HEADINGS[reader.number("the start's heading", 0..=3)? as usize];
        let start = Pose { cell, heading, colour };

        exchange.prompt(ASK_GOAL);
        let cell = WrittenCell::read(&mut exchange.reader, "goal", 0)?.as_goal(&maze, exchange)?;
        let colour = exchange.reader.number("the goal's colour", 0..=4)? as u8;
        Ok(Some(Ride { maze, start, goal: Goal { cell, colour } }))
    }

    fn solve(ride: &Ride) -> Option<u64> {
        ride.least_time()
    }

    fn write_answer(_: u64, time: &Option<u64>, output: &mut Output) {
        match time {
            Some(time) => output.line(&format!("独轮车最少需要{time}个单位时间到达目标结点。")),
            None => output.line("独轮车无法到达目标结点。"),
        }
    }
}

/// Reads rows until the numbers begin, and leaves the start asked for.
fn read_maze(exchange: &mut Exchange) -> Result<Maze, InputError> {
    exchange.prompt(ASK_MAZE);
    let mut rows = DottedRows::default();
    let mut has_asked = false;
    while let Some(line) = exchange.reader.line()? {
        if begins_the_numbers(line, rows.size().map(|(_, width)| width)) {
            exchange.reader.unread();
            break;
        }
        rows.push(&mut exchange.reader)?;
        // Only the statement's size lets us ask before the user has to type on.
        if rows.size() == Some((20, 20)) {
            exchange.prompt(ASK_START);
            has_asked = true;
        }
    }
    let maze = rows.finish(&mut exchange.reader)?;
    if !has_asked {
        exchange.prompt(ASK_START);
    }
    Ok(maze)
}

/// Tells the query from a row, whose walls may be digits too.
fn begins_the_numbers(line: &str, maze_width: Option<usize>) -> bool {
    let text = line.trim();
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    if !unsigned.starts_with(|first: char| first.is_ascii_digit()) {
        return false;
    }
    let has_words = text.contains(char::is_whitespace);
    match maze_width {
        Some(width) if width != line.trim_end().chars().count() => true,
        _ if text.contains('.') => false,
        // In a narrow maze one number on its own line can be as wide as a row.
        Some(width) => has_words || width < 5,
        None => has_words,
    }
}
