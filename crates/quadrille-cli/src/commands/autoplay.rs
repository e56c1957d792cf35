//! `quadrille autoplay`

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use quadrille::game::Game;
use quadrille::twenty48::{Knowledge, Played};
use serde_json::{Map, json};

use super::Outcome;
use crate::input::Name;
use crate::output::{self, BOLD};
use crate::parallel::Threads;
use crate::strength::Strength;
use crate::tally::Tally;
use crate::{files, progress};

/// Random games are so short that threads take them by the thousand.
const RANDOM_GAMES_A_JOB: u64 = 4096;

/// Let the computer play games of 2048, and sum them up
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  quadrille autoplay --games 100 --seed 1 --level 2
  quadrille autoplay --games 1000000 --player random --json
  quadrille autoplay --games 3 --record games")]
pub struct Args {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1 << 32))]
    games: u64,

    /// The same seed gives the same games; different seeds share none
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,

    /// Who plays
    #[arg(long, default_value = "solver", ignore_case = true)]
    player: Player,

    #[command(flatten)]
    strength: Strength,

    /// Save each game in this folder, for `quadrille replay`
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,

    #[command(flatten)]
    threads: Threads,

    /// Print the summary as a JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Player {
    /// The search of `solve 2048`
    Solver,
    /// Any legal move, as a baseline
    Random,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let mut players = self.strength.load()?;
        if let Some(folder) = &self.record {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot make the folder {}", Name::of(folder)))?;
        }
        if self.player == Player::Solver {
            players.warm_up();
        }
        let job_size = if self.player == Player::Random { RANDOM_GAMES_A_JOB } else { 1 };
        let jobs = (0..self.games).step_by(job_size as usize);
        let threads = self.threads.at_most(self.games.div_ceil(job_size) as usize);
        let progress = progress::bar(self.games, "games");
        let (mut total, start) = (Tally::default(), Instant::now());
        threads.map_in_order(
            jobs,
            || players.hire(),
            |solver, first| {
                let seeds =
                    (first..self.games.min(first + job_size)).map(|game| self.seed_of(game));
                let (mut tally, mut saved) = (Tally::default(), Ok(()));
                let mut count = |played: &Played| {
                    tally.add(played);
                    if saved.is_ok() {
                        saved = self.save(played);
                    }
                };
                match self.player {
                    Player::Solver => seeds.for_each(|seed| count(&solver.play(seed))),
                    Player::Random => Played::at_random(seeds, count),
                }
                progress.advance(tally.games);
                saved.map(|()| tally)
            },
            |tally| tally.map(|tally| total.merge(&tally)),
        )?;
        let time = start.elapsed();
        drop(progress);
        let mut out = output::stdout();
        self.show(&mut out, &total, time, threads.count())?;
        out.flush()?;

        Ok(Outcome::Done)
    }

    /// Multiples of the golden ratio lie far apart, so two runs' seeds do not overlap.
    fn seed_of(&self, game: u64) -> u64 {
        self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(game)
    }

    fn save(&self, played: &Played) -> anyhow::Result<()> {
        let Some(folder) = &self.record else { return Ok(()) };
        let number = played.seed().wrapping_sub(self.seed_of(0)) + 1;
        let player = match self.player {
            Player::Solver => format!("level{}", self.strength.level.number()),
            Player::Random => "random".into(),
        };
        let path = folder.join(format!("{player}-seed{}-{number:04}.game", self.seed));
        let text = Game::from(played).to_string();
        match files::create(&path, &text) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                if std::fs::read(&path).is_ok_and(|existing| existing == text.as_bytes()) {
                    return Ok(());
                }
                bail!("{} holds something else, so it is not written over", Name::of(&path))
            }
            written => written.with_context(|| format!("cannot write {}", Name::of(&path))),
        }
    }

    fn show(
        &self,
        out: &mut impl Write,
        total: &Tally,
        time: Duration,
        threads: usize,
    ) -> io::Result<()> {
        let is_solver = self.player == Player::Solver;
        let level = is_solver.then(|| self.strength.level.number());
        let knowledge = is_solver.then(|| self.strength.describe(Knowledge::Network));
        let speed = total.moves as f64 / time.as_secs_f64();
        if self.json {
            let rates = |rate: fn(&(u64, f64, f64)) -> f64| {
                Map::from_iter(total.tiles().map(|row| (row.0.to_string(), rate(&row).into())))
            };
            let record = json!({
                "games": total.games,
                "seed": self.seed,
                "player": if is_solver { "solver" } else { "random" },
                "level": level,
                "knowledge": knowledge.map(|(name, _)| name),
                "mean_score": total.mean_score(),
                "standard_error": total.standard_error(),
                "best_score": total.best_score,
                "largest_tile": rates(|row| row.1),
                "reached": rates(|row| row.2),
                "moves": total.moves,
                "threads": threads,
                "seconds": time.as_secs_f64(),
                "moves_per_second": speed,
            });
            return output::json_line(out, &record);
        }
        let player = match level.zip(knowledge) {
            Some((level, (_, in_words))) => format!("level {level}, {in_words}"),
            None => "random moves".into(),
        };
        writeln!(out, "{}, seed {}, {player}", output::counted(total.games, "game"), self.seed)?;
        let error = total.standard_error().map(|error| format!(" ± {error:.0} (standard error)"));
        let (mean, error) = (total.mean_score(), error.unwrap_or_default());
        writeln!(out, "{BOLD}Mean score {mean:.0}{BOLD:#}{error}, best {}", total.best_score)?;
        writeln!(out, "\nLargest tile  Games  At least")?;
        for (tile, share, at_least) in total.tiles() {
            let bar = "█".repeat((40.0 * share).ceil() as usize);
            let line =
                format!("{tile:>12} {:>5.1}%  {:>7.1}%  {bar}", 100.0 * share, 100.0 * at_least);
            writeln!(out, "{}", line.trim_end())?;
        }
        let threads = output::counted(threads as u64, "thread");
        writeln!(out, "\n{speed:.0} moves a second on {threads}")
    }
}
