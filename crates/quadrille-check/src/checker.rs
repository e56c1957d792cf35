//! The entry point: sets a problem up on this machine, and sends programs through the pipeline.

use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use quadrille::message::Message;
use quadrille::{Progress, Threads, judge, message};

use crate::backend::native::process::{Confinement, Runner, name_of};
use crate::backend::native::{NativeBackend, NativeProgram};
use crate::backend::{Backend, BuildSettings, Sandbox};
use crate::budgets;
use crate::class::{Class, Entry, Graded, Grades, Mark};
use crate::error::{Error, Result};
use crate::options::Options;
use crate::pipeline::{FurtherTests, Pipeline};
use crate::problem::{BuiltIn, CustomProblem, Problem, Resources};
use crate::repair::{self, Mutant};
use crate::result::{CheckResult, Listener};
use crate::run::Ending;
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

/// Grades the class in `folder`, which has a source file or a folder for each student.
///
/// # Errors
/// If the folder or the problem cannot be read, or if the programs cannot be confined.
pub fn grade(
    problem: impl Into<ProblemSource>,
    folder: impl AsRef<Path>,
    options: &Options,
) -> Result<Grades> {
    let problem = problem.into();
    let class = Class::read(folder.as_ref(), problem.files(options))?;
    let grades = Checker::for_class(&problem, options, &class)?.grade(&class, &mut |_| {});
    options.control.check()?;
    Ok(grades)
}

/// Which problem programs are checked on.
#[derive(Clone, Debug)]
pub enum ProblemSource {
    /// One of Quadrille's own.
    BuiltIn(judge::Problem),
    /// A folder of tests, or a problem package.
    Folder(PathBuf),
}

impl ProblemSource {
    /// The built-in problem with this name, or else the folder. A name with a slash is always a folder.
    pub fn find(name: &Path) -> Option<Self> {
        let text = name.to_string_lossy();
        let built_in =
            judge::Problem::find(&text).filter(|_| !text.contains(std::path::is_separator));
        built_in.map(Self::BuiltIn).or_else(|| name.is_dir().then(|| Self::Folder(name.into())))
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
        Self::set_up(problem, options, None, options.confine)
    }

    /// Like [`new`](Self::new), for grading. Every test is then run, and a class is confined unless the
    /// options trust it.
    ///
    /// # Errors
    /// As for `new`.
    pub fn for_class(problem: &ProblemSource, options: &Options, class: &Class) -> Result<Self> {
        if !options.trust && !Runner::can_confine() {
            return Err(Error::Machine(message!("grade-cannot-confine")));
        }
        Self::set_up(problem, options, Some(class), !options.trust)
    }

    fn set_up(
        source: &ProblemSource,
        options: &Options,
        class: Option<&Class>,
        confines: bool,
    ) -> Result<Self> {
        if let Some(class) = class.filter(|class| class.size() == 0) {
            return Err(Error::Submission(message!(
                "grade-no-submissions",
                name = name_of(&class.folder)
            )));
        }
        let runner = Runner::new(options)?;
        let mut warnings = Vec::new();
        let mut resources = None;
        let problem: Box<dyn Problem> = match source {
            ProblemSource::BuiltIn(problem) => {
                Box::new(BuiltIn::new(*problem, options, class.is_some())?)
            }
            ProblemSource::Folder(folder) => {
                let submissions = class.map(|class| &*class.folder);
                let problem =
                    CustomProblem::open(folder, submissions, options, &runner, &mut warnings)?;
                resources = problem.resources();
                Box::new(problem)
            }
        };
        // Quadrille itself knows the answers too.
        let mut hidden = source.files(options);
        hidden.extend(
            [std::env::home_dir(), Some(std::env::temp_dir()), Some(runner.supervisor().into())]
                .into_iter()
                .flatten(),
        );
        hidden.extend(
            class
                .into_iter()
                .flat_map(|class| class.excluded.iter().chain([&class.folder]))
                .cloned(),
        );
        let confinement =
            hidden.iter().fold(Confinement::default(), |closed, path| closed.deny_reading(path));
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
        let longest_answer = self.problem.tests().iter().map(|test| test.answer.len() as u64).max();
        let most_output = self.problem.output_limit().max(longest_answer.map(|bytes| 2 * bytes));
        let runner = self
            .runner
            .with_own_scratch(confinement.map(|closed| submission.allow_own_files(closed)));
        runner.allowing_output(most_output.unwrap_or(0))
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

    /// Checks each of the class's submissions, and hands each mark to `on_mark` in order. If the work is
    /// cancelled, the result has the marks that were done by then.
    pub fn grade(&self, class: &Class, on_mark: &mut (dyn FnMut(&Mark) + Send)) -> Grades {
        let Options { threads, control, .. } = &self.options;
        let threads_each = Threads::new(threads.count() / class.entries.len());
        let accepted = OnceLock::new();
        let classmates = || accepted.get_or_init(|| self.accepted_sources(class)).clone();
        let work = |(): &mut (), entry: &Entry| {
            let outcome = entry
                .source
                .as_deref()
                .map(|path| self.grade_one(entry, path, threads_each, &classmates));
            control.report(Progress::SubmissionGraded);
            // A check that was under way may have been disturbed.
            control.check().is_ok().then(|| Mark::new(entry, outcome))
        };
        let mut marks = Vec::new();
        let keep = |mark: Option<Mark>| {
            marks.extend(mark.inspect(|mark| on_mark(mark)));
            Ok::<(), Infallible>(())
        };
        let entries = class.entries.iter().take_while(|_| control.check().is_ok());
        let Ok(()) = threads.map_in_order(entries, || (), work, keep);
        let unfinished = class.entries.len() - marks.len();
        marks.extend(class.strays.iter().map(Mark::of_stray));
        let warnings = class.remarks().into_iter().chain(self.warnings.iter().cloned()).collect();
        Grades {
            problem: self.name().into(),
            built_in: self.built_in(),
            tests: self.test_count(),
            marks,
            unfinished,
            warnings,
        }
    }

    /// The first few accepted sources of a class. They are judged apart from the grading, so that every
    /// search gets the same ones, whichever students are done by then.
    fn accepted_sources(&self, class: &Class) -> Vec<Source> {
        let if_accepted = |entry: &Entry| {
            let mut source = Source::open(entry.source.as_ref().ok()?).ok()??;
            let submission = Submission(Kind::Source(source.clone()));
            let runner = self.runner_for(&submission, self.confinement_of(entry));
            if let Some(resources) = &self.resources {
                source = resources.add_to(&source, &runner).ok()?;
            }
            let is_accepted = self
                .pipeline(&submission, self.options.threads, &Vec::new, &mut ())
                .accepts(&NativeBackend(runner), &source);
            is_accepted.ok()?.then_some(source)
        };
        let tried = class.entries.iter().take(budgets::donors::CLASSMATES_TRIED);
        tried.filter_map(if_accepted).take(budgets::donors::MOST).collect()
    }

    fn confinement_of(&self, entry: &Entry) -> Option<Confinement> {
        self.confinement.clone().map(|closed| closed.allow_reading(&entry.path))
    }

    fn grade_one(
        &self,
        entry: &Entry,
        path: &Path,
        threads: Threads,
        classmates: &(dyn Fn() -> Vec<Source> + Sync),
    ) -> Result<Graded> {
        let mut source = Source::open(path)?.expect("its ending is a source's");
        source.name = entry.name_of(path);
        let confinement = self.confinement_of(entry);
        let submission = Submission(Kind::Source(source.clone()));
        let mut result =
            self.check_within(&submission, confinement, threads, classmates, &mut ())?;
        result.warnings.extend(entry.warnings.iter().cloned());
        // A student's report is no place for the paths on the teacher's machine.
        let crash = result.failure.as_mut().and_then(|failure| match &mut failure.ending {
            Ending::Crashed(how) => Some(how),
            _ => None,
        });
        for text in crash.into_iter().chain(&mut result.compile_errors) {
            *text = text.replace(&*source.folder().join("").to_string_lossy(), "");
        }
        Ok(Graded { source, result })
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
