//! Additive pattern databases, zero-aware and at one bit an entry.
//!
//! A *pattern* is a group of tiles. Its table tells how many moves of those tiles it takes to bring
//! them home, if all other tiles are alike and move for free. The groups are disjoint, so their
//! values add up to a lower bound.
//!
//! The tables are *zero-aware*: the group's tiles may cut the other cells into regions, and an
//! entry knows which region holds the gap. So an entry has two parts. Its *slot* is the set of
//! cells that the group covers, together with the gap's region. Its *permutation* is the order of
//! the group's tiles in those cells.
//!
//! A move changes a value by exactly 1. A search that knows the old value therefore needs only bit
//! 1 of the new one, and that bit is all that a table holds.

mod build;
pub(super) mod colouring;
mod database;
#[cfg(not(target_os = "unknown"))]
mod listing;
mod partition;
mod permutations;
mod permuter;
mod slots;
mod store;
mod table;
mod view;

pub(super) use database::{BATCH, Change, Database, MoveBatch, Node};
#[cfg(not(target_os = "unknown"))]
pub(crate) use listing::purpose_of;
pub(super) use partition::MOST_CELLS;
pub(super) use store::Store;

/// Evaluates `$body` with the constant `$groups` set to a node size that suits `$database`.
macro_rules! with_groups {
    ($database:expr, $groups:ident => $body:expr) => {
        match $database.groups() {
            ..=2 => {
                const $groups: usize = 2;
                $body
            }
            3..=4 => {
                const $groups: usize = 4;
                $body
            }
            _ => {
                const $groups: usize = 6;
                $body
            }
        }
    };
}

pub(super) use with_groups;
