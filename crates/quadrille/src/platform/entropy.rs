//! The one source of numbers that no seed decides.

use std::hash::{BuildHasher, RandomState};

/// A seed that differs from call to call. It is short enough to write down.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
