//! Lists and clears the tables in a cache, which takes knowing those of every puzzle.

use std::io;

use crate::platform::cache::{Cache, StoredTable};
use crate::sliding;
use crate::twenty48::{Endgame, Weights};

impl Cache {
    /// Every file that has a table's name. Each table is read in full, to test its checksum.
    ///
    /// # Errors
    /// If the folder exists but cannot be read.
    pub fn list(&self) -> io::Result<Vec<StoredTable>> {
        self.list_for(purpose_of)
    }

    /// The names that [`list`](Self::list) gives, without reading any table.
    ///
    /// # Errors
    /// If the folder exists but cannot be read.
    pub fn names(&self) -> io::Result<Vec<String>> {
        self.names_for(purpose_of)
    }

    /// Deletes the table with this name, or every table, and returns the names of those that it
    /// deleted. A link stays, and so does any file that Quadrille did not write, whatever its name.
    ///
    /// # Errors
    /// If a table cannot be deleted.
    pub fn clear(&self, name: Option<&str>) -> io::Result<Vec<String>> {
        self.clear_for(name, purpose_of)
    }
}

fn purpose_of(name: &str) -> Option<String> {
    Endgame::purpose_of(name)
        .or_else(|| Weights::purpose_of(name))
        .or_else(|| sliding::purpose_of(name))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn another_table_under_the_endgames_name_is_damaged_and_a_users_copy_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path());
        let copies = ["sliding-4x4-copy", "sliding-04x4", "sliding-4x4-gap15", "2048-scores"];
        for name in copies.into_iter().chain([Endgame::NAME]) {
            cache.save(name, &purpose_of("sliding-4x4").unwrap(), &[1, 2, 3]).unwrap();
        }
        let [listed] = &cache.list().unwrap()[..] else { panic!("one file has a table's name") };
        assert_eq!((&*listed.name, listed.is_sound), (Endgame::NAME, false));
        assert!(Endgame::stored(&cache).unwrap().is_known_damaged());
        assert_eq!(cache.clear(None).unwrap(), [Endgame::NAME]);
        for name in copies {
            assert!(fs::exists(folder.path().join(format!("{name}.table"))).unwrap(), "{name}");
        }
    }
}
