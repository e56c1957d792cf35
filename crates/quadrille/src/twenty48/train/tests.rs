use super::*;
use crate::twenty48::endgame::pinned::{TARGETS, Target};
use crate::twenty48::{ExactValues, Game, Level, Solver, Weights};
use crate::{Control, Progress, Stopped, Threads};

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
fn version_1_weights_still_open_and_play_as_their_training_does() {
    let games = |file: &[u8]| {
        let weights = Weights::from_bytes(file).unwrap();
        let mut solver = Solver::with_weights(Level::new(1).unwrap(), weights);
        (0..5).map(|seed| solver.play(seed).score()).collect::<Vec<_>>()
    };
    let mut trainer = Trainer::new(1).unwrap();
    trainer.train_for(2000);
    let stored = include_bytes!("../../../fixtures/2048-v1.weights");
    assert_eq!(games(stored), games(&trainer.weights_file()));
}

/// A trainer for the block, whose tables are pruned so far that they are solved in a moment.
fn with_small_tables(mut trainer: Trainer) -> Trainer {
    let target = Target { most_in_foot: 6, seldom_doubled: 3, least_chance: 0.0, ..TARGETS[1] };
    trainer.block = Some(block::BlockRecipe::new(&[target]).unwrap());
    trainer
}

/// This also pins the recipe: if it fails, the shipped weights for the block are not reproduced.
#[test]
fn a_version_3_checkpoint_is_what_its_seed_gives_and_goes_on_bit_for_bit() {
    let stored = include_bytes!("../../../fixtures/2048-v3.checkpoint");
    let mut unbroken = with_small_tables(Trainer::for_block(1).unwrap());
    unbroken.train_for(240);
    assert!(unbroken.checkpoint() == stored);
    let resumed = Trainer::resume(stored).unwrap();
    assert!(resumed.is_for_block());
    let hashes = [unbroken, with_small_tables(resumed)].map(|mut trainer| {
        trainer.train_for(100_000);
        xxhash_rust::xxh3::xxh3_64(&trainer.checkpoint())
    });
    assert_eq!(hashes, [8035947382377981463; 2]);
}

#[test]
fn version_3_weights_open_and_are_known_to_be_for_the_block() {
    let weights = Weights::from_bytes(include_bytes!("../../../fixtures/2048-v3.weights")).unwrap();
    assert!(weights.is_for_block() && !Weights::shipped().is_for_block());
    assert_eq!((weights.seed(), weights.moves(), weights.size()), (1, 240, (4, 4)));
}

fn other_trainers() -> [Trainer; 3] {
    [(3, 3), (3, 4), (5, 4)].map(|size| Trainer::for_size(size, 1).unwrap())
}

#[test]
fn the_other_recipes_go_on_bit_for_bit_with_any_threads() {
    for mut unbroken in other_trainers() {
        unbroken.set_threads(Threads::new(1));
        unbroken.train_for(20_000);
        let mut resumed = Trainer::resume(&unbroken.checkpoint()).unwrap();
        resumed.set_threads(Threads::new(3));
        unbroken.train_for(20_000);
        resumed.train_for(20_000);
        assert!(unbroken.checkpoint() == resumed.checkpoint());
    }
}

/// If this fails, the shipped weights are not reproduced.
#[test]
fn the_other_recipes_are_those_of_the_shipped_weights() {
    let hashes = other_trainers().map(|mut trainer| {
        trainer.train_for(50_000);
        xxhash_rust::xxh3::xxh3_64(&trainer.checkpoint())
    });
    assert_eq!(hashes, [10491072710935251575, 15968096415234822966, 10316920333438357503]);
}

#[test]
fn a_version_2_checkpoint_still_opens() {
    let checkpoint = include_bytes!("../../../fixtures/2048-v2.checkpoint");
    let trainer = Trainer::resume(checkpoint).unwrap();
    assert!(trainer.size() == (2, 2) && trainer.checkpoint() == checkpoint);
}

#[test]
fn one_round_gives_most_of_the_perfect_score_on_2x3() {
    let mut trainer = Trainer::for_size((2, 3), 1).unwrap();
    trainer.train();
    let weights = Weights::from_bytes(&trainer.weights_file()).unwrap();
    let mut solver = Solver::with_weights(Level::new(2).unwrap(), weights);
    let scores = (0..1000).map(|seed| solver.play_on((2, 3), seed, u64::MAX).unwrap().score());
    let start = Game::new(2, 3, 0).unwrap().board().clone();
    let exact_values = ExactValues::of_all(&[start], &Control::new()).unwrap().remove(0);
    let perfect = exact_values.expected_score(exact_values.best().unwrap()).unwrap();
    let mean = scores.sum::<u64>() as f64 / 1000.0;
    assert!((0.75..1.05).contains(&(mean / perfect)), "{mean} against {perfect}");
}

#[test]
fn training_reports_each_round_and_stops_after_the_one_that_is_cancelled() {
    let parent = Control::new();
    let canceller = parent.clone();
    let control = parent.on_progress(move |progress| {
        if let Progress::Trained { moves: Trainer::ROUND, .. } = progress {
            canceller.cancel();
        }
    });
    let mut trainer = Trainer::for_size((2, 2), 1).unwrap();
    assert_eq!(trainer.train_until(3 * Trainer::ROUND, &control), Err(Stopped::Cancelled));
    assert_eq!(trainer.moves(), Trainer::ROUND);
}

#[test]
fn a_damaged_checkpoint_is_refused() {
    for at in [0, 8, 16, 24, 32, 40, CHECKPOINT.len() - 1] {
        let mut changed = CHECKPOINT.to_vec();
        changed[at] ^= 2;
        assert!(Trainer::resume(&changed).is_err() && Trainer::resume(&CHECKPOINT[..at]).is_err());
    }
}
