//! 独轮车问题, the classic textbook form of the monocycle maze.

use super::case::{MazeCase, Statement};
use super::read::{DottedRows, GOAL, START, WrittenCell};
use super::wording;
use crate::judge::answer::{Description, Format, Framing, Output, Streams};
use crate::judge::compare::{Compare, Comparison};
use crate::message;
use crate::monocycle::{Goal, Heading, Maze, Pose};
use crate::text::InputError;

const ASK_MAZE: &str = "请输入20*20的迷宫状态：（.表示空格，X表示有障碍物）";
const ASK_START: &str = "请输入起始结点信息（行、列、颜色、方向）";
const ASK_GOAL: &str = "请输入目标结点信息（行、列、颜色）";

/// The headings, indexed by the numbers that stand for them in the input.
const HEADINGS: [Heading; 4] = [Heading::West, Heading::South, Heading::East, Heading::North];

pub(crate) struct Classic;

impl Format for Classic {
    type Case = MazeCase;

    const FRAMING: Framing = Framing::Single;
    const STATEMENT: Statement =
        Statement::Coordinates { origin: 0, colours: ["0", "1", "2", "3", "4"] };
    const IGNORES_WORDING: bool = true;
    const DESCRIPTION: Description = Description {
        name: "monocycle",
        other_names: &["独轮车", "独轮车问题"],
        title: "problem-monocycle-title",
        format: "problem-monocycle-format",
        example: concat!(include_str!("maze.txt"), "1 1 0 2\n5 3 3\n"),
    };

    fn read(streams: &mut Streams) -> Result<Option<MazeCase>, InputError> {
        let maze = read_maze(streams)?;
        let reader = &mut streams.reader;
        let cell = WrittenCell::read(reader, START, 0)?.as_start(&maze)?;
        let colour = reader.number(message!("judge-start-colour"), 0..=4)? as u8;
        let heading = HEADINGS[reader.number(message!("judge-start-heading"), 0..=3)? as usize];
        let start = Pose { cell, heading, colour };

        streams.prompt(ASK_GOAL);
        let cell = WrittenCell::read(&mut streams.reader, GOAL, 0)?.as_goal(&maze, streams)?;
        let colour = streams.reader.number(message!("judge-goal-colour"), 0..=4)? as u8;
        Ok(Some(MazeCase::new(maze, start, Goal { cell, colour })))
    }

    fn write_case(case: &MazeCase, output: &mut Output) {
        let MazeCase { start: Pose { cell, heading, colour }, goal, .. } = case;
        let heading = HEADINGS.iter().position(|known| known == heading).expect("all are listed");
        case.write_dotted_rows(output);
        output.line(&format!("{} {} {colour} {heading}", cell.row, cell.col));
        output.line(&format!("{} {} {}", goal.cell.row, goal.cell.col, goal.colour));
    }

    fn compare(_: &[MazeCase], expected: &str, actual: &str, _: Compare) -> Comparison {
        wording::compare(expected, actual, &[ASK_MAZE, ASK_START, ASK_GOAL, "20*20"])
    }

    fn write_answer(_: u64, time: &Option<u64>, output: &mut Output) {
        match time {
            Some(time) => output.line(&format!("独轮车最少需要{time}个单位时间到达目标结点。")),
            None => output.line("独轮车无法到达目标结点。"),
        }
    }
}

/// Reads the maze's rows until the query's numbers begin. On return, the prompt for the start has
/// been printed.
fn read_maze(streams: &mut Streams) -> Result<Maze, InputError> {
    streams.prompt(ASK_MAZE);
    let mut rows = DottedRows::default();
    let mut has_asked = false;
    while let Some(line) = streams.reader.line()? {
        if begins_the_numbers(line, rows.size()) {
            streams.reader.unread();
            break;
        }
        rows.push(&mut streams.reader)?;
        // Only at the statement's size is the maze known to be complete, so that the next prompt
        // can be shown before the user types more.
        if rows.size() == Some((20, 20)) {
            streams.prompt(ASK_START);
            has_asked = true;
        }
    }
    let maze = rows.finish(&mut streams.reader)?;
    if !has_asked {
        streams.prompt(ASK_START);
    }
    Ok(maze)
}

/// Whether `line` starts the query, and is not another row of the maze. A first digit does not
/// settle that, since any character but `.` can be a wall.
fn begins_the_numbers(line: &str, maze_size: Option<(usize, usize)>) -> bool {
    let text = line.trim();
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    if !unsigned.starts_with(|first: char| first.is_ascii_digit()) {
        return false;
    }
    let has_words = text.contains(char::is_whitespace);
    match maze_size {
        Some((_, width)) if width != line.trim_end().chars().count() => true,
        _ if text.contains('.') => false,
        // In a narrow maze one number on its own line can be as wide as a row. It counts as the
        // start's row if the maze has that row.
        Some((height, _)) => {
            has_words
                || text.parse().is_ok_and(|row: usize| row < height && row.to_string() == text)
        }
        None => has_words,
    }
}
