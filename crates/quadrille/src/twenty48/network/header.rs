//! The header fields that weights files and training checkpoints share: a checksum of all that
//! follows it, the training's seed and moves, from version 2 on the board's size, and in version
//! 3 the formation.

use xxhash_rust::xxh3::xxh3_64;

use super::architecture::Architecture;
use crate::header::{Format, HeaderError, take_word};
use crate::twenty48::board::ranks::{LONGEST_SIDE, Size};
use crate::twenty48::formation::Formation;

/// The training that made a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    pub(crate) seed: u64,
    pub(crate) moves: u64,
    /// It is the row on every size but 4×4.
    pub(crate) formation: Formation,
}

impl Origin {
    /// The version in which a file of this training is written, where `usual` would do for the row.
    pub(crate) fn version(self, usual: u64) -> u64 {
        if self.formation == Formation::Block { 3 } else { usual }
    }
}

pub(crate) struct Header {
    /// Version 1 has no size, and is always for 4×4.
    pub(crate) version: u64,
    pub(crate) architecture: Architecture,
    pub(crate) origin: Origin,
}

impl Header {
    /// A whole file: this header, and what `write_body` appends to it.
    pub(crate) fn write(&self, format: &Format, write_body: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
        let mut fields = vec![0, self.origin.seed, self.origin.moves];
        if self.version > 1 {
            let Size { width, height } = self.architecture.size();
            fields.extend([width as u64, height as u64]);
        }
        if self.version > 2 {
            fields.push(u64::from(self.origin.formation == Formation::Block));
        }
        let mut file = format.header(self.version, &fields);
        write_body(&mut file);
        // The checksum is the first field, after the magic number and the version.
        let checksum = xxh3_64(&file[24..]);
        file[16..24].copy_from_slice(&checksum.to_le_bytes());
        file
    }

    /// The header and the body of a file whose checksum is right.
    pub(crate) fn read<'a>(
        format: &Format,
        mut file: &'a [u8],
    ) -> Result<(Self, &'a [u8]), HeaderError> {
        let version = format.take_version(&mut file)?;
        let header = Self::take_fields(version, &mut file).ok_or(HeaderError::Damaged)?;
        Ok((header, file))
    }

    fn take_fields(version: u64, bytes: &mut &[u8]) -> Option<Self> {
        take_word(bytes).filter(|&checksum| checksum == xxh3_64(bytes))?;
        let (seed, moves) = (take_word(bytes)?, take_word(bytes)?);
        let mut side =
            || take_word(bytes)?.try_into().ok().filter(|side| (2..=LONGEST_SIDE).contains(side));
        let size =
            if version == 1 { Size::CLASSIC } else { Size { width: side()?, height: side()? } };
        let formation = match if version > 2 { take_word(bytes)? } else { 0 } {
            0 => Formation::Row,
            1 if size == Size::CLASSIC => Formation::Block,
            _ => return None,
        };
        let origin = Origin { seed, moves, formation };
        Some(Self { version, architecture: Architecture::of(size), origin })
    }
}
