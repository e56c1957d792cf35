//! `quadrille solve sliding`

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use quadrille::message;
use quadrille::sliding::{
    self, Attempt, Board, Boards, Effort, Goal, Moves, Notation, Order, Puzzle, Remedy, Solution,
    Solver, SolverOptions, Tile, Unsolvable,
};
use quadrille::text::InputError;
use quadrille_api::record::{Cost, SlidingSolution};

use super::slips::Slips;
use super::stats::Stats;
use crate::commands::outcome::Outcome;
use crate::draw;
use crate::flags::threads::ThreadsFlag;
use crate::flags::values::{parse_seconds, within};
use crate::io::failure::{Context, Result, ensure};
use crate::io::input::Input;
use crate::io::name::Name;
use crate::io::solver_progress::SolverProgress;
use crate::io::{interrupt, language, output, report};

/// Boards are read ahead until they have this many cells in all.
const CELLS_A_BATCH: usize = 1 << 18;

/// A goal is read twice, so it is held whole. The largest board takes far less.
const MOST_GOAL_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct Args {
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = within(1..=u32::MAX))]
    width: Option<u32>,
    #[arg(long)]
    goal: Option<String>,
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    time: Duration,
    #[arg(long, conflicts_with = "time")]
    optimal: bool,
    #[arg(long, default_value = "single", ignore_case = true)]
    metric: Metric,
    #[arg(long, default_value = "gap", ignore_case = true, value_parser = notation_parser())]
    notation: Notation,
    #[arg(long, value_name = "STRING")]
    moves: Option<String>,
    #[arg(long, conflicts_with = "json")]
    steps: bool,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[arg(long)]
    json: bool,
    #[arg(long)]
    stats: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Metric {
    Single,
    Multi,
}

fn notation_parser() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(Notation::ALL.map(Notation::name)).map(|name| {
        let is_named = |notation: &Notation| notation.name().eq_ignore_ascii_case(&name);
        Notation::ALL.into_iter().find(is_named).expect("the parser allows only these")
    })
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let goal = self.goal.as_deref().map(|goal| self.goal(goal)).transpose()?;
        let moves = self.moves.as_deref().map(|text| Moves::read(text, self.notation)).transpose();
        let moves = moves.context(message!("command-cannot-use", name = "--moves"))?;
        let Input { source, name, is_typed } =
            Input::open_or_board(self.file.as_deref())?.announced();
        let boards = Boards::new(source, self.width.map(|width| width as usize));
        let boards = if let Some(Goal::Given(goal)) = &goal { boards.toward(goal) } else { boards };
        let mut boards = if is_typed { boards.typed() } else { boards };
        let mut slips = Slips::new(&name, is_typed);
        let mut options = SolverOptions::default();
        options.threads = self.threads.get().count();
        let solver = Solver::new(options);
        let effort = if self.optimal { Effort::Optimal } else { Effort::Within(self.time) };
        let (mut out, mut outcome, mut solved) = (output::plain_stdout(), Outcome::Done, 0);
        let mut stats = Stats::new(self.stats, self.json);
        loop {
            let (batch, end) =
                read_batch(&mut boards, goal.as_ref(), moves.as_ref(), self.metric(), &name);
            solver.expect_boards(batch.len());
            let display = SolverProgress::for_boards(batch.len());
            let control = display.control();
            let _guard = interrupt::catch()?;
            self.threads.at_most(batch.len()).map_in_order(
                batch.into_iter().take_while(|_| !control.is_cancelled()),
                || (),
                |(), task| {
                    let result = solver.solve_with(&task.puzzle, effort, &control);
                    (task, result)
                },
                |(task, result)| {
                    if result.is_err() || task.attempt.as_ref().is_some_and(|it| !it.solves) {
                        outcome = Outcome::Negative;
                    }
                    solved += 1;
                    let solution = result.as_ref().ok();
                    let found = solution.map(|it| (it.length() as u64, it.is_optimal()));
                    let cost = solution.map(|it| Cost::new(it.nodes(), it.elapsed()));
                    display.finish_one(|| {
                        self.show(&mut out, &task, &result, solved == 1)?;
                        stats.add(&mut out, found, cost.unwrap_or_default())
                    })
                },
            )?;
            out.flush()?;
            if interrupt::is_requested() || end.as_ref().is_some_and(|end| end.is_ok() || !is_typed)
            {
                stats.finish(&mut out)?;
            }
            ensure!(!interrupt::is_requested(), "command-interrupted");
            match end {
                Some(Ok(())) => return Ok(slips.end(outcome)),
                Some(Err(error)) => slips.add(error)?,
                None => {}
            }
        }
    }

    fn metric(&self) -> sliding::Metric {
        match self.metric {
            Metric::Single => sliding::Metric::Single,
            Metric::Multi => sliding::Metric::Multi,
        }
    }

    fn goal(&self, goal: &str) -> Result<Goal<Tile>> {
        if let Some(&(_, order)) =
            Order::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(goal))
        {
            return Ok(Goal::Sorted(order));
        }
        let Input { source, name, .. } = match Path::new(goal) {
            path if path.exists() => Input::open(Some(path))?,
            _ => Input::of_argument("--goal", goal),
        };
        let mut text = Vec::new();
        let read = source.take(MOST_GOAL_BYTES).read_to_end(&mut text);
        read.context(message!("command-cannot-read", name = &name))?;
        let mut boards = Boards::of_goal(&text, self.width.map(|width| width as usize));
        let board =
            boards.next().ok_or(message!("command-goal"))?.map_err(|error| name.blame(error))?;
        ensure!(boards.next().is_none(), "command-goal");
        Ok(Goal::Given(board))
    }

    fn show(
        &self,
        out: &mut impl Write,
        Task { id, board, goal, attempt, .. }: &Task,
        result: &Result<Solution, Unsolvable>,
        is_first: bool,
    ) -> io::Result<()> {
        let language = language::current();
        let spell =
            |board: &Board<Tile>, steps: &[_]| self.notation.spell(board, steps, self.metric());
        if self.json {
            let record = match result {
                Ok(solution) => SlidingSolution::solved(solution, spell(board, solution.moves())),
                Err(reason) => {
                    SlidingSolution::unsolvable(reason, &Remedy::of(board, goal), language)
                }
            };
            return output::json_line(out, &record.with_id(*id).with_attempt(attempt.as_ref()));
        }
        if self.steps && !is_first {
            writeln!(out)?;
        }
        let mut lines = vec![match result {
            Err(reason) => {
                let verdict = message!("result-unsolvable", reason = reason.message());
                match Remedy::of(board, goal).message() {
                    Some(remedy) => message!("result-with-remedy", verdict, remedy),
                    None => verdict,
                }
            }
            Ok(solution) => {
                let (length, moves) = (solution.length(), spell(board, solution.moves()));
                match solution.lower_bound() {
                    _ if length == 0 => message!("result-solved-already"),
                    _ if solution.is_optimal() => message!("result-optimal", length, moves),
                    bound => message!("result-short", length, bound, moves),
                }
            }
        }];
        if let Some(attempt) = attempt {
            lines.push(attempt.message(result.as_ref().ok().map(Solution::length)));
            lines.extend(
                attempt.solves_as.map(|it| message!("result-own-turned", notation = it.name())),
            );
            let shortened = attempt.shortened.clone();
            lines.extend(
                shortened.map(|(length, moves)| message!("result-own-shortened", length, moves)),
            );
        }
        lines.iter().try_for_each(|line| writeln!(out, "{}", line.text(language)))?;
        if self.steps
            && let Ok(solution) = result
        {
            let moves = Vec::from_iter(self.metric().split(solution.moves()));
            draw::tiles::steps(out, board, &moves, spell)?;
        }
        Ok(())
    }
}

struct Task {
    id: Option<u64>,
    board: Board<Tile>,
    goal: Board<Tile>,
    puzzle: Puzzle,
    attempt: Option<Attempt>,
}

/// At least one board, and those after it that need no waiting; then how the input ended, if it has.
fn read_batch(
    boards: &mut Boards,
    goal: Option<&Goal<Tile>>,
    moves: Option<&Moves>,
    metric: sliding::Metric,
    name: &Name,
) -> (Vec<Task>, Option<Result<(), InputError>>) {
    let task = |boards: &mut Boards, board: Board<Tile>| {
        boards.note().inspect(|note| report::input_note(name, note));
        let goal = boards.goal(&board, goal)?;
        let puzzle = Puzzle::with_repeats(&board, &goal).map_err(|error| boards.fault(error))?;
        let attempt = moves.map(|moves| moves.play(&board, &goal, metric)).transpose();
        let attempt = attempt.map_err(|cause| boards.fault(cause))?;
        Ok(Task { id: boards.id(), board, goal, puzzle: puzzle.in_metric(metric), attempt })
    };
    let (mut batch, mut cells) = (Vec::new(), 0);
    while batch.is_empty() || boards.has_text_at_hand() && cells < CELLS_A_BATCH {
        match boards.next().map(|board| task(boards, board?)) {
            Some(Ok(task)) => {
                cells += task.board.tiles().len();
                batch.push(task);
            }
            end => return (batch, Some(end.transpose().map(drop))),
        }
    }
    (batch, None)
}
