//! Validates the simple arguments of Python calls, such as numbers, choices and sizes. Errors have
//! the same wording as the command line's.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use pyo3::prelude::*;
use quadrille::message::Message;
use quadrille::text::printable;
use quadrille::{Cell, Threads, message};

use crate::fault::{Fault, Result};

pub fn invalid(name: &str, value: impl Display, cause: Message) -> Fault {
    let value = printable(&value.to_string());
    message!("usage-bad-value-because", value, flag = name, cause).into()
}

/// `value` as a `T`, if it lies in `range`. Integers arrive as `i128`, so that a negative or large
/// one gets our message and not Python's `OverflowError`.
pub fn within<T>(name: &str, value: i128, range: RangeInclusive<T>) -> Result<T>
where
    T: TryFrom<i128> + PartialOrd + Display,
{
    T::try_from(value).ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = (range.start().to_string(), range.end().to_string());
        invalid(name, value, message!("usage-number", least, most))
    })
}

pub fn one_of<T: Copy>(name: &str, value: &str, choices: &[(&str, T)]) -> Result<T> {
    let found = choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(value));
    found.map(|&(_, chosen)| chosen).ok_or_else(|| {
        let values = Vec::from_iter(choices.iter().map(|&(known, _)| known)).join(", ");
        invalid(name, value, message!("usage-choices", values))
    })
}

/// Exports [`one_of`], so that the package's Python code reports a wrong choice in the same words.
#[pyfunction]
pub fn choose(name: &str, value: &str, choices: Vec<String>) -> Result<String> {
    let choices = Vec::from_iter(choices.iter().map(|choice| (&**choice, choice)));
    one_of(name, value, &choices).cloned()
}

pub fn cell(name: &str, [row, col]: [i128; 2]) -> Result<Cell> {
    let cell = row.try_into().ok().zip(col.try_into().ok()).map(|(row, col)| Cell::new(row, col));
    cell.ok_or_else(|| invalid(name, format!("({row}, {col})"), message!("usage-cell")))
}

pub fn width(width: Option<i128>) -> Result<Option<usize>> {
    width.map(|width| within("width", width, 1..=1 << 20)).transpose()
}

pub fn threads(count: Option<i128>) -> Result<Threads> {
    // The number of cores is cached, since asking the system takes longer than most calls do.
    static ALL: LazyLock<Threads> = LazyLock::new(Threads::default);
    count.map_or(Ok(*ALL), |count| within("threads", count, 1..=1024).map(Threads::new))
}

/// Reads a width and a height from one side, a pair, or a text such as `5x3`.
pub fn size(size: &Bound<PyAny>) -> Result<(usize, usize)> {
    let typed = || {
        let text: String = size.extract().ok()?;
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((&text, &text));
        Some([width.trim().parse().ok()?, height.trim().parse().ok()?])
    };
    let sides = size.extract().map(|side: usize| [side; 2]).or_else(|_| size.extract());
    let sides = sides.ok().or_else(typed).map(<(usize, usize)>::from);
    sides.ok_or_else(|| invalid("size", size, message!("python-size")))
}
