use super::*;
use crate::twenty48::{Level, Solver, Weights};

const CHECKPOINT: &[u8] = include_bytes!("../../../fixtures/2048-v1.checkpoint");

fn mean_score(trainer: &Trainer) -> u64 {
    let weights = Weights::from_bytes(&trainer.weights_file()).unwrap();
    assert_eq!((weights.seed(), weights.moves()), (trainer.seed(), trainer.moves()));
    let mut solver = Solver::with_weights(Level::new(1).unwrap(), weights);
    (0..30).map(|seed| solver.play(seed).score()).sum::<u64>() / 30
}

#[test]
fn training_makes_a_better_player() {
    let mut trainer = Trainer::new(3).unwrap();
    trainer.train_for(1000);
    let before = mean_score(&trainer);
    (0..3).for_each(|_| trainer.train());
    let after = mean_score(&trainer);
    assert!(after > 2 * before, "{before} became {after}");
}

#[test]
fn a_resumed_trainer_goes_on_bit_for_bit() {
    let mut unbroken = Trainer::new(5).unwrap();
    unbroken.train_for(20_000);
    let mut resumed = Trainer::resume(&unbroken.checkpoint()).unwrap();
    unbroken.train_for(20_000);
    resumed.train_for(20_000);
    assert!(unbroken.checkpoint() == resumed.checkpoint());
}

/// This also pins the recipe, on every kernel: if it fails, the shipped weights are not reproduced.
#[test]
fn a_version_1_checkpoint_still_opens_and_is_what_its_seed_gives() {
    let mut trainer = Trainer::new(1).unwrap();
    trainer.train_for(480);
    assert!(trainer.checkpoint() == CHECKPOINT);
    assert!(Trainer::resume(CHECKPOINT).unwrap().checkpoint() == CHECKPOINT);
}

#[test]
fn a_damaged_checkpoint_is_refused() {
    for at in [0, 8, 16, 24, 32, 40, CHECKPOINT.len() - 1] {
        let mut changed = CHECKPOINT.to_vec();
        changed[at] ^= 2;
        assert!(Trainer::resume(&changed).is_err() && Trainer::resume(&CHECKPOINT[..at]).is_err());
    }
}
