//! Derives new inputs from the given ones, for a problem that has a reference and no generator.
//!
//! The statement is not known, so an input is made by seeded mutation of the `tokens` of a given one,
//! within the `domains` that the tests show, and is kept only if it has their `invariants`. A few tests
//! show only part of what a statement allows, so their domains are widened. An input may still lie
//! outside the statement, so no verdict ever rests on one.

mod domains;
mod invariants;
mod mutation;
mod tokens;

use std::collections::HashSet;

use fastrand::Rng;

use super::bytes::{as_characters, from_characters};
use invariants::Invariants;
use mutation::Mutator;

/// Longer inputs are slow to run, and show no more.
const MOST_BYTES: usize = 4 << 10;
/// Only so many of the given inputs are learnt from.
const MOST_GIVEN: usize = 64;
/// So many inputs are taken to reach the limits of the statement.
const ENOUGH_GIVEN: usize = 12;
/// So many mutants are made for each input that is wanted, since many break an invariant.
const ATTEMPTS: usize = 30;

/// Up to `count` different inputs that are like the `given` ones, and none of them.
pub(super) fn derived_inputs(given: &[&[u8]], count: usize, seed: u64) -> Vec<Vec<u8>> {
    let short = given.iter().filter(|input| input.len() <= MOST_BYTES).take(MOST_GIVEN);
    let texts: Vec<_> = short.map(|input| as_characters(input)).collect();
    let inputs = tokens::read(&texts);
    if inputs.is_empty() {
        return Vec::new();
    }
    let are_few = given.len() < ENOUGH_GIVEN;
    let invariants = Invariants::of(&inputs, are_few);
    let mutator = Mutator::new(&inputs, are_few);
    let random = &mut Rng::with_seed(seed);
    let mut seen: HashSet<_> = given.iter().map(|input| input.to_vec()).collect();
    (0..count * ATTEMPTS)
        .map(|attempt| mutator.mutant(&inputs[attempt % inputs.len()], random))
        .filter(|mutant| invariants.hold_for(mutant))
        .map(|mutant| from_characters(&tokens::text(&mutant)))
        .filter(|input| seen.insert(input.clone()))
        .take(count)
        .collect()
}

#[cfg(test)]
mod tests;
