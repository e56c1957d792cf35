//! `quadrille solve 2048`

use std::io::{self, Write};
use std::path::PathBuf;

use quadrille::Direction;
use quadrille::twenty48::{Advice, Boards};

use crate::commands::Outcome;
use crate::input::Input;
use crate::strength::Strength;
use crate::{output, snapshot};

/// Find the best move, and the value of each of the four
#[derive(clap::Args)]
#[command(after_help = "\
A value lies between 0 and 1. It is roughly the chance of lasting the next 250 moves without any
search. Each position is answered as soon as it has arrived.

Examples:
  quadrille solve 2048 \"0 0 2 0  0 4 8 2  4 16 32 64  1024 512 256 128\"
  quadrille solve 2048 positions.txt --level 4 --json")]
pub struct Args {
    /// Positions, one a line or as grids, with 0 or . for an empty cell; or one position in
    /// quotes [default: standard input]
    file: Option<PathBuf>,

    /// The number of columns; a grid is square, and a line may hold 2 to 8 rows [default: 4×4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=8))]
    width: Option<u8>,

    #[command(flatten)]
    strength: Strength,

    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let mut solver = self.strength.load()?.hire();
        let Input { source, name, .. } = Input::open_or_board(self.file.as_deref())?.announced();
        let (mut out, mut outcome) = (output::plain_stdout(), Outcome::Done);
        for board in Boards::new(source, self.width.map(usize::from)) {
            let advice = solver.advise(&board.map_err(|error| name.blame(error))?)?;
            self.show(&mut out, &advice)?;
            // Part of the next position may be at hand, and its rest may wait for this answer.
            out.flush()?;
            if advice.best().is_none() {
                outcome = Outcome::Negative;
            }
        }
        Ok(outcome)
    }

    fn show(&self, out: &mut impl Write, advice: &Advice) -> io::Result<()> {
        let (knowledge, in_words) = self.strength.describe(advice.knowledge());
        let level = self.strength.level.number();
        if self.json {
            let mut record = snapshot::advice(advice);
            record["knowledge"] = knowledge.into();
            record["level"] = level.into();
            return output::json_line(out, &record);
        }
        let Some(best) = advice.best() else {
            return writeln!(out, "game over: no move changes the board");
        };
        let values = Direction::ALL.map(|way| match advice.value(way) {
            Some(value) => format!("{} {value:.4}", way.name().to_lowercase()),
            None => format!("{} illegal", way.name().to_lowercase()),
        });
        writeln!(out, "{}: {} (level {level}, {in_words})", best.name(), values.join(", "))
    }
}
