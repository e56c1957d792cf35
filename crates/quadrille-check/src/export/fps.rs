//! A problem in FreeProblemSet's XML, which HUSTOJ imports.

use maud::{PreEscaped, html};
use quadrille::judge::{Problem, Suite};
use quadrille::message::Language;

use super::assets::{self, Protocol};
use super::limits::Limits;
use super::statement::{Prose, Span, Statement};
use super::tree::Tree;

/// The format has room for a statement in only one language.
pub(super) fn tree(problem: Problem, suite: &Suite, language: Language) -> Tree {
    let statement = Statement::of(problem, language);
    let limits = Limits::of(problem);
    // maud is made for HTML, but every escape that it writes is valid in XML too.
    let xml = html! {
        (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
        fps version="1.6" {
            generator name="Quadrille" {}
            item {
                title { (statement.title) }
                time_limit unit="s" { (limits.seconds) }
                memory_limit unit="mb" { (limits.megabytes) }
                description { (paragraphs(statement.description)) }
                input { (paragraphs(statement.input.prose)) }
                output { (paragraphs(statement.output.prose)) }
                @for test in &suite.files {
                    // HUSTOJ judges the sample too.
                    @if test.is_sample {
                        sample_input { (test.input) }
                        sample_output { (test.answer) }
                    } @else {
                        test_input name=(test.name) { (test.input) }
                        test_output name=(test.name) { (test.answer) }
                    }
                }
                source { "Quadrille " (problem.name()) }
                solution language="C++" { (assets::solution(problem)) }
                @if let Some(checker) = assets::checker(problem, Protocol::Hustoj) {
                    spj language="C++" { (checker) }
                }
            }
        }
        "\n"
    };
    let mut tree = Tree::default();
    tree.add(format!("{}.xml", problem.name()), xml.into_string());
    tree
}

/// HTML as a string, so that it is escaped once more as the text of an element.
fn paragraphs(prose: Prose) -> String {
    let markup = html! {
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
    };
    markup.into_string()
}
