//! The case of UVa 227: a 5×5 frame of letters, and moves of its gap.

mod cases;
mod explain;
mod variants;

use super::case::{Case, Circumstance, Measure};
use super::explain::Story;
use super::language::Language;
use super::liberty::Liberty;
use super::svg::Svg;
use super::variant::Variant;
use crate::grid::Direction;
use crate::random::Random;
use crate::sliding::Board;

pub(super) const SIDE: usize = 5;

/// The longest move list within the statement, line ends included. With its `0`, a line end and a
/// terminator it fits the 101-byte buffers of some accepted programs.
const LONGEST_MOVE_LIST: usize = 98;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    board: Board<char>,
    /// All that is written before the `0`. In a generated case that may include white space.
    moves: Vec<char>,
    /// A liberty to take with the layout when the case is written.
    quirk: Option<Liberty>,
}

impl Frame {
    pub(super) fn new(board: Board<char>, moves: Vec<char>) -> Self {
        Self { board, moves, quirk: None }
    }

    /// The case as an input file has it.
    pub(super) fn written(&self) -> String {
        let mut text = String::new();
        for row in self.board.rows().map(spelled) {
            text += &match self.quirk {
                Some(Liberty::StrippedRow) => format!("{}\n", row.trim_end()),
                Some(Liberty::TrailingSpaces) => format!("{row}  \n"),
                Some(Liberty::EmptyLines) => format!("{row}\n\n"),
                _ => format!("{row}\n"),
            };
        }
        text.extend(&self.moves);
        text + if self.quirk == Some(Liberty::TextAfterZero) { "0 AB\n" } else { "0\n" }
    }

    fn letters(&self) -> impl Iterator<Item = char> {
        self.moves.iter().copied().filter(|letter| !letter.is_whitespace())
    }

    /// The board after the first `count` of `moves`, or the index of the one that is illegal.
    fn after(&self, count: usize) -> Result<Board<char>, usize> {
        let letters = self.moves[..count].iter().enumerate().filter(|(_, l)| !l.is_whitespace());
        letters.into_iter().try_fold(self.board.clone(), |board, (at, &letter)| {
            after_move(board, letter).ok_or(at)
        })
    }

    fn first_illegal(&self) -> Option<usize> {
        self.after(self.moves.len()).err()
    }

    fn with_moves(&self, moves: Vec<char>) -> Self {
        Self { moves, ..self.clone() }
    }
}

impl Case for Frame {
    /// The final configuration, if there is one.
    type Answer = Option<Board<char>>;
    type Statement = ();

    fn answer(&self) -> Self::Answer {
        self.after(self.moves.len()).ok()
    }

    fn designed((): &()) -> Vec<Self> {
        cases::designed()
    }

    fn random((): &(), random: &mut Random, liberty: Option<Liberty>) -> Self {
        cases::random(random, liberty)
    }

    fn liberties((): &()) -> &'static [Liberty] {
        &[
            Liberty::TileZ,
            Liberty::ManyMoves,
            Liberty::NoMoves,
            Liberty::OtherMoveLetter,
            Liberty::LowerCaseMoves,
            Liberty::SpacedMoves,
            Liberty::StrippedRow,
            Liberty::TrailingSpaces,
            Liberty::EmptyLines,
            Liberty::TextAfterZero,
        ]
    }

    fn takes(&self, (): &(), liberty: Liberty) -> bool {
        match liberty {
            Liberty::TileZ => self.board.tiles().contains(&Some('Z')),
            Liberty::ManyMoves => self.moves.len() > LONGEST_MOVE_LIST,
            Liberty::NoMoves => self.letters().next().is_none(),
            Liberty::OtherMoveLetter => self.letters().any(|l| direction_of(l).is_none()),
            Liberty::LowerCaseMoves => self.letters().any(char::is_lowercase),
            Liberty::SpacedMoves => self.moves.contains(&' '),
            Liberty::EmptyLines if self.moves.starts_with(&['\n']) => true,
            Liberty::EmptyLines if self.moves.windows(2).any(|pair| pair == ['\n'; 2]) => true,
            _ => self.quirk == Some(liberty),
        }
    }

    fn smaller(&self, (): &()) -> Vec<Self> {
        cases::smaller(self)
    }

    fn variants((): &()) -> Vec<Variant<Self>> {
        variants::all()
    }

    fn circumstances(&self) -> Vec<Circumstance> {
        let is_edge = |at: usize| at == 0 || at == SIDE - 1;
        let (gap, way) =
            (self.board.gap(), |way| self.letters().any(|l| direction_of(l) == Some(way)));
        let all = [
            (self.first_illegal().is_some(), Circumstance::NoSolution),
            (self.moves.contains(&'\n'), Circumstance::MovesSpanLines),
            (is_edge(gap.row) || is_edge(gap.col), Circumstance::GapAtAnEdge),
        ];
        let ways =
            Direction::ALL.map(|direction| (way(direction), Circumstance::Direction(direction)));
        all.into_iter().chain(ways).filter_map(|(holds, found)| holds.then_some(found)).collect()
    }

    fn measure(&self) -> (Measure, u64) {
        (Measure::Moves, self.letters().count() as u64)
    }

    fn tell(&self, (): &(), language: Language) -> Story {
        explain::story(self, language)
    }

    fn draw(&self, (): &(), language: Language) -> Svg {
        explain::picture(self, language)
    }
}

/// A row as the input has it.
fn spelled(row: &[Option<char>]) -> String {
    row.iter().map(|tile| tile.unwrap_or(' ')).collect()
}

/// Where the gap goes: *above*, *below*, *left* or *right*.
pub(super) fn direction_of(letter: char) -> Option<Direction> {
    match letter.to_ascii_uppercase() {
        'A' => Some(Direction::Up),
        'B' => Some(Direction::Down),
        'L' => Some(Direction::Left),
        'R' => Some(Direction::Right),
        _ => None,
    }
}

/// The board after one move, or `None` if the letter is no move or the move is illegal.
#[inline]
pub(super) fn after_move(mut board: Board<char>, letter: char) -> Option<Board<char>> {
    board.slide(direction_of(letter)?).ok()?;
    Some(board)
}
