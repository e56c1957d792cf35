//! `quadrille gen`

mod write;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use quadrille::judge::{Mistake, Problem, Suite, TestOptions};
use quadrille::message;
use quadrille::message::Language;
use quadrille_api::record::SuiteSummary;
use quadrille_check::export::{Layout, export, has_short_name};

use super::outcome::Outcome;
use crate::flags::values::{ProblemName, within};
use crate::io::failure::{Result, ensure};
use crate::io::language::{self, say};
use crate::io::name::Name;
use crate::io::{output, report};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = ProblemName)]
    problem: Problem,
    #[arg(long, value_name = "S", default_value_t = 0)]
    #[arg(value_parser = within(0..=u64::MAX))]
    seed: u64,
    #[arg(long, value_name = "N", conflicts_with = "suite")]
    #[arg(value_parser = within(1..=u64::MAX))]
    cases: Option<u64>,
    #[arg(long)]
    strict: bool,
    #[arg(long, value_name = "DIR")]
    suite: Option<PathBuf>,
    #[arg(long, default_value = "oj", requires = "suite", ignore_case = true)]
    layout: LayoutFlag,
    #[arg(long, requires = "suite")]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LayoutFlag {
    Oj,
    Icpc,
    Hydro,
    Fps,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let mut options = TestOptions::default();
        options.seed = self.seed;
        options.strict = self.strict;
        if let Some(folder) = &self.suite {
            self.write_suite(options, folder)?;
        } else {
            ensure!(
                self.problem.has_many_cases() || self.cases.is_none_or(|cases| cases == 1),
                "command-one-case",
                problem = self.problem.name()
            );
            self.problem.generate(options, self.cases, io::stdout().lock())?;
        }
        Ok(Outcome::Done)
    }

    fn write_suite(&self, options: TestOptions, folder: &Path) -> Result<()> {
        let layout = match self.layout {
            LayoutFlag::Oj => Layout::Oj,
            LayoutFlag::Icpc => Layout::Icpc,
            LayoutFlag::Hydro => Layout::Hydro,
            LayoutFlag::Fps => Layout::Fps,
        };
        let exported = export(self.problem, layout, options, language::current());
        write::write_all(folder, &exported.files)?;
        if layout == Layout::Icpc && !has_short_name(folder) {
            let name = Name::of(folder);
            report::warning(message!(
                "command-suite-short-name",
                name,
                problem = self.problem.name()
            ));
        }
        exported.notes.into_iter().for_each(report::note);
        Ok(self.report(&exported.suite, folder)?)
    }

    fn report(&self, suite: &Suite, folder: &Path) -> io::Result<()> {
        let (mut out, language) = (output::stdout(), language::current());
        if self.json {
            output::json_line(&mut out, &SuiteSummary::of(suite))?;
            return out.flush();
        }
        let (tests, caught) = (suite.files.len(), suite.caught.len());
        writeln!(out, "{}", say!(language, "result-suite", tests, folder = Name::of(folder)))?;
        let known = caught + suite.missed.len();
        if known > 0 {
            writeln!(out, "{}", say!(language, "result-caught", caught, known))?;
        }
        list(&mut out, &suite.caught, language)?;
        let mut missed = suite.missed.clone();
        missed.retain(|mistake| !suite.forgiven.contains(mistake));
        let id = if self.strict { "result-missed" } else { "result-missed-unless-strict" };
        for (id, mistakes) in [(id, &missed), ("result-forgiven", &suite.forgiven)] {
            if !mistakes.is_empty() {
                writeln!(out, "{}", say!(language, id))?;
                list(&mut out, mistakes, language)?;
            }
        }
        out.flush()
    }
}

/// Each mistake's name, and the first sentence of its advice.
fn list(out: &mut impl Write, mistakes: &[Mistake], language: Language) -> io::Result<()> {
    mistakes.iter().try_for_each(|mistake| {
        let advice = mistake.message().text(language);
        let first = advice.split_inclusive(". ").flat_map(|part| part.split_inclusive('。')).next();
        writeln!(out, "  {:22} {}", mistake.name(), first.unwrap_or_default().trim_end())
    })
}
