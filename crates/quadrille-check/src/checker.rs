//! The entry point: sets a problem up on this machine, and sends programs through the pipeline.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use quadrille::message::Message;
use quadrille::{Threads, judge, message, text};

use crate::archive::is_zip;
use crate::backend::native::process::{Confinement, Runner};
use crate::backend::native::{NativeBackend, NativeProgram};
use crate::backend::{Backend, BuildSettings, Sandbox};
use crate::error::{Error, Result};
use crate::options::Options;
use crate::pipeline::{FurtherTests, Pipeline};
use crate::problem::{BuiltIn, CustomProblem, Problem, Resources, unpack};
use crate::repair::{self, Mutant};
use crate::result::{CheckResult, Listener};
use crate::source::Source;
use crate::submission::{Kind, Submission};

/// Checks the source or the executable at `path`.
///
/// # Errors
/// If the trouble is not the program's, such as a wrong test file or a missing compiler.
pub fn check(
    problem: impl Into<ProblemSource>,
    path: impl AsRef<Path>,
    options: &Options,
) -> Result<CheckResult> {
    let submission = Submission::open(path.as_ref())?;
    let checker = Checker::new(&problem.into(), options)?;
    let mut result = checker.check(&submission, &mut ())?;
    result.warnings.splice(..0, checker.warnings);
    Ok(result)
}

/// Which problem programs are checked on.
#[derive(Clone, Debug)]
pub enum ProblemSource {
    /// One of Quadrille's own.
    BuiltIn(judge::Problem),
    /// A folder of tests or a problem package, or a zip of either.
    Folder(PathBuf),
}

impl ProblemSource {
    /// The built-in problem with this name, or else the folder. A name with a slash is always a folder.
    pub fn find(name: &Path) -> Option<Self> {
        let text = name.to_string_lossy();
        let built_in =
            judge::Problem::find(&text).filter(|_| !text.contains(std::path::is_separator));
        let exists = name.is_dir() || name.is_file() && is_zip(name);
        built_in.map(Self::BuiltIn).or_else(|| exists.then(|| Self::Folder(name.into())))
    }

    /// The problem's short name, or that of its folder.
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(problem) => problem.name().into(),
            Self::Folder(path) => {
                let real = path.canonicalize().unwrap_or_else(|_| path.clone());
                let name = if real.is_file() { real.file_stem() } else { real.file_name() };
                text::decode(name.unwrap_or_default().as_encoded_bytes())
            }
        }
    }

    /// The files and the folder that the problem is read from under these `options`.
    pub fn files(&self, options: &Options) -> Vec<PathBuf> {
        let folder = if let Self::Folder(folder) = self { Some(folder) } else { None };
        options.jury_programs().chain(&options.inputs).chain(folder).cloned().collect()
    }
}

impl From<judge::Problem> for ProblemSource {
    fn from(problem: judge::Problem) -> Self {
        Self::BuiltIn(problem)
    }
}

impl From<&Path> for ProblemSource {
    fn from(folder: &Path) -> Self {
        Self::Folder(folder.into())
    }
}

/// A problem that is set up, with its tests and its programs, for checking any number of submissions.
pub struct Checker {
    problem: Box<dyn Problem>,
    /// What a package adds to each submission.
    resources: Option<Arc<Resources>>,
    options: Options,
    runner: Runner,
    /// What no submission may read, unless they run with the user's own rights.
    confinement: Option<Confinement>,
    is_for_class: bool,
    further_tests: FurtherTests,
    warnings: Vec<Message>,
}

impl Checker {
    /// Reads the problem's tests, and builds and tries its programs.
    ///
    /// # Errors
    /// If a file is wrong, if one of those programs fails, or if confinement is asked for in vain.
    pub fn new(problem: &ProblemSource, options: &Options) -> Result<Self> {
        if options.confine && !Runner::can_confine() {
            return Err(Error::Machine(message!("check-cannot-confine")));
        }
        Self::set_up(problem, options, None, &[], options.confine)
    }

    /// Like [`new`](Self::new), for grading the `submissions`, which may not read the `hidden` files.
    /// Every test is then run, and the programs are confined unless the options trust them.
    pub(crate) fn for_class(
        problem: &ProblemSource,
        options: &Options,
        submissions: &Path,
        hidden: &[PathBuf],
    ) -> Result<Self> {
        if !options.trust && !Runner::can_confine() {
            return Err(Error::Machine(message!("grade-cannot-confine")));
        }
        Self::set_up(problem, options, Some(submissions), hidden, !options.trust)
    }

    fn set_up(
        source: &ProblemSource,
        options: &Options,
        class: Option<&Path>,
        also_hidden: &[PathBuf],
        confines: bool,
    ) -> Result<Self> {
        let runner = Runner::new(options)?;
        let mut warnings = Vec::new();
        let mut resources = None;
        let problem: Box<dyn Problem> = match source {
            ProblemSource::BuiltIn(problem) => {
                Box::new(BuiltIn::new(*problem, options, class.is_some())?)
            }
            ProblemSource::Folder(folder) => {
                let folder = if folder.is_file() { &unpack(folder, &runner)? } else { folder };
                let problem = CustomProblem::open(
                    source.name(),
                    folder,
                    class,
                    options,
                    &runner,
                    &mut warnings,
                )?;
                resources = problem.resources();
                Box::new(problem)
            }
        };
        let hidden = source.files(options).into_iter().chain(also_hidden.iter().cloned());
        let confinement = (hidden.chain(class.map(Into::into)))
            .fold(runner.usual_confinement(), |closed, path| closed.deny_reading(&path));
        Ok(Self {
            problem,
            resources,
            options: options.clone(),
            runner,
            confinement: confines.then_some(confinement),
            is_for_class: class.is_some(),
            further_tests: FurtherTests::default(),
            warnings,
        })
    }

    /// The problem's short name, or that of its folder.
    pub fn name(&self) -> &str {
        self.problem.name()
    }

    /// The problem, if it is one of Quadrille's own.
    pub fn built_in(&self) -> Option<judge::Problem> {
        self.problem.built_in()
    }

    /// How many tests there are.
    pub fn test_count(&self) -> usize {
        self.problem.tests().len()
    }

    /// Whether a package says what each test is worth.
    pub(crate) fn has_own_scoring(&self) -> bool {
        self.problem.has_own_scoring()
    }

    /// What is odd about the problem's files, but does not stand in the way of a verdict.
    pub fn warnings(&self) -> &[Message] {
        &self.warnings
    }

    /// Checks one program.
    ///
    /// # Errors
    /// If the trouble is not the program's, or the work is cancelled.
    pub fn check(
        &self,
        submission: &Submission,
        listener: &mut dyn Listener,
    ) -> Result<CheckResult> {
        let confinement = self.confinement.clone();
        self.check_within(submission, confinement, self.options.threads, &Vec::new, listener)
    }

    /// Each submission has a scratch folder of its own, and the `confinement` is opened for its files.
    fn runner_for(&self, submission: &Submission, confinement: Option<Confinement>) -> Runner {
        let runner = self
            .runner
            .with_own_scratch(confinement.map(|closed| submission.allow_own_files(closed)));
        runner.allowing_output(self.problem.allowed_output())
    }

    fn pipeline<'a>(
        &'a self,
        submission: &Submission,
        threads: Threads,
        donors: &'a (dyn Fn() -> Vec<Source> + Sync),
        listener: &'a mut dyn Listener,
    ) -> Pipeline<'a> {
        Pipeline {
            problem: &*self.problem,
            options: &self.options,
            is_native: submission.is_native(),
            is_for_class: self.is_for_class,
            has_own_reference: self.options.reference.is_some(),
            threads,
            further_tests: &self.further_tests,
            donors,
            listener,
        }
    }

    fn check_within(
        &self,
        submission: &Submission,
        confinement: Option<Confinement>,
        threads: Threads,
        classmates: &(dyn Fn() -> Vec<Source> + Sync),
        listener: &mut dyn Listener,
    ) -> Result<CheckResult> {
        let runner = self.runner_for(submission, confinement);
        let donors = || [self.problem.right_sources(), classmates()].concat();
        let mut pipeline = self.pipeline(submission, threads, &donors, listener);
        match (&submission.0, &self.resources) {
            (Kind::Source(source), Some(resources)) => {
                let source = resources.add_to(source, &runner)?;
                pipeline.check_source(&NativeBackend(runner), &source)
            }
            (Kind::Source(source), None) => pipeline.check_source(&NativeBackend(runner), source),
            (Kind::Executable(_), _) if !self.options.compiler_flags.is_empty() => {
                Err(Error::Submission(message!("check-flags-need-source")))
            }
            (Kind::Executable(executable), _) => {
                pipeline.check_program(&NativeProgram(runner, executable.clone()))
            }
        }
    }

    /// Checks a student's source, which may read these `files`. Accepted `classmates` guide the search.
    pub(crate) fn check_in_class(
        &self,
        source: Source,
        files: &[PathBuf],
        threads: Threads,
        classmates: &(dyn Fn() -> Vec<Source> + Sync),
    ) -> Result<CheckResult> {
        let submission = Submission(Kind::Source(source));
        self.check_within(&submission, self.confinement_with(files), threads, classmates, &mut ())
    }

    /// Whether a student's source passes every test.
    pub(crate) fn accepts(&self, source: Source, files: &[PathBuf]) -> Result<bool> {
        self.try_out(source, files, |pipeline, backend, source| pipeline.accepts(backend, source))
    }

    /// About what share of the tests a student's source passes.
    pub(crate) fn share_passed(&self, source: Source, files: &[PathBuf]) -> Result<f64> {
        self.try_out(source, files, |pipeline, backend, source| {
            pipeline.share_passed(backend, source)
        })
    }

    fn try_out<T>(
        &self,
        mut source: Source,
        files: &[PathBuf],
        ask: impl FnOnce(&Pipeline, &dyn Backend, &Source) -> Result<T>,
    ) -> Result<T> {
        let submission = Submission(Kind::Source(source.clone()));
        let runner = self.runner_for(&submission, self.confinement_with(files));
        if let Some(resources) = &self.resources {
            source = resources.add_to(&source, &runner)?;
        }
        let mut listener = ();
        let pipeline = self.pipeline(&submission, self.options.threads, &Vec::new, &mut listener);
        ask(&pipeline, &NativeBackend(runner), &source)
    }

    fn confinement_with(&self, files: &[PathBuf]) -> Option<Confinement> {
        let allow = |closed: Confinement, file: &PathBuf| closed.allow_reading(file);
        self.confinement.clone().map(|closed| files.iter().fold(closed, allow))
    }
}

/// Mutation testing: hands `visit` edited copies of the program at `path`, which is in C, C++ or Java,
/// to measure how many of them some tests catch. Those that do not compile are left out.
///
/// `choose` gets the number of edits, and gives the ranks of those to make, where 0 is the likeliest slip.
///
/// # Errors
/// If the program cannot be built with many edits at once, the tools fail, or `visit` does.
pub fn for_each_mutant(
    path: &Path,
    choose: impl FnOnce(usize) -> Vec<usize>,
    visit: impl FnMut(Mutant) -> Result<()>,
) -> Result<()> {
    let options = Options::default();
    let source =
        Source::open(path)?.ok_or(Error::Submission(message!("check-flags-need-source")))?;
    let memory_megabytes = judge::Judge::UNKNOWN.memory_megabytes;
    let settings = BuildSettings { flags: Vec::new(), memory_megabytes, old_compilers: None };
    let build = NativeBackend(Runner::new(&options)?).build(&source, settings)?;
    match build.sandbox(&source.text, &options.control)? {
        Sandbox::Ready(build) => repair::for_each_mutant(&*build, choose, visit),
        Sandbox::Impossible(why) => Err(Error::Submission(why)),
    }
}
