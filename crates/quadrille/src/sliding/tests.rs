use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::monitor::Monitor;
use super::optimal::{self, ConflictSearch};
use super::pattern::{MoveBatch, Store, with_groups};
use super::rules::position::{Frame, Position, Symmetry};
use super::*;
use crate::control::Control;
use crate::grid::Direction;
use crate::platform::threads::Cores;
use crate::random::Random;

fn solver(threads: usize) -> Solver {
    Solver::new(SolverOptions { cache: None, threads })
}

/// A board with the tiles in order and the gap at `home`.
fn goal(width: usize, height: usize, home: usize) -> Board<usize> {
    Board::new(width, (0..width * height).map(|cell| (cell != home).then_some(cell)).collect())
        .unwrap()
}

fn after(board: &Board<usize>, moves: &[Direction]) -> Option<Board<usize>> {
    let mut board = board.clone();
    moves.iter().all(|&direction| board.slide(direction).is_ok()).then_some(board)
}

fn scrambled(goal: &Board<usize>, moves: usize, random: &mut Random) -> Board<usize> {
    let mut board = goal.clone();
    for _ in 0..moves {
        let _ = board.slide(random.pick(&Direction::ALL));
    }
    board
}

fn shuffled(goal: &Board<usize>, random: &mut Random) -> Board<usize> {
    let mut tiles = goal.tiles().to_vec();
    random.shuffle(&mut tiles);
    Board::new(goal.width(), tiles).unwrap()
}

/// The obvious twin of every solver: breadth-first search straight from the rules.
fn distances(goal: &Board<usize>) -> HashMap<Board<usize>, usize> {
    let mut distances = HashMap::from([(goal.clone(), 0)]);
    let mut layer = vec![goal.clone()];
    for distance in 1.. {
        let next = layer.iter().flat_map(|board| Direction::ALL.map(|way| after(board, &[way])));
        let fresh: HashSet<_> =
            next.flatten().filter(|board| !distances.contains_key(board)).collect();
        distances.extend(fresh.iter().map(|board| (board.clone(), distance)));
        layer = fresh.into_iter().collect::<Vec<_>>();
        if layer.is_empty() {
            break;
        }
    }
    distances
}

/// Solves, and checks that the moves reach the goal.
fn solve(
    solver: &Solver,
    board: &Board<usize>,
    goal: &Board<usize>,
    effort: Effort,
) -> Option<Solution> {
    let solution = solver.solve(&Puzzle::new(board, goal).unwrap(), effort).ok()?;
    assert_eq!(after(board, solution.moves()).as_ref(), Some(goal), "{board:?}");
    assert!(solution.lower_bound() <= solution.moves().len());
    Some(solution)
}

#[test]
fn every_8_puzzle_matches_breadth_first_search() {
    let goal = goal(3, 3, 8);
    let solver = solver(1);
    let distances = distances(&goal);
    assert_eq!((distances.len(), distances.values().max()), (181_440, Some(&31)));
    crate::platform::threads::for_each(2, distances.iter(), |(board, &distance)| {
        let solution = solve(&solver, board, &goal, Effort::Optimal).unwrap();
        assert!(solution.is_optimal() && solution.moves().len() == distance, "{board:?}");
    });
}

#[test]
fn small_rectangles_match_breadth_first_search_with_the_gap_anywhere() {
    let solver = solver(2);
    let random = &mut Random::new(1);
    for (width, height) in [(1, 1), (1, 4), (5, 1), (2, 2), (3, 2), (2, 3), (4, 2), (2, 4), (3, 3)]
    {
        for goal in (0..width * height).map(|home| goal(width, height, home)) {
            let distances = distances(&goal);
            for board in
                std::iter::repeat_with(|| shuffled(&goal, random)).take(200).chain([goal.clone()])
            {
                let solution = solve(&solver, &board, &goal, Effort::Within(Duration::ZERO));
                assert!(solution.iter().all(Solution::is_optimal));
                assert_eq!(
                    solution.map(|solution| solution.moves().len()),
                    distances.get(&board).copied(),
                    "{board:?}"
                );
            }
        }
    }
}

#[test]
fn no_heuristic_is_above_the_distance_and_each_beats_the_one_before() {
    let solver = solver(1);
    for (width, height, home) in [(4, 2, 7), (2, 4, 2), (1, 5, 1)] {
        let goal = goal(width, height, home);
        let mut sums = [0; 3];
        for (board, distance) in distances(&goal) {
            let puzzle = Puzzle::new(&board, &goal).unwrap();
            let bounds = [Heuristic::Manhattan, Heuristic::LinearConflict, Heuristic::Patterns]
                .map(|heuristic| solver.estimate(&puzzle, heuristic));
            assert!(bounds.is_sorted() && bounds[2] <= distance, "{board:?}");
            sums.iter_mut().zip(bounds).for_each(|(sum, bound)| *sum += bound);
        }
        assert_eq!(sums[0] < sums[1] && sums[1] < sums[2], width > 1);
    }
}

#[test]
fn tables_and_the_plain_search_find_the_very_same_solution_with_any_threads() {
    let solvers = [solver(1), solver(3)];
    let random = &mut Random::new(2);
    for (width, height) in [(2, 6), (3, 4), (4, 4), (2, 9), (3, 7), (4, 6), (5, 5)] {
        for home in 0..width * height {
            let goal = goal(width, height, home);
            let puzzle = Puzzle::new(&scrambled(&goal, 110, random), &goal).unwrap();
            let position = puzzle.0.transformed(Symmetry::standard(puzzle.0.frame));
            let search = ConflictSearch::new(&position);
            let cores = Cores::new(2);
            let mut lengths = (optimal::lower_bound(&position)..).step_by(2);
            let plain = lengths
                .find_map(|length| search.iterate(length, &cores, Monitor::unlimited()).unwrap());
            for solver in &solvers {
                let moves = solver
                    .solve(&Puzzle(position.clone(), Default::default()), Effort::Optimal)
                    .unwrap()
                    .moves;
                assert_eq!(Some(moves.len()), plain.as_ref().map(Vec::len), "{position:?}");
                assert!(width * height > 16 || Some(moves) == plain, "{position:?}");
            }
        }
    }
}

#[test]
fn a_hard_board_has_one_solution_however_it_is_shared_out() {
    let goal = goal(4, 4, 15);
    let random = &mut Random::new(3);
    let solvers = [solver(1), solver(4)];
    for board in std::iter::repeat_with(|| shuffled(&goal, random)).take(8) {
        let [alone, shared] = [0, 1].map(|at| solve(&solvers[at], &board, &goal, Effort::Optimal));
        assert_eq!(alone, shared);
    }
}

#[test]
fn values_kept_move_by_move_match_those_found_afresh() {
    let random = &mut Random::new(4);
    for (width, height, home, seconds) in
        [(4, 4, 15, 1), (4, 4, 14, 1), (5, 5, 12, 1), (3, 4, 10, 9), (2, 12, 23, 0)]
    {
        let frame = Frame { width, height, home };
        let database = Store::new(frame, None, 2)
            .best(Duration::from_secs(seconds), Monitor::unlimited())
            .unwrap()
            .unwrap();
        let mut position =
            Position { frame, tiles: (0..frame.cells() as u32).collect(), gap: home };
        with_groups!(database, GROUPS => {
        let mut node = database.root::<GROUPS>(&position);
        let move_batch = &mut MoveBatch::new();
                    for moves in 1..2000 {
                        move_batch.start([database.legal(&node)].into_iter());
                        database.evaluate(move_batch, |_| (&node, u16::MAX));
                        let (_, way) = random.pick(&move_batch.moves().collect::<Vec<_>>());
                        let parent = node;
                        database.apply(&parent, &mut node, way, &move_batch.changes(0, way));
                        position.play(&[Direction::ALL[way]]);
                        assert_eq!(node.sums, database.root::<GROUPS>(&position).sums);
                        assert!(node.bound() <= moves && node.bound() % 2 == moves % 2);
                    }
                });
    }
}

#[test]
fn a_length_past_255_is_searched_in_full() {
    let frame = Frame { width: 2, height: 12, home: 23 };
    let database =
        &*Store::new(frame, None, 1).best(Duration::ZERO, Monitor::unlimited()).unwrap().unwrap();
    let root = database.root::<6>(&Position { frame, tiles: (0..24).collect(), gap: 23 });
    let automata = optimal::Automata::default();
    let automaton = automata.for_nodes(frame, 0);
    let cores = &Cores::new(1);
    // With so much slack the search cannot run dry, unless its length has wrapped around.
    let checks = AtomicUsize::new(0);
    let control = Control::cancelled_when(move || checks.fetch_add(1, Ordering::Relaxed) >= 3);
    let outcome = Monitor::run(&control, |monitor| {
        let iteration = optimal::Iteration {
            database,
            automaton,
            length: 258,
            expected_nodes: 0,
            cores,
            monitor,
        };
        optimal::iterate(iteration, root)
    });
    assert!(!matches!(outcome, Ok((None, _))));
}

#[test]
fn the_constructive_method_always_succeeds() {
    let random = &mut Random::new(5);
    for _ in 0..3000 {
        let [width, height] = [(); 2].map(|()| random.between(2, 9));
        let goal = goal(width, height, random.below(width * height));
        let board = shuffled(&goal, random);
        let puzzle = Puzzle::new(&board, &goal).unwrap();
        if puzzle.obstacle().is_none() {
            assert_eq!(after(&board, &constructive::solve(&puzzle.0)), Some(goal));
        }
    }
}

#[test]
fn every_size_and_style_gives_a_solution_that_replays() {
    let random = &mut Random::new(6);
    for (width, height) in [(2, 20), (5, 6), (7, 7), (13, 9), (16, 16), (2, 150), (90, 3), (30, 24)]
    {
        for seed in 0..4 {
            let goal = goal(width, height, random.below(width * height));
            let mut boards = std::iter::repeat_with(|| shuffled(&goal, random));
            let board = boards
                .find(|board| Puzzle::new(board, &goal).unwrap().obstacle().is_none())
                .unwrap();
            let position = &Puzzle::new(&board, &goal).unwrap().0;
            let anytime =
                beam::AnytimeBeam { position, database: None, seed, monitor: Monitor::unlimited() };
            assert_eq!(
                after(&board, &anytime.run_once(8, usize::MAX).unwrap().unwrap()).as_ref(),
                Some(&goal)
            );
            solve(
                &solver(2),
                &board,
                &goal,
                Effort::Within(Duration::from_millis(5 * seed as u64)),
            )
            .unwrap();
        }
    }
}

#[test]
fn a_stopped_search_gives_a_solution_but_no_proof() {
    let goal = goal(5, 5, 24);
    let board = scrambled(&goal, 5000, &mut Random::new(7));
    let cancelled = Control::new();
    cancelled.cancel();
    let hour = Effort::Within(Duration::from_secs(3600));
    for (metric, effort) in [Metric::Single, Metric::Multi]
        .into_iter()
        .flat_map(|metric| [(metric, Effort::Optimal), (metric, hour)])
    {
        let puzzle = Puzzle::new(&board, &goal).unwrap().in_metric(metric);
        for control in [&cancelled, &Control::new().within(Duration::from_millis(20))] {
            let solution = solver(2).solve_with(&puzzle, effort, control).unwrap();
            assert!(!solution.is_optimal());
            assert_eq!(after(&board, solution.moves()).as_ref(), Some(&goal));
        }
    }
}

fn read(text: &str, width: Option<usize>) -> Result<Vec<String>, String> {
    let spelled = |board: Board<Tile>| {
        let word = |tile: &Option<Tile>| tile.map_or("_".into(), |tile| tile.to_string());
        let rows = board.rows().map(|row| row.iter().map(word).collect::<Vec<_>>().join(" "));
        rows.into_iter().collect::<Vec<_>>().join("/")
    };
    Boards::new(text.as_bytes(), width)
        .map(|board| board.map(spelled).map_err(|e| e.to_string()))
        .collect()
}

#[test]
fn boards_are_read_as_people_type_them() {
    let eight = "1 2 3/4 _ 5/6 7 8";
    let fifteen = "1 2 3 _/4 5 6 7/8 9 10 11/12 13 14 15";
    let frame = "A B C D _/E F G H I/J K L M N/O P Q R S/T U V W X";
    let examples: [(&str, Option<usize>, &[&str]); 16] = [
        ("1 2 3 4 0 5 6 7 8\n# again\n[1,2,3,4,x,5,6,7,8]", None, &[eight, eight]),
        ("1 2 3\r\n\r\n4 . 5\r\n6\t7 8\r\n1 2 3\n4 _ 5\n6 7 8\n1234x5678", None, &[eight; 3]),
        ("1 2 3 0\n4 5 6 7\n8 9 10 11\n12 13 14 15\n", None, &[fifteen]),
        ("1 2 3 0\n0 1 2 3\n", None, &["1 2/3 _", "_ 1/2 3"]),
        ("ABCD\nEFGHI\nJKLMN\nOPQRS\nTUVWX", None, &[frame]),
        ("ABCD \nEFGHI\nJKLMN\nOPQRS\nTUVWX", Some(5), &[frame]),
        (" ABC\nDEFG\nHIJK\nLMNO", None, &["_ A B C/D E F G/H I J K/L M N O"]),
        ("ABCD\nEFGH\nIJKL\nMNO", None, &["A B C D/E F G H/I J K L/M N O _"]),
        ("ABC\nD E\nFGH", None, &["A B C/D _ E/F G H"]),
        ("a x\n_ z", None, &["A X/_ Z"]),
        (
            "1 2 3 4 5 0\n1 2 3\n0 4 5\n1 2 3\n4 0 5",
            Some(3),
            &["1 2 3/4 5 _", "1 2 3/_ 4 5", "1 2 3/4 _ 5"],
        ),
        ("1 0\n2 3\n4 5", Some(2), &["1 _/2 3/4 5"]),
        ("1 0 2\n0 1 2", Some(3), &["1 _ 2", "_ 1 2"]),
        ("1\nx\n2", Some(1), &["1/_/2"]),
        ("1 0 2", Some(1), &["1/_/2"]),
        ("0", None, &["_"]),
    ];
    for (text, width, boards) in examples {
        assert_eq!(read(text, width).expect(text), boards);
    }
}

#[test]
fn a_whole_board_on_a_line_does_not_wait_for_the_next() {
    struct Waiting;
    impl std::io::Read for Waiting {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("it waits for more")
        }
    }
    let text = "1 2 3\n4 5 6\n7 8 0\n1 2 3 4 5 6 7 0 8\n1 2 3 4 5 6 7 0 7\n";
    let lines = text.split_inclusive('\n').rev();
    let source = lines.fold(Box::new(Waiting) as Box<dyn std::io::Read>, |rest, line| {
        Box::new(std::io::Read::chain(line.as_bytes(), rest))
    });
    assert_eq!(
        Boards::new(source, None).map(|board| board.is_ok()).collect::<Vec<_>>(),
        [true, true, false]
    );
}

#[test]
fn bad_boards_name_the_tile() {
    let refusals = [
        ("1 2 3 4 5 5 7 8 0", "line 1, column 11: tile 5 appears twice, and tile 6 is missing"),
        (
            "1 2 3 4 5 6 7 9 0",
            "line 1, column 15: tile 9 does not belong on a board of the numbers up to 8, and tile 8 is missing",
        ),
        ("1 2 3\n4 5 6\n7 0 0", "line 3, column 5: the gap appears twice, and tile 8 is missing"),
        ("1 1 2 0", "line 1, column 3: tile 1 appears twice, and tile 3 is missing"),
        ("# none\n", "line 1, column 7: expected a board, found the end of the file"),
        (
            "1 2 3 4 5 6 7 0\n1 2 3 4 5 6 7 8 0",
            "line 1, column 1: expected 9 cells for a 3×3 board, found 8",
        ),
        ("A B\nA _", "line 2, column 1: tile A appears twice"),
        ("1 2 3\n4 5\n", "line 2, column 1: expected a row of 3 cells, found 2"),
        (
            "1 2 -3 0",
            "line 1, column 5: expected a tile (a number or one letter) or a gap (0), found `-3`",
        ),
    ];
    for (text, message) in refusals {
        assert_eq!(read(text, None).unwrap_err(), message);
    }
}

#[test]
fn the_usual_goals_have_their_order() {
    let board = goal(4, 3, 0);
    let numbers = |order| {
        board.sorted(order).tiles().iter().map(|tile| tile.unwrap_or(0)).collect::<Vec<_>>()
    };
    assert_eq!(numbers(Order::GapFirst), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
    assert_eq!(numbers(Order::GapLast), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0]);
    assert_eq!(numbers(Order::Spiral), [1, 2, 3, 4, 10, 11, 0, 5, 9, 8, 7, 6]);
    assert_eq!(goal(1, 3, 0).sorted(Order::Spiral).tiles(), [Some(1), Some(2), None]);
}

#[test]
fn every_search_counts_its_nodes_and_equality_ignores_them() {
    let mut random = Random::new(19);
    for (side, moves) in [(3, 200), (6, 20), (6, 2000)] {
        let goal = goal(side, side, 0);
        let puzzle = Puzzle::new(&scrambled(&goal, moves, &mut random), &goal).unwrap();
        let effort = Effort::Within(Duration::from_millis(200));
        let solution = solver(1).solve(&puzzle, effort).unwrap();
        assert!(solution.nodes() >= solution.lower_bound() as u64 && solution.lower_bound() > 0);
        assert_eq!(solution, solution.clone().after(0, Duration::MAX));
    }
}
