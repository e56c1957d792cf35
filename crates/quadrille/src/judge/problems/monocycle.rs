//! 独轮车问题, the classic textbook form of the monocycle maze.

use crate::judge::compare::Likeness;
use crate::judge::exchange::{Exchange, Output};
use crate::judge::format::{Format, Framing, Sheet};
use crate::judge::ride::{DottedRows, Ride, Statement, WrittenCell};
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

    const FRAMING: Framing = Framing::Single;
    const STATEMENT: Statement =
        Statement::Coordinates { origin: 0, colours: ["0", "1", "2", "3", "4"] };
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
        example: concat!(include_str!("maze.txt"), "1 1 0 2\n5 3 3\n"),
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
        Ok(Some(Ride::new(maze, start, Goal { cell, colour })))
    }

    fn write_case(ride: &Ride, output: &mut Output) {
        let Ride { start: Pose { cell, heading, colour }, goal, .. } = ride;
        let heading = HEADINGS.iter().position(|known| known == heading).expect("all are listed");
        ride.write_dotted_rows(output);
        output.line(&format!("{} {} {colour} {heading}", cell.row, cell.col));
        output.line(&format!("{} {} {}", goal.cell.row, goal.cell.col, goal.colour));
    }

    /// Programs word their prompts and their sentence as they like, so only the number counts.
    fn compare(_: &[Ride], expected: &str, actual: &str) -> Likeness {
        let [wanted, found] =
            [expected, actual].map(|text| stated_time(text).map(|(time, _)| time));
        if wanted == found { Likeness::Same } else { Likeness::Different }
    }

    fn first_difference(_: &[Ride], expected: &str, actual: &str) -> Option<[(usize, usize); 2]> {
        let end = |text: &str| (text.lines().count() + 1, 1);
        Some([expected, actual].map(|text| stated_time(text).map_or(end(text), |(_, place)| place)))
    }

    fn write_answer(_: u64, time: &Option<u64>, output: &mut Output) {
        match time {
            Some(time) => output.line(&format!("独轮车最少需要{time}个单位时间到达目标结点。")),
            None => output.line("独轮车无法到达目标结点。"),
        }
    }
}

/// The last number in the last line that is not a prompt, with its line and column. The number is
/// empty if that line has none, and there is nothing if there is no such line.
fn stated_time(output: &str) -> Option<(String, (usize, usize))> {
    let blank =
        |line: String, prompt: &&str| line.replace(prompt, &" ".repeat(prompt.chars().count()));
    let lines = output
        .lines()
        .map(|line| [ASK_MAZE, ASK_START, ASK_GOAL, "20*20"].iter().fold(line.into(), blank));
    let is_prompt = |line: &str| line.contains("输入") && line.ends_with([')', '）', ':', '：']);
    let is_answer = |line: &str| !line.is_empty() && !is_prompt(line);
    let (number, line) = (1..).zip(lines).filter(|(_, line)| is_answer(line.trim())).last()?;
    let through = line.trim_end_matches(|character: char| !character.is_ascii_digit());
    let before = through.trim_end_matches(|character: char| character.is_ascii_digit());
    let before = before.strip_suffix('-').unwrap_or(before);
    let column = if through.is_empty() {
        line.len() - line.trim_start().len()
    } else {
        before.chars().count()
    };
    Some((through[before.len()..].into(), (number, column + 1)))
}

/// Reads rows until the numbers begin, and leaves the start asked for.
fn read_maze(exchange: &mut Exchange) -> Result<Maze, InputError> {
    exchange.prompt(ASK_MAZE);
    let mut rows = DottedRows::default();
    let mut has_asked = false;
    while let Some(line) = exchange.reader.line()? {
        if begins_the_numbers(line, rows.size()) {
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
