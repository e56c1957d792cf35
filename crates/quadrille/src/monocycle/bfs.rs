//! Plain breadth-first search, one level after another. The page animates it, and the solver does
//! not use it.

use std::collections::HashSet;

use super::maze::Maze;
use super::rules::{Action, Pose, Rules};

/// The poses that are first reached at time 0, 1, 2 and so on, under the classic rules. It ends
/// when no pose is new.
///
/// This takes about 100 bytes for each pose. To find a route, use a [`Solver`](super::Solver).
pub fn bfs_levels(maze: &Maze, start: Pose) -> impl Iterator<Item = Vec<Pose>> {
    let (rules, mut seen) = (Rules::default(), HashSet::from([start]));
    std::iter::successors(Some(vec![start]), move |poses| {
        let onward = |&pose| Action::ALL.map(|action| rules.apply(maze, pose, action));
        let next = poses.iter().flat_map(onward).flatten().filter(|&pose| seen.insert(pose));
        let level: Vec<Pose> = next.collect();
        (!level.is_empty()).then_some(level)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Cell;
    use crate::monocycle::{Goal, Heading, Solver};
    use crate::random::Random;

    #[test]
    fn it_meets_a_goal_at_the_solvers_time() {
        let (mut random, mut solver) = (Random::new(1), Solver::new(Rules::default()));
        let start = Pose { cell: Cell::new(0, 0), heading: Heading::East, colour: 1 };
        for _ in 0..100 {
            let maze =
                Maze::from_fn(7, 6, |cell| cell == start.cell || random.percent(75)).unwrap();
            let cell = Cell::new(random.below(6), random.below(7));
            let goal = Goal { cell, colour: random.below(5) as u8 };
            let time = bfs_levels(&maze, start)
                .position(|level| level.iter().any(|&pose| goal.is_met_by(pose)));
            let route = solver.solve(&maze, start, goal).unwrap();
            assert_eq!(time, route.map(|route| route.actions().len()));
        }
    }
}
