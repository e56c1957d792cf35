//! Walks a package's `data` folder. A test has the settings of the nearest folder that gives them.

use std::path::{Path, PathBuf};

use quadrille::{message, text};
use yaml_rust2::Yaml;

use super::scores::{self, DataFolder, Item};
use crate::backend::native::process::name_of;
use crate::error::{Error, Result};
use crate::problem::custom::bytes;
use crate::problem::custom::folder::TestFiles;
use crate::problem::custom::resources::Resources;
use crate::problem::custom::scheme::Scheme;
use crate::problem::custom::yaml::{self, entries, is_given, unsupported, words};

/// Groups lie at most this deep, so a link that leads in a circle is noticed.
const MOST_DEPTH: usize = 12;
const MOST_TESTS: usize = 20_000;

/// The settings that some tests are judged by.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Group {
    pub(crate) input_arguments: Arguments,
    pub(crate) output_arguments: Arguments,
    pub(crate) scoring: Scoring,
    pub(crate) is_sample: bool,
}

/// What the score means that a validator gives to an accepted output.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Scoring {
    /// Nothing: an accepted output is right.
    #[default]
    Ignored,
    /// The test is worth this many points.
    OutOf(f64),
    Maximise,
    Minimise,
}

/// The arguments for a test's validators.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Arguments {
    for_all: Vec<String>,
    /// A validator that is named here gets these instead.
    by_name: Vec<(String, Vec<String>)>,
}

impl Arguments {
    /// Reads a string, a sequence or a map. The `common` arguments come before those that it has.
    fn read(value: &Yaml, common: &[String]) -> Self {
        let after_common = |value: &Yaml| [common, &words(value)].concat();
        let by_name = match (value.as_hash(), yaml::scalar(&value["name"])) {
            (Some(_), Some(name)) => vec![(name, after_common(&value["flags"]))],
            (Some(map), None) => map
                .iter()
                .filter_map(|(name, value)| Some((yaml::scalar(name)?, after_common(value))))
                .collect(),
            (None, _) => Vec::new(),
        };
        Self { for_all: after_common(value), by_name }
    }

    /// Those for the validator at this path.
    pub(crate) fn of(&self, validator: &Path) -> &[String] {
        let names = [validator.file_name(), validator.file_stem()];
        let own = self.by_name.iter().find(|(name, _)| names.contains(&Some(name.as_ref())));
        own.map_or(&self.for_all, |(_, arguments)| arguments)
    }

    /// Those for the default validator, which is the only one that a name can then mean.
    pub(crate) fn for_all(&self) -> &[String] {
        self.by_name.first().map_or(&self.for_all, |(_, arguments)| arguments)
    }
}

/// Reads the tests and their groups.
pub(super) struct Walk<'a> {
    package: &'a Path,
    problem: &'a Yaml,
    resources: &'a Resources,
    /// The settings files from `data` down to the current folder.
    settings: Vec<Yaml>,
    /// The first is that of `data/secret` itself, which also serves for inputs from elsewhere.
    groups: Vec<Group>,
    tests: Vec<TestFiles>,
}

impl<'a> Walk<'a> {
    /// The groups of the package, its sample and secret tests in order, and what those are worth.
    pub(super) fn run(
        package: &'a Path,
        problem: &'a Yaml,
        resources: &'a Resources,
    ) -> Result<(Vec<Group>, Vec<TestFiles>, Option<Scheme>)> {
        let mut walk = Self {
            package,
            problem,
            resources,
            settings: Vec::new(),
            groups: Vec::new(),
            tests: Vec::new(),
        };
        let [data, sample, secret] =
            ["data", "data/sample", "data/secret"].map(|name| package.join(name));
        walk.settings = vec![walk.settings_in(&data)?, walk.settings_in(&secret)?];
        walk.groups.push(walk.group(false, None));
        walk.settings.pop();
        let mut items = Vec::new();
        if !words(&walk.settings[0]["grader_flags"]).iter().any(|flag| flag == "ignore_sample") {
            items.push(Item::Folder(walk.visit(&sample, true, None)?));
        }
        items.push(Item::Folder(walk.visit(&secret, false, None)?));
        let data = DataFolder { name: String::new(), settings: walk.settings.remove(0), items };
        let scheme = match (is_scored(problem), is_legacy(problem)) {
            (false, _) => None,
            (true, true) => Some(scores::legacy(&data, &[])),
            (true, false) => scores::current(&data),
        };
        Ok((walk.groups, walk.tests, scheme))
    }

    fn visit(
        &mut self,
        folder: &Path,
        is_sample: bool,
        points_above: Option<f64>,
    ) -> Result<DataFolder> {
        if self.settings.len() > MOST_DEPTH || self.tests.len() > MOST_TESTS {
            let name = name_of(self.package);
            return Err(Error::Problem(message!("run-too-many-files", name, most = MOST_TESTS)));
        }
        let settings = self.settings_in(folder)?;
        let is_secret = self.settings.len() == 1;
        let points = if is_secret || is_given(&settings) {
            points_a_test(&settings, folder, is_secret)
        } else {
            points_above
        };
        self.settings.push(settings);
        let mut items = Vec::new();
        for path in entries(folder) {
            if path.is_dir() && path.extension().is_some_and(|ending| ending == "files") {
                return Err(unsupported(self.name(&path)));
            } else if path.is_dir() {
                items.push(Item::Folder(self.visit(&path, is_sample, points)?));
            } else if is_input(&path) {
                items.push(Item::Test(self.name(&path)));
                self.add_test(path, is_sample, points)?;
            }
        }
        let name = self.name(folder).replace('\\', "/").replacen("data/", "", 1);
        Ok(DataFolder { name, settings: self.settings.pop().expect("it was pushed above"), items })
    }

    fn add_test(&mut self, input: PathBuf, is_sample: bool, points: Option<f64>) -> Result<()> {
        let own = yaml::load(&input.with_extension("yaml"))?;
        self.settings.push(own);
        if !words(self.nearest(&["args"])).is_empty() {
            return Err(unsupported(format!("args ({})", self.name(&input))));
        }
        if self.nearest(&["grading"]).as_str() == Some("custom") {
            return Err(unsupported("grading: custom"));
        }
        let group = self.group(is_sample, points);
        self.settings.pop();
        let known = self.groups.iter().position(|known| *known == group);
        let group = known.unwrap_or_else(|| {
            self.groups.push(group);
            self.groups.len() - 1
        });
        // Beside an answer, an `.out` file only shows solvers what an output may look like.
        let answer = ["ans", "out"]
            .map(|ending| input.with_extension(ending))
            .into_iter()
            .find(|path| path.exists());
        let files = TestFiles::new(self.name(&input), input, answer.into_iter().collect());
        self.tests.push(TestFiles { group, ..files });
        Ok(())
    }

    /// The group that the current settings make. A test is worth these `points`, if they are bounded.
    fn group(&self, is_sample: bool, points: Option<f64>) -> Group {
        let scoring = if !is_scored(self.problem) {
            Scoring::Ignored
        } else if !is_legacy(self.problem) {
            if is_sample {
                Scoring::Ignored
            } else {
                points.map_or(Scoring::Maximise, Scoring::OutOf)
            }
        } else if self.problem["grading"]["objective"].as_str() == Some("min") {
            Scoring::Minimise
        } else {
            Scoring::Maximise
        };
        let input = self.nearest(&["input_validator_args", "input_validator_flags"]);
        let output = self.nearest(&["output_validator_args", "output_validator_flags"]);
        Group {
            input_arguments: Arguments::read(input, &[]),
            output_arguments: Arguments::read(output, &words(&self.problem["validator_flags"])),
            scoring,
            is_sample,
        }
    }

    /// The value that the innermost settings have for any of these `keys`.
    fn nearest(&self, keys: &[&str]) -> &Yaml {
        let mut values =
            self.settings.iter().rev().flat_map(|settings| keys.iter().map(|&key| &settings[key]));
        values.find(|value| is_given(value)).unwrap_or(&Yaml::Null)
    }

    fn settings_in(&self, folder: &Path) -> Result<Yaml> {
        let mut paths =
            ["test_group.yaml", "testdata.yaml"].map(|name| folder.join(name)).into_iter();
        let Some(path) = paths.find(|path| path.exists()) else { return Ok(Yaml::Null) };
        yaml::parse(&text::decode(&self.resources.with_constants(bytes::read(&path)?)), &path)
    }

    fn name(&self, path: &Path) -> String {
        name_of(path.strip_prefix(self.package).unwrap_or(path))
    }
}

fn is_scored(problem: &Yaml) -> bool {
    let mut kind = words(&problem["type"]).into_iter().chain(words(&problem["validation"]));
    kind.any(|word| word == "scoring" || word == "score")
}

pub(super) fn is_legacy(problem: &Yaml) -> bool {
    problem["problem_format_version"].as_str().is_none_or(|version| version.starts_with("legacy"))
}

/// In the `2025-09` format, the most points that one test can get in the group with these `settings`.
fn points_a_test(settings: &Yaml, folder: &Path, is_secret: bool) -> Option<f64> {
    let given = &settings["max_score"];
    let most = if is_given(given) { yaml::number(given)? } else { is_secret.then_some(100.0)? };
    match settings["score_aggregation"].as_str().or(is_secret.then_some("sum"))? {
        "min" => Some(most),
        "sum" => {
            let files = walkdir::WalkDir::new(folder).follow_links(true).into_iter().flatten();
            Some(most / files.filter(|entry| is_input(entry.path())).count().max(1) as f64)
        }
        _ => None,
    }
}

fn is_input(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "in")
}
