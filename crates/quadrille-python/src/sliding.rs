//! The native side of Python's `solve_sliding` and `solve_sliding_batch`.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::PyString;
use quadrille::message::Message;
use quadrille::sliding::{
    Attempt, Board, Boards, Effort, Goal, Metric, Moves, Notation, NumberedGoal, Order, Puzzle,
    Remedy, Solver, SolverOptions, Tile,
};
use quadrille::{Progress, Threads, message};

use crate::arguments::{self, invalid, one_of};
use crate::fault::{self, Fault, Result, worded};
use crate::source::Source;
use crate::stack::{Holds, Stack};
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

/// The `goal` argument: the name of a usual goal, a board, or `None`.
pub fn read_goal(goal: &Bound<PyAny>, width: Option<usize>) -> Result<Option<Goal<Tile>>> {
    if goal.is_none() {
        return Ok(None);
    } else if let Some(name) = goal.cast::<PyString>().ok().and_then(|text| text.to_str().ok())
        && name.bytes().all(|byte| byte.is_ascii_lowercase())
    {
        return one_of("goal", name, Order::NAMES).map(|order| Some(Goal::Sorted(order)));
    } else if let Some(stack) = Stack::of(goal, Holds::Board, width)
        && let Some(goal) = stack.boards().find_map(|it| Board::numbered(stack.width, it))
    {
        return Ok(Some(Goal::Given(goal)));
    }
    let source = Source::one("goal", goal)?;
    let boards = Boards::of_goal(&source.text, width);
    let mut goals = source.boards(boards, Boards::note, &mut Vec::new(), |_, goal| Ok(goal))?;
    Ok(Some(Goal::Given(goals.remove(0))))
}

/// The goal of a board for which neither the caller nor its text names one.
pub const USUAL_GOAL: &Goal<Tile> = &Goal::Sorted(Order::GapLast);

/// A puzzle, with its board and its goal.
type Task = (Puzzle, [Board<Tile>; 2]);

fn tasks_of(stack: &Stack<u32>, goal: &Goal<Tile>) -> Option<Vec<Task>> {
    let numbered = NumberedGoal::new(goal, stack.width, stack.height)?;
    let task = |numbers| {
        let board = Board::numbered(stack.width, numbers)?;
        let goal = goal.for_board(&board).into_owned();
        Some((numbered.puzzle(numbers)?, [board, goal]))
    };
    stack.boards().map(task).collect()
}

/// The boards in `source`, each with its goal.
fn read_boards(
    source: &Source,
    goal: Option<&Goal<Tile>>,
    width: Option<usize>,
    notes: &mut Vec<Message>,
) -> Result<Vec<[Board<Tile>; 2]>> {
    let boards = Boards::new(&source.text[..], width);
    let boards = if let Some(Goal::Given(goal)) = goal { boards.toward(goal) } else { boards };
    source.boards(boards, Boards::note, notes, |boards, board| {
        boards.goal(&board, goal).map(|goal| [board, goal])
    })
}

/// The one board in `source`, and its goal.
pub fn read_board(
    source: &Source,
    goal: Option<&Goal<Tile>>,
    width: Option<usize>,
) -> Result<[Board<Tile>; 2]> {
    Ok(read_boards(source, goal, width, &mut Vec::new())?.remove(0))
}

pub fn puzzle_of(source: &Source, [board, goal]: &[Board<Tile>; 2]) -> Result<Puzzle> {
    Puzzle::with_repeats(board, goal).map_err(|error| Fault::of(&source.name, error.message()))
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
    reachable_goals: Vec<&'static str>,
    swap: Option<(Label, Label)>,
    attempt: Option<Attempted>,
    nodes: u64,
    seconds: f64,
}

/// The fields of an `Attempt`.
#[derive(IntoPyObject)]
pub struct Attempted {
    solves: bool,
    length: usize,
    illegal: Option<usize>,
    solves_as: Option<&'static str>,
    shortened: Option<String>,
    shortened_length: Option<usize>,
    summary: String,
}

impl Attempted {
    fn of(attempt: &Attempt, ours: Option<usize>) -> Self {
        let (shortened_length, shortened) = attempt.shortened.clone().unzip();
        Self {
            solves: attempt.solves,
            length: attempt.length,
            illegal: attempt.illegal.as_ref().map(|(number, _)| *number),
            solves_as: attempt.solves_as.map(Notation::name),
            shortened,
            shortened_length,
            summary: worded(&attempt.message(ours)),
        }
    }
}

/// The keyword arguments of `solve_sliding`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Settings {
    width: Option<i128>,
    time: f64,
    optimal: bool,
    metric: String,
    moves: Option<String>,
    notation: String,
    threads: Option<i128>,
}

fn label(tile: Option<Tile>) -> Label {
    match tile {
        None => Label::Number(0),
        Some(Tile::Number(number)) => Label::Number(number),
        Some(Tile::Letter(letter)) => Label::Letter(letter),
    }
}

/// Solves one board or a batch.
#[pyfunction]
pub fn solve_sliding(
    boards: &Bound<PyAny>,
    is_batch: bool,
    goal: &Bound<PyAny>,
    settings: Settings,
) -> Result<Vec<Solved>> {
    let (py, width, threads) =
        (boards.py(), arguments::width(settings.width)?, arguments::threads(settings.threads)?);
    let effort = match settings.time {
        _ if settings.optimal => Effort::Optimal,
        seconds @ 0.001..=1e7 => Effort::Within(Duration::from_secs_f64(seconds)),
        seconds => return Err(invalid("time", seconds, message!("usage-seconds"))),
    };
    let metric = one_of(
        "metric",
        &settings.metric,
        &[("single", Metric::Single), ("multi", Metric::Multi)],
    )?;
    let notation =
        one_of("notation", &settings.notation, &Notation::ALL.map(|it| (it.name(), it)))?;
    let in_moves = |cause| Fault::of("moves", cause);
    let moves =
        settings.moves.map(|text| Moves::read(&text, notation)).transpose().map_err(in_moves)?;
    let (goal, mut notes) = (read_goal(goal, width)?, Vec::new());
    let of_numbers = |board: &Bound<PyAny>, _: &str| {
        tasks_of(&Stack::of(board, Holds::Board, width)?, goal.as_ref().unwrap_or(USUAL_GOAL))
    };
    let of_text = |source: Source| {
        let pairs = py.detach(|| read_boards(&source, goal.as_ref(), width, &mut notes))?;
        let task = |pair| {
            py.check_signals()?;
            Ok((puzzle_of(&source, &pair)?, pair))
        };
        pairs.into_iter().map(task).collect()
    };
    let name = if is_batch { "boards" } else { "board" };
    let tasks = Source::read_all(name, boards, is_batch, of_numbers, of_text)?;
    fault::warn(py, notes)?;

    let is_brief = matches!(&tasks[..], [(_, [it, _])] if it.tiles().len() <= MOST_CELLS_OF_A_BRIEF_JOB)
        && moves.is_none();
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
        let solve = |(): &mut (), (puzzle, [board, goal]): &Task| {
            let attempt = moves.as_ref().map(|moves| moves.play(board, goal, metric));
            let attempt = attempt.transpose().map_err(in_moves)?;
            let result = solver.solve_with(&puzzle.clone().in_metric(metric), effort, control);
            let solution = result.as_ref().ok();
            let remedy = result.is_err().then(|| Remedy::of(board, goal));
            let swap = remedy.as_ref().and_then(|it| it.swap);
            Ok(Solved {
                board: board.rows().map(|row| row.iter().copied().map(label).collect()).collect(),
                reachable_goals: remedy.map(|it| it.goals).unwrap_or_default(),
                swap: swap.map(|tiles| tiles.map(|tile| label(Some(tile))).into()),
                attempt: attempt.map(|it| Attempted::of(&it, solution.map(|ours| ours.length()))),
                moves: solution.map(|it| it.moves().iter().map(|way| way.letter()).collect()),
                compact: solution.map(|it| Notation::Compact.spell(board, it.moves(), metric)),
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
