//! One student's page. It tells nothing of the others, so it can be handed on.

use std::ops::ControlFlow;

use maud::{Markup, PreEscaped, html};
use quadrille::judge::{Explanation, Problem};
use quadrille::message;
use quadrille::message::{Language, Message};
use quadrille::text::printable;

use super::document::{badge, document};
use super::prose::{prose, report};
use crate::class::mark::{Graded, Grades, Mark, Row, Task};
use crate::class::table::passed;
use crate::excerpt::{Excerpt, source_line};
use crate::place::Place;
use crate::result::Failure;
use crate::source::Source;

/// Preformatted text, such as a compiler's errors, is cut after this many lines.
const MOST_LINES: usize = 200;

/// A larger input is neither explained nor drawn.
const MOST_DRAWN_BYTES: usize = 4000;

pub(super) fn page(grades: &Grades, row: &Row, shows_fix: bool, language: Language) -> Markup {
    let say = |message: Message| prose(&message.text(language));
    let points: f64 = grades.tasks.iter().map(|task| task.points).sum();
    let content = html! {
        @if let Some(total) = row.total().filter(|_| grades.tasks.len() > 1) {
            p { (say(message!("grade-page-total", score = total.to_string(), points = points.to_string()))) }
        }
        @for (index, (task, mark)) in grades.tasks.iter().zip(&row.marks).enumerate() {
            @let title = task.built_in.map_or(task.name.clone(), |problem| problem.title(language));
            h2.problem { (printable(&title)) }
            (outcome(task, mark, language))
            @if let Ok(graded) = &mark.graded {
                @let anchor = if index == 0 { "line-".into() } else { format!("problem-{}-line-", index + 1) };
                (findings(task, graded, &anchor, shows_fix, language))
            }
        }
        @if !row.unjudged.is_empty() {
            h2 { (message!("grade-unjudged").text(language)) }
            ul {
                @for (name, cause) in row.unjudged.iter().take(MOST_LINES) {
                    li { (say(message!("grade-remark", name, remark = cause.clone()))) }
                }
            }
        }
    };
    document(&row.student.title(), language, content)
}

/// The verdict and the score, and which try they are for.
fn outcome(task: &Task, mark: &Mark, language: Language) -> Markup {
    let say = |message: Message| prose(&message.text(language));
    // The cause of our own trouble is about the teacher's files.
    let heading = if mark.is_our_trouble { message!("grade-page-trouble") } else { mark.heading() };
    html! {
        p {
            @if let Some(verdict) = mark.verdict() { (badge(verdict, verdict.code())) " " }
            (say(heading))
        }
        @if let Some(score) = mark.score {
            p {
                (say(message!("grade-page-score", score = score.to_string(), points = task.points.to_string())))
                @if mark.failure().is_some() { " " (say(message!("grade-passes", score = passed(task, mark)))) }
                @if let Some(score) = mark.score_without_accidents {
                    " " (say(message!("grade-page-accidents", score = score.to_string(), names = mark.accidents().join(", "))))
                }
            }
            p.faint { (say(task.rule())) }
        }
        @if let Some(name) = mark.file.as_ref().filter(|_| mark.tries.len() > 1) {
            p { (say(message!("grade-page-tries", count = mark.tries.len(), name))) }
        }
        @if mark.is_late { p { (say(message!("grade-page-late"))) } }
    }
}

/// The id of each marked line of the source starts with `anchor`.
fn findings(
    task: &Task,
    Graded { source, result }: &Graded,
    anchor: &str,
    shows_fix: bool,
    language: Language,
) -> Markup {
    let say = |message: &Message| prose(&message.text(language));
    html! {
        @if let Some(errors) = result.unexplained_errors() { (preformatted(&report(errors))) }
        @if let Some(failure) = &result.failure {
            h2 { (message!("check-diagnosis").text(language)) }
            p { (prose(&result.diagnosis(language).unwrap_or_default())) }
            (evidence(failure, source, language))
            @if let Some(problem) = task.built_in { (pictures(problem, failure, language)) }
        }
        @if !result.warnings.is_empty() {
            h2 { (message!("grade-warnings").text(language)) }
            ul { @for warning in &result.warnings { li { (say(warning)) } } }
        }
        @if !result.story.is_empty() {
            h2 { (message!("story-title").text(language)) }
            ol { @for step in &result.story { li { (say(&step.message())) } } }
        }
        (code(source, &result.lines, anchor, language))
        @if let Some(fix) = result.fix.as_ref().filter(|_| shows_fix) {
            h2 { (message!("check-fix").text(language)) }
            p { (say(&fix.tests.message())) }
            (preformatted(&fix.diff))
        }
        @if let Some(edit) = result.compiling_edit.as_ref().filter(|_| shows_fix) {
            h2 { (message!("compile-edit").text(language)) }
            p { (say(&edit.message())) }
            (preformatted(&edit.diff))
        }
    }
}

fn preformatted(text: &str) -> Markup {
    html! { pre { @for line in text.lines().take(MOST_LINES) { (format!("{:.400}\n", source_line(line))) } } }
}

fn evidence(failure: &Failure, source: &Source, language: Language) -> Markup {
    // A program may print its own path, as `__FILE__` gives it.
    let actual = &failure.actual.replace(&*source.folder().join("").to_string_lossy(), "");
    let [in_expected, in_actual] =
        failure.first_difference.map_or([None; 2], |positions| positions.map(Some));
    let block =
        |id, text, mark| excerpt(&message!(id).text(language), Excerpt::of(text, mark), language);
    html! {
        (block("check-input", &failure.input, None))
        div.pair {
            (block("check-expected", &failure.expected, in_expected))
            (block("check-actual", actual, in_actual))
        }
        @if let Some(how) = failure.crash() {
            h2 { (message!("check-ending").text(language)) }
            (preformatted(&report(how)))
        }
    }
}

fn excerpt(title: &str, Excerpt { rows, more }: Excerpt, language: Language) -> Markup {
    let end = message!("check-no-more-output").text(language);
    html! {
        section {
            h2 { (title) }
            div.scrolls { table.lines {
                @for row in rows {
                    tr.marked[row.rest.is_some()] {
                        th { (row.number) }
                        td {
                            (row.start)
                            @if let Some(rest) = &row.rest { mark { (rest) } }
                            @if row.is_past_end { span.faint { (end) } }
                        }
                    }
                }
                @if more > 0 { tr { th {} td.faint { "… +" (more) } } }
            } }
        }
    }
}

/// Pictures that explain the right answers to the failing input. At most three cases are drawn; a
/// shrunk input seldom has more.
fn pictures(problem: Problem, failure: &Failure, language: Language) -> Markup {
    let mut cases = Vec::new();
    let keep = |case: Explanation| {
        cases.push(case);
        if cases.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let input = Some(&failure.input).filter(|input| input.len() <= MOST_DRAWN_BYTES);
    let is_drawn =
        input.is_some_and(|input| problem.explain(input.as_bytes(), |_| {}, keep).is_ok());
    html! {
        @if is_drawn && !cases.is_empty() {
            h2 { (message!("grade-picture").text(language)) }
            @for case in cases { figure { (PreEscaped(case.svg(language))) } }
        }
    }
}

/// The whole source, with the reason under each line that is worth a look.
fn code(source: &Source, places: &[Place], anchor: &str, language: Language) -> Markup {
    let why =
        |place: &Place| place.described(format!("{}:{}", source.name, place.line)).text(language);
    html! {
        @if !places.is_empty() {
            h2 { (message!("check-places").text(language)) }
            ul { @for place in places { li { a href={ "#" (anchor) (place.line) } { (prose(&why(place))) } } } }
        }
        h2 { (source.name) }
        div.scrolls { table.lines {
            @for (number, line) in (1..).zip(source.text.lines()) {
                @if let Some(place) = places.iter().find(|place| place.line == number) {
                    tr.marked id={ (anchor) (number) } { th { (number) } td { mark { (source_line(line)) } } }
                    tr.marked { th {} td { p.why { (prose(&place.why.text(language))) } } }
                } @else {
                    tr { th { (number) } td { (source_line(line)) } }
                }
            }
        } }
    }
}
