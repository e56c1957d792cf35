//! Reads boards from text.
//!
//! The common reader in `text::grids` finds the rows and the cells. This file tells it how a tile
//! is spelled, and checks that the tiles make up a puzzle.

use std::collections::HashSet;
use std::fmt;
use std::io::Read;

use super::board::{Board, has_repeats};
use super::goal::{Goal, Order};
use crate::message;
use crate::message::Message;
use crate::text::grids::{Beside, Grid, Grids, Kind, LETTER, Notation, Part, is_gap, whole_number};
use crate::text::{InputError, Note};

/// The label of a typed tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Tile {
    /// A number from 1.
    Number(u32),
    /// A capital letter.
    Letter(char),
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Letter(letter) => letter.fmt(f),
        }
    }
}

/// The boards in a text, each on one line or as a grid. It ends after the first error, and
/// a text without any board is one.
///
/// Tiles are the numbers from 1, or distinct letters. The gap is `0`, `_`, an empty field or
/// another of its usual spellings. The shape comes from the rows, which may be lines, or be marked
/// by brackets or slashes. So what programs print and spreadsheets save is read as it stands. A board
/// with a label such as `Goal:` is not given as a board, but as [the goal](Self::goal) of its start.
///
/// ```
/// use quadrille::sliding::Boards;
///
/// let text = "1 2 3 4 5 6 7 0 8\n\nAB\nC_\n\n[[4, 1, 2, 3], [5, None, 6, 7]]";
/// let boards: Vec<_> = Boards::new(text.as_bytes(), None).collect::<Result<_, _>>()?;
/// assert_eq!(boards.iter().map(|board| board.width()).collect::<Vec<_>>(), [3, 2, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Boards<'a> {
    grids: Grids<'a>,
    /// The goal that the text gives for the last board.
    goal: Option<Board<Tile>>,
    pairing: Pairing,
}

/// How the goals in a text belong to its boards.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pairing {
    /// No board has been read.
    Open,
    /// The first board had no goal, so none may have.
    NoGoals,
    /// Each board has its goal below it.
    Below,
    /// A goal holds for the starts below it.
    Above,
    /// The text is itself a goal, so its labels do not count.
    Ignored,
}

impl<'a> Boards<'a> {
    /// Boards of this `width`. With `None` the rows tell it, and a board on one line is square.
    pub fn new(source: impl Read + 'a, width: Option<usize>) -> Self {
        let grids = Grids::new(source, width.filter(|&width| width > 0), notation(width));
        Self { grids, goal: None, pairing: Pairing::Open }
    }

    /// The boards of a text that should hold one goal. Its tiles may repeat, and then have any
    /// numbers or letters.
    pub fn of_goal(text: &'a [u8], width: Option<usize>) -> Self {
        let distinct = || Self { pairing: Pairing::Ignored, ..Self::new(text, width) };
        let (mut usual, with_repeats) = (distinct(), || distinct().repeating(None));
        let is_usual = match usual.next() {
            Some(Ok(_)) => {
                usual.next().is_none()
                    || !matches!(with_repeats().next(), Some(Ok(goal)) if goal.has_repeats())
            }
            _ => matches!(with_repeats().next(), Some(Ok(goal)) if !goal.has_repeats()),
        };
        if is_usual { distinct() } else { with_repeats() }
    }

    /// For boards that are to reach `goal`. If its tiles repeat, so may theirs, and they have its
    /// size.
    ///
    /// ```
    /// use quadrille::sliding::{Boards, Puzzle};
    ///
    /// let goal = Boards::of_goal(b"2 2 1/1 1 0", None).next().unwrap()?;
    /// let board = Boards::new("1 1 1 2 2 0".as_bytes(), None).toward(&goal).next().unwrap()?;
    /// assert_eq!(Puzzle::with_repeats(&board, &goal)?.obstacle(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn toward(self, goal: &Board<Tile>) -> Self {
        if goal.has_repeats() { self.repeating(Some((goal.width(), goal.height()))) } else { self }
    }

    fn repeating(mut self, size: Option<(usize, usize)>) -> Self {
        self.grids.allow_repeats(size);
        if let Some((width, _)) = size {
            self.grids.set_notation(notation(Some(width)));
        }
        self
    }

    /// For text that a person is typing: after an error, the next board is read.
    #[must_use]
    pub fn typed(mut self) -> Self {
        self.grids.set_typed();
        self
    }

    /// What `board`, which was read last, should become: the goal that the text gives for it, or
    /// else the one that was `asked` for, or else its tiles in order with the gap last.
    ///
    /// ```
    /// let mut boards = quadrille::sliding::Boards::new("Start: 1 2/3 0\nGoal: 0 1/3 2".as_bytes(), None);
    /// let start = boards.next().unwrap()?;
    /// assert_eq!(boards.goal(&start, None)?.tiles()[0], None);
    /// assert!(boards.next().is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text gives another goal than was asked for.
    pub fn goal(
        &mut self,
        board: &Board<Tile>,
        asked: Option<&Goal<Tile>>,
    ) -> Result<Board<Tile>, InputError> {
        match (self.goal.clone(), asked.map(|goal| goal.for_board(board).into_owned())) {
            (Some(stated), Some(asked)) if stated != asked => {
                Err(self.fault(message!("input-two-goals")))
            }
            (stated, asked) => Ok(stated.or(asked).unwrap_or_else(|| board.sorted(Order::GapLast))),
        }
    }

    /// The number that stood before the last board.
    pub fn id(&self) -> Option<u64> {
        self.grids.id()
    }

    /// What the reader has assumed about the last board, such as a shape that is not square.
    pub fn note(&self) -> Option<&Note> {
        self.grids.note()
    }

    /// Whether more text has arrived. If not, the next board may have to be waited for.
    pub fn has_text_at_hand(&self) -> bool {
        self.grids.has_text_at_hand()
    }

    /// An error at the start of the last board, such as that it does not fit its goal.
    pub fn fault(&mut self, cause: impl Into<Message>) -> InputError {
        self.grids.fault(cause)
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<Board<Tile>, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        let board = next_board(&mut self.grids)?.and_then(|board| self.with_goal(board));
        if board.is_err() {
            self.grids.fail();
            // Someone who is typing starts afresh.
            (self.goal, self.pairing) = (None, Pairing::Open);
        }
        Some(board)
    }
}

impl Boards<'_> {
    /// Takes the goal that stands with `board`, and gives the start.
    fn with_goal(&mut self, board: Board<Tile>) -> Result<Board<Tile>, InputError> {
        let unpaired = |grids: &mut Grids| {
            grids.fault(message!("input-unpaired-goal")).with_hint(message!("input-unpaired-hint"))
        };
        let is_goal = self.grids.part() == Some(Part::Goal);
        match (self.pairing, is_goal, self.grids.next_part()) {
            (Pairing::Ignored, ..) | (Pairing::Above, false, _) => Ok(board),
            (Pairing::Open | Pairing::Above, true, Some(Part::Start)) => {
                (self.goal, self.pairing) = (Some(board), Pairing::Above);
                next_board(&mut self.grids).unwrap_or_else(|| Err(unpaired(&mut self.grids)))
            }
            (Pairing::Open | Pairing::Below, false, Some(Part::Goal)) => {
                let goal = self.grids.aside(next_board).ok_or_else(|| unpaired(&mut self.grids))?;
                (self.goal, self.pairing) = (Some(goal?), Pairing::Below);
                Ok(board)
            }
            // A goal that is all of the text can only be meant as the board.
            (Pairing::Open, true, None) if !self.grids.has_text_at_hand() => Ok(board),
            (Pairing::Open | Pairing::NoGoals, false, None | Some(Part::Start)) => {
                self.pairing = Pairing::NoGoals;
                Ok(board)
            }
            _ => Err(unpaired(&mut self.grids)),
        }
    }
}

fn next_board(grids: &mut Grids) -> Option<Result<Board<Tile>, InputError>> {
    grids.next(|Grid { width, cells, words }, grids| {
        let tiles: Vec<_> = cells.into_iter().map(tile).collect();
        // Only the goal can tell which tiles belong on such a board.
        let is_free = grids.expects_repeats() || grids.allows_repeats() && has_repeats(&tiles);
        let checked = if is_free { check_gap(&tiles) } else { check_tiles(&tiles) };
        checked.map_err(|(index, cause)| {
            let error = index.and_then(|index| words.fault(index, &cause));
            let error = error.unwrap_or_else(|| grids.fault(cause));
            if tiles.contains(&None) { error } else { error.with_hint(message!("input-gap-hint")) }
        })?;
        Ok(Board::new(width, tiles).expect("the rows are whole, with one gap"))
    })
}

fn notation(width: Option<usize>) -> Notation {
    let is_run = if width == Some(1) { is_run_of_letters } else { is_run };
    Notation {
        cell,
        is_run,
        in_words: "input-sliding-cell",
        kind: Kind::Permutation,
        is_exponent: |_| false,
    }
}

/// The number that stands for the cell spelled `word`, where 0 is the gap. The letters `x` and `b`
/// are a gap or a tile, depending on the cells `beside` them.
fn cell(word: &str, beside: Beside) -> Option<u64> {
    match word.as_bytes() {
        b"x" | b"X" if beside != Beside::Letters => Some(0),
        b"b" | b"B" if beside == Beside::Numbers => Some(0),
        &[letter] if letter.is_ascii_alphabetic() => {
            Some(LETTER + u64::from(letter.to_ascii_uppercase()))
        }
        _ => (whole_number(word).filter(|&number| number < LETTER))
            .or_else(|| (is_gap(word) || word == "-1").then_some(0)),
    }
}

/// Whether `word` is several cells written without spaces, such as `1234x5678`.
fn is_run(word: &str) -> bool {
    let count = |is_kind: fn(&u8) -> bool| word.bytes().filter(is_kind).count();
    let tiles = count(u8::is_ascii_digit).max(count(u8::is_ascii_uppercase));
    let has_only_cells =
        word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-*".contains(&byte));
    word.len() > 1 && tiles + 1 >= word.len() && has_only_cells && word != "-1" && !is_gap(word)
}

/// In a single column, `12` is a tile.
fn is_run_of_letters(word: &str) -> bool {
    is_run(word) && whole_number(word).is_none()
}

fn tile(cell: u64) -> Option<Tile> {
    match cell {
        0 => None,
        1..LETTER => Some(Tile::Number(cell as u32)),
        LETTER.. => Some(Tile::Letter(char::from(cell as u8))),
    }
}

/// Fails unless there is exactly one gap. An error has the index of the cell at fault, if there is
/// one.
fn check_gap(cells: &[Option<Tile>]) -> Result<(), (Option<usize>, Message)> {
    let mut gaps = (0..cells.len()).filter(|&at| cells[at].is_none());
    let tile = name_of(None::<Tile>);
    match (gaps.next(), gaps.next()) {
        (None, _) => Err((None, message!("input-missing", tile))),
        (_, Some(second)) => Err((Some(second), message!("input-repeated", tile))),
        _ => Ok(()),
    }
}

/// Fails unless there is one gap, and the tiles are 1 up to their count or distinct letters.
fn check_tiles(cells: &[Option<Tile>]) -> Result<(), (Option<usize>, Message)> {
    let is_numbered = cells.iter().any(|cell| matches!(cell, Some(Tile::Number(_))));
    let belongs = |tile: &Tile| match *tile {
        Tile::Number(number) => (number as usize) < cells.len(),
        Tile::Letter(_) => !is_numbered,
    };
    let mut seen = HashSet::with_capacity(cells.len());
    let mut wrong = None;
    let mut right = 0;
    for cell in cells {
        let is_repeated = !seen.insert(*cell);
        if wrong.is_none() && is_repeated {
            wrong = Some(message!("input-repeated", tile = name_of(*cell)));
        } else if wrong.is_none() && !cell.iter().all(belongs) {
            wrong =
                Some(message!("input-foreign-tile", tile = name_of(*cell), most = cells.len() - 1));
        }
        right += usize::from(wrong.is_none());
    }
    let numbers =
        (1..cells.len() as u32).filter(|_| is_numbered).map(|number| Some(Tile::Number(number)));
    let missing = [None].into_iter().chain(numbers).find(|cell| !seen.contains(cell));
    let index = wrong.is_some().then_some(right);
    let cause = match (wrong, missing.map(|cell| message!("input-missing", tile = name_of(cell)))) {
        (Some(wrong), Some(missing)) => Some(message!("input-wrong-and-missing", wrong, missing)),
        (wrong, missing) => wrong.or(missing),
    };
    cause.map_or(Ok(()), |cause| Err((index, cause)))
}

/// A tile or the gap, as a message names it.
pub(crate) fn name_of(cell: Option<impl fmt::Display>) -> Message {
    cell.map_or(message!("input-the-gap"), |tile| {
        message!("input-the-tile", tile = tile.to_string())
    })
}
