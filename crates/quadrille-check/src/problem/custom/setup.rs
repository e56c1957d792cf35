//! Sets a problem up from the user's files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use quadrille::judge::Compare;
use quadrille::message;
use quadrille::message::Message;

use super::checker::{Checker, Convention};
use super::comparison::{Comparer, ValidatorFlags};
use super::folder::{self, TestFiles, TestFolder};
use super::judging::Judging;
use super::jury_program::{JuryProgram, Role};
use super::package::{Group, Package};
use super::problem::CustomProblem;
use super::{bytes, hydro, polygon, sanity};
use crate::backend::native::process::{Runner, name_of};
use crate::error::{Error, Result};
use crate::options::Options;
use crate::test::Test;
use crate::{budgets, project};

impl CustomProblem {
    /// Reads the tests in `folder`, builds the jury's programs and makes the random tests. The folder
    /// of `submissions` holds no tests, even if it lies within.
    ///
    /// # Errors
    /// If a file is wrong or missing, or one of the programs fails.
    pub(crate) fn open(
        name: String,
        folder: &Path,
        submissions: Option<&Path>,
        options: &Options,
        runner: &Runner,
        warnings: &mut Vec<Message>,
    ) -> Result<Self> {
        if options.tolerance.is_some_and(|error| !(error.is_finite() && error >= 0.0)) {
            return Err(Error::Problem(message!("jury-bad-tolerance")));
        }
        let mut package = Package::open(folder, runner)?;
        let mut files: Vec<_> = options.inputs.iter().map(|path| input_alone(path)).collect();
        let mut settings = match &mut package {
            Some(package) => TestFolder {
                tests: std::mem::take(&mut package.tests),
                scheme: package.scheme.take(),
                ..TestFolder::default()
            },
            None => read_folder(folder, submissions, options, warnings)?,
        };
        files.append(&mut settings.tests);
        folder::ensure_size(folder, &files)?;

        let mut problem = Self::without_tests(package, settings, options, runner)?;
        problem.name = name;
        problem.build_programs(options)?;
        let mut generators = HashMap::new();
        for files in files {
            let input = match &files.generator {
                Some((path, arguments)) => {
                    let new = || JuryProgram::new(Role::Generator, path, None, runner);
                    let occasion = message!("jury-on-test", name = &files.name);
                    let generator = generators.entry(path.clone()).or_insert_with(new);
                    generator.output(arguments, b"", &occasion)?.0
                }
                None => bytes::read(&files.input)?,
            };
            if let Some(test) = problem.test_of(input, &files)? {
                problem.tests.push(test);
                problem.file_names.push(files.name);
            }
        }
        problem.given_tests = problem.tests.len();
        sanity::try_validator(&problem, options, warnings)?;
        problem.generate(options, warnings)?;
        if problem.tests.is_empty() {
            return Err(Error::Problem(message!("jury-no-tests", name = name_of(folder))));
        }
        sanity::try_checker(&mut problem, warnings)?;
        if options.reference.is_some() {
            sanity::try_reference(&problem)?;
        }
        Ok(problem)
    }

    /// What the user names takes the place of a package's own.
    fn without_tests(
        package: Option<Package>,
        settings: TestFolder,
        options: &Options,
        runner: &Runner,
    ) -> Result<Self> {
        let named = |role, path: &Option<PathBuf>| {
            Some(JuryProgram::new(role, path.as_ref()?, None, runner))
        };
        let mut groups = vec![Group::default()];
        let mut checkers = Vec::new();
        let mut validators = Vec::new();
        let mut solutions =
            Vec::from_iter(named(Role::Reference, &settings.reference).map(Arc::new));
        let package = package.map(|package| {
            groups = package.groups;
            checkers = package.output_validators;
            validators = package.input_validators;
            solutions = package.accepted;
            (package.limits, package.resources)
        });
        if let Some(reference) = named(Role::Reference, &options.reference) {
            solutions = vec![Arc::new(reference)];
        }
        if let Some(validator) = named(Role::Validator, &options.validator) {
            validators = vec![validator];
            groups.iter_mut().for_each(|group| group.input_arguments = Default::default());
        }
        let is_chosen = options.compare.is_some() || options.tolerance.is_some();
        let checker = options.checker.clone().map(|path| (path, Convention::Testlib));
        if let Some((path, convention)) = checker.or(settings.checker.filter(|_| !is_chosen)) {
            checkers = vec![Checker::new(
                JuryProgram::new(Role::Checker, &path, None, runner),
                convention,
                runner,
            )];
        } else if is_chosen {
            checkers = Vec::new();
        }
        let with_comparer = |group: Group| {
            let comparer = if !checkers.is_empty() {
                Comparer::Package(ValidatorFlags::default())
            } else if package.is_some() && !is_chosen {
                Comparer::Package(ValidatorFlags::parse(group.output_arguments.for_all())?)
            } else if let Some(comparer) = settings.comparer {
                comparer
            } else {
                let usual = if package.is_some() { Compare::Tokens } else { Compare::Lines };
                Comparer::Plain {
                    compare: options.compare.unwrap_or(usual),
                    tolerance: options.tolerance,
                }
            };
            Ok((group, comparer))
        };
        let groups = groups.into_iter().map(with_comparer).collect::<Result<_>>()?;
        if options.generator.is_some() && solutions.is_empty() {
            return Err(Error::Problem(message!("jury-needs-reference")));
        }
        let judging = Judging { groups, checkers, solutions, right_outputs: Default::default() };
        Ok(Self {
            generator: named(Role::Generator, &options.generator),
            validators,
            package,
            limits: settings.limits,
            scheme: settings.scheme.filter(|scheme| scheme.full_marks() > 0.0),
            ..Self::judged_by(judging, options)
        })
    }

    /// Builds the programs that are sure to be needed, on all threads.
    fn build_programs(&self, options: &Options) -> Result<()> {
        let needed =
            (self.reference.as_deref().filter(|_| options.reference.is_some()).into_iter())
                .chain(self.validators.iter().filter(|_| options.validator.is_some()))
                .chain(&self.generator)
                .chain(self.judging.checkers.iter().map(|checker| &checker.program));
        self.threads.map_in_order(needed, || (), |(), each| each.program().map(drop), |built| built)
    }

    /// There is none for an input that `check` itself has saved here, unless it can be answered.
    fn test_of(&self, input: Vec<u8>, files: &TestFiles) -> Result<Option<Test>> {
        let name = &files.name;
        let answer = match (files.read_answer()?, &self.reference) {
            (Some(answer), _) => answer,
            (None, Some(reference)) => {
                reference.output(&[], &input, &message!("jury-on-test", name))?.0
            }
            (None, None) if is_saved_failure(name) => return Ok(None),
            (None, None) => return Err(Error::Problem(message!("jury-no-answer", name))),
        };
        let name = Some(message!("jury-file", name));
        Ok(Some(Test { name, group: files.group, ..Test::new(input, answer) }))
    }

    pub(super) fn generate(
        &mut self,
        options: &Options,
        warnings: &mut Vec<Message>,
    ) -> Result<()> {
        let Some(generator) = self.generator() else { return Ok(()) };
        let (count, budget) = match options.random_tests {
            Some(count) => (count, Duration::MAX),
            None => (budgets::problem::GENERATED_TESTS, budgets::problem::GENERATING),
        };
        let generated = generator.tests(self.last_seed, count, budget, warnings)?;
        self.tests.extend(generated);
        self.last_seed = self.last_seed.wrapping_add(count as u64);
        Ok(())
    }
}

/// The tests in a folder that is no ICPC package. Without settings, a checker may lie beside them.
fn read_folder(
    folder: &Path,
    submissions: Option<&Path>,
    options: &Options,
    warnings: &mut Vec<Message>,
) -> Result<TestFolder> {
    if let Some(package) = polygon::read(folder)? {
        return Ok(package);
    }
    let submissions = submissions.and_then(|folder| folder.canonicalize().ok());
    let is_submissions =
        |path: &Path| submissions.is_some() && path.canonicalize().ok() == submissions;
    let files = project::files(folder, is_submissions)?;
    folder::ensure_one_problem(folder, &files)?;
    let tests = folder::tests(folder, &files, warnings)?;
    // A student's file must never run as the jury's, or name one that does.
    let is_teachers = |path: &&PathBuf| {
        let real = path.canonicalize().unwrap_or_default();
        submissions.as_ref().is_none_or(|submissions| !real.starts_with(submissions))
    };
    if let Some(config) = hydro::config_in(folder, &files).filter(is_teachers) {
        return hydro::read(config, tests, options, warnings);
    }
    if tests.is_empty()
        && options.generator.is_none()
        && options.inputs.is_empty()
        && !files.is_empty()
    {
        let names =
            project::listed(files.iter().map(|it| name_of(it.strip_prefix(folder).unwrap_or(it))));
        let cause = message!("jury-no-tests", name = name_of(folder));
        return Err(Error::Problem(message!("jury-not-understood", cause, names)));
    }
    if options.checker.is_some() || options.compare.is_some() || options.tolerance.is_some() {
        return Ok(TestFolder { tests, ..TestFolder::default() });
    }
    // Without its checker, a problem with many right answers would fail right programs.
    let mut checkers = folder::checkers(&files, &tests);
    checkers.retain(is_teachers);
    let checker = match checkers[..] {
        [] => None,
        [checker] => Some(checker.clone()),
        [one, other, ..] => {
            let [one, other] = [one, other].map(name_of);
            return Err(Error::Problem(message!("jury-two-checkers", one, other)));
        }
    };
    warnings
        .extend(checker.iter().map(|path| message!("jury-found-checker", name = name_of(path))));
    let checker = checker.map(|path| (path, Convention::Testlib));
    Ok(TestFolder { tests, checker, ..TestFolder::default() })
}

fn input_alone(path: &Path) -> TestFiles {
    TestFiles::new(name_of(path), path.into(), Vec::new())
}

/// `check` itself leaves such files, in whichever folder it is started.
fn is_saved_failure(name: &str) -> bool {
    name.trim_end_matches(".in")
        .trim_end_matches(|character: char| character == '-' || character.is_numeric())
        .ends_with("-failure")
}
