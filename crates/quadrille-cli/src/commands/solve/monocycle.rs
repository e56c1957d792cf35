//! `quadrille solve monocycle`

use std::io::{self, Write};
use std::num::NonZeroU8;
use std::path::{Path, PathBuf};
use std::time::Instant;

use quadrille::message::Language;
use quadrille::monocycle::{
    Action, Goal, Maze, Picture, Pose, Route, Rules, Scenario, Scenarios, Solver,
};
use quadrille::{Cell, message};
use quadrille_api::record::{Cost, MazeRoute};

use super::stats::Stats;
use crate::commands::outcome::Outcome;
use crate::draw;
use crate::flags::legend::LegendFlags;
use crate::flags::query::Query;
use crate::flags::threads::ThreadsFlag;
use crate::flags::values::within;
use crate::io::failure::{Result, ensure};
use crate::io::input::Input;
use crate::io::language::{self, say};
use crate::io::name::is_stdin;
use crate::io::output::{self, bold};
use crate::io::{progress, report};

#[derive(clap::Args)]
pub struct Args {
    file: Option<PathBuf>,
    #[command(flatten)]
    query: Query,
    #[command(flatten)]
    legend: LegendFlags,
    #[arg(long, conflicts_with_all = ["colours", "colour", "goal_colour", "step_cost", "turn_cost"])]
    shortest: bool,
    #[arg(long, alias = "colors", value_name = "N", default_value_t = 5)]
    #[arg(value_parser = within(1..=u8::MAX))]
    colours: u8,
    #[arg(long, value_name = "TIME", default_value_t = 1)]
    #[arg(value_parser = within(0..=u32::MAX))]
    step_cost: u32,
    #[arg(long, value_name = "TIME", default_value_t = 1)]
    #[arg(value_parser = within(0..=u32::MAX))]
    turn_cost: u32,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    scen: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[arg(long)]
    json: bool,
    #[arg(long)]
    stats: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        ensure!(
            !(is_stdin(self.file.as_deref())
                && self.scen.as_deref().is_some_and(|scen| is_stdin(Some(scen)))),
            "command-both-from-stdin"
        );
        let Input { source, name, .. } = Input::open_or_board(self.file.as_deref())?.announced();
        let picture = self.legend.read(source, &name)?;
        match &self.scen {
            Some(scenarios) => self.solve_scenarios(picture, scenarios),
            None => self.solve_one(&picture),
        }
    }

    fn solve_one(&self, picture: &Picture) -> Result<Outcome> {
        let (start, goal) = self.query.within(picture)?;
        let (maze, from, to) = (picture.maze_from(start.cell), start.cell, goal.cell);
        let spinner = progress::spinner(message!("progress-searching"));
        let solved = search(&mut Solver::new(self.rules()), maze, start, goal);
        drop(spinner);
        let (route, cost) = solved?;
        if !maze.is_road(to) {
            report::note(message!("command-goal-on-wall", to));
        }

        let mut out = output::stdout();
        if self.json {
            out.write_all(self.line((from, to), route.as_ref(), cost).as_bytes())?;
        } else {
            let actions = route.as_ref().map_or(&[][..], Route::actions);
            // `Rules::ride` would keep every pose, and a route can have tens of millions.
            let (rules, mut pose) = (self.rules(), start);
            let later_poses = actions.iter().map(|&action| {
                pose = rules.apply(maze, pose, action).expect("a route can be ridden");
                pose
            });
            draw::maze::route(&mut out, maze, start, later_poses, to)?;
            writeln!(out)?;
            match route.as_ref().filter(|_| self.shortest) {
                Some(route) => describe_path(&mut out, start, route, language::current())?,
                None => describe(&mut out, (from, to), route.as_ref(), language::current())?,
            }
        }
        Stats::new(self.stats, self.json).add(&mut out, found(route.as_ref()), cost)?;
        out.flush()?;
        Ok(if route.is_some() { Outcome::Done } else { Outcome::Negative })
    }

    fn solve_scenarios(&self, map: Picture, path: &Path) -> Result<Outcome> {
        let Input { source, name, .. } = Input::open(Some(path))?.announced();
        let (mut scenarios, mut outcome) = (Scenarios::new(source, map), Outcome::Done);
        let (mut batch, mut stats) = (Vec::new(), Stats::new(self.stats, self.json));
        loop {
            let next = scenarios.next();
            let is_last = !matches!(next, Some(Ok(_)));
            let slip = next.and_then(|next| next.map(|query| batch.push(query)).err());
            // A batch also ends with a new size, so that it holds few copies of the map.
            if is_last || scenarios.note().is_some() || !scenarios.has_text_at_hand() {
                scenarios.note().inspect(|note| report::input_note(&name, note));
                if !self.solve_batch(std::mem::take(&mut batch), &mut stats)? {
                    outcome = Outcome::Negative;
                }
            }
            if is_last {
                stats.finish(&mut output::plain_stdout())?;
                return slip.map_or(Ok(outcome), |error| Err(name.blame(error)));
            }
        }
    }

    /// Answers `queries`, and tells whether each has a route.
    fn solve_batch(&self, queries: Vec<Scenario>, stats: &mut Stats) -> Result<bool> {
        let progress = progress::batch_bar(queries.len(), message!("progress-queries"));
        let (mut out, mut have_routes) = (output::plain_stdout(), true);
        self.threads.get().map_in_order(
            queries.into_iter(),
            || Solver::new(self.rules()),
            |solver, query| {
                let (from, to) = (query.start(), query.goal());
                let (start, goal) = self.query.between(from, to);
                let (route, cost) = search(solver, query.maze(), start, goal)?;
                let line = self.line((from, to), route.as_ref(), cost);
                Result::<_>::Ok((found(route.as_ref()), cost, line))
            },
            |solved| {
                let (found, cost, line) = solved?;
                have_routes &= found.is_some();
                progress.advance(1);
                out.write_all(line.as_bytes())?;
                Result::<_>::Ok(stats.add(&mut out, found, cost)?)
            },
        )?;
        out.flush()?;
        Ok(have_routes)
    }

    fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        rules.colours = NonZeroU8::new(self.colours).expect("the flag starts at 1");
        rules.step_cost = self.step_cost;
        rules.turn_cost = self.turn_cost;
        if self.shortest {
            (rules.colours, rules.turn_cost) = (NonZeroU8::MIN, 0);
        }
        rules
    }

    /// One query's answer on one line.
    fn line(&self, (from, to): (Cell, Cell), route: Option<&Route>, cost: Cost) -> String {
        if self.json {
            let record = MazeRoute::of(from, to, route, cost);
            return serde_json::to_string(&record).expect("a record is plain data") + "\n";
        }
        let line = match route {
            Some(route) => {
                message!("result-query", from, to, time = route.time(), route = route.to_string())
            }
            None => message!("result-query-without-route", from, to),
        };
        line.text(language::current()) + "\n"
    }
}

fn search(
    solver: &mut Solver,
    maze: &Maze,
    start: Pose,
    goal: Goal,
) -> Result<(Option<Route>, Cost)> {
    let begun = Instant::now();
    let route = solver.solve(maze, start, goal)?;
    Ok((route, Cost::new(solver.nodes(), begun.elapsed())))
}

/// Every route takes the least time.
fn found(route: Option<&Route>) -> Option<(u64, bool)> {
    route.map(|route| (route.time(), true))
}

fn describe(
    out: &mut impl Write,
    (from, to): (Cell, Cell),
    route: Option<&Route>,
    language: Language,
) -> io::Result<()> {
    let Some(route) = route else {
        let headline = bold(say!(language, "result-no-route"));
        return writeln!(out, "{}", say!(language, "result-between", headline, from, to));
    };
    let rolls = route.actions().iter().filter(|&&action| action == Action::Forward).count();
    let turns = route.actions().len() - rolls;
    let headline = bold(say!(language, "result-least-time", time = route.time()));
    writeln!(out, "{}", say!(language, "result-rolls-and-turns", headline, rolls, turns))?;
    match route.actions() {
        [] => writeln!(out, "{}", say!(language, "result-there-already")),
        _ => writeln!(out, "{}", say!(language, "result-route", route = route.to_string())),
    }
}

/// Where turns do not count, the route is spelled as steps up, down, left and right.
fn describe_path(
    out: &mut impl Write,
    start: Pose,
    route: &Route,
    language: Language,
) -> io::Result<()> {
    let (mut path, mut heading) = (String::new(), start.heading as usize);
    for action in route.actions() {
        match action {
            Action::Forward => path.push(['U', 'R', 'D', 'L'][heading]),
            Action::Right => heading = (heading + 1) % 4,
            Action::Left => heading = (heading + 3) % 4,
        }
    }
    writeln!(out, "{}", bold(say!(language, "result-shortest", steps = route.time())))?;
    match path.is_empty() {
        true => writeln!(out, "{}", say!(language, "result-there-already")),
        false => writeln!(out, "{}", say!(language, "result-path", path)),
    }
}
