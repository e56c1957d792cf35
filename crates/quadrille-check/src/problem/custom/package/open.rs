//! Reads what a package says of its judging.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use quadrille::message;
use yaml_rust2::Yaml;

use super::groups::{Group, Walk, is_legacy};
use super::limits::PackageLimits;
use crate::backend::native::process::Runner;
use crate::error::{Error, Result};
use crate::problem::custom::checker::{Checker, Convention};
use crate::problem::custom::folder::TestFiles;
use crate::problem::custom::jury_program::{JuryProgram, Role};
use crate::problem::custom::resources::Resources;
use crate::problem::custom::scheme::Scheme;
use crate::problem::custom::yaml::{self, entries, unsupported, words};
use crate::source::SourceLanguage;

/// How the versions begin that are known. The drafts of `2025-09` were named `2023-07`.
const VERSIONS: [&str; 4] = ["legacy", "2023-07", "2025-09", "draft"];

pub(crate) struct Package {
    pub(crate) tests: Vec<TestFiles>,
    pub(crate) groups: Vec<Group>,
    pub(crate) scheme: Option<Scheme>,
    pub(crate) limits: PackageLimits,
    pub(crate) resources: Arc<Resources>,
    pub(crate) input_validators: Vec<JuryProgram>,
    pub(crate) output_validators: Vec<Checker>,
    /// Those in a language that Quadrille builds, the quickest kind first.
    pub(crate) accepted: Vec<Arc<JuryProgram>>,
}

impl Package {
    /// There is none if `folder` is not laid out as one.
    pub(crate) fn open(folder: &Path, runner: &Runner) -> Result<Option<Self>> {
        let has = |name| folder.join(name).exists();
        let is_package = has("data/secret") || has("problem.yaml") && has("data/sample");
        let problem = if is_package || has("submissions") {
            yaml::load(&folder.join("problem.yaml"))?
        } else {
            Yaml::Null
        };
        ensure_supported(folder, &problem)?;
        if !is_package {
            return Ok(None);
        }
        let resources = Arc::new(Resources::read(folder, &problem));
        let (groups, tests, scheme) = Walk::run(folder, &problem, &resources)?;
        let program = |role, path: &PathBuf| JuryProgram::new(role, path, Some(&resources), runner);
        let submissions = |verdict: &str| -> Vec<_> {
            let mut paths = programs_in(&folder.join("submissions").join(verdict));
            paths.retain(|path| path.is_dir() || SourceLanguage::of(path).is_some());
            paths.sort_by_key(|path| {
                SourceLanguage::of(path).map_or(2, |language| u8::from(!language.is_native()))
            });
            paths.iter().map(|path| Arc::new(program(Role::Reference, path))).collect()
        };
        let accepted = submissions("accepted");
        let mut in_time = accepted.clone();
        if !is_legacy(&problem) {
            in_time.extend(["wrong_answer", "run_time_error"].into_iter().flat_map(submissions));
        }
        let input_validators = ["input_validators", "input_format_validators"]
            .map(|name| programs_in(&folder.join(name)));
        let input_validators =
            input_validators.iter().flatten().map(|path| program(Role::Validator, path)).collect();
        let output_validators = (output_validators(folder, &problem)?.iter())
            .map(|path| Checker::new(program(Role::Checker, path), Convention::Package, runner))
            .collect();
        let limits = PackageLimits::read(folder, &problem, in_time)?;
        Ok(Some(Self {
            tests,
            groups,
            scheme,
            limits,
            resources,
            input_validators,
            output_validators,
            accepted,
        }))
    }
}

fn ensure_supported(folder: &Path, problem: &Yaml) -> Result<()> {
    let version = yaml::scalar(&problem["problem_format_version"]);
    if let Some(version) =
        version.filter(|version| !VERSIONS.iter().any(|known| version.starts_with(known)))
    {
        return Err(unsupported(format!("problem_format_version: {version}")));
    }
    let mut kinds = words(&problem["validation"]).into_iter().chain(words(&problem["type"]));
    if let Some(kind) =
        kinds.find(|kind| ["interactive", "multi-pass", "submit-answer"].contains(&&**kind))
    {
        return Err(Error::Problem(message!("jury-not-plain", kind)));
    }
    if yaml::is_given(problem) && folder.join("static_validator").exists() {
        return Err(unsupported("static_validator"));
    }
    Ok(())
}

fn output_validators(folder: &Path, problem: &Yaml) -> Result<Vec<PathBuf>> {
    let single = folder.join("output_validator");
    if single.is_dir() {
        // Drafts of the format kept the program in a folder within this one.
        return Ok(match &entries(&single)[..] {
            [inner] if inner.is_dir() => vec![inner.clone()],
            _ => vec![single],
        });
    }
    let several = programs_in(&folder.join("output_validators"));
    let is_custom = words(&problem["validation"]).iter().any(|word| word == "custom");
    if is_custom && several.is_empty() {
        return Err(Error::Problem(message!("jury-no-output-validator")));
    }
    Ok(if is_custom || !is_legacy(problem) { several } else { Vec::new() })
}

/// The programs in a folder, each a file or a folder.
fn programs_in(folder: &Path) -> Vec<PathBuf> {
    let is_program =
        |path: &PathBuf| path.extension().is_none_or(|ending| ending != "h" && ending != "md");
    entries(folder).into_iter().filter(is_program).collect()
}
