//! Zero-aware additive pattern databases, at one bit an entry.
//!
//! A pattern is a group of tiles. Its table knows how often those tiles must move to get home, if
//! the others are all alike and move for free. The groups are disjoint, so their values add up to a
//! lower bound. An entry is a *slot* (the cells that the group covers, and the region of the rest
//! that holds the gap) and the *order* of the group's tiles in those cells.
//!
//! A move changes a value by exactly 1, so a search that knows the old value needs only bit 1 of
//! the new one, and that is all that a table holds.

mod build;
pub(super) mod colouring;
mod database;
#[cfg(not(target_os = "unknown"))]
mod listing;
mod orders;
mod plan;
mod shifter;
mod slots;
mod store;
mod table;
mod view;

pub(super) use database::{BATCH, Change, Database, Node, Tries};
pub(super) use plan::MOST_CELLS;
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
