//! A 2048 move told line by line, and drawn.

use serde_json::json;

use super::Swipe;
use crate::grid::Direction;
use crate::judge::case::Case;
use crate::judge::explain::{Step, Story};
use crate::judge::language::{Language, direction_word, say};
use crate::judge::svg::{ACCENT, FAINT, INK, Svg};
use crate::twenty48::{Landing, landings};

/// Past this many cells a side, a picture shows the top left corner only.
const LARGEST_DRAWN: usize = 32;

/// The height of the words above the boards.
const HEADING: f64 = 24.0;

/// What became of one row or column.
struct Line {
    /// Its cells in reading order.
    cells: Vec<usize>,
    /// From the wall.
    landings: Vec<Landing>,
}

fn lines(swipe: &Swipe, after: &[u64]) -> Vec<Line> {
    let line = |mut cells: Vec<usize>| {
        let landings = landings(&cells, swipe.board.tiles(), after);
        cells.sort_unstable();
        Line { cells, landings }
    };
    swipe.board.lines(swipe.direction).map(|cells| line(cells.collect())).collect()
}

/// Which tiles merge, and why others that look as if they might do not.
fn remarks(line: &Line, before: &[u64], after: &[u64], language: Language) -> Vec<String> {
    let mut remarks = Vec::new();
    for (index, Landing { at, from }) in line.landings.iter().enumerate() {
        let (tile, sum) = (before[from[0]], after[*at]);
        let earlier = |back: usize| index.checked_sub(back).map(|index| &line.landings[index]);
        let came_from_this = |landing: &Landing| before[landing.from[0]] == tile;
        if from.len() == 2 {
            remarks.push(say!(
                language,
                "{tile} and {tile} merge into {sum}",
                "{tile} 和 {tile} 合并成 {sum}"
            ));
        }
        if earlier(1).is_some_and(|last| after[last.at] == sum) {
            remarks.push(say!(
                language,
                "{sum} and {sum} stay apart, because a tile merges only once a move",
                "{sum} 和 {sum} 不再合并，因为每个方块一次移动只能合并一次"
            ));
        } else if from.len() == 1 && earlier(1).is_some_and(came_from_this) {
            remarks.push(say!(
                language,
                "another {tile} is left over, because the pair nearest the wall merges first",
                "还剩一个 {tile}，因为最靠墙的一对先合并"
            ));
        } else if from.len() == 1
            && earlier(2).is_some_and(|it| it.from.len() == 1 && came_from_this(it))
        {
            remarks.push(say!(
                language,
                "{tile} and {tile} stay apart, because another tile lies between them",
                "{tile} 和 {tile} 不能合并，因为中间隔着别的方块"
            ));
        }
    }
    if remarks.is_empty() {
        remarks.push(say!(language, "no equal tiles meet", "没有相同的方块相遇"));
    }
    remarks
}

fn summary(swipe: &Swipe, lines: &[Line], language: Language) -> String {
    let merges =
        lines.iter().flat_map(|line| &line.landings).filter(|it| it.from.len() == 2).count();
    let way = direction_word(swipe.direction, language);
    let merged = crate::text::counted(merges, "pair");
    say!(language, "The move {way} merges {merged}.", "向{way}移动，合并了 {merges} 对。")
}

/// One step for each line.
fn steps(swipe: &Swipe, lines: &[Line], after: &[u64], language: Language) -> Vec<Step> {
    let before = swipe.board.tiles();
    let is_row = matches!(swipe.direction, Direction::Left | Direction::Right);
    let step = |(number, line): (usize, &Line)| {
        let [old, new] =
            [before, after].map(|tiles| Vec::from_iter(line.cells.iter().map(|&at| tiles[at])));
        let [from, to] =
            [&old, &new].map(|tiles| Vec::from_iter(tiles.iter().map(u64::to_string)).join(" "));
        let why = remarks(line, before, after, language).join(language.pick("; ", "；"));
        let kind =
            if is_row { language.pick("row", "行") } else { language.pick("column", "列") };
        let position = |at| line.cells.binary_search(at).map_or(0, |index| index + 1);
        let pairs = line.landings.iter().filter(|landing| landing.from.len() == 2);
        let merges: Vec<Vec<usize>> =
            pairs.map(|pair| pair.from.iter().map(position).collect()).collect();
        Step::new(
            say!(
                language,
                "{kind} {number}: {from} becomes {to}: {why}",
                "第 {number} {kind}：{from} 变成 {to}：{why}"
            ),
            json!({"line": number, "before": old, "after": new, "merges": merges}),
        )
    };
    (1..).zip(lines).map(step).collect()
}

pub(super) fn story(swipe: &Swipe, language: Language) -> Story {
    let after = swipe.answer();
    let (lines, way) = (lines(swipe, after.tiles()), direction_word(swipe.direction, language));
    let mut opening = say!(language, "The tiles move {way}.", "方块向{way}移动。");
    let width = swipe.board.largest_tile().to_string().len() + 1;
    for row in swipe.board.rows() {
        opening += "\n   ";
        opening.extend(row.iter().map(|tile| format!("{tile:width$}")));
    }
    let steps = steps(swipe, &lines, after.tiles(), language);
    Story { opening, steps, summary: summary(swipe, &lines, language) }
}

pub(super) fn picture(swipe: &Swipe, language: Language) -> Svg {
    let (after, width) = (swipe.answer(), swipe.board.width());
    let lines = lines(swipe, after.tiles());
    let mut svg = Svg::new(&summary(swipe, &lines, language));
    let drawn = width.min(LARGEST_DRAWN);
    let side = (320.0 / drawn as f64).clamp(28.0, 80.0);
    let extent = side * drawn as f64;

    // Pairs that merge share a colour, and two pairs in a line differ.
    let mut fills = [vec!["#fef3c7"; width * width], vec!["#fef3c7"; width * width]];
    for line in &lines {
        let pairs = line.landings.iter().filter(|landing| landing.from.len() == 2);
        for (pair, fill) in pairs.zip([ACCENT, "#7dd3fc"].into_iter().cycle()) {
            pair.from.iter().for_each(|&at| fills[0][at] = fill);
            fills[1][pair.at] = fill;
        }
    }
    for ((board, fills), left) in
        [&swipe.board, &after].into_iter().zip(fills).zip([0.0, extent + 110.0])
    {
        for (row, col) in (0..drawn).flat_map(|row| (0..drawn).map(move |col| (row, col))) {
            let corner = (left + col as f64 * side, HEADING + row as f64 * side);
            match board.tiles()[row * width + col] {
                0 => svg.tile(corner, side, FAINT, ""),
                tile => svg.tile(corner, side, fills[row * width + col], &tile.to_string()),
            }
        }
    }
    let (x, y) = (extent + 55.0, HEADING + extent / 2.0);
    svg.caption((4.0, 8.0), INK, language.pick("Before", "移动前"));
    svg.caption((extent + 114.0, 8.0), INK, language.pick("After", "移动后"));
    let tail =
        [(x, y + 30.0), (x, y - 30.0), (x + 30.0, y), (x - 30.0, y)][swipe.direction as usize];
    svg.arrow_toward(tail, swipe.direction, 60.0, 10.0, INK);
    let captions = match width {
        ..=6 => steps(swipe, &lines, after.tiles(), language)
            .into_iter()
            .map(|step| step.text)
            .collect(),
        7..=LARGEST_DRAWN => Vec::new(),
        _ => vec![say!(language, "Only the top left corner is shown.", "只画出了左上角。")],
    };
    for (index, text) in captions.iter().enumerate() {
        svg.caption((4.0, HEADING + extent + 28.0 + 24.0 * index as f64), INK, text);
    }
    svg
}
