//! The searches for rules in which a roll and a turn cost different times.
//!
//! `portfolio` chooses among them, and is the place to start reading.

mod bounded_dijkstra;
mod colour_repair;
mod dijkstra;
mod full_dijkstra;
mod label;
mod manhattan_astar;
mod packed_pose;
mod portfolio;
mod query;
mod queue;

pub(super) use portfolio::Portfolio;
pub(super) use query::Query;

#[cfg(test)]
mod tests;
