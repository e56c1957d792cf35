//! `quadrille tables`

use std::io::{self, Write};

use quadrille::message::Message;
use quadrille::sliding::{Solver, SolverOptions};
use quadrille::text::printable;
use quadrille::twenty48::Endgame;
use quadrille::{Cache, message};
use quadrille_api::record::Table;

use super::outcome::Outcome;
use crate::flags::threads::ThreadsFlag;
use crate::io::failure::{Context, Result, ensure};
use crate::io::name::Name;
use crate::io::solver_progress::SolverProgress;
use crate::io::{endgame, interrupt, language, output, report};

/// The sliding tables that can be built ahead, with their boards' side.
const KNOWN: [(&str, usize); 2] = [("sliding-4x4", 4), ("sliding-5x5", 5)];

#[derive(clap::Args)]
pub struct Args {
    action: Action,
    name: Option<String>,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Action {
    Build,
    List,
    Clear,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        if self.name.as_deref() == Some("2048") {
            self.show("2048", "shipped", None)?;
            report::note(message!("command-no-2048-table"));
            return Ok(Outcome::Done);
        }
        let cache = Cache::standard().ok_or(message!("command-no-cache-folder"))?;
        let folder = Name::of(cache.folder());
        let shown = match self.action {
            Action::Build if self.names_endgame() => self.build_endgame(&cache, &folder)?,
            Action::Build => self.build(&folder)?,
            Action::List => self.list(&cache, &folder)?,
            Action::Clear => self.clear(&cache, &folder)?,
        };
        let endgame = self.names_endgame().then_some(Endgame::NAME);
        let chosen = self.known().map(|(name, _)| name).chain(endgame);
        let absent = Vec::from_iter(chosen.filter(|name| !shown.iter().any(|it| it == name)));
        absent.iter().try_for_each(|name| self.show(name, "absent", None))?;
        let names = [&KNOWN.map(|(name, _)| name)[..], &[Endgame::NAME]].concat().join(", ");
        ensure!(shown.len() + absent.len() > 0, "command-no-such-table", names);
        if matches!(self.action, Action::List) && !self.json {
            report::note(message!("command-tables-folder", folder));
        }
        Ok(Outcome::Done)
    }

    /// Like [`list`](Self::list) and [`clear`](Self::clear), it gives the names that it has shown.
    fn build(&self, folder: &Name) -> Result<Vec<String>> {
        let mut options = SolverOptions::default();
        options.threads = self.threads.get().count();
        let (solver, _guard) = (Solver::new(options), interrupt::catch()?);
        let build = |(name, side): (&str, usize)| {
            let built = solver.build_tables(side, &SolverProgress::for_boards(0).control());
            let is_new = built.context(message!("command-cannot-put-table", name, folder))?;
            self.show(name, if is_new { "built" } else { "ready" }, None)?;
            Ok(name.to_owned())
        };
        self.known().map(build).collect()
    }

    fn build_endgame(&self, cache: &Cache, folder: &Name) -> Result<Vec<String>> {
        let (name, _guard) = (Endgame::NAME, interrupt::catch()?);
        let is_ready = Endgame::stored(cache).is_some_and(|it| it.is_sound());
        if !is_ready {
            let built = std::fs::create_dir_all(cache.folder())
                .and_then(|()| cache.check_room(name))
                .and_then(|()| endgame::build(self.threads.get())?.save(cache));
            built.context(message!("command-cannot-put-table", name, folder))?;
        }
        self.show(name, if is_ready { "ready" } else { "built" }, None)?;
        Ok(vec![name.to_owned()])
    }

    fn list(&self, cache: &Cache, folder: &Name) -> Result<Vec<String>> {
        let mut tables = cache.list().context(message!("command-cannot-read", name = folder))?;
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

    fn clear(&self, cache: &Cache, folder: &Name) -> Result<Vec<String>> {
        let name = self.name.as_deref().map(str::to_lowercase);
        let mut shown =
            cache.clear(name.as_deref()).context(message!("command-cannot-clear", folder))?;
        shown.iter().try_for_each(|name| self.show(name, "cleared", None))?;
        let left = cache.names().context(message!("command-cannot-read", name = folder))?;
        for name in left.into_iter().filter(|name| self.chooses(name)) {
            if let Err(refusal) = cache.check_room(&name) {
                report::note(Message::from(&refusal));
            }
            self.show(&name, "kept", None)?;
            shown.push(name);
        }
        Ok(shown)
    }

    fn chooses(&self, name: &str) -> bool {
        self.name.as_ref().is_none_or(|chosen| chosen.eq_ignore_ascii_case(name))
    }

    /// Few need it, so it is not among those that a command without a name builds.
    fn names_endgame(&self) -> bool {
        self.name.is_some() && self.chooses(Endgame::NAME)
    }

    fn known(&self) -> impl Iterator<Item = (&'static str, usize)> {
        KNOWN.into_iter().filter(|(name, _)| self.chooses(name))
    }

    fn show(&self, name: &str, state: &str, bytes: Option<u64>) -> io::Result<()> {
        let mut out = output::stdout();
        if self.json {
            output::json_line(&mut out, &Table { name, state, bytes })?;
        } else {
            let table = message!("result-table", name = printable(name), state);
            let line = match bytes {
                Some(bytes) => {
                    message!("result-table-size", table, size = bytes.div_ceil(1_000_000))
                }
                None => table,
            };
            writeln!(out, "{}", line.text(language::current()))?;
        }
        out.flush()
    }
}
