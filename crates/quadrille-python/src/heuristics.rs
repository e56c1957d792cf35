//! The native side of Python's heuristics for sliding boards, such as `manhattan`.

use std::sync::{Arc, LazyLock};

use numpy::IntoPyArray;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use quadrille::sliding::{Goal, Heuristic, NumberedGoal, Solver, Tile};
use quadrille::{Threads, message};

use crate::arguments::{self, one_of};
use crate::fault::{Fault, Result};
use crate::sliding::{USUAL_GOAL, puzzle_of, read_board, read_goal, solver};
use crate::source::Source;
use crate::stack::{Holds, Stack, is_array};
use crate::work;

const HEURISTICS: [(&str, Heuristic); 3] = [
    ("manhattan", Heuristic::Manhattan),
    ("linear_conflict", Heuristic::LinearConflict),
    ("pattern_database", Heuristic::Patterns),
];

/// The threads take this many boards of a stack at a time.
const IN_A_CHUNK: usize = 4096;

static SOLVER: LazyLock<Arc<Solver>> = LazyLock::new(|| solver(Threads::default()));

/// The bound of one board, or those of a stack: as an array if the stack is one, and else as a list.
#[pyfunction]
pub fn estimate<'py>(
    heuristic: &str,
    board: &Bound<'py, PyAny>,
    goal: &Bound<PyAny>,
    width: Option<i128>,
) -> Result<Bound<'py, PyAny>> {
    let (heuristic, width) =
        (one_of("heuristic", heuristic, &HEURISTICS)?, arguments::width(width)?);
    let (py, goal) = (board.py(), read_goal(goal, width)?);
    let of_text = |source: Source| {
        work::run(py, true, |_| {
            let puzzle = puzzle_of(&source, &read_board(&source, goal.as_ref(), width)?)?;
            Ok(SOLVER.estimate(&puzzle, heuristic) as i64)
        })
    };
    let stack = Stack::of(board, Holds::Either, width);
    let goal = goal.as_ref().unwrap_or(USUAL_GOAL);
    let bounds = match &stack {
        Some(stack) if stack.is_batch => match of_stack(py, stack, goal, heuristic)? {
            Some(bounds) => bounds,
            None => {
                Source::read_all("board", board, true, |_, _| None, |it| Ok(vec![of_text(it)?]))?
            }
        },
        _ => {
            let bound = match stack.and_then(|stack| of_board(py, &stack, goal, heuristic)) {
                Some(bound) => bound,
                None if width.is_none() && are_flat_boards(board) => {
                    return Err(Fault::of("board", message!("python-flat-stack")));
                }
                None => of_text(Source::one("board", board)?.with_settings())?,
            };
            return Ok(bound.into_bound_py_any(py)?);
        }
    };
    Ok(if is_array(board) {
        bounds.into_pyarray(py).into_any()
    } else {
        bounds.into_bound_py_any(py)?
    })
}

fn of_board(
    py: Python,
    stack: &Stack<u32>,
    goal: &Goal<Tile>,
    heuristic: Heuristic,
) -> Option<i64> {
    let puzzle =
        NumberedGoal::new(goal, stack.width, stack.height)?.puzzle(stack.boards().next()?)?;
    let bound = || SOLVER.estimate(&puzzle, heuristic) as i64;
    // Only the pattern databases can take long, when they have to be built.
    Some(if heuristic == Heuristic::Patterns { py.detach(bound) } else { bound() })
}

/// The bound of each board, unless one of them needs the text reader.
fn of_stack(
    py: Python,
    stack: &Stack<u32>,
    goal: &Goal<Tile>,
    heuristic: Heuristic,
) -> Result<Option<Vec<i64>>> {
    let Some(goal) = NumberedGoal::new(goal, stack.width, stack.height) else { return Ok(None) };
    let bound = |numbers| Some(SOLVER.estimate(&goal.puzzle(numbers)?, heuristic) as i64);
    let (count, threads) = (stack.boards().len(), arguments::threads(None)?);
    let chunk = |(): &mut (), first| -> Result<Option<Vec<i64>>> {
        Ok(stack.boards().skip(first).take(IN_A_CHUNK).map(bound).collect())
    };
    let chunks = work::run(py, count <= IN_A_CHUNK, |control| {
        work::map(threads, control, (0..count).step_by(IN_A_CHUNK), || (), chunk)
    })?;
    Ok(chunks.into_iter().collect::<Option<Vec<_>>>().map(|chunks| chunks.concat()))
}

/// Whether each row of `board` is a square board of its own. A stack of one such row would be
/// a board of one line, so such a stack always needs its `width`.
fn are_flat_boards(board: &Bound<PyAny>) -> bool {
    // Four numbers are taken for a board only if they come with a width.
    let mut stacks =
        [None, Some(2)].into_iter().filter_map(|width| Stack::of(board, Holds::Batch, width));
    stacks.any(|stack: Stack<u32>| {
        stack.width == stack.height
            && stack.boards().len() > 1
            && stack.boards().all(|numbers| numbers.contains(&0))
    })
}
