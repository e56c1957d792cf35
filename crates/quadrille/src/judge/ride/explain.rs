//! A ride told roll by roll, and drawn.

use serde_json::json;

use super::{Ride, Statement};
use crate::grid::Cell;
use crate::judge::explain::{Step, Story};
use crate::judge::language::{Language, say};
use crate::judge::svg::{FAINT, INK, PAPER, Point, Svg};
use crate::monocycle::{Action, Pose, Route, Rules, Solver};

/// The wheel's colours in the order of `noj1044`, with grey for its white.
const PAINT: [&str; 5] = ["#dc2626", "#ca8a04", "#2563eb", "#6b7280", "#16a34a"];

/// Past this many cells a side, a picture leaves out the numbers.
const LARGEST_LABELLED: usize = 40;

/// Names things as the problem does.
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
        let (cell, colour) = (self.cell(cell), self.colour(colour));
        let heading =
            self.language.pick(heading.name(), ["北", "东", "南", "西"][heading as usize]);
        say!(
            self.language,
            "at {cell}, facing {heading}, on colour {colour}",
            "位于 {cell}，朝{heading}，颜色 {colour}"
        )
    }

    fn summary(&self, ride: &Ride, route: Option<&Route>) -> String {
        let Some(route) = route else { return self.why_no_route(ride) };
        let rolls = route.actions().iter().filter(|&&action| action == Action::Forward).count();
        let (time, turns) = (route.time(), route.actions().len() - rolls);
        say!(
            self.language,
            "The least time is {time}: {rolls} for rolling and {turns} for turning.",
            "最短时间是 {time}：前进用 {rolls}，转向用 {turns}。"
        )
    }

    fn why_no_route(&self, ride: &Ride) -> String {
        if !ride.maze.is_road(ride.goal.cell) {
            say!(
                self.language,
                "There is no route: the goal is on a wall.",
                "无法到达：终点在障碍物上。"
            )
        } else if ride.start.cell == ride.goal.cell {
            say!(
                self.language,
                "There is no route: the wheel has no room to change its colour.",
                "无法到达：四周都是障碍物，车轮无法改变颜色。"
            )
        } else {
            say!(
                self.language,
                "There is no route: walls part the start from the goal.",
                "无法到达：起点和终点被障碍物隔开了。"
            )
        }
    }
}

pub(super) fn story(ride: &Ride, statement: &Statement, language: Language) -> Story {
    let (words, route) = (Words::new(statement, language), ride.route());
    let (start, goal, colour) =
        (words.pose(ride.start), words.cell(ride.goal.cell), words.colour(ride.goal.colour));
    let opening = say!(
        language,
        "The rider starts {start}. The goal is {goal}, on colour {colour}.",
        "独轮车起初{start}。终点是 {goal}，要求颜色 {colour}。"
    );
    let mut summary = vec![words.summary(ride, route.as_ref())];
    let mut steps = Vec::new();
    if let Some(route) = &route {
        let digits = route.time().to_string().len();
        for ((time, &action), &pose) in (1u64..).zip(route.actions()).zip(&ride.poses(route)[1..]) {
            let verb = language.pick(
                ["roll,      ", "turn left, ", "turn right,"],
                ["前进，", "左转，", "右转，"],
            );
            let (verb, state, cell) =
                (verb[action as usize], words.pose(pose), words.cell(pose.cell));
            steps.push(Step::new(
                say!(
                    language,
                    "time {time:digits$}: {verb} now {state}",
                    "时刻 {time:digits$}：{verb}现在{state}"
                ),
                json!({
                    "time": time,
                    "action": action.letter(),
                    "cell": [cell.row, cell.col],
                    "heading": pose.heading.name(),
                    "colour": pose.colour,
                }),
            ));
        }
        if let Some(sooner) = time_without_colour(ride).filter(|&sooner| sooner < route.time()) {
            summary.push(say!(
                language,
                "The goal's cell can be reached in {sooner}, but not on the right colour.",
                "用 {sooner} 就能到达终点所在的格子，但那时颜色不对。"
            ));
        }
    }
    Story { opening, steps, summary: language.join(&summary) }
}

fn time_without_colour(ride: &Ride) -> Option<u64> {
    let rules = Rules { colours: std::num::NonZeroU8::MIN, ..Rules::default() };
    let (mut start, mut goal) = (ride.start, ride.goal);
    (start.colour, goal.colour) = (0, 0);
    Some(Solver::new(rules).solve(&ride.maze, start, goal).ok()??.time())
}

pub(super) fn picture(ride: &Ride, statement: &Statement, language: Language) -> Svg {
    let (words, route) = (Words::new(statement, language), ride.route());
    let mut svg = Svg::new(&words.summary(ride, route.as_ref()));
    let (width, height) = ride.size();
    let is_labelled = width.max(height) <= LARGEST_LABELLED;
    let side = (720.0 / width.max(height) as f64)
        .clamp(if is_labelled { 32.0 } else { 1.0 }, 72.0)
        .floor();
    let ruler = if is_labelled { 24.0 } else { 0.0 };
    let centre = |cell: Cell| {
        (ruler + (cell.col as f64 + 0.5) * side, ruler + (cell.row as f64 + 0.5) * side)
    };

    svg.rect((ruler, ruler), (width as f64 * side, height as f64 * side), 0.0, FAINT);
    for row in 0..height {
        let cells: Vec<bool> =
            (0..width).map(|col| ride.maze.is_road(Cell::new(row, col))).collect();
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
    for (cell, letter) in [(ride.start.cell, "S"), (ride.goal.cell, "T")] {
        let (x, y) = centre(cell);
        svg.rect((x - mark / 2.0, y - mark / 2.0), (mark, mark), 0.0, "#fde68a");
        svg.label((x - 0.36 * mark, y - 0.34 * mark), 0.32 * mark, INK, letter);
    }
    let poses = route.map_or(vec![ride.start], |route| ride.poses(&route));
    if is_labelled {
        draw_stops(&mut svg, &poses, side, centre);
    } else {
        let line: Vec<Point> = poses.iter().map(|pose| centre(pose.cell)).collect();
        svg.path(&line, 2f64.max(side / 3.0), PAINT[0]);
    }

    let below = ruler + height as f64 * side + 26.0;
    let (start, colour) = (words.pose(ride.start), words.colour(ride.goal.colour));
    let query =
        say!(language, "S: {start}. T: on colour {colour}.", "S：{start}。T：要求颜色 {colour}。");
    svg.caption((ruler, below), INK, &query);
    if is_labelled {
        let key = language.pick(
            "A disc shows the time of arrival, in the colour on the ground:",
            "圆点上的数字是到达时刻，圆点的颜色是着地的颜色：",
        );
        svg.caption((ruler, below + 26.0), INK, key);
        for (index, (paint, name)) in PAINT.iter().zip(words.colours).enumerate() {
            let place = (ruler + 12.0 + 32.0 * index as f64, below + 54.0);
            svg.disc(place, 12.0, paint);
            svg.label(place, 13.0, PAPER, name);
        }
    }
    svg
}

/// A disc for the start and for each roll. Those that share a cell stand around its centre.
fn draw_stops(svg: &mut Svg, poses: &[Pose], side: f64, centre: impl Fn(Cell) -> Point) {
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
    let (facing, paint) = (poses[0].heading.direction(), PAINT[usize::from(poses[0].colour)]);
    svg.arrow_toward(discs[0].0, facing, 0.56 * side, side / 10.0, paint);
    for (&(time, pose), &(place, radius)) in stops.iter().zip(&discs) {
        svg.disc(place, radius, PAINT[usize::from(pose.colour)]);
        svg.label(place, radius * if time < 100 { 1.2 } else { 0.95 }, PAPER, &time.to_string());
    }
}
