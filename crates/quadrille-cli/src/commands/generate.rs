//! `quadrille gen`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use quadrille::judge::{Language, Mistake, Problem, Suite, TestOptions};
use serde_json::json;

use super::Outcome;
use super::values::ProblemName;
use crate::input::Name;
use crate::{files, output, report};

/// Write a valid random input, or a whole test suite
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  quadrille gen uva227 --seed 7 --cases 100 > input.txt
  quadrille gen uva227 --suite tests --layout icpc")]
pub struct Args {
    /// The problem; `quadrille problems` describes them
    #[arg(value_parser = ProblemName)]
    problem: Problem,

    /// Decides the inputs
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// How many cases the input has [default: 10, where the format allows several]
    #[arg(long, value_name = "N", conflicts_with = "suite")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,

    /// Add inputs beyond the statement, on which accepted programs disagree
    #[arg(long)]
    strict: bool,

    /// Write inputs with their answers into this folder, never over existing files
    #[arg(long, value_name = "DIR")]
    suite: Option<PathBuf>,

    /// How the suite's files are arranged
    #[arg(long, default_value = "oj", requires = "suite", ignore_case = true)]
    layout: Layout,

    /// Report on the suite as one JSON object
    #[arg(long, requires = "suite")]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Layout {
    /// NAME.in and NAME.out
    Oj,
    /// problem.yaml, and NAME.in and NAME.ans under data/sample and data/secret
    Icpc,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let mut options = TestOptions::default();
        options.seed = self.seed;
        options.strict = self.strict;
        if let Some(folder) = &self.suite {
            let suite = self.problem.suite(options);
            write_all(&self.files(&suite, folder))?;
            if self.problem.has_many_answers() {
                report::note(
                    "many answers are right, so compare with `quadrille check` or a validator",
                );
            }
            self.report(&suite, folder)?;
        } else {
            ensure!(
                self.problem.has_many_cases() || self.cases.is_none_or(|cases| cases == 1),
                "a `{}` input holds one case; use other seeds or --suite for more",
                self.problem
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
        let names = |mistakes: &[Mistake]| Vec::from_iter(mistakes.iter().map(|it| it.name()));
        let (tests, caught, missed) =
            (suite.files.len(), names(&suite.caught), names(&suite.missed));
        let mut out = output::stdout();
        if self.json {
            output::json_line(
                &mut out,
                &json!({"tests": tests, "caught": caught, "missed": missed}),
            )?;
            return out.flush();
        }
        writeln!(out, "Wrote {tests} tests to {}.", Name::of(folder))?;
        let known = caught.len() + missed.len();
        if known > 0 {
            writeln!(out, "They catch {} of the {known} known mistakes:", caught.len())?;
        }
        suite.caught.iter().try_for_each(|&mistake| list(&mut out, mistake))?;
        if !missed.is_empty() {
            let remedy = if self.strict { "" } else { " (--strict goes beyond the statement)" };
            writeln!(out, "They miss{remedy}:")?;
            suite.missed.iter().try_for_each(|&mistake| list(&mut out, mistake))?;
        }
        out.flush()
    }
}

/// The mistake's name, and the first sentence of its advice.
fn list(out: &mut impl Write, mistake: Mistake) -> io::Result<()> {
    let advice = mistake.advice(Language::English);
    let fault = advice.split_inclusive(". ").next().unwrap_or(advice);
    writeln!(out, "  {:22} {}", mistake.name(), fault.trim_end())
}

/// Writes every file, or none.
fn write_all(files: &[(PathBuf, String)]) -> anyhow::Result<()> {
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        bail!("{} exists already, so nothing was written", Name::of(path));
    }
    let mut folders = files.iter().flat_map(|(path, _)| path.ancestors().skip(1));
    if let Some(path) = folders.find(|path| path.exists() && !path.is_dir()) {
        bail!("{} is not a folder", Name::of(path));
    }
    for (written, (path, contents)) in files.iter().enumerate() {
        let folder = path.parent().expect("a suite's file lies in its folder");
        if let Err(error) = fs::create_dir_all(folder).and_then(|()| files::create(path, contents))
        {
            for (path, _) in &files[..written] {
                let _ = fs::remove_file(path);
            }
            return Err(error).with_context(|| format!("cannot write {}", Name::of(path)));
        }
    }
    Ok(())
}
