//! The native side of Python's `best_move` and `best_move_batch`, for 2048.

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::types::IntoPyDict;
use quadrille::Direction;
use quadrille::message::Message;
use quadrille::twenty48::{Board, Boards, Level, Solver};

use crate::arguments::{self, within};
use crate::fault::{self, Result};
use crate::source::Source;
use crate::work;

/// Up to this level, one move takes no more than a few milliseconds, so it needs no thread of its
/// own to be interruptible.
const LAST_BRIEF_LEVEL: u8 = 3;

pub fn level(number: i128) -> Result<Level> {
    Ok(Level::new(within("level", number, 1..=5)?).expect("it is a level"))
}

pub fn read(
    source: &Source,
    width: Option<usize>,
    exponents: bool,
    notes: &mut Vec<Message>,
) -> Result<Vec<Board>> {
    let reader = Boards::new(&source.text[..], width);
    source.boards(
        if exponents { reader.exponents() } else { reader },
        Boards::note,
        notes,
        |_, board| Ok(board),
    )
}

#[derive(IntoPyObject)]
pub struct Advised {
    board: Vec<Vec<u64>>,
    best: Option<&'static str>,
    #[pyo3(into_py_with = by_name)]
    values: [Option<f64>; 4],
    next_tile: Option<(u64, f64)>,
}

fn by_name<'py>(values: Cow<[Option<f64>; 4]>, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
    Ok(Direction::ALL.map(Direction::name).into_iter().zip(*values).into_py_dict(py)?.into_any())
}

#[pyfunction]
pub fn advise(
    boards: &Bound<PyAny>,
    is_batch: bool,
    level: i128,
    width: Option<i128>,
    exponents: bool,
    threads: Option<i128>,
) -> Result<Vec<Advised>> {
    let (level, width) = (self::level(level)?, arguments::width(width)?);
    let (py, threads) = (boards.py(), arguments::threads(threads)?);
    let (mut positions, mut notes) = (Vec::new(), Vec::new());
    for source in Source::all(if is_batch { "boards" } else { "board" }, boards, is_batch)? {
        positions.extend(py.detach(|| read(&source, width, exponents, &mut notes))?);
        py.check_signals()?;
    }
    fault::warn(py, notes)?;
    let advise = |solver: &mut Solver, board: &Board| {
        let advice = solver.advise(board).map_err(|refusal| refusal.message())?;
        Ok(Advised {
            board: board.rows().map(Vec::from).collect(),
            best: advice.best().map(Direction::name),
            values: Direction::ALL.map(|way| advice.value(way)),
            next_tile: advice.next_tile(),
        })
    };
    work::run(py, positions.len() == 1 && level.number() <= LAST_BRIEF_LEVEL, |control| {
        work::map(threads, control, positions.iter(), || Solver::new(level), advise)
    })
}
