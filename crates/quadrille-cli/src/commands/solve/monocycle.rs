//! `quadrille solve monocycle`

use std::io::Write;
use std::num::NonZeroU8;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use quadrille::Cell;
use quadrille::monocycle::{Action, Maze, Picture, Route, Rules, Solver, read_scenarios};
use serde::Serialize;

use crate::commands::Outcome;
use crate::input::{self, Input};
use crate::output::{self, BOLD};
use crate::parallel::Threads;
use crate::query::Query;
use crate::{draw, progress, report};

/// Find the least time through a maze, and draw the route
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  quadrille solve monocycle maze.txt --from 0,0 --to 4,7 --heading east
  quadrille solve monocycle city.map --scen city.map.scen --json
  quadrille solve monocycle day16.txt --colours 1 --turn-cost 1000 --heading east")]
pub struct Args {
    /// A picture (`.` road, `#` or `X` wall, `S` start, `T` or `E` goal) or a Moving AI map
    /// [default: standard input]
    file: Option<PathBuf>,

    #[command(flatten)]
    query: Query,

    /// How many colours the wheel has; 1 switches colour off
    #[arg(long, alias = "colors", value_name = "N", default_value_t = 5)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..))]
    colours: u8,

    /// The time to roll one cell
    #[arg(long, value_name = "TIME", default_value_t = 1)]
    step_cost: u32,

    /// The time to turn 90°
    #[arg(long, value_name = "TIME", default_value_t = 1)]
    turn_cost: u32,

    /// Solve every query of a Moving AI scenario file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    scen: Option<PathBuf>,

    #[command(flatten)]
    threads: Threads,

    /// Print one JSON object for each query
    #[arg(long)]
    json: bool,
}

/// The answer to one query, as `--json` prints it.
#[derive(Serialize)]
struct Record {
    time: Option<u64>,
    actions: Option<String>,
    from: [usize; 2],
    to: [usize; 2],
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        ensure!(
            !(input::is_stdin(self.file.as_deref())
                && self.scen.as_deref().is_some_and(|scen| input::is_stdin(Some(scen)))),
            "the maze and the scenarios cannot both come from standard input"
        );
        let picture = Input::open(self.file.as_deref())?.read_with(Picture::read)?;
        match &self.scen {
            Some(scenarios) => self.solve_batch(picture.maze(), scenarios),
            None => self.solve_one(&picture),
        }
    }

    fn solve_one(&self, picture: &Picture) -> anyhow::Result<Outcome> {
        let (maze, (start, goal)) = (picture.maze(), self.query.within(picture)?);
        let (from, to) = (start.cell, goal.cell);
        let spinner = progress::spinner("searching");
        let route = Solver::new(self.rules()).solve(maze, start, goal);
        drop(spinner);
        let route = route?;
        if !maze.is_road(to) {
            report::note(format_args!("the goal {to} is on a wall"));
        }

        let mut out = output::stdout();
        if self.json {
            out.write_all(self.line((from, to), route.as_ref()).as_bytes())?;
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
            match &route {
                Some(route) => describe(&mut out, route)?,
                None => writeln!(out, "{BOLD}No route{BOLD:#} from {from} to {to}.")?,
            }
        }
        out.flush()?;
        Ok(if route.is_some() { Outcome::Done } else { Outcome::Negative })
    }

    fn solve_batch(&self, maze: &Maze, scenarios: &Path) -> anyhow::Result<Outcome> {
        let queries = Input::open(Some(scenarios))?.read_with(|text| read_scenarios(text, maze))?;
        let progress = progress::batch_bar(queries.len(), "queries");
        let (mut out, mut outcome) = (output::plain_stdout(), Outcome::Done);
        self.threads.map_in_order(
            queries.into_iter(),
            || Solver::new(self.rules()),
            |solver, (from, to)| {
                let (start, goal) = self.query.between(from, to);
                let route = solver.solve(maze, start, goal)?;
                anyhow::Ok((route.is_some(), self.line((from, to), route.as_ref())))
            },
            |solved| {
                let (has_route, line) = solved?;
                if !has_route {
                    outcome = Outcome::Negative;
                }
                progress.advance(1);
                anyhow::Ok(out.write_all(line.as_bytes())?)
            },
        )?;
        out.flush()?;
        Ok(outcome)
    }

    fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        rules.colours = NonZeroU8::new(self.colours).expect("the flag starts at 1");
        rules.step_cost = self.step_cost;
        rules.turn_cost = self.turn_cost;
        rules
    }

    /// One query's answer on one line.
    fn line(&self, (from, to): (Cell, Cell), route: Option<&Route>) -> String {
        if self.json {
            let record = Record {
                time: route.map(Route::time),
                actions: route.map(Route::to_string),
                from: [from.row, from.col],
                to: [to.row, to.col],
            };
            return serde_json::to_string(&record).expect("a record is plain data") + "\n";
        }
        match route {
            Some(route) => format!("{from} to {to}: time {}, {route}\n", route.time()),
            None => format!("{from} to {to}: no route\n"),
        }
    }
}

fn describe(out: &mut impl Write, route: &Route) -> std::io::Result<()> {
    let rolls = route.actions().iter().filter(|&&action| action == Action::Forward).count();
    let (time, turns) = (route.time(), route.actions().len() - rolls);
    writeln!(out, "{BOLD}Least time: {time}{BOLD:#} (rolls: {rolls}, turns: {turns})")?;
    match route.actions() {
        [] => writeln!(out, "The rider is there already."),
        _ => writeln!(out, "Route: {route}"),
    }
}
