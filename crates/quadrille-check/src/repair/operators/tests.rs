//! Tests of the operators, which need the parsers but no compiler.

use super::cases::{ALL, Case, IN_A_FUNCTION, WHOLE_FILES};
use super::costs::OPERATORS;
use super::work::Work;
use super::{edits, edits_within};
use crate::source::SourceLanguage;
use crate::syntax::Syntax;

/// A right output and a wrong one, for the operator that is guided by their difference.
const OUTPUTS: [&str; 2] = ["Case #1", "Case 1"];

/// A source in which `body` is the body of a function of the integers `x`, `y` and `n`.
fn in_a_function(body: &str, language: SourceLanguage) -> String {
    let body: String = body.lines().map(|line| format!("    {line}\n")).collect();
    match language {
        SourceLanguage::Python => format!("def f(x, y, n):\n{}", body.replace(";\n", "\n")),
        SourceLanguage::Java => {
            format!("class Main {{ int f(int x, int y, int n) {{\n{body}}} }}\n")
        }
        _ => format!("int f(int x, int y, int n) {{\n{body}}}\n"),
    }
}

fn assert_repaired(cases: &[Case], source_of: fn(&str, SourceLanguage) -> String) {
    let mut failures = Vec::new();
    for &Case(operator, languages, wrong, right) in cases {
        for &language in languages {
            let syntax = Syntax::parse(&source_of(wrong, language), language).unwrap();
            assert!(syntax.nodes().all(|node| !node.is_broken()), "{language:?}: {wrong}");
            let wanted = source_of(right, language);
            let repairing: Vec<_> = edits(&syntax, OUTPUTS, &[], &|| false)
                .into_iter()
                .filter(|edit| edit.apply(&syntax.text) == wanted)
                .map(|edit| edit.operator)
                .collect();
            if !repairing.contains(&Some(operator)) {
                failures.push(format!(
                    "{operator:?} in {language:?}: {wrong:?} became {right:?} only by {repairing:?}"
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn each_wrong_statement_is_repaired_by_its_operator() {
    assert_repaired(IN_A_FUNCTION, in_a_function);
}

#[test]
fn each_wrong_file_is_repaired_by_its_operator() {
    assert_repaired(WHOLE_FILES, |text, _| text.into());
}

#[test]
fn every_operator_has_a_case_in_just_the_languages_that_it_applies_to() {
    for &(operator, languages) in OPERATORS {
        for language in ALL {
            let has_case =
                IN_A_FUNCTION.iter().chain(WHOLE_FILES).any(|Case(tested, tested_in, ..)| {
                    *tested == operator && tested_in.contains(language)
                });
            assert_eq!(has_case, languages.contains(language), "{operator:?} in {language:?}");
        }
    }
}

#[test]
fn the_steps_limit_the_edits_in_the_same_way_in_every_run() {
    for &language in ALL {
        let text = in_a_function(&"x = g(x + 1, a[y]);\n".repeat(10), language);
        let syntax = Syntax::parse(&text, language).unwrap();
        let edited = |steps| -> Vec<String> {
            let listed = edits_within(&syntax, OUTPUTS, Work::new(steps, &|| false));
            listed.iter().map(|edit| edit.apply(&text)).collect()
        };
        let limited = edited(10_000);
        assert!(!limited.is_empty() && limited.len() < edited(usize::MAX).len() / 2);
        assert_eq!(limited, edited(10_000));
    }
}

#[test]
fn a_caller_can_stop_the_operators() {
    let syntax =
        Syntax::parse(&in_a_function("return x + 1;", SourceLanguage::C), SourceLanguage::C)
            .unwrap();
    assert!(!edits(&syntax, OUTPUTS, &[], &|| false).is_empty());
    assert!(edits(&syntax, OUTPUTS, &[], &|| true).is_empty());
}
