//! `quadrille solve 2048`

use std::io::{self, Write};
use std::path::PathBuf;

use quadrille::Direction;
use quadrille::message::Language;
use quadrille::twenty48::{Advice, Boards};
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
        let wording = Wording::new(language::of_results());
        for board in Boards::new(source, self.width.map(usize::from)) {
            let advice = solver.advise(&board.map_err(|error| name.blame(error))?)?;
            self.show(&mut out, &advice, &wording)?;
            // Part of the next position may be at hand, and its rest may wait for this answer.
            out.flush()?;
            if advice.best().is_none() {
                outcome = Outcome::Negative;
            }
        }
        Ok(outcome)
    }

    fn show(&self, out: &mut impl Write, advice: &Advice, wording: &Wording) -> io::Result<()> {
        let (knowledge, in_words) = self.strength.describe(advice.knowledge());
        let level = self.strength.level.number();
        if self.json {
            let advice = record::Advice::of(advice);
            return output::json_line(out, &BestMove { advice, knowledge, level });
        }
        let language = wording.language;
        let Some(best) = advice.best() else {
            return writeln!(out, "{}", say!(language, "result-game-over"));
        };
        let values = Direction::ALL.map(|way| {
            let name = &wording.ways[way as usize];
            match advice.value(way) {
                Some(value) => format!("{name} {value:.4}"),
                None => format!("{name} {}", wording.illegal),
            }
        });
        let (best, values) = (best.name(), values.join(&wording.comma));
        writeln!(
            out,
            "{}",
            say!(language, "result-best-move", best, values, level, knowledge = in_words)
        )
    }
}

/// The words that every line repeats. Looking them up each time would show at level 1.
struct Wording {
    language: Language,
    ways: [String; 4],
    illegal: String,
    comma: String,
}

impl Wording {
    fn new(language: Language) -> Self {
        Self {
            language,
            ways: Direction::ALL.map(|way| way.word().text(language)),
            illegal: say!(language, "result-illegal"),
            comma: say!(language, "result-comma"),
        }
    }
}
