//! A student's marks.

use quadrille::message::Language;
use quadrille_check::class::{Mark, Row, Task};
use serde::Serialize;

use super::check::Checked;

/// The result of `grade` for one student and one problem.
#[derive(Serialize)]
pub struct Graded<'a> {
    submission: &'a str,
    number: Option<&'a str>,
    name: Option<&'a str>,
    problem: &'a str,
    #[serde(flatten)]
    checked: Checked<'a>,
    total: usize,
    points: f64,
    score: Option<f64>,
    score_without_accidents: Option<f64>,
    accidents: Vec<&'static str>,
    total_score: Option<f64>,
    file: Option<&'a str>,
    tries: &'a [String],
    late: bool,
    unjudged: Vec<&'a str>,
    notes: Vec<String>,
}

impl<'a> Graded<'a> {
    /// One record for each of the `tasks`. Where there is no verdict, the diagnosis says why.
    pub fn all(row: &'a Row, tasks: &'a [Task], language: Language) -> Vec<Self> {
        let student = &row.student;
        let record = |(task, mark): (&'a Task, &'a Mark)| Self {
            submission: &student.submission,
            number: student.number.as_deref(),
            name: student.name.as_deref(),
            problem: &task.name,
            checked: match &mark.graded {
                Ok(graded) => Checked::of(&graded.result, None, language),
                Err(cause) => Checked::without_verdict(cause.text(language)),
            },
            total: task.tests,
            points: task.points,
            score: mark.score,
            score_without_accidents: mark.score_without_accidents.or(mark.score),
            accidents: mark.accidents(),
            total_score: row.total(),
            file: mark.file.as_deref(),
            tries: &mark.tries,
            late: mark.is_late,
            unjudged: row.unjudged.iter().map(|(name, _)| &**name).collect(),
            notes: student.doubts.iter().map(|doubt| doubt.text(language)).collect(),
        };
        tasks.iter().zip(&row.marks).map(record).collect()
    }
}
