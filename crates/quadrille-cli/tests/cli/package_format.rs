//! Judging on a problem package, by the format's own rules. The task is to add two numbers.

use crate::course::Course;

const LATEST: &str = "problem_format_version: 2025-09\n";

/// A C program that has the sum in `sum` when it comes to the statement `printed`.
fn adder(declared: &str, printed: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <time.h>\n{declared}\nint main(void) {{\n  int a, b;\n  \
         scanf(\"%d %d\", &a, &b);\n  int sum = a + b;\n  {printed};\n  return 0;\n}}\n"
    )
}

/// An output validator that reads the output as `found`, and then does what `ruling` says.
fn validator(ruling: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <string.h>\nint main(int argc, char **argv) {{\n  \
         int a, b, found;\n  char path[999];\n  fscanf(fopen(argv[1], \"r\"), \"%d %d\", &a, &b);\n  \
         if (scanf(\"%d\", &found) != 1) return 43;\n  strcpy(path, argv[3]);\n  {ruling};\n  return 42;\n}}\n"
    )
}

fn package(problem: &str, more: &[(&str, &str)]) -> Course {
    let course = Course::new(&[
        ("p/problem.yaml", problem),
        ("p/data/secret/a/1.in", "1 2\n"),
        ("p/data/secret/a/1.ans", "3\n"),
        ("right.c", &adder("", r#"printf("%d\n", sum)"#)),
        ("near.c", &adder("", r#"printf("%d\n", sum + 1)"#)),
        ("far.c", &adder("", r#"printf("%d\n", sum + 9)"#)),
    ]);
    more.iter().for_each(|(name, text)| course.write(&format!("p/{name}"), text));
    course
}

fn verdicts<const N: usize>(course: &Course, programs: [&str; N]) -> [String; N] {
    programs.map(|name| {
        course.results(&format!("check p {name}"))[0]["verdict"].as_str().unwrap().into()
    })
}

#[test]
fn each_test_has_the_flags_of_its_nearest_group() {
    let same_test = [("data/secret/b/1.in", "1 2\n"), ("data/secret/b/1.ans", "3\n")];
    let loose = ("data/secret/testdata.yaml", "output_validator_flags: float_tolerance 2\n");
    let course = package("name: Sum\n", &[&same_test[..], &[loose]].concat());
    assert_eq!(verdicts(&course, ["near.c", "far.c"]), ["AC", "WA"]);
    course.write(
        "p/data/secret/b/testdata.yaml",
        "output_validator_flags: {name: default, flags: ''}\n",
    );
    let result = course.results("check p near.c").remove(0);
    assert_eq!([&result["verdict"], &result["test"]], ["WA", "data/secret/b/1.in"]);
    course
        .write("p/data/secret/b/1.yaml", "output_validator_args: [float_absolute_tolerance, 1]\n");
    assert_eq!(verdicts(&course, ["near.c"]), ["AC"]);
}

#[test]
fn only_full_marks_are_accepted() {
    let scoring = |file: &str, full: f64| {
        validator(&format!(
            r#"fprintf(fopen(strcat(path, "{file}"), "w"), "%f", found == a + b ? {full:?} : found == a + b + 1 ? {full:?} / 2 : 0.0)"#
        ))
    };
    let latest = format!("{LATEST}type: scoring\n");
    let formats = [
        (
            "type: scoring\nvalidation: custom score\n",
            "output_validators/v.c",
            scoring("score.txt", 7.0),
        ),
        (&latest, "output_validator/v.c", scoring("score.txt", 100.0)),
        (&latest, "output_validator/v.c", scoring("score_multiplier.txt", 1.0)),
    ];
    for (problem, path, validator) in formats {
        let course = package(problem, &[(path, &validator)]);
        assert_eq!(
            verdicts(&course, ["right.c", "near.c", "far.c"]),
            ["AC", "WA", "WA"],
            "{problem}"
        );
    }
}

#[test]
fn a_validator_may_have_scripts_several_files_and_constants() {
    let main = format!("int slack(void);\n{}", validator("if (found > a + b + slack()) return 43"));
    let course = package(
        &format!("{LATEST}constants: {{slack: 1}}\n"),
        &[
            ("data/secret/a/1.ans", ""),
            ("data/secret/a/1.in.download", "1 2\n"),
            ("output_validator/main.c", &main),
            ("output_validator/slack.c", "int slack(void) { return {{slack}}; }\n"),
        ],
    );
    assert_eq!(verdicts(&course, ["near.c", "far.c"]), ["AC", "WA"]);
    assert_eq!(course.run("check p right.c").stderr, "");
    course.write(
        "p/output_validator/build",
        "echo 'int slack(void) { return 0; }' > none.c; cc -o run main.c none.c\n",
    );
    assert_eq!(verdicts(&course, ["right.c", "near.c"]), ["AC", "WA"]);
    assert!(!course.path("p/output_validator/run").exists());
}

#[test]
fn included_headers_are_there_and_a_large_output_may_be_allowed() {
    let course =
        package("limits: {output: 3}\n", &[("include/c/add.h", "#define ADD(a, b) (a + b)\n")]);
    course.write("class/a.c", adder("#include \"add.h\"", r#"printf("%2000000d\n", ADD(sum, 0))"#));
    course.write("class/b.c", adder("", r#"printf("%4000000d\n", sum)"#));
    let results = course.results("grade p class");
    assert_eq!([&results[0]["verdict"], &results[1]["verdict"]], ["AC", "OLE"]);
}

#[test]
fn a_derived_time_limit_follows_the_slowest_accepted_submission() {
    let busy = |seconds| {
        adder(
            "",
            &format!(r#"while (clock() < {seconds} * CLOCKS_PER_SEC) {{}} printf("%d\n", sum)"#),
        )
    };
    let course = package(
        &format!("{LATEST}limits: {{time_resolution: 0.1}}\n"),
        &[("submissions/accepted/a.c", &busy(0.0)), ("submissions/accepted/b.c", &busy(0.3))],
    );
    course.write("slow.c", busy(1.5));
    assert_eq!(verdicts(&course, ["p/submissions/accepted/b.c", "slow.c"]), ["AC", "TLE"]);
    course
        .write("p/submissions/submissions.yaml", "accepted/{b,c}.*: {use_for_time_limit: false}\n");
    assert_eq!(verdicts(&course, ["p/submissions/accepted/b.c"]), ["TLE"]);
}

#[test]
fn a_part_that_is_not_supported_is_refused_by_name() {
    let parts = [
        ("data/secret/test_group.yaml", "args: [quick]\n", "args"),
        ("data/secret/a/1.files/table.txt", "", "1.files"),
        ("data/secret/testdata.yaml", "grading: custom\n", "grading"),
        ("include/c/main.c", "", "include/c/main.c"),
        ("include/default/table.txt", "", "table.txt"),
        ("static_validator/v.c", "", "static_validator"),
        ("problem.yaml", "problem_format_version: 2031-01\n", "2031-01"),
        ("problem.yaml", "languages: [cpp, java]\n", "languages"),
    ];
    for (path, text, name) in parts {
        let run = package(LATEST, &[(path, text)]).run("check p right.c");
        assert!(run.status == 2 && run.stderr.contains(name), "{name}: {}", run.stderr);
    }
}
