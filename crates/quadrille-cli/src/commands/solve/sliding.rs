//! `quadrille solve sliding`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use quadrille::Direction;
use quadrille::sliding::{
    Board, Boards, Effort, Order, Puzzle, Solution, Solver, SolverOptions, Tile, Unsolvable,
};
use quadrille::text::InputError;
use serde::Serialize;

use crate::commands::Outcome;
use crate::commands::values::parse_seconds;
use crate::input::Input;
use crate::parallel::Threads;
use crate::watcher::Watcher;
use crate::{draw, interrupt, output};

/// Boards are read ahead until they have this many cells in all.
const CELLS_A_BATCH: usize = 1 << 18;

/// Find the shortest solution, or a short one at any size
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  quadrille solve sliding \"8 6 7 2 5 4 3 0 1\" --steps
  quadrille solve sliding boards.txt --goal first --optimal --json")]
pub struct Args {
    /// Boards, one a line or as grids, with 0, _ or . for the gap; or one board in quotes
    /// [default: standard input]
    file: Option<PathBuf>,

    /// The number of columns [default: boards are square]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    width: Option<u32>,

    /// `last` (tiles in order, gap last), `first`, `spiral`, a board, or a file that holds one
    #[arg(long, default_value = "last")]
    goal: String,

    /// The time for each board; 4×4 boards and those of up to 12 cells are always solved optimally
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    time: Duration,

    /// Search until the length is proved; Ctrl-C prints the best so far
    #[arg(long, conflicts_with = "time")]
    optimal: bool,

    /// How moves are spelled
    #[arg(long, default_value = "gap", ignore_case = true)]
    notation: Notation,

    /// Draw each position
    #[arg(long, conflicts_with = "json")]
    steps: bool,

    #[command(flatten)]
    threads: Threads,

    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Notation {
    /// U, D, L, R: where the gap goes
    Gap,
    /// U, D, L, R: where the tile goes
    Tile,
    /// The label of each tile that moves
    Numbers,
    /// A, B, L, R: where the gap goes, as in UVa 227
    Uva227,
}

enum Goal {
    Sorted(Order),
    Given(Board<Tile>),
}

/// The answer for one board, as `--json` prints it.
#[derive(Serialize)]
struct Record {
    solvable: bool,
    length: Option<usize>,
    lower_bound: Option<usize>,
    optimal: bool,
    moves: Option<String>,
    reason: Option<String>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let goal = self.goal()?;
        let Input { source, name, .. } = Input::open_or_board(self.file.as_deref())?.announced();
        let mut boards = Boards::new(source, self.width.map(|width| width as usize));
        let mut options = SolverOptions::default();
        options.threads = self.threads.count();
        let solver = Solver::new(options);
        let effort = if self.optimal { Effort::Optimal } else { Effort::Within(self.time) };
        let (mut out, mut outcome, mut solved) = (output::plain_stdout(), Outcome::Done, 0);
        loop {
            let (batch, end) = read_batch(&mut boards, &goal);
            solver.expect_boards(batch.len());
            let (watcher, _guard) = (Watcher::for_boards(batch.len()), interrupt::catch()?);
            self.threads.at_most(batch.len()).map_in_order(
                batch.into_iter().take_while(|_| !interrupt::is_requested()),
                || (),
                |(), (board, puzzle)| {
                    (board, solver.solve_watched(&puzzle, effort, |event| watcher.hear(event)))
                },
                |(board, result)| {
                    if result.is_err() {
                        outcome = Outcome::Negative;
                    }
                    solved += 1;
                    watcher.finish_one(|| self.show(&mut out, &board, &result, solved == 1))
                },
            )?;
            out.flush()?;
            ensure!(!interrupt::is_requested(), "interrupted");
            if let Some(end) = end {
                return end.map(|()| outcome).map_err(|error| name.blame(error));
            }
        }
    }

    fn goal(&self) -> anyhow::Result<Goal> {
        let orders =
            [("last", Order::GapLast), ("first", Order::GapFirst), ("spiral", Order::Spiral)];
        if let Some(&(_, order)) =
            orders.iter().find(|(name, _)| name.eq_ignore_ascii_case(&self.goal))
        {
            return Ok(Goal::Sorted(order));
        }
        let Input { source, name, .. } = match Path::new(&self.goal) {
            path if path.exists() => Input::open(Some(path))?,
            _ => Input::of_argument("--goal", &self.goal),
        };
        let mut boards = Boards::new(source, self.width.map(|width| width as usize));
        let usage = "--goal takes `last`, `first`, `spiral`, or one board";
        let board = boards.next().context(usage)?.map_err(|error| name.blame(error))?;
        ensure!(boards.next().is_none(), usage);
        Ok(Goal::Given(board))
    }

    fn show(
        &self,
        out: &mut impl Write,
        board: &Board<Tile>,
        result: &Result<Solution, Unsolvable>,
        is_first: bool,
    ) -> io::Result<()> {
        let solution = result.as_ref().ok();
        let moves = solution.map(|solution| self.spell(board, solution.moves()));
        if self.json {
            let record = Record {
                solvable: solution.is_some(),
                length: solution.map(|solution| solution.moves().len()),
                lower_bound: solution.map(Solution::lower_bound),
                optimal: solution.is_some_and(Solution::is_optimal),
                moves,
                reason: result.as_ref().err().map(Unsolvable::to_string),
            };
            return output::json_line(out, &record);
        }
        if self.steps && !is_first {
            writeln!(out)?;
        }
        let solution = match result {
            Ok(solution) => solution,
            Err(reason) => return writeln!(out, "unsolvable: {reason}"),
        };
        let (length, moves) = (solution.moves().len(), moves.unwrap_or_default());
        let count = output::counted(length as u64, "move");
        match solution.lower_bound() {
            _ if length == 0 => writeln!(out, "0 moves: it is solved already")?,
            _ if solution.is_optimal() => writeln!(out, "{count} (optimal): {moves}")?,
            bound => writeln!(out, "{count} (the shortest has at least {bound}): {moves}")?,
        }
        if self.steps {
            draw::tiles::steps(out, board, solution.moves(), |before, step| {
                self.spell(before, &[step])
            })?;
        }
        Ok(())
    }

    fn spell(&self, board: &Board<Tile>, moves: &[Direction]) -> String {
        let letters = |letters: [char; 4]| moves.iter().map(|&way| letters[way as usize]).collect();
        match self.notation {
            Notation::Gap => letters(['U', 'D', 'L', 'R']),
            Notation::Tile => letters(['D', 'U', 'R', 'L']),
            Notation::Uva227 => letters(['A', 'B', 'L', 'R']),
            Notation::Numbers => {
                let (mut board, mut text) = (board.clone(), String::new());
                for &way in moves {
                    text += if text.is_empty() { "" } else { " " };
                    text += &board.slide(way).expect("a solution is legal").to_string();
                }
                text
            }
        }
    }
}

type Batch = Vec<(Board<Tile>, Puzzle)>;

/// At least one board, and those after it that need no waiting; then how the input ended, if it has.
fn read_batch(boards: &mut Boards, goal: &Goal) -> (Batch, Option<Result<(), InputError>>) {
    let (mut batch, mut cells) = (Vec::new(), 0);
    while batch.is_empty() || boards.has_text_at_hand() && cells < CELLS_A_BATCH {
        let board = match boards.next() {
            Some(Ok(board)) => board,
            end => return (batch, Some(end.transpose().map(drop))),
        };
        let puzzle = match goal {
            Goal::Sorted(order) => Puzzle::new(&board, &board.sorted(*order)),
            Goal::Given(goal) => Puzzle::new(&board, goal),
        };
        cells += board.tiles().len();
        match puzzle {
            Ok(puzzle) => batch.push((board, puzzle)),
            Err(error) => return (batch, Some(Err(boards.blame(error)))),
        }
    }
    (batch, None)
}
