//! One student's page. It tells nothing of the others, so it can be handed on.

use std::ops::ControlFlow;

use maud::{Markup, PreEscaped, html};
use quadrille::judge::{Explanation, Problem};
use quadrille::message::Language;
use quadrille::text::printable;
use quadrille_runner::{Ending, Failure, Place, Source};

use super::document::{badge, document};
use crate::commands::grade::result::{Judged, Mark};
use crate::draw::excerpt::Excerpt;
use crate::draw::source::{reason, whole};
use crate::io::language::say;

/// A compiler's complaint is cut after so many lines.
const MOST_LINES: usize = 200;

/// A larger input is neither explained nor drawn.
const MOST_DRAWN_BYTES: usize = 4000;

pub fn page(mark: &Mark, shows_fix: bool, language: Language) -> Markup {
    let problem = mark.posed.as_builtin();
    let content = html! {
        p.faint { (printable(&problem.map_or(mark.posed.name.clone(), |it| it.title(language)))) }
        p { (badge(mark)) " " (mark.heading().text(language)) }
        @if let Ok(Judged { source, examined }) = &mark.judged {
            @if let Err(complaint) = &examined.judgement { (preformatted(complaint)) }
            @if let Some(failure) = examined.failure() {
                p { (say!(language, "grade-passes", score = mark.score())) }
                (evidence(failure, language))
                @if let Some(problem) = problem { (pictures(problem, failure, language)) }
            }
            @let warnings = examined.all_warnings(language);
            @if !warnings.is_empty() {
                h2 { (say!(language, "grade-warnings")) }
                ul { @for warning in warnings { li { (warning) } } }
            }
            (code(source, &examined.repair.places, language))
            @if let Some(fix) = examined.repair.fix.as_ref().filter(|_| shows_fix) {
                h2 { (say!(language, "check-fix")) }
                (preformatted(fix))
            }
        }
    };
    document(&printable(mark.name), language, content)
}

fn preformatted(text: &str) -> Markup {
    html! { pre { @for line in text.lines().take(MOST_LINES) { (format!("{:.400}\n", whole(line))) } } }
}

fn evidence(failure: &Failure, language: Language) -> Markup {
    let [in_expected, in_actual] = failure.first_difference.map_or([None; 2], |it| it.map(Some));
    let block = |id, text, mark| excerpt(&say!(language, id), Excerpt::of(text, mark), language);
    html! {
        h2 { (say!(language, "check-diagnosis")) }
        p { (failure.diagnosis_text(language)) }
        (block("check-input", &failure.input, None))
        div.pair {
            (block("check-expected", &failure.expected, in_expected))
            (block("check-actual", &failure.actual, in_actual))
        }
        @if let Ending::Crashed(how) | Ending::OutOfMemory(how) = &failure.ending {
            h2 { (say!(language, "check-ending")) }
            (preformatted(how))
        }
    }
}

fn excerpt(title: &str, Excerpt { rows, more }: Excerpt, language: Language) -> Markup {
    let end = say!(language, "check-no-more-output");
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

/// How the right answers come about. A shrunk input seldom has more than two cases.
fn pictures(problem: Problem, failure: &Failure, language: Language) -> Markup {
    let mut cases = Vec::new();
    let keep = |case: Explanation| {
        cases.push(case);
        if cases.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let input = Some(&failure.input).filter(|input| input.len() <= MOST_DRAWN_BYTES);
    let is_drawn = input.is_some_and(|it| problem.explain(it.as_bytes(), |_| {}, keep).is_ok());
    html! {
        @if is_drawn && !cases.is_empty() {
            h2 { (say!(language, "grade-picture")) }
            @for case in cases { figure { (PreEscaped(case.svg(language))) } }
        }
    }
}

/// The whole source, with the reason under each line that is worth a look.
fn code(source: &Source, places: &[Place], language: Language) -> Markup {
    let why = |it: &Place| reason(it, format!("{}:{}", source.name, it.line)).text(language);
    html! {
        @if !places.is_empty() {
            h2 { (say!(language, "check-places")) }
            ul { @for place in places { li { a href={ "#line-" (place.line) } { (why(place)) } } } }
        }
        h2 { (source.name) }
        div.scrolls { table.lines {
            @for (number, line) in (1..).zip(source.text.lines()) {
                @if let Some(place) = places.iter().find(|place| place.line == number) {
                    tr.marked id={ "line-" (number) } { th { (number) } td { mark { (whole(line)) } } }
                    tr.marked { th {} td { p.why { (place.why.text(language)) } } }
                } @else {
                    tr { th { (number) } td { (whole(line)) } }
                }
            }
        } }
    }
}
