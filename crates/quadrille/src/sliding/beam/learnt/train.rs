//! Trains the network by self-imitation, with Adam.
//!
//! A beam solves a random board with the network as it is. At each depth, the board from which the
//! solution came should have had the best score. So the loss is the cross-entropy of a softmax over
//! that depth's boards, estimated from a few samples of them.

use std::array::from_fn;

use super::evaluator::{NetworkEvaluator, Node, Sums};
use super::model::{Model, VALUE_SCALE};
use super::network::*;
use crate::control::Control;
use crate::platform::cpu::with_best_instructions;
use crate::random::Random;
use crate::sliding::beam::search::{self, BeamOptions, BestPath, Candidate, Evaluator};
use crate::sliding::monitor::Monitor;
use crate::sliding::rules::position::{Frame, Position};

const BOARDS_A_STEP: usize = 8;

/// A beam gives up at this depth, which then counts as the length of its solution.
const GIVE_UP_LENGTH: usize = 600;

/// How many boards are sampled from each depth of a beam.
const SAMPLES: usize = 3;

/// An evaluator that also samples boards from each depth, with the softmax's probabilities.
struct Sampler<'a> {
    evaluator: NetworkEvaluator<'a>,
    layer: Vec<Node>,
    samples: &'a mut Vec<[Node; SAMPLES]>,
    random: &'a mut Random,
}

impl Sampler<'_> {
    fn draw(&mut self) {
        let Some(least) = self.layer.iter().map(|node| node.score).min() else { return };
        let mut sum = 0.0;
        let sums: Vec<_> = self
            .layer
            .iter()
            .map(|node| {
                sum += libm::expf((node.score - least) as f32 / -f32::from(VALUE_SCALE));
                sum
            })
            .collect();
        let first = self.random.below(1000) as f32 / 1000.0;
        self.samples.push(from_fn(|sample| {
            self.layer[sums
                .partition_point(|&below| below < sum * (first + sample as f32) / SAMPLES as f32)]
        }));
        self.layer.clear();
    }
}

impl Evaluator for Sampler<'_> {
    type Node = Node;
    type Extra = Sums;

    const DIVERSITY: u32 = NetworkEvaluator::DIVERSITY;

    fn begin_layer(&mut self) {
        self.draw();
    }

    #[inline(always)]
    fn expand(
        &mut self,
        nodes: &[Node],
        first: usize,
        left: usize,
        out: &mut Vec<Candidate<Sums>>,
    ) {
        self.layer.extend_from_slice(nodes);
        self.evaluator.expand(nodes, first, left, out);
    }

    #[inline(always)]
    fn apply(&mut self, parent: &Node, child: &mut Node, candidate: &Candidate<Sums>) {
        self.evaluator.apply(parent, child, candidate);
    }
}

/// The end of a random walk, short or long, on a frame that is most often 7×7 or 6×6.
pub(super) fn training_board(random: &mut Random) -> Position {
    let side = random.pick(&[7, 7, 7, 7, 7, 7, 7, 6, 6, 6, 6, 6, 5, 5, 4, 4]);
    let width = if random.percent(8) { random.between(2, side) } else { side };
    let frame = Frame { width, height: side, home: width * side - 1 };
    let mut position = Position::solved(frame);
    for _ in 0..random.between(200, 400) << random.below(7) {
        let way = random.pick(&crate::grid::Direction::ALL);
        if frame.neighbour(position.gap, way).is_some() {
            position.play(&[way]);
        }
    }
    position
}

/// Trains the network that guides the solver's beams on boards of up to 7×7.
///
/// The solver always uses the weights that were built into it. This is for those who want to
/// reproduce or improve them, as `examples/train_sliding.rs` does. Training uses one core, and the
/// same number of boards always gives the same weights.
///
/// ```
/// let mut trainer = quadrille::sliding::Trainer::new(16);
/// while trainer.fraction_done() < 1.0 {
///     trainer.step();
/// }
/// assert!(!trainer.weights_file().is_empty());
/// ```
pub struct Trainer {
    model: Model,
    /// The model's parameters, rounded as the solver uses them.
    pub(super) network: Box<Network>,
    random: Random,
    steps_done: usize,
    steps: usize,
}

impl Trainer {
    /// A trainer that will learn from this many random boards, rounded up to a multiple of 8. The
    /// number is needed at the start, since the learning rate and the beams' width follow a
    /// schedule.
    pub fn new(boards: usize) -> Self {
        let mut random = Random::new(1);
        let model = Model::new(&mut random);
        let mut network = Network::blank();
        model.write(&mut network);
        Self { model, network, random, steps_done: 0, steps: boards.div_ceil(BOARDS_A_STEP) }
    }

    /// How much of the training is done, from 0 to 1.
    pub fn fraction_done(&self) -> f32 {
        if self.steps_done == self.steps { 1.0 } else { self.steps_done as f32 / self.steps as f32 }
    }

    /// Learns from the next 8 boards, which takes about a tenth of a second. It does nothing once
    /// the training is done.
    pub fn step(&mut self) {
        if self.steps_done == self.steps {
            return;
        }
        self.steps_done += 1;
        let done = self.fraction_done();
        // Narrow beams teach most for their time, and wide ones teach to look further ahead.
        let width = 24 + (104.0 * done.powi(3)) as usize;
        for _ in 0..BOARDS_A_STEP {
            self.learn_from_one_board(width);
        }
        // The learning rate rises over the first 20 steps, and then falls linearly.
        let rate_factor = (1.01 - done).min(self.steps_done as f32 / 20.0);
        with_best_instructions(
            #[inline(always)]
            || {
                self.model.step(rate_factor, self.steps_done as i32);
                self.model.write(&mut self.network);
            },
        );
    }

    /// How good the network is now: the mean number of moves beyond the Manhattan distance that a
    /// beam of this `width` needs, on so many `boards` that no training sees. Less is better.
    pub fn mean_excess(&self, boards: usize, width: usize) -> f64 {
        mean_excess(&self.network, boards, width)
    }

    /// The weights, in the format of the library's `data/sliding.network`.
    pub fn weights_file(&self) -> Vec<u8> {
        self.network.clone().fields().concat()
    }

    /// Solves a random board by a beam of this `width`, and adds the gradient of its loss.
    fn learn_from_one_board(&mut self, width: usize) {
        let Self { model, network, random, .. } = self;
        let position = training_board(random);
        let evaluator = NetworkEvaluator::new(network, &position, 0);
        let root = evaluator.root(&position);
        let mut samples = Vec::new();
        let sampler = Sampler { evaluator, layer: Vec::new(), samples: &mut samples, random };
        let moves = run_beam(sampler, root, width).moves;
        let mut features = root.features;
        let mut gap = usize::from(root.gap);
        with_best_instructions(
            #[inline(always)]
            || {
                for (&way, samples) in moves.iter().zip(&samples) {
                    // Neighbouring depths teach much the same, so half of them are skipped.
                    if random.percent(50) {
                        let others =
                            samples.iter().filter(|sample| sample.features.tiles != features.tiles);
                        model.add_gradient(
                            network,
                            &features,
                            others.clone().count() as f32 / SAMPLES as f32,
                        );
                        for sample in others {
                            model.add_gradient(network, &sample.features, -1.0 / SAMPLES as f32);
                        }
                    }
                    let parent = features;
                    let from = (gap + STEPS[way as usize]) % CELLS;
                    network.slide(&parent, &mut features, from, gap);
                    gap = from;
                }
            },
        );
    }
}

fn run_beam<G: Evaluator>(evaluator: G, root: G::Node, width: usize) -> BestPath {
    Monitor::run(&Control::new(), |monitor| {
        let options = BeamOptions { width, shortest: GIVE_UP_LENGTH, seed: 0, monitor };
        search::search(evaluator, root, options).expect("nothing stops it")
    })
}

/// See [`Trainer::mean_excess`].
pub(super) fn mean_excess(network: &Network, boards: usize, width: usize) -> f64 {
    let random = &mut Random::new(u64::MAX);
    let excess = |position: Position| {
        let evaluator = NetworkEvaluator::new(network, &position, 0);
        let root = evaluator.root(&position);
        let solution = run_beam(evaluator, root, width).solution();
        solution.map_or(GIVE_UP_LENGTH, |moves| moves.len()) - position.manhattan_distance()
    };
    (0..boards).map(|_| excess(training_board(random))).sum::<usize>() as f64 / boards as f64
}
