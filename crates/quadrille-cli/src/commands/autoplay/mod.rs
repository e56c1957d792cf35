//! `quadrille autoplay`

mod tally;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use quadrille::game::Game;
use quadrille::twenty48::{Board, Endgame, Knowledge, Played};
use quadrille::{Cache, message};
use quadrille_api::record::AutoplaySummary;

use super::outcome::Outcome;
use crate::flags::strength::Strength;
use crate::flags::threads::ThreadsFlag;
use crate::flags::values::{parse_2048_size, within};
use crate::io::failure::{Context, Result, ensure};
use crate::io::language::{self, say};
use crate::io::name::Name;
use crate::io::output::{self, bold};
use crate::io::{endgame, files, progress, report};
use tally::Tally;

/// Random games are so short that threads take them by the thousand.
const RANDOM_GAMES_A_JOB: u64 = 4096;

/// A saved game holds no more.
const MOST_MOVES: u64 = 1 << 24;

/// No game on 4×4 has so many moves.
const PAST_ANY_CLASSIC_GAME: u64 = 1 << 17;

/// From level 2 on, the games that take a good part of the time of building the endgame table.
const GAMES_FOR_ENDGAME: [u64; 4] = [200, 20, 3, 1];

/// No game reaches the endgame table in fewer moves.
const MOVES_TO_ENDGAME: u64 = 6_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = within(1..=1u64 << 32))]
    games: u64,
    #[arg(long, value_name = "S", default_value_t = 1)]
    #[arg(value_parser = within(0..=u64::MAX))]
    seed: u64,
    #[arg(long, default_value = "solver", ignore_case = true)]
    player: Player,
    #[arg(long, value_parser = parse_2048_size)]
    size: Option<(usize, usize)>,
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = within(1..=MOST_MOVES))]
    max_moves: u64,
    #[command(flatten)]
    strength: Strength,
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Player {
    Solver,
    Random,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let mut players = self.strength.load()?;
        let size @ (width, height) = self.size.or(players.size()).unwrap_or((4, 4));
        if let Some(own) = players.size().filter(|&own| own != size && own != (height, width)) {
            return Err(message!("command-weights-size", width = own.0, height = own.1).into());
        }
        if let Some(folder) = &self.record {
            std::fs::create_dir_all(folder)
                .context(message!("command-cannot-make-folder", name = Name::of(folder)))?;
        }
        let may_use_endgame = self.player == Player::Solver
            && size == (4, 4)
            && self.max_moves > MOVES_TO_ENDGAME
            && self.strength.wants_endgame();
        players.endgame = may_use_endgame.then(|| self.endgame(players.endgame.take())).flatten();
        // This also unpacks the weights, before the clock starts.
        let ask =
            || players.new_solver().advise(&Board::empty(width, height).expect("it is a size"));
        let knowledge =
            (self.player == Player::Solver).then(ask).transpose()?.map(|it| it.knowledge());
        let is_batched =
            knowledge.is_none() && size == (4, 4) && self.max_moves >= PAST_ANY_CLASSIC_GAME;
        let job_size = if is_batched { RANDOM_GAMES_A_JOB } else { 1 };
        let jobs = (0..self.games).step_by(job_size as usize);
        let threads = self.threads.at_most(self.games.div_ceil(job_size) as usize);
        let progress = progress::bar(self.games, message!("progress-games"));
        let (mut total, start) = (Tally::default(), Instant::now());
        threads.map_in_order(
            jobs,
            || players.new_solver(),
            |solver, first| {
                let seeds =
                    (first..self.games.min(first + job_size)).map(|game| self.seed_of(game));
                let (mut tally, mut saved) = (Tally::default(), Ok(()));
                let mut count = |played: &Played| {
                    tally.add(played, self.max_moves);
                    if saved.is_ok() {
                        saved = self.save(played);
                    }
                };
                let mut play = |seed| match self.player {
                    Player::Solver => solver.play_on(size, seed, self.max_moves),
                    Player::Random => Played::at_random_on(size, seed, self.max_moves),
                };
                match is_batched {
                    true => Played::at_random(seeds, count),
                    false => seeds.for_each(|seed| count(&play(seed).expect("it is a size"))),
                }
                progress.advance(tally.games);
                saved.map(|()| tally)
            },
            |tally| tally.map(|tally| total.merge(&tally)),
        )?;
        let time = start.elapsed();
        drop(progress);
        let mut out = output::stdout();
        self.show(
            &mut out,
            &total,
            (size, knowledge, players.endgame.is_some()),
            time,
            threads.count(),
        )?;
        out.flush()?;

        Ok(Outcome::Done)
    }

    /// The stored table, or a new one if these games are worth it. They can do without.
    fn endgame(&self, mut stored: Option<Endgame>) -> Option<Endgame> {
        if stored.as_ref().is_some_and(|table| !table.is_sound()) {
            endgame::drop_if_damaged(&mut stored);
        }
        let enough = GAMES_FOR_ENDGAME[usize::from(self.strength.level.number()) - 2];
        if stored.is_some() || self.games < enough {
            return stored;
        }
        report::note(message!("command-building-endgame"));
        let warn = |cause: io::Error| {
            report::warning(message!(
                "command-table-not-kept",
                table = Endgame::NAME,
                cause = &cause
            ));
        };
        let built = endgame::build(self.threads.get()).map_err(warn).ok()?;
        Cache::standard().map_or(Ok(()), |cache| built.save(&cache)).unwrap_or_else(warn);
        Some(built)
    }

    /// Multiples of the golden ratio lie far apart, so two runs' seeds do not overlap.
    fn seed_of(&self, game: u64) -> u64 {
        self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(game)
    }

    fn save(&self, played: &Played) -> Result<()> {
        let Some(folder) = &self.record else { return Ok(()) };
        let number = played.seed().wrapping_sub(self.seed_of(0)) + 1;
        let player = match self.player {
            Player::Solver => format!("level{}", self.strength.level.number()),
            Player::Random => "random".into(),
        };
        let size = match (played.board().width(), played.board().height()) {
            (4, 4) => String::new(),
            (width, height) => format!("{width}x{height}-"),
        };
        let path = folder.join(format!("{size}{player}-seed{}-{number:04}.game", self.seed));
        let text = Game::from(played).to_string();
        let is_saved = files::write_unless_taken(&path, text.as_bytes())?;
        ensure!(is_saved, "command-holds-something-else", name = Name::of(path));
        Ok(())
    }

    fn show(
        &self,
        out: &mut impl Write,
        total: &Tally,
        ((width, height), knowledge, endgame): ((usize, usize), Option<Knowledge>, bool),
        time: Duration,
        threads: usize,
    ) -> io::Result<()> {
        let is_solver = self.player == Player::Solver;
        let level = is_solver.then(|| self.strength.level.number());
        let knowledge = knowledge.map(|knowledge| self.strength.describe(knowledge));
        let speed = total.moves as f64 / time.as_secs_f64();
        if self.json {
            let summary = AutoplaySummary {
                games: total.games,
                seed: self.seed,
                width,
                height,
                unfinished: total.unfinished,
                player: if is_solver { "solver" } else { "random" },
                level,
                knowledge: knowledge.map(|(name, _)| name),
                endgame,
                mean_score: total.mean_score(),
                standard_error: total.standard_error(),
                best_score: total.best_score,
                largest_tile: total.tiles().map(|(tile, share, _)| (tile, share)).collect(),
                reached: total.tiles().map(|(tile, _, at_least)| (tile, at_least)).collect(),
                moves: total.moves,
                threads,
                seconds: time.as_secs_f64(),
                moves_per_second: speed,
            };
            return output::json_line(out, &summary);
        }
        let player = match level.zip(knowledge) {
            Some((level, (_, knowledge))) if endgame => {
                message!("result-solver-with-endgame", level, knowledge)
            }
            Some((level, (_, knowledge))) => message!("result-solver-player", level, knowledge),
            None => message!("result-random-player"),
        };
        let (language, games, seed, best) =
            (language::current(), total.games, self.seed, total.best_score);
        writeln!(out, "{}", say!(language, "result-games", games, seed, player))?;
        let mean =
            bold(say!(language, "result-mean", score = format!("{:.0}", total.mean_score())));
        let scores = match total.standard_error() {
            Some(error) => {
                message!("result-scores-with-error", mean, error = format!("{error:.0}"), best)
            }
            None => message!("result-scores", mean, best),
        };
        writeln!(out, "{}\n\n{}", scores.text(language), say!(language, "result-tile-columns"))?;
        for (tile, share, at_least) in total.tiles() {
            let bar = "█".repeat((40.0 * share).ceil() as usize);
            let line =
                format!("{tile:>12} {:>5.1}%  {:>7.1}%  {bar}", 100.0 * share, 100.0 * at_least);
            writeln!(out, "{}", line.trim_end())?;
        }
        if let games @ 1.. = total.unfinished {
            writeln!(
                out,
                "\n{}",
                say!(language, "result-unfinished", games, moves = self.max_moves)
            )?;
        }
        writeln!(
            out,
            "\n{}",
            say!(language, "result-speed", speed = format!("{speed:.0}"), threads)
        )
    }
}
