//! The marks as a table to read, in a terminal or on the teacher's page.

use quadrille::judge::Verdict;
use quadrille::message;
use quadrille::message::{Language, Message};
use quadrille::text::printable;

use super::mark::{Grades, Mark, Row, Task};

/// The marks, without the columns that would be empty.
#[non_exhaustive]
pub struct Table {
    /// The heading of each column.
    pub headings: Vec<String>,
    /// The cells for each of the grades' rows.
    pub rows: Vec<Vec<Cell>>,
}

/// One cell of a [`Table`].
#[non_exhaustive]
pub struct Cell {
    /// What it says.
    pub text: String,
    /// The verdict that it shows, if any.
    pub verdict: Option<Verdict>,
}

impl Grades {
    /// The marks as a table.
    pub fn table(&self, language: Language) -> Table {
        let has_numbers = self.rows.iter().any(|row| row.student.number.is_some());
        let has_absent = self.rows.iter().any(|row| row.student.is_absent());
        let cells = |row: &Row| {
            let plain = |id: &'static str, text: String| {
                (message!(id).text(language), Cell { text: printable(&text), verdict: None })
            };
            let student = &row.student;
            let mut cells = if has_numbers || has_absent {
                vec![
                    plain("grade-number", student.number.clone().unwrap_or_default()),
                    plain("grade-name", student.name.clone().unwrap_or_default()),
                ]
            } else {
                vec![plain("grade-submission", student.submission.clone())]
            };
            cells.push(plain("grade-score", score(row.total(), row.total_without_accidents())));
            let code = |mark: &Mark| mark.verdict().map_or("-", Verdict::code);
            if let ([task], [mark]) = (&self.tasks[..], &row.marks[..]) {
                let verdict = Cell { text: code(mark).into(), verdict: mark.verdict() };
                cells.extend([
                    (message!("grade-verdict").text(language), verdict),
                    plain("grade-passed", passed(task, mark)),
                    plain("grade-mistake", mark.mistake(language)),
                    plain("grade-line", mark.line()),
                ]);
            } else {
                for (task, mark) in self.tasks.iter().zip(&row.marks) {
                    let score = score(mark.score, mark.score_without_accidents);
                    let text =
                        if mark.graded.is_ok() { format!("{} {score}", code(mark)) } else { score };
                    cells.push((printable(&task.name), Cell { text, verdict: mark.verdict() }));
                }
            }
            let unjudged = Some(row.unjudged_names()).filter(|names| !names.is_empty());
            let notes = (row.is_late().then(|| message!("grade-note-late")).into_iter())
                .chain((row.tries() > 1).then(|| message!("grade-note-tries", count = row.tries())))
                .chain(self.notes(row))
                .chain(unjudged.map(|names| message!("grade-note-unjudged", names)));
            cells.push(plain("grade-notes", joined(notes, language)));
            cells.into_iter().unzip()
        };
        let (mut headings, mut rows): (Vec<Vec<String>>, Vec<Vec<Cell>>) =
            self.rows.iter().map(cells).unzip();
        let mut headings = headings.pop().unwrap_or_default();
        for column in (0..headings.len()).rev() {
            if rows.iter().all(|row| row[column].text.is_empty()) {
                headings.remove(column);
                rows.iter_mut().for_each(|row| drop(row.remove(column)));
            }
        }
        Table { headings, rows }
    }

    /// How the scores come about, one sentence for each problem and one on accidents.
    pub fn rules(&self) -> Vec<Message> {
        let marks = || self.rows.iter().flat_map(|row| &row.marks);
        let has_accidents = marks().any(|mark| mark.score_without_accidents.is_some());
        let has_open = marks().any(|mark| mark.score.is_none());
        (self.tasks.iter().map(Task::rule))
            .chain(has_accidents.then(|| message!("grade-rule-accidents")))
            .chain(has_open.then(|| message!("grade-rule-open")))
            .collect()
    }

    /// Why a student lacks a verdict, and what does not fit the roster.
    pub(super) fn notes(&self, row: &Row) -> Vec<Message> {
        let causes: Vec<_> = row.marks.iter().map(|mark| mark.graded.as_ref().err()).collect();
        let mut notes = row.student.doubts.clone();
        if causes.iter().all(|cause| *cause == causes[0]) {
            notes.extend(causes[0].cloned());
        } else {
            notes.extend(self.tasks.iter().zip(causes).filter_map(|(task, cause)| {
                Some(message!(
                    "grade-remark",
                    name = printable(&task.name),
                    remark = cause?.clone()
                ))
            }));
        }
        notes
    }
}

/// Such as `148/150`.
pub(super) fn passed(task: &Task, mark: &Mark) -> String {
    mark.result().map(|result| format!("{}/{}", result.passed, task.tests)).unwrap_or_default()
}

pub(super) fn joined(notes: impl IntoIterator<Item = Message>, language: Language) -> String {
    let notes: Vec<_> = notes.into_iter().map(|note| note.text(language)).collect();
    notes.join(&message!("word-between-clauses").text(language))
}

/// Such as `0 (100)`.
fn score(points: Option<f64>, without_accidents: Option<f64>) -> String {
    match (points, without_accidents) {
        (Some(points), Some(more)) => format!("{points} ({more})"),
        (Some(points), None) => points.to_string(),
        (None, _) => "?".into(),
    }
}
