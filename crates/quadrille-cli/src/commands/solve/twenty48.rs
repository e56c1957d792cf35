//! `quadrille solve 2048`

use std::io::{self, Write};
use std::path::PathBuf;

use quadrille::twenty48::{Advice, Boards};
use quadrille::{Direction, message};
use quadrille_api::record::{self, BestMove};

use crate::commands::outcome::Outcome;
use crate::flags::strength::Strength;
use crate::flags::values::within;
use crate::io::failure::Result;
use crate::io::input::Input;
use crate::io::language::{self, say};
use crate::io::output;

#[derive(clap::Args)]
pub struct Args {
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = within(2..=8u8))]
    width: Option<u8>,
    #[command(flatten)]
    strength: Strength,
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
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
            let advice = record::Advice::of(advice);
            return output::json_line(out, &BestMove { advice, knowledge, level });
        }
        let language = language::of_results();
        let Some(best) = advice.best() else {
            return writeln!(out, "{}", say!(language, "result-game-over"));
        };
        let [up, down, left, right] = Direction::ALL.map(|way| match advice.value(way) {
            Some(value) => format!("{value:.4}"),
            None => say!(language, "result-illegal"),
        });
        let line = message!(
            "result-best-move",
            best = best.name(),
            up,
            down,
            left,
            right,
            level,
            knowledge = in_words
        );
        writeln!(out, "{}", line.text(language))
    }
}
