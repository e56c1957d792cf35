//! `quadrille replay`

use std::io::{self, Write};
use std::path::PathBuf;

use quadrille::game::{Game, Lapse, Position, Review};
use quadrille::{Control, Progress, message, twenty48};
use quadrille_api::record::{ReplayedMove, ReviewedMistake, ReviewedMove};

use super::outcome::Outcome;
use crate::draw;
use crate::flags::strength::{Analysers, Strength};
use crate::flags::values::within;
use crate::io::failure::Result;
use crate::io::input::Input;
use crate::io::language::{self, say};
use crate::io::name::is_stdin;
use crate::io::output::{self, bold};
use crate::io::progress;
use crate::tui::{self, Mode};

#[derive(clap::Args)]
pub struct Args {
    file: Option<PathBuf>,
    #[arg(long)]
    review: bool,
    #[arg(long, value_name = "N", requires = "review")]
    #[arg(default_value_t = twenty48::Review::USUAL_MISTAKES, value_parser = within(0..=usize::MAX))]
    worst: usize,
    #[command(flatten)]
    strength: Strength,
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let mut game = Input::open(self.file.as_deref())?.read_with(Game::read)?;
        let (mut out, analysers) = (output::stdout(), Analysers::new(self.strength.load()?));
        let is_2048 = matches!(game.start(), Position::Twenty48(_));
        if self.review {
            let mut analyser = analysers.new_analyser();
            let progress = progress::bar(game.made() as u64, message!("progress-moves"));
            let control = Control::new().on_progress(move |event| {
                if let Progress::MoveReviewed = event {
                    progress.advance(1);
                }
            });
            let review = analyser.review(&game, &control).expect("nothing stops it");
            // The bar leaves the screen when it is dropped.
            drop(control);
            match review {
                Review::Lapses(lapses) => self.show_lapses(&mut out, &mut game, &lapses)?,
                Review::Twenty48(review) => self.show_mistakes(&mut out, &mut game, &review)?,
            }
        } else if !self.json && tui::is_possible(is_stdin(self.file.as_deref())) {
            game.seek(0);
            tui::run(game, Mode::Replay, &analysers, None)?;
        } else {
            self.show_steps(&mut out, &mut game)?;
        }
        out.flush()?;
        if is_2048 {
            analysers.warn_of_damaged_endgame();
        }
        Ok(Outcome::Done)
    }

    fn show_steps(&self, out: &mut impl Write, game: &mut Game) -> io::Result<()> {
        let (last, language) = (game.made(), language::current());
        for made in 0..=last {
            game.seek(made);
            if self.json {
                output::json_line(out, &ReplayedMove::of(game))?;
                continue;
            }
            match game.steps()[..made].last() {
                Some(step) => {
                    let name = draw::position::name_of(game.position(), step.chosen);
                    writeln!(out, "\n{}", bold(say!(language, "play-move-of", made, last, name)))?;
                }
                None => writeln!(out, "{}", bold(say!(language, "play-start")))?,
            }
            draw::position::position(out, game.position())?;
        }
        Ok(())
    }

    fn show_mistakes(
        &self,
        out: &mut impl Write,
        game: &mut Game,
        review: &twenty48::Review,
    ) -> io::Result<()> {
        let listed = review.mistakes(self.worst);
        if self.json {
            return listed
                .iter()
                .try_for_each(|it| output::json_line(out, &ReviewedMistake::of(it)));
        }
        let (language, mistakes) = (language::current(), review.mistake_count());
        let mut count = say!(language, "play-mistakes", mistakes, moves = game.made());
        if (1..mistakes).contains(&listed.len()) {
            count = say!(language, "play-costliest", count, listed = listed.len());
        }
        writeln!(out, "{}\n{count}", draw::review::ending(review.ending(), language))?;
        for mistake in &listed {
            game.seek(mistake.made);
            draw::review::mistake(out, game.position(), mistake, language)?;
        }
        Ok(())
    }

    fn show_lapses(
        &self,
        out: &mut impl Write,
        game: &mut Game,
        lapses: &[Lapse],
    ) -> io::Result<()> {
        let language = language::current();
        if !self.json {
            let (lapses, moves) = (lapses.len(), game.made());
            writeln!(out, "{}", say!(language, "play-review", lapses, moves))?;
        }
        for lapse in lapses.iter().take(self.worst) {
            if self.json {
                output::json_line(out, &ReviewedMove::of(lapse))?;
            } else {
                game.seek(lapse.after);
                draw::review::lapse(out, game.position(), lapse, language)?;
            }
        }
        Ok(())
    }
}
