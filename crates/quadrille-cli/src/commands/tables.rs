//! `quadrille tables`

use std::io::{self, Write};

use anyhow::{Context, ensure};
use quadrille::Cache;
use quadrille::sliding::{Solver, SolverOptions};
use quadrille::text::printable;
use serde_json::json;

use super::Outcome;
use crate::input::Name;
use crate::parallel::Threads;
use crate::watcher::Watcher;
use crate::{interrupt, output, report};

/// The tables that can be built ahead, with their boards' side.
const KNOWN: [(&str, usize); 2] = [("sliding-4x4", 4), ("sliding-5x5", 5)];

/// Build, list or clear the solvers' tables; the solvers build them when they pay
#[derive(clap::Args)]
#[command(after_help = "\
Tables live in the platform's cache folder, or in QUADRILLE_CACHE.

Example:
  quadrille tables build sliding-4x4")]
pub struct Args {
    /// What to do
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
        if self.name.as_deref() == Some("2048") {
            self.show("2048", "shipped", None)?;
            report::note("the 2048 player needs no table: all it knows is in this program");
            return Ok(Outcome::Done);
        }
        let cache = Cache::standard().context("there is no cache folder: set QUADRILLE_CACHE")?;
        let folder = Name::of(cache.folder());
        let shown = match self.action {
            Action::Build => self.build(&folder)?,
            Action::List => self.list(&cache, &folder)?,
            Action::Clear => self.clear(&cache, &folder)?,
        };
        let absent =
            Vec::from_iter(self.known().filter(|(name, _)| !shown.iter().any(|it| it == name)));
        absent.iter().try_for_each(|(name, _)| self.show(name, "absent", None))?;
        let names = KNOWN.map(|(name, _)| name).join(", ");
        ensure!(shown.len() + absent.len() > 0, "no such table; the tables are {names}");
        if matches!(self.action, Action::List) && !self.json {
            report::note(format_args!("the tables live in {folder}"));
        }
        Ok(Outcome::Done)
    }

    /// Like [`list`](Self::list) and [`clear`](Self::clear), it gives the names that it has shown.
    fn build(&self, folder: &Name) -> anyhow::Result<Vec<String>> {
        let mut options = SolverOptions::default();
        options.threads = self.threads.count();
        let (solver, _guard) = (Solver::new(options), interrupt::catch()?);
        let build = |(name, side): (&str, usize)| {
            let watcher = Watcher::for_boards(0);
            let built = solver.build_tables(side, |event| watcher.hear(event));
            drop(watcher);
            let is_new = built.with_context(|| format!("cannot put {name} into {folder}"))?;
            self.show(name, if is_new { "built" } else { "ready" }, None)?;
            Ok(name.to_owned())
        };
        self.known().map(build).collect()
    }

    fn list(&self, cache: &Cache, folder: &Name) -> anyhow::Result<Vec<String>> {
        let mut tables = cache.list().with_context(|| format!("cannot read {folder}"))?;
        tables.retain(|table| self.chooses(&table.name));
        for table in &tables {
            self.show(
                &table.name,
                if table.is_sound { "ready" } else { "damaged" },
                Some(table.bytes),
            )?;
        }
        Ok(tables.into_iter().map(|table| table.name).collect())
    }

    fn clear(&self, cache: &Cache, folder: &Name) -> anyhow::Result<Vec<String>> {
        let name = self.name.as_deref().map(str::to_lowercase);
        let cleared =
            cache.clear(name.as_deref()).with_context(|| format!("cannot clear {folder}"))?;
        cleared.iter().try_for_each(|name| self.show(name, "cleared", None))?;
        Ok(cleared)
    }

    fn chooses(&self, name: &str) -> bool {
        self.name.as_ref().is_none_or(|chosen| chosen.eq_ignore_ascii_case(name))
    }

    fn known(&self) -> impl Iterator<Item = (&'static str, usize)> {
        KNOWN.into_iter().filter(|(name, _)| self.chooses(name))
    }

    fn show(&self, name: &str, state: &str, bytes: Option<u64>) -> io::Result<()> {
        let mut out = output::stdout();
        if self.json {
            output::json_line(&mut out, &json!({"name": name, "state": state, "bytes": bytes}))?;
        } else {
            let size = bytes.map(|bytes| format!(", {} MB", bytes.div_ceil(1_000_000)));
            writeln!(out, "{}: {state}{}", printable(name), size.unwrap_or_default())?;
        }
        out.flush()
    }
}
