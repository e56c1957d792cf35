//! An ICPC problem package, in the version of the format that is called legacy.

use std::collections::HashSet;
use std::path::Path;

use quadrille::judge::{Problem, Suite};
use quadrille::message::Language;
use serde_json::json;
use uuid::Uuid;

use super::assets::{self, Protocol};
use super::limits::{Limits, minds_white_space};
use super::statement::{LANGUAGES, Statement};
use super::tree::Tree;
use super::{html, latex};

/// With a problem's name, it makes the UUID that is the same in every package of that problem.
const NAMESPACE: Uuid = uuid::uuid!("86c1f6da-7d5c-408d-89ac-10637abaf264");

/// Drops each test that repeats an input, of which `verifyproblem` warns.
pub(super) fn fit(mut suite: Suite) -> Suite {
    let mut inputs = HashSet::new();
    suite.files.retain(|test| inputs.insert(test.input.clone()));
    suite
}

/// Whether the name of `folder` has only lower-case letters and digits. The format requires that,
/// since the folder's name is the problem's short name.
pub fn has_short_name(folder: &Path) -> bool {
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
    let is_allowed = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    folder.file_name().is_some_and(|name| name.as_encoded_bytes().iter().all(is_allowed))
}

/// The package, and the same as a zip for DOMjudge, whose statement is in this `language`.
pub(super) fn tree(problem: Problem, suite: &Suite, is_strict: bool, language: Language) -> Tree {
    let mut tree = Tree::default();
    for test in &suite.files {
        tree.add_test(if test.is_sample { "data/sample/" } else { "data/secret/" }, test, "ans");
    }
    if is_strict {
        tree.add("data/testdata.yaml", "input_validator_flags: --beyond\n");
    }
    let checker = assets::checker(problem, Protocol::Icpc);
    tree.add("problem.yaml", settings(problem, checker.is_some()));
    // The format has no field for the time, but problemtools and DOMjudge know this file.
    tree.add(".timelimit", format!("{}\n", Limits::of(problem).seconds));

    for (language, code) in LANGUAGES {
        let mut latex = latex::statement(&Statement::of(problem, language));
        if !latex.is_ascii() {
            latex.insert_str(0, "\\ifplastex\\else\\input{chinese.tex}\\fi\n");
        }
        tree.add(format!("problem_statement/problem.{code}.tex"), latex);
    }
    tree.add("problem_statement/chinese.tex", assets::text("statements/chinese.tex"));

    let validator = assets::text(&format!("validators/{}.py", problem.name()));
    tree.add("input_validators/validator/main.py", validator);
    tree.add("input_validators/validator/reading.py", assets::text("validators/reading.py"));
    if let Some(checker) = checker {
        tree.add("output_validators/validator/validator.cpp", checker);
    }
    tree.add("submissions/accepted/solution.cpp", assets::solution(problem));

    // DOMjudge shows no LaTeX, and takes the problem's id from the name of the zip.
    let mut zipped = tree.clone();
    zipped.add("problem.html", html::page(&Statement::of(problem, language), suite, language));
    tree.add(format!("{}.zip", problem.name()), zipped.zip());
    tree
}

fn settings(problem: Problem, has_checker: bool) -> String {
    // A JSON string is also a valid YAML string, so this quotes the title safely.
    let name = json!(Statement::of(problem, Language::English).title);
    let uuid = Uuid::new_v5(&NAMESPACE, problem.name().as_bytes());
    let megabytes = Limits::of(problem).megabytes;
    let validation = if has_checker {
        "validation: custom\n"
    } else if minds_white_space(problem) {
        "validator_flags: case_sensitive space_change_sensitive\n"
    } else {
        ""
    };
    // The format's list of licences has neither MIT nor Apache.
    format!(
        "name: {name}\n\
         uuid: {uuid}\n\
         source: Quadrille\n\
         license: permission\n\
         limits:\n  memory: {megabytes}\n\
         {validation}"
    )
}
