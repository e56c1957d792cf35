//! `quadrille train`

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use quadrille::message::Message;
use quadrille::twenty48::{Trainer, Weights};
use quadrille::{Control, Progress, message};
use quadrille_api::record::Trained;

use super::outcome::Outcome;
use crate::flags::threads::ThreadsFlag;
use crate::flags::values::{parse_2048_size, parse_seconds, within};
use crate::io::failure::{Context, Result, ensure};
use crate::io::language::{self, say};
use crate::io::name::Name;
use crate::io::{files, interrupt, output, progress, report};

/// No checkpoint or weights come near this size.
const LARGEST_FILE: u64 = 512 << 20;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "FILE", default_value = "2048.weights")]
    out: PathBuf,
    #[arg(long, value_name = "N", value_parser = parse_moves)]
    moves: Option<u64>,
    #[arg(long, value_parser = parse_2048_size)]
    size: Option<(usize, usize)>,
    #[arg(long, conflicts_with = "size")]
    block: bool,
    #[arg(long, value_name = "S")]
    #[arg(value_parser = within(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long)]
    resume: bool,
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    checkpoint_every: Duration,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        ensure!(!self.out.is_dir(), "command-writes-folder", name = Name::of(&self.out));
        let mut checkpoint = self.out.clone().into_os_string();
        checkpoint.push(".checkpoint");
        let checkpoint = Path::new(&checkpoint);
        let mut trainer = self.trainer(checkpoint)?;
        self.ensure_out_is_free(&trainer)?;
        trainer.set_threads(self.threads.get());
        self.train(&mut trainer, checkpoint)?;

        let spinner = progress::spinner(message!("progress-rounding"));
        let file = trainer.weights_file();
        drop(spinner);
        self.ensure_out_is_free(&trainer)?;
        files::replace(&self.out, &file)?;
        let (mut out, name) = (output::stdout(), Name::of(&self.out));
        let (moves, seed, bytes) = (trainer.moves(), trainer.seed(), file.len());
        match self.json {
            true => {
                let file = &self.out.to_string_lossy();
                output::json_line(&mut out, &Trained { file, bytes, moves, seed })?;
            }
            false => writeln!(
                out,
                "{}",
                say!(language::current(), "result-trained", name, bytes, moves, seed)
            )?,
        }
        out.flush()?;
        Ok(Outcome::Done)
    }

    fn trainer(&self, checkpoint: &Path) -> Result<Trainer> {
        let name = Name::of(checkpoint);
        if !self.resume {
            for path in [checkpoint, &self.out] {
                ensure!(!path.exists(), "command-training-exists", name = Name::of(path));
            }
            let (size, seed) = (self.size.unwrap_or((4, 4)), self.seed.unwrap_or(1));
            let trainer =
                if self.block { Trainer::for_block(seed) } else { Trainer::for_size(size, seed) };
            return trainer.context(message!("error-no-memory-to-train"));
        }
        let trainer = Trainer::resume(&files::read(checkpoint, LARGEST_FILE)?)
            .context(message!("command-cannot-use", name = &name))?;
        let (seed, moves) = (trainer.seed(), trainer.moves());
        ensure!(self.seed.is_none_or(|given| given == seed), "command-other-seed", name, seed);
        let is_same_size = |(width, height): (usize, usize)| {
            trainer.size() == (width.max(height), width.min(height))
        };
        let (width, height) = trainer.size();
        ensure!(self.size.is_none_or(is_same_size), "command-other-training", name, width, height);
        ensure!(!self.block || trainer.is_for_block(), "command-not-block-training", name);
        ensure!(moves <= self.moves(&trainer), "command-past-moves", name, moves);
        Ok(trainer)
    }

    /// The weights replace only those from an earlier stage of the same training.
    fn ensure_out_is_free(&self, trainer: &Trainer) -> Result<()> {
        if !self.out.is_file() {
            return Ok(());
        }
        let held = Weights::from_bytes(&files::read(&self.out, LARGEST_FILE)?);
        let is_earlier_stage = held.is_ok_and(|held| {
            held.seed() == trainer.seed()
                && held.is_for_block() == trainer.is_for_block()
                && held.size() == trainer.size()
                && held.moves() <= self.moves(trainer)
        });
        ensure!(is_earlier_stage, "command-other-weights", name = Name::of(&self.out));
        Ok(())
    }

    /// The usual numbers are those of the shipped weights.
    fn moves(&self, trainer: &Trainer) -> u64 {
        let millions = match trainer.size() {
            _ if trainer.is_for_block() => 500,
            (4, 4) => 2200,
            (3, 3) => 300,
            (4, 3) => 250,
            _ => 100,
        };
        self.moves.unwrap_or(millions * Trainer::ROUND)
    }

    fn train(&self, trainer: &mut Trainer, checkpoint: &Path) -> Result<()> {
        let goal = self.moves(trainer);
        let rounds = (goal - trainer.moves()).div_ceil(Trainer::ROUND);
        let bar = Arc::new(progress::bar(rounds, message!("progress-million-moves")));
        let _guard = interrupt::catch()?;
        let shown = bar.clone();
        let control = Control::cancelled_when(interrupt::is_requested).on_progress(move |event| {
            if let Progress::Trained { score, .. } = event {
                shown.say(message!("progress-training", score = in_thousands(score)));
                shown.advance(1);
            }
        });
        // An unwritable place should show now, and not after an hour.
        files::replace(checkpoint, trainer.checkpoint())?;
        while trainer.moves() < goal {
            // Whether it is done, cancelled or out of time, a checkpoint is due.
            let _ = trainer.train_until(goal, &control.within(self.checkpoint_every));
            files::replace(checkpoint, trainer.checkpoint())?;
            let is_last = trainer.moves() >= goal || control.is_cancelled();
            if is_last || !std::io::stderr().is_terminal() {
                let moves = trainer.moves() / 1_000_000;
                let score = in_thousands(trainer.score());
                bar.pause(|| report::note(message!("command-checkpoint", moves, score)));
            }
            ensure!(!control.is_cancelled(), "command-interrupted");
        }
        Ok(())
    }
}

fn in_thousands(score: f64) -> String {
    format!("{:.0}", score / 1e3)
}

fn parse_moves(text: &str) -> Result<u64, Message> {
    let (digits, unit) = text.strip_suffix(['M', 'm']).map_or((text, 1), |it| (it, 1_000_000));
    let moves = digits.parse::<u64>().ok().and_then(|count| count.checked_mul(unit));
    let moves = moves.filter(|moves| (1..1 << 60).contains(moves));
    let moves = moves.ok_or(message!("usage-moves"))?;
    Ok(moves.next_multiple_of(Trainer::ROUND))
}
