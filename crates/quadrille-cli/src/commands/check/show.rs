//! Prints each part of a check's result as soon as it is known, or all of it as JSON at the end.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use quadrille::judge::Problem;
use quadrille_api::record::Checked;
use quadrille_check::{CheckResult, Checker, FailedTest, Listener, Source};

use super::save::save;
use crate::commands::outcome::Outcome;
use crate::draw;
use crate::io::failure::{Result, is_closed_pipe};
use crate::io::name::Name;
use crate::io::progress::Progress;
use crate::io::{language, output, report};

pub struct Show<'a> {
    pub checker: &'a Checker,
    pub source: Option<&'a Source>,
    /// Where the user wants the failing input, and where it has been put.
    pub save_at: Option<&'a Path>,
    pub saved: Option<PathBuf>,
    pub is_json: bool,
    pub spinner: &'a Progress,
    /// The first error in printing. The check goes on, since its exit status is worth having.
    pub written: io::Result<()>,
}

impl Show<'_> {
    fn print(&mut self, draw: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if self.written.is_ok() {
            let mut out = output::stdout();
            self.written = self.spinner.pause(|| draw(&mut out).and_then(|()| out.flush()));
        }
    }

    pub fn finish(mut self, result: &CheckResult) -> Result<Outcome> {
        let language = language::current();
        let saved = self.saved.take();
        for warning in &result.warnings {
            self.spinner.pause(|| report::warning(warning.clone()));
        }
        if self.is_json {
            let saved = saved.as_deref().map(Path::to_string_lossy);
            self.print(|mut out| {
                output::json_line(&mut out, &Checked::of(result, saved.as_deref(), language))
            });
        } else {
            let Self { checker, source, .. } = self;
            self.print(|out| {
                draw::verdict::compile_errors(out, result)?;
                draw::source::story(out, &result.story, language)?;
                if let Some(source) = source {
                    draw::source::places(out, source, &result.lines, language)?;
                }
                if let Some(fix) = &result.fix {
                    draw::source::fix(out, fix, language)?;
                }
                if let Some(edit) = &result.compiling_edit {
                    draw::source::compiling_edit(out, edit, language)?;
                }
                let Some(path) = saved else { return Ok(()) };
                draw::verdict::saved(out, checker.built_in(), &Name::of(path).to_string(), language)
            });
        }
        match (self.written, result.is_accepted()) {
            (written, true) => Ok(written.map(|()| Outcome::Done)?),
            (Err(error), false) if !is_closed_pipe(&error) => Err(error.into()),
            // Only an accepted program gets exit status 0, even if the reader of our output has left.
            _ => Ok(Outcome::Negative),
        }
    }
}

impl Listener for Show<'_> {
    fn failed(&mut self, test: &FailedTest) {
        if !self.is_json {
            self.print(|out| {
                draw::verdict::heading(out, test.verdict, test.heading(), language::current())
            });
        }
    }

    fn judged(&mut self, result: &CheckResult) {
        if let Some(failure) = &result.failure {
            match save(self.checker.name(), self.save_at, failure.input_bytes()) {
                Ok(path) => self.saved = Some(path),
                // The verdict is worth having even where nothing can be written.
                Err(trouble) => self.spinner.pause(|| report::note(trouble.message())),
            }
        }
        if self.is_json {
            return;
        }
        let language = language::current();
        self.print(|out| draw::verdict::result(out, result, language));
        let is_lenient =
            |problem: &Problem| problem.ignores_wording() && result.compile_errors.is_none();
        if let Some(problem) = self.checker.built_in().filter(is_lenient) {
            self.print(|out| writeln!(out, "  {}", problem.what_is_judged().text(language)));
        }
    }
}
