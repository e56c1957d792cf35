//! Reads Hydro's `config.yaml`, as its `packages/common/subtask.ts` and `packages/hydrojudge` do.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use quadrille::judge::Compare;
use quadrille::message;
use quadrille::message::Message;
use regex_lite::Regex;
use yaml_rust2::Yaml;

use super::checker::Convention;
use super::comparison::{Comparer, ValidatorFlags};
use super::folder::{TestFiles, TestFolder};
use super::scheme::{Aggregate, Scheme};
use super::yaml::{self, is_given, number, scalar, unsupported, words};
use crate::backend::native::process::name_of;
use crate::error::{Error, Result};
use crate::options::Options;
use crate::run::Limits;

/// The keys that are followed, and then those that change no verdict here.
const KEYS: &str = "type time memory checker_type checker cases subtasks \
    score detail langs validator judge_extra_files";

const FULL_MARKS: f64 = 100.0;
const USUAL_MILLISECONDS: f64 = 1000.0;
const USUAL_MEGABYTES: f64 = 256.0;

/// A test that is named like `sum2-5.in` belongs to subtask 2.
static IN_SUBTASK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"([0-9]+)[-_][0-9]+\.[A-Za-z.]+$").expect("the pattern is valid"));

/// A subtask's settings, and its tests with theirs.
struct Subtask {
    id: String,
    settings: Yaml,
    usual_rule: Aggregate,
    tests: Vec<(TestFiles, Yaml)>,
}

/// The `config.yaml` among the `files` of `folder`: at its top, or in the `testdata` of an export.
pub(super) fn config_in<'a>(folder: &Path, files: &'a [PathBuf]) -> Option<&'a PathBuf> {
    let mut configs = files.iter().filter(|path| {
        let is_placed = |parent: &Path| parent == folder || parent.ends_with("testdata");
        ["config.yaml", "config.yml"].iter().any(|name| path.ends_with(name))
            && path.parent().is_some_and(is_placed)
    });
    configs.next().filter(|_| configs.next().is_none())
}

/// The problem that the file at `path` describes. The tests that were `found` count if it lists none,
/// and so do the `warnings` about them.
pub(super) fn read(
    path: &Path,
    found: Vec<TestFiles>,
    options: &Options,
    warnings: &mut Vec<Message>,
) -> Result<TestFolder> {
    let config = yaml::load(path)?;
    let folder = path.parent().unwrap_or(path);
    ensure_supported(&config)?;
    let subtasks = subtasks(&config, folder, found)?;
    if subtasks.iter().flat_map(|subtask| &subtask.tests).any(|(_, listed)| is_given(listed)) {
        warnings.clear();
    }
    let limit = |key: &str, units: &[(&str, f64)], usual: f64, is_chosen: bool| {
        let of_tests = subtasks.iter().flat_map(|subtask| {
            let places = |own| [own, &subtask.settings, &config].map(|it: &Yaml| scalar(&it[key]));
            subtask.tests.iter().map(move |(_, own)| places(own).into_iter().flatten().next())
        });
        let read = |given: Option<String>| match given {
            Some(text) => amount(&text, units).ok_or_else(|| unsupported(format!("{key}: {text}"))),
            None => Ok(usual),
        };
        let mut limits = of_tests.map(read).collect::<Result<Vec<_>>>()?;
        limits.dedup();
        if limits.len() > 1 && !is_chosen {
            return Err(Error::Problem(message!("jury-limits-differ", key)));
        }
        Ok(limits.pop().unwrap_or(usual))
    };
    let time_units = [("ms", 1.0), ("m", 1.0), ("us", 0.001), ("s", 1000.0), ("", 1.0)];
    let memory_units = [("k", 1.0 / 1024.0), ("m", 1.0), ("g", 1024.0), ("", 1.0)];
    let milliseconds =
        limit("time", &time_units, USUAL_MILLISECONDS, options.time_limit.is_some())?;
    let megabytes =
        limit("memory", &memory_units, USUAL_MEGABYTES, options.memory_megabytes.is_some())?;
    let limits = Limits {
        time: Duration::from_secs_f64(milliseconds / 1000.0),
        memory_megabytes: megabytes.ceil() as u64,
    };
    let mut problem = TestFolder {
        limits: Some(limits),
        scheme: Some(scheme(&subtasks)?),
        ..TestFolder::default()
    };
    if options.checker.is_none() && options.compare.is_none() && options.tolerance.is_none() {
        read_checker(&config, folder, &mut problem)?;
    }
    for (test, _) in subtasks.into_iter().flat_map(|subtask| subtask.tests) {
        if problem.tests.iter().all(|known| known.name != test.name) {
            problem.tests.push(test);
        }
    }
    Ok(problem)
}

fn ensure_supported(config: &Yaml) -> Result<()> {
    if is_given(config) && config.as_hash().is_none() {
        return Err(unsupported("config.yaml"));
    }
    if let Some(kind) = scalar(&config["type"]).filter(|kind| kind != "default") {
        return Err(Error::Problem(message!("jury-not-plain", kind = name_of(kind))));
    }
    for (key, value) in config.as_hash().into_iter().flatten() {
        let key = scalar(key).unwrap_or_default();
        let is_empty = words(value).is_empty() && value.as_hash().is_none_or(|it| it.is_empty());
        if !is_empty && !KEYS.split(' ').any(|known| known == key) {
            return Err(unsupported(format!("{key} (config.yaml)")));
        }
    }
    Ok(())
}

/// A number with one of the `units`, each of which has its factor.
fn amount(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let text = text.to_lowercase();
    let in_unit = |(unit, factor): &(&str, f64)| {
        Some(text.trim_end_matches('b').strip_suffix(unit)?.parse::<f64>().ok()? * factor)
    };
    units.iter().find_map(in_unit).filter(|amount| (1.0..=1e9).contains(amount))
}

fn subtasks(config: &Yaml, folder: &Path, found: Vec<TestFiles>) -> Result<Vec<Subtask>> {
    let listed = |cases: &Yaml| -> Result<Vec<_>> {
        let test = |case: &Yaml| {
            let file =
                |key: &str| scalar(&case[key]).ok_or_else(|| unsupported(format!("cases: {key}")));
            let input = file("input")?;
            let files = TestFiles::new(
                name_of(&input),
                folder.join(input),
                vec![folder.join(file("output")?)],
            );
            Ok((files, case.clone()))
        };
        cases.as_vec().into_iter().flatten().map(test).collect()
    };
    let tests = listed(&config["cases"])?;
    if !tests.is_empty() {
        let (id, settings, usual_rule) = ("1".into(), Yaml::Null, Aggregate::Sum);
        return Ok(vec![Subtask { id, settings, usual_rule, tests }]);
    }
    let mut subtasks = Vec::new();
    for (place, settings) in (1..).zip(config["subtasks"].as_vec().into_iter().flatten()) {
        let id = scalar(&settings["id"]).unwrap_or(format!("{place}"));
        let tests = listed(&settings["cases"])?;
        subtasks.push(Subtask {
            id,
            settings: settings.clone(),
            usual_rule: Aggregate::Min,
            tests,
        });
    }
    if subtasks.iter().any(|subtask| !subtask.tests.is_empty()) {
        return Ok(subtasks);
    }
    let mut by_name = BTreeMap::<u64, Subtask>::new();
    for test in found.into_iter().filter(|test| test.input.starts_with(folder)) {
        let own = IN_SUBTASK.captures(&test.name).and_then(|found| found[1].parse().ok());
        let subtask = by_name.entry(own.unwrap_or(1)).or_insert_with_key(|id| {
            let given = subtasks.iter().position(|subtask| subtask.id == id.to_string());
            given.map(|at| subtasks.remove(at)).unwrap_or(Subtask {
                id: id.to_string(),
                settings: Yaml::Null,
                usual_rule: if own.is_some() { Aggregate::Min } else { Aggregate::Sum },
                tests: Vec::new(),
            })
        });
        subtask.tests.push((test, Yaml::Null));
    }
    Ok(by_name.into_values().collect())
}

fn scheme(subtasks: &[Subtask]) -> Result<Scheme> {
    let scores = shared_out(FULL_MARKS, subtasks.iter().map(|subtask| &subtask.settings));
    let mut groups: Vec<Scheme> = Vec::new();
    for (subtask, score) in subtasks.iter().zip(scores) {
        let rule = match subtask.settings["type"].as_str() {
            None => subtask.usual_rule,
            Some("min") => Aggregate::Min,
            Some("max") => Aggregate::Max,
            Some("sum") => Aggregate::Sum,
            Some(other) => return Err(unsupported(format!("subtasks: type: {other}"))),
        };
        let settings = subtask.tests.iter().map(|(_, settings)| settings);
        let points = match rule {
            Aggregate::Sum => shared_out(score, settings),
            _ => settings.map(|it| score_of(it).unwrap_or(score).min(score)).collect(),
        };
        let tests = subtask.tests.iter().zip(points);
        let parts = tests.map(|((test, _), points)| Scheme::test(&test.name, points)).collect();
        let mut requires = Vec::new();
        for id in words(&subtask.settings["if"]) {
            let earlier = subtasks.iter().zip(&groups).find(|(other, _)| other.id == id);
            let (_, group) = earlier.ok_or_else(|| unsupported(format!("subtasks: if: {id}")))?;
            requires.extend(group.prerequisites());
        }
        groups.push(Scheme::group(rule, parts, requires));
    }
    Ok(Scheme::group(Aggregate::Sum, groups, Vec::new()))
}

fn score_of(settings: &Yaml) -> Option<f64> {
    number(&settings["score"]).filter(|&score| score > 0.0)
}

/// The score of each part. Those without one share what is left of `total` in whole points, of which
/// the last ones get any that remain.
fn shared_out<'a>(total: f64, parts: impl Iterator<Item = &'a Yaml>) -> Vec<f64> {
    let given: Vec<_> = parts.map(score_of).collect();
    let mut left = (total - given.iter().flatten().sum::<f64>()).max(0.0);
    let mut open = given.iter().filter(|score| score.is_none()).count() as f64;
    let mut next_share = || {
        let share = (left / open).floor();
        left -= share;
        open -= 1.0;
        share
    };
    given.iter().map(|score| score.unwrap_or_else(&mut next_share)).collect()
}

fn read_checker(config: &Yaml, folder: &Path, problem: &mut TestFolder) -> Result<()> {
    let convention = match config["checker_type"].as_str().unwrap_or("default") {
        "default" => {
            problem.comparer = Some(Comparer::Plain { compare: Compare::Lines, tolerance: None });
            return Ok(());
        }
        "strict" => {
            problem.comparer = Some(Comparer::ExactButForLastNewline);
            return Ok(());
        }
        "testlib" => Convention::Testlib,
        "hustoj" => Convention::Hustoj,
        "kattis" => Convention::Package,
        other => return Err(unsupported(format!("checker_type: {other}"))),
    };
    let name =
        scalar(&config["checker"]).or(scalar(&config["checker"]["file"])).unwrap_or_default();
    // A name without an ending is one of testlib's own checkers, and these compare words.
    let flags = match &*name {
        _ if name.contains('.') => {
            problem.checker = Some((folder.join(name), convention));
            return Ok(());
        }
        "wcmp" | "ncmp" => "case_sensitive",
        "yesno" | "nyesno" => "",
        "rcmp4" => "float_tolerance 1e-4",
        "rcmp6" => "float_tolerance 1e-6",
        "rcmp9" => "float_tolerance 1e-9",
        _ => return Err(unsupported(format!("checker: {name}"))),
    };
    let flags: Vec<_> = flags.split_whitespace().map(String::from).collect();
    problem.comparer = Some(Comparer::Package(ValidatorFlags::parse(&flags)?));
    Ok(())
}
