//! Readers of the arguments that several commands take.

use std::ffi::OsStr;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};
use quadrille::judge::Problem;

/// Takes any spelling of a problem's name, and offers the plain ones to help and completions.
#[derive(Clone)]
pub struct ProblemName;

impl TypedValueParser for ProblemName {
    type Value = Problem;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Problem, clap::Error> {
        parse_problem.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Problem::all().map(|problem| problem.name().into())))
    }
}

fn parse_problem(name: &str) -> Result<Problem, String> {
    Problem::find(name).ok_or_else(|| {
        let names: Vec<&str> = Problem::all().map(Problem::name).collect();
        let distance = |known: &&&str| strsim::levenshtein(known, &name.to_lowercase());
        match names.iter().min_by_key(distance).filter(|nearest| distance(nearest) <= 3) {
            Some(nearest) => format!("no such problem; did you mean `{nearest}`?"),
            None => format!("no such problem; the problems are {}", names.join(", ")),
        }
    })
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 to 10000000")
}
