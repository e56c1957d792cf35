//! `quadrille gen`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use quadrille::judge::{Language, Mistake, Problem, Suite, TestOptions};
use quadrille::message;
use quadrille_api::record::SuiteSummary;

use super::outcome::Outcome;
use crate::flags::values::{ProblemName, within};
use crate::io::failure::{Context, Result, ensure};
use crate::io::language::{self, say};
use crate::io::name::Name;
use crate::io::{files, output, report};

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
    layout: Layout,
    #[arg(long, requires = "suite")]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Layout {
    Oj,
    Icpc,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        let mut options = TestOptions::default();
        options.seed = self.seed;
        options.strict = self.strict;
        if let Some(folder) = &self.suite {
            let suite = self.problem.suite(options);
            write_all(&self.files(&suite, folder))?;
            if self.problem.has_many_answers() {
                report::note(message!("command-many-answers"));
            }
            self.report(&suite, folder)?;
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

    fn files(&self, suite: &Suite, folder: &Path) -> Vec<(PathBuf, String)> {
        let mut files = Vec::new();
        for test in &suite.files {
            let (folder, ending) = match self.layout {
                Layout::Oj => (folder.to_owned(), "out"),
                Layout::Icpc if test.is_sample => (folder.join("data/sample"), "ans"),
                Layout::Icpc => (folder.join("data/secret"), "ans"),
            };
            files.push((folder.join(&test.name).with_extension("in"), test.input.clone()));
            files.push((folder.join(&test.name).with_extension(ending), test.answer.clone()));
        }
        if let Layout::Icpc = self.layout {
            let flags = "validator_flags: case_sensitive space_change_sensitive";
            files.push((folder.join("problem.yaml"), format!("name: {}\n{flags}\n", self.problem)));
        }
        files
    }

    fn report(&self, suite: &Suite, folder: &Path) -> io::Result<()> {
        let (mut out, language) = (output::stdout(), language::of_results());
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
        if !suite.missed.is_empty() {
            let id = if self.strict { "result-missed" } else { "result-missed-unless-strict" };
            writeln!(out, "{}", say!(language, id))?;
            list(&mut out, &suite.missed, language)?;
        }
        out.flush()
    }
}

/// Each mistake's name, and the first sentence of its advice.
fn list(out: &mut impl Write, mistakes: &[Mistake], language: Language) -> io::Result<()> {
    mistakes.iter().try_for_each(|mistake| {
        let advice = mistake.advice(language);
        let first = |text: &'static str, stop| text.split_inclusive(stop).next().unwrap_or(text);
        writeln!(out, "  {:22} {}", mistake.name(), first(first(advice, ". "), "。").trim_end())
    })
}

/// Writes every file, or none.
fn write_all(files: &[(PathBuf, String)]) -> Result<()> {
    for (path, _) in files {
        ensure!(path.symlink_metadata().is_err(), "command-suite-exists", name = Name::of(path));
    }
    for path in files.iter().flat_map(|(path, _)| path.ancestors().skip(1)) {
        ensure!(path.is_dir() || !path.exists(), "command-not-a-folder", name = Name::of(path));
    }
    for (written, (path, contents)) in files.iter().enumerate() {
        let folder = path.parent().expect("a suite's file lies in its folder");
        if let Err(error) = fs::create_dir_all(folder).and_then(|()| files::create(path, contents))
        {
            for (path, _) in &files[..written] {
                let _ = fs::remove_file(path);
            }
            return Err(error).context(message!("command-cannot-write", name = Name::of(path)));
        }
    }
    Ok(())
}
