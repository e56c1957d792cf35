//! Tables in the host's keeping. Each has a second file, with its checksum and what it is for.

use std::io;

use bytemuck::{cast_slice, cast_slice_mut};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::host;
use super::memory::TableMemory;

/// The solver tables that the browser keeps.
#[derive(Clone, Debug)]
pub struct Cache(());

impl Cache {
    /// There is only this one.
    pub fn standard() -> Option<Self> {
        Some(Self(()))
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        host::length_of(&format!("{name}.table")) > 0
    }

    /// The length of the table, which may still be damaged.
    pub(crate) fn words_in(&self, name: &str, _purpose: &str) -> Option<usize> {
        self.has(name).then(|| host::length_of(&format!("{name}.table")) / 8)
    }

    /// Nobody else keeps files there.
    pub(crate) fn check_room(&self, _name: &str) -> io::Result<()> {
        Ok(())
    }

    pub(crate) fn load(&self, name: &str, purpose: &str, _threads: usize) -> Option<TableMemory> {
        let file = format!("{name}.table");
        let mut sum = [0; 8];
        let mut table = TableMemory::zeroed(host::length_of(&file) / 8).ok()?;
        host::read(&file, cast_slice_mut(&mut table));
        host::read(&format!("{name}.sum"), &mut sum);
        (sum == checksum(purpose, &table)).then_some(table)
    }

    pub(crate) fn save(&self, name: &str, purpose: &str, table: &[u64]) -> io::Result<()> {
        host::write(&format!("{name}.table"), cast_slice(table));
        host::write(&format!("{name}.sum"), &checksum(purpose, table));
        Ok(())
    }
}

fn checksum(purpose: &str, table: &[u64]) -> [u8; 8] {
    xxh3_64_with_seed(cast_slice(table), xxh3_64(purpose.as_bytes())).to_le_bytes()
}
