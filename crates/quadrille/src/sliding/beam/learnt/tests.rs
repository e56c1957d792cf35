use super::evaluator::NetworkEvaluator;
use super::network::Network;
use super::search_within;
use super::train::{Trainer, mean_excess, training_board};
use crate::platform::threads::Cores;
use crate::random::Random;
use crate::sliding::beam::search::{BeamOptions, Evaluator};
use crate::sliding::monitor::Monitor;
use crate::sliding::optimal::ConflictSearch;
use crate::sliding::pattern::Store;
use crate::sliding::rules::position::{Frame, Position};

#[test]
fn a_value_that_follows_the_moves_is_the_value_worked_out_afresh() {
    let random = &mut Random::new(1);
    let network = Network::shipped();
    for _ in 0..40 {
        let mut position = training_board(random);
        let mut evaluator = NetworkEvaluator::new(network, &position, 0);
        let mut node = evaluator.root(&position);
        for _ in 0..100 {
            let parent = node;
            let mut candidates = Vec::new();
            evaluator.expand(&[parent], 0, usize::MAX, &mut candidates);
            let candidate = random.pick(&candidates);
            evaluator.apply(&parent, &mut node, &candidate);
            position.play(&[crate::grid::Direction::ALL[candidate.step as usize]]);
            let fresh = evaluator.root(&position);
            assert_eq!((node.features, node.gap), (fresh.features, fresh.gap));
            assert_eq!(node.score, if position.is_solved() { 0 } else { fresh.score });
        }
    }
}

#[test]
fn training_shortens_solutions() {
    let mut trainer = Trainer::new(240);
    let before = trainer.mean_excess(20, 30);
    while trainer.fraction_done() < 1.0 {
        trainer.step();
    }
    let after = trainer.mean_excess(20, 30);
    let shipped = mean_excess(Network::shipped(), 20, 30);
    assert!(after.max(shipped) < 0.85 * before, "{before} {after} {shipped}");
}

#[test]
fn a_trainer_writes_the_format_of_the_shipped_file() {
    let mut trainer = Trainer::new(0);
    *trainer.network = Network::shipped().clone();
    assert!(trainer.weights_file() == include_bytes!("../../../../data/sliding.network"));
}

#[test]
fn a_beam_within_the_tables_bounds_finds_the_shortest_solution_and_none_shorter() {
    let random = &mut Random::new(3);
    let frame = Frame { width: 3, height: 3, home: 8 };
    let database = Store::new(frame, None, 1).small().unwrap();
    let mut position = Position::solved(frame);
    let cores = Cores::new(1);
    for _ in 0..10 {
        for way in (0..99).map(|_| random.pick(&crate::grid::Direction::ALL)).collect::<Vec<_>>() {
            if frame.neighbour(position.gap, way).is_some() {
                position.play(&[way]);
            }
        }
        let plain = ConflictSearch::new(&position);
        let monitor = Monitor::unlimited();
        let mut lengths = (position.manhattan_distance()..).step_by(2);
        let least = lengths
            .find(|&length| plain.iterate(length, &cores, monitor).unwrap().is_some())
            .unwrap();
        let within = |shortest| {
            let beam = BeamOptions { width: 2000, shortest, seed: 0, monitor };
            search_within(&database, &position, beam).unwrap().solution()
        };
        let moves = within(least + 1).unwrap();
        let mut after = position.clone();
        after.play(&moves);
        assert!(after.is_solved() && moves.len() == least && within(least).is_none());
    }
}
