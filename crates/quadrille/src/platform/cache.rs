//! The disk cache of solver tables. A table can always be built again, so a file that fails any
//! check is treated as absent.
//!
//! A file is a 32-byte header and the table. The header is `QUADRTBL` and three little-endian
//! words: the format's version, a hash of what the table is for, and a checksum of the table.
//!
//! The folder may be one of the user's own. So a file is deleted or replaced only if it has a table's
//! name, is no link, and starts as a table does.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::memory::TableMemory;
use super::threads;
use crate::header::{Format, take_word};
use crate::message;

const FORMAT: Format = Format { magic: *b"QUADRTBL", newest_version: 1 };
const HEADER_BYTES: usize = 32;
const ENDING: &str = ".table";

/// A table is read and hashed in pieces of 4 MiB, which threads share.
const PIECE_WORDS: usize = 1 << 19;

/// A folder of solver tables.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let cache = quadrille::Cache::new(folder.path());
/// assert!(cache.list()?.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cache {
    folder: PathBuf,
}

/// A table in a [`Cache`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StoredTable {
    /// Its name, such as `sliding-4x4`.
    pub name: String,
    /// The size of its file.
    pub bytes: u64,
    /// Whether its version and checksum are right, and it is what its name says.
    /// If not, it is built again when needed.
    pub is_sound: bool,
}

impl Cache {
    /// The cache in `folder`, which is made when the first table is saved.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// The folder in `QUADRILLE_CACHE`, or else `quadrille` in the platform's cache folder.
    pub fn standard() -> Option<Self> {
        let chosen = std::env::var_os("QUADRILLE_CACHE").filter(|folder| !folder.is_empty());
        let native = || {
            Some(
                etcetera::base_strategy::choose_native_strategy()
                    .ok()?
                    .cache_dir()
                    .join("quadrille"),
            )
        };
        chosen.map(PathBuf::from).or_else(native).map(Self::new)
    }

    /// Where the tables are.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Every file that has a table's name. `purpose_of` knows those names, and what each is for.
    pub(crate) fn list_for(&self, purpose_of: PurposeOf) -> io::Result<Vec<StoredTable>> {
        let describe = |name: String| {
            let bytes = self.path(&name).metadata().ok()?.len();
            let is_sound = self.load(&name, &purpose_of(&name)?, threads::all_cores()).is_some();
            Some(StoredTable { name, bytes, is_sound })
        };
        Ok(self.names_for(purpose_of)?.into_iter().filter_map(describe).collect())
    }

    /// Deletes our own table with this name, or all of them, and returns the names of those deleted.
    pub(crate) fn clear_for(
        &self,
        name: Option<&str>,
        purpose_of: PurposeOf,
    ) -> io::Result<Vec<String>> {
        let is_chosen = |found: &str| name.is_none_or(|name| name == found);
        self.remove_drafts(|found| is_chosen(found) && purpose_of(found).is_some())?;
        let mut names = self.names_for(purpose_of)?;
        names.retain(|found| is_chosen(found) && !is_foreign(&self.path(found)));
        names.iter().try_for_each(|name| fs::remove_file(self.path(name)))?;
        Ok(names)
    }

    /// Makes sure that saving the table with this name would replace nothing of the user's.
    ///
    /// # Errors
    /// If a link, or a file that is no table, has its name.
    pub fn check_room(&self, name: &str) -> io::Result<()> {
        if is_foreign(&self.path(name)) {
            let refusal = message!("error-foreign-table-file", file = format!("{name}{ENDING}"));
            return Err(io::Error::new(io::ErrorKind::AlreadyExists, refusal));
        }
        Ok(())
    }

    /// Whether [`load`](Self::load) is worth a try.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.path(name).is_file()
    }

    /// The length of the table, if its header is that of this `purpose`. It may still be damaged.
    pub(crate) fn words_in(&self, name: &str, purpose: &str) -> Option<usize> {
        self.read_header(name, purpose).map(|(words, _)| words)
    }

    /// The table, if it is sound and was saved for this `purpose`.
    pub(crate) fn load(&self, name: &str, purpose: &str, threads: usize) -> Option<TableMemory> {
        let (words, expected_sum) = self.read_header(name, purpose)?;
        let path = self.path(name);
        // A copy of our own stays sound whatever then happens to the file, as a mapping would not.
        let mut table = TableMemory::zeroed(words).ok()?;
        let sum = AtomicU64::new(0);
        threads::for_each(threads, (0..).zip(table.chunks_mut(PIECE_WORDS)), |(number, piece)| {
            // A piece that cannot be read fails the checksum.
            if read_piece(&path, number, piece).is_ok() {
                sum.fetch_add(hash(number, piece), Ordering::Relaxed);
            }
        });
        (sum.into_inner() == expected_sum).then_some(table)
    }

    /// Writes the table whole or not at all, and never over a file of the user's.
    pub(crate) fn save(&self, name: &str, purpose: &str, table: &[u64]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        // With one writer at a time, any draft that is found here is that of a killed writer.
        let lock =
            File::options().create(true).append(true).open(self.folder.join("quadrille.lock"))?;
        // Where locks do not work, the worst outcome is that another writer fails to save.
        let _ = lock.lock();
        self.check_room(name)?;
        let _ = self.remove_drafts(|found| found == name);
        let mut file = AtomicWriteFile::open(self.path(name))?;
        let fields = [xxh3_64(purpose.as_bytes()), checksum(table)];
        file.write_all(&FORMAT.header(FORMAT.newest_version, &fields))?;
        file.write_all(bytemuck::cast_slice(table))?;
        file.commit()
    }

    /// Deletes what killed writers have left of the tables whose names are chosen. Outside Linux,
    /// `AtomicWriteFile` writes to `.FILE.XXXXXX` first, and such a draft can be very large.
    fn remove_drafts(&self, is_chosen: impl Fn(&str) -> bool) -> io::Result<()> {
        for file in self.file_names()? {
            let table = file
                .rsplit_once('.')
                .filter(|(_, random)| random.len() == 6)
                .and_then(|(hidden, _)| hidden.strip_prefix('.')?.strip_suffix(ENDING));
            let path = self.folder.join(&file);
            if table.is_some_and(&is_chosen) && !is_foreign(&path) {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    /// The table's length in words and its stored checksum, if it was saved for this `purpose`.
    fn read_header(&self, name: &str, purpose: &str) -> Option<(usize, u64)> {
        let mut file = self.has(name).then(|| File::open(self.path(name)))?.ok()?;
        let mut header = [0; HEADER_BYTES];
        file.read_exact(&mut header).ok()?;
        let mut fields = &header[..];
        FORMAT.take_version(&mut fields).ok()?;
        take_word(&mut fields).filter(|&hash| hash == xxh3_64(purpose.as_bytes()))?;
        let checksum = take_word(&mut fields)?;
        let bytes = usize::try_from(file.metadata().ok()?.len()).ok()?.checked_sub(HEADER_BYTES)?;
        bytes.is_multiple_of(8).then_some((bytes / 8, checksum))
    }

    /// The names of the tables that have a file, in order.
    pub(crate) fn names_for(&self, purpose_of: PurposeOf) -> io::Result<Vec<String>> {
        let files = self.file_names()?;
        let names = files.iter().filter_map(|file| file.strip_suffix(ENDING));
        let mut names: Vec<String> =
            names.filter(|name| purpose_of(name).is_some()).map(String::from).collect();
        names.sort();
        Ok(names)
    }

    fn file_names(&self) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let files = entries.flatten().filter(|entry| entry.path().is_file());
        Ok(files.filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}{ENDING}"))
    }
}

/// What the table with some name is for, or `None` if Quadrille gives no table that name.
type PurposeOf = fn(&str) -> Option<String>;

/// Whether something is there that Quadrille did not write. A killed writer can leave an empty file.
fn is_foreign(path: &Path) -> bool {
    let starts_as_table = || {
        let mut start = Vec::new();
        File::open(path)?.take(FORMAT.magic.len() as u64).read_to_end(&mut start)?;
        io::Result::Ok(FORMAT.magic.starts_with(&start))
    };
    path.symlink_metadata()
        .is_ok_and(|found| !(found.is_file() && starts_as_table().unwrap_or(false)))
}

/// The sum of each piece's hash, so that threads can share the work of testing it.
fn checksum(table: &[u64]) -> u64 {
    let hashes = (0..).zip(table.chunks(PIECE_WORDS)).map(|(number, piece)| hash(number, piece));
    hashes.fold(0, u64::wrapping_add)
}

fn hash(number: u64, piece: &[u64]) -> u64 {
    xxh3_64_with_seed(bytemuck::cast_slice(piece), number)
}

fn read_piece(path: &Path, number: u64, piece: &mut [u64]) -> io::Result<()> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(HEADER_BYTES as u64 + number * 8 * PIECE_WORDS as u64))?;
    file.read_exact(bytemuck::cast_slice_mut(piece))
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAME: &str = "sliding-test";

    fn purpose_of(name: &str) -> Option<String> {
        (name == NAME).then(|| "counting".to_owned())
    }

    fn is_listed_as_sound(cache: &Cache) -> bool {
        cache.list_for(purpose_of).unwrap()[0].is_sound
    }

    fn counting(words: usize) -> Vec<u64> {
        (1..=words as u64).collect()
    }

    fn load(cache: &Cache, purpose: &str) -> Option<Vec<u64>> {
        cache.load(NAME, purpose, 2).map(|table| table.to_vec())
    }

    #[test]
    fn a_version_1_file_still_opens() {
        let cache = Cache::new(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/cache-v1"));
        assert_eq!(load(&cache, "counting"), Some(vec![1, 2, 3]));
    }

    #[test]
    fn any_damage_is_noticed() {
        let folder = tempfile::tempdir().unwrap();
        let words = 2 * PIECE_WORDS + 999;
        let cache = Cache::new(folder.path());
        cache.save(NAME, "counting", &counting(words)).unwrap();
        assert_eq!(load(&cache, "counting").as_deref(), Some(&*counting(words)));
        assert!(is_listed_as_sound(&cache));
        assert_eq!(load(&cache, "another purpose"), None);

        let path = cache.path(NAME);
        let sound = fs::read(&path).unwrap();
        let flipped = [0, 8, 24, 32, sound.len() - 1].map(|at| {
            let mut bytes = sound.clone();
            bytes[at] ^= 1;
            bytes
        });
        let mut swapped = sound.clone();
        swapped[32..][..16 * PIECE_WORDS].rotate_left(8 * PIECE_WORDS);
        let resized = [0, 31, sound.len() - 8].map(|length| sound[..length].to_vec());
        for damaged in
            flipped.into_iter().chain(resized).chain([swapped, [&sound[..], &[0]].concat()])
        {
            fs::write(&path, damaged).unwrap();
            assert!(load(&cache, "counting").is_none() && !is_listed_as_sound(&cache));
        }
    }

    #[test]
    fn a_loaded_table_outlasts_the_truncation_of_its_file() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path());
        cache.save(NAME, "counting", &counting(99_999)).unwrap();
        let table = cache.load(NAME, "counting", 1).unwrap();
        File::create(cache.path(NAME)).unwrap();
        assert!(*table == counting(99_999));
    }

    #[test]
    fn writers_at_once_leave_one_sound_table_and_clearing_spares_other_files() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path());
        fs::write(folder.path().join("mine.table"), "keep").unwrap();
        let [draft, notes] =
            ["a1B2c3", "backup"].map(|end| folder.path().join(format!(".{NAME}.table.{end}")));
        fs::write(&draft, "QUADRTBL from a killed writer").unwrap();
        fs::write(&notes, "keep").unwrap();
        threads::for_each(4, 0..16, |_| cache.save(NAME, "counting", &counting(99_999)).unwrap());
        assert!(load(&cache, "counting").is_some() && !draft.exists());
        assert_eq!(cache.clear_for(None, purpose_of).unwrap(), [NAME]);
        assert!(folder.path().join("mine.table").exists() && notes.exists());
    }

    #[test]
    fn a_foreign_file_with_a_tables_name_is_neither_cleared_nor_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path());
        fs::write(cache.path(NAME), "my notes").unwrap();
        let refusal = cache.save(NAME, "counting", &counting(9)).unwrap_err();
        assert_eq!(refusal.kind(), io::ErrorKind::AlreadyExists);
        assert!(cache.clear_for(Some(NAME), purpose_of).unwrap().is_empty());
        assert_eq!(fs::read(cache.path(NAME)).unwrap(), b"my notes");
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_read_but_neither_cleared_nor_written_through() {
        let folder = tempfile::tempdir().unwrap();
        let elsewhere = Cache::new(folder.path().join("elsewhere"));
        elsewhere.save(NAME, "counting", &counting(3)).unwrap();
        let cache = Cache::new(folder.path());
        let link = cache.path(NAME);
        std::os::unix::fs::symlink(elsewhere.path(NAME), &link).unwrap();
        assert!(cache.save(NAME, "counting", &counting(9)).is_err());
        assert!(cache.clear_for(None, purpose_of).unwrap().is_empty() && link.is_symlink());
        assert_eq!(load(&cache, "counting"), Some(counting(3)));
    }
}
