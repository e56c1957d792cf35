//! Explains a 2048 move one row or column at a time, and draws it.

use serde::Serialize;

use super::case::{MergeCase, Statement};
use crate::grid::Direction;
use crate::judge::case::Case;
use crate::judge::explain::canvas::Canvas;
use crate::judge::explain::{Explain, Step, Story};
use crate::message;
use crate::message::{Language, Message};
use crate::picture::{ACCENT, FAINT, Figure, INK, Point};
use crate::twenty48::{Board, Landing, landings};

/// Past this many cells a side, a picture shows the top left corner only.
const LARGEST_DRAWN: usize = 32;

/// The height of the words above the boards.
const HEADING: f64 = 24.0;

/// One row or column, and the places of each pair that merges in it, all counted from 1.
#[derive(Serialize)]
pub(crate) struct LineFacts {
    line: usize,
    before: Vec<u64>,
    after: Vec<u64>,
    merges: Vec<Vec<usize>>,
}

impl Explain for MergeCase {
    type Facts = LineFacts;

    fn tell(&self, _: &Statement, language: Language) -> Story<LineFacts> {
        story(self, language)
    }

    fn draw(&self, _: &Statement, canvas: Canvas) -> Figure {
        picture(self, canvas)
    }
}

/// What became of one row or column.
struct Line {
    /// Its cells in reading order.
    cells: Vec<usize>,
    /// Where its tiles end up, starting at the wall that they slide towards.
    landings: Vec<Landing>,
}

fn lines(case: &MergeCase, after: &[u64]) -> Vec<Line> {
    let line = |mut cells: Vec<usize>| {
        let landings = landings(&cells, case.board.tiles(), after);
        cells.sort_unstable();
        Line { cells, landings }
    };
    case.board.lines(case.direction).map(|cells| line(cells.collect())).collect()
}

/// Which tiles merge, and why others that look as if they might do not.
fn remarks(line: &Line, before: &[u64], after: &[u64]) -> Vec<Message> {
    let mut remarks = Vec::new();
    for (index, Landing { at, from }) in line.landings.iter().enumerate() {
        let tile = before[from[0]];
        let sum = after[*at];
        let earlier = |back: usize| index.checked_sub(back).map(|index| &line.landings[index]);
        let came_from_this = |landing: &Landing| before[landing.from[0]] == tile;
        if from.len() == 2 {
            remarks.push(message!("explain-merge", tile, sum));
        }
        if earlier(1).is_some_and(|last| after[last.at] == sum) {
            remarks.push(message!("explain-merges-once", sum));
        } else if from.len() == 1 && earlier(1).is_some_and(came_from_this) {
            remarks.push(message!("explain-left-over", tile));
        } else if from.len() == 1
            && earlier(2).is_some_and(|other| other.from.len() == 1 && came_from_this(other))
        {
            remarks.push(message!("explain-tile-between", tile));
        }
    }
    if remarks.is_empty() {
        remarks.push(message!("explain-nothing-meets"));
    }
    remarks
}

fn summary(case: &MergeCase, lines: &[Line], language: Language) -> String {
    let merges = lines
        .iter()
        .flat_map(|line| &line.landings)
        .filter(|landing| landing.from.len() == 2)
        .count();
    let way = case.direction.word();
    message!("explain-merges", way, merges).text(language)
}

/// One step for each line.
fn steps(
    case: &MergeCase,
    lines: &[Line],
    after: &[u64],
    language: Language,
) -> Vec<Step<LineFacts>> {
    let before = case.board.tiles();
    let is_row = matches!(case.direction, Direction::Left | Direction::Right);
    let step = |(number, line): (usize, &Line)| {
        let [old, new] =
            [before, after].map(|tiles| line.cells.iter().map(|&at| tiles[at]).collect::<Vec<_>>());
        let [from, to] = [&old, &new]
            .map(|tiles| tiles.iter().map(u64::to_string).collect::<Vec<_>>().join(" "));
        let why = message!("word-between-clauses").join(&remarks(line, before, after), language);
        let id = if is_row { "explain-row" } else { "explain-column" };
        let position = |at| line.cells.binary_search(at).map_or(0, |index| index + 1);
        let pairs = line.landings.iter().filter(|landing| landing.from.len() == 2);
        let merges: Vec<Vec<usize>> =
            pairs.map(|pair| pair.from.iter().map(position).collect()).collect();
        let text = message!(id, number, from, to, why).text(language);
        Step { facts: LineFacts { line: number, before: old, after: new, merges }, text }
    };
    (1..).zip(lines).map(step).collect()
}

fn story(case: &MergeCase, language: Language) -> Story<LineFacts> {
    let after = case.answer();
    let lines = lines(case, after.tiles());
    let way = case.direction.word();
    let opening = message!("explain-tiles-move", way).text(language) + &rows_of(&case.board);
    let steps = steps(case, &lines, after.tiles(), language);
    Story { opening, steps, summary: summary(case, &lines, language) }
}

/// Each row, indented, after a line end.
pub(super) fn rows_of(board: &Board) -> String {
    let width = board.largest_tile().to_string().len() + 1;
    let mut text = String::new();
    for row in board.rows() {
        text += "\n   ";
        text.extend(row.iter().map(|tile| format!("{tile:width$}")));
    }
    text
}

/// Draws a board at about the `wanted` width, and returns its real width. `mark` may give the tile
/// at an index a colour of its own.
pub(super) fn draw_board(
    svg: &mut Figure,
    (x, y): Point,
    wanted: f64,
    board: &Board,
    mark: impl Fn(usize) -> Option<&'static str>,
) -> f64 {
    let drawn = board.width().min(LARGEST_DRAWN);
    let side = (wanted / drawn as f64).clamp(28.0, 80.0);
    for (row, col) in (0..drawn).flat_map(|row| (0..drawn).map(move |col| (row, col))) {
        let corner = (x + col as f64 * side, y + row as f64 * side);
        let at = row * board.width() + col;
        match board.tiles()[at] {
            0 => svg.tile(corner, side, FAINT, ""),
            tile => svg.tile(corner, side, mark(at).unwrap_or("#fef3c7"), &tile.to_string()),
        }
    }
    side * drawn as f64
}

fn picture(case: &MergeCase, canvas: Canvas) -> Figure {
    let language = canvas.language;
    let after = case.answer();
    let width = case.board.width();
    let lines = lines(case, after.tiles());
    let mut svg = Figure::new(&summary(case, &lines, language), canvas.is_narrow);

    // Pairs that merge share a colour, and two pairs in a line differ.
    let mut fills = [vec![None; width * width], vec![None; width * width]];
    for line in &lines {
        let pairs = line.landings.iter().filter(|landing| landing.from.len() == 2);
        for (pair, fill) in pairs.zip([ACCENT, "#7dd3fc"].into_iter().cycle()) {
            pair.from.iter().for_each(|&at| fills[0][at] = Some(fill));
            fills[1][pair.at] = Some(fill);
        }
    }
    let (wanted, between) = if canvas.is_narrow { (168.0, 56.0) } else { (320.0, 110.0) };
    let extent = draw_board(&mut svg, (0.0, HEADING), wanted, &case.board, |at| fills[0][at]);
    draw_board(&mut svg, (extent + between, HEADING), wanted, &after, |at| fills[1][at]);
    let (x, y) = (extent + between / 2.0, HEADING + extent / 2.0);
    svg.caption((4.0, 8.0), INK, &message!("explain-before").text(language));
    svg.caption((extent + between + 4.0, 8.0), INK, &message!("explain-after").text(language));
    let half = (between * 0.275).floor();
    let tail =
        [(x, y + half), (x, y - half), (x + half, y), (x - half, y)][case.direction as usize];
    svg.arrow_toward(tail, case.direction, 2.0 * half, half / 3.0, INK);
    let captions = match width {
        ..=6 if canvas.is_narrow => Vec::new(),
        ..=6 => {
            steps(case, &lines, after.tiles(), language).into_iter().map(|step| step.text).collect()
        }
        7..=LARGEST_DRAWN => Vec::new(),
        _ => vec![message!("explain-corner-only").text(language)],
    };
    for (index, text) in captions.iter().enumerate() {
        svg.caption((4.0, HEADING + extent + 28.0 + 24.0 * index as f64), INK, text);
    }
    svg
}
