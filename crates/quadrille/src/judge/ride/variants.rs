//! Models of the mistakes in monocycle solutions.

use std::collections::HashSet;

use super::search::{Queue, Search, Steps};
use super::{Ride, Statement};
use crate::grid::Cell;
use crate::judge::case::Case;
use crate::judge::mistake::*;
use crate::judge::variant::{Model, Variant, map_lines, without_empty_lines};
use crate::monocycle::{Action, Goal, Heading, Pose};

const RIGHT: Search = Search::RIGHT;

pub(super) fn all(statement: &Statement) -> Vec<Variant<Ride>> {
    let mut variants = vec![
        searching(HALF_TURN_COSTS_1, Search { half_turn_is_one_action: true, ..RIGHT }),
        searching(COLOUR_ON_TURN, Search { turn_advances_colour: true, ..RIGHT }),
        searching(
            FEWEST_CELLS,
            Search { counts_turns: false, queue: Queue::EarliestThenOldest, ..RIGHT },
        ),
        searching(NO_COLOUR_IN_STATE, Search { tests_colour: false, ..RIGHT }),
        Variant { mistake: SILENT_NO_ROUTE, model: Model::Omission(without_no_route) },
    ];
    variants.extend(poor_memories());
    variants.extend(wrong_bounds());
    variants.extend(small_queues());
    if *statement == Statement::Marks {
        variants.extend([
            Variant::trap(ROWS_COLS_SWAPPED, |ride: &Ride| ride.maze.width() != ride.maze.height())
                .mended_by(padded_to_a_square),
            Variant::layout(BLANK_AFTER_LAST, |text| format!("{text}\n")),
            Variant::layout(NO_BLANK_BETWEEN, without_empty_lines),
        ]);
    } else {
        variants.extend([
            Variant::rules(ROWS_COLS_SWAPPED, |ride| {
                RIGHT.run(&with_swapped_coordinates(ride)).time
            }),
            Variant::trap(START_IS_GOAL, |ride: &Ride| ride.goal.is_met_by(ride.start)).reliable(),
            searching(GOAL_BEFORE_WALL, Search { goal_is_tested_before_wall: true, ..RIGHT }),
            Variant::rules(GOAL_BEFORE_WALL, |ride: &Ride| {
                ride.with_maze(ride.size(), |c| ride.maze.is_road(c) || c == ride.goal.cell)
                    .answer()
            }),
        ]);
    }
    variants.push(Variant::rules(ROWS_COLS_SWAPPED, with_swapped_axes));
    for beyond_is_road in [true, false] {
        let solve = move |ride: &Ride| RIGHT.run(&with_swapped_lookup(ride, beyond_is_road)).time;
        variants.push(Variant::rules(ROWS_COLS_SWAPPED, solve));
    }
    variants
}

fn searching(mistake: Mistake, search: Search) -> Variant<Ride> {
    Variant::rules(mistake, move |ride| search.run(ride).time)
}

fn without_no_route(output: &str) -> String {
    let says_no_route =
        |line: &str| line == "-1" || !line.is_empty() && !line.contains(char::is_numeric);
    map_lines(output, |line| (!says_no_route(line)).then(|| line.to_owned()))
}

/// Searches that remember too little. What they find depends on the order in which they look, so
/// there is one for every order.
fn poor_memories() -> impl Iterator<Item = Variant<Ride>> {
    let by_cells = orders(Heading::ALL)
        .flat_map(|order| [false, true].map(|is_relative| Steps::Cells { order, is_relative }));
    let steps = by_cells.chain(orders(Action::ALL).map(Steps::Actions));
    steps.flat_map(|steps| {
        // A search for the fewest cells finds the same with or without the heading, so it is first.
        let mut searches = vec![(FEWEST_CELLS, Search { steps, ..RIGHT })];
        let memories = [
            (CELL_ONCE, false, false),
            (NO_COLOUR_IN_STATE, false, true),
            (NO_HEADING_IN_STATE, true, false),
        ];
        for (mistake, remembers_colour, remembers_heading) in memories {
            let search = Search { steps, remembers_colour, remembers_heading, ..RIGHT };
            let queues = [Queue::Oldest, Queue::EarliestThenOldest, Queue::EarliestThenTopLeft];
            searches.extend(queues.map(|queue| (mistake, Search { queue, ..search })));
        }
        searches.into_iter().map(|(mistake, search)| searching(mistake, search))
    })
}

/// Every order of `items`.
fn orders<T: Copy, const N: usize>(items: [T; N]) -> impl Iterator<Item = [T; N]> {
    (0..(1..=N).product()).map(move |mut number: usize| {
        let mut order = items;
        for first in 0..N {
            order.swap(first, first + number % (N - first));
            number /= N - first;
        }
        order
    })
}

/// For each set of sides, a search that stops one short of them and one that goes one past them.
fn wrong_bounds() -> impl Iterator<Item = Variant<Ride>> {
    let exact = (1..16usize).rev().flat_map(|sides| {
        let [top, left, bottom, right] = [0, 1, 2, 3].map(|side| sides >> side & 1);
        let short = move |ride: &Ride| {
            let (width, height) = ride.size();
            let is_allowed = |Cell { row, col }| {
                (top..height - bottom).contains(&row) && (left..width - right).contains(&col)
            };
            let mut ride = ride.clone();
            for cell in ride.maze.cells().filter(|&cell| !is_allowed(cell)) {
                ride.maze.set_road(cell, false);
            }
            RIGHT.run(&ride).time
        };
        let past = move |ride: &Ride| {
            let (width, height) = ride.size();
            let moved = |cell: Cell| Cell::new(cell.row + top, cell.col + left);
            let mut wider = ride.with_maze((width + left + right, height + top + bottom), |_| true);
            ride.maze.cells().for_each(|c| wider.maze.set_road(moved(c), ride.maze.is_road(c)));
            (wider.start.cell, wider.goal.cell) = (moved(ride.start.cell), moved(ride.goal.cell));
            wider.answer()
        };
        [Variant::rules(BOUNDS, short), Variant::rules(BOUNDS, past)]
    });
    let touches_edge =
        |ride: &Ride| ride.maze.cells().any(|c| is_on_edge(ride, c) && ride.maze.is_road(c));
    exact.chain([Variant::trap(BOUNDS, touches_edge).mended_by(walled_in)])
}

fn is_on_edge(ride: &Ride, Cell { row, col }: Cell) -> bool {
    row == 0 || col == 0 || row + 1 == ride.maze.height() || col + 1 == ride.maze.width()
}

/// A ride much like this one, with the edge of the maze moved one cell in and a wall around it.
fn walled_in(ride: &Ride) -> Ride {
    let (width, height) = (ride.maze.width().max(4), ride.maze.height().max(4));
    let inward = |c: Cell| Cell::new(c.row.clamp(1, height - 2), c.col.clamp(1, width - 2));
    let start = Pose { cell: inward(ride.start.cell), ..ride.start };
    let mut goal = Goal { cell: inward(ride.goal.cell), ..ride.goal };
    if goal.cell == start.cell {
        goal.cell.col = if start.cell.col == 1 { 2 } else { start.cell.col - 1 };
    }
    let roads = ride.maze.cells().filter(|&cell| ride.maze.is_road(cell));
    let roads: HashSet<Cell> = roads.map(inward).chain([goal.cell]).collect();
    Ride { start, goal, ..ride.clone() }.with_maze((width, height), |cell| roads.contains(&cell))
}

/// Ring queues overflow with the search's width, and plain arrays with its total. The sizes only
/// have to be near the program's.
fn small_queues() -> impl Iterator<Item = Variant<Ride>> {
    let rings = [190, 45, 90, 140, 280, 380, 480, 700].map(|slots| {
        let springs = move |ride: &Ride| RIGHT.run(ride).longest_queue > slots;
        Variant::trap(SMALL_QUEUE, springs).mended_by(nothing_but_the_route)
    });
    let arrays = [350, 550, 900, 1400, 1800, 2300, 2800, 3600, 4600, 7000].map(|slots| {
        Variant::trap(SMALL_QUEUE, move |ride| RIGHT.run(ride).pushes > slots)
            .reliable()
            .mended_by(a_short_stretch)
    });
    rings.into_iter().chain(arrays)
}

/// The same answer from a much narrower search.
fn nothing_but_the_route(ride: &Ride) -> Ride {
    let poses = ride.route().map(|route| ride.poses(&route)).unwrap_or_default();
    let is_goal = |cell| cell == ride.goal.cell && ride.maze.is_road(cell);
    let kept = |cell| is_goal(cell) || poses.iter().any(|pose| pose.cell == cell);
    ride.with_maze(ride.size(), kept)
}

/// The route up to its first cell on the goal's colour, since a long one fills an array by itself.
fn a_short_stretch(ride: &Ride) -> Ride {
    let poses = ride.route().map(|route| ride.poses(&route)).unwrap_or_default();
    let stop =
        poses.iter().find(|pose| pose.colour == ride.goal.colour && pose.cell != ride.start.cell);
    let goal = Goal { cell: stop.map_or(ride.goal.cell, |pose| pose.cell), ..ride.goal };
    nothing_but_the_route(&Ride { goal, ..ride.clone() })
}

fn padded_to_a_square(ride: &Ride) -> Ride {
    let side = ride.maze.width().max(ride.maze.height());
    ride.with_maze((side, side), |cell| ride.maze.is_road(cell))
}

/// The query read as column and row, in a maze that is square or padded to be.
fn with_swapped_coordinates(ride: &Ride) -> Ride {
    let mut swapped = padded_to_a_square(ride);
    for cell in [&mut swapped.start.cell, &mut swapped.goal.cell] {
        *cell = Cell::new(cell.col, cell.row);
    }
    swapped
}

/// The answer when each heading's step is added to the other coordinate.
fn with_swapped_axes(ride: &Ride) -> Option<u64> {
    let heading = Heading::ALL[3 - ride.start.heading as usize];
    Ride { start: Pose { heading, ..ride.start }, ..ride.clone() }.answer()
}

/// The ride in the maze that `maze[col][row]` shows.
fn with_swapped_lookup(ride: &Ride, beyond_is_road: bool) -> Ride {
    let mut swapped = ride.clone();
    for cell in ride.maze.cells() {
        let seen = Cell::new(cell.col, cell.row);
        swapped.maze.set_road(
            cell,
            if ride.maze.contains(seen) { ride.maze.is_road(seen) } else { beyond_is_road },
        );
    }
    swapped
}
