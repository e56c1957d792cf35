//! The teacher's page: every mark, with a link to its report, and the commonest mistakes.

use maud::{Markup, html};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use quadrille::message;
use quadrille::message::Language;
use quadrille::text::printable;

use super::document::{badge, document};
use super::prose::prose;
use crate::class::mark::Grades;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

/// `files` are the names of the students' pages, and `earlier` those of the folder's other pages.
pub(super) fn page(
    grades: &Grades,
    files: &[String],
    earlier: &[&String],
    language: Language,
) -> Markup {
    let names: Vec<_> = grades.tasks.iter().map(|task| printable(&task.name)).collect();
    let mistakes = grades.commonest_mistakes(language);
    let warnings = grades.common_warnings();
    let table = grades.table(language);
    let link =
        |file: &str, text: &str| html! { a href=(utf8_percent_encode(file, ESCAPED)) { (text) } };
    let content = html! {
        @for summary in grades.summaries(language) { p { (summary) } }
        div.scrolls {
            table.marks {
                tr { @for heading in &table.headings { th { (heading) } } }
                @for (cells, file) in table.rows.iter().zip(files) {
                    @let first = cells.iter().position(|cell| !cell.text.is_empty());
                    tr {
                        @for (column, cell) in cells.iter().enumerate() {
                            td {
                                @if Some(column) == first { (link(file, &cell.text)) }
                                @else if let Some(verdict) = cell.verdict { (badge(verdict, &cell.text)) }
                                @else { (prose(&cell.text)) }
                            }
                        }
                    }
                }
            }
        }
        @for rule in grades.rules() { p.faint { (prose(&rule.text(language))) } }
        @if !mistakes.is_empty() {
            h2 { (message!("grade-commonest").text(language)) }
            table.marks {
                @for tally in &mistakes {
                    tr { td { (tally.count) } td { strong { (tally.name) } br; (prose(&tally.description)) } }
                }
            }
        }
        @if !warnings.is_empty() {
            h2 { (message!("grade-warnings").text(language)) }
            ul { @for warning in &warnings { li { (prose(&warning.text(language))) } } }
        }
        @if !earlier.is_empty() {
            h2 { (message!("grade-earlier-pages").text(language)) }
            p { (message!("grade-earlier-pages-why").text(language)) }
            ul { @for file in earlier { li { (link(file, &printable(file))) } } }
        }
    };
    document(&message!("grade-title", problem = names.join(", ")).text(language), language, content)
}
