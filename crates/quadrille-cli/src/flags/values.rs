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
        if let Some(problem) = ProblemSource::find(Path::new(value)) {
            return Ok(problem);
        }
        // The argument is neither a problem nor a folder. Choose the parser whose error fits it.
        if value.to_string_lossy().contains(std::path::is_separator) {
            let not_a_folder = |_: &str| Err::<ProblemSource, _>(message!("usage-not-a-folder"));
            not_a_folder.parse_ref(command, arg, value)
        } else {
            ProblemName.parse_ref(command, arg, value).map(ProblemSource::BuiltIn)
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        ProblemName.possible_values()
    }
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
