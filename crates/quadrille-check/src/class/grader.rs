//! Grades a class: chooses each student's program for each problem, and checks it.

use std::convert::Infallible;
use std::path::Path;
use std::sync::OnceLock;

use quadrille::message::Message;
use quadrille::{Progress, Threads, message};

use super::attempt::{Attempt, Work};
use super::choice::{Choice, Choices, choose};
use super::folder::{Class, Student};
use super::homework::Homework;
use super::mark::{Graded, Grades, Mark, Row, Task};
use crate::backend::native::process::name_of;
use crate::budgets::donors;
use crate::checker::{Checker, ProblemSource};
use crate::error::{Error, Result};
use crate::options::Options;
use crate::run::Ending;
use crate::source::Source;

/// Grades the class in the folder or the zip at `path`. The `roster` is a class list in CSV.
///
/// # Errors
/// If the class or a problem cannot be read, or if the programs cannot be confined.
pub fn grade(
    homework: impl Into<Homework>,
    path: impl AsRef<Path>,
    roster: Option<&Path>,
    options: &Options,
) -> Result<Grades> {
    let homework = homework.into();
    let excluded = homework.files(options);
    let class = Class::read(path.as_ref(), &homework, roster, excluded, &options.control)?;
    let grades = Grader::new(&homework, options, &class)?.grade(&mut |_| {});
    options.control.check()?;
    Ok(grades)
}

/// A homework's problems, set up for one class. Every test is run, and the programs are confined unless
/// the options trust them.
pub struct Grader<'a> {
    class: &'a Class,
    options: Options,
    tasks: Vec<Task>,
    checkers: Vec<Checker>,
    /// For each student, once it is needed.
    choices: Vec<OnceLock<Result<Choices>>>,
    /// For each problem, the first few accepted sources.
    donors: Vec<OnceLock<Vec<Source>>>,
}

impl<'a> Grader<'a> {
    /// Reads the problems' tests, and builds and tries their programs.
    ///
    /// # Errors
    /// If a file is wrong, if one of those programs fails, or if the class cannot be confined.
    pub fn new(homework: &Homework, options: &Options, class: &'a Class) -> Result<Self> {
        homework.validate(options)?;
        if class.is_empty() {
            let name = name_of(&class.folder);
            return Err(Error::Submission(message!("grade-no-submissions", name)));
        }
        let has_own = homework.0.iter().any(|(it, _)| matches!(it, ProblemSource::Folder(_)));
        let mut tasks = Vec::new();
        let mut checkers = Vec::new();
        for ((problem, points), name) in homework.0.iter().zip(homework.names()) {
            let mut options = options.clone();
            // A tolerance is meant for the homework's own problems.
            options.tolerance.take_if(|_| has_own && matches!(problem, ProblemSource::BuiltIn(_)));
            let checker = Checker::for_class(problem, &options, &class.folder, &class.excluded)?;
            tasks.push(Task {
                name,
                built_in: checker.built_in(),
                tests: checker.test_count(),
                points: *points,
                has_own_scoring: checker.has_own_scoring(),
            });
            checkers.push(checker);
        }
        Ok(Self {
            class,
            options: options.clone(),
            choices: class.students.iter().map(|_| OnceLock::new()).collect(),
            donors: tasks.iter().map(|_| OnceLock::new()).collect(),
            tasks,
            checkers,
        })
    }

    /// The problems.
    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    /// What is odd about the problems' files, but does not stand in the way of a verdict.
    pub fn warnings(&self) -> impl Iterator<Item = &Message> {
        self.checkers.iter().flat_map(Checker::warnings)
    }

    /// Grades each student, and hands each row to `on_row` in order. If the work is cancelled, the
    /// result has the rows that were done by then.
    pub fn grade(&self, on_row: &mut (dyn FnMut(&Row) + Send)) -> Grades {
        let Options { threads, control, .. } = &self.options;
        let threads_each = Threads::new(threads.count() / self.class.size());
        let work = |(): &mut (), student: usize| {
            let row = self.row(student, threads_each);
            control.report(Progress::SubmissionGraded);
            // A check that was under way may have been disturbed.
            control.check().is_ok().then_some(row)
        };
        let mut rows = Vec::new();
        let keep = |row: Option<Row>| {
            rows.extend(row.inspect(|row| on_row(row)));
            Ok::<(), Infallible>(())
        };
        let students = (0..self.class.size()).take_while(|_| control.check().is_ok());
        let Ok(()) = threads.map_in_order(students, || (), work, keep);
        let unjudged = rows.iter().flat_map(Row::remarks);
        let warnings = self.class.remarks().iter().chain(self.warnings()).cloned().chain(unjudged);
        Grades {
            tasks: self.tasks.clone(),
            unfinished: self.class.size() - rows.len(),
            warnings: warnings.collect(),
            rows,
        }
    }

    fn choices(&self, student: usize) -> &Result<Choices> {
        let share = |attempt: &Attempt, problem: usize| {
            match attempt
                .source()
                .and_then(|it| self.checkers[problem].share_passed(it, &attempt.files()))
            {
                // The problem does not take this program.
                Err(Error::Submission(_)) => Ok(0.0),
                share => share,
            }
        };
        let (_, work) = &self.class.students[student];
        self.choices[student].get_or_init(|| choose(work, &self.class.problems, &share))
    }

    fn row(&self, index: usize, threads: Threads) -> Row {
        let (student, work) = &self.class.students[index];
        let unjudged = work.unjudged.iter().map(|it| (it.sent.name.clone(), it.cause.clone()));
        let mut row =
            Row { student: student.clone(), marks: Vec::new(), unjudged: unjudged.collect() };
        match self.choices(index) {
            Ok(Choices { by_problem, unmatched }) => {
                let mark = |(problem, choice)| self.mark(student, work, problem, choice, threads);
                row.marks = by_problem.iter().enumerate().map(mark).collect();
                let unmatched =
                    unmatched.iter().map(|it| (it.sent.name.clone(), message!("grade-unmatched")));
                row.unjudged.splice(..0, unmatched);
            }
            Err(error) => row.marks = vec![Mark::of_trouble(error); self.tasks.len()],
        }
        row
    }

    fn mark(
        &self,
        student: &Student,
        work: &Work,
        problem: usize,
        choice: &Choice,
        threads: Threads,
    ) -> Mark {
        let unread = work.unjudged.iter().find(|file| file.may_hold_program);
        let mark = match (&choice.latest, unread) {
            (Some(Ok(attempt)), _) => {
                let mark = match self.check(attempt, problem, threads) {
                    Ok(graded) => Mark::of_result(graded, self.tasks[problem].points),
                    Err(error) => Mark::of_trouble(&error),
                };
                Mark {
                    file: Some(attempt.sent.path.clone()),
                    is_late: attempt.sent.is_late,
                    ..mark
                }
            }
            (Some(Err(cause)), _) => Mark::without_score(cause.clone()),
            (None, Some(file)) => Mark::without_score(file.cause.clone()),
            (None, None) if student.is_absent() => Mark::of_nothing(message!("grade-absent")),
            (None, None) if work.attempts.is_empty() => Mark {
                is_late: work.unjudged.iter().any(|file| file.sent.is_late),
                ..Mark::without_score(message!("grade-no-source"))
            },
            (None, None) => Mark::of_nothing(message!("grade-no-program")),
        };
        Mark { tries: choice.tries.clone(), ..mark }
    }

    fn check(&self, attempt: &Attempt, problem: usize, threads: Threads) -> Result<Graded> {
        let source = attempt.source()?;
        let files = attempt.files();
        let donors = || self.donors[problem].get_or_init(|| self.accepted_sources(problem)).clone();
        let mut result =
            self.checkers[problem].check_in_class(source.clone(), &files, threads, &donors)?;
        let crash = result.failure.as_mut().and_then(|failure| match &mut failure.ending {
            Ending::Crashed(how) => Some(how),
            _ => None,
        });
        // The student knows their files by other paths than those of the teacher's machine.
        let folders = files.iter().filter(|path| path.is_dir()).flat_map(std::path::absolute);
        let folders: Vec<_> = [source.folder().into()].into_iter().chain(folders).collect();
        let remove_folders = |text: &mut String| {
            for folder in &folders {
                *text = text.replace(&*folder.join("").to_string_lossy(), "");
            }
        };
        crash.into_iter().chain(&mut result.compile_errors).for_each(remove_folders);
        Ok(Graded { source, result })
    }

    /// The first few accepted sources for a problem. They are judged apart from the grading, so that
    /// every search gets the same ones, whichever students are done by then.
    fn accepted_sources(&self, problem: usize) -> Vec<Source> {
        let if_accepted = |student: usize| {
            let choice = &self.choices(student).as_ref().ok()?.by_problem[problem];
            let attempt = choice.latest.as_ref()?.as_ref().ok()?;
            let source = attempt.source().ok()?;
            self.checkers[problem].accepts(source.clone(), &attempt.files()).ok()?.then_some(source)
        };
        let present = (0..self.class.size()).filter(|&at| !self.class.students[at].0.is_absent());
        present.take(donors::CLASSMATES_TRIED).filter_map(if_accepted).take(donors::MOST).collect()
    }
}
