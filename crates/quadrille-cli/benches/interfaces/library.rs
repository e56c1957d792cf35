//! Does each job with the Rust library, from the text of its file on.

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::ops::ControlFlow;
use std::sync::LazyLock;

use quadrille::judge::Problem;
use quadrille::message::Language;
use quadrille::{Threads, monocycle, sliding, twenty48};
use quadrille_check::Options;

use crate::jobs::{Feature, Job};

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

pub fn run(job: &Job) {
    let problem = Problem::find("uva227").expect("it is built in");
    let text = || fs::read_to_string(&job.path).expect("the job has a file");
    let work = || -> Outcome {
        match job.feature {
            Feature::Answer => drop(black_box(problem.answer(&text())?)),
            Feature::Explain => {
                let tell = |case: quadrille::judge::Explanation| {
                    black_box(case.text(Language::English));
                    ControlFlow::Continue(())
                };
                problem.explain(text().as_bytes(), drop, tell)?;
            }
            Feature::Maze => solve_maze(&text())?,
            Feature::Sliding => {
                for_each_board(&text(), || (), |(), numbers| solve_sliding(numbers))?
            }
            Feature::BestMove => {
                let level = twenty48::Level::new(job.level).ok_or("no such level")?;
                let advise = |solver: &mut twenty48::Solver, numbers| {
                    black_box(solver.advise(&twenty48::Board::new(4, numbers)?)?);
                    Ok(())
                };
                for_each_board(&text(), || twenty48::Solver::new(level), advise)?;
            }
            Feature::Check => {
                drop(quadrille_check::check(problem, &job.path, &Options::default())?)
            }
            Feature::Grade => {
                let mut options = Options::default();
                options.search_time = Default::default();
                quadrille_check::grade(problem, &job.path, None, &options)?;
            }
        }
        Ok(())
    };
    work().unwrap_or_else(|error| panic!("{}: {error}", job.name));
}

fn for_each_board<State>(
    text: &str,
    new_state: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, Vec<u64>) -> Outcome + Sync,
) -> Outcome {
    let lines = Vec::from_iter(text.lines());
    let chunk = |state: &mut State, lines: &[&str]| {
        lines
            .iter()
            .try_for_each(|line| work(state, line.split(' ').flat_map(str::parse).collect()))
    };
    let chunks = lines.chunks(lines.len().div_ceil(100));
    Threads::default().map_in_order(chunks, new_state, chunk, |outcome| outcome)
}

fn solve_maze(text: &str) -> Outcome {
    use monocycle::{Goal, Heading, Picture, Pose, Rules, Solver};
    let picture = Picture::read(text.as_bytes())?;
    let start = Pose { cell: picture.start().ok_or("no S")?, heading: Heading::North, colour: 0 };
    let goal = Goal { cell: picture.goal().ok_or("no T")?, colour: 0 };
    black_box(Solver::new(Rules::default()).solve(picture.maze(), start, goal)?.ok_or("no route")?);
    Ok(())
}

fn solve_sliding(numbers: Vec<u64>) -> Outcome {
    use sliding::{Board, Effort, Order, Puzzle, Solver};
    static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::default);
    let tiles = numbers.iter().map(|&tile| (tile > 0).then_some(tile as u32));
    let board = Board::new(numbers.len().isqrt(), tiles.collect())?;
    black_box(SOLVER.solve(&Puzzle::new(&board, &board.sorted(Order::GapLast))?, Effort::Optimal)?);
    Ok(())
}
