//! Tests of the operators, which need the parsers but no compiler.

use super::cases::{ALL, Case, IN_A_FUNCTION, WHOLE_FILES};
use super::costs::OPERATORS;
use super::guided_cases::{BY_DONOR, BY_OUTPUT};
use super::work::Work;
use super::{edits, edits_within};
use crate::source::{Source, SourceLanguage};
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

/// A donor in which `body` is the body of a function of the integers `p`, `q` and `r`.
fn donor(body: &str, language: SourceLanguage) -> Source {
    let text = in_a_function(body, language)
        .replace("int x, int y, int n", "int p, int q, int r")
        .replace("x, y, n", "p, q, r");
    Source {
        path: "donor".into(),
        name: "donor".into(),
        language,
        text,
        encoding: "UTF-8",
        parts: Vec::new(),
        headers: Vec::new(),
    }
}

/// Describes each language in which the case's operator does not make the right code of the wrong.
fn failures(
    case: &Case,
    source_of: fn(&str, SourceLanguage) -> String,
    outputs: [&str; 2],
    donor_body: Option<&str>,
) -> Vec<String> {
    let &Case(operator, languages, wrong, right) = case;
    let mut failures = Vec::new();
    for &language in languages {
        let syntax = Syntax::parse(&source_of(wrong, language), language).unwrap();
        assert!(syntax.nodes().all(|node| !node.is_broken()), "{language:?}: {wrong}");
        let wanted = source_of(right, language);
        let donors = donor_body.map(|body| donor(body, language));
        let repairing: Vec<_> = edits(&syntax, outputs, donors.as_slice(), &|| false)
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
    failures
}

fn assert_none(failures: impl Iterator<Item = String>) {
    let failures: Vec<_> = failures.collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn each_wrong_statement_is_repaired_by_its_operator() {
    assert_none(IN_A_FUNCTION.iter().flat_map(|case| failures(case, in_a_function, OUTPUTS, None)));
}

#[test]
fn each_wrong_file_is_repaired_by_its_operator() {
    assert_none(
        WHOLE_FILES.iter().flat_map(|case| failures(case, |text, _| text.into(), OUTPUTS, None)),
    );
}

#[test]
fn each_wrong_print_is_repaired_by_its_output() {
    assert_none(
        BY_OUTPUT.iter().flat_map(|(case, outputs)| failures(case, in_a_function, *outputs, None)),
    );
}

#[test]
fn each_wrong_fragment_is_repaired_by_its_donor() {
    assert_none(
        BY_DONOR.iter().flat_map(|(case, body)| failures(case, in_a_function, OUTPUTS, Some(body))),
    );
}

#[test]
fn no_edit_shows_a_name_or_a_comment_of_a_donor() {
    let body = "q = p * 77;\nq = secret(p) * 77;\nq = p.secret * 77;\nq = secret * 77;\nprint(f(\"{secret}\"));";
    for &language in ALL {
        let mut donor = donor(body, language);
        if language != SourceLanguage::Python {
            donor.text =
                donor.text.replacen("q = p * 77;", "q = p * 77; q = p /* secret */ * 78;", 1);
        }
        donor.text = donor.text.replace("q ", "secret_q ").replace("q,", "secret_q,");
        let syntax =
            Syntax::parse(&in_a_function("y = x * 2;\nprint(\"a\");", language), language).unwrap();
        let edited: Vec<_> = edits(&syntax, OUTPUTS, &[donor], &|| false)
            .iter()
            .map(|edit| edit.apply(&syntax.text))
            .collect();
        assert!(edited.iter().any(|text| text.contains("y = x * 77")), "{language:?}");
        assert_none(edited.into_iter().filter(|text| text.contains("secret")));
    }
}

#[test]
fn a_wrong_limit_is_cheaper_to_change_than_the_step_towards_it() {
    let source = |limit, step| {
        in_a_function(&format!("g(n == {limit});\nreturn f(2, y, n + {step});"), SourceLanguage::C)
    };
    let syntax = Syntax::parse(&source(10, 1), SourceLanguage::C).unwrap();
    let all = edits(&syntax, OUTPUTS, &[], &|| false);
    let cost =
        |wanted: String| all.iter().find(|edit| edit.apply(&syntax.text) == wanted).unwrap().cost;
    assert!(cost(source(5, 1)) < cost(source(10, 2)));
}

#[test]
fn every_operator_has_a_case_in_just_the_languages_that_it_applies_to() {
    for &(operator, languages) in OPERATORS {
        for language in ALL {
            let has_case = IN_A_FUNCTION
                .iter()
                .chain(WHOLE_FILES)
                .chain(BY_OUTPUT.iter().map(|(case, _)| case))
                .chain(BY_DONOR.iter().map(|(case, _)| case))
                .any(|Case(tested, tested_in, ..)| {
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
            let listed = edits_within(&syntax, OUTPUTS, &[], Work::new(steps, &|| false));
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
