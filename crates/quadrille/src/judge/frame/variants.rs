//! Models of the mistakes in UVa 227 solutions.

use super::cases::{board, gap_index};
use super::{Frame, SIDE, direction_of};
use crate::judge::case::Case;
use crate::judge::format::{input_of, output_of};
use crate::judge::mistake::*;
use crate::judge::problems::uva227::Uva227;
use crate::judge::variant::{Defused, Variant, map_lines, space_after_rows, without_empty_lines};
use crate::sliding::Board;

pub(super) fn all() -> Vec<Variant<Frame>> {
    let mut variants = vec![
        Variant::trap(ROWS_AS_WORDS, |_| true).defused_by(|_| words_without_a_gap()),
        Variant::trap(NEWLINE_AS_ROW, |_| true)
            .defused_by(|frames| retyped(frames, input_of::<Uva227>(frames).replace("0\n", "0"))),
        Variant::trap(MOVES_ON_ONE_LINE, |frame: &Frame| frame.moves.contains(&'\n'))
            .mended_by(|frame| frame.with_moves(frame.letters().collect())),
        Variant::trap(FINAL_POSITION_ONLY, |frame| unread(frame).iter().any(|&l| l != '\n'))
            .mended_by(|frame| cut_after_illegal(frame, 0)),
        Variant::trap(EDGE_TOO_FAR, |frame: &Frame| frame.first_illegal().is_some())
            .mended_by(|frame| cut_after_illegal(frame, 1)),
        Variant::rules(WRAPS_AROUND, wrapping_around),
        Variant::trap(NEGATIVE_INDEX, leaves_by_top_or_left).mended_by(leaving_by_the_bottom),
        Variant::rules(ROWS_STRIPPED, with_stripped_rows),
        Variant::trap(ANY_Z_ENDS, |frame: &Frame| frame.board.tiles().contains(&Some('Z')))
            .mended_by(|frame| Frame {
                board: board('A'.., gap_index(&frame.board)),
                ..frame.clone()
            }),
        Variant::layout(GAP_TRIMMED, |text| map_lines(text, |line| Some(line.trim_end().into()))),
        Variant::layout(TRAILING_SPACE, space_after_rows),
        Variant::layout(NO_BLANK_BETWEEN, without_empty_lines),
        Variant::layout(BLANK_AFTER_LAST, |text| format!("{text}\n")),
    ];
    // Such a program goes on right after the illegal move, or with the next line.
    for line_end in ["\n", ""] {
        let defuse = move |frames: &[Frame]| ending_at_illegal(frames, line_end);
        variants.extend([
            Variant::trap(STOPS_AT_ILLEGAL_MOVE, |frame: &Frame| frame.first_illegal().is_some())
                .defused_by(defuse),
            Variant::trap(STOPS_AT_ILLEGAL_MOVE, |frame| unread(frame).contains(&'\n'))
                .defused_by(defuse),
        ]);
    }
    variants.extend([99, 15, 30, 60, 250, 990].map(|size| {
        Variant::trap(MOVE_BUFFER, move |frame: &Frame| frame.moves.len() > size)
            .mended_by(last_moves_only)
    }));
    variants
}

/// What is written after the first illegal move.
fn unread(frame: &Frame) -> &[char] {
    frame.first_illegal().map_or(&[], |at| &frame.moves[at + 1..])
}

/// Another spelling of the same cases.
fn retyped(frames: &[Frame], input: String) -> Defused<Frame> {
    Defused::Text { input, expected: output_of::<Uva227>(frames, Frame::answer) }
}

/// Rows on one line with no gap and no moves, which only a reader of words prints back.
fn words_without_a_gap() -> Defused<Frame> {
    let rows = ["ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWXY"];
    let (input, expected) =
        (rows.join("  ") + "\n0\nZ\n", format!("Puzzle #1:\n{}\n", rows.join("\n")));
    Defused::Text { input, expected }
}

/// The frame with nothing after its illegal move but that move `repeats` more times.
fn cut_after_illegal(frame: &Frame, repeats: usize) -> Frame {
    let Some(at) = frame.first_illegal() else { return frame.clone() };
    frame.with_moves([&frame.moves[..=at], &vec![frame.moves[at]; repeats]].concat())
}

/// The input with `line_end` in place of all that follows an illegal move, the `0` included.
fn ending_at_illegal(frames: &[Frame], line_end: &str) -> Defused<Frame> {
    let written = frames.iter().map(|frame| match frame.first_illegal() {
        Some(_) => cut_after_illegal(frame, 0).written().replace("0\n", line_end),
        None => frame.written(),
    });
    retyped(frames, written.collect::<String>() + "Z\n")
}

/// The same answer from a few moves.
fn last_moves_only(frame: &Frame) -> Frame {
    let frame = cut_after_illegal(&frame.with_moves(frame.letters().collect()), 0);
    let skipped = frame.moves.len().saturating_sub(6);
    let board = frame.after(skipped).expect("only the last move can be illegal");
    Frame { board, ..frame.with_moves(frame.moves[skipped..].to_vec()) }
}

/// The answer of a program that keeps the frame as 25 cells in a row.
fn wrapping_around(frame: &Frame) -> Option<Board<char>> {
    let (mut tiles, mut gap) = (frame.board.tiles().to_vec(), gap_index(&frame.board));
    for letter in frame.letters() {
        let step = [-5, 5, -1, 1][direction_of(letter)? as usize];
        let next = gap.checked_add_signed(step).filter(|&next| next < tiles.len())?;
        tiles.swap(gap, next);
        gap = next;
    }
    Board::new(SIDE, tiles).ok()
}

fn leaves_by_top_or_left(frame: &Frame) -> bool {
    frame.first_illegal().is_some_and(|at| matches!(frame.moves[at], 'A' | 'L'))
}

/// The same answer from moves that go out at the bottom.
fn leaving_by_the_bottom(frame: &Frame) -> Frame {
    let Some(at) = frame.first_illegal() else { return frame.clone() };
    let longer = frame.with_moves([&frame.moves[..at], &['B'; SIDE]].concat());
    cut_after_illegal(&longer, 0)
}

/// The answer of a program that strips each row, and pads it again on the right.
fn with_stripped_rows(frame: &Frame) -> Option<Board<char>> {
    let (mut tiles, gap) = (frame.board.tiles().to_vec(), gap_index(&frame.board));
    if gap % SIDE == 0 {
        tiles[gap..gap + SIDE].rotate_left(1);
    }
    Frame { board: Board::new(SIDE, tiles).ok()?, ..frame.clone() }.answer()
}
