//! Fault models for the monocycle problems. Most predict a wrong program's answer by running the
//! search of `search.rs` with one mistake switched on. The others tell which mazes trigger a
//! mistake, and give a similar maze that avoids it.

use std::collections::HashSet;

use super::case::{MazeCase, Statement};
use super::search::{Queue, Search, Steps};
use crate::grid::Cell;
use crate::judge::Subject;
use crate::judge::case::Case;
use crate::judge::model::layout::{self, map_lines};
use crate::judge::model::{Behaviour, Features, Mistake, Model, permutations};
use crate::judge::oracle::{Diagnose, ModelOf};
use crate::message;
use crate::monocycle::{Action, Goal, Heading, Pose};

const CELL_ONCE: Mistake = Mistake::new("mistake-cell-once");
const NO_COLOUR_IN_STATE: Mistake = Mistake::new("mistake-no-colour-in-state");
const NO_HEADING_IN_STATE: Mistake = Mistake::new("mistake-no-heading-in-state");
const FEWEST_CELLS: Mistake = Mistake::new("mistake-fewest-cells");
const HALF_TURN_COSTS_1: Mistake = Mistake::new("mistake-half-turn-costs-1");
const COLOUR_ON_TURN: Mistake = Mistake::new("mistake-colour-on-turn");
const SMALL_QUEUE: Mistake = Mistake::new("mistake-small-queue").about(Subject::QueueSize);
const START_IS_GOAL: Mistake = Mistake::new("mistake-start-is-goal");
const BOUNDS: Mistake = Mistake::new("mistake-bounds");
const GOAL_BEFORE_WALL: Mistake = Mistake::new("mistake-goal-before-wall");
const ROWS_COLS_SWAPPED: Mistake = Mistake::new("mistake-rows-cols-swapped");
const SILENT_NO_ROUTE: Mistake = Mistake::new("mistake-silent-no-route");

const HEADINGS_MIXED: Mistake = Mistake::new("mistake-headings-mixed");
const WRONG_START_HEADING: Mistake = Mistake::new("mistake-wrong-start-heading");
const START_COLOUR_IGNORED: Mistake = Mistake::new("mistake-start-colour-ignored");
const COLOURS_MIXED: Mistake = Mistake::new("mistake-colours-mixed");
const TURNS_ONE_WAY: Mistake = Mistake::new("mistake-turns-one-way");

const TIME_OFF_BY_ONE: Mistake = Mistake::new("mistake-time-off-by-one");
const NOT_CLEARED: Mistake = Mistake::new("mistake-not-cleared");

const RIGHT: Search = Search::RIGHT;

impl Diagnose for MazeCase {
    fn models(statement: &Statement) -> Vec<ModelOf<Self>> {
        all(statement)
    }

    fn features(&self) -> Features {
        let time = self.answer();
        Features {
            circumstances: if time.is_none() {
                vec![message!("check-when-no-solution")]
            } else {
                Vec::new()
            },
            size: time.unwrap_or(0),
            passes_below: |least| message!("check-only-long-routes", least),
        }
    }
}

fn all(statement: &Statement) -> Vec<ModelOf<MazeCase>> {
    let mut models = vec![
        searching(HALF_TURN_COSTS_1, Search { half_turn_is_one_action: true, ..RIGHT }),
        searching(COLOUR_ON_TURN, Search { turn_advances_colour: true, ..RIGHT }),
        searching(
            FEWEST_CELLS,
            Search { counts_turns: false, queue: Queue::EarliestThenOldest, ..RIGHT },
        ),
        searching(NO_COLOUR_IN_STATE, Search { tests_colour: false, ..RIGHT }),
        Model { mistake: SILENT_NO_ROUTE, behaviour: Behaviour::Omission(without_no_route) },
    ];
    models.extend(wrong_turns_and_times());
    models.extend(misread_queries(statement));
    models.extend(incomplete_visited_sets());
    models.extend(wrong_bounds());
    models.extend(small_queues());
    if *statement == Statement::Marks {
        models.extend([
            Model::triggered(ROWS_COLS_SWAPPED, |case: &MazeCase| {
                case.maze.width() != case.maze.height()
            })
            .mended_by(padded_to_a_square),
            Model::after_another_case(NOT_CLEARED),
            layout::blank_after_last(),
            layout::no_blank_between(),
        ]);
    } else {
        models.extend([
            Model::rules(ROWS_COLS_SWAPPED, |case| RIGHT.run(&with_swapped_coordinates(case)).time),
            Model::triggered(START_IS_GOAL, |case: &MazeCase| case.goal.is_met_by(case.start))
                .reliable(),
            searching(GOAL_BEFORE_WALL, Search { goal_is_tested_before_wall: true, ..RIGHT }),
            Model::rules(GOAL_BEFORE_WALL, |case: &MazeCase| {
                case.with_maze(case.size(), |c| case.maze.is_road(c) || c == case.goal.cell)
                    .answer()
            }),
        ]);
    }
    models.push(Model::rules(ROWS_COLS_SWAPPED, with_swapped_axes));
    for beyond_is_road in [true, false] {
        let solve =
            move |case: &MazeCase| RIGHT.run(&with_swapped_lookup(case, beyond_is_road)).time;
        models.push(Model::rules(ROWS_COLS_SWAPPED, solve));
    }
    models
}

/// The model of a program whose answers are those of `search`.
fn searching(mistake: Mistake, search: Search) -> ModelOf<MazeCase> {
    Model::rules(mistake, move |case| search.run(case).time)
}

fn wrong_turns_and_times() -> [ModelOf<MazeCase>; 4] {
    let only = |turn| Search { steps: Steps::Actions([Action::Forward, turn, turn]), ..RIGHT };

    [
        searching(TURNS_ONE_WAY, only(Action::Left)),
        searching(TURNS_ONE_WAY, only(Action::Right)),
        Model::rules(TIME_OFF_BY_ONE, |case: &MazeCase| case.answer().map(|time| time + 1)),
        Model::rules(TIME_OFF_BY_ONE, |case: &MazeCase| Some(case.answer()?.saturating_sub(1))),
    ]
}

/// Models whose search is right, but whose start or goal was read wrongly.
fn misread_queries(statement: &Statement) -> Vec<ModelOf<MazeCase>> {
    fn misread(mistake: Mistake, change: impl Fn(&mut MazeCase) + 'static) -> ModelOf<MazeCase> {
        Model::rules(mistake, move |case: &MazeCase| {
            let mut case = case.clone();
            change(&mut case);
            case.answer()
        })
    }
    let facing = |heading| misread(WRONG_START_HEADING, move |case| case.start.heading = heading);
    let mut models = Vec::from([Heading::East, Heading::South, Heading::West].map(facing));
    if *statement == Statement::Marks {
        return models;
    }
    models.push(facing(Heading::North));
    models.push(misread(START_COLOUR_IGNORED, |case| case.start.colour = 0));
    models.extend(permutations(Heading::ALL).skip(1).map(|meanings| {
        misread(HEADINGS_MIXED, move |case| {
            case.start.heading = meanings[case.start.heading as usize]
        })
    }));
    // Only the distance around the wheel from the start's colour to the goal's matters, so
    // permutations that keep colour 0 in place cover every wrong order.
    models.extend(permutations([1, 2, 3, 4]).skip(1).map(|[a, b, c, d]| {
        misread(COLOURS_MIXED, move |case| {
            for colour in [&mut case.start.colour, &mut case.goal.colour] {
                *colour = [0, a, b, c, d][usize::from(*colour)];
            }
        })
    }));
    models
}

/// The output of a program that prints nothing when there is no route.
fn without_no_route(output: &str) -> String {
    let says_no_route =
        |line: &str| line == "-1" || !line.is_empty() && !line.contains(char::is_numeric);
    map_lines(output, |line| (!says_no_route(line)).then(|| line.to_owned()))
}

/// Searches whose visited set leaves out a part of the state. What they find depends on the order
/// in which they try moves, so there is a model for every order.
fn incomplete_visited_sets() -> impl Iterator<Item = ModelOf<MazeCase>> {
    let by_cells = permutations(Heading::ALL)
        .flat_map(|order| [false, true].map(|is_relative| Steps::Cells { order, is_relative }));
    let steps = by_cells.chain(permutations(Action::ALL).map(Steps::Actions));
    steps.flat_map(|steps| {
        // A search for the fewest cells gives the same answers whether or not it remembers the
        // heading. Its model comes first, so that it is not taken for a search that forgets the
        // heading.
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

/// Models of off-by-one bounds tests. For each subset of the maze's four sides, one search stops a
/// cell short of those sides, and one goes a cell past them.
fn wrong_bounds() -> impl Iterator<Item = ModelOf<MazeCase>> {
    let exact = (1..16usize).rev().flat_map(|sides| {
        let [top, left, bottom, right] = [0, 1, 2, 3].map(|side| sides >> side & 1);
        let short = move |case: &MazeCase| {
            let (width, height) = case.size();
            let is_allowed = |Cell { row, col }| {
                (top..height - bottom).contains(&row) && (left..width - right).contains(&col)
            };
            let mut case = case.clone();
            for cell in case.maze.cells().filter(|&cell| !is_allowed(cell)) {
                case.maze.set_road(cell, false);
            }
            RIGHT.run(&case).time
        };
        let past = move |case: &MazeCase| {
            let (width, height) = case.size();
            let moved = |cell: Cell| Cell::new(cell.row + top, cell.col + left);
            let mut wider = case.with_maze((width + left + right, height + top + bottom), |_| true);
            case.maze.cells().for_each(|c| wider.maze.set_road(moved(c), case.maze.is_road(c)));
            (wider.start.cell, wider.goal.cell) = (moved(case.start.cell), moved(case.goal.cell));
            wider.answer()
        };
        [Model::rules(BOUNDS, short), Model::rules(BOUNDS, past)]
    });
    let touches_edge =
        |case: &MazeCase| case.maze.cells().any(|c| is_on_edge(case, c) && case.maze.is_road(c));
    exact.chain([Model::triggered(BOUNDS, touches_edge).mended_by(walled_in)])
}

fn is_on_edge(case: &MazeCase, Cell { row, col }: Cell) -> bool {
    row == 0 || col == 0 || row + 1 == case.maze.height() || col + 1 == case.maze.width()
}

/// A case much like this one, with the edge of the maze moved one cell in and a wall around it.
fn walled_in(case: &MazeCase) -> MazeCase {
    let (width, height) = (case.maze.width().max(4), case.maze.height().max(4));
    let inward = |c: Cell| Cell::new(c.row.clamp(1, height - 2), c.col.clamp(1, width - 2));
    let start = Pose { cell: inward(case.start.cell), ..case.start };
    let mut goal = Goal { cell: inward(case.goal.cell), ..case.goal };
    if goal.cell == start.cell {
        goal.cell.col = if start.cell.col == 1 { 2 } else { start.cell.col - 1 };
    }
    let roads = case.maze.cells().filter(|&cell| case.maze.is_road(cell));
    let roads: HashSet<Cell> = roads.map(inward).chain([goal.cell]).collect();
    MazeCase { start, goal, ..case.clone() }
        .with_maze((width, height), |cell| roads.contains(&cell))
}

/// Models of a queue that is too small. A ring buffer overflows when the frontier is large, and a
/// plain array when the total number of states is. The sizes need only be near the program's.
fn small_queues() -> impl Iterator<Item = ModelOf<MazeCase>> {
    let rings = [190, 45, 90, 140, 280, 380, 480, 700].map(|slots| {
        let is_triggered_by = move |case: &MazeCase| RIGHT.run(case).longest_queue > slots;
        Model::triggered(SMALL_QUEUE, is_triggered_by).mended_by(nothing_but_the_route)
    });
    let arrays = [350, 550, 900, 1400, 1800, 2300, 2800, 3600, 4600, 7000].map(|slots| {
        Model::triggered(SMALL_QUEUE, move |case| RIGHT.run(case).pushes > slots)
            .reliable()
            .mended_by(a_short_stretch)
    });
    rings.into_iter().chain(arrays)
}

/// A case with the same answer, whose search needs a much smaller queue.
fn nothing_but_the_route(case: &MazeCase) -> MazeCase {
    let poses = case.route().map(|route| case.poses(&route)).unwrap_or_default();
    let is_goal = |cell| cell == case.goal.cell && case.maze.is_road(cell);
    let kept = |cell| is_goal(cell) || poses.iter().any(|pose| pose.cell == cell);
    case.with_maze(case.size(), kept)
}

/// A case with only the start of the route, up to its first cell on the goal's colour. Keeping the
/// whole route would not do, since a long one fills a plain array by itself.
fn a_short_stretch(case: &MazeCase) -> MazeCase {
    let poses = case.route().map(|route| case.poses(&route)).unwrap_or_default();
    let stop =
        poses.iter().find(|pose| pose.colour == case.goal.colour && pose.cell != case.start.cell);
    let goal = Goal { cell: stop.map_or(case.goal.cell, |pose| pose.cell), ..case.goal };
    nothing_but_the_route(&MazeCase { goal, ..case.clone() })
}

fn padded_to_a_square(case: &MazeCase) -> MazeCase {
    let side = case.maze.width().max(case.maze.height());
    case.with_maze((side, side), |cell| case.maze.is_road(cell))
}

/// The case of a program that reads each cell of the query as column and row. The maze is padded to
/// a square, so that those cells lie within it.
fn with_swapped_coordinates(case: &MazeCase) -> MazeCase {
    let mut swapped = padded_to_a_square(case);
    for cell in [&mut swapped.start.cell, &mut swapped.goal.cell] {
        *cell = Cell::new(cell.col, cell.row);
    }
    swapped
}

/// The answer when each heading's step is added to the other coordinate.
fn with_swapped_axes(case: &MazeCase) -> Option<u64> {
    let heading = Heading::ALL[3 - case.start.heading as usize];
    MazeCase { start: Pose { heading, ..case.start }, ..case.clone() }.answer()
}

/// The case as a program sees it that indexes `maze[col][row]`. `beyond_is_road` says what it finds
/// outside the maze.
fn with_swapped_lookup(case: &MazeCase, beyond_is_road: bool) -> MazeCase {
    let mut swapped = case.clone();
    for cell in case.maze.cells() {
        let seen = Cell::new(cell.col, cell.row);
        swapped.maze.set_road(
            cell,
            if case.maze.contains(seen) { case.maze.is_road(seen) } else { beyond_is_road },
        );
    }
    swapped
}
