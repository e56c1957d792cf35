//! Fits the two neural networks behind the chance of the next tile by Adam, and replaces their shipped
//! files. That of the advised move learns by TD(λ), and that of the other moves learns from it.

use quadrille::Threads;
use quadrille::twenty48::{CHANCE_INPUTS, ChanceTerms, Endgame};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::other_moves::OtherMove;
use super::runs::End;
use super::starts::Start;
use super::training_games::{self, TrainingRun};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../quadrille/data/2048-chance.txt");
const OTHER_MOVE_FILE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../quadrille/src/twenty48/search/estimate/other_move.txt"
);

const ROUNDS: u64 = 320;

/// The first so many rounds also give examples of the other moves.
const OTHER_MOVE_ROUNDS: u64 = 40;

const UNITS: usize = 16;
const EPOCHS: usize = 40;
const BATCH: usize = 256;

/// The λ of TD(λ): how much a position learns from the end of its run, against the next position.
const LAMBDA: f64 = 0.8;

type Units = [[f64; CHANCE_INPUTS + 2]; UNITS];

/// A run, with the model's inputs in place of its boards.
pub struct Example {
    /// Each with its weight in the fit.
    samples: Vec<(ChanceTerms, f64)>,
    end: End,
}

impl Example {
    pub fn of(training_run: &TrainingRun, endgame: &Endgame) -> Self {
        let mut solver = training_games::new_solver(
            training_run.level,
            training_run.has_table.then_some(endgame),
        );
        // Level 1 is cheap and so has most runs, but level 3 is the default.
        let of_level = [0.5, 1.0, 2.0, 2.0][usize::from(training_run.level - 1)];
        let weighted = training_run.run.boards.iter().filter_map(|(made, board)| {
            let weight = match (training_run.start, made) {
                (Start::NewGame, _) => 0.3,
                (_, 0) => 3.0,
                _ => 1.0,
            };
            let terms = solver.advise(board).expect("it is playable").chance_terms()?;
            Some((terms, of_level * weight))
        });
        Self { samples: weighted.collect(), end: training_run.run.end }
    }

    /// Each sample whose bounds leave the model some room, with its weight and its target chance.
    fn targets(&self, units: Units) -> impl Iterator<Item = (&ChanceTerms, f64, f64)> {
        let mut later = match self.end {
            End::Made => Some(1.0),
            End::Lost => Some(0.0),
            End::Open => None,
        };
        self.samples.iter().rev().filter_map(move |(terms, weight)| {
            let predicted = terms.chance(&units);
            let target = later;
            // Over thousands of moves the model's small errors would add up, so the measured
            // risk of the stages takes over wherever it can.
            later = Some(if terms.is_settled {
                terms.least + terms.span
            } else {
                target.map_or(predicted, |target| LAMBDA * target + (1.0 - LAMBDA) * predicted)
            });
            Some((terms, *weight, target?)).filter(|_| terms.span > 0.01)
        })
    }
}

/// Adds the gradient of the log loss.
fn add_gradient(
    gradient: &mut Units,
    units: &Units,
    terms: &ChanceTerms,
    weight: f64,
    target: f64,
) {
    let mut activations = Vec::with_capacity(UNITS);
    let share = terms.share(units, |activation| activations.push(activation));
    let predicted = terms.least + terms.span * share;
    let slope = terms.span * share * (1.0 - share) / (predicted * (1.0 - predicted)).max(1e-9);
    let error = weight * (predicted - target) * slope;
    for ((sums, unit), activation) in gradient.iter_mut().zip(units).zip(activations) {
        let flatness = 1.0 - activation * activation;
        let inner = error * unit[CHANCE_INPUTS + 1] * flatness * flatness.sqrt();
        sums.iter_mut().zip(&terms.inputs).for_each(|(sum, input)| *sum += inner * input);
        sums[CHANCE_INPUTS] += inner;
        sums[CHANCE_INPUTS + 1] += error * activation;
    }
}

/// Adam with a little weight decay, and a rate that falls to 0. `targets` gives each sample with its
/// weight and its target chance, which may depend on the units so far.
fn fit<'a>(targets: impl Fn(&Units) -> Vec<(&'a ChanceTerms, f64, f64)>) -> Units {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let mut small = || 0.4 * (random.next_u64() as f64 / u64::MAX as f64 - 0.5);
    let mut units: Units = std::array::from_fn(|_| std::array::from_fn(|_| small()));
    let mut moments = [(0.0, 1.0); UNITS * (CHANCE_INPUTS + 2)];
    for epoch in 0..EPOCHS {
        let mut targets = targets(&units);
        for last in 1..targets.len() {
            targets.swap(last, (random.next_u64() % (last as u64 + 1)) as usize);
        }
        let rate = 0.005 * (1.0 - epoch as f64 / EPOCHS as f64).powi(2);
        for batch in targets.chunks(BATCH) {
            let mut gradient = [[0.0; CHANCE_INPUTS + 2]; UNITS];
            for &(terms, weight, target) in batch {
                add_gradient(&mut gradient, &units, terms, weight, target);
            }
            let weights = units.as_flattened_mut().iter_mut().zip(gradient.as_flattened());
            for ((weight, slope), (mean, square)) in weights.zip(&mut moments) {
                *mean += 0.1 * (slope - *mean);
                *square += 0.002 * (slope * slope - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-9) + 0.002 * *weight);
            }
        }
    }
    units
}

fn write(path: &str, units: &Units) {
    let rows = units.map(|unit| format!("    {unit:.3?},\n"));
    std::fs::write(path, format!("[\n{}]\n", rows.concat())).expect("the file can be written");
}

fn other_moves(runs: &[TrainingRun], round: u64, endgame: &Endgame) -> Vec<OtherMove> {
    let mut seeds = round << 32..;
    let mut examples = Vec::new();
    for TrainingRun { level, has_table, run, .. } in runs {
        let mut solver = training_games::new_solver(*level, has_table.then_some(endgame));
        for ((_, board), seed) in run.boards.iter().zip(&mut seeds) {
            examples.extend(OtherMove::all(&mut solver, board, seed));
        }
    }
    examples
}

fn fit_other_moves(examples: &[OtherMove], advised: &Units) -> Units {
    let samples = examples.iter().map(|example| example.target(|terms| terms.chance(advised)));
    let samples = Vec::from_iter(samples.filter(|(terms, _)| terms.span > 0.001));
    fit(|_| samples.iter().map(|(terms, target)| (terms, 1.0, *target)).collect())
}

pub fn run(endgame: &Endgame) {
    let (mut examples, mut others) = (Vec::new(), Vec::new());
    let play = |_: &mut (), round| {
        let runs = training_games::round(round, endgame);
        let others = (round < OTHER_MOVE_ROUNDS).then(|| other_moves(&runs, round, endgame));
        (Vec::from_iter(runs.iter().map(|run| Example::of(run, endgame))), others)
    };
    let keep = |(more, more_others): (Vec<Example>, Option<Vec<OtherMove>>)| {
        examples.extend(more);
        others.extend(more_others.unwrap_or_default());
        Ok::<(), ()>(())
    };
    Threads::default().map_in_order(0..ROUNDS, || (), play, keep).expect("keeping never fails");
    let units = fit(|units| examples.iter().flat_map(|example| example.targets(*units)).collect());
    write(FILE, &units);
    write(OTHER_MOVE_FILE, &fit_other_moves(&others, &units));
}
