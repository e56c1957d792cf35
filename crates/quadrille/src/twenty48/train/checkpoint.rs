//! Checkpoints: a trainer's whole state as bytes, from which it goes on bit for bit.
//! `docs/formats.md` gives the layout.

use std::io;

use super::classic_curriculum::ClassicCurriculum;
use super::curriculum::{self, Curriculum};
use super::trainer::{AnyCurriculum, Trainer};
use crate::header::{Format, HeaderError, take_bytes};
use crate::message;
use crate::message::{Message, displayed_as_message};
use crate::twenty48::board::ranks::{NO_RANKS, Size};
use crate::twenty48::network::{Architecture, Header};

const FORMAT: Format = Format { magic: *b"QUADRTRN", newest_version: VERSION };
const VERSION: u64 = 3;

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
    fn of_header(error: HeaderError) -> Self {
        match error {
            HeaderError::Foreign => Self::Foreign,
            HeaderError::Version(version) => Self::Version(version),
            HeaderError::Damaged => Self::Damaged,
        }
    }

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
        let Self { architecture, origin, .. } = *self;
        let version = origin.version(if architecture == Architecture::Classic { 1 } else { 2 });
        Header { version, architecture, origin }.write(&FORMAT, |file| self.write_body(file))
    }

    fn write_body(&self, file: &mut Vec<u8>) {
        match &self.curriculum {
            AnyCurriculum::Classic(stages) => {
                file.extend(stages.starts.as_flattened().iter().flat_map(|start| start.0))
            }
            AnyCurriculum::Other(curriculum) => {
                write_curriculum(curriculum, self.architecture.size(), file)
            }
        }
        let (weights, errors) = self.learner.parts();
        for entry in (0..self.architecture.weights()).filter(|&entry| errors[entry][1] != 0.0) {
            let numbers = [weights[entry], errors[entry][0], errors[entry][1]];
            file.extend((entry as u32).to_le_bytes());
            file.extend(numbers.map(f32::to_le_bytes).as_flattened());
        }
    }

    /// The trainer that wrote this checkpoint. It goes on exactly as that one would have.
    ///
    /// # Errors
    /// If these are not the bytes of a checkpoint, whole and unchanged.
    pub fn resume(checkpoint: &[u8]) -> Result<Self, CheckpointError> {
        let (header, body) =
            Header::read(&FORMAT, checkpoint).map_err(CheckpointError::of_header)?;
        let Header { architecture, origin, .. } = header;
        let mut trainer = Self::of(architecture, origin.formation, origin.seed)
            .map_err(CheckpointError::NoMemory)?;
        trainer.origin = origin;
        let is_sound = origin.moves < 1 << 62 && trainer.read_body(body).is_some();
        is_sound.then_some(trainer).ok_or(CheckpointError::Damaged)
    }

    fn read_body(&mut self, mut bytes: &[u8]) -> Option<()> {
        match &mut self.curriculum {
            AnyCurriculum::Classic(stages) => read_classic_curriculum(stages, &mut bytes)?,
            AnyCurriculum::Other(curriculum) => {
                read_curriculum(curriculum, self.architecture.size(), &mut bytes)?
            }
        }
        let ((records, []), count) = (bytes.as_chunks::<16>(), self.architecture.weights()) else {
            return None;
        };
        let (weights, errors) = self.learner.parts_mut();
        for record in records {
            let [entry, numbers @ ..]: [[u8; 4]; 4] = bytemuck::cast(*record);
            let entry = u32::from_le_bytes(entry) as usize;
            let [weight, sum, sizes] = numbers.map(f32::from_le_bytes);
            (entry < count && weight.abs() < 1e6 && sum.abs() <= sizes).then_some(())?;
            (weights[entry], errors[entry]) = (weight, [sum, sizes]);
        }
        Some(())
    }
}

fn read_classic_curriculum(stages: &mut ClassicCurriculum, bytes: &mut &[u8]) -> Option<()> {
    for start in stages.starts.as_flattened_mut() {
        start.0 = take_bytes(bytes).filter(|ranks| ranks.iter().all(|&rank| rank <= 16))?;
    }
    Some(())
}

fn write_curriculum(curriculum: &Curriculum, size: Size, file: &mut Vec<u8>) {
    for stage in &curriculum.stages {
        file.extend(stage.record.map(f32::to_le_bytes).as_flattened());
        file.push(stage.starts.len() as u8);
        file.extend(stage.starts.iter().flat_map(|ranks| &ranks[..size.cells()]));
    }
}

fn read_curriculum(curriculum: &mut Curriculum, size: Size, bytes: &mut &[u8]) -> Option<()> {
    for stage in &mut curriculum.stages {
        let [episodes, deaths] = [take_bytes(bytes)?, take_bytes(bytes)?].map(f32::from_le_bytes);
        let count = usize::from(*bytes.split_off_first()?);
        (0.0 <= deaths && deaths <= episodes && episodes < 1e6 && count <= curriculum::STARTS)
            .then_some(())?;
        stage.record = [episodes, deaths];
        for _ in 0..count {
            let mut ranks = NO_RANKS;
            ranks[..size.cells()].copy_from_slice(bytes.split_off(..size.cells())?);
            stage.starts.push(ranks.iter().all(|&rank| rank <= 20).then_some(ranks)?);
        }
    }
    Some(())
}
