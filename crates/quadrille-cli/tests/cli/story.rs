//! Without any edit, `check` tells how the wrong output comes about, and names a place.

use serde_json::Value;

use crate::course::Course;

const LARGEST: &str = r#"#include <stdio.h>
int main(void) {
    int n, a[9], best = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i < n; i++)
        if (a[i] > best)
            best = a[i];
    printf("max %d\n", best);
    return 0;
}
"#;

/// The result for a program that should print the largest number.
fn check(name: &str, source: &str) -> Value {
    let course = Course::new(&[
        ("t/1.in", "2\n1 5\n"),
        ("t/1.out", "max 5\n"),
        ("t/2.in", "3\n4 9 2\n"),
        ("t/2.out", "max 9\n"),
        (name, source),
    ]);
    course.results(&format!("check ./t {name} --search-time 0")).remove(0)
}

/// Checks that the story has a step at `line` with these words, and that the line is a place.
fn assert_told(result: &Value, line: usize, words: &str) {
    let story = result["story"].as_array().unwrap();
    let says_so =
        |step: &Value| step["line"] == line && step["what"].as_str().unwrap().contains(words);
    assert!(story.len() <= 6 && story.iter().any(says_so), "{result}");
    assert!(
        result["lines"].as_array().unwrap().iter().any(|place| place["line"] == line),
        "{result}"
    );
}

#[test]
fn a_wrong_value_leads_to_its_assignment() {
    let result = check("a.c", &LARGEST.replace("best = a[i]", "best = a[i] + 1"));
    assert_told(&result, 8, "sets `best` to 6. Here a[i] = 5");
    let last = result["story"].as_array().unwrap().last().unwrap();
    assert!(last["line"] == 9 && last["what"].as_str().unwrap().contains("`max 6"), "{result}");
    assert_eq!(result["lines"][0]["line"], 8);
}

#[test]
fn extra_output_leads_to_the_test_that_let_it_through() {
    let source = LARGEST.replace("return 0;", "if (n > 1)\nprintf(\"%d\\n\", n);");
    assert_told(&check("a.c", &source), 10, "`n > 1` is true. Here n = 2.");
}

#[test]
fn a_debugging_line_is_not_blamed_on_its_values() {
    let source = LARGEST.replace("return 0;", "while (1) {\nprintf(\"%d\\n\", best);\nbreak; }");
    let result = check("a.c", &source);
    assert_eq!(result["lines"][0]["line"], 11, "{result}");
    assert_eq!(result["story"].as_array().unwrap().len(), 1, "{result}");
}

#[test]
fn an_array_is_called_too_small_only_where_its_size_could_help() {
    let in_function = "void set(int *to) { to[9] = 0; }\nint main";
    let through_parameter =
        LARGEST.replace("int main", in_function).replace("return 0;", "set(a); puts(\"!\");");
    let indexed = |index| LARGEST.replace("return 0;", &format!("a[{index}] = 0; puts(\"!\");"));
    for (source, is_too_small) in
        [(indexed("n + 7"), true), (indexed("n - 4"), false), (through_parameter, false)]
    {
        let result = check("a.c", &source);
        assert_eq!(result["lines"].to_string().contains("too small"), is_too_small, "{result}");
    }
}

#[test]
fn python_is_followed_through_loops_and_unpacking() {
    if crate::lacks(&["python3"]) {
        return;
    }
    let start = "input()\nrows = [['max', min(map(int, input().split()))]]\nfor row in rows:\n";
    for printed in ["*row", "' '.join(str(item) for item in row)"] {
        let result = check("a.py", &format!("{start}    print({printed})\n"));
        assert_told(&result, 3, "The loop sets `row` to ['max', 1]");
        assert_told(&result, 2, "sets `rows` to");
    }
}

#[test]
fn a_scanf_that_fails_is_named() {
    let source = LARGEST.replace("\"%d\", &a", "\",%d\", &a").replace("a[9]", "a[9] = {0}");
    assert_told(&check("a.c", &source), 5, "fails to read `a[i]`");
}

#[test]
fn a_value_is_followed_into_a_cpp_function() {
    let source = "#include <iostream>
int larger(int x, int y) { return x < y ? x : y; }
int main() {
    std::ios::sync_with_stdio(false);
    int n, x, best = 1;
    std::cin >> n;
    while (std::cin >> x) best = larger(best, x);
    std::cout << \"max \" << best << '\\n';
}";
    assert_told(&check("a.cpp", source), 2, "gives back 1. Here x = 1, y = 5.");
}

#[test]
fn missing_output_leads_to_the_test_that_skipped_it() {
    if crate::lacks(&["python3"]) {
        return;
    }
    let source =
        "input()\nbest = max(map(int, input().split()))\nif best < 0:\n    print('max', best)\n";
    assert_told(&check("a.py", source), 3, "`best < 0` is false. Here best = 5.");
}

#[test]
fn java_is_followed_through_its_own_writer() {
    if crate::lacks(&["javac"]) {
        return;
    }
    let source = "public class Main { public static void main(String[] arguments) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    java.io.PrintWriter out = new java.io.PrintWriter(System.out);
    int best = 0;
    for (int n = in.nextInt(); n > 0; n--)
        best += in.nextInt();
    out.println(\"max \" + best);
    out.close();
} }";
    assert_told(&check("Main.java", source), 6, "sets `best` to 6");
}

#[test]
fn a_program_that_breaks_the_probes_still_gets_its_output_line() {
    let source = "#include <cstdio>
struct { int best : 8; } all;
int main() {
    int n;
    if (scanf(\"%d\", &n) == 1) all.best = n;
    printf(\"max %d\\n\", all.best);
}";
    let result = check("a.cpp", source);
    assert_told(&result, 6, "prints `max 2\\n`");
    assert_eq!(result["story"].as_array().unwrap().len(), 1);
}

#[test]
fn an_unfinished_program_is_told_so_where_it_starts() {
    for (body, words) in [
        ("/* scanf, printf */", "far from finished"),
        ("puts(\"max 1\");", "never reads"),
        ("getchar();", "no statement that prints"),
    ] {
        let result =
            check("a.c", &format!("#include <stdio.h>\n\nint main(void) {{\n{body}\n}}\n"));
        let first = &result["lines"][0];
        assert!(first["line"] == 3 && first["why"].as_str().unwrap().contains(words), "{result}");
    }
}
