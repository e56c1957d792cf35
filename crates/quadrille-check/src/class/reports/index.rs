//! The teacher's page: every mark, with a link to its report, and the commonest mistakes.

use maud::{Markup, html};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use quadrille::message::Language;
use quadrille::text::printable;

use super::document::{badge, document};
use crate::class::mark::Grades;
use quadrille::message;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

/// `files` are the names of the marks' pages.
pub(super) fn page(grades: &Grades, files: &[String], language: Language) -> Markup {
    let problem = printable(&grades.problem);
    let mistakes = grades.commonest_mistakes(language);
    let content = html! {
        p { (grades.summary(language)) }
        div.scrolls {
            table.marks {
                tr { @for heading in Grades::headings(language) { th { (heading) } } }
                @for (mark, file) in grades.marks.iter().zip(files) {
                    tr {
                        td { a href=(utf8_percent_encode(file, ESCAPED)) { (printable(&mark.name)) } }
                        @if let Err(cause) = &mark.graded {
                            td.faint colspan="4" { (cause.text(language)) }
                        } @else {
                            td { (badge(mark)) }
                            td { (grades.score(mark)) }
                            td { (mark.mistake(language)) }
                            td { (mark.line()) }
                        }
                    }
                }
            }
        }
        @if !mistakes.is_empty() {
            h2 { (message!("grade-commonest").text(language)) }
            table.marks {
                @for tally in &mistakes {
                    tr { td { (tally.count) } td { strong { (tally.name) } br; (tally.description) } }
                }
            }
        }
    };
    document(&message!("grade-title", problem).text(language), language, content)
}
