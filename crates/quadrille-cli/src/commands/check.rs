//! `quadrille check`

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use quadrille::judge::{Problem, Report};
use quadrille::message;
use quadrille_api::record::Checked;
use quadrille_runner::{Built, Limits, Program, Runner};

use super::outcome::Outcome;
use crate::draw;
use crate::flags::threads::ThreadsFlag;
use crate::flags::values::{ProblemName, parse_seconds, within};
use crate::io::failure::{Context, Result};
use crate::io::name::Name;
use crate::io::{files, interrupt, language, output, progress, report};

#[derive(clap::Args)]
#[command(override_usage = "quadrille check [OPTIONS] <PROBLEM> (<SOURCE> | -- <COMMAND>...)")]
pub struct Args {
    #[arg(value_parser = ProblemName)]
    problem: Problem,
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    #[arg(last = true)]
    command: Vec<OsString>,
    #[arg(long)]
    strict: bool,
    #[arg(long, value_name = "S", default_value_t = 0)]
    #[arg(value_parser = within(0..=u64::MAX))]
    seed: u64,
    #[arg(long, value_name = "N", value_parser = within(0..=100_000u32))]
    tests: Option<u32>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", default_value_t = 512)]
    #[arg(value_parser = within(1..=u64::MAX))]
    memory_limit: u64,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Outcome> {
        files::ensure_apart(self.save.as_deref(), self.source.as_deref())?;
        let _guard = interrupt::catch()?;
        let runner =
            Runner { language: language::of_results(), should_stop: interrupt::is_requested };
        let folder = tempfile::Builder::new().prefix("quadrille-").tempdir()?;
        let spinner = progress::spinner(message!("progress-testing"));
        let built = match (&self.source, self.command.split_first()) {
            (Some(source), _) => runner.build(source, folder.path())?,
            (None, Some((path, rest))) => Built::Ready(Program::typed(path.clone(), rest.into())),
            (None, None) => unreachable!("the flags require one of the two"),
        };
        match built {
            Built::Ready(program) => {
                let report = self.test(&runner, &program)?;
                drop(spinner);
                self.show(&report)
            }
            Built::Rejected(complaint) => {
                drop(spinner);
                let mut out = output::stdout();
                if self.json {
                    output::json_line(&mut out, &Checked::compile_error(&complaint))?;
                } else {
                    draw::verdict::compile_error(&mut out, &complaint, language::of_messages())?;
                }
                negative(out.flush())
            }
        }
    }

    fn test(&self, runner: &Runner, program: &Program) -> io::Result<Report> {
        let mut options = self.problem.check_options();
        options.tests.seed = self.seed;
        options.tests.strict = self.strict;
        options.random_tests = self.tests.map_or(options.random_tests, |tests| tests as usize);
        let usual_limit = options.time_limit * if program.is_native { 1 } else { 3 };
        options.time_limit = self.time_limit.unwrap_or(usual_limit);
        options.language = language::of_messages();
        options.threads = self.threads.get();
        self.problem.check(&options, |input, time| {
            runner.run(program, input, Limits { time, memory_megabytes: self.memory_limit })
        })
    }

    fn show(&self, report: &Report) -> Result<Outcome> {
        let failure = report.failure.as_ref();
        // The verdict is worth having even where nothing can be written.
        let saved = failure.and_then(|failure| {
            self.save(&failure.input).inspect_err(|failure| report::note(failure.message())).ok()
        });
        for cause in &report.warnings {
            report::warning(message!("input-other", cause));
        }
        let mut out = output::stdout();
        let written = if self.json {
            let saved = saved.as_deref().map(Path::to_string_lossy);
            output::json_line(&mut out, &Checked::of(report, saved.as_deref()))
        } else {
            let saved = saved.map(|path| Name::of(path).to_string());
            draw::verdict::report(
                &mut out,
                self.problem,
                report,
                saved.as_deref(),
                language::of_messages(),
            )
        };
        let written = written.and_then(|()| out.flush());
        if failure.is_some() { negative(written) } else { Ok(written.map(|()| Outcome::Done)?) }
    }

    /// Saves `input` where the user said, or else under a name that takes nothing's place.
    fn save(&self, input: &str) -> Result<PathBuf> {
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
                    return Err(error)
                        .context(message!("command-cannot-write", name = Name::of(path)));
                }
                _ => return Ok(path),
            }
        }
        Err(message!("command-no-free-name").into())
    }
}

fn holds(path: &Path, text: &str) -> bool {
    path.is_file() && std::fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

/// Only an accepted program gets exit status 0, even if the reader of our output has left.
fn negative(written: io::Result<()>) -> Result<Outcome> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(Outcome::Negative),
    }
}
