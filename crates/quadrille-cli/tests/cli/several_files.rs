//! Programs of several files, whose folders, sources and headers have Chinese names.

use encoding_rs::{Encoding, GBK, UTF_8};
use serde_json::Value;

use crate::course::Course;

const MAIN: &str = r#"#include <string.h>
#include <stdio.h>
#include <pair.h>
#include "加法.h" // 两个整数的和
int main(void) {
    struct pair both;
    scanf("%d %d", &both.a, &both.b);
    printf("%d\n", add(both) + (int)strlen(""));
    return 0;
}
"#;

const PART: &str = "#include \"../头文件/加法.h\" // 计算两个整数的和\n\
                    int add(struct pair both) { return both.a + both.b; }\n";

/// The header `pair.h` is reached in two ways, and `string.h` has the name of a system's.
fn project(encoding: &'static Encoding, main: &str, part: &str) -> Course {
    let course = Course::new(&[("sum/1.in", "2 3\n"), ("sum/1.out", "5\n")]);
    for (name, text) in [
        ("源文件/主程序.c", main),
        ("计算/加法.c", part),
        ("头文件/加法.h", "#include \"pair.h\"\nint add(struct pair);\n"),
        ("头文件/pair.h", "#pragma once\nstruct pair { int a, b; };\n"),
        ("头文件/string.h", "#error\n"),
    ] {
        course.write(&format!("班级/张三/{name}"), encoding.encode(&text.replace('\n', "\r\n")).0);
    }
    course
}

fn check(course: &Course) -> Value {
    course.results("check sum 班级/张三 --time-limit 20").remove(0)
}

#[test]
fn a_project_in_utf_8_or_gbk_is_accepted() {
    for encoding in [UTF_8, GBK] {
        let result = check(&project(encoding, MAIN, PART));
        assert_eq!(result["verdict"], "AC", "{encoding:?}: {result}");
    }
    let result = project(GBK, MAIN, PART).results("grade sum 班级 --time-limit 20").remove(0);
    assert_eq!(result["verdict"], "AC", "{result}");
}

#[test]
fn faults_are_told_by_the_files_own_names_and_lines() {
    let main = MAIN.replace("return 0;", "static int spare[2];\n    return spare[both.b] == 9;");
    let result = check(&project(GBK, &main, PART));
    assert_eq!(result["lines"][0]["line"], 10, "{result}");
    let result = check(&project(GBK, MAIN, &PART.replace("both.b", "both.c")));
    assert!(result["diagnosis"].as_str().unwrap().contains("加法.c:2:"), "{result}");
}

#[test]
fn a_python_module_with_a_chinese_name_is_imported() {
    if crate::lacks(&["python3"]) {
        return;
    }
    let course = Course::new(&[
        ("sum/1.in", "2 3\n"),
        ("sum/1.out", "5\n"),
        ("班级/张三/作业.py", "from 加法 import add\nprint(add(input()))\n"),
        ("班级/张三/加法.py", "def add(line):\n    return sum(map(int, line.split()))\n"),
    ]);
    assert_eq!(check(&course)["verdict"], "AC");
}

#[cfg(target_os = "linux")]
#[test]
fn a_confined_program_gets_no_classmates_header() {
    let main = MAIN.replace("<string.h>", "\"../../李四/答案.h\"");
    let course = project(GBK, &main, PART);
    course.write("班级/李四/答案.h", "#include <string.h>\n");
    assert_eq!(check(&course)["verdict"], "AC");
    assert_eq!(course.results("grade sum 班级 --time-limit 20")[0]["verdict"], "CE");
}
