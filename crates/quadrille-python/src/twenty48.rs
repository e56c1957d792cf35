//! The native side of Python's `best_move` and `best_move_batch`, for 2048.

use numpy::{IntoPyArray, PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use quadrille::Direction;
use quadrille::message::Message;
use quadrille::twenty48::{Advice, Board, Boards, Chances, Level, Solver};

use crate::arguments::{self, within};
use crate::endgame::Players;
use crate::fault::{self, Result};
use crate::source::Source;
use crate::stack::{Holds, Stack};
use crate::work;

/// Up to this level, one move takes no more than a few milliseconds, so it needs no thread of its
/// own to be interruptible.
const LAST_BRIEF_LEVEL: u8 = 3;

/// The threads take this many boards at a time at level 1, where one board is less work than
/// handing it out. Each further level takes an eighth as many.
const MOST_IN_A_CHUNK: usize = 512;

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

/// The board of these tiles or exponents, if the solver takes it.
pub fn board_of(width: usize, numbers: &[u64], exponents: bool) -> Option<Board> {
    let of_exponent = |&exponent: &u64| (exponent < 64).then(|| (1 << exponent) & !1);
    let tiles = if exponents {
        numbers.iter().map(of_exponent).collect::<Option<_>>()?
    } else {
        numbers.into()
    };
    Board::new(width, tiles).ok().filter(|board| Solver::check_board(board).is_ok())
}

/// The advice on one board. Python's `Advice` takes each field from here when it is first used.
#[pyclass(frozen, module = "quadrille_puzzles._native")]
pub struct Advised {
    board: Board,
    advice: Advice,
}

#[pymethods]
impl Advised {
    #[getter]
    fn board(&self) -> Vec<&[u64]> {
        self.board.rows().collect()
    }

    #[getter]
    fn best(&self) -> Option<&'static str> {
        self.advice.best().map(Direction::name)
    }

    #[getter]
    fn values<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        Direction::ALL.map(|way| (way.name(), self.advice.value(way))).into_py_dict(py)
    }

    #[getter]
    fn endgame(&self) -> bool {
        self.advice.uses_endgame()
    }

    #[getter]
    fn next_tile(&self, py: Python) -> Option<(u64, f64)> {
        py.detach(|| self.advice.next_tile())
    }

    #[getter]
    fn next_tile_chances<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        let by_move = |chances: Chances| Direction::ALL.map(|way| (way.name(), chances.after(way)));
        let chances = py.detach(|| self.advice.chances().map(by_move));
        chances.map(|chances| chances.into_py_dict(py)).transpose()
    }
}

/// The keyword arguments of `best_move_batch`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Settings {
    level: i128,
    width: Option<i128>,
    exponents: bool,
    endgame: bool,
    threads: Option<i128>,
}

#[pyfunction]
pub fn advise(boards: &Bound<PyAny>, is_batch: bool, settings: Settings) -> Result<Vec<Advised>> {
    let (level, width) = (level(settings.level)?, arguments::width(settings.width)?);
    let (py, threads) = (boards.py(), arguments::threads(settings.threads)?);
    let (exponents, mut notes) = (settings.exponents, Vec::new());
    let of_numbers = |boards: &Bound<PyAny>, holds| {
        let stack = Stack::of(boards, holds, width)?;
        stack.boards().map(|numbers| board_of(stack.width, numbers, exponents)).collect()
    };
    let positions = match is_batch.then(|| of_numbers(boards, Holds::Batch)).flatten() {
        Some(positions) => positions,
        None => Source::read_all(
            if is_batch { "boards" } else { "board" },
            boards,
            is_batch,
            |board, _| of_numbers(board, Holds::Board),
            |source| py.detach(|| read(&source, width, exponents, &mut notes)),
        )?,
    };
    fault::warn(py, notes)?;

    let advise = |solver: &mut Solver, boards: &[Board]| -> Result<Vec<Advice>> {
        boards.iter().map(|board| Ok(solver.advise(board).map_err(|it| it.message())?)).collect()
    };
    let in_a_chunk = MOST_IN_A_CHUNK >> (3 * (level.number() - 1));
    let chunks = positions.chunks(in_a_chunk.min(positions.len() / threads.count()).max(1));
    let is_brief = positions.len() == 1 && level.number() <= LAST_BRIEF_LEVEL;
    let players = Players::new(level, settings.endgame);
    let advice = work::run(py, is_brief, |control| {
        work::map(threads, control, chunks, || players.new_solver(), advise)
    })?;
    players.warn_of_damage(py)?;
    let pairs = positions.into_iter().zip(advice.into_iter().flatten());
    Ok(pairs.map(|(board, advice)| Advised { board, advice }).collect())
}

type Arrays<'py> = (Bound<'py, PyArray1<i64>>, Bound<'py, PyArray2<f64>>);

/// Each board's best move, or -1, and the values of its moves, or NaN.
#[pyfunction]
pub fn advise_as_arrays<'py>(
    boards: &Bound<'py, PyAny>,
    settings: Settings,
) -> Result<Arrays<'py>> {
    let (py, all) = (boards.py(), advise(boards, true, settings)?);
    let best = all.iter().map(|it| it.advice.best().map_or(-1, |way| way as i64));
    let values = |it: &Advised| Direction::ALL.map(|way| it.advice.value(way).unwrap_or(f64::NAN));
    let values = Vec::from_iter(all.iter().flat_map(values)).into_pyarray(py);
    Ok((Vec::from_iter(best).into_pyarray(py), values.reshape([all.len(), 4])?))
}
