//! Takes boards straight from lists and NumPy arrays of whole numbers. This is the fast twin of
//! `source.rs`. It declines whatever is unusual, so that the text reader alone reports errors.

use std::slice::ChunksExact;

use num_traits::AsPrimitive;
use numpy::{
    Element, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods,
};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyTuple};

/// More cells than any call can use. It stops a list that repeats one long row from filling the
/// memory here.
const MOST_CELLS: usize = 1 << 30;

/// An unsigned type that holds one cell.
pub trait Number: Copy + TryFrom<u64> + AsPrimitive<u64> {
    /// Keeps only the low bits of `wide`.
    fn truncated(wide: u64) -> Self;
}

impl<T: Copy + TryFrom<u64> + AsPrimitive<u64>> Number for T
where
    u64: AsPrimitive<T>,
{
    fn truncated(wide: u64) -> Self {
        wide.as_()
    }
}

/// Boards of one size, of at least two rows and two columns.
pub struct Stack<T> {
    pub width: usize,
    pub height: usize,
    /// Whether the argument had an axis that counts the boards.
    pub is_batch: bool,
    cells: Vec<T>,
}

/// What an argument may hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    Board,
    Batch,
    /// Two axes are then a board's rows and columns, unless `width` shows that each row is a board.
    Either,
}

impl<T: Number> Stack<T> {
    /// The boards in `value`. A flat one has this `width`, or else is square.
    pub fn of(value: &Bound<PyAny>, holds: Holds, width: Option<usize>) -> Option<Self> {
        let mut grid = Grid::new();
        grid.add(value, 0)?;
        let shape = &grid.shape[..grid.axes];
        let is_batch = match (holds, shape) {
            (Holds::Either, &[_, length]) => width.is_some_and(|width| width != length),
            (Holds::Either, _) => shape.len() == 3,
            _ => holds == Holds::Batch,
        };
        let (height, columns) = match *shape.get(usize::from(is_batch)..)? {
            [height, columns] => (height, columns),
            // Four numbers may be one row of a larger board.
            [length] if length > 4 || width.is_some() => {
                let columns = width.unwrap_or(length.isqrt());
                let height = if width.is_some() { length / columns } else { columns };
                (height * columns == length).then_some((height, columns))?
            }
            _ => return None,
        };
        let fits = height.min(columns) > 1 && width.is_none_or(|width| width == columns);
        fits.then_some(Self { width: columns, height, is_batch, cells: grid.cells })
    }

    /// The cells of each board, in reading order.
    pub fn boards(&self) -> ChunksExact<'_, T> {
        self.cells.chunks_exact(self.width * self.height)
    }
}

/// The cells of one board that is given as rows, with its width.
pub fn rows<T: Number>(value: &Bound<PyAny>) -> Option<(usize, Vec<T>)> {
    let mut grid = Grid::new();
    grid.add(value, 0)?;
    let [height, width, _] = grid.shape;
    (grid.axes == 2 && height.min(width) > 1).then_some((width, grid.cells))
}

/// Whether `value` is a NumPy array. NumPy is asked only about its own types, since it may be
/// missing.
pub fn is_array(value: &Bound<PyAny>) -> bool {
    value.get_type().hasattr(intern!(value.py(), "__array_struct__")).unwrap_or(false)
        && value.is_exact_instance_of::<PyUntypedArray>()
}

/// Numbers along up to three axes, while they are being collected.
struct Grid<T> {
    axes: usize,
    shape: [usize; 3],
    cells: Vec<T>,
}

impl<T: Number> Grid<T> {
    fn new() -> Self {
        Self { axes: 0, shape: [0; 3], cells: Vec::with_capacity(32) }
    }

    /// Adds a number, or the items along `axis`.
    fn add(&mut self, value: &Bound<PyAny>, axis: usize) -> Option<()> {
        if let Ok(number) = value.cast_exact::<PyInt>() {
            let cell = T::try_from(number.extract::<i64>().ok()?.try_into().ok()?).ok()?;
            (axis == self.axes).then(|| self.cells.push(cell))
        } else if let Ok(list) = value.cast_exact::<PyList>() {
            self.add_items(list.iter(), axis)
        } else if let Ok(tuple) = value.cast_exact::<PyTuple>() {
            self.add_items(tuple.iter(), axis)
        } else if is_array(value) {
            self.add_array(value.cast().ok()?, axis)
        } else {
            None
        }
    }

    fn add_items<'py>(
        &mut self,
        mut items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>,
        axis: usize,
    ) -> Option<()> {
        self.meet(axis, items.len())?;
        items.try_for_each(|item| self.add(&item, axis + 1))
    }

    /// Records the length of a new axis, or checks that of a known one.
    fn meet(&mut self, axis: usize, length: usize) -> Option<()> {
        if axis == self.axes && self.cells.is_empty() {
            *self.shape.get_mut(axis)? = length;
            self.axes += 1;
            let cells = self.shape[..self.axes].iter().copied().try_fold(1, usize::checked_mul)?;
            return (1..=MOST_CELLS).contains(&cells).then_some(());
        }
        (axis < self.axes && self.shape[axis] == length).then_some(())
    }

    fn add_array(&mut self, array: &Bound<PyUntypedArray>, axis: usize) -> Option<()> {
        (axis..).zip(array.shape()).try_for_each(|(axis, &length)| self.meet(axis, length))?;
        if axis + array.ndim() != self.axes {
            return None;
        }
        let (py, dtype) = (array.py(), array.dtype());
        let copy;
        let array = if array.is_c_contiguous() && array.is_aligned() {
            array.as_any()
        } else {
            copy = array.call_method0(intern!(py, "copy")).ok()?;
            &copy
        };
        match (dtype.kind(), dtype.itemsize()) {
            (b'b', 1) => self.extend::<u8>(&array.call_method1(intern!(py, "view"), ("u1",)).ok()?),
            (b'u', 1) => self.extend::<u8>(array),
            (b'u', 2) => self.extend::<u16>(array),
            (b'u', 4) => self.extend::<u32>(array),
            (b'u', 8) => self.extend::<u64>(array),
            (b'i', 1) => self.extend::<i8>(array),
            (b'i', 2) => self.extend::<i16>(array),
            (b'i', 4) => self.extend::<i32>(array),
            (b'i', 8) => self.extend::<i64>(array),
            (b'f', 4) => self.extend::<f32>(array),
            (b'f', 8) => self.extend::<f64>(array),
            _ => None,
        }
    }

    /// Adds the numbers of an array, if each is whole and fits a cell.
    fn extend<Stored>(&mut self, array: &Bound<PyAny>) -> Option<()>
    where
        Stored: Element + Default + PartialOrd + AsPrimitive<i64>,
        i64: AsPrimitive<Stored>,
    {
        let array = array.cast::<PyArrayDyn<Stored>>().ok()?.try_readonly().ok()?;
        // Without an early exit, the compiler can convert many numbers at once.
        let mut are_exact = true;
        self.cells.extend(array.as_slice().ok()?.iter().map(|&number| {
            let cell = T::truncated(number.as_() as u64);
            are_exact &= (number >= Stored::default()) & ((cell.as_() as i64).as_() == number);
            cell
        }));
        are_exact.then_some(())
    }
}
