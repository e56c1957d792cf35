//! Prints each part of a check's result as soon as it is known, or all of it as JSON at the end.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use quadrille::judge::{Problem, Verdict};
use quadrille::message;
use quadrille::message::Message;
use quadrille_runner::Source;

use super::save::save;
use crate::commands::outcome::Outcome;
use crate::draw;
use crate::io::failure::Result;
use crate::io::name::Name;
use crate::io::progress::{self, Progress};
use crate::io::{language, output, report};
use crate::judging::{Examined, Judgement, Listener, Posed};

pub struct Show<'a> {
    posed: &'a Posed,
    source: Option<&'a Source>,
    /// Where the user wants the failing input, and where it has been put.
    save_at: Option<&'a Path>,
    saved: Option<PathBuf>,
    is_json: bool,
    spinner: Progress,
    /// The first error in printing. The check goes on, since its exit status is worth having.
    written: io::Result<()>,
}

impl<'a> Show<'a> {
    pub fn new(
        posed: &'a Posed,
        source: Option<&'a Source>,
        save_at: Option<&'a Path>,
        is_json: bool,
    ) -> Self {
        let spinner = progress::spinner(message!("progress-testing"));
        Self { posed, source, save_at, saved: None, is_json, spinner, written: Ok(()) }
    }

    fn print(&mut self, draw: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if self.written.is_ok() {
            let mut out = output::stdout();
            self.written = self.spinner.pause(|| draw(&mut out).and_then(|()| out.flush()));
        }
    }

    pub fn finish(mut self, examined: &Examined) -> Result<Outcome> {
        let (language, saved) = (language::current(), self.saved.take());
        let (posed, source, repair) = (self.posed, self.source, &examined.repair);
        for cause in examined.all_warnings(language) {
            self.spinner.pause(|| report::warning(message!("input-other", cause)));
        }
        if self.is_json {
            let saved = saved.as_deref().map(Path::to_string_lossy);
            let checked = examined.record(saved.as_deref(), language);
            self.print(|mut out| output::json_line(&mut out, &checked));
        } else {
            self.print(|out| {
                source
                    .map_or(Ok(()), |it| draw::source::places(out, it, &repair.places, language))?;
                repair.fix.iter().try_for_each(|fix| draw::source::fix(out, fix, language))?;
                let saved = saved.map(|path| Name::of(path).to_string());
                saved.map_or(Ok(()), |it| {
                    draw::verdict::saved(out, posed.as_builtin(), &it, language)
                })
            });
        }
        match (self.written, examined.is_accepted()) {
            (written, true) => Ok(written.map(|()| Outcome::Done)?),
            (Err(error), false) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            // Only an accepted program gets exit status 0, even if the reader of our output has left.
            _ => Ok(Outcome::Negative),
        }
    }
}

impl Listener for Show<'_> {
    fn failed(&mut self, verdict: Verdict, test: usize, name: Option<&Message>) {
        self.spinner.say(message!("progress-shrinking"));
        if !self.is_json {
            let heading = draw::verdict::on_test(verdict, test, name);
            self.print(|out| draw::verdict::heading(out, verdict, heading, language::current()));
        }
    }

    fn judged(&mut self, judgement: &Judgement) {
        self.spinner.say(message!("progress-locating"));
        let failure = judgement.iter().find_map(|report| report.failure.as_ref());
        let saved =
            failure.map(|failure| save(&self.posed.name, self.save_at, &failure.shrunk.input));
        // The verdict is worth having even where nothing can be written.
        let note = |failure: crate::io::failure::Failure| {
            self.spinner.pause(|| report::note(failure.message()))
        };
        self.saved = saved.and_then(|saved| saved.map_err(note).ok());
        let language = language::current();
        match judgement {
            _ if self.is_json => {}
            Ok(report) => {
                self.print(|out| draw::verdict::report(out, report, language));
                let is_lenient = |problem: &Problem| problem.ignores_wording();
                if let Some(problem) = self.posed.as_builtin().filter(is_lenient) {
                    let judged = problem.what_is_judged().text(language);
                    self.print(|out| writeln!(out, "  {judged}"));
                }
            }
            Err(complaint) => {
                self.print(|out| draw::verdict::compile_error(out, complaint, language))
            }
        }
    }

    fn searching(&mut self) -> Box<dyn Fn() + Sync + '_> {
        let (tried, spinner) = (AtomicU64::new(0), &self.spinner);
        Box::new(move || {
            let tried = tried.fetch_add(1, Ordering::Relaxed) + 1;
            if tried < 100 || tried.is_multiple_of(20) {
                spinner.say(message!("progress-edits", tried));
            }
        })
    }
}
