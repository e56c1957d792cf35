//! The header of every binary file: a magic number of eight bytes, the format's version, and then
//! the format's own fields. Each number is a little-endian word of 64 bits.

/// One of the binary formats in `docs/formats.md`.
pub(crate) struct Format {
    pub(crate) magic: [u8; 8],
    /// Every version from 1 to this one can be read.
    pub(crate) newest_version: u64,
}

/// Why a header is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HeaderError {
    /// The file starts with another magic number.
    Foreign,
    /// The file has this unknown version.
    Version(u64),
    /// The file is cut short or changed.
    Damaged,
}

impl Format {
    pub(crate) fn header(&self, version: u64, fields: &[u64]) -> Vec<u8> {
        let words = [version].into_iter().chain(fields.iter().copied());
        self.magic.into_iter().chain(words.flat_map(u64::to_le_bytes)).collect()
    }

    /// Takes the magic number and the version off the front of `bytes`, and returns the version.
    pub(crate) fn take_version(&self, bytes: &mut &[u8]) -> Result<u64, HeaderError> {
        if take_bytes(bytes) != Some(self.magic) {
            return Err(HeaderError::Foreign);
        }
        let version = take_word(bytes).ok_or(HeaderError::Damaged)?;
        if (1..=self.newest_version).contains(&version) {
            Ok(version)
        } else {
            Err(HeaderError::Version(version))
        }
    }
}

/// Takes a word off the front of `bytes`, if there is one.
pub(crate) fn take_word(bytes: &mut &[u8]) -> Option<u64> {
    take_bytes(bytes).map(u64::from_le_bytes)
}

/// Takes `LENGTH` bytes off the front of `bytes`, if there are so many.
pub(crate) fn take_bytes<const LENGTH: usize>(bytes: &mut &[u8]) -> Option<[u8; LENGTH]> {
    bytes.split_off(..LENGTH)?.try_into().ok()
}
