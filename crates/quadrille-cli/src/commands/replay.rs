//! `quadrille replay`

use std::io::{self, Write};
use std::path::PathBuf;

use quadrille::game::{Game, Lapse, Move};
use serde_json::json;

use super::Outcome;
use crate::input::{self, Input};
use crate::language::LanguageFlag;
use crate::output::{self, BOLD};
use crate::strength::{Coaches, Strength};
use crate::tui::{self, Mode};
use crate::{draw, progress, snapshot};

/// Step through a saved or recorded game, or list its worst moves
#[derive(clap::Args)]
#[command(after_help = "\
In a terminal the arrow keys step, and ? lists the other keys. A pipe gets every position.

Examples:
  quadrille replay games/level3-seed1-0001.game
  quadrille replay games/random-seed1-0001.game --review")]
pub struct Args {
    /// The game [default: standard input]
    file: Option<PathBuf>,

    /// List the worst moves beside the solver's
    #[arg(long)]
    review: bool,

    /// How many moves a review lists at most
    #[arg(long, value_name = "N", default_value_t = 10, requires = "review")]
    worst: usize,

    #[command(flatten)]
    strength: Strength,

    #[command(flatten)]
    language: LanguageFlag,

    /// Print one JSON object for each position, or for each move of a review
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let mut game = Input::open(self.file.as_deref())?.read_with(Game::read)?;
        let (mut out, coaches) = (output::stdout(), Coaches::new(self.strength.load()?));
        if self.review {
            let mut coach = coaches.hire();
            let progress = progress::bar(game.made() as u64, "moves");
            let lapses = coach.review(&game, || progress.advance(1));
            drop(progress);
            self.show_review(&mut out, &mut game, &lapses)?;
        } else if !self.json && tui::is_possible(input::is_stdin(self.file.as_deref())) {
            game.seek(0);
            tui::run(game, Mode::Replay, &coaches, self.language.get(), None)?;
        } else {
            self.show_steps(&mut out, &mut game)?;
        }
        out.flush()?;
        Ok(Outcome::Done)
    }

    fn show_steps(&self, out: &mut impl Write, game: &mut Game) -> io::Result<()> {
        let (last, language) = (game.made(), self.language.get());
        for made in 0..=last {
            game.seek(made);
            let chosen = made.checked_sub(1).map(|step| game.steps()[step].chosen);
            if self.json {
                let mut record = snapshot::of(game.position());
                record["number"] = made.into();
                record["move"] = chosen.map(Move::name).into();
                output::json_line(out, &record)?;
                continue;
            }
            match chosen.map(|it| draw::position::words_for(game.position(), it, language)) {
                Some(name) => {
                    let line = language.pick(
                        format!("Move {made} of {last}: {name}"),
                        format!("第 {made} 步，共 {last} 步：{name}"),
                    );
                    writeln!(out, "\n{BOLD}{line}{BOLD:#}")?;
                }
                None => writeln!(out, "{BOLD}{}{BOLD:#}", language.pick("Start", "开局"))?,
            }
            draw::position::position(out, game.position())?;
        }
        Ok(())
    }

    fn show_review(
        &self,
        out: &mut impl Write,
        game: &mut Game,
        lapses: &[Lapse],
    ) -> io::Result<()> {
        let language = self.language.get();
        if !self.json {
            draw::review::heading(out, lapses.len(), game.made(), language)?;
        }
        for lapse in lapses.iter().take(self.worst) {
            if self.json {
                let record = json!({
                    "number": lapse.after + 1,
                    "move": lapse.chosen.name(),
                    "best": lapse.better.name(),
                    "loss": lapse.loss,
                    "exact": lapse.is_exact,
                });
                output::json_line(out, &record)?;
            } else {
                game.seek(lapse.after);
                draw::review::lapse(out, game.position(), lapse, language)?;
            }
        }
        Ok(())
    }
}
