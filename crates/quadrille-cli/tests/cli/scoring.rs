//! Tests as teachers and judges keep them, and the scores that their settings give.

use crate::course::Course;
use crate::zip::zip;

/// Each test's input is its number, and so is its answer. The program `N.c` fails only the test N.
fn course(tests: &[&str], settings: &[(&str, &str)]) -> Course {
    let course = Course::new(settings);
    for (number, files) in (1..).zip(tests) {
        files.split(' ').for_each(|name| course.write(&format!("p/{name}"), format!("{number}\n")));
        let body = format!("int n; scanf(\"%d\", &n); printf(\"%d\\n\", n == {number} ? 0 : n);");
        course.write(
            &format!("class/{number}.c"),
            format!("#include <stdio.h>\nint main(void) {{ {body} }}\n"),
        );
    }
    course
}

fn scores(course: &Course, problem: &str) -> Vec<f64> {
    let results = course.results(&format!("grade {problem} class"));
    results.iter().map(|result| result["score"].as_f64().unwrap()).collect()
}

fn refusal(course: &Course) -> String {
    let run = course.run("check p class/1.c");
    assert_eq!(run.status, 2, "{}", run.stdout);
    run.stderr
}

#[test]
fn inputs_find_their_answers_by_a_word_or_a_folder() {
    let tests =
        ["input1.txt output1.txt", "in/2.txt out/2.txt", "in/3.in out/3.ans", "a.in4 a.out4"];
    let course = course(&tests, &[]);
    assert_eq!(scores(&course, "p"), [75.0; 4]);
    course.write("p/input5.txt", "5\n");
    assert!(refusal(&course).contains("input5.txt has no answer"));
    assert!(
        refusal(&self::course(&["first.txt second.txt"], &[])).contains("first.txt, second.txt")
    );
}

#[test]
fn a_packages_groups_give_their_points_as_a_whole() {
    let tests = ["sample/1", "secret/a/2", "secret/a/3", "secret/b/4", "secret/b/5"];
    let tests = tests.map(|name| format!("data/{name}.in data/{name}.ans"));
    let tests = tests.each_ref().map(String::as_str);
    let legacy = [
        ("p/problem.yaml", "type: scoring"),
        ("p/data/testdata.yaml", "on_reject: continue"),
        ("p/data/sample/testdata.yaml", "accept_score: 0"),
        ("p/data/secret/a/testdata.yaml", "accept_score: 30\ngrader_flags: min"),
        ("p/data/secret/b/testdata.yaml", "accept_score: 35\non_reject: break"),
    ];
    assert_eq!(scores(&course(&tests, &legacy), "p"), [100.0, 70.0, 70.0, 30.0, 65.0]);
    let current = [
        ("p/problem.yaml", "type: scoring\nproblem_format_version: 2025-09"),
        ("p/data/secret/a/test_group.yaml", "max_score: 30"),
        (
            "p/data/secret/b/test_group.yaml",
            "max_score: 70\nscore_aggregation: sum\nrequire_pass: sample",
        ),
    ];
    assert_eq!(scores(&course(&tests, &current), "p=10"), [3.0, 7.0, 7.0, 6.5, 6.5]);
}

#[test]
fn hydros_subtasks_are_followed_and_the_rest_is_refused_by_name() {
    let config = "time: 2s\nmemory: 64m\nsubtasks:\n\
        - {id: 1, score: 20, cases: [{input: a, output: b}, {input: c, output: d}]}\n\
        - {id: 2, type: sum, if: [1], cases: [{input: e, output: f, score: 30}, {input: g, output: h}]}";
    let course = course(&["a b", "c d", "e f", "g h"], &[("p/config.yaml", config)]);
    assert_eq!(scores(&course, "p"), [0.0, 0.0, 70.0, 50.0]);
    for (setting, name) in [
        ("filename: sum", "filename"),
        ("type: interactive", "interactive"),
        ("checker_type: lemon", "lemon"),
    ] {
        course.write("p/config.yaml", format!("{setting}\n{config}"));
        assert!(refusal(&course).contains(name), "{name}");
    }
    let by_names = self::course(&["a1-1.in a1-1.out", "a1-2.in a1-2.out", "a2-1.in a2-1.out"], &[]);
    by_names.write("p/config.yaml", "checker_type: strict");
    assert_eq!(scores(&by_names, "p"), [50.0; 3]);
}

#[test]
fn a_polygon_package_makes_its_missing_tests_and_may_be_a_zip() {
    let settings = r#"<problem><judging input-file="" output-file=""><testset name="tests">
        <time-limit>2000</time-limit><memory-limit>268435456</memory-limit>
        <input-path-pattern>tests/%02d</input-path-pattern>
        <answer-path-pattern>tests/%02d.a</answer-path-pattern>
        <tests><test group="a" points="10"/><test group="b" points="40"/><test group="b" cmd="gen 3"/></tests>
        <groups><group name="a" points-policy="each-test"/><group name="b" points-policy="complete-group">
        <dependencies><dependency group="a"/></dependencies></group></groups></testset></judging>
        <files><executables><executable><source path="gen.c"/></executable></executables></files>
        <assets><solutions><solution tag="main"><source path="main.c"/></solution></solutions></assets>
        </problem>"#;
    let files = [
        ("problem.xml", settings),
        ("tests/01", "1\r\n"),
        ("tests/01.a", "1\r\n"),
        ("tests/02", "2\n"),
        ("gen.c", "#include <stdio.h>\nint main(int count, char **words) { puts(words[1]); }"),
        ("main.c", "#include <stdio.h>\nint main(void) { putchar(getchar()); }"),
    ];
    let course = course(&["x", "y", "z"], &[]);
    course.write("sum.zip", zip(&files));
    assert_eq!(scores(&course, "sum.zip"), [0.0, 20.0, 20.0]);
    course.write("p/problem.xml", settings.replace("input-file=\"\"", "input-file=\"sum.in\""));
    assert!(refusal(&course).contains("input-file=\"sum.in\""));
}

#[test]
fn a_validators_part_of_the_points_counts() {
    let validator = "#include <stdio.h>\nint main(int count, char **words) { char path[999]; int n = 0;\n\
        scanf(\"%d\", &n); if (n < 0 || n > 2 || getchar() != 10) return 43;\n\
        sprintf(path, \"%sscore_multiplier.txt\", words[3]);\n\
        fputs(n ? \"1\" : \"0.5\", fopen(path, \"w\")); return 42; }";
    let settings = [
        ("p/problem.yaml", "type: scoring\nproblem_format_version: 2025-09"),
        ("p/output_validator/validator.c", validator),
    ];
    let tests = ["data/secret/1.in data/secret/1.ans", "data/secret/2.in data/secret/2.ans"];
    assert_eq!(scores(&course(&tests, &settings), "p"), [75.0; 2]);
}
