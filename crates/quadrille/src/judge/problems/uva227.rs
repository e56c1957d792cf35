//! UVa 227, Puzzle.

use crate::judge::compare::Likeness;
use crate::judge::exchange::{Exchange, Output};
use crate::judge::fast::FastPath;
use crate::judge::format::{Format, Framing, Sheet, note_text_after};
use crate::judge::frame::{Frame, SIDE, after_move, direction_of};
use crate::sliding::Board;
use crate::text::{InputError, quoted};

pub(in crate::judge) const NO_CONFIGURATION: &str = "This puzzle has no final configuration.\n";

pub(in crate::judge) struct Uva227;

impl Format for Uva227 {
    type Case = Frame;

    const FRAMING: Framing = Framing::Open;
    const FAST_PATH: Option<FastPath> = Some(FastPath::Uva227);
    const STATEMENT: () = ();
    const END_MARK: &'static str = "Z\n";
    const MINDS_FINAL_NEWLINE: bool = true;
    const SHEET: Sheet = Sheet {
        name: "uva227",
        title: "UVa 227, Puzzle: slide the tiles of a 5x5 frame",
        format: "\
Input: five rows of five characters, one of them a space (the gap). Then moves,
over any number of lines and ended by `0`: the gap goes up (A), down (B),
left (L) or right (R). Repeat until a line that is just `Z`.

Output: `Puzzle #k:`, then five rows with one space between cells, or
`This puzzle has no final configuration.` if a move leaves the frame. The gap
prints as a space, so every row is 9 characters. One empty line stands between
puzzles, and none after the last.",
        example: "QUADR\nIL EB\nCFGHJ\nKMNOP\nSTVWX\nARRB\nBL0\n\
                  ABCDE\nFGHIJ\nKLMNO\nPQRST\nU VWX\nLLA0\nZ\n",
    };

    fn read(exchange: &mut Exchange) -> Result<Option<Frame>, InputError> {
        let Some(board) = read_board(exchange)? else { return Ok(None) };
        let mut moves = Vec::new();
        read_moves(exchange, |letter| moves.push(letter))?;
        Ok(Some(Frame::new(board, moves)))
    }

    fn write_case(frame: &Frame, output: &mut Output) {
        output.text(&frame.written());
    }

    /// The gap is white space too, and a gap in the wrong column is no matter of layout.
    fn compare(_: &[Frame], expected: &str, actual: &str) -> Likeness {
        let gaps = |text: &str| -> Vec<usize> { text.lines().filter_map(gap_column).collect() };
        let (wanted, found) = (gaps(expected), gaps(actual));
        match wanted.len() == found.len() && wanted != found {
            true => Likeness::Different,
            false => Likeness::of(expected, actual),
        }
    }

    fn answer_next(exchange: &mut Exchange) -> Result<Option<Option<Board<char>>>, InputError> {
        let mut board = read_board(exchange)?;
        if board.is_none() {
            return Ok(None);
        }
        read_moves(exchange, |letter| board = board.take().and_then(|b| after_move(b, letter)))?;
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
fn read_board(exchange: &mut Exchange) -> Result<Option<Board<char>>, InputError> {
    let Some(first_line) = exchange.reader.line()? else { return Ok(None) };
    if first_line.trim().eq_ignore_ascii_case("Z") {
        note_text_after("Z", exchange);
        return Ok(None);
    }
    let mut tiles = Vec::with_capacity(SIDE * SIDE);
    for row in 1..=SIDE {
        if row > 1 && exchange.reader.line()?.is_none() {
            return Err(exchange.reader.expected(format!("row {row} of the frame")));
        }
        push_row(exchange, &mut tiles)?;
    }
    let no_gap = "expected a gap (a space) in the five rows that end here, found none";
    Board::new(SIDE, tiles).map(Some).map_err(|_| exchange.reader.error(no_gap))
}

/// Adds the line that was just read to `tiles`.
fn push_row(exchange: &mut Exchange, tiles: &mut Vec<Option<char>>) -> Result<(), InputError> {
    let reader = &mut exchange.reader;
    let line = reader.item();
    let found = line.trim_end().chars().count();
    if !(SIDE - 1..=SIDE).contains(&found) {
        let cause = format!("expected a row of 5 characters, found {found}");
        return Err(InputError::new(reader.place_within(found.min(SIDE)), cause));
    }
    let was_stripped = line.chars().count() < SIDE;
    for (col, tile) in line.chars().chain([' ']).take(SIDE).enumerate() {
        let tile = Some(tile).filter(|tile| !tile.is_whitespace());
        if tile.is_none() && tiles.contains(&None) {
            let cause = match was_stripped && col + 1 == SIDE {
                true => {
                    "expected a row of 5 characters, found 4, and the frame has its gap already"
                }
                false => "expected one gap in the frame, found a second",
            };
            return Err(InputError::new(reader.place_within(col), cause));
        }
        tiles.push(tile);
    }
    if was_stripped {
        let remark = "this row has 4 characters, so the gap is taken to be in column 5";
        exchange.note(|reader| (reader.place_within(SIDE - 1), remark.into()));
    }
    Ok(())
}

fn read_moves(exchange: &mut Exchange, mut on_move: impl FnMut(char)) -> Result<(), InputError> {
    let mut all_known = true;
    loop {
        match exchange.reader.character()? {
            None => return Err(exchange.reader.expected("moves (A, B, L, R) ended by `0`")),
            Some('0') => break,
            Some(letter) => {
                if direction_of(letter).is_none() && std::mem::take(&mut all_known) {
                    exchange.note(|reader| {
                        let letter = quoted(reader.item());
                        let remark =
                            format!("{letter} is no move, so there is no final configuration");
                        (reader.place(), remark)
                    });
                }
                on_move(letter);
            }
        }
    }
    if !exchange.reader.at_line_end()? {
        exchange.note(|reader| (reader.place(), "the text after `0` is dropped".into()));
        exchange.reader.skip_line()?;
    }
    Ok(())
}
