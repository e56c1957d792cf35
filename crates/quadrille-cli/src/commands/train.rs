//! `quadrille train`

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use quadrille::twenty48::Trainer;
use serde_json::json;

use super::Outcome;
use super::values::parse_seconds;
use crate::input::Name;
use crate::{files, interrupt, output, progress, report};

/// No checkpoint comes near this size.
const LARGEST_CHECKPOINT: u64 = 512 << 20;

/// Learn 2048 weights from self-play; the defaults make the shipped ones, bit for bit
#[derive(clap::Args)]
#[command(after_help = "\
Training takes one core, and about ten minutes for each 1000M moves. Ctrl-C saves a checkpoint.

Examples:
  quadrille train --out my.weights --moves 200M
  quadrille train --out my.weights --moves 1000M --resume
  quadrille autoplay --weights my.weights")]
pub struct Args {
    /// Where the weights go; the checkpoint is kept beside them, as FILE.checkpoint
    #[arg(long, value_name = "FILE", default_value = "2048.weights")]
    out: PathBuf,

    /// How many moves to learn from in all, such as 500M; rounded up to whole millions
    #[arg(long, value_name = "N", default_value = "2200M", value_parser = parse_moves)]
    moves: u64,

    /// The same seed and moves give the same file [default: 1, or the checkpoint's]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Go on from the checkpoint
    #[arg(long)]
    resume: bool,

    /// The time between checkpoints
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    checkpoint_every: Duration,

    /// Print the result as a JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        ensure!(!self.out.is_dir(), "cannot write {}: it is a folder", Name::of(&self.out));
        let mut checkpoint = self.out.clone().into_os_string();
        checkpoint.push(".checkpoint");
        let checkpoint = Path::new(&checkpoint);
        let mut trainer = self.trainer(checkpoint)?;
        self.train(&mut trainer, checkpoint)?;

        let spinner = progress::spinner("rounding the weights");
        let file = trainer.weights_file();
        drop(spinner);
        files::replace(&self.out, &file)?;
        let (mut out, name) = (output::stdout(), Name::of(&self.out));
        let (moves, seed, bytes) = (trainer.moves(), trainer.seed(), file.len());
        match self.json {
            true => {
                let file = self.out.to_string_lossy();
                let record = json!({"file": file, "bytes": bytes, "moves": moves, "seed": seed});
                output::json_line(&mut out, &record)?;
            }
            false => writeln!(out, "{name}: {bytes} bytes, from {moves} moves with seed {seed}")?,
        }
        out.flush()?;
        Ok(Outcome::Done)
    }

    fn trainer(&self, checkpoint: &Path) -> anyhow::Result<Trainer> {
        let name = Name::of(checkpoint);
        if !self.resume {
            for path in [checkpoint, &self.out] {
                let advice = "go on with --resume, delete it, or choose another --out";
                ensure!(!path.exists(), "{} is there already: {advice}", Name::of(path));
            }
            return Trainer::new(self.seed.unwrap_or(1)).context("there is not enough memory");
        }
        let trainer = Trainer::resume(&files::read(checkpoint, LARGEST_CHECKPOINT)?)
            .with_context(|| format!("cannot use {name}"))?;
        let (seed, moves) = (trainer.seed(), trainer.moves());
        ensure!(self.seed.is_none_or(|given| given == seed), "{name} was begun with --seed {seed}");
        ensure!(moves <= self.moves, "{name} is past --moves already: it has {moves}");
        Ok(trainer)
    }

    fn train(&self, trainer: &mut Trainer, checkpoint: &Path) -> anyhow::Result<()> {
        let rounds = (self.moves - trainer.moves()).div_ceil(Trainer::ROUND);
        let (progress, _guard) = (progress::bar(rounds, "million moves"), interrupt::catch()?);
        // An unwritable place should show now, and not after an hour.
        files::replace(checkpoint, trainer.checkpoint())?;
        let mut saved = Instant::now();
        for round in 1..=rounds {
            trainer.train();
            let score = format!("score without search about {:.0}k", trainer.score() / 1e3);
            progress.say(format!("million moves, {score}"));
            progress.advance(1);
            let is_last = round == rounds || interrupt::is_requested();
            if is_last || saved.elapsed() >= self.checkpoint_every {
                files::replace(checkpoint, trainer.checkpoint())?;
                saved = Instant::now();
                if is_last || !std::io::stderr().is_terminal() {
                    let moves = trainer.moves() / 1_000_000;
                    progress.pause(|| {
                        report::note(format_args!("checkpoint at {moves}M moves, {score}"))
                    });
                }
                ensure!(!interrupt::is_requested(), "interrupted");
            }
        }
        Ok(())
    }
}

fn parse_moves(text: &str) -> Result<u64, &'static str> {
    let (digits, unit) = text.strip_suffix(['M', 'm']).map_or((text, 1), |it| (it, 1_000_000));
    let moves = digits.parse::<u64>().ok().and_then(|count| count.checked_mul(unit));
    let moves = moves.filter(|moves| (1..1 << 60).contains(moves));
    let moves = moves.ok_or("expected a number of moves, such as 5000000 or 5M")?;
    Ok(moves.next_multiple_of(Trainer::ROUND))
}
