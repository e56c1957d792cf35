//! Converts a board argument to text, whether it is a string, a path, a list or an array. The
//! library's readers can then parse and validate every form in the same way.
//!
//! A list or an array is written with a line for each row, so the line number in an error is its
//! row.

use std::io::Write;

use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyInt, PyList, PySequence, PyString, PyTuple};
use quadrille::message;
use quadrille::message::Message;
use quadrille::text::{InputError, Note, Setting};

use crate::fault::{Fault, Result, located, worded};
use crate::stack::is_array;

/// One argument that holds boards, as text.
pub struct Source {
    /// The argument, as messages name it.
    pub name: String,
    pub text: Vec<u8>,
    /// Whether the text was made from a list. Its shape is then certain, so the reader's notes on
    /// what it has assumed are dropped.
    is_list: bool,
    may_hold_many: bool,
    /// Whether the caller has arguments such as `width`, which an error may then advise.
    has_settings: bool,
}

impl Source {
    /// An argument that must hold exactly one board.
    pub fn one(name: impl Into<String>, board: &Bound<PyAny>) -> Result<Self> {
        let name = name.into();
        let (text, is_list) = match text_of(board)? {
            Some(text) => (text, false),
            None => (write_rows(&name, &as_list(board)?)?, true),
        };
        Ok(Self { name, text, is_list, may_hold_many: false, has_settings: false })
    }

    /// For a function that has arguments such as `width`.
    pub fn with_settings(self) -> Self {
        Self { has_settings: true, ..self }
    }

    /// Reads the argument `name`, which is one board unless it `is_batch`. A batch is a text with
    /// any number of boards, or an iterable with a board in each item.
    ///
    /// `of_numbers` gets each board first, with its name. What it declines goes to `of_text`.
    pub fn read_all<Board>(
        name: &str,
        boards: &Bound<PyAny>,
        is_batch: bool,
        of_numbers: impl Fn(&Bound<PyAny>, &str) -> Option<Vec<Board>>,
        mut of_text: impl FnMut(Self) -> Result<Vec<Board>>,
    ) -> Result<Vec<Board>> {
        if is_batch && let Some(text) = text_of(boards)? {
            let name = name.into();
            let (is_list, may_hold_many, has_settings) = (false, true, true);
            return of_text(Self { name, text, is_list, may_hold_many, has_settings });
        }
        let mut read = |name: &str, board: &Bound<PyAny>| match of_numbers(board, name) {
            Some(read) => Ok(read),
            None => of_text(Self::one(name, board)?.with_settings()),
        };
        if !is_batch {
            return read(name, boards);
        }
        let items = if is_array(boards) { boards.clone() } else { as_list(boards)? };
        let mut all = Vec::new();
        for (index, board) in items.try_iter()?.enumerate() {
            boards.py().check_signals()?;
            all.extend(read(&format!("{name}[{index}]"), &board?)?);
        }
        Ok(all)
    }

    /// Collects what `finish` makes of each board that `reader` finds in this text. After each,
    /// `note` gives what the reader has assumed about it, which is added to `notes`.
    pub fn boards<
        Board,
        Finished,
        Reader: Iterator<Item = std::result::Result<Board, InputError>>,
    >(
        &self,
        mut reader: Reader,
        note: impl Fn(&Reader) -> Option<&Note>,
        notes: &mut Vec<Message>,
        finish: impl Fn(&mut Reader, Board) -> std::result::Result<Finished, InputError>,
    ) -> Result<Vec<Finished>> {
        let mut boards = Vec::new();
        while let Some(board) = reader.next() {
            boards.push(
                board.and_then(|it| finish(&mut reader, it)).map_err(|error| self.blame(error))?,
            );
            if boards.len() > 1 && !self.may_hold_many {
                return Err(Fault::of(&self.name, message!("python-several-boards")));
            }
            let note = note(&reader).filter(|_| !self.is_list);
            notes.extend(note.map(|note| located(&self.name, note.place(), note.message())));
        }
        Ok(boards)
    }

    pub fn blame(&self, error: InputError) -> Fault {
        let argument = |setting| match setting {
            Setting::Width => message!("python-give-width"),
            Setting::Exponents => message!("python-give-exponents"),
            Setting::Legend => message!("python-give-legend"),
        };
        Fault::in_text(
            &self.name,
            &error.advised(|setting| self.has_settings.then(|| argument(setting))),
        )
    }
}

/// The bytes of a text, of a file, or of a dictionary as JSON.
pub fn text_of(source: &Bound<PyAny>) -> PyResult<Option<Vec<u8>>> {
    let py = source.py();
    if is_plain_list(source) {
        Ok(None)
    } else if let Ok(text) = source.cast::<PyString>() {
        Ok(Some(text.to_string_lossy().into_owned().into()))
    } else if let Ok(bytes) = source.cast::<PyBytes>() {
        Ok(Some(bytes.as_bytes().into()))
    } else if source.is_instance_of::<PyDict>() {
        text_of(&py.import("json")?.call_method1("dumps", (source,))?)
    } else if source.hasattr(intern!(py, "__fspath__"))? {
        text_of(&py.import("pathlib")?.call_method1("Path", (source,))?.call_method0("read_bytes")?)
    } else {
        Ok(None)
    }
}

fn wrong_type(name: &str, value: &Bound<PyAny>) -> Fault {
    let kind = value.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(worded(&message!("python-not-a-board", name, kind))).into()
}

fn is_plain_list(value: &Bound<PyAny>) -> bool {
    value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>()
}

/// Converts an array, a tensor or a data frame to nested lists. Anything else stays as it is.
fn as_list<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let mut value = value.clone();
    for method in [intern!(value.py(), "to_numpy"), intern!(value.py(), "tolist")] {
        if !is_plain_list(&value) && !value.is_instance_of::<PyInt>() && value.hasattr(method)? {
            value = value.call_method0(method)?;
        }
    }
    Ok(value)
}

fn is_row(value: &Bound<PyAny>) -> bool {
    let is_cell = value.is_instance_of::<PyInt>() || value.is_instance_of::<PyString>();
    !is_cell && value.cast::<PySequence>().is_ok()
}

/// Joins a list of strings as lines. It returns `None` if an item is no string, or is a single
/// character, since the items are then cells.
fn lines_of(board: &Bound<PyAny>) -> Option<String> {
    let line = |item: PyResult<Bound<PyAny>>| {
        let text = item.ok()?.cast_into::<PyString>().ok()?;
        let line = text.to_str().ok()?.trim_end_matches(['\r', '\n']);
        (line.chars().count() != 1).then(|| format!("{line}\n"))
    };
    board.try_iter().ok()?.map(line).collect()
}

fn write_rows(name: &str, board: &Bound<PyAny>) -> Result<Vec<u8>> {
    if !is_row(board) {
        return Err(wrong_type(name, board));
    } else if let Some(lines) = lines_of(board) {
        return Ok(lines.into());
    }
    let mut text = Vec::new();
    write_list(&mut text, name, board, 1)?;
    Ok(text)
}

fn write_list(text: &mut Vec<u8>, name: &str, list: &Bound<PyAny>, depth: u32) -> Result<()> {
    if depth > 2 {
        return Err(message!("python-too-deep", name).into());
    }
    list.py().check_signals()?;
    text.push(b'[');
    for (index, item) in list.try_iter()?.enumerate() {
        let item = as_list(&item?)?;
        let is_row = is_row(&item);
        if index > 0 {
            text.extend(if is_row { &b",\n "[..] } else { b", " });
        }
        if is_row {
            write_list(text, name, &item, depth + 1)?;
        } else if let Some(number) =
            item.cast::<PyInt>().ok().and_then(|it| it.extract::<i64>().ok())
        {
            write!(text, "{number}").expect("a vector takes every write");
        } else {
            text.extend(item.repr()?.to_string_lossy().bytes());
        }
    }
    text.push(b']');
    Ok(())
}
