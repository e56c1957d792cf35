//! The flags that say what is judged, and how.

use std::path::{Path, PathBuf};
use std::time::Duration;

use quadrille::judge::{self, Compare};
use quadrille::message::Message;
use quadrille::{message, text};
use quadrille_runner::problem::{BuiltIn, CustomProblem, Problem};
use quadrille_runner::{Confinement, Options, Runner, Test};

use super::examine::Examiner;
use super::posed::Posed;
use crate::flags::threads::ThreadsFlag;
use crate::flags::values::{ProblemOrFolder, ProblemPlace, parse_seconds, within};
use crate::io::failure::{Result, ensure};
use crate::io::input::Input;
use crate::io::{interrupt, language, progress, report};

/// The longest input of the user's own.
const MOST_INPUT_BYTES: u64 = 16 << 20;

#[derive(clap::Args)]
pub struct JudgingFlags {
    #[arg(value_parser = ProblemOrFolder)]
    problem: ProblemPlace,
    #[arg(long, value_name = "FILE")]
    input: Vec<PathBuf>,
    #[arg(long, value_name = "HOW", value_enum, conflicts_with = "checker")]
    compare: Option<CompareFlag>,
    #[arg(long, value_name = "ERROR", value_parser = parse_tolerance, conflicts_with = "checker")]
    tolerance: Option<f64>,
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, value_parser = parse_flags)]
    flags: Vec<Flags>,
    #[arg(long)]
    strict: bool,
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = parse_search_time)]
    search_time: Duration,
    #[arg(long, value_name = "S", default_value_t = 0)]
    #[arg(value_parser = within(0..=u64::MAX))]
    seed: u64,
    #[arg(long, value_name = "N", value_parser = within(0..=100_000u32))]
    tests: Option<u32>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = within(1..=u64::MAX))]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    generator: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    validator: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadsFlag,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum CompareFlag {
    Exact,
    Lines,
    Tokens,
}

#[derive(Clone)]
struct Flags(Vec<String>);

fn parse_flags(text: &str) -> Result<Flags, Message> {
    shlex::split(text).map(Flags).ok_or(message!("usage-open-quote"))
}

fn parse_tolerance(text: &str) -> Result<f64, Message> {
    let error = text.parse().ok().filter(|error: &f64| error.is_finite() && *error >= 0.0);
    error.ok_or(message!("jury-bad-tolerance"))
}

fn parse_search_time(text: &str) -> Result<Duration, Message> {
    if text.parse() == Ok(0.0) { Ok(Duration::ZERO) } else { parse_seconds(text) }
}

impl JudgingFlags {
    fn programs(&self) -> impl Iterator<Item = &Path> {
        let programs = [&self.reference, &self.generator, &self.validator, &self.checker];
        programs.into_iter().filter_map(Option::as_deref)
    }

    /// The files and the folder that the problem is read from.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        let folder = if let ProblemPlace::Folder(it) = &self.problem { Some(&**it) } else { None };
        self.programs().chain(self.input.iter().map(PathBuf::as_path)).chain(folder)
    }

    /// What no submission may read, if this system can keep it from that. Quadrille knows answers too.
    pub fn confinement(&self) -> Option<Confinement> {
        let general =
            [std::env::home_dir(), Some(std::env::temp_dir()), std::env::current_exe().ok()];
        let hidden = self.paths().chain(general.iter().filter_map(Option::as_deref));
        let confinement = hidden.fold(Confinement::default(), Confinement::hiding);
        Runner::can_confine().then_some(confinement)
    }

    /// Sets the problem up, for a `class` of submissions in a folder or else for one.
    pub fn examiner(&self, class: Option<&Path>) -> Result<Examiner> {
        let runner = Runner::new(language::current(), interrupt::is_requested);
        let options = self.options();
        let problem: Box<dyn Problem> = match &self.problem {
            ProblemPlace::Builtin(problem) => {
                let needs_folder = self.programs().next().is_some() || self.tolerance.is_some();
                ensure!(!needs_folder, "jury-needs-folder", name = problem.name());
                let given = self.input.iter().map(|path| read_test(*problem, path));
                Box::new(BuiltIn::new(
                    *problem,
                    given.collect::<Result<_>>()?,
                    &options,
                    class.is_some(),
                ))
            }
            ProblemPlace::Folder(folder) => {
                let spinner = progress::spinner(message!("progress-preparing"));
                let mut warnings = Vec::new();
                let problem = CustomProblem::open(folder, class, &options, &runner, &mut warnings);
                drop(spinner);
                warnings.into_iter().for_each(report::warning);
                Box::new(problem.map_err(std::io::Error::from)?)
            }
        };
        Ok(Examiner {
            posed: Posed { name: problem.name().into(), options, problem },
            runner,
            is_marking: class.is_some(),
            fresh: Default::default(),
        })
    }

    fn options(&self) -> Options {
        let mut options = Options::default();
        options.tests.seed = self.seed;
        options.tests.strict = self.strict;
        options.random_tests = self.tests.map(|count| count as usize);
        options.inputs = self.input.clone();
        options.compare = self.compare.map(|flag| match flag {
            CompareFlag::Exact => Compare::Exact,
            CompareFlag::Lines => Compare::Lines,
            CompareFlag::Tokens => Compare::Tokens,
        });
        options.tolerance = self.tolerance;
        options.time_limit = self.time_limit;
        options.memory_megabytes = self.memory_limit;
        options.compiler_flags = self.flags.iter().flat_map(|flags| flags.0.clone()).collect();
        options.search_time = self.search_time;
        options.reference = self.reference.clone();
        options.generator = self.generator.clone();
        options.validator = self.validator.clone();
        options.checker = self.checker.clone();
        options.language = language::current();
        options.threads = self.threads.get();
        options
    }
}

/// The test with the clean text of an input, which must be valid.
fn read_test(problem: judge::Problem, path: &Path) -> Result<Test> {
    let input = Input::open(Some(path))?;
    let (name, most) = (input.name.clone(), MOST_INPUT_BYTES);
    let text = input.read_with(|source| text::read_clean(std::io::Read::take(source, most + 1)))?;
    ensure!(text.len() as u64 <= most, "run-too-large", name = &name, most = most >> 20);
    problem.answer(&text).map_err(|error| name.blame(error))?;
    Ok(problem.oracle().read_test(&text).map_err(|error| name.blame(error))?.into())
}
