//! `quadrille solve 2048`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use quadrille::text::InputError;
use quadrille::twenty48::{Advice, Board, Boards, Knowledge, Solver};
use quadrille::{Direction, Threads};
use quadrille_api::record::{self, BestMove};

use super::exact;
use super::slips::Slips;
use crate::commands::outcome::Outcome;
use crate::draw::chance::percent;
use crate::flags::strength::Strength;
use crate::flags::values::within;
use crate::io::failure::Result;
use crate::io::input::Input;
use crate::io::language::{self, say};
use crate::io::name::Name;
use crate::io::{endgame, output, report};

/// The positions of a file that are read ahead, and how many of them a thread answers at a time.
const BATCH: usize = 4096;
const SHARE: usize = 16;

/// A position, and the number before it.
type Position = (Option<u64>, Board);

#[derive(clap::Args)]
pub struct Args {
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = within(2..=8u8))]
    width: Option<u8>,
    #[arg(long)]
    exponents: bool,
    #[arg(long, conflicts_with_all = ["level", "weights"])]
    exact: bool,
    #[command(flatten)]
    strength: Strength,
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let mut players = self.strength.load()?;
        let mut solver = players.new_solver();
        let Input { source, name, is_typed } =
            Input::open_or_board(self.file.as_deref())?.announced();
        let (mut out, mut outcome) = (output::plain_stdout(), Outcome::Done);
        let wording = (!self.json).then(|| Wording::new(&self.strength));
        let mut boards = Boards::new(source, self.width.map(usize::from));
        boards = if self.exponents { boards.exponents() } else { boards };
        boards = if is_typed { boards.typed() } else { boards };
        let mut slips = Slips::new(&name, is_typed);
        if self.exact {
            return exact::run(boards, &name, slips, self.json);
        }
        // In a pipe, the rest of the next position may wait for this one's answer.
        let most = if self.file.as_deref().is_some_and(Path::is_file) { BATCH } else { 1 };
        loop {
            let (batch, end) = read_batch(&mut boards, most, &name);
            batch.iter().for_each(|(_, board)| players.prepare_for(board));
            let answer = |solver: &mut Solver, share| self.answer(solver, share, wording.as_ref());
            let mut write = |text: Result<Vec<u8>>| -> Result<()> { Ok(out.write_all(&text?)?) };
            if batch.len() <= SHARE {
                write(answer(&mut solver, &batch))?;
            } else {
                let new_solver = || players.new_solver();
                Threads::default().map_in_order(batch.chunks(SHARE), new_solver, answer, write)?;
            }
            endgame::drop_if_damaged(&mut players.endgame);
            out.flush()?;
            if batch.iter().any(|(_, board)| board.is_over()) {
                outcome = Outcome::Negative;
            }
            match end {
                Some(Ok(())) => return Ok(slips.end(outcome)),
                Some(Err(error)) => slips.add(error)?,
                None => {}
            }
        }
    }

    /// The lines for these positions, which are JSON if there is no `wording`.
    fn answer(
        &self,
        solver: &mut Solver,
        positions: &[Position],
        wording: Option<&Wording>,
    ) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        for (id, board) in positions {
            let advice = solver.advise(board)?;
            match wording {
                Some(wording) => wording.show(&mut text, &advice)?,
                None => output::json_line(&mut text, &self.record(*id, &advice))?,
            }
        }
        Ok(text)
    }

    fn record(&self, id: Option<u64>, advice: &Advice) -> BestMove {
        let (knowledge, level) =
            (self.strength.describe(advice.knowledge()).0, self.strength.level.number());
        BestMove { id, advice: record::Advice::of(advice), knowledge, level }
    }
}

/// Up to `most` positions; then how the input ended, if it has.
fn read_batch(
    boards: &mut Boards,
    most: usize,
    name: &Name,
) -> (Vec<Position>, Option<Result<(), InputError>>) {
    let mut batch = Vec::new();
    while batch.len() < most {
        match boards.next() {
            Some(Ok(board)) => batch.push((boards.id(), board)),
            end => return (batch, Some(end.transpose().map(drop))),
        }
        boards.note().inspect(|note| report::input_note(name, note));
    }
    (batch, None)
}

/// The words that every line repeats. Looking them up each time would show at level 1.
struct Wording {
    best: [String; 4],
    ways: [String; 4],
    illegal: String,
    comma: String,
    by_network: String,
    by_heuristic: String,
    game_over: String,
}

impl Wording {
    fn new(strength: &Strength) -> Self {
        let (language, level) = (language::current(), strength.level.number());
        let by = |knowledge| {
            say!(language, "result-strength", level, knowledge = strength.describe(knowledge).1)
        };
        Self {
            best: Direction::ALL.map(|way| say!(language, "result-best", name = way.name())),
            ways: Direction::ALL.map(|way| way.word().text(language)),
            illegal: say!(language, "result-illegal"),
            comma: say!(language, "result-comma"),
            by_network: by(Knowledge::Network),
            by_heuristic: by(Knowledge::Heuristic),
            game_over: say!(language, "result-game-over"),
        }
    }

    fn show(&self, out: &mut impl Write, advice: &Advice) -> io::Result<()> {
        let Some(best) = advice.best() else { return writeln!(out, "{}", self.game_over) };
        let values = Direction::ALL.map(|way| {
            let name = &self.ways[way as usize];
            match advice.value(way) {
                Some(value) => format!("{name} {value:.4}"),
                None => format!("{name} {}", self.illegal),
            }
        });
        let strength = if advice.knowledge() == Knowledge::Network {
            &self.by_network
        } else {
            &self.by_heuristic
        };
        write!(out, "{}{}{strength}", self.best[best as usize], values.join(&self.comma))?;
        if let Some(chances) = advice.chances() {
            let figure = |way: Direction| {
                Some(format!("{} {}", self.ways[way as usize], percent(chances.after(way)?)))
            };
            let figures = Vec::from_iter(Direction::ALL.into_iter().filter_map(figure));
            let lead = say!(language::current(), "result-next-tile", tile = chances.tile());
            write!(out, "{lead}{}", figures.join(&self.comma))?;
        }
        writeln!(out)
    }
}
