//! A problem in FreeProblemSet's XML, which HUSTOJ imports.

use maud::{PreEscaped, html};
use quadrille::judge::{Problem, Suite};
use quadrille::message::Language;

use super::assets::{self, Protocol};
use super::limits::Limits;
use super::statement::{Prose, Statement};
use super::tree::Tree;

/// HUSTOJ takes a limit of more than 300 s for 1 s, and first adds a few seconds for Java and Python.
const MOST_SECONDS: u64 = 290;

/// Each test raises the limit, and a higher limit lets slower programs pass.
const MOST_TESTS: u64 = 10;

/// Keeps as many tests as there is time for.
pub(super) fn fit(problem: Problem, suite: Suite) -> Suite {
    suite.shortened(MOST_TESTS.min(MOST_SECONDS / Limits::of(problem).seconds) as usize)
}

/// With `OJ_TIME_LIMIT_TO_TOTAL=1`, as HUSTOJ is installed, the time limit is for all tests together.
pub(super) fn limits(problem: Problem, suite: &Suite) -> Limits {
    let each = Limits::of(problem);
    Limits { seconds: each.seconds * suite.files.len() as u64, ..each }
}

/// The format has room for a statement in only one language.
pub(super) fn tree(problem: Problem, suite: &Suite, language: Language) -> Tree {
    let statement = Statement::of(problem, language);
    let limits = limits(problem, suite);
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
    super::html::paragraphs(prose).into_string()
}
