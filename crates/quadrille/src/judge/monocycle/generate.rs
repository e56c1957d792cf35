//! Test generation and shrinking for the monocycle problems: the edge cases, random mazes, and
//! simpler versions of a maze that a program fails on.

use super::case::{MazeCase, Statement};
use crate::grid::Cell;
use crate::judge::case::Case;
use crate::judge::generate::{Generate, Relaxation, stretches};
use crate::monocycle::{Goal, Heading, Maze, Pose, perfect_maze};
use crate::random::Random;

const START_IS_GOAL: Relaxation = Relaxation::unmentioned("check-beyond-start-is-goal");
const NO_ROUTE: Relaxation = Relaxation::unmentioned("check-beyond-no-route");
const GOAL_ON_WALL: Relaxation = Relaxation::new("check-beyond-goal-on-wall").implying(NO_ROUTE);
const ODD_CHARACTERS: Relaxation = Relaxation::new("check-beyond-odd-characters");

impl Generate for MazeCase {
    fn designed(statement: &Statement) -> Vec<Self> {
        designed(statement)
    }

    fn systematic(statement: &Statement) -> Vec<Self> {
        straight_rides(statement)
    }

    fn random(statement: &Statement, random: &mut Random, relaxation: Option<Relaxation>) -> Self {
        random_case(statement, random, relaxation)
    }

    fn smaller(&self, statement: &Statement) -> Vec<Self> {
        smaller(self, statement)
    }

    fn relaxations(statement: &Statement) -> &'static [Relaxation] {
        match statement {
            Statement::Coordinates { .. } => {
                &[START_IS_GOAL, NO_ROUTE, GOAL_ON_WALL, ODD_CHARACTERS]
            }
            Statement::Marks => &[ODD_CHARACTERS],
        }
    }

    fn needs(&self, _: &Statement, relaxation: Relaxation) -> bool {
        match relaxation {
            START_IS_GOAL => self.start.cell == self.goal.cell,
            NO_ROUTE => self.route().is_none(),
            GOAL_ON_WALL => !self.maze.is_road(self.goal.cell),
            ODD_CHARACTERS => self.has_odd_characters,
            _ => false,
        }
    }
}

fn largest_side(statement: &Statement) -> usize {
    if *statement == Statement::Marks { 25 } else { 20 }
}

fn maze_of(width: usize, height: usize, is_road: impl FnMut(Cell) -> bool) -> Maze {
    Maze::from_fn(width, height, is_road).expect("test mazes are small")
}

/// A case between two cells, with a random heading and colours where the statement allows them.
fn between(
    statement: &Statement,
    random: &mut Random,
    maze: Maze,
    from: Cell,
    to: Cell,
) -> MazeCase {
    let (heading, [colour, goal_colour]) = match statement {
        Statement::Marks => (Heading::North, [0; 2]),
        _ => (random.pick(&Heading::ALL), [(); 2].map(|()| random.below(5) as u8)),
    };
    MazeCase::new(
        maze,
        Pose { cell: from, heading, colour },
        Goal { cell: to, colour: goal_colour },
    )
}

fn designed(statement: &Statement) -> Vec<MazeCase> {
    let side = largest_side(statement);
    let last = side - 1;
    let middle = side / 2;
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
    let pair = maze_of(2, 1, |_| true);
    let column = maze_of(1, side, |_| true);
    let row = maze_of(side, 1, |_| true);
    let split = square(&|_, col| col != middle);
    if *statement == Statement::Marks {
        layouts.extend([(&pair, (0, 0), (0, 1)), (&column, (0, 0), (last, 0))]);
        layouts.extend([(&split, (3, 0), (3, last)), (&split, (0, middle + 1), (0, middle - 1))]);
        // A start at the far end of a narrow maze is missed if height and width are mixed up.
        layouts.extend([(&column, (last, 0), (0, 0)), (&row, (0, last), (0, 0))]);
    }
    // Diagonal stairs, joined at alternate ends, need a turn in nearly every cell.
    let stairs = square(&|row, col| {
        let (along, across) = if (row + col) / 3 % 2 == 0 { (row, col) } else { (col, row) };
        (row + col) % 3 != 2 || along == 0 || across == last
    });
    layouts.push((&stairs, (0, 0), (last, last)));
    let random = &mut Random::new(0);
    let cell = |(row, col)| Cell::new(row, col);
    let cases = layouts.into_iter();
    cases
        .map(|(maze, from, to)| between(statement, random, maze.clone(), cell(from), cell(to)))
        .collect()
}

/// For each heading and each edge, a straight ride to that edge which ends on the goal's colour. A
/// program with a wrong turn, bound or colour then gets another time, since no detour is as short.
fn straight_rides(statement: &Statement) -> Vec<MazeCase> {
    let side = largest_side(statement);
    let last = side - 1;
    let is_marked = *statement == Statement::Marks;
    let headings = if is_marked { &[Heading::North][..] } else { &Heading::ALL };
    let rides = headings.iter().flat_map(|&heading| (0..4).map(move |edge| (heading, edge)));
    let case = |(number, (heading, edge)): (usize, (Heading, usize))| {
        // The rides to one edge all differ in length, and the start's colour cycles through all
        // five.
        let length = if is_marked { 5 } else { 1 + (number + number / 4) % 4 };
        let colour = if is_marked { 0 } else { number % 5 };
        let lane = number + 1;
        let from_edge = |steps: usize| {
            let (row, col) =
                [(steps, lane), (lane, last - steps), (last - steps, lane), (lane, steps)][edge];
            Cell::new(row, col)
        };
        let start = Pose { cell: from_edge(length), heading, colour: colour as u8 };
        let goal = Goal { cell: from_edge(0), colour: ((colour + length) % 5) as u8 };
        MazeCase::new(maze_of(side, side, |_| true), start, goal)
    };
    rides.enumerate().map(case).collect()
}

fn random_case(
    statement: &Statement,
    random: &mut Random,
    relaxation: Option<Relaxation>,
) -> MazeCase {
    loop {
        if let Some(case) = attempt(statement, random, relaxation)
            && case.keeps_within(statement, relaxation)
            && relaxation.is_none_or(|relaxation| case.needs(statement, relaxation))
            // Where it is allowed, a goal without a route should still be the exception.
            && (*statement != Statement::Marks || case.route().is_some() || random.percent(40))
        {
            return case;
        }
    }
}

/// One try at a random case. It fails if the maze has no two cells for a start and a goal.
fn attempt(
    statement: &Statement,
    random: &mut Random,
    relaxation: Option<Relaxation>,
) -> Option<MazeCase> {
    let largest = largest_side(statement);
    let is_any_size = *statement == Statement::Marks && random.percent(75);
    let [width, height] =
        [(); 2].map(|()| if is_any_size { random.between(1, largest) } else { largest });
    // Half of the mazes have a wall all around, which tells a missing bounds test from other bugs.
    let border = usize::from(width.min(height) > 2 && random.percent(50));
    let inner_width = width - 2 * border;
    let inner_height = height - 2 * border;
    let (inner, is_winding) = match random.below(10) {
        0 => (maze_of(inner_width, inner_height, |_| true), false),
        1..=3 => (perfect_maze(inner_width, inner_height, random), true),
        _ => {
            let walls = random.pick(&[5, 15, 25, 30, 35, 40]);
            (maze_of(inner_width, inner_height, |_| !random.percent(walls)), false)
        }
    };
    let shifted = |at: usize| at.wrapping_sub(border);
    let maze = maze_of(width, height, |c| inner.is_road(Cell::new(shifted(c.row), shifted(c.col))));

    let (roads, walls): (Vec<Cell>, Vec<Cell>) = maze.cells().partition(|&cell| maze.is_road(cell));
    let goals = if relaxation == Some(GOAL_ON_WALL) { &walls } else { &roads };
    if roads.len() < 2 || goals.is_empty() {
        return None;
    }
    let tries = if is_winding { 8 } else { 1 };
    let cases = (0..tries).filter_map(|_| {
        let (from, to) = (random.pick(&roads), random.pick(goals));
        (from != to).then(|| between(statement, random, maze.clone(), from, to))
    });
    let mut longest = cases.max_by_key(MazeCase::answer)?;
    if relaxation == Some(START_IS_GOAL) {
        longest.goal.cell = longest.start.cell;
        if random.percent(75) {
            longest.goal.colour = longest.start.colour;
        }
    }
    longest.has_odd_characters = relaxation == Some(ODD_CHARACTERS);
    Some(longest)
}

/// Simpler cases to try in place of a failing one: a smaller maze, fewer walls, or a shorter ride.
fn smaller(case: &MazeCase, statement: &Statement) -> Vec<MazeCase> {
    let mut smaller = Vec::new();
    if *statement == Statement::Marks {
        // Shrinking step by step can get stuck, since some bugs vanish in every slightly smaller
        // maze but show again in a tiny one. So tiny mazes are tried first.
        let tiny = [(2, 1), (1, 2), (2, 2), (3, 3)]
            .into_iter()
            .filter(|&(width, height)| width * height < case.maze.cells().count());
        smaller.extend(tiny.map(|(width, height)| {
            let start = Pose { cell: Cell::new(0, 0), ..case.start };
            let goal = Goal { cell: Cell::new(height - 1, width - 1), ..case.goal };
            MazeCase { start, goal, maze: maze_of(width, height, |_| true), ..*case }
        }));
        smaller.extend(cropped(case));
    }
    let walls: Vec<Cell> = case.maze.cells().filter(|&cell| !case.maze.is_road(cell)).collect();
    smaller.extend(stretches(walls.len()).map(|stretch| {
        let mut opened = case.clone();
        walls[stretch].iter().for_each(|&cell| opened.maze.set_road(cell, true));
        opened
    }));

    let MazeCase { start, goal, .. } = *case;
    let mut queries = Vec::new();
    queries.extend(toward(goal.cell, start.cell).map(|cell| (start, Goal { cell, ..goal })));
    queries.extend(toward(start.cell, goal.cell).map(|cell| (Pose { cell, ..start }, goal)));
    if start.colour > 0 {
        let colour = (goal.colour + 5 - start.colour) % 5;
        queries.push((Pose { colour: 0, ..start }, Goal { colour, ..goal }));
    }
    let is_valid = |(start, goal): &(Pose, Goal)| {
        let is_goal_fine = case.maze.is_road(goal.cell) || *statement != Statement::Marks;
        case.maze.is_road(start.cell) && is_goal_fine && start.cell != goal.cell
    };
    let queries = queries.into_iter().filter(is_valid);
    smaller.extend(queries.map(|(start, goal)| MazeCase { start, goal, ..case.clone() }));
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

/// The case without some rows or some columns, none of which holds the start or the goal.
fn cropped(case: &MazeCase) -> impl Iterator<Item = MazeCase> {
    let (width, height) = case.size();
    let cuts = stretches(height).map(|rows| (rows, 0..0));
    cuts.chain(stretches(width).map(|cols| (0..0, cols))).filter_map(move |(rows, cols)| {
        let moved = |at: usize, cut: &std::ops::Range<usize>| {
            (!cut.contains(&at)).then(|| if at < cut.start { at } else { at - cut.len() })
        };
        let moved = |cell: Cell| Some(Cell::new(moved(cell.row, &rows)?, moved(cell.col, &cols)?));
        let start = Pose { cell: moved(case.start.cell)?, ..case.start };
        let goal = Goal { cell: moved(case.goal.cell)?, ..case.goal };
        let mut kept = case.maze.cells().filter(|&cell| moved(cell).is_some());
        let is_road = |_| kept.next().is_some_and(|cell| case.maze.is_road(cell));
        let maze = maze_of(width - cols.len(), height - rows.len(), is_road);
        Some(MazeCase { maze, start, goal, ..*case })
    })
}
