//! Anonymous memory maps for large tables that are read at random.

use std::io;
use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;

/// The limit on a table's size. There is none here, unlike in a browser.
pub(crate) const MOST_TABLE_BYTES: u64 = u64::MAX;

const HUGE_PAGE: usize = 2 << 20;

/// A zeroed slice of words in a memory map of its own. On Linux it asks for huge pages, which make
/// random reads much faster.
pub(crate) struct TableMemory {
    memory: MmapMut,
    count: usize,
}

impl TableMemory {
    pub(crate) fn zeroed(count: usize) -> io::Result<Self> {
        let bytes = 8 * count;
        // The system aligns a map to huge pages only if its size is a multiple of theirs.
        let memory = MmapMut::map_anon(if bytes > HUGE_PAGE / 4 {
            bytes.next_multiple_of(HUGE_PAGE)
        } else {
            bytes
        })?;
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(Self { memory, count })
    }
}

impl Deref for TableMemory {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        bytemuck::cast_slice(&self.memory[..8 * self.count])
    }
}

impl DerefMut for TableMemory {
    fn deref_mut(&mut self) -> &mut [u64] {
        bytemuck::cast_slice_mut(&mut self.memory[..8 * self.count])
    }
}
