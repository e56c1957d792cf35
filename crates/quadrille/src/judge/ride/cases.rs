//! Makes and shrinks test mazes.

use super::{Ride, Statement};
use crate::grid::Cell;
use crate::judge::case::{Case, stretches};
use crate::judge::liberty::Liberty;
use crate::monocycle::{Goal, Heading, Maze, Pose, winding};
use crate::random::Random;

fn largest_side(statement: &Statement) -> usize {
    if *statement == Statement::Marks { 25 } else { 20 }
}

fn maze_of(width: usize, height: usize, is_road: impl FnMut(Cell) -> bool) -> Maze {
    Maze::from_fn(width, height, is_road).expect("test mazes are small")
}

/// A ride between two cells, with a random heading and colours where the statement allows them.
fn ride(statement: &Statement, random: &mut Random, maze: Maze, from: Cell, to: Cell) -> Ride {
    let (heading, [colour, goal_colour]) = match statement {
        Statement::Marks => (Heading::North, [0; 2]),
        _ => (random.pick(&Heading::ALL), [(); 2].map(|()| random.below(5) as u8)),
    };
    Ride::new(maze, Pose { cell: from, heading, colour }, Goal { cell: to, colour: goal_colour })
}

pub(super) fn designed(statement: &Statement) -> Vec<Ride> {
    let side = largest_side(statement);
    let (last, middle) = (side - 1, side / 2);
    let square =
        |is_road: &dyn Fn(usize, usize) -> bool| maze_of(side, side, |c| is_road(c.row, c.col));
    let open = square(&|_, _| true);
    let rim = square(&|row, col| row % last == 0 || col % last == 0);
    let lane = square(&|row, col| row == middle && col % last != 0);
    let nook = square(&|row, col| row == 1 && (1..3).contains(&col));
    let snake = square(&|row, col| row % 2 == 0 || col == [last, 0][row / 2 % 2]);
    let mut layouts = vec![
        (&lane, (middle, 1), (middle, 6)),
        (&lane, (middle, 9), (middle, 2)),
        (&nook, (1, 1), (1, 2)),
        (&open, (middle, middle), (middle - 1, middle)),
        (&open, (middle, middle), (middle + 5, middle)),
        (&open, (0, 0), (last, last)),
        (&open, (last, 0), (0, last)),
        (&open, (middle, middle), (0, 0)),
        (&open, (0, last), (1, 0)),
        (&rim, (0, 0), (last, last)),
        (&rim, (last, middle), (0, middle)),
        (&rim, (middle, last), (middle + 1, 0)),
        (&snake, (0, 0), (last - last % 2, middle)),
    ];
    let (pair, column) = (maze_of(2, 1, |_| true), maze_of(1, side, |_| true));
    let split = square(&|_, col| col != middle);
    if *statement == Statement::Marks {
        layouts.extend([(&pair, (0, 0), (0, 1)), (&column, (0, 0), (last, 0))]);
        layouts.extend([(&split, (3, 0), (3, last)), (&split, (0, middle + 1), (0, middle - 1))]);
    }
    let random = &mut Random::new(0);
    let cell = |(row, col)| Cell::new(row, col);
    let rides = layouts.into_iter();
    rides
        .map(|(maze, from, to)| ride(statement, random, maze.clone(), cell(from), cell(to)))
        .collect()
}

pub(super) fn random(statement: &Statement, random: &mut Random, liberty: Option<Liberty>) -> Ride {
    loop {
        if let Some(ride) = attempt(statement, random, liberty)
            && ride.keeps_within(statement, liberty)
            && liberty.is_none_or(|liberty| ride.takes(statement, liberty))
            // Where it is allowed, a goal without a route should still be the exception.
            && (*statement != Statement::Marks || ride.route().is_some() || random.percent(40))
        {
            return ride;
        }
    }
}

fn attempt(statement: &Statement, random: &mut Random, liberty: Option<Liberty>) -> Option<Ride> {
    let largest = largest_side(statement);
    let is_any_size = *statement == Statement::Marks && random.percent(75);
    let [width, height] =
        [(); 2].map(|()| if is_any_size { random.between(1, largest) } else { largest });
    // Half of the mazes have a wall all around, which tells a missing bounds test from other bugs.
    let border = usize::from(width.min(height) > 2 && random.percent(50));
    let (inner_width, inner_height) = (width - 2 * border, height - 2 * border);
    let (inner, is_winding) = match random.below(10) {
        0 => (maze_of(inner_width, inner_height, |_| true), false),
        1..=3 => (winding(inner_width, inner_height, random), true),
        _ => {
            let walls = random.pick(&[5, 15, 25, 30, 35, 40]);
            (maze_of(inner_width, inner_height, |_| !random.percent(walls)), false)
        }
    };
    let shifted = |at: usize| at.wrapping_sub(border);
    let maze = maze_of(width, height, |c| inner.is_road(Cell::new(shifted(c.row), shifted(c.col))));

    let (roads, walls): (Vec<Cell>, Vec<Cell>) = maze.cells().partition(|&cell| maze.is_road(cell));
    let goals = if liberty == Some(Liberty::GoalOnWall) { &walls } else { &roads };
    if roads.len() < 2 || goals.is_empty() {
        return None;
    }
    let tries = if is_winding { 8 } else { 1 };
    let rides = (0..tries).filter_map(|_| {
        let (from, to) = (random.pick(&roads), random.pick(goals));
        (from != to).then(|| ride(statement, random, maze.clone(), from, to))
    });
    let mut longest = rides.max_by_key(Ride::answer)?;
    if liberty == Some(Liberty::StartIsGoal) {
        longest.goal.cell = longest.start.cell;
        if random.percent(75) {
            longest.goal.colour = longest.start.colour;
        }
    }
    longest.has_odd_characters = liberty == Some(Liberty::OddCharacters);
    Some(longest)
}

pub(super) fn smaller(ride: &Ride, statement: &Statement) -> Vec<Ride> {
    let mut smaller = Vec::new();
    if *statement == Statement::Marks {
        // Some bugs hide in every maze that is a little smaller, and show again in a tiny one.
        let tiny = [(2, 1), (1, 2), (2, 2), (3, 3)]
            .into_iter()
            .filter(|&(width, height)| width * height < ride.maze.cells().count());
        smaller.extend(tiny.map(|(width, height)| {
            let start = Pose { cell: Cell::new(0, 0), ..ride.start };
            let goal = Goal { cell: Cell::new(height - 1, width - 1), ..ride.goal };
            Ride { start, goal, maze: maze_of(width, height, |_| true), ..*ride }
        }));
        smaller.extend(cropped(ride));
    }
    let walls: Vec<Cell> = ride.maze.cells().filter(|&cell| !ride.maze.is_road(cell)).collect();
    smaller.extend(stretches(walls.len()).map(|stretch| {
        let mut opened = ride.clone();
        walls[stretch].iter().for_each(|&cell| opened.maze.set_road(cell, true));
        opened
    }));

    let Ride { start, goal, .. } = *ride;
    let mut queries = Vec::new();
    queries.extend(toward(goal.cell, start.cell).map(|cell| (start, Goal { cell, ..goal })));
    queries.extend(toward(start.cell, goal.cell).map(|cell| (Pose { cell, ..start }, goal)));
    if start.colour > 0 {
        let colour = (goal.colour + 5 - start.colour) % 5;
        queries.push((Pose { colour: 0, ..start }, Goal { colour, ..goal }));
    }
    let is_valid = |(start, goal): &(Pose, Goal)| {
        let is_goal_fine = ride.maze.is_road(goal.cell) || *statement != Statement::Marks;
        ride.maze.is_road(start.cell) && is_goal_fine && start.cell != goal.cell
    };
    let queries = queries.into_iter().filter(is_valid);
    smaller.extend(queries.map(|(start, goal)| Ride { start, goal, ..ride.clone() }));
    smaller
}

/// Cells nearer to `target` than `cell` is: half way, then one step on each axis.
fn toward(cell: Cell, target: Cell) -> impl Iterator<Item = Cell> {
    let step = |from: usize, to: usize| from + usize::from(to > from) - usize::from(to < from);
    let nearer = [
        Cell::new(cell.row.midpoint(target.row), cell.col.midpoint(target.col)),
        Cell::new(step(cell.row, target.row), cell.col),
        Cell::new(cell.row, step(cell.col, target.col)),
    ];
    nearer.into_iter().filter(move |&nearer| nearer != cell)
}

/// The ride without some rows or some columns, none of which holds the start or the goal.
fn cropped(ride: &Ride) -> impl Iterator<Item = Ride> {
    let (width, height) = ride.size();
    let cuts = stretches(height).map(|rows| (rows, 0..0));
    cuts.chain(stretches(width).map(|cols| (0..0, cols))).filter_map(move |(rows, cols)| {
        let moved = |at: usize, cut: &std::ops::Range<usize>| {
            (!cut.contains(&at)).then(|| if at < cut.start { at } else { at - cut.len() })
        };
        let moved = |cell: Cell| Some(Cell::new(moved(cell.row, &rows)?, moved(cell.col, &cols)?));
        let start = Pose { cell: moved(ride.start.cell)?, ..ride.start };
        let goal = Goal { cell: moved(ride.goal.cell)?, ..ride.goal };
        let mut kept = ride.maze.cells().filter(|&cell| moved(cell).is_some());
        let is_road = |_| kept.next().is_some_and(|cell| ride.maze.is_road(cell));
        let maze = maze_of(width - cols.len(), height - rows.len(), is_road);
        Some(Ride { maze, start, goal, ..*ride })
    })
}
