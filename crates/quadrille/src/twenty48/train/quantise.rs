//! Weight quantisation, which fits millions of weights into a small file. The less a weight is
//! used, the more coarsely it is rounded. A binary search finds the finest rounding that fits.

use super::learner::Learner;
use crate::twenty48::formation::Formation;
use crate::twenty48::network::{Architecture, DOUBLING, Origin, encode};

/// With the network for sliding tiles, the shipped files take at most 8 MB together.
fn most_bytes(architecture: Architecture, formation: Formation) -> usize {
    match architecture {
        Architecture::Other(size) if size.cells() <= 9 => 1_000_000,
        Architecture::Other(size) if size.cells() <= 12 => 1_300_000,
        _ if formation == Formation::Block => 1_430_000,
        _ => 4_000_000,
    }
}

/// The finest rounding that fits, to within a few percent.
pub(super) fn file(learner: &Learner, architecture: Architecture, origin: Origin) -> Vec<u8> {
    let at =
        |notch: i32| rounded_file(learner, architecture, origin, libm::exp2f(notch as f32 / 8.0));
    let mut fitting = 256;
    let mut file = None;
    for stride in (0..8).rev().map(|bit| 1 << bit) {
        let trial = at(fitting - stride);
        if trial.len() <= most_bytes(architecture, origin.formation) {
            (fitting, file) = (fitting - stride, Some(trial));
        }
    }
    file.unwrap_or_else(|| at(fitting))
}

fn rounded_file(
    learner: &Learner,
    architecture: Architecture,
    origin: Origin,
    coarseness: f32,
) -> Vec<u8> {
    let (weights, errors) = learner.parts();
    let mut bases = Vec::new();
    let mut differences = Vec::with_capacity(architecture.weights());
    for (range, group) in architecture.weight_ranges() {
        for (weights, errors) in
            weights[range.clone()].chunks(group).zip(errors[range].chunks(group))
        {
            // The sum of a weight's absolute errors measures its use: how often it counts, and how
            // much is at stake then.
            let used = weights
                .iter()
                .zip(errors)
                .map(|(weight, &[_, uses])| (weight * DOUBLING as f32, uses));
            let base = base_of(used.clone(), coarseness);
            differences.extend(
                used.map(|(weight, uses)| round(weight - f32::from(base), uses, coarseness)),
            );
            bases.push(base);
        }
    }
    encode(architecture, origin, &bases, &differences)
}

fn base_of(used: impl Iterator<Item = (f32, f32)>, coarseness: f32) -> i16 {
    let mut sum = 0.0;
    let mut votes = 1e-9;
    let mut all_uses = 0.0;
    for (weight, uses) in used {
        (sum, votes, all_uses) = (sum + weight * uses.sqrt(), votes + uses.sqrt(), all_uses + uses);
    }
    round(sum / votes, all_uses, coarseness)
}

/// `value`, to a multiple of a power of two that shrinks as `uses` grow.
fn round(value: f32, uses: f32, coarseness: f32) -> i16 {
    if uses == 0.0 {
        return 0;
    }
    let root = uses.sqrt();
    let step = (1u32 << ((coarseness / (root * root.sqrt())) as u32).max(1).ilog2()) as f32;
    // A bias toward zero makes the file compress better, which gains more than the rounding loses.
    let lean = if step > 1.0 { 0.4 } else { 0.5 };
    (((value.abs() / step + lean) as u32 as f32) * step).copysign(value) as i16
}
