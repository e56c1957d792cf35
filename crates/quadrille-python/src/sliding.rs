//! The native side of Python's `solve_sliding` and of its heuristics, such as `manhattan`.

use std::collections::BTreeMap;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use pyo3::prelude::*;
use quadrille::message::Message;
use quadrille::sliding::{
    Board, Boards, Effort, Goal, Heuristic, Metric, Order, Puzzle, Solver, SolverOptions, Tile,
    compact,
};
use quadrille::{Progress, Threads, message};

use crate::arguments::{self, invalid, one_of};
use crate::fault::{self, Fault, Result, worded};
use crate::source::Source;
use crate::work;

/// Boards of up to this many cells are solved in microseconds, so they need no thread of their own
/// to be interruptible.
const MOST_CELLS_OF_A_BRIEF_JOB: usize = 9;

/// The shared solver for this number of threads. It lives as long as the process, so that later
/// calls reuse its tables.
pub fn solver(threads: Threads) -> Arc<Solver> {
    static SOLVERS: Mutex<BTreeMap<usize, Arc<Solver>>> = Mutex::new(BTreeMap::new());
    let new = || {
        let mut options = SolverOptions::default();
        options.threads = threads.count();
        Arc::new(Solver::new(options))
    };
    SOLVERS.lock().expect("nothing panics here").entry(threads.count()).or_insert_with(new).clone()
}

/// The `goal` argument: the name of a usual goal, or a board.
pub fn read_goal(goal: &Bound<PyAny>, width: Option<usize>) -> Result<Goal<Tile>> {
    match goal.extract::<&str>() {
        Ok(name) if name.bytes().all(|byte| byte.is_ascii_lowercase()) => {
            one_of("goal", name, Order::NAMES).map(Goal::Sorted)
        }
        _ => {
            let source = Source::one("goal", goal)?;
            let boards = Boards::of_goal(&source.text, width);
            Ok(Goal::Given(source.boards(boards, Boards::note, &mut Vec::new())?.remove(0)))
        }
    }
}

/// The boards in `source`, which are to reach `goal`.
fn read_boards(
    source: &Source,
    goal: &Goal<Tile>,
    width: Option<usize>,
    notes: &mut Vec<Message>,
) -> Result<Vec<Board<Tile>>> {
    let boards = Boards::new(&source.text[..], width);
    let boards = if let Goal::Given(goal) = goal { boards.toward(goal) } else { boards };
    source.boards(boards, Boards::note, notes)
}

pub fn read_board(source: &Source, goal: &Goal<Tile>, width: Option<usize>) -> Result<Board<Tile>> {
    Ok(read_boards(source, goal, width, &mut Vec::new())?.remove(0))
}

fn puzzle_of(source: &Source, board: &Board<Tile>, goal: &Goal<Tile>) -> Result<Puzzle> {
    goal.puzzle(board).map_err(|error| Fault::of(&source.name, error.message()))
}

#[derive(IntoPyObject)]
enum Label {
    Number(u32),
    Letter(char),
}

/// The fields of a `SlidingSolution`.
#[derive(IntoPyObject)]
pub struct Solved {
    board: Vec<Vec<Label>>,
    moves: Option<String>,
    compact: Option<String>,
    length: Option<usize>,
    lower_bound: Option<usize>,
    reason: Option<String>,
    nodes: u64,
    seconds: f64,
}

fn labels(board: &Board<Tile>) -> Vec<Vec<Label>> {
    let label = |tile: &Option<Tile>| match *tile {
        None => Label::Number(0),
        Some(Tile::Number(number)) => Label::Number(number),
        Some(Tile::Letter(letter)) => Label::Letter(letter),
    };
    board.rows().map(|row| row.iter().map(label).collect()).collect()
}

/// Solves one board or a batch, each within `seconds`. Without that limit, each solution is
/// optimal.
#[pyfunction]
pub fn solve_sliding(
    boards: &Bound<PyAny>,
    is_batch: bool,
    goal: &Bound<PyAny>,
    width: Option<i128>,
    seconds: Option<f64>,
    metric: &str,
    threads: Option<i128>,
) -> Result<Vec<Solved>> {
    let (py, width, threads) =
        (boards.py(), arguments::width(width)?, arguments::threads(threads)?);
    let effort = match seconds {
        None => Effort::Optimal,
        Some(seconds @ 0.001..=1e7) => Effort::Within(Duration::from_secs_f64(seconds)),
        Some(seconds) => return Err(invalid("time", seconds, message!("usage-seconds"))),
    };
    let metric = one_of("metric", metric, &[("single", Metric::Single), ("multi", Metric::Multi)])?;
    let sources = Source::all(if is_batch { "boards" } else { "board" }, boards, is_batch)?;
    let (goal, mut tasks, mut notes) = (read_goal(goal, width)?, Vec::new(), Vec::new());
    for source in &sources {
        for board in py.detach(|| read_boards(source, &goal, width, &mut notes))? {
            tasks.push((puzzle_of(source, &board, &goal)?.in_metric(metric), board));
            py.check_signals()?;
        }
    }
    fault::warn(py, notes)?;

    let is_brief = matches!(&tasks[..], [(_, it)] if it.tiles().len() <= MOST_CELLS_OF_A_BRIEF_JOB);
    let solver = solver(threads);
    let troubles = Arc::new(Mutex::new(Vec::new()));
    solver.expect_boards(tasks.len());
    let solved = work::run(py, is_brief, |control| {
        let heard = troubles.clone();
        let control = &control.on_progress(move |progress| {
            if let Progress::TableTrouble { table, error } = progress {
                let trouble = message!("command-table-not-kept", table, cause = error);
                heard.lock().expect("nothing panics here").push(trouble);
            }
        });
        let solve = |(): &mut (), (puzzle, board): &(Puzzle, Board<Tile>)| {
            let result = solver.solve_with(puzzle, effort, control);
            let solution = result.as_ref().ok();
            Ok(Solved {
                board: labels(board),
                moves: solution.map(|it| it.moves().iter().map(|way| way.letter()).collect()),
                compact: solution.map(|it| compact(it.moves())),
                length: solution.map(|it| it.length()),
                nodes: solution.map_or(0, |it| it.nodes()),
                seconds: solution.map_or(0.0, |it| it.elapsed().as_secs_f64()),
                lower_bound: solution.map(|it| it.lower_bound()),
                reason: result.as_ref().err().map(|reason| worded(&reason.message())),
            })
        };
        work::map(threads, control, tasks.iter(), || (), solve)
    })?;
    let troubles = std::mem::take(&mut *troubles.lock().expect("nothing panics here"));
    fault::warn(py, troubles)?;
    Ok(solved)
}

#[pyfunction]
pub fn estimate(
    heuristic: &str,
    board: &Bound<PyAny>,
    goal: &Bound<PyAny>,
    width: Option<i128>,
) -> Result<usize> {
    let heuristics = [
        ("manhattan", Heuristic::Manhattan),
        ("linear_conflict", Heuristic::LinearConflict),
        ("pattern_database", Heuristic::Patterns),
    ];
    let (heuristic, width) =
        (one_of("heuristic", heuristic, &heuristics)?, arguments::width(width)?);
    let (source, goal) = (Source::one("board", board)?, read_goal(goal, width)?);
    let solver = solver(arguments::threads(None)?);
    work::run(board.py(), true, |_| {
        let puzzle = puzzle_of(&source, &read_board(&source, &goal, width)?, &goal)?;
        let unsolvable = |reason: Message| message!("result-unsolvable", reason);
        solver
            .estimate(&puzzle, heuristic)
            .map_err(|it| Fault::of("board", unsolvable(it.message())))
    })
}
