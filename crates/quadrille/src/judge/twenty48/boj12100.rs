//! Baekjoon 12100, 2048 (Easy): the largest tile that five moves can make.

use serde::Serialize;

use super::case::{MergeCase, Statement, read_tiles, write_board};
use super::explain::{draw_board, rows_of};
use super::five_moves;
use super::mistakes::{LINE_RULES, slide_by};
use crate::grid::Direction;
use crate::judge::answer::{Description, Format, Framing, Output, Streams};
use crate::judge::case::Case;
use crate::judge::compare::Compare;
use crate::judge::explain::canvas::Canvas;
use crate::judge::explain::{Explain, Step, Story};
use crate::judge::generate::{Generate, Relaxation};
use crate::judge::judges::Judge;
use crate::judge::model::{Features, Mistake, Model};
use crate::judge::oracle::{Diagnose, ModelOf};
use crate::message;
use crate::message::Language;
use crate::picture::{ACCENT, Figure, INK};
use crate::random::Random;
use crate::text::InputError;
use crate::twenty48::Board;

const MOVES: usize = 5;

/// The largest side that is read. The statement allows only 20, but some bound is needed, since the
/// search makes 1,364 moves on the whole board.
const MOST_SIDE: u64 = 256;

/// The largest tile that is read. With it, even the sum of a whole board cannot overflow.
const MOST_TILE: u64 = u64::MAX / MOST_SIDE.pow(2);

const MOVE_COUNT: Mistake = Mistake::new("mistake-move-count");
const DIRECTION_MISSING: Mistake = Mistake::new("mistake-direction-missing");
const ONLY_MERGED_TILES: Mistake = Mistake::new("mistake-only-merged-tiles");
const MOVES_SKIPPED: Mistake = Mistake::new("mistake-moves-skipped");
const BOARD_NOT_RESTORED: Mistake = Mistake::new("mistake-board-not-restored");

pub(crate) struct Boj12100;

impl Format for Boj12100 {
    type Case = LargestCase;

    const FRAMING: Framing = Framing::Single;
    const STATEMENT: Statement = Statement { has_any_side: true, ends_in_empty_line: false };
    const JUDGE: Judge = Judge { compare: Some(Compare::Lines), ..Judge::UNKNOWN };
    const DESCRIPTION: Description = Description {
        name: "boj12100",
        other_names: &["baekjoon12100"],
        title: "problem-boj12100-title",
        format: "problem-boj12100-format",
        example: "3\n2 2 2\n4 4 4\n8 8 8\n",
    };

    fn read(streams: &mut Streams) -> Result<Option<LargestCase>, InputError> {
        let side = streams.reader.number(message!("judge-side"), 1..=MOST_SIDE)? as usize;
        Ok(Some(LargestCase(read_tiles(&mut streams.reader, side, MOST_TILE)?)))
    }

    fn write_case(LargestCase(board): &LargestCase, output: &mut Output) {
        output.line(&board.width().to_string());
        write_board(board, output);
    }

    fn write_answer(_: u64, tile: &u64, output: &mut Output) {
        output.line(&tile.to_string());
    }
}

/// A board on which to make the largest tile. Nothing spawns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LargestCase(Board);

type Slide<'a> = &'a dyn Fn(&Board, Direction) -> Board;

fn slid(board: &Board, direction: Direction) -> Board {
    let mut board = board.clone();
    board.slide(direction).expect("the reader left room for the sums");
    board
}

/// Exhaustive depth-first search for the largest tile within this many `moves`. It also returns the
/// shortest sequence that makes it. The fault models pass fewer `ways`, or a wrong `slide`.
fn search(board: &Board, moves: usize, ways: &[Direction], slide: Slide) -> (u64, Vec<Direction>) {
    let mut best = (board.largest_tile(), Vec::new());
    for &way in ways.iter().filter(|_| moves > 0) {
        let next = slide(board, way);
        if next != *board {
            let (tile, rest) = search(&next, moves - 1, ways, slide);
            if tile > best.0 || tile == best.0 && rest.len() + 1 < best.1.len() {
                best = (tile, [&[way], &rest[..]].concat());
            }
        }
    }
    best
}

impl LargestCase {
    /// This board as a case of the one-move problems, so that their shrinking can be reused. The
    /// direction does not matter.
    fn with_move(&self) -> MergeCase {
        MergeCase { board: self.0.clone(), direction: Direction::Left }
    }

    /// Each of the best moves, with the board after it.
    fn play(&self) -> Vec<(Direction, Board)> {
        let (mut board, (_, moves)) =
            (self.0.clone(), search(&self.0, MOVES, &Direction::ALL, &slid));
        let make = |way| {
            board = slid(&board, way);
            (way, board.clone())
        };
        moves.into_iter().map(make).collect()
    }
}

impl Case for LargestCase {
    type Answer = u64;
    type Statement = Statement;

    fn answer(&self) -> u64 {
        search(&self.0, MOVES, &Direction::ALL, &slid).0
    }
}

impl Generate for LargestCase {
    fn designed(_: &Statement) -> Vec<Self> {
        five_moves::designed().into_iter().map(Self).collect()
    }

    /// On a large board nearly any five moves make the largest tile, which hides most mistakes.
    fn random(statement: &Statement, random: &mut Random, relaxation: Option<Relaxation>) -> Self {
        let sides = if random.percent(90) { 3..=7 } else { 1..=20 };
        loop {
            let board = MergeCase::random(statement, random, relaxation).board;
            if sides.contains(&board.width()) {
                return Self(board);
            }
        }
    }

    fn smaller(&self, statement: &Statement) -> Vec<Self> {
        self.with_move().smaller(statement).into_iter().map(|case| Self(case.board)).collect()
    }

    fn relaxations(statement: &Statement) -> &'static [Relaxation] {
        MergeCase::relaxations(statement)
    }

    fn needs(&self, statement: &Statement, relaxation: Relaxation) -> bool {
        self.with_move().needs(statement, relaxation)
    }
}

impl Diagnose for LargestCase {
    fn models(_: &Statement) -> Vec<ModelOf<Self>> {
        let searching = |mistake, moves, ways: Vec<Direction>| {
            Model::rules(mistake, move |case: &Self| search(&case.0, moves, &ways, &slid).0)
        };
        let all_but = |lost| Direction::ALL.into_iter().filter(|&way| way != lost).collect();
        let mut models = vec![
            Model::rules(BOARD_NOT_RESTORED, |case: &Self| never_restored(&case.0)),
            Model::rules(ONLY_MERGED_TILES, |case: &Self| largest_merge(&case.0, MOVES)),
        ];
        models.extend([4, 6].map(|moves| searching(MOVE_COUNT, moves, Direction::ALL.into())));
        models.extend(Direction::ALL.map(|way| searching(DIRECTION_MISSING, MOVES, all_but(way))));
        models.extend(LINE_RULES.map(|(mistake, rule)| {
            let slide = move |board: &Board, way| slide_by(rule, board, way);
            Model::rules(mistake, move |case: &Self| {
                search(&case.0, MOVES, &Direction::ALL, &slide).0
            })
        }));
        models.extend(PRUNINGS.map(|skips| {
            Model::rules(MOVES_SKIPPED, move |case: &Self| pruned(&case.0, &[], &skips))
        }));
        models
    }

    fn features(&self) -> Features {
        let passes_below = |least: u64| message!("check-only-large-tiles", least);
        Features { circumstances: Vec::new(), size: self.answer(), passes_below }
    }
}

/// A move that a search is about to follow.
struct Branch<'a> {
    earlier: &'a [Direction],
    way: Direction,
    before: &'a Board,
    after: &'a Board,
}

/// Unsound pruning rules. Each skips moves that look useless but may be needed.
const PRUNINGS: [fn(&Branch) -> bool; 5] = [
    |branch| branch.earlier.last() == Some(&branch.way),
    |branch| branch.earlier.last() == Some(&branch.way.opposite()),
    |branch| {
        branch.earlier.last().is_some_and(|last| [*last, last.opposite()].contains(&branch.way))
    },
    |branch| branch.after.empty_cells().count() == branch.before.empty_cells().count(),
    |branch| branch.after.largest_tile() == branch.before.largest_tile(),
];

/// What a search finds that `skips` some moves, once it has made the `earlier` ones.
fn pruned(before: &Board, earlier: &[Direction], skips: &dyn Fn(&Branch) -> bool) -> u64 {
    let ways = Direction::ALL.into_iter().filter(|_| earlier.len() < MOVES);
    let follow = |way| {
        let after = &slid(before, way);
        let is_followed = !skips(&Branch { earlier, way, before, after });
        is_followed.then(|| pruned(after, &[earlier, &[way]].concat(), skips))
    };
    ways.filter_map(follow).fold(before.largest_tile(), u64::max)
}

/// The answer of a backtracking search that never undoes a move. All its moves pile up on one
/// board, which merges far more than five moves can.
fn never_restored(board: &Board) -> u64 {
    fn visit(board: &mut Board, moves: usize) {
        for way in Direction::ALL.into_iter().filter(|_| moves > 0) {
            *board = slid(board, way);
            visit(board, moves - 1);
        }
    }
    let mut board = board.clone();
    visit(&mut board, MOVES);
    board.largest_tile()
}

/// The largest tile that a merge makes within this many `moves`, or 0.
fn largest_merge(board: &Board, moves: usize) -> u64 {
    let sorted = |board: &Board| {
        let mut tiles = board.tiles().to_vec();
        tiles.sort_unstable_by(|one, other| other.cmp(one));
        tiles
    };
    let before = sorted(board);
    let largest = |next: Board| {
        let made = sorted(&next).into_iter().zip(&before).find(|&(new, &old)| new != old);
        largest_merge(&next, moves - 1).max(made.map_or(0, |(new, _)| new))
    };
    let after = Direction::ALL.into_iter().filter(|_| moves > 0).map(|way| slid(board, way));
    after.filter(|next| next != board).map(largest).max().unwrap_or(0)
}

#[derive(Serialize)]
pub(crate) struct MoveFacts {
    number: usize,
    #[serde(rename = "move")]
    direction: &'static str,
    largest: u64,
    board: Vec<Vec<u64>>,
}

impl Explain for LargestCase {
    type Facts = MoveFacts;

    fn tell(&self, _: &Statement, language: Language) -> Story<MoveFacts> {
        let step = |(number, (way, board)): (usize, (Direction, Board))| {
            let largest = board.largest_tile();
            let text = message!("explain-move-makes", number, way = way.word(), largest);
            let text = text.text(language) + &rows_of(&board);
            let board = board.rows();
            let board = board.map(<[u64]>::to_vec).collect();
            Step { facts: MoveFacts { number, direction: way.name(), largest, board }, text }
        };
        let steps: Vec<_> = (1..).zip(self.play()).map(step).collect();
        let summary = message!("explain-largest-tile", tile = self.answer(), moves = steps.len());
        let opening = message!("explain-start").text(language) + &rows_of(&self.0);
        Story { opening, steps, summary: summary.text(language) }
    }

    fn draw(&self, statement: &Statement, canvas: Canvas) -> Figure {
        let language = canvas.language;
        let mut svg = Figure::new(&self.tell(statement, language).summary, canvas.is_narrow);
        let largest = self.answer();
        let moves = (1..).zip(self.play()).map(|(number, (way, board))| {
            (format!("{number}. {}", way.word().text(language)), board)
        });
        let start = (message!("explain-start").text(language), self.0.clone());
        let mut extent = 0.0;
        let across = if canvas.is_narrow { 2 } else { 3 };
        for (panel, (caption, board)) in [start].into_iter().chain(moves).enumerate() {
            let (x, y) = (
                (panel % across) as f64 * (extent + 32.0),
                (panel / across) as f64 * (extent + 56.0),
            );
            svg.caption((x + 4.0, y + 8.0), INK, &caption);
            let mark = |at: usize| (board.tiles()[at] == largest).then_some(ACCENT);
            extent = draw_board(&mut svg, (x, y + 24.0), 200.0, &board, mark);
        }
        svg
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::collections::HashSet;

    use super::*;

    /// Whether a designed board tells a search that gives these answers from a right one.
    fn is_caught(answer: impl Fn(&Board) -> u64) -> bool {
        five_moves::designed()
            .into_iter()
            .any(|board| answer(&board) != LargestCase(board).answer())
    }

    fn is_pruning_caught(skips: impl Fn(&Branch) -> bool) -> bool {
        is_caught(|board| pruned(board, &[], &skips))
    }

    #[test]
    fn the_designed_boards_need_every_pair_of_moves_at_every_step() {
        assert!(!is_pruning_caught(|branch| branch.after == branch.before));
        // The last move merges as much as its opposite, so only its axis can be needed.
        for step in 1..MOVES {
            for (last, way) in
                Direction::ALL.into_iter().flat_map(|a| Direction::ALL.map(|b| (a, b)))
            {
                let is_alike = |other: Direction, one: Direction| {
                    other == one || step == MOVES - 1 && other == one.opposite()
                };
                let skips = |branch: &Branch| {
                    branch.earlier.len() == step
                        && is_alike(branch.earlier[step - 1], last)
                        && is_alike(branch.way, way)
                };
                assert!(is_pruning_caught(skips), "{last:?} {way:?} at {step}");
            }
        }
    }

    #[test]
    fn the_designed_boards_catch_other_unsound_searches() {
        let others: [fn(&Branch) -> bool; 4] = [
            |branch| branch.earlier.ends_with(&[branch.way; 2]),
            |branch| branch.earlier.ends_with(&[branch.way, branch.way.opposite()]),
            |branch| branch.earlier.iter().filter(|&&way| way == branch.way).count() == 2,
            |branch| branch.earlier.len() == 3 && PRUNINGS[3](branch),
        ];
        for (index, skips) in PRUNINGS.into_iter().chain(others).enumerate() {
            assert!(is_pruning_caught(skips), "pruning {index}");
        }
        for moves in [4, 6] {
            assert!(is_caught(|board| search(board, moves, &Direction::ALL, &slid).0));
        }
        // A board that was seen before may have had fewer moves left then.
        assert!(is_caught(|board| {
            let seen = RefCell::new(HashSet::new());
            pruned(board, &[], &|branch| !seen.borrow_mut().insert(branch.after.tiles().to_vec()))
        }));
    }

    #[test]
    fn the_designed_boards_catch_a_wrong_rule_in_any_one_direction() {
        for (index, (_, rule)) in LINE_RULES.into_iter().enumerate() {
            for wrong_way in Direction::ALL {
                let slide = |board: &Board, way| {
                    if way == wrong_way { slide_by(rule, board, way) } else { slid(board, way) }
                };
                let answer = |board: &Board| search(board, MOVES, &Direction::ALL, &slide).0;
                assert!(is_caught(answer), "rule {index}, {wrong_way:?}");
            }
        }
    }

    #[test]
    fn the_search_finds_the_best_of_all_1024_sequences() {
        let random = &mut Random::new(1);
        for _ in 0..60 {
            let case = LargestCase::random(&Boj12100::STATEMENT, random, None);
            let end = |sequence: usize| {
                let ways = (0..MOVES).map(|turn| Direction::ALL[sequence >> (2 * turn) & 3]);
                ways.fold(case.0.clone(), |board, way| slid(&board, way)).largest_tile()
            };
            assert_eq!(Some(case.answer()), (0..1024).map(end).max(), "{case:?}");
            let played = case.play().pop().map_or(case.0.clone(), |(_, board)| board);
            assert_eq!(played.largest_tile(), case.answer());
        }
    }
}
