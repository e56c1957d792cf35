//! A package's limits. Where it names no time limit, that follows from its submissions' times.

use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use quadrille::text;
use regex_lite::Regex;
use yaml_rust2::Yaml;

use super::groups::is_legacy;
use crate::budgets::problem::TIMING_RUN;
use crate::error::{Result, optional};
use crate::problem::custom::bytes;
use crate::problem::custom::jury_program::JuryProgram;
use crate::problem::custom::yaml::{self, number};
use crate::run::Ending;
use crate::run::Limits;
use crate::test::Test;

/// What problemtools allows where a package says nothing, in units of 2²⁰ bytes.
const USUAL_MEMORY: f64 = 1024.0;
const USUAL_OUTPUT: f64 = 8.0;

pub(crate) struct PackageLimits {
    pub(crate) output_bytes: u64,
    memory_megabytes: u64,
    /// The time limit, once it is known.
    time: OnceLock<Result<Duration>>,
    /// A derived limit is the slowest time of these, times the multiplier, rounded up to the resolution.
    timed: Vec<Arc<JuryProgram>>,
    multiplier: f64,
    resolution: Duration,
}

impl PackageLimits {
    /// The limits of the package in `folder`, whose `submissions` must all keep within the time limit.
    pub(super) fn read(
        folder: &Path,
        problem: &Yaml,
        mut submissions: Vec<Arc<JuryProgram>>,
    ) -> Result<Self> {
        let limits = &problem["limits"];
        let positive = |value: &Yaml| number(value).filter(|number| *number > 0.0);
        let multiplier = if is_legacy(problem) {
            positive(&limits["time_multiplier"]).unwrap_or(5.0)
        } else {
            positive(&limits["time_multipliers"]["ac_to_time_limit"]).unwrap_or(2.0)
        };
        let exempt = exempt_patterns(&yaml::load(&folder.join("submissions/submissions.yaml"))?);
        submissions.retain(|submission| {
            let path = submission.path().strip_prefix(folder.join("submissions")).unwrap_or(folder);
            !exempt
                .iter()
                .any(|pattern| pattern.is_match(&path.to_string_lossy().replace('\\', "/")))
        });
        let stated =
            number(&limits["time_limit"]).or_else(|| domjudge_time_limit(folder)).and_then(seconds);
        Ok(Self {
            output_bytes: (positive(&limits["output"]).unwrap_or(USUAL_OUTPUT) * f64::from(1 << 20))
                as u64,
            memory_megabytes: positive(&limits["memory"]).unwrap_or(USUAL_MEMORY) as u64,
            time: stated.map_or_else(OnceLock::new, |time| Ok(time).into()),
            timed: submissions,
            multiplier,
            resolution: number(&limits["time_resolution"])
                .and_then(seconds)
                .unwrap_or(Duration::from_secs(1)),
        })
    }

    /// The limits, with the least time limit that is possible if that has not been derived yet.
    pub(crate) fn so_far(&self) -> Limits {
        let time = self.time.get().and_then(|time| time.clone().ok()).unwrap_or(self.resolution);
        Limits { time, memory_megabytes: self.memory_megabytes }
    }

    /// The time limit. The first call may run every accepted submission on all `tests`.
    pub(crate) fn settle_time(&self, tests: &[Test]) -> Result<Duration> {
        let derive = || {
            let mut slowest = Duration::ZERO;
            for submission in &self.timed {
                slowest = slowest.max(slowest_run(submission, tests)?);
            }
            let steps = (self.multiplier * slowest.div_duration_f64(self.resolution)).ceil();
            Ok(self.resolution.saturating_mul(steps.max(1.0) as u32))
        };
        self.time.get_or_init(derive).clone()
    }
}

/// A submission in a language that cannot be run here takes no time.
fn slowest_run(submission: &JuryProgram, tests: &[Test]) -> Result<Duration> {
    let mut slowest = Duration::ZERO;
    for test in tests {
        match optional(submission.execute(&[], &test.input, TIMING_RUN))? {
            Some(execution) if execution.ending != Ending::TimedOut => {
                slowest = slowest.max(execution.time)
            }
            _ => break,
        }
    }
    Ok(slowest)
}

/// The globs in `submissions.yaml` that have `use_for_time_limit: false`.
fn exempt_patterns(settings: &Yaml) -> Vec<Regex> {
    let pattern = |glob: &str| {
        let pieces = glob.chars().map(|character| match character {
            '*' => "[^/]*".into(),
            '{' => "(".into(),
            ',' => "|".into(),
            '}' => ")".into(),
            other => regex_lite::escape(&other.to_string()),
        });
        Regex::new(&format!("^({})(/|$)", pieces.collect::<String>())).ok()
    };
    let exempt = settings.as_hash().into_iter().flatten();
    let exempt = exempt.filter(|(_, rules)| rules["use_for_time_limit"].as_bool() == Some(false));
    exempt.filter_map(|(glob, _)| pattern(glob.as_str()?)).collect()
}

/// The legacy format has no place for a time limit, so DOMjudge has two of its own.
fn domjudge_time_limit(folder: &Path) -> Option<f64> {
    let read = |name| bytes::read(&folder.join(name)).ok().map(|bytes| text::decode(&bytes));
    read(".timelimit").and_then(|text| text.trim().parse().ok()).or_else(|| {
        let settings = read("domjudge-problem.ini")?;
        let value = settings.lines().find_map(|line| line.trim().strip_prefix("timelimit"))?;
        value.trim_matches([' ', '=', '\'', '"']).parse().ok()
    })
}

fn seconds(count: f64) -> Option<Duration> {
    (0.001..=1e7).contains(&count).then(|| Duration::from_secs_f64(count))
}
