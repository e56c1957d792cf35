use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::num::NonZeroU8;

use super::*;
use crate::grid::Cell;
use crate::random::Random;

/// The obvious twin of all searches: Dijkstra's algorithm straight from the rules.
pub(super) fn least_time(rules: &Rules, maze: &Maze, start: Pose, goal: Goal) -> Option<u64> {
    let mut settled = HashSet::new();
    let mut heap = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((time, pose))) = heap.pop() {
        if goal.is_met_by(pose) {
            return Some(time);
        }
        if settled.insert(pose) {
            for action in Action::ALL {
                let next = rules.apply(maze, pose, action);
                heap.extend(next.map(|next| Reverse((time + rules.cost(action), next))));
            }
        }
    }
    None
}

/// Scattered walls, or corridors with some loops.
fn random_maze(largest_side: usize, random: &mut Random) -> Maze {
    let [width, height] = [(); 2].map(|()| 1 + random.below(largest_side));
    if random.percent(25) {
        let (corridors, doors) = (perfect_maze(width, height, random), [0, 3, 15][random.below(3)]);
        return Maze::from_fn(width, height, |cell| {
            corridors.is_road(cell) || random.percent(doors)
        })
        .unwrap();
    }
    let walls = [0, 5, 20, 30, 40][random.below(5)];
    Maze::from_fn(width, height, |_| !random.percent(walls)).unwrap()
}

pub(super) fn random_query(
    rules: &Rules,
    largest_side: usize,
    random: &mut Random,
) -> (Maze, Pose, Goal) {
    let mut maze = random_maze(largest_side, random);
    let [from, to] =
        [(); 2].map(|()| Cell::new(random.below(maze.height()), random.below(maze.width())));
    let [colour, goal_colour] = [(); 2].map(|()| random.below(rules.colours.get().into()) as u8);
    maze.set_road(from, true);
    let start = Pose { cell: from, heading: Heading::ALL[random.below(4)], colour };
    (maze, start, Goal { cell: to, colour: goal_colour })
}

/// The time of `actions`, after checking that they can be ridden to the goal.
pub(super) fn ridden_time(
    rules: &Rules,
    maze: &Maze,
    start: Pose,
    goal: Goal,
    actions: &[Action],
) -> u64 {
    let poses = rules.ride(maze, start, actions).unwrap();
    assert!(goal.is_met_by(poses[poses.len() - 1]), "{start:?} to {goal:?}, {rules:?}");
    rules.time(actions)
}

/// Solves random queries with one solver, and returns how many had a route.
fn compare_with_twin(rules: Rules, queries: u64, largest_side: usize) -> usize {
    let mut solver = Solver::new(rules);
    let mut routes = 0;
    for seed in 0..queries {
        let (maze, start, goal) = random_query(&rules, largest_side, &mut Random::new(seed));
        let route = solver.solve(&maze, start, goal).unwrap();
        let time = route.as_ref().map(Route::time);
        assert_eq!(time, least_time(&rules, &maze, start, goal), "seed {seed}, {rules:?}");
        if let Some(route) = route {
            assert_eq!(ridden_time(&rules, &maze, start, goal, route.actions()), route.time());
            routes += 1;
        }
    }
    routes
}

pub(super) fn rules(colours: u8, step_cost: u32, turn_cost: u32) -> Rules {
    Rules { colours: NonZeroU8::new(colours).unwrap(), step_cost, turn_cost }
}

#[test]
fn the_classic_rules_match_the_twin() {
    assert!(compare_with_twin(Rules::default(), 4000, 4) > 2000);
    assert!(compare_with_twin(Rules::default(), 1000, 20) > 500);
    assert!(compare_with_twin(Rules::default(), 100, 70) > 50);
}

#[test]
fn other_wheels_match_the_twin() {
    for colours in [1, 2, 3, 4, 7, 12] {
        assert!(compare_with_twin(rules(colours, 3, 3), 1000, 3) > 200);
        assert!(compare_with_twin(rules(colours, 1, 1), 200, 20) > 40);
    }
    assert!(compare_with_twin(rules(255, 1, 1), 100, 3) > 30);
}

#[test]
fn other_costs_match_the_twin() {
    for rules in [rules(1, 1, 1000), rules(5, 7, 2), rules(5, 1, 0), rules(4, 0, 1), rules(5, 0, 0)]
    {
        assert!(compare_with_twin(rules, 200, 14) > 40);
    }
    assert!(compare_with_twin(rules(5, u32::MAX, u32::MAX - 1), 50, 14) > 10);
    for rules in [rules(5, 1, 3), rules(1, 1, 1000)] {
        assert!(compare_with_twin(rules, 20, 100) > 7);
    }
}

#[test]
fn a_stopped_search_says_so_and_leaves_the_solver_sound() {
    let maze = Maze::from_fn(30, 30, |_| true).unwrap();
    let start = Pose { cell: Cell::new(0, 0), heading: Heading::North, colour: 0 };
    let goal = Goal { cell: Cell::new(29, 29), colour: 0 };
    for rules in [rules(5, 1, 1), rules(5, 1, 3)] {
        let mut solver = Solver::new(rules);
        let out_of_time = crate::Control::new().within(std::time::Duration::ZERO);
        for control in [crate::Control::cancelled_when(|| true), out_of_time] {
            assert_eq!(solver.solve_until(&maze, start, goal, &control), Err(QueryError::Stopped));
        }
        let time = solver.solve(&maze, start, goal).unwrap().map(|route| route.time());
        assert_eq!(time, least_time(&rules, &maze, start, goal));
    }
}

#[test]
fn nodes_count_the_last_query_alone() {
    let maze = Maze::from_fn(20, 20, |cell| cell != Cell::new(5, 5)).unwrap();
    let start = Pose { cell: Cell::new(0, 0), heading: Heading::North, colour: 0 };
    for rules in [rules(5, 1, 1), rules(5, 1, 3), rules(1, 1, 1000)] {
        let mut solver = Solver::new(rules);
        let [far, near, wall, again] = [19, 1, 5, 19].map(|at| {
            solver.solve(&maze, start, Goal { cell: Cell::new(at, at), colour: 0 }).unwrap();
            solver.nodes()
        });
        assert!(far > near && near > 0, "{far} and {near}, {rules:?}");
        assert_eq!((wall, again), (0, far), "{rules:?}");
    }
}

#[test]
fn senseless_queries_are_errors() {
    let maze = Maze::from_fn(2, 1, |cell| cell.col == 0).unwrap();
    let solve = |start_col, goal_col, colour| {
        let start = Pose { cell: Cell::new(0, start_col), heading: Heading::East, colour };
        let goal = Goal { cell: Cell::new(0, goal_col), colour: 0 };
        Solver::new(Rules::default()).solve(&maze, start, goal)
    };
    assert_eq!(solve(2, 0, 0), Err(QueryError::StartOutside(Cell::new(0, 2))));
    assert_eq!(solve(0, 2, 0), Err(QueryError::GoalOutside(Cell::new(0, 2))));
    assert_eq!(solve(1, 0, 0), Err(QueryError::StartOnWall(Cell::new(0, 1))));
    assert_eq!(solve(0, 0, 5), Err(QueryError::NoSuchColour { colour: 5, colours: 5 }));
    assert_eq!(solve(0, 1, 0), Ok(None));
}

#[test]
fn building_by_rows_matches_building_by_cells() {
    for seed in 0..200 {
        let random = &mut Random::new(seed);
        let (width, height) = (1 + random.below(140), 1 + random.below(20));
        let maze = Maze::from_fn(width, height, |_| random.percent(60)).unwrap();
        let (mut by_roads, mut by_walls) = (MazeBuilder::new(width), MazeBuilder::new(width));
        for row in 0..height {
            let draw = |road: char, wall: char| -> String {
                let is_road = |col| maze.is_road(Cell::new(row, col));
                (0..width).map(|col| if is_road(col) { road } else { wall }).collect()
            };
            by_roads.push_with_roads(&draw('.', ['X', '墙'][row % 2]), b".").unwrap();
            by_walls.push_with_walls(&draw(['.', '路'][row % 2], '#'), b"#").unwrap();
        }
        assert_eq!(by_roads.finish(), maze, "seed {seed}");
        assert_eq!(by_walls.finish(), maze, "seed {seed}");
    }
}

#[test]
fn pictures_and_maps_give_the_same_maze() {
    let picture = Picture::read("  S.#\n  X.E \n".as_bytes()).unwrap();
    assert_eq!((picture.start(), picture.goal()), (Some(Cell::new(0, 0)), Some(Cell::new(1, 2))));
    let map = Picture::read("type ocblock\nheight 2\nwidth 3\nmap\nS.T\n@G.\n".as_bytes()).unwrap();
    assert_eq!((map.maze(), map.start(), map.goal()), (picture.maze(), None, None));
}

#[test]
fn bad_pictures_name_their_fault() {
    let refusals = [
        ("", "line 1, column 1: expected a maze, found the end of the file"),
        ("...\n..\n", "line 2, column 3: expected a row of 3 cells, found 2"),
        (
            "S.\n.S\n",
            "line 2, column 2: expected one start, found a second; the first is at (0, 0)",
        ),
        (".墙\n", "line 1, column 2: expected `.` (road)"),
        ("type ocblock\nheight 2\nwidth 1\nmap\n.\n", "line 5, column 2: expected row 2 of 2"),
        ("type ocblock\nheight 1\nwidth 1\nmap\n.\n.\n", "line 6, column 1: expected the end"),
        ("type ocblock\nheight 1\nheight 1\n", "line 3, column 1: expected `width`"),
        (
            "type x\nheight 9000000000\nwidth 9000000000\n",
            "line 2, column 8: expected the height from 1 to 1048576",
        ),
    ];
    for (text, start) in refusals {
        let message = Picture::read(text.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn scenarios_give_x_as_the_column() {
    let map = Picture::read("#..\n...".as_bytes()).unwrap();
    let read = |line: &str| {
        let file = format!("version 1\n{line}\n");
        let query = Scenarios::new(file.as_bytes(), map.clone()).next().unwrap();
        query.map(|query| (query.start(), query.goal())).map_err(|error| error.to_string())
    };
    assert_eq!(read("0\ta b.map\t3\t2\t2\t1\t1\t0\t1.4"), Ok((Cell::new(1, 2), Cell::new(0, 1))));
    let refusals = [
        ("0 m 0 2 2 1 1 0 1", "line 2, column 5: expected the width from 1 to 1048576, found `0`"),
        ("0 m 3 2 1 2 1 0 1", "line 2, column 11: expected a row (y) from 0 to 1, found `2`"),
        ("0 m 3 2 0 0 1 0 1", "line 2, column 9: the start (0, 0) is on a wall"),
    ];
    for (line, message) in refusals {
        assert_eq!(read(line).unwrap_err(), message);
    }
}
