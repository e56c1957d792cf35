//! A folder as the problem. Its task is the largest of up to 50 numbers.

use serde_json::{Value, json};

use crate::course::Course;
use crate::submission::with;

const RIGHT: &str = r#"#include <stdio.h>
int main(void) {
    int count, best = -1000, number;
    scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        scanf("%d", &number);
        if (number > best) best = number;
    }
    printf("%d\n", best);
}
"#;

const GENERATOR: &str = r#"#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
    srand(atoi(argv[1]));
    int count = 6 + rand() % 45;
    printf("%d\n", count);
    while (count--) printf("%d%c", rand() % 201 - 100, count ? ' ' : '\n');
}
"#;

const VALIDATOR: &str = r#"#include <stdio.h>
int main(void) {
    int count, number;
    if (scanf("%d", &count) != 1 || count < 1 || count > 50) return 3;
    while (count--) if (scanf("%d", &number) != 1 || number < -100 || number > 100) return 3;
    return scanf("%d", &number) == EOF ? 0 : 3;
}
"#;

/// It takes any number that is at least the answer.
const CHECKER: &str = r#"#include <stdio.h>
int main(int argc, char **argv) {
    int found, answer;
    if (fscanf(fopen(argv[2], "r"), "%d", &found) != 1) return 2;
    fscanf(fopen(argv[3], "r"), "%d", &answer);
    if (found < answer) fputs("wrong answer too small\n", stderr);
    return found < answer;
}
"#;

fn course() -> Course {
    Course::new(&[
        ("max/1.in", "3\n4 9 2\n"),
        ("max/1.out", "9\n"),
        ("max/2.in", "2\r\n7 5"),
        ("max/2.ans", "\u{feff}7\r\n"),
        ("right.c", RIGHT),
        ("skips-last.c", &with(RIGHT, "i < count", "i < count - 1")),
        ("gen.c", GENERATOR),
        ("valid.c", VALIDATOR),
        ("checker.c", CHECKER),
    ])
}

fn numbers(result: &Value) -> Vec<i32> {
    let words = result["input"].as_str().unwrap().split_whitespace();
    words.map(|word| word.parse().unwrap()).collect()
}

#[test]
fn a_folder_of_tests_gives_the_verdict_the_line_and_the_edit() {
    let course = course();
    assert_eq!(course.results("check max skips-last.c")[0]["verdict"], "AC");
    course.write("max/10.in", "2\n1 8\n");
    course.write("max/10.out", "8\n");
    // With so few tests, other edits would pass too.
    for only in 11..20 {
        course.write(&format!("max/{only}.in"), format!("1\n{only}\n"));
        course.write(&format!("max/{only}.out"), format!("{only}\n"));
    }
    let result = course.results("check max skips-last.c --search-time 120").remove(0);
    let found = json!([result["verdict"], result["test"], result["passed"], result["actual"]]);
    assert_eq!(found, json!(["WA", "10.in", 2, "-1000\n"]));
    assert_eq!(result["lines"][0]["line"], 5);
    assert!(result["fix"].is_string());

    course.write("spaced.c", with(RIGHT, r#""%d\n""#, r#""%d \n""#));
    assert_eq!(course.results("check max spaced.c")[0]["verdict"], "AC");
    assert_eq!(course.results("check max spaced.c --compare exact")[0]["verdict"], "PE");
    course.write("real.c", with(RIGHT, r#""%d\n", best"#, r#""%f\n", best + 1e-4"#));
    assert_eq!(course.results("check max real.c")[0]["verdict"], "WA");
    assert_eq!(course.results("check max real.c --tolerance 1e-3")[0]["verdict"], "AC");
}

#[test]
fn a_program_gets_the_tests_own_bytes() {
    let counter = "#include <stdio.h>\nint main(void) { int n = 0; while (getchar() != EOF) n++; printf(\"%d\", n); }";
    let course = Course::new(&[("count.c", counter)]);
    let inputs: [(&[u8], &str); 5] = [
        (b"abc", "3"),
        (b"\xc4\xe3\xba\xc3\n", "5"),
        (b"caf\xe9", "4"),
        (b"\xef\xbb\xbfa\r\nb\r\n", "4"),
        (b"\xff\xfea\0\r\0\n\0", "2"),
    ];
    for (number, (input, answer)) in inputs.into_iter().enumerate() {
        course.write(&format!("bytes/{number}.in"), input);
        course.write(&format!("bytes/{number}.out"), answer);
    }
    assert_eq!(course.results("check bytes count.c")[0]["verdict"], "AC");
    course.write("bytes/2.out", "9");
    let saved = course.results("check bytes count.c")[0]["saved"].as_str().unwrap().to_owned();
    assert_eq!(std::fs::read(course.path(&saved)).unwrap(), b"caf\xe9");
}

#[test]
fn a_checker_is_tried_on_wrong_outputs_first() {
    let course = course();
    course.write("low.c", with(RIGHT, "best);", "best - 1);"));
    let verdicts = |flags: &str| {
        ["right.c", "low.c"]
            .map(|name| course.results(&format!("check max {name}{flags}"))[0]["verdict"].clone())
    };
    let for_hustoj = CHECKER.replace("argv[2]", "argv[0+3]").replace("argv[3]", "argv[2]");
    course.write("max/spj.c", for_hustoj.replace("found, answer", "found, answer = 0"));
    assert_eq!(verdicts(" --checker max/spj.c"), ["AC", "WA"]);
    course.write("high.c", with(RIGHT, "best);", "best + 1);"));
    assert_eq!(course.results("check max high.c")[0]["verdict"], "AC");

    let reports = [
        r#"fprintf(stderr, "points %d\n", found < answer ? 5 : 10); return 7;"#,
        r#"fputs(found < answer ? "partially correct (0)" : "ok", stderr); return 0;"#,
    ];
    for report in reports {
        course.write(
            "partial.c",
            with(
                CHECKER,
                r#"if (found < answer) fputs("wrong answer too small\n", stderr);"#,
                report,
            ),
        );
        assert_eq!(verdicts(" --checker partial.c"), ["AC", "WA"], "{report}");
    }
}

#[test]
#[ignore = "needs the sanitizers; .ci/run runs it"]
fn an_overflow_gets_its_line_and_a_wider_type() {
    let course = course();

    course.write("square/1.in", "1\n49336\n");
    course.write("square/1.out", "2434040896\n");
    course.write("b.c", with(RIGHT, "best);", "best * best);"));
    assert_eq!(course.results("check square b.c")[0]["lines"][0]["line"], 9);
    let result = course.results("check square b.c --search-time 120").remove(0);
    assert!(result["fix"].as_str().unwrap().contains("%lld"), "{result}");
}

#[test]
fn random_tests_find_a_fault_and_a_validator_shrinks_its_input() {
    let (course, check) =
        (course(), "check max skips-last.c --reference right.c --generator gen.c");
    let generated = numbers(&course.results(check)[0]);
    assert!(generated.len() > 6 && generated.len() == generated[0] as usize + 1, "{generated:?}");
    let shrunk = course.results(&format!("{check} --validator valid.c")).remove(0);
    assert!(matches!(numbers(&shrunk)[..], [1, _]), "{shrunk}");
    assert_eq!(shrunk["expected"], format!("{}\n", numbers(&shrunk)[1]));
}

#[test]
#[cfg(target_os = "linux")]
fn no_test_is_lost_to_its_name_and_no_run_finds_anothers_files() {
    use std::os::unix::ffi::OsStrExt;
    let course = course();
    for (gbk, number) in [(b"\xb2\xe2\xca\xd4", 1), (b"\xb1\xdf\xbd\xe7", 2)] {
        let name = course.path("max").join(std::ffi::OsStr::from_bytes(gbk));
        std::fs::write(name.with_extension("in"), format!("1\n{number}\n")).unwrap();
        std::fs::write(name.with_extension("out"), format!("{number}\n")).unwrap();
    }
    course.write("max/input5.txt", "1\n1\n");
    course.write("a.c", with(RIGHT, "printf(", "if (fopen(\"notes\", \"wx\")) printf("));
    let run = course.run("check max a.c");
    assert!(
        run.stdout.contains("all 4 tests") && run.stderr.contains("input5.txt"),
        "{}",
        run.stdout
    );
}

#[test]
fn a_checker_rules_by_testlibs_convention() {
    let course = course();
    for (name, printed) in [("a", "99"), ("b", "1"), ("c", "many")] {
        let source = format!("#include <stdio.h>\nint main(void) {{ puts(\"{printed}\"); }}\n");
        course.write(&format!("class/{name}.c"), source);
    }
    let results = course.results("grade max class --checker checker.c");
    assert_eq!(Vec::from_iter(results.iter().map(|it| &it["verdict"])), ["AC", "WA", "PE"]);
    assert!(results[1]["diagnosis"].as_str().unwrap().contains("too small"));
}

#[test]
fn a_fault_of_the_jury_is_no_verdict() {
    let course = course();
    course.write("crash.c", "int main(void) { return *(volatile int *)0; }\n");
    course.write("fails.c", "int main(void) { return 3; }\n");
    course.write("idle.c", "int main(void) { return 0; }\n");
    course.write("broken.c", "int main(");
    course.write("least.c", with(&with(RIGHT, "-1000", "1000"), "> best", "< best"));
    course.write("lone/1.in", "1\n1\n");
    course.write("later.c", with(CHECKER, "return found < answer;", "return answer == 4;"));
    for number in 1..=4 {
        course.write(&format!("later/{number}.in"), format!("1\n{number}\n"));
        course.write(&format!("later/{number}.out"), format!("{number}\n"));
    }
    let faults = [
        ("max --reference crash.c --generator gen.c", "the reference crash.c crashes on "),
        ("max --reference right.c --generator crash.c", "generator crash.c crashes with seed 1"),
        ("max --reference broken.c", "it does not compile"),
        ("max --reference least.c", "does not give the answer to"),
        ("max --checker fails.c", "the checker fails.c crashes"),
        (
            "max --reference right.c --generator gen.c --validator fails.c",
            "the validator fails.c rejects",
        ),
        ("later --checker later.c", "rejects the answer to 4.in itself"),
        ("max --checker idle.c", "accepts junk"),
        ("max --generator gen.c", "needs a `--reference`"),
        ("lone", "1.in has no answer"),
        ("uva227 --reference right.c", "a problem of your own"),
    ];
    for (words, cause) in faults {
        let run = course.run(&format!("check {words} right.c"));
        assert!(run.status == 2 && run.stderr.contains(cause), "{words}: {}", run.stderr);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn an_icpc_package_brings_its_own_programs_and_comparison() {
    let course = course();
    let files = [
        ("problem.yaml", "name: Largest\nvalidator_flags: float_tolerance 1e-3\n"),
        ("data/sample/1.in", "2\n9 4\n"),
        ("data/sample/1.ans", "9\n"),
        ("data/secret/group/1.in", "4\n11 25 13 47\n"),
        ("data/secret/group/1.ans", "47\n"),
        ("submissions/accepted/right.c", RIGHT),
        ("input_validators/valid.c", &VALIDATOR.replace("? 0 : 3", "? 42 : 43")),
    ];
    files.iter().for_each(|(name, text)| course.write(&format!("package/{name}"), text));
    course.write("near.c", with(RIGHT, r#""%d\n", best"#, r#"" %f", best + 1e-4"#));
    assert_eq!(course.results("check package near.c")[0]["verdict"], "AC");
    assert_eq!(numbers(&course.results("check package skips-last.c")[0]).len(), 2);

    course.write("package/problem.yaml", "validation: custom interactive\n");
    assert!(course.run("check package right.c").stderr.contains("is interactive"));
}
