//! `quadrille check`

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use quadrille::judge::{Ending, Language, Problem, Report, Verdict};
use quadrille::text::printable;
use serde::Serialize;

use super::Outcome;
use super::values::{ProblemName, parse_seconds};
use crate::input::Name;
use crate::language::LanguageFlag;
use crate::parallel::Threads;
use crate::program::{self, Built, Limits, Program};
use crate::{draw, files, interrupt, output, progress, report};

/// Find, shrink and name the bug in a solution
#[derive(clap::Args)]
#[command(override_usage = "quadrille check [OPTIONS] <PROBLEM> (<SOURCE> | -- <COMMAND>...)")]
#[command(after_help = "\
The program runs with your own rights: this is no sandbox.

Examples:
  quadrille check uva227 main.cpp
  quadrille check xtu1239 --strict -- node solution.js")]
pub struct Args {
    /// The problem; `quadrille problems` describes them
    #[arg(value_parser = ProblemName)]
    problem: Problem,

    /// A C, C++, Python, Java or Rust source file, or an executable
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,

    /// A command that runs the program
    #[arg(last = true)]
    command: Vec<OsString>,

    /// Also try inputs beyond the statement, on which accepted programs disagree
    #[arg(long)]
    strict: bool,

    /// Decides the random inputs
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// How many random inputs follow the designed ones [default: 120; 24 for uva10181 and poj1077]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100_000))]
    tests: Option<u32>,

    /// The time for one input [default: 1 for compiled code, else 3; five times that for
    /// uva10181 and poj1077]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,

    /// The memory that the program may use
    #[arg(long, value_name = "MB", default_value_t = 512)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    memory_limit: u64,

    /// Where to save the failing input [default: PROBLEM-failure.in, or the next free number]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    #[command(flatten)]
    language: LanguageFlag,

    #[command(flatten)]
    threads: Threads,

    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

/// The result, as `--json` prints it.
#[derive(Default, Serialize)]
struct Record<'a> {
    verdict: &'a str,
    input: Option<&'a str>,
    expected: Option<&'a str>,
    actual: Option<&'a str>,
    diagnosis: Option<&'a str>,
    mistakes: Vec<&'a str>,
    crash: Option<&'a str>,
    beyond_statement: bool,
    passed: usize,
    warnings: &'a [String],
    saved: Option<String>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Outcome> {
        files::ensure_apart(self.save.as_deref(), self.source.as_deref())?;
        let _guard = interrupt::catch()?;
        self.threads.set_pool()?;
        let language = self.language.get();
        let folder = tempfile::Builder::new().prefix("quadrille-").tempdir()?;
        let spinner = progress::spinner(language.pick("testing", "正在测试"));
        let built = match (&self.source, self.command.split_first()) {
            (Some(source), _) => program::build(source, folder.path())?,
            (None, Some((path, rest))) => Built::Ready(Program::typed(path.clone(), rest.into())),
            (None, None) => bail!("give a source file, or a command after `--`"),
        };
        match built {
            Built::Ready(program) => {
                let report = self.test(&program, language)?;
                drop(spinner);
                self.show(&report, language)
            }
            Built::Rejected(message) => {
                drop(spinner);
                let mut out = output::stdout();
                if self.json {
                    let record =
                        Record { verdict: "CE", diagnosis: Some(&message), ..Record::default() };
                    output::json_line(&mut out, &record)?;
                } else {
                    draw::verdict::compile_error(&mut out, &message, language)?;
                }
                negative(out.flush())
            }
        }
    }

    fn test(&self, program: &Program, language: Language) -> io::Result<Report> {
        let mut options = self.problem.check_options();
        options.tests.seed = self.seed;
        options.tests.strict = self.strict;
        options.random_tests = self.tests.map_or(options.random_tests, |tests| tests as usize);
        let usual_limit = options.time_limit * if program.is_native { 1 } else { 3 };
        options.time_limit = self.time_limit.unwrap_or(usual_limit);
        options.language = language;
        self.problem.check(&options, |input, time| {
            let limits = Limits { time, memory_megabytes: self.memory_limit };
            let (mut run, complaint) = program::supervise(program, input, limits)?;
            if let Ending::Crashed(how) = &mut run.ending {
                let lines: Vec<&str> = complaint.trim_end().lines().collect();
                let last = &lines[lines.len().saturating_sub(6)..];
                how.extend(last.iter().map(|line| format!("\n{line:.200}")));
            }
            Ok(run)
        })
    }

    fn show(&self, report: &Report, language: Language) -> anyhow::Result<Outcome> {
        let failure = report.failure.as_ref();
        // The verdict is worth having even where nothing can be written.
        let saved = failure.and_then(|failure| {
            self.save(&failure.input)
                .inspect_err(|error| report::note(format_args!("{error:#}")))
                .ok()
        });
        report.warnings.iter().for_each(report::warning);
        let mut out = output::stdout();
        let written = if self.json {
            let mistakes = failure.iter().flat_map(|failure| &failure.mistakes);
            let record = Record {
                verdict: failure.map_or(Verdict::Accepted, |failure| failure.verdict).code(),
                input: failure.map(|failure| &*failure.input),
                expected: failure.map(|failure| &*failure.expected),
                actual: failure.map(|failure| &*failure.actual),
                diagnosis: failure.map(|failure| &*failure.diagnosis),
                mistakes: mistakes.map(|mistake| mistake.name()).collect(),
                crash: failure.and_then(|failure| match &failure.ending {
                    Ending::Crashed(how) => Some(how.as_str()),
                    _ => None,
                }),
                beyond_statement: failure.is_some_and(|failure| failure.is_beyond_statement),
                passed: report.passed,
                warnings: &report.warnings,
                saved: saved.map(|path| path.to_string_lossy().into()),
            };
            output::json_line(&mut out, &record)
        } else {
            let saved = saved.map(|path| printable(&path.to_string_lossy()));
            draw::verdict::report(&mut out, self.problem, report, saved.as_deref(), language)
        };
        let written = written.and_then(|()| out.flush());
        if failure.is_some() { negative(written) } else { Ok(written.map(|()| Outcome::Done)?) }
    }

    /// Saves `input` where the user said, or else under a name that takes nothing's place.
    fn save(&self, input: &str) -> anyhow::Result<PathBuf> {
        if let Some(path) = &self.save {
            return files::replace(path, input).map(|()| path.clone());
        }
        for number in 1u32.. {
            let suffix = if number > 1 { format!("-{number}") } else { String::new() };
            let path = PathBuf::from(format!("{}-failure{suffix}.in", self.problem));
            match files::create(&path, input) {
                Err(error)
                    if error.kind() == io::ErrorKind::AlreadyExists && !holds(&path, input) => {}
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
                    return Err(error).with_context(|| format!("cannot write {}", Name::of(&path)));
                }
                _ => return Ok(path),
            }
        }
        bail!("every name for the failing input is taken")
    }
}

fn holds(path: &Path, text: &str) -> bool {
    path.is_file() && std::fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

/// Only an accepted program gets exit status 0, even if the reader of our output has left.
fn negative(written: io::Result<()>) -> anyhow::Result<Outcome> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(Outcome::Negative),
    }
}
