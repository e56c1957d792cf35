//! How UVa 227 is read and written.

use super::case::{MovesCase, NO_CONFIGURATION, SIDE, after_move, direction_of};
use super::fast;
use crate::judge::answer::{Description, FastPath, Format, Framing, Output, Streams};
use crate::judge::compare::{Compare, Comparison, Likeness};
use crate::judge::judges::Judge;
use crate::message;
use crate::sliding::Board;
use crate::text::{InputError, quoted};

pub(crate) struct Uva227;

impl Format for Uva227 {
    type Case = MovesCase;

    const FRAMING: Framing = Framing::Open;
    const FAST_PATH: Option<FastPath> = Some(fast::answer);
    const STATEMENT: () = ();
    const END_MARK: &'static str = "Z\n";
    const JUDGE: Judge = Judge::UVA;
    const MOST_CASES: Option<usize> = Some(300);
    const DESCRIPTION: Description = Description {
        name: "uva227",
        other_names: &[],
        title: "problem-uva227-title",
        format: "problem-uva227-format",
        example: "QUADR\nIL EB\nCFGHJ\nKMNOP\nSTVWX\nARRB\nBL0\n\
                  ABCDE\nFGHIJ\nKLMNO\nPQRST\nU VWX\nLLA0\nZ\n",
    };

    fn read(streams: &mut Streams) -> Result<Option<MovesCase>, InputError> {
        let Some(board) = read_board(streams)? else { return Ok(None) };
        let mut moves = Vec::new();
        read_moves(streams, |letter| moves.push(letter))?;
        Ok(Some(MovesCase::new(board, moves)))
    }

    fn write_case(case: &MovesCase, output: &mut Output) {
        output.text(&case.written());
    }

    /// The gap is printed as a space, but a gap in the wrong column is a wrong answer and not a
    /// presentation error.
    fn compare(_: &[MovesCase], expected: &str, actual: &str, compare: Compare) -> Comparison {
        let gaps = |text: &str| -> Vec<usize> { text.lines().filter_map(gap_column).collect() };
        let wanted = gaps(expected);
        let found = gaps(actual);
        let mut comparison = Comparison::of_text(expected, actual, compare);
        if compare != Compare::Tokens && wanted.len() == found.len() && wanted != found {
            comparison.likeness = Likeness::Different;
        }
        comparison
    }

    fn answer_next(streams: &mut Streams) -> Result<Option<Option<Board<char>>>, InputError> {
        let mut board = read_board(streams)?;
        if board.is_none() {
            return Ok(None);
        }
        read_moves(streams, |letter| board = board.take().and_then(|b| after_move(b, letter)))?;
        Ok(Some(board))
    }

    fn write_answer(number: u64, board: &Option<Board<char>>, output: &mut Output) {
        output.text(if number > 1 { "\nPuzzle #" } else { "Puzzle #" });
        output.number(number);
        output.line(":");
        let Some(board) = board else { return output.text(NO_CONFIGURATION) };
        for row in board.rows() {
            for (col, tile) in row.iter().enumerate() {
                output.text(tile.unwrap_or(' ').encode_utf8(&mut [0; 4]));
                output.text(if col + 1 < SIDE { " " } else { "\n" });
            }
        }
    }
}

/// The gap's column, if `line` is a properly spaced row that has the gap.
fn gap_column(line: &str) -> Option<usize> {
    let row: Vec<char> = format!("{:9}", line.trim_end()).chars().collect();
    let is_row = row.len() == 9 && row.iter().skip(1).step_by(2).all(|&between| between == ' ');
    let has_one_gap = row.iter().filter(|&&cell| cell != ' ').count() == SIDE - 1;
    row.iter().step_by(2).position(|&cell| cell == ' ').filter(|_| is_row && has_one_gap)
}

/// The next frame, or `None` at `Z` or the end of the file.
fn read_board(streams: &mut Streams) -> Result<Option<Board<char>>, InputError> {
    let Some(first_line) = streams.reader.line()? else { return Ok(None) };
    if first_line.trim().eq_ignore_ascii_case("Z") {
        streams.note_text_after("Z");
        return Ok(None);
    }
    let mut tiles = Vec::with_capacity(SIDE * SIDE);
    for row in 1..=SIDE {
        if row > 1 && streams.reader.line()?.is_none() {
            return Err(streams.reader.expected(message!("judge-puzzle-row", row)));
        }
        push_row(streams, &mut tiles)?;
    }

    Board::new(SIDE, tiles).map(Some).map_err(|_| streams.reader.error(message!("judge-no-gap")))
}

/// Adds the line that was just read to `tiles`.
fn push_row(streams: &mut Streams, tiles: &mut Vec<Option<char>>) -> Result<(), InputError> {
    let reader = &mut streams.reader;
    let line = reader.item();
    let found = line.trim_end().chars().count();
    if !(SIDE - 1..=SIDE).contains(&found) {
        let cause = message!("judge-row-of-five", found);
        return Err(InputError::new(reader.place_within(found.min(SIDE)), cause));
    }
    let was_stripped = line.chars().count() < SIDE;
    for (col, tile) in line.chars().chain([' ']).take(SIDE).enumerate() {
        let tile = Some(tile).filter(|tile| !tile.is_whitespace());
        if tile.is_none() && tiles.contains(&None) {
            let cause = if was_stripped && col + 1 == SIDE {
                message!("judge-short-row")
            } else {
                message!("judge-second-gap")
            };
            return Err(InputError::new(reader.place_within(col), cause));
        }
        tiles.push(tile);
    }
    if was_stripped {
        streams.note(|reader| (reader.place_within(SIDE - 1), message!("judge-stripped-row")));
    }
    Ok(())
}

fn read_moves(streams: &mut Streams, mut on_move: impl FnMut(char)) -> Result<(), InputError> {
    let mut all_known = true;
    loop {
        match streams.reader.character()? {
            None => return Err(streams.reader.expected(message!("judge-moves"))),
            Some('0') => break,
            Some(letter) => {
                if direction_of(letter).is_none() && std::mem::take(&mut all_known) {
                    streams.note(|reader| {
                        let letter = quoted(reader.item());
                        (reader.place(), message!("judge-no-move", letter))
                    });
                }
                on_move(letter);
            }
        }
    }
    if !streams.reader.at_line_end()? {
        streams.note(|reader| (reader.place(), message!("judge-text-after-zero")));
        streams.reader.skip_line()?;
    }
    Ok(())
}
