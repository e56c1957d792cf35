//! The teacher's page: every mark, with a link to its report, and the commonest mistakes.

use maud::{Markup, html};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use quadrille::message::Language;
use quadrille::text::printable;

use super::document::{badge, document};
use crate::commands::grade::result::{Mark, headings};
use crate::commands::grade::tally;
use crate::io::language::say;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

/// `files` are the names of the marks' pages.
pub fn page(marks: &[&Mark], files: &[String], language: Language) -> Markup {
    let problem = marks.first().map(|mark| printable(&mark.posed.name)).unwrap_or_default();
    let mistakes = tally::mistakes(marks, language);
    let content = html! {
        p { (tally::verdicts(marks, language)) }
        div.scrolls {
            table.marks {
                tr { @for heading in headings(language) { th { (heading) } } }
                @for (mark, file) in marks.iter().zip(files) {
                    tr {
                        td { a href=(utf8_percent_encode(file, ESCAPED)) { (printable(mark.name)) } }
                        @if let Err(cause) = &mark.judged {
                            td.faint colspan="4" { (cause.text(language)) }
                        } @else {
                            td { (badge(mark)) }
                            td { (mark.score()) }
                            td { (mark.mistake(language)) }
                            td { (mark.line()) }
                        }
                    }
                }
            }
        }
        @if !mistakes.is_empty() {
            h2 { (say!(language, "grade-commonest")) }
            table.marks {
                @for (count, (name, what)) in &mistakes {
                    tr { td { (count) } td { strong { (name) } br; (what) } }
                }
            }
        }
    };
    document(&say!(language, "grade-title", problem), language, content)
}
