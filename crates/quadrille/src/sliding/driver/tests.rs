use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use crate::control::{Control, Progress};
use crate::grid::Direction;
use crate::random::Random;
use crate::sliding::assignment::every_assignment;
use crate::sliding::beam::{self, BeamOptions};
use crate::sliding::monitor::Monitor;
use crate::sliding::optimal::with_crossings;
use crate::sliding::rules::position::Symmetry;
use crate::sliding::rules::variant::Variant;
use crate::sliding::{
    Board, Effort, Heuristic, Metric, Puzzle, PuzzleError, Solution, Solver, SolverOptions,
};

const METRICS: [Metric; 2] = [Metric::Single, Metric::Multi];

const AT_ONCE: Effort = Effort::Within(Duration::ZERO);

fn solver(threads: usize) -> Solver {
    Solver::new(SolverOptions { cache: None, threads })
}

/// A character for each cell, with `.` for the gap and `/` between the rows.
fn board(text: &str) -> Board<u32> {
    let tiles = text
        .chars()
        .filter(|&letter| letter != '/')
        .map(|letter| (letter != '.').then_some(letter.into()));
    Board::new(text.find('/').unwrap_or(text.len()), tiles.collect()).unwrap()
}

/// The labels come again after so many `kinds`, and the gap is last.
fn striped(width: usize, height: usize, kinds: usize) -> Board<u32> {
    let tiles = (0..width * height - 1).map(|cell| Some((cell % kinds) as u32));
    Board::new(width, tiles.chain([None]).collect()).unwrap()
}

fn shuffled(goal: &Board<u32>, random: &mut Random) -> Board<u32> {
    let mut tiles = goal.tiles().to_vec();
    random.shuffle(&mut tiles);
    Board::new(goal.width(), tiles).unwrap()
}

/// Breadth-first search straight from the rules, up to the depth that has passed `most` boards.
fn layers(goal: &Board<u32>, metric: Metric, most: usize) -> Vec<Vec<Board<u32>>> {
    let mut seen = HashSet::from([goal.clone()]);
    let mut layers = vec![vec![goal.clone()]];
    let longest_run = if metric == Metric::Multi { usize::MAX } else { 1 };
    while seen.len() <= most {
        let mut next = Vec::new();
        for (start, way) in
            layers.last().unwrap().iter().flat_map(|start| Direction::ALL.map(|way| (start, way)))
        {
            let mut board = start.clone();
            let run = std::iter::from_fn(|| board.slide(way).is_ok().then(|| board.clone()));
            next.extend(run.take(longest_run).filter(|board| seen.insert(board.clone())));
        }
        if next.is_empty() {
            break;
        }
        layers.push(next);
    }
    layers
}

/// Some boards of each layer, with their distances.
fn sample(layers: &[Vec<Board<u32>>], each: usize) -> impl Iterator<Item = (&Board<u32>, usize)> {
    layers.iter().enumerate().flat_map(move |(distance, layer)| {
        layer.iter().step_by(layer.len().div_ceil(each)).map(move |board| (board, distance))
    })
}

fn puzzle(board: &Board<u32>, goal: &Board<u32>, metric: Metric) -> Puzzle {
    Puzzle::with_repeats(board, goal).unwrap().in_metric(metric)
}

fn variant(puzzle: &Puzzle) -> Variant {
    Variant::new(puzzle, Symmetry::standard(puzzle.0.frame))
}

/// Solves, and checks the moves and every bound that was told on the way.
fn solve(
    solver: &Solver,
    (start, goal): (&Board<u32>, &Board<u32>),
    metric: Metric,
    effort: Effort,
) -> Option<Solution> {
    let highest = Arc::new(AtomicUsize::new(0));
    let reported = highest.clone();
    let control = Control::new().on_progress(move |progress| {
        if let Progress::Bounds { lower_bound, .. } = progress {
            reported.fetch_max(lower_bound, Ordering::Relaxed);
        }
    });
    let solution = solver.solve_with(&puzzle(start, goal, metric), effort, &control).ok()?;
    let mut board = start.clone();
    assert!(solution.moves().iter().all(|&way| board.slide(way).is_ok()) && board == *goal);
    assert!(solution.lower_bound().max(highest.load(Ordering::Relaxed)) <= solution.length());
    Some(solution)
}

#[test]
fn small_boards_match_breadth_first_search_in_length_and_in_what_is_solvable() {
    let solver = solver(2);
    let random = &mut Random::new(1);
    let goals = [
        ".",
        "ab.cd",
        "a/a/./b/a",
        "ab/c.",
        "aa/.b",
        "aa/a.",
        "abc/de.",
        "a.b/cde",
        "ab/a./cb",
        "abcd/e.fg",
        "abcd/efa.",
        "332/221/11.",
        "abc/d.a/bcd",
        "aaa/aba/.aa",
        "aaaa/bbbb/ccc.",
        "aab/a.b/aab/bbc",
        "aaaaaa/bbbbc.",
    ];
    for (goal, metric) in
        goals.into_iter().flat_map(|goal| METRICS.map(|metric| (board(goal), metric)))
    {
        let layers = layers(&goal, metric, usize::MAX);
        let distances: HashMap<_, _> = sample(&layers, usize::MAX).collect();
        let others: Vec<_> = (0..60).map(|_| shuffled(&goal, random)).collect();
        for start in sample(&layers, 3).map(|(start, _)| start).chain(&others) {
            let solution = solve(&solver, (start, &goal), metric, AT_ONCE);
            assert!(solution.iter().all(Solution::is_optimal));
            let length = solution.map(|solution| solution.length());
            assert_eq!(length.as_ref(), distances.get(start), "{start:?} {metric:?}");
            let bound = solver.estimate(&puzzle(start, &goal, metric), Heuristic::Manhattan);
            assert!(length.is_none_or(|length| bound <= length), "{start:?} {metric:?}");
        }
    }
}

#[test]
fn the_8_puzzle_matches_breadth_first_search_in_runs_up_to_its_24() {
    let goal = board("123/456/78.");
    let solver = solver(1);
    let layers = layers(&goal, Metric::Multi, usize::MAX);
    assert_eq!(layers.len() - 1, 24);
    for (start, distance) in sample(&layers, 200) {
        let solution = solve(&solver, (start, &goal), Metric::Multi, AT_ONCE).unwrap();
        assert!(solution.is_optimal() && solution.length() == distance, "{start:?}");
    }
}

#[test]
fn larger_boards_match_breadth_first_search_near_their_goals() {
    let solver = solver(2);
    let goals = [(4, 3, 11), (2, 6, 11), (4, 4, 15), (4, 4, 3), (5, 3, 6), (5, 5, 24), (6, 4, 2)];
    for (width, height, kinds) in goals {
        let goal = striped(width, height, kinds);
        for metric in METRICS {
            for (start, distance) in sample(&layers(&goal, metric, 5000), 3) {
                let solution = solve(&solver, (start, &goal), metric, Effort::Optimal).unwrap();
                assert!(solution.is_optimal() && solution.length() == distance, "{start:?}");
            }
        }
    }
}

#[test]
fn the_search_without_tables_finds_nothing_below_the_distance() {
    let monitor = Monitor::unlimited();
    for goal in ["abc/de.", "aab/b.c/caa", "abcd/abcd/ab.d"].map(board) {
        for metric in METRICS {
            for (start, distance) in sample(&layers(&goal, metric, 3000), 8).skip(1) {
                let variant = variant(&puzzle(start, &goal, metric));
                assert_eq!(with_crossings::iterate(&variant, distance - 1, monitor).unwrap(), None);
                let steps = with_crossings::iterate(&variant, distance, monitor).unwrap().unwrap();
                assert_eq!(variant.steps_to_goal(&steps), Some(steps.len()));
                assert_eq!(metric.split(&steps).count(), distance);
            }
        }
    }
}

#[test]
fn a_word_puzzle_is_as_short_as_the_better_of_its_numberings() {
    let (start, goal) = (board("RATE/YOUR/MIND/PLA."), board("RATE/YOUR/MIND/PAL."));
    let words = puzzle(&start, &goal, Metric::Single);
    assert_eq!(every_assignment(&variant(&words)).unwrap().len(), 2);
    // Either the two Rs trade places, or the two As.
    let solver = solver(2);
    let distinct = board("RATE/YOUr/MIND/PaL.");
    let lengths = ["rATE/YOUR/MIND/PLa.", "RaTE/YOUr/MIND/PLA."].map(|start| {
        solve(&solver, (&board(start), &distinct), Metric::Single, Effort::Optimal)
            .unwrap()
            .length()
    });
    let solution = solve(&solver, (&start, &goal), Metric::Single, Effort::Optimal).unwrap();
    assert!(solution.is_optimal() && lengths[0] != lengths[1]);
    assert_eq!(solution.length(), lengths[0].min(lengths[1]));
}

#[test]
fn a_shuffled_15_puzzle_is_as_many_runs_from_its_goal_as_the_goal_from_it() {
    let start = board("5174/9c3b/.e28/daf6");
    let goal = board("1234/5678/9abc/def.");
    let solver = solver(2);
    let [there, back] = [(&start, &goal), (&goal, &start)]
        .map(|ends| solve(&solver, ends, Metric::Multi, Effort::Optimal).unwrap());
    assert!(there.is_optimal() && back.is_optimal() && there.length() > 15);
    assert_eq!(there.length(), back.length());
}

#[test]
fn large_boards_are_solved_without_a_claim_to_be_optimal() {
    let solver = solver(2);
    let random = &mut Random::new(2);
    for (width, height, kinds) in [(7, 7, 48), (7, 7, 5), (2, 40, 9), (15, 12, 3), (70, 60, 2)] {
        let goal = striped(width, height, kinds);
        for metric in METRICS {
            let effort = Effort::Within(Duration::from_millis(30));
            let mut tries = std::iter::repeat_with(|| shuffled(&goal, random));
            let solution = tries.find_map(|start| solve(&solver, (&start, &goal), metric, effort));
            assert!(!solution.unwrap().is_optimal());
        }
    }
}

#[test]
fn a_beam_needs_less_than_half_the_runs_of_the_first_solution() {
    let random = &mut Random::new(3);
    let goal = striped(6, 6, 7);
    let mut variant = variant(&puzzle(&shuffled(&goal, random), &goal, Metric::Multi));
    variant.position = crate::sliding::assignment::assign(&variant);
    let monitor = Monitor::unlimited();
    let steps = beam::variant::search(
        &variant,
        BeamOptions { width: 500, shortest: usize::MAX, seed: 0, monitor },
    )
    .unwrap();
    assert_eq!(variant.steps_to_goal(&steps), Some(steps.len()));
    let first = crate::sliding::constructive::solve(&variant.position);
    assert!(2 * Metric::Multi.split(&steps).count() < Metric::Multi.split(&first).count());
}

#[test]
fn tiles_repeat_only_where_that_is_asked_for_and_as_often_as_in_the_goal() {
    let (ones, twos) = (board("aa/b."), board("ab/b."));
    assert!(matches!(Puzzle::new(&ones, &ones), Err(PuzzleError::Duplicate(_))));
    assert!(matches!(Puzzle::with_repeats(&ones, &board("ab/c.")), Err(PuzzleError::Duplicate(_))));
    let error = Puzzle::with_repeats(&ones, &twos);
    assert!(matches!(error, Err(PuzzleError::OtherCount { board: 2, goal: 1, .. })));
}
