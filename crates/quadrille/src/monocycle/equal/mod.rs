//! The search for rules in which a roll and a turn cost the same.

mod astar;
mod bit_parallel_bfs;

pub(super) use astar::AStar;
