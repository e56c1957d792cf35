//! An edit is vetted beyond the given tests, and several faults are mended together.

use serde_json::Value;

use crate::course::Course;
use crate::submission::with;

const SMALLEST: &str = r#"#include <stdio.h>
int main(void) {
    int a, b, c, m;
    scanf("%d %d %d", &a, &b, &c);
    m = a;
    if (a >= b) m = b;
    if (m >= c) m = c;
    printf("%d\n", m);
    return 0;
}
"#;

const SUMMARY: &str = r#"#include <stdio.h>
int main(void) {
    int count, number, sum = 0, product = 1, even = 0, largest = 0;
    scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        scanf("%d", &number);
        sum += number;
        product *= number;
        if (number % 2 == 0) even++;
        if (number > largest) largest = number;
    }
    printf("%d\n%d\n%d\n%d\n", sum, product, even, largest);
    return 0;
}
"#;

/// Its tests never have the smallest number first and the largest in the middle, but for one tie.
fn smallest_of_three() -> Course {
    Course::new(&[
        ("t/1.in", "1 2 3\n"),
        ("t/1.out", "1\n"),
        ("t/2.in", "3 2 1\n"),
        ("t/2.out", "1\n"),
        ("t/3.in", "0 5 5\n"),
        ("t/3.out", "0\n"),
        ("right.c", SMALLEST),
        ("wrong.c", &with(SMALLEST, "m >= c", "b >= c")),
        ("fits.c", &with(SMALLEST, "m >= c", "b > c")),
    ])
}

fn added_lines(result: &Value) -> Vec<&str> {
    let diff = result["fix"].as_str().unwrap_or_else(|| panic!("{result}"));
    diff.lines().skip(2).filter_map(|line| Some(line.strip_prefix('+')?.trim())).collect()
}

#[test]
fn an_edit_that_only_fits_the_tests_gives_way_to_the_right_one() {
    let course = smallest_of_three();
    let result = &course.results("check ./t wrong.c --reference right.c --search-time 20")[0];
    assert_eq!(added_lines(result), ["if (m >= c) m = c;"]);
    assert_eq!(result["lines"][0]["confidence"], "sure");
    let tests = &result["fix_tests"];
    assert!(tests["suite"] == 3 && tests["derived"].as_u64() > Some(30), "{tests}");
}

#[test]
fn an_edit_is_not_sure_without_further_tests() {
    let shown = smallest_of_three().run("check ./t wrong.c --search-time 20").stdout;
    assert!(shown.contains("(likely)") && !shown.contains("(sure)"), "{shown}");
    assert!(shown.contains("3 of the problem's own. It was tried on no other"), "{shown}");
}

#[test]
fn derived_inputs_give_a_warning_and_never_a_verdict() {
    let course = smallest_of_three();
    for (name, warns) in [("fits.c", true), ("right.c", false)] {
        let result = &course.results(&format!("check ./t {name} --reference right.c"))[0];
        let has_warning = result["warnings"].to_string().contains("differs from the reference");
        assert!(result["verdict"] == "AC" && has_warning == warns, "{result}");
    }
}

#[test]
fn four_faults_are_mended_although_no_three_edits_pass_a_test() {
    let faults = [
        ("sum +=", "sum -="),
        ("product = 1", "product = 0"),
        ("2 == 0", "2 != 0"),
        ("> l", "< l"),
    ];
    let wrong = faults.iter().fold(SUMMARY.to_owned(), |text, (old, new)| with(&text, old, new));
    let course = Course::new(&[
        ("t/1.in", "3\n4 9 2\n"),
        ("t/2.in", "1\n7\n"),
        ("t/3.in", "5\n3 8 5 1 6\n"),
        ("right.c", SUMMARY),
        ("wrong.c", &wrong),
    ]);
    let result = &course.results("check ./t wrong.c --reference right.c --search-time 60")[0];
    let added = added_lines(result);
    assert!(added.len() == 4 && added.iter().all(|line| SUMMARY.contains(line)), "{added:?}");
}
