//! Readers of the arguments that several commands take.

use std::ffi::OsStr;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};
use quadrille::game::Position;
use quadrille::judge::Problem;
use quadrille::message;
use quadrille::message::Message;
use quadrille_check::ProblemSource;
use quadrille_check::class::Homework;

/// Parses any spelling of a problem's name. Help and completions list only the standard names.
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

/// Like [`ProblemName`], and also takes a folder whose name is no problem's.
#[derive(Clone)]
pub struct ProblemOrFolder;

impl TypedValueParser for ProblemOrFolder {
    type Value = ProblemSource;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<ProblemSource, clap::Error> {
        match ProblemSource::find(Path::new(value)) {
            Some(problem) => Ok(problem),
            None => (|name: &str| Err(no_such_problem(name))).parse_ref(command, arg, value),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        ProblemName.possible_values()
    }
}

/// Like [`ProblemOrFolder`], and also takes the problem's points after a `=`.
#[derive(Clone)]
pub struct ProblemWithPoints;

impl ProblemWithPoints {
    pub fn parse(value: &OsStr) -> Result<(ProblemSource, f64), Message> {
        if let Some(problem) = ProblemSource::find(Path::new(value)) {
            return Ok((problem, Homework::USUAL_POINTS));
        }
        let text = value.to_string_lossy();
        let (name, points) = text.rsplit_once('=').unwrap_or((&text, ""));
        let problem = ProblemSource::find(Path::new(name)).ok_or_else(|| no_such_problem(name))?;
        Ok((problem, points.parse().map_err(|_| message!("grade-bad-points"))?))
    }
}

impl TypedValueParser for ProblemWithPoints {
    type Value = (ProblemSource, f64);

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let reword =
            |cause: Message| (move |_: &str| Err(cause.clone())).parse_ref(command, arg, value);
        Self::parse(value).or_else(reword)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        ProblemName.possible_values()
    }
}

/// The error for a `name` that is neither a problem's nor a folder's.
fn no_such_problem(name: &str) -> Message {
    let is_path = name.contains(std::path::is_separator);
    parse_problem(name).err().filter(|_| !is_path).unwrap_or(message!("usage-not-a-folder"))
}

fn parse_problem(name: &str) -> Result<Problem, Message> {
    Problem::find(name).ok_or_else(|| {
        let names: Vec<&str> = Problem::all().map(Problem::name).collect();
        let distance = |known: &&&str| strsim::levenshtein(known, &name.to_lowercase());
        match names.iter().min_by_key(distance).filter(|nearest| distance(nearest) <= 3) {
            Some(&nearest) => message!("usage-similar-problem", nearest),
            None => message!("usage-no-such-problem", names = names.join(", ")),
        }
    })
}

/// A width and a height.
pub fn parse_size(text: &str) -> Result<(usize, usize), Message> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().ok();
    side(width).zip(side(height)).ok_or(message!("usage-size"))
}

/// A size on which 2048 can be played.
pub fn parse_2048_size(text: &str) -> Result<(usize, usize), Message> {
    let size = parse_size(text)?;
    Position::twenty48(size, 0).map(|_| size).map_err(|error| error.message())
}

pub fn parse_seconds(text: &str) -> Result<Duration, Message> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(message!("usage-seconds"))
}

/// Reads a whole number in `range`.
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, Message> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            let (least, most) = (range.start().to_string(), range.end().to_string());
            // Mention an upper limit in the billions only if the given number is about as long.
            if most.len() >= 10 && text.len() < 10 {
                message!("usage-number-from", least)
            } else {
                message!("usage-number", least, most)
            }
        })
    }
}
