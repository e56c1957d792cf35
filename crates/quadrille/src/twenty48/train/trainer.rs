//! The trainer's entry point. It trains in rounds, through `classic` on 4×4 and `batches` on the
//! other sizes.

use std::io;

use super::block::BlockRecipe;
use super::classic_curriculum::ClassicCurriculum;
use super::curriculum::Curriculum;
use super::learner::Learner;
use super::recipe::RowRecipe;
use super::{batches, classic, quantise};
use crate::control::{Control, Progress, Stopped};
use crate::platform::threads::Threads;
use crate::random::Random;
use crate::twenty48::board::ranks::Size;
use crate::twenty48::board::representation::PackedSize;
use crate::twenty48::endgame::pinned::TARGETS;
use crate::twenty48::formation::Formation;
use crate::twenty48::network::{Architecture, Origin, Tuples};
use crate::twenty48::solver::{Unplayable, is_playable_side};

/// Training in progress. It takes 150 MB, or 500 MB for the block.
///
/// ```
/// use quadrille::twenty48::{Trainer, Weights};
///
/// let mut trainer = Trainer::new(1)?;
/// trainer.train();
/// let weights = Weights::from_bytes(&trainer.weights_file())?;
/// assert_eq!(weights.moves(), Trainer::ROUND);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Trainer {
    pub(super) architecture: Architecture,
    pub(super) origin: Origin,
    pub(super) learner: Learner,
    pub(super) curriculum: AnyCurriculum,
    /// For the network of the block.
    pub(super) block: Option<BlockRecipe>,
    threads: Threads,
}

/// Where the episodes start.
pub(super) enum AnyCurriculum {
    Classic(ClassicCurriculum),
    Other(Curriculum),
}

impl Trainer {
    /// The moves that one call of [`train`](Self::train) plays.
    pub const ROUND: u64 = 1_000_000;

    /// A trainer of the 4×4 network that knows nothing yet.
    ///
    /// # Errors
    /// If there is not enough memory.
    pub fn new(seed: u64) -> io::Result<Self> {
        Self::of(Architecture::Classic, Formation::Row, seed)
    }

    /// A trainer of the second 4×4 network, which plays the late stages beside the
    /// [`Endgame`](crate::twenty48::Endgame) table and keeps its large tiles in a 2×3 block. The
    /// first round takes some seconds longer, since it solves the block.
    ///
    /// # Errors
    /// If there is not enough memory.
    pub fn for_block(seed: u64) -> io::Result<Self> {
        Self::of(Architecture::Classic, Formation::Block, seed)
    }

    /// A trainer for boards of this width and height.
    ///
    /// # Errors
    /// If a side is not from 2 to 8, or there is not enough memory.
    pub fn for_size((width, height): (usize, usize), seed: u64) -> io::Result<Self> {
        if !is_playable_side(width) || !is_playable_side(height) {
            return Err(io::Error::new(
                io::ErrorKind::InvalidInput,
                Unplayable::Size(width, height).message(),
            ));
        }
        Self::of(Architecture::of(Size { width, height }), Formation::Row, seed)
    }

    pub(super) fn of(
        architecture: Architecture,
        formation: Formation,
        seed: u64,
    ) -> io::Result<Self> {
        let curriculum = match architecture {
            Architecture::Classic => AnyCurriculum::Classic(ClassicCurriculum::new()),
            _ => AnyCurriculum::Other(Curriculum::new(architecture.size())),
        };
        let origin = Origin { seed, moves: 0, formation };
        let block =
            (formation == Formation::Block).then(|| BlockRecipe::new(&TARGETS)).transpose()?;
        let threads = Threads::default();
        Ok(Self { architecture, origin, learner: Learner::new()?, curriculum, block, threads })
    }

    /// The threads that it may use, which never change the result. The 4×4 networks learn on one.
    pub fn set_threads(&mut self, threads: Threads) {
        self.threads = threads;
    }

    /// The width and the height that it trains for, the longer side first.
    pub fn size(&self) -> (usize, usize) {
        (self.architecture.size().width, self.architecture.size().height)
    }

    /// Whether it was made by [`for_block`](Self::for_block).
    pub fn is_for_block(&self) -> bool {
        self.block.is_some()
    }

    /// The seed that it began with.
    pub fn seed(&self) -> u64 {
        self.origin.seed
    }

    /// The moves that it has learnt from.
    pub fn moves(&self) -> u64 {
        self.origin.moves
    }

    /// An estimate of the mean score without any search, from the latest rounds. For the block, the
    /// stages that it does not play count as passed.
    pub fn score(&self) -> f64 {
        match &self.curriculum {
            AnyCurriculum::Classic(stages) => stages.mean_score(f64::from(!self.is_for_block())),
            AnyCurriculum::Other(curriculum) => curriculum.mean_score(),
        }
    }

    /// Plays and learns from one more [`ROUND`](Self::ROUND).
    pub fn train(&mut self) {
        self.train_for(Self::ROUND);
    }

    /// Trains round by round until it has learnt from at least `moves` in all, and reports each
    /// round to `control` as [`Progress::Trained`].
    ///
    /// # Errors
    /// If `control` stops it, which it can do after each round. Training can go on from there.
    pub fn train_until(&mut self, moves: u64, control: &Control) -> Result<(), Stopped> {
        while self.moves() < moves {
            self.train();
            control.report(Progress::Trained { moves: self.moves(), score: self.score() });
            control.check()?;
        }
        Ok(())
    }

    /// What has been learnt, rounded to fit 4 MB or less, for [`Weights::from_bytes`](crate::twenty48::Weights).
    pub fn weights_file(&self) -> Vec<u8> {
        quantise::file(&self.learner, self.architecture, self.origin)
    }

    pub(super) fn train_for(&mut self, moves: u64) {
        // Each round seeds its own generator and starts its own episodes, so a checkpoint need not
        // store either.
        let random = Random::new(Random::new(self.origin.seed).bits() ^ self.origin.moves);
        let Self { architecture, learner, block, threads, .. } = self;
        match &mut self.curriculum {
            AnyCurriculum::Classic(stages) => match block.as_mut().map(|it| it.solved(*threads)) {
                Some(recipe) => classic::Round { learner, stages, recipe }.play(moves, random),
                None => classic::Round { learner, stages, recipe: &RowRecipe }.play(moves, random),
            },
            AnyCurriculum::Other(curriculum) => {
                let round =
                    batches::Round { learner, curriculum, threads: *threads, moves, random };
                match PackedSize::of(architecture.size()) {
                    Some(packed_size) => round.play(&Tuples::new(packed_size)),
                    None => round.play(&Tuples::new(architecture.size())),
                }
            }
        }
        self.origin.moves += moves;
    }
}
