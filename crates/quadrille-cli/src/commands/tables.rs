//! `quadrille tables`

use std::io::Write;

use anyhow::Context;
use quadrille::Cache;
use quadrille::sliding::{Solver, SolverOptions};
use quadrille::text::printable;
use serde_json::json;

use super::Outcome;
use crate::input::Name;
use crate::parallel::Threads;
use crate::watcher::Watcher;
use crate::{interrupt, output};

/// The tables that can be built ahead, with their boards' side.
const KNOWN: [(&str, usize); 2] = [("sliding-4x4", 4), ("sliding-5x5", 5)];

/// Build, list or clear the solvers' tables; the solvers build them when they pay
#[derive(clap::Args)]
#[command(after_help = "\
Tables live in the platform's cache folder, or in QUADRILLE_CACHE.

Example:
  quadrille tables build sliding-4x4")]
pub struct Args {
    action: Action,

    /// The table, such as sliding-4x4 or sliding-5x5 [default: all]
    name: Option<String>,

    #[command(flatten)]
    threads: Threads,

    /// Print one JSON object for each table
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Action {
    /// Build it now, unless it is there and sound
    Build,
    /// Show its state, after testing its checksum
    List,
    /// Delete it
    Clear,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let cache = Cache::standard().context("there is no cache folder: set QUADRILLE_CACHE")?;
        let folder = Name::of(cache.folder());
        let mut count = 0;
        let mut say = |name: &str, state: &str, bytes: Option<u64>| {
            let (mut out, size) = (
                output::stdout(),
                bytes.map(|bytes| format!(", {} MB", bytes.div_ceil(1_000_000))),
            );
            match self.json {
                true => output::json_line(
                    &mut out,
                    &json!({"name": name, "state": state, "bytes": bytes}),
                )?,
                false => writeln!(out, "{}: {state}{}", printable(name), size.unwrap_or_default())?,
            }
            count += 1;
            out.flush()
        };
        if self.name.as_deref() == Some("2048") {
            say("2048", "shipped", None)?;
            crate::report::note("the 2048 player needs no table: all it knows is in this program");
            return Ok(Outcome::Done);
        }
        let is_chosen =
            |name: &str| self.name.as_ref().is_none_or(|chosen| chosen.eq_ignore_ascii_case(name));
        let known = KNOWN.into_iter().filter(|(name, _)| is_chosen(name));
        match self.action {
            Action::Build => {
                let mut options = SolverOptions::default();
                options.threads = self.threads.count();
                let (solver, _guard) = (Solver::new(options), interrupt::catch()?);
                for (name, side) in known {
                    let watcher = Watcher::for_boards(0);
                    let built = solver.build_tables(side, |event| watcher.hear(event));
                    drop(watcher);
                    let is_new =
                        built.with_context(|| format!("cannot put {name} into {folder}"))?;
                    say(name, if is_new { "built" } else { "ready" }, None)?;
                }
            }
            Action::List => {
                let stored = cache.list().with_context(|| format!("cannot read {folder}"))?;
                for table in stored.iter().filter(|table| is_chosen(&table.name)) {
                    say(
                        &table.name,
                        if table.is_sound { "ready" } else { "damaged" },
                        Some(table.bytes),
                    )?;
                }
                for (name, _) in
                    known.filter(|(name, _)| stored.iter().all(|table| table.name != *name))
                {
                    say(name, "absent", None)?;
                }
            }
            Action::Clear => {
                let name = self.name.as_deref().map(str::to_lowercase);
                let cleared = cache
                    .clear(name.as_deref())
                    .with_context(|| format!("cannot clear {folder}"))?;
                cleared.iter().try_for_each(|name| say(name, "cleared", None))?;
                for (name, _) in known.filter(|(name, _)| cleared.iter().all(|other| other != name))
                {
                    say(name, "absent", None)?;
                }
            }
        }
        anyhow::ensure!(
            count > 0,
            "no such table; the tables are {}",
            KNOWN.map(|(name, _)| name).join(", ")
        );
        if matches!(self.action, Action::List) && !self.json {
            crate::report::note(format_args!("the tables live in {folder}"));
        }
        Ok(Outcome::Done)
    }
}
