//! One student's page. It tells nothing of the others, so it can be handed on.

use std::ops::ControlFlow;

use maud::{Markup, PreEscaped, html};
use quadrille::judge::{Explanation, Problem};
use quadrille::message;
use quadrille::message::Language;
use quadrille::text::printable;

use super::document::{badge, document};
use crate::class::mark::{Graded, Grades, Mark};
use crate::excerpt::{Excerpt, source_line};
use crate::place::Place;
use crate::result::Failure;
use crate::source::Source;

/// Preformatted text, such as a compiler's errors, is cut after this many lines.
const MOST_LINES: usize = 200;

/// A larger input is neither explained nor drawn.
const MOST_DRAWN_BYTES: usize = 4000;

pub(super) fn page(grades: &Grades, mark: &Mark, shows_fix: bool, language: Language) -> Markup {
    let title = grades.built_in.map_or(grades.problem.clone(), |problem| problem.title(language));
    let content = html! {
        p.faint { (printable(&title)) }
        p { (badge(mark)) " " (mark.heading().text(language)) }
        @if let Ok(Graded { source, result }) = &mark.graded {
            @if let Some(errors) = result.unexplained_errors() { (preformatted(errors)) }
            @if let Some(failure) = &result.failure {
                p { (message!("grade-passes", score = grades.score(mark)).text(language)) }
                h2 { (message!("check-diagnosis").text(language)) }
                p { (result.diagnosis(language).unwrap_or_default()) }
                (evidence(failure, language))
                @if let Some(problem) = grades.built_in { (pictures(problem, failure, language)) }
            }
            @if !result.warnings.is_empty() {
                h2 { (message!("grade-warnings").text(language)) }
                ul { @for warning in &result.warnings { li { (warning.text(language)) } } }
            }
            @if !result.story.is_empty() {
                h2 { (message!("story-title").text(language)) }
                ol { @for step in &result.story { li { (step.message().text(language)) } } }
            }
            (code(source, &result.lines, language))
            @if let Some(fix) = result.fix.as_ref().filter(|_| shows_fix) {
                h2 { (message!("check-fix").text(language)) }
                p { (fix.tests.message().text(language)) }
                (preformatted(&fix.diff))
            }
            @if let Some(edit) = result.compiling_edit.as_ref().filter(|_| shows_fix) {
                h2 { (message!("compile-edit").text(language)) }
                p { (edit.message().text(language)) }
                (preformatted(&edit.diff))
            }
        }
    };
    document(&printable(&mark.name), language, content)
}

fn preformatted(text: &str) -> Markup {
    html! { pre { @for line in text.lines().take(MOST_LINES) { (format!("{:.400}\n", source_line(line))) } } }
}

fn evidence(failure: &Failure, language: Language) -> Markup {
    let [in_expected, in_actual] =
        failure.first_difference.map_or([None; 2], |positions| positions.map(Some));
    let block =
        |id, text, mark| excerpt(&message!(id).text(language), Excerpt::of(text, mark), language);
    html! {
        (block("check-input", &failure.input, None))
        div.pair {
            (block("check-expected", &failure.expected, in_expected))
            (block("check-actual", &failure.actual, in_actual))
        }
        @if let Some(how) = failure.crash() {
            h2 { (message!("check-ending").text(language)) }
            (preformatted(how))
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
fn code(source: &Source, places: &[Place], language: Language) -> Markup {
    let why =
        |place: &Place| place.described(format!("{}:{}", source.name, place.line)).text(language);
    html! {
        @if !places.is_empty() {
            h2 { (message!("check-places").text(language)) }
            ul { @for place in places { li { a href={ "#line-" (place.line) } { (why(place)) } } } }
        }
        h2 { (source.name) }
        div.scrolls { table.lines {
            @for (number, line) in (1..).zip(source.text.lines()) {
                @if let Some(place) = places.iter().find(|place| place.line == number) {
                    tr.marked id={ "line-" (number) } { th { (number) } td { mark { (source_line(line)) } } }
                    tr.marked { th {} td { p.why { (place.why.text(language)) } } }
                } @else {
                    tr { th { (number) } td { (source_line(line)) } }
                }
            }
        } }
    }
}
