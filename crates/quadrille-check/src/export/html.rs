//! A statement as HTML, which HUSTOJ and DOMjudge show.

use maud::{DOCTYPE, Markup, html};
use quadrille::judge::Suite;
use quadrille::message;
use quadrille::message::Language;

use super::statement::{Prose, Span, Statement};

pub(super) fn paragraphs(prose: Prose) -> Markup {
    html! {
        @for spans in prose.paragraphs() {
            p {
                @for span in spans {
                    @match span {
                        Span::Text(text) => (text),
                        Span::Code(text) => code { (text) },
                    }
                }
            }
        }
    }
}

/// A whole page, with the samples of `suite`.
pub(super) fn page(statement: &Statement, suite: &Suite, language: Language) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(language.code()) {
            head { meta charset="utf-8"; title { (statement.title) } }
            body {
                h1 { (statement.title) }
                (paragraphs(statement.description))
                @for section in [&statement.input, &statement.output] {
                    h2 { (section.heading) }
                    (paragraphs(section.prose))
                }
                @for test in suite.files.iter().filter(|test| test.is_sample) {
                    h2 { (message!("result-sample-input").text(language)) }
                    pre { (test.input) }
                    h2 { (message!("result-sample-output").text(language)) }
                    pre { (test.answer) }
                }
            }
        }
    };
    page.into_string()
}
