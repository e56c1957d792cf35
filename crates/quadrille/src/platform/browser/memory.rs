//! Memory for tables.

use std::io;
use std::ops::{Deref, DerefMut};

/// A phone ends a page that takes much more, and building a table takes twice its size.
pub(crate) const MOST_TABLE_BYTES: u64 = 64 << 20;

pub(crate) struct TableMemory(Box<[u64]>);

impl TableMemory {
    pub(crate) fn zeroed(count: usize) -> io::Result<Self> {
        bytemuck::try_zeroed_slice_box(count)
            .map(Self)
            .map_err(|()| io::ErrorKind::OutOfMemory.into())
    }
}

impl Deref for TableMemory {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl DerefMut for TableMemory {
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}
