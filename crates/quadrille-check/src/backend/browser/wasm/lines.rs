//! The lines of the user's source: where each one's code begins, and which are on the stack.
//!
//! Browsers differ in what a stack trace tells, so a program keeps its own: a ring of numbers at
//! [`LINES`], in which each of the user's functions writes its current line at its depth.

use std::collections::HashMap;

use gimli::{AttributeValue, DebugLine, DebugLineOffset, LittleEndian};

use super::module::{DEPTH, LINES, Module};
use crate::backend::browser::host;

/// The length of the ring, which is a power of two.
pub(super) const RING: usize = 64;

/// The line that begins at each offset in the `module`, by its DWARF line tables.
pub(super) fn line_starts(module: &Module, file_name: &str) -> gimli::Result<HashMap<usize, u32>> {
    let tables = DebugLine::new(module.debug_line, LittleEndian);
    let mut starts = HashMap::new();
    let mut offset = 0;
    while offset < module.debug_line.len() {
        let table = tables.program(DebugLineOffset(offset), 4, None, None)?;
        offset += 4 + table.header().unit_length();
        let mut rows = table.rows();
        while let Some((header, row)) = rows.next_row()? {
            let is_own = matches!(
                row.file(header).map(|file| file.path_name()),
                Some(AttributeValue::String(name)) if name.ends_with(file_name.as_bytes())
            );
            if let Some(line) = row.line().filter(|_| is_own && !row.end_sequence()) {
                starts.insert(
                    module.code_start.wrapping_add(row.address() as usize),
                    line.get() as u32,
                );
            }
        }
    }
    Ok(starts)
}

/// The lines on the stack of the current instance, the innermost first.
pub(crate) fn stack_lines() -> Vec<u32> {
    let ring = host::peek(LINES, 4 * RING);
    let (entries, _) = ring.as_chunks();
    let depths = (1..=host::global(DEPTH) as usize).rev().take(RING);
    depths.map(|depth| u32::from_le_bytes(entries[depth % RING])).collect()
}
