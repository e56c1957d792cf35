//! `quadrille solve 2048 --exact`

use std::io::{self, Write};

use quadrille::text::InputError;
use quadrille::twenty48::{Board, Boards, ExactValues};
use quadrille::{Control, Direction, Progress, message};
use quadrille_api::record::ExactMove;

use super::slips::Slips;
use crate::commands::outcome::Outcome;
use crate::io::failure::Result;
use crate::io::language::{self, say};
use crate::io::name::Name;
use crate::io::output::{self, padded};
use crate::io::{progress, report};

/// Positions share their work, so this many are read ahead.
const BATCH: usize = 1 << 18;

#[derive(Default)]
struct Batch {
    ids: Vec<Option<u64>>,
    boards: Vec<Board>,
}

pub fn run(mut boards: Boards, name: &Name, mut slips: Slips, as_json: bool) -> Result<Outcome> {
    let (mut out, mut outcome) = (output::plain_stdout(), Outcome::Done);
    loop {
        let mut batch = Batch::default();
        let end = batch.read(&mut boards, name);
        let bar = progress::bar(100, message!("progress-percent"));
        let control = Control::new().on_progress(move |event| {
            if let Progress::SolvingExactly { fraction } = event {
                bar.advance_to((100.0 * fraction) as u64);
            }
        });
        let results = ExactValues::of_all(&batch.boards, &control)?;
        // The bar leaves the screen when it is dropped.
        drop(control);
        for (id, exact_values) in batch.ids.into_iter().zip(&results) {
            match as_json {
                true => output::json_line(&mut out, &ExactMove::of(id, exact_values))?,
                false => show(&mut out, exact_values)?,
            }
            if exact_values.best().is_none() {
                outcome = Outcome::Negative;
            }
        }
        out.flush()?;
        match end {
            Some(Ok(())) => return Ok(slips.end(outcome)),
            Some(Err(error)) => slips.add(error)?,
            None => {}
        }
    }
}

impl Batch {
    /// At least one position, and those after it that need no waiting. It tells how the input ended,
    /// if it has.
    fn read(&mut self, boards: &mut Boards, name: &Name) -> Option<Result<(), InputError>> {
        while self.boards.is_empty() || boards.has_text_at_hand() && self.boards.len() < BATCH {
            let board = match boards.next() {
                Some(Ok(board)) => board,
                end => return Some(end.transpose().map(drop)),
            };
            boards.note().inspect(|note| report::input_note(name, note));
            if let Err(refusal) = ExactValues::check_board(&board) {
                return Some(Err(boards.fault(refusal)));
            }
            self.ids.push(boards.id());
            self.boards.push(board);
        }
        None
    }
}

fn show(out: &mut impl Write, exact_values: &ExactValues) -> io::Result<()> {
    let language = language::current();
    let Some(best) = exact_values.best() else {
        return writeln!(out, "{}", say!(language, "result-game-over"));
    };
    writeln!(out, "{}", say!(language, "result-exact", name = best.name()))?;
    let mut row = |label: &str, cells: Vec<String>| {
        let cells = String::from_iter(cells.iter().map(|cell| padded(cell, 9)));
        writeln!(out, "  {}{}", padded(label, 7), cells.trim_end())
    };
    let tiles = exact_values.chances(best).map(|(tile, _)| tile.to_string());
    row("", [say!(language, "result-exact-points")].into_iter().chain(tiles).collect())?;
    Direction::ALL.into_iter().try_for_each(|way| {
        let score = exact_values.expected_score(way).map(|score| format!("{score:.2}"));
        let score = score.unwrap_or_else(|| say!(language, "result-illegal"));
        let chances =
            exact_values.chances(way).map(|(_, chance)| format!("{:.2}%", 100.0 * chance));
        row(&way.word().text(language), [score].into_iter().chain(chances).collect())
    })
}
