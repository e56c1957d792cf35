//! Fault models for programs that search for a solution. Many answers are right, so no model can
//! predict a program's output. A mistake is recognised instead by what is wrong with the line that
//! was printed: for example, its moves solve the board when they are read backwards.

use super::case::{SolveCase, Statement};
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::judge::case::Case;
use crate::judge::model::{Features, Mistake, Model, layout, permutations};
use crate::judge::oracle::{Diagnose, ModelOf};
use crate::message;

const TILE_DIRECTION: Mistake = Mistake::new("mistake-tile-direction");
const PATH_BACKWARDS: Mistake = Mistake::new("mistake-path-backwards");
const PATH_FROM_GOAL: Mistake = Mistake::new("mistake-path-from-goal");
const LETTERS_MIXED: Mistake = Mistake::new("mistake-letters-mixed");
const LETTER_CASE: Mistake = Mistake::new("mistake-letter-case");
const MOVE_MISSING: Mistake = Mistake::new("mistake-move-missing");
pub(crate) const GAP_WRAPS: Mistake = Mistake::new("mistake-gap-wraps");
const TOO_MANY_MOVES: Mistake = Mistake::new("mistake-too-many-moves");
pub(crate) const GIVES_UP: Mistake = Mistake::new("mistake-gives-up");
const PARITY: Mistake = Mistake::new("mistake-parity");
const UNSOLVABLE_MISSED: Mistake = Mistake::new("mistake-unsolvable-missed");
const UNSOLVABLE_WORDING: Mistake = Mistake::new("mistake-unsolvable-wording");

impl Diagnose for SolveCase {
    fn models(statement: &Statement) -> Vec<ModelOf<Self>> {
        let mut models = wrong_paths(*statement);
        models.extend(wrong_solvability(*statement));
        models.push(layout::blank_after_last());
        models
    }

    fn features(&self) -> Features {
        let moves = self.answer();
        Features {
            circumstances: if moves.is_none() {
                vec![message!("check-when-no-solution")]
            } else {
                Vec::new()
            },
            size: moves.map_or(0, |moves| moves.len() as u64),
            passes_below: |least| message!("check-only-many-moves", least),
        }
    }
}

/// A fault that is triggered by the boards for which `is_triggered_by` holds, and whose first wrong
/// line satisfies `shows`. That line is `None` if the program stopped before printing it.
fn symptom(
    statement: Statement,
    mistake: Mistake,
    is_triggered_by: impl Fn(&SolveCase) -> bool + Clone + 'static,
    shows: impl Fn(&SolveCase, Option<&str>) -> bool + 'static,
) -> ModelOf<SolveCase> {
    Model::triggered(mistake, is_triggered_by.clone()).showing(move |cases, output| {
        let lines = output.lines().map(|line| Some(line.trim())).chain([None]);
        let is_wrong = |(case, line): &(&SolveCase, Option<&str>)| {
            !line.is_some_and(|line| case.accepts(&statement, line))
        };
        let mut wrong = cases.iter().zip(lines).filter(is_wrong);
        wrong.next().is_some_and(|(case, line)| is_triggered_by(case) && shows(case, line))
    })
}

type Moves = Vec<Direction>;
type Symptom = Box<dyn Fn(&SolveCase, Moves) -> bool>;

/// Models of programs that search rightly or nearly so, but print moves that the judge rejects.
fn wrong_paths(statement: Statement) -> Vec<ModelOf<SolveCase>> {
    let path = |mistake, shows: Symptom| {
        symptom(statement, mistake, SolveCase::is_solvable, move |case, line| {
            line.and_then(|line| statement.moves(line)).is_some_and(|moves| shows(case, moves))
        })
    };
    let mended = |mistake, mend: fn(Moves) -> Moves| {
        path(mistake, Box::new(move |case, moves| case.is_solved_by(mend(moves))))
    };
    let mut models = vec![
        mended(TILE_DIRECTION, |moves| moves.into_iter().map(Direction::opposite).collect()),
        mended(PATH_BACKWARDS, |moves| moves.into_iter().rev().collect()),
        mended(PATH_FROM_GOAL, |moves| moves.into_iter().rev().map(Direction::opposite).collect()),
        path(MOVE_MISSING, Box::new(lacks_a_move)),
        path(GAP_WRAPS, Box::new(wraps_around)),
        symptom(statement, LETTER_CASE, SolveCase::is_solvable, move |case, line| {
            let line = line.unwrap_or_default();
            [line.to_lowercase(), line.to_uppercase()]
                .iter()
                .any(|recased| case.accepts(&statement, recased))
        }),
    ];
    for meanings in permutations([Up, Down, Left, Right]).skip(1) {
        let meant = move |moves: Moves| moves.into_iter().map(move |way| meanings[way as usize]);
        models.push(path(
            LETTERS_MIXED,
            Box::new(move |case, moves| case.is_solved_by(meant(moves))),
        ));
    }
    if statement.most_moves < usize::MAX {
        models.push(mended(TOO_MANY_MOVES, |moves| moves));
    }
    models
}

/// Whether one more move, at the start or at the end, would make `moves` a solution.
fn lacks_a_move(case: &SolveCase, moves: Moves) -> bool {
    let with = |way| [[&[way], &moves[..]].concat(), [&moves[..], &[way]].concat()];
    Direction::ALL.into_iter().flat_map(with).any(|moves| case.is_solved_by(moves))
}

/// Whether the first illegal move leaves the frame to the left or the right, into another row.
fn wraps_around(case: &SolveCase, moves: Moves) -> bool {
    let mut board = case.board.clone();
    let last = case.board.width() - 1;
    match moves.into_iter().find(|&way| board.slide(way).is_err()) {
        Some(Left) => board.gap().row > 0,
        Some(Right) => board.gap().row < last,
        _ => false,
    }
}

/// Models of programs that misjudge whether a board can be solved, or misreport it.
fn wrong_solvability(statement: Statement) -> Vec<ModelOf<SolveCase>> {
    let is_unsolvable = |case: &SolveCase| !case.is_solvable();
    let is_sentence = move |line: &str| statement.moves(line).is_none();
    let denies = move |line: Option<&str>| line == Some(statement.unsolvable);
    let mut models = vec![
        symptom(statement, UNSOLVABLE_WORDING, is_unsolvable, move |_, line| {
            line.is_some_and(is_sentence)
        })
        .reliable(),
        symptom(statement, UNSOLVABLE_MISSED, is_unsolvable, move |_, line| {
            !line.is_some_and(is_sentence)
        })
        .reliable(),
    ];
    // A parity test adds some terms to the number of inversions. Each bit of `terms` selects one of
    // the `extras`, so the loop models every such test.
    for terms in (0..32).rev() {
        let errs = move |case: &SolveCase| {
            let tiles = case.board.tiles();
            let gap = case.board.gap();
            let side = case.board.width();
            let numbers: Vec<_> = tiles.iter().flatten().collect();
            let later_smaller =
                |at: usize| numbers[at..].iter().filter(|&&later| later < numbers[at]).count();
            let inversions: usize = (0..numbers.len()).map(later_smaller).sum();
            let before_gap = gap.row * side + gap.col;
            let extras = [1, gap.row, gap.col, before_gap, tiles.len() - 1 - before_gap];
            let extra = (0..extras.len()).map(|term| (terms >> term & 1) * extras[term]);
            (inversions + extra.sum::<usize>()).is_multiple_of(2) != case.is_solvable()
        };
        let shows = move |case: &SolveCase, line: Option<&str>| denies(line) == case.is_solvable();
        models.push(symptom(statement, PARITY, errs, shows).reliable());
    }
    for most in (8..statement.longest_solution).step_by(3) {
        let is_deep = move |case: &SolveCase| case.answer().is_some_and(|moves| moves.len() > most);
        let stops = move |_: &SolveCase, line: Option<&str>| denies(line) || line == Some("");
        models.push(symptom(statement, GIVES_UP, is_deep, stops).reliable());
    }
    models
}
