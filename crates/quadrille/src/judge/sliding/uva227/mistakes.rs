//! Fault models for UVa 227. Each either predicts the output of a program with one known mistake,
//! or tells which inputs trigger the mistake and gives a similar input that avoids it.

use super::case::{MovesCase, SIDE, direction_of};
use super::format::Uva227;
use super::generate::{board, gap_index};
use crate::grid::Direction;
use crate::judge::Subject;
use crate::judge::answer::{input_of, output_of};
use crate::judge::case::Case;
use crate::judge::model::layout::{self, map_lines};
use crate::judge::model::{Features, Mistake, Model, Workaround};
use crate::judge::oracle::{Diagnose, ModelOf};
use crate::message;
use crate::sliding::Board;

const ROWS_AS_WORDS: Mistake = Mistake::new("mistake-rows-as-words").about(Subject::Reading);
const NEWLINE_AS_ROW: Mistake = Mistake::new("mistake-newline-as-row").about(Subject::Reading);
const STOPS_AT_ILLEGAL_MOVE: Mistake = Mistake::new("mistake-stops-at-illegal-move");
const MOVES_ON_ONE_LINE: Mistake =
    Mistake::new("mistake-moves-on-one-line").about(Subject::Reading);
const EDGE_TOO_FAR: Mistake = Mistake::new("mistake-edge-too-far");
const WRAPS_AROUND: Mistake = Mistake::new("mistake-wraps-around");
const NEGATIVE_INDEX: Mistake = Mistake::new("mistake-negative-index");
const ROWS_STRIPPED: Mistake = Mistake::new("mistake-rows-stripped").about(Subject::Reading);
const FINAL_POSITION_ONLY: Mistake = Mistake::new("mistake-final-position-only");
const MOVE_BUFFER: Mistake = Mistake::new("mistake-move-buffer");
const ANY_Z_ENDS: Mistake = Mistake::new("mistake-any-z-ends");
const GAP_TRIMMED: Mistake = Mistake::new("mistake-gap-trimmed");

impl Diagnose for MovesCase {
    fn models((): &()) -> Vec<ModelOf<Self>> {
        all()
    }

    fn features(&self) -> Features {
        let gap = self.board.gap();
        let is_edge = |at: usize| at == 0 || at == SIDE - 1;
        let whole = [
            (self.first_illegal().is_some(), message!("check-when-no-solution")),
            (self.moves.contains(&'\n'), message!("check-when-moves-span-lines")),
            (is_edge(gap.row) || is_edge(gap.col), message!("check-when-gap-at-edge")),
        ];
        let ways = Direction::ALL.map(|way| {
            let goes = self.letters().any(|letter| direction_of(letter) == Some(way));
            (goes, message!("check-when-move-goes", way = way.word()))
        });
        let holding = whole.into_iter().chain(ways).filter(|(holds, _)| *holds);
        Features {
            circumstances: holding.map(|(_, circumstance)| circumstance).collect(),
            size: self.letters().count() as u64,
            passes_below: |least| message!("check-only-many-moves", least),
        }
    }
}

fn all() -> Vec<ModelOf<MovesCase>> {
    let mut models = vec![
        Model::triggered(ROWS_AS_WORDS, |_| true).avoided_by(|_| words_without_a_gap()),
        Model::triggered(NEWLINE_AS_ROW, |_| true)
            .avoided_by(|cases| retyped(cases, input_of::<Uva227>(cases).replace("0\n", "0"))),
        Model::triggered(MOVES_ON_ONE_LINE, |case: &MovesCase| case.moves.contains(&'\n'))
            .mended_by(|case| case.with_moves(case.letters().collect())),
        Model::triggered(FINAL_POSITION_ONLY, |case| unread(case).iter().any(|&l| l != '\n'))
            .mended_by(|case| cut_after_illegal(case, 0)),
        Model::triggered(EDGE_TOO_FAR, |case: &MovesCase| case.first_illegal().is_some())
            .mended_by(|case| cut_after_illegal(case, 1)),
        Model::rules(WRAPS_AROUND, wrapping_around),
        Model::triggered(NEGATIVE_INDEX, leaves_by_top_or_left).mended_by(leaving_by_the_bottom),
        Model::rules(ROWS_STRIPPED, with_stripped_rows),
        Model::triggered(ANY_Z_ENDS, |case: &MovesCase| case.board.tiles().contains(&Some('Z')))
            .mended_by(|case| MovesCase {
                board: board('A'.., gap_index(&case.board)),
                ..case.clone()
            }),
        Model::layout(GAP_TRIMMED, |text| map_lines(text, |line| Some(line.trim_end().into()))),
        layout::trailing_space(),
        layout::no_blank_between(),
        layout::blank_after_last(),
    ];
    // A program that stops reading at an illegal move takes what follows for the next puzzle,
    // either at once or from the next line on.
    for line_end in ["\n", ""] {
        let workaround = move |cases: &[MovesCase]| ending_at_illegal(cases, line_end);
        models.extend([
            Model::triggered(STOPS_AT_ILLEGAL_MOVE, |case: &MovesCase| {
                case.first_illegal().is_some()
            })
            .avoided_by(workaround),
            Model::triggered(STOPS_AT_ILLEGAL_MOVE, |case| unread(case).contains(&'\n'))
                .avoided_by(workaround),
        ]);
    }
    models.extend([99, 15, 30, 60, 250, 990].map(|size| {
        Model::triggered(MOVE_BUFFER, move |case: &MovesCase| case.moves.len() > size)
            .mended_by(last_moves_only)
    }));
    models
}

/// The characters after the first illegal move, which a program that stops there leaves unread.
fn unread(case: &MovesCase) -> &[char] {
    case.first_illegal().map_or(&[], |at| &case.moves[at + 1..])
}

/// A workaround whose `input` is written differently from `cases`, but has the same answer.
fn retyped(cases: &[MovesCase], input: String) -> Workaround<MovesCase> {
    Workaround::Text { input, expected: output_of::<Uva227>(cases) }
}

/// An input with five words on one line, and no gap or move. Only a program that reads its rows as
/// words prints them back, so this input identifies that mistake.
fn words_without_a_gap() -> Workaround<MovesCase> {
    let rows = ["ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWXY"];
    let input = rows.join("  ") + "\n0\nZ\n";
    let expected = format!("Puzzle #1:\n{}\n", rows.join("\n"));
    Workaround::Text { input, expected }
}

/// The case with nothing after its illegal move but that move `repeats` more times.
fn cut_after_illegal(case: &MovesCase, repeats: usize) -> MovesCase {
    let Some(at) = case.first_illegal() else { return case.clone() };
    case.with_moves([&case.moves[..=at], &vec![case.moves[at]; repeats]].concat())
}

/// The input with `line_end` in place of all that follows an illegal move, the `0` included.
fn ending_at_illegal(cases: &[MovesCase], line_end: &str) -> Workaround<MovesCase> {
    let written = cases.iter().map(|case| match case.first_illegal() {
        Some(_) => cut_after_illegal(case, 0).written().replace("0\n", line_end),
        None => case.written(),
    });
    retyped(cases, written.collect::<String>() + "Z\n")
}

/// A case with the same answer, but with only a few moves.
fn last_moves_only(case: &MovesCase) -> MovesCase {
    let case = cut_after_illegal(&case.with_moves(case.letters().collect()), 0);
    let skipped = case.moves.len().saturating_sub(6);
    let board = case.after(skipped).expect("only the last move can be illegal");
    MovesCase { board, ..case.with_moves(case.moves[skipped..].to_vec()) }
}

/// The answer of a program that keeps the frame as 25 cells in a row.
fn wrapping_around(case: &MovesCase) -> Option<Board<char>> {
    let mut tiles = case.board.tiles().to_vec();
    let mut gap = gap_index(&case.board);
    for letter in case.letters() {
        let step = [-5, 5, -1, 1][direction_of(letter)? as usize];
        let next = gap.checked_add_signed(step).filter(|&next| next < tiles.len())?;
        tiles.swap(gap, next);
        gap = next;
    }
    Board::new(SIDE, tiles).ok()
}

fn leaves_by_top_or_left(case: &MovesCase) -> bool {
    case.first_illegal().is_some_and(|at| matches!(case.moves[at], 'A' | 'L'))
}

/// A case with the same answer, whose illegal move leaves the frame at the bottom.
fn leaving_by_the_bottom(case: &MovesCase) -> MovesCase {
    let Some(at) = case.first_illegal() else { return case.clone() };
    let longer = case.with_moves([&case.moves[..at], &['B'; SIDE]].concat());
    cut_after_illegal(&longer, 0)
}

/// The answer of a program that strips each row, and pads it again on the right.
fn with_stripped_rows(case: &MovesCase) -> Option<Board<char>> {
    let mut tiles = case.board.tiles().to_vec();
    let gap = gap_index(&case.board);
    if gap.is_multiple_of(SIDE) {
        tiles[gap..gap + SIDE].rotate_left(1);
    }
    MovesCase { board: Board::new(SIDE, tiles).ok()?, ..case.clone() }.answer()
}
