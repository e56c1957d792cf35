//! The flags that say what is judged, and how.

use std::path::{Path, PathBuf};
use std::time::Duration;

use quadrille::judge::{CheckOptions, Compare, Problem};
use quadrille::message::Message;
use quadrille::{message, text};
use quadrille_runner::jury::Setting;
use quadrille_runner::{Confinement, Runner};

use super::examine::Examiner;
use super::posed::Posed;
use crate::flags::threads::ThreadsFlag;
use crate::flags::values::{ProblemOrFolder, ProblemPlace, parse_seconds, within};
use crate::io::failure::{Result, ensure};
use crate::io::input::Input;
use crate::io::{interrupt, language, progress, report};

/// The longest input of the user's own.
const MOST_INPUT_BYTES: u64 = 16 << 20;

/// How many seeds a generator gets.
const GENERATED_TESTS: usize = 100;

/// The most random tests that a class gets unasked: as many as an exported package has.
const CLASS_TESTS: usize = 24;

#[derive(clap::Args)]
pub struct JudgingFlags {
    #[arg(value_parser = ProblemOrFolder)]
    problem: ProblemPlace,
    #[arg(long, value_name = "FILE")]
    input: Vec<PathBuf>,
    #[arg(long, value_name = "HOW", value_enum, conflicts_with = "checker")]
    compare: Option<CompareFlag>,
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
        let mut posed = match &self.problem {
            ProblemPlace::Builtin(problem) => self.builtin(*problem, class.is_some())?,
            ProblemPlace::Folder(folder) => self.own(folder, class, &runner)?,
        };
        if class.is_some() || posed.as_builtin().is_none() {
            posed.options.random_budget = Duration::MAX;
        }
        Ok(Examiner {
            posed,
            runner,
            time_limit: self.time_limit,
            memory_megabytes: self.memory_limit,
            flags: self.flags.iter().flat_map(|flags| flags.0.clone()).collect(),
            search_time: self.search_time,
            is_marking: class.is_some(),
            fresh: Default::default(),
        })
    }

    fn builtin(&self, problem: Problem, is_for_class: bool) -> Result<Posed> {
        ensure!(self.programs().next().is_none(), "jury-needs-folder", name = problem.name());
        let mut options = problem.check_options();
        if is_for_class {
            options.random_tests = options.random_tests.min(CLASS_TESTS);
        }
        let mut options = self.applied_to(options);
        options.inputs =
            self.input.iter().map(|it| valid_input(problem, it)).collect::<Result<_>>()?;
        Ok(Posed::builtin(problem, options))
    }

    fn own(&self, folder: &Path, submissions: Option<&Path>, runner: &Runner) -> Result<Posed> {
        let (mut options, mut warnings) = (CheckOptions::default(), Vec::new());
        options.random_tests = GENERATED_TESTS;
        let options = self.applied_to(options);
        let setting = Setting {
            folder,
            submissions,
            inputs: &self.input,
            reference: self.reference.as_deref(),
            generator: self.generator.as_deref(),
            validator: self.validator.as_deref(),
            checker: self.checker.as_deref(),
            time_limit: self.time_limit,
        };
        let spinner = progress::spinner(message!("progress-preparing"));
        let problem = setting.open(runner, &options, &mut warnings);
        drop(spinner);
        warnings.into_iter().for_each(report::warning);
        let name = folder.canonicalize()?.file_name().map(|it| text::decode(it.as_encoded_bytes()));
        Ok(Posed::own(name.unwrap_or_default(), problem?, options))
    }

    fn applied_to(&self, mut options: CheckOptions) -> CheckOptions {
        options.tests.seed = self.seed;
        options.tests.strict = self.strict;
        if let Some(tests) = self.tests {
            (options.random_tests, options.random_budget) = (tests as usize, Duration::MAX);
        }
        options.compare =
            self.compare.map(|it| [Compare::Exact, Compare::Lines, Compare::Tokens][it as usize]);
        options.language = language::current();
        options.threads = self.threads.get();
        options
    }
}

/// The clean text of an input, which must be valid.
fn valid_input(problem: Problem, path: &Path) -> Result<String> {
    let input = Input::open(Some(path))?;
    let (name, most) = (input.name.clone(), MOST_INPUT_BYTES);
    let text = input.read_with(|source| text::read_clean(std::io::Read::take(source, most + 1)))?;
    ensure!(text.len() as u64 <= most, "run-too-large", name = &name, most = most >> 20);
    problem.answer(&text).map_err(|error| name.blame(error))?;
    Ok(text)
}
