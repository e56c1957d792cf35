//! The flags that say how programs are judged.

use std::path::PathBuf;
use std::time::Duration;

use quadrille::judge::Compare;
use quadrille::message::Message;
use quadrille::{Control, message};
use quadrille_check::Options;

use super::threads::ThreadsFlag;
use super::values::{parse_seconds, within};
use crate::io::{interrupt, language};

#[derive(clap::Args)]
pub struct JudgingFlags {
    #[arg(long, value_name = "FILE")]
    input: Vec<PathBuf>,
    #[arg(long, value_name = "HOW", value_enum, conflicts_with = "checker")]
    compare: Option<CompareFlag>,
    #[arg(long, value_name = "ERROR", value_parser = parse_tolerance, conflicts_with = "checker")]
    tolerance: Option<f64>,
    #[arg(long, value_name = "PATH")]
    compiler: Option<PathBuf>,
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
    /// The options that the flags stand for. Ctrl-C cancels the work, once it is caught.
    pub fn options(&self) -> Options {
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
        options.compiler = self.compiler.clone();
        options.compiler_flags = self.flags.iter().flat_map(|flags| flags.0.clone()).collect();
        options.search_time = self.search_time;
        options.reference = self.reference.clone();
        options.generator = self.generator.clone();
        options.validator = self.validator.clone();
        options.checker = self.checker.clone();
        options.language = language::current();
        options.control = Control::cancelled_when(interrupt::is_requested);
        options.threads = self.threads.get();
        options
    }
}
