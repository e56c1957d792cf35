//! The search for rules in which a roll and a turn cost the same.
//!
//! `bit_parallel_bfs` finds the times to the goal without colour. `astar` then searches with colour,
//! and takes those times as its heuristic.

mod astar;
mod bit_parallel_bfs;

pub(super) use astar::AStar;
