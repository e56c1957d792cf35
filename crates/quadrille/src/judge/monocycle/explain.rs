//! Explains a monocycle route action by action, and draws it.

use serde::Serialize;

use super::case::{MazeCase, Statement};
use crate::grid::Cell;
use crate::judge::explain::canvas::Canvas;
use crate::judge::explain::{Explain, Step, Story};
use crate::message;
use crate::message::Language;
use crate::monocycle::{Action, Pose, Route, Rules, Solver};
use crate::picture::{FAINT, Figure, INK, PAPER, Point};

/// The wheel's colours in the order of `noj1044`, with grey for its white.
const PAINT: [&str; 5] = ["#dc2626", "#ca8a04", "#2563eb", "#6b7280", "#16a34a"];

/// Past this many cells a side, a picture leaves out the numbers.
const LARGEST_LABELLED: usize = 40;

/// An action, and the pose after it.
#[derive(Serialize)]
pub(crate) struct ActionFacts {
    time: u64,
    action: char,
    cell: [usize; 2],
    heading: &'static str,
    colour: u8,
}

impl Explain for MazeCase {
    type Facts = ActionFacts;

    fn tell(&self, statement: &Statement, language: Language) -> Story<ActionFacts> {
        story(self, statement, language)
    }

    fn draw(&self, statement: &Statement, canvas: Canvas) -> Figure {
        picture(self, statement, canvas)
    }
}

/// Words cells and colours as the problem's own input does, so that a student recognises them.
struct Words {
    origin: usize,
    colours: [&'static str; 5],
    language: Language,
}

impl Words {
    fn new(statement: &Statement, language: Language) -> Self {
        match *statement {
            Statement::Coordinates { origin, colours } => Self { origin, colours, language },
            Statement::Marks => Self { origin: 0, colours: ["0", "1", "2", "3", "4"], language },
        }
    }

    fn cell(&self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.origin, cell.col + self.origin)
    }

    fn colour(&self, colour: u8) -> &'static str {
        self.colours[usize::from(colour)]
    }

    fn pose(&self, Pose { cell, heading, colour }: Pose) -> String {
        let cell = self.cell(cell);
        let colour = self.colour(colour);
        let heading = heading.word();
        message!("explain-pose", cell, heading, colour).text(self.language)
    }

    fn summary(&self, case: &MazeCase, route: Option<&Route>) -> String {
        let Some(route) = route else { return self.why_no_route(case) };
        let rolls = route.actions().iter().filter(|&&action| action == Action::Forward).count();
        let time = route.time();
        let turns = route.actions().len() - rolls;
        message!("explain-least-time", time, rolls, turns).text(self.language)
    }

    fn why_no_route(&self, case: &MazeCase) -> String {
        if !case.maze.is_road(case.goal.cell) {
            message!("explain-goal-on-wall").text(self.language)
        } else if case.start.cell == case.goal.cell {
            message!("explain-no-room").text(self.language)
        } else {
            message!("explain-walls-between").text(self.language)
        }
    }
}

fn story(case: &MazeCase, statement: &Statement, language: Language) -> Story<ActionFacts> {
    let words = Words::new(statement, language);
    let route = case.route();
    let start = words.pose(case.start);
    let goal = words.cell(case.goal.cell);
    let colour = words.colour(case.goal.colour);
    let opening = message!("explain-rider-starts", start, goal, colour).text(language);
    let mut summary = vec![words.summary(case, route.as_ref())];
    let mut steps = Vec::new();
    if let Some(route) = &route {
        let digits = route.time().to_string().len();
        for ((time, &action), &pose) in (1u64..).zip(route.actions()).zip(&case.poses(route)[1..]) {
            let id = ["explain-roll", "explain-turn-left", "explain-turn-right"][action as usize];
            let verb = message!(id);
            let state = words.pose(pose);
            let cell = words.cell(pose.cell);
            let text = message!("explain-action", time = format!("{time:digits$}"), verb, state)
                .text(language);
            let action = action.letter();
            let heading = pose.heading.name();
            let colour = pose.colour;
            let facts = ActionFacts { time, action, cell: [cell.row, cell.col], heading, colour };
            steps.push(Step { facts, text });
        }
        if let Some(sooner) = time_without_colour(case).filter(|&sooner| sooner < route.time()) {
            summary.push(message!("explain-wrong-colour-sooner", sooner).text(language));
        }
    }
    Story {
        opening,
        steps,
        summary: summary.join(&message!("word-between-sentences").text(language)),
    }
}

/// The least time if the wheel's colour did not matter. It shows why a route that looks shorter is
/// wrong.
fn time_without_colour(case: &MazeCase) -> Option<u64> {
    let rules = Rules { colours: std::num::NonZeroU8::MIN, ..Rules::default() };
    let (mut start, mut goal) = (case.start, case.goal);
    (start.colour, goal.colour) = (0, 0);
    Some(Solver::new(rules).solve(&case.maze, start, goal).ok()??.time())
}

fn picture(case: &MazeCase, statement: &Statement, canvas: Canvas) -> Figure {
    let language = canvas.language;
    let words = Words::new(statement, language);
    let route = case.route();
    let mut svg = Figure::new(&words.summary(case, route.as_ref()), canvas.is_narrow);
    let (width, height) = case.size();
    let is_labelled = width.max(height) <= LARGEST_LABELLED;
    let room = if canvas.is_narrow { 360.0 } else { 720.0 };
    let side =
        (room / width.max(height) as f64).clamp(if is_labelled { 32.0 } else { 1.0 }, 72.0).floor();
    let ruler = if is_labelled { 24.0 } else { 0.0 };
    let centre = |cell: Cell| {
        (ruler + (cell.col as f64 + 0.5) * side, ruler + (cell.row as f64 + 0.5) * side)
    };

    svg.rect((ruler, ruler), (width as f64 * side, height as f64 * side), 0.0, FAINT);
    for row in 0..height {
        let cells: Vec<bool> =
            (0..width).map(|col| case.maze.is_road(Cell::new(row, col))).collect();
        let mut corner = (ruler, ruler + row as f64 * side);
        for run in cells.chunk_by(|one, next| one == next) {
            if !run[0] {
                svg.rect(corner, (run.len() as f64 * side, side), 0.0, INK);
            }
            corner.0 += run.len() as f64 * side;
        }
    }
    for index in (0..width.max(height)).filter(|_| is_labelled) {
        let ((x, y), number) =
            (centre(Cell::new(index, index)), (index + words.origin).to_string());
        let places = [(index < width, (x, 10.0)), (index < height, (10.0, y))];
        for (_, place) in places.into_iter().filter(|&(is_inside, _)| is_inside) {
            svg.label(place, 12.0, INK, &number);
        }
    }

    let mark = side.max(12.0);
    for (cell, letter) in [(case.start.cell, "S"), (case.goal.cell, "T")] {
        let (x, y) = centre(cell);
        svg.rect((x - mark / 2.0, y - mark / 2.0), (mark, mark), 0.0, "#fde68a");
        svg.label((x - 0.36 * mark, y - 0.34 * mark), 0.32 * mark, INK, letter);
    }
    let poses = route.map_or(vec![case.start], |route| case.poses(&route));
    if is_labelled {
        draw_stops(&mut svg, &poses, side, centre);
    } else {
        let line: Vec<Point> = poses.iter().map(|pose| centre(pose.cell)).collect();
        svg.path(&line, 2f64.max(side / 3.0), PAINT[0]);
    }

    if canvas.is_narrow {
        return svg;
    }
    let below = ruler + height as f64 * side + 26.0;
    let start = words.pose(case.start);
    let colour = words.colour(case.goal.colour);
    let query = message!("explain-query", start, colour).text(language);
    svg.caption((ruler, below), INK, &query);
    if is_labelled {
        let key = message!("explain-discs").text(language);
        svg.caption((ruler, below + 26.0), INK, &key);
        for (index, (paint, name)) in PAINT.iter().zip(words.colours).enumerate() {
            let place = (ruler + 12.0 + 32.0 * index as f64, below + 54.0);
            svg.disc(place, 12.0, paint);
            svg.label(place, 13.0, PAPER, name);
        }
    }
    svg
}

/// Draws a disc with the time for the start and for each roll. Discs that share a cell are placed
/// around its centre.
fn draw_stops(svg: &mut Figure, poses: &[Pose], side: f64, centre: impl Fn(Cell) -> Point) {
    let is_arrival =
        |&(time, pose): &(usize, &Pose)| time == 0 || poses[time - 1].cell != pose.cell;
    let stops: Vec<(usize, &Pose)> = poses.iter().enumerate().filter(is_arrival).collect();
    let discs: Vec<(Point, f64)> = (stops.iter())
        .map(|&(time, pose)| {
            let sharing = stops.iter().filter(|(_, other)| other.cell == pose.cell);
            let (count, (x, y)) = (sharing.clone().count() as f64, centre(pose.cell));
            let place = sharing.filter(|&&(other, _)| other < time).count() as f64;
            let (sin, cos) = (std::f64::consts::TAU * (place / count - 0.125)).sin_cos();
            let (away, radius) =
                if count > 1.0 { (0.27, 0.48 / count.max(2.2)) } else { (0.0, 0.3) };
            ((x + away * side * cos, y + away * side * sin), radius * side)
        })
        .collect();
    svg.path(&discs.iter().map(|&(place, _)| place).collect::<Vec<_>>(), side / 14.0, INK);
    let facing = poses[0].heading.direction();
    let paint = PAINT[usize::from(poses[0].colour)];
    svg.arrow_toward(discs[0].0, facing, 0.56 * side, side / 10.0, paint);
    for (&(time, pose), &(place, radius)) in stops.iter().zip(&discs) {
        svg.disc(place, radius, PAINT[usize::from(pose.colour)]);
        svg.label(place, radius * if time < 100 { 1.2 } else { 0.95 }, PAPER, &time.to_string());
    }
}
