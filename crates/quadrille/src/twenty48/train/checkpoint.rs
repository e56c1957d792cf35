//! A trainer on disk, to the last bit. `docs/formats.md` gives the layout.

use std::io;

use xxhash_rust::xxh3::xxh3_64;

use super::trainer::Trainer;
use crate::message;
use crate::message::{Message, displayed_as_message};
use crate::twenty48::network::shape;

const MAGIC: [u8; 8] = *b"QUADRTRN";
const VERSION: u64 = 1;

/// Why bytes are not a usable checkpoint.
#[derive(Debug)]
#[non_exhaustive]
pub enum CheckpointError {
    /// They do not start as a checkpoint does.
    Foreign,
    /// They have this version of the format, which a later release wrote.
    Version(u64),
    /// They are cut short or changed.
    Damaged,
    /// The system has no memory for a trainer.
    NoMemory(io::Error),
}

impl CheckpointError {
    /// What is wrong, in any language.
    pub fn message(&self) -> Message {
        match *self {
            Self::Foreign => message!("error-not-checkpoint"),
            Self::Version(version) => message!("error-file-too-new", version, known = VERSION),
            Self::Damaged => message!("error-file-damaged"),
            Self::NoMemory(_) => message!("error-no-memory-to-train"),
        }
    }
}

displayed_as_message!(CheckpointError, source: Self::NoMemory(cause) => cause);

impl Trainer {
    /// Everything that [`resume`](Self::resume) needs: up to 200 MB.
    pub fn checkpoint(&self) -> Vec<u8> {
        let header = [VERSION, 0, self.origin.seed, self.origin.moves].map(u64::to_le_bytes);
        let mut file = [&MAGIC, header.as_flattened()].concat();
        file.extend(self.stages.starts.as_flattened().iter().flat_map(|board| board.0));
        let (weights, errors) = self.learner.parts();
        for entry in (0..shape::WEIGHTS).filter(|&entry| errors[entry][1] != 0.0) {
            let numbers = [weights[entry], errors[entry][0], errors[entry][1]];
            file.extend((entry as u32).to_le_bytes());
            file.extend(numbers.map(f32::to_le_bytes).as_flattened());
        }
        let checksum = xxh3_64(&file[24..]);
        file[16..24].copy_from_slice(&checksum.to_le_bytes());
        file
    }

    /// The trainer that wrote this checkpoint. It goes on exactly as that one would have.
    ///
    /// # Errors
    /// If these are not the bytes of a checkpoint, whole and unchanged.
    pub fn resume(checkpoint: &[u8]) -> Result<Self, CheckpointError> {
        let rest = checkpoint.strip_prefix(&MAGIC).ok_or(CheckpointError::Foreign)?;
        let header = rest.as_chunks().0.first_chunk().ok_or(CheckpointError::Damaged)?;
        let [version, checksum, seed, moves] = header.map(u64::from_le_bytes);
        if version != VERSION {
            return Err(CheckpointError::Version(version));
        }
        let mut trainer = Self::new(seed).map_err(CheckpointError::NoMemory)?;
        trainer.origin.moves = moves;
        let is_sound = checksum == xxh3_64(&checkpoint[24..])
            && moves < 1 << 62
            && trainer.fill(&checkpoint[40..]).is_some();
        is_sound.then_some(trainer).ok_or(CheckpointError::Damaged)
    }

    fn fill(&mut self, bytes: &[u8]) -> Option<()> {
        let (mut records, []) = bytes.as_chunks::<16>() else { return None };
        for start in self.stages.starts.as_flattened_mut() {
            let ranks = records.split_off_first()?;
            start.0 = ranks.iter().all(|&rank| rank <= 16).then_some(*ranks)?;
        }
        let (weights, errors) = self.learner.parts_mut();
        for record in records {
            let [entry, numbers @ ..]: [[u8; 4]; 4] = bytemuck::cast(*record);
            let entry = u32::from_le_bytes(entry) as usize;
            let [weight, sum, sizes] = numbers.map(f32::from_le_bytes);
            (entry < shape::WEIGHTS && weight.abs() < 1e6 && sum.abs() <= sizes).then_some(())?;
            (weights[entry], errors[entry]) = (weight, [sum, sizes]);
        }
        Some(())
    }
}
