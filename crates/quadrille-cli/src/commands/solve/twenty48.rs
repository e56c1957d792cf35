//! `quadrille solve 2048`

use std::io::{self, Write};
use std::path::PathBuf;

use quadrille::Direction;

use quadrille::twenty48::{Advice, Boards, Knowledge};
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
        let wording = Wording::new(&self.strength);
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
        if self.json {
            let (knowledge, level) =
                (self.strength.describe(advice.knowledge()).0, self.strength.level.number());
            let advice = record::Advice::of(advice);
            return output::json_line(out, &BestMove { advice, knowledge, level });
        }
        let Some(best) = advice.best() else { return writeln!(out, "{}", wording.game_over) };
        let values = Direction::ALL.map(|way| {
            let name = &wording.ways[way as usize];
            match advice.value(way) {
                Some(value) => format!("{name} {value:.4}"),
                None => format!("{name} {}", wording.illegal),
            }
        });
        let strength = if advice.knowledge() == Knowledge::Network {
            &wording.by_network
        } else {
            &wording.by_heuristic
        };
        writeln!(out, "{}{}{strength}", wording.best[best as usize], values.join(&wording.comma))
    }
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
        let (language, level) = (language::of_results(), strength.level.number());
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
}
