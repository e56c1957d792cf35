//! `quadrille grade` on what learning systems export, with a roster and several problems.

use serde_json::Value;

use crate::course::Course;
use crate::files_in;
use crate::zip::zip;

/// A program that reads `a` and `b`, and then runs these statements.
fn program(statements: &str) -> String {
    let start = "#include <stdio.h>\nint main(void) {\nint a = 0, b = 0;\n";
    format!("{start}{}\nreturn 0;\n}}\n", statements.replace("READ", "scanf(\"%d %d\", &a, &b);"))
}

fn printing(value: &str) -> String {
    program(&format!("READ printf(\"%d\\n\", {value});"))
}

/// It has the problems `sum` and `product`, of four tests each. Both have the answer 4 for `2 2`.
fn course() -> Course {
    let course = Course::new(&[]);
    for (number, [a, b]) in [[1, 2], [2, 2], [5, 7], [9, 3]].into_iter().enumerate() {
        for (problem, answer) in [("sum", a + b), ("product", a * b)] {
            course.write(&format!("{problem}/{number}.in"), format!("{a} {b}\n"));
            course.write(&format!("{problem}/{number}.out"), format!("{answer}\n"));
        }
    }
    course
}

/// These fields of each record, with `|` between them.
fn rows(course: &Course, words: &str, fields: &str) -> Vec<String> {
    let cell = |value: &Value| match value {
        Value::Null => "-".into(),
        Value::String(text) => text.clone(),
        Value::Array(items) if items.len() > 1 => items.len().to_string(),
        Value::Array(items) => items.first().and_then(Value::as_str).unwrap_or_default().into(),
        other => other.to_string().trim_end_matches(".0").into(),
    };
    let row =
        |record: &Value| Vec::from_iter(fields.split(' ').map(|it| cell(&record[it]))).join("|");
    course.results(words).iter().map(row).collect()
}

fn gbk(name: &str) -> Vec<u8> {
    encoding_rs::GBK.encode(name).0.into()
}

#[test]
fn a_zip_of_zips_with_names_in_gbk_is_graded_without_a_trace() {
    let (course, right) = (course(), printing("a + b"));
    let parts = [
        ("作业/src/main.c", format!("#include \"加法.h\"\n{}", printing("add(a, b)"))),
        ("作业/src/add.c", "int add(int a, int b) { return a + b; }".into()),
        ("作业/include/加法.h", "int add(int, int);".into()),
        ("作业/tests/test_add.c", "int main(void) { return 1; }".into()),
    ];
    let download = zip(&[
        ("第3次作业/郑伟.c", right.clone().into_bytes()),
        ("第3次作业/软件1班-2021001-张三.zip", zip(&parts.map(|(name, text)| (gbk(name), text)))),
        ("第3次作业/软件1班-2021002-李四.zip", zip(&[(gbk("代码.txt"), &right)])),
        ("第3次作业/软件1班-2021003-王五.zip", zip(&[(gbk("报告.docx"), "PK")])),
        ("第3次作业/名单.csv", Vec::new()),
    ]
    .map(|(name, contents)| (gbk(name), contents)));
    course.write("download.zip", download);
    assert_eq!(
        rows(&course, "grade sum download.zip", "number name verdict score unjudged"),
        [
            "2021001|张三|AC|100|作业/tests/test_add.c",
            "2021002|李四|AC|100|",
            "2021003|王五|-|-|报告.docx",
            "-|郑伟|AC|100|",
        ]
    );
    std::fs::create_dir(course.path("tmp")).unwrap();
    let mut command = course.command("grade sum download.zip");
    command.env("TMPDIR", course.path("tmp"));
    assert_eq!(crate::finish(command, "").status, 1);
    assert_eq!((files_in(&course.path("tmp")).len(), files_in(&course.path("")).len()), (0, 4));
}

#[test]
fn a_zip_that_leads_outside_or_is_too_large_is_refused() {
    let (course, right) = (course(), printing("a + b"));
    let escaping = zip(&[("a.c", &right), ("../../escaped.c", &right)]);
    // Its directory claims 3 GB, or else one byte.
    let claiming = |bytes: u32| {
        let mut archive = zip(&[("a.c", &right)]);
        let directory = archive.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
        archive[directory + 24..][..4].copy_from_slice(&bytes.to_le_bytes());
        archive
    };
    let deep = (0..3).fold(zip(&[("a.c", &right)]), |inner, _| zip(&[("inner.zip", inner)]));
    let many = zip(&Vec::from_iter((0..10_001).map(|number| (format!("{number}/"), ""))));
    let students = [
        (escaping.clone(), "leads outside it: ../../escaped.c"),
        (claiming(3 << 30), "more than 512 MB"),
        (claiming(1), "damaged"),
        (deep, "more than 4 zips"),
        (many, "10000 files"),
    ];
    let named =
        (0..).zip(&students).map(|(at, (archive, _))| (format!("202100{at}.zip"), &archive[..]));
    course.write(
        "all.zip",
        zip(&Vec::from_iter(named.chain([("2021009.c".into(), right.as_bytes())]))),
    );
    let results = course.results("grade sum all.zip");
    for (result, (_, cause)) in results.iter().zip(&students) {
        assert!(
            result["score"].is_null() && result["diagnosis"].as_str().unwrap().contains(cause),
            "{result}"
        );
    }
    assert_eq!(results[5]["verdict"], "AC");
    for (archive, cause) in [(escaping, "../../escaped.c"), (claiming(3 << 30), "2048 MB")] {
        course.write("all.zip", archive);
        let run = course.run("grade sum all.zip");
        assert!(run.status == 2 && run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn each_student_has_one_row_in_which_the_latest_try_counts() {
    let (course, right, wrong) = (course(), printing("a + b"), printing("a - b"));
    let with_part = format!("#include \"add.h\"\n{}", printing("add(a, b)"));
    for (name, text) in [
        ("2021001张三_第3次作业.c", &*right),
        ("2021001张三_第3次作业(1).c.txt", &wrong),
        ("2021002李四.c", &wrong),
        ("2021002李四_最终版.c", &right),
        ("2021003王五.c", &right),
        ("2021003王五(1).rar", ""),
        ("Ann Lee_31_assignsubmission_file/sum.c", &right),
        ("Ann Lee_31_assignsubmission_onlinetext/onlinetext.html", ""),
        ("hw3-bo/src/main.c", &right),
        ("hw3-bo/src/draft.c", "this is no C"),
        ("kimjo_LATE_77_901_main.c", &wrong),
        ("kimjo_LATE_77_902_main-1.c", &with_part),
        ("kimjo_LATE_77_903_add-1.c", "int add(int a, int b) { return a + b; }"),
        ("kimjo_LATE_77_904_add-1.h", "int add(int, int);"),
        ("赵六_20240315.c", &right),
        ("孙七_20240315.c", &wrong),
    ] {
        course.write(&format!("class/{name}"), text);
    }
    assert_eq!(
        rows(&course, "grade sum class", "number name verdict late tries"),
        [
            "2021001|张三|WA|false|2",
            "2021002|李四|-|false|2",
            "2021003|王五|-|false|2021003王五.c",
            "31|Ann Lee|AC|false|Ann Lee_31_assignsubmission_file/sum.c",
            "-|bo|AC|false|hw3-bo/src/main.c",
            "77|kimjo|AC|true|2",
            "-|孙七|WA|false|孙七_20240315.c",
            "-|赵六|AC|false|赵六_20240315.c",
        ]
    );
}

#[test]
fn the_sheet_follows_the_roster_and_keeps_long_numbers() {
    let (course, right) = (course(), printing("a + b"));
    let roster =
        "学号,姓名,ID\r\n202301010123,张三,1\r\n202301010124,李四,2\r\n7,\"Lee, Ann\",31\r\n";
    course.write("class/名单.csv", gbk(roster));
    course.write("class/张三实验报告.docx", "");
    course.write("class/202301010123.c", &right);
    course.write("class/Ann Lee_31_assignsubmission_file/a.c", printing("a * b"));
    course.write("class/202301010999王五.c", &right);
    assert_eq!(course.run("grade sum class --roster class/名单.csv --csv marks.csv").status, 1);
    let sheet = course.read("marks.csv");
    let mut reader = csv::Reader::from_reader(sheet.strip_prefix('\u{feff}').unwrap().as_bytes());
    let headings = reader.headers().unwrap().clone();
    let column = |name| headings.iter().position(|it| it == name).unwrap();
    let columns = ["Number", "Name", "Score", "Verdict", "Not judged", "Notes"].map(column);
    let rows = reader
        .records()
        .map(|row| columns.map(|at| row.as_ref().unwrap()[at].to_owned()).join("|"));
    assert_eq!(
        Vec::from_iter(rows),
        [
            "=\"202301010123\"|张三|100|AC|张三实验报告.docx|",
            "=\"202301010124\"|李四|0|||sent nothing",
            "7|Lee, Ann|25|WA||",
            "=\"202301010999\"|王五|100|AC||not on the roster",
        ]
    );
}

#[test]
fn a_file_finds_its_problem_by_its_name_or_else_by_its_tests() {
    let (course, sum, product) = (course(), printing("a + b"), printing("a * b"));
    let redirected = program("freopen(\"in\", \"r\", stdin);\nREAD printf(\"%d\\n\", a * b);");
    for (name, text) in [
        ("2021001/product.c", &*sum),
        ("2021001/sum.c", &sum),
        ("2021002/1.c", &product),
        ("2021002/2.c", &sum),
        ("2021003_x.c", &redirected),
        ("2021004_x.c", &sum),
        ("2021004_y.c", "int main( {"),
        ("2021005.c", &printing("4")),
    ] {
        course.write(&format!("class/{name}"), text);
    }
    assert_eq!(
        rows(
            &course,
            "grade sum=40 --tests 0 product=60 class",
            "problem verdict score total_score"
        ),
        [
            ["sum|AC|40|55", "product|WA|15|55"],
            ["sum|AC|40|100", "product|AC|60|100"],
            ["sum|-|0|0", "product|WA|0|0"],
            ["sum|AC|40|40", "product|CE|0|40"],
            ["sum|-|-|-", "product|-|-|-"],
        ]
        .concat()
    );
    for (words, cause) in
        [("sum=x", "points"), ("sum sum", "two problems"), ("sum ./none", "./none")]
    {
        let run = course.run(&format!("grade {words} class"));
        assert!(run.status == 2 && run.stderr.contains(cause), "{words}: {}", run.stderr);
    }
}

#[test]
fn the_score_without_accidents_stands_beside_the_verdict() {
    let course = course();
    let redirect = "freopen(\"in.txt\", \"r\", stdin);\n";
    for (name, text) in [
        ("a", program(&format!("{redirect}READ printf(\"%d\\n\", a + b);"))),
        ("b", program("READ printf(\" %d\\n\", a + b);")),
        (
            "c",
            format!(
                "#include <conio.h>\n{}",
                program("puts(\"a, b?\");\nREAD printf(\"%d\", a + b);")
            ),
        ),
        ("d", program(&format!("{redirect}READ printf(\"%d\\n\", a * b);"))),
        ("e", program("")),
    ] {
        course.write(&format!("class/{name}.c"), text);
    }
    assert_eq!(
        rows(&course, "grade sum class", "verdict score score_without_accidents accidents"),
        [
            "WA|0|100|opens-file",
            "PE|0|100|white-space",
            "CE|0|100|2",
            "WA|0|25|opens-file",
            "WA|0|0|"
        ]
    );
}

#[test]
fn pages_are_fit_to_hand_on_and_earlier_ones_are_told_apart() {
    let course = course();
    let pausing = format!("#include <stdlib.h>\n{}", program("if (a) system(\"pause\");"));
    for name in ["a", "b", "c", "left"] {
        course.write(&format!("class/{name}.c"), &pausing);
    }
    course.write("class/d.c", "void missing(void);\nint main(void) { missing(); }\n");
    course.write("class/e.c", program("puts(__FILE__);"));
    course.run("grade sum class --reports pages");
    std::fs::rename(course.path("class/left.c"), course.path("class/stayed.c")).unwrap();
    let run = course.run("grade sum class --reports pages --csv marks.csv");
    let index = course.read("pages/index.html");
    let (current, earlier) = index.split_once("Pages of an earlier run").unwrap();
    assert!(
        earlier.contains("left.c.html")
            && !current.contains("left.c")
            && !earlier.contains("stayed")
    );
    let said =
        [&run.stdout, &index, &course.read("marks.csv")].map(|it| it.matches("Line 5 has").count());
    assert_eq!(said, [1, 1, 0]);
    assert_eq!(files_in(&course.path("pages")).len(), 8);
    for file in files_in(&course.path("pages")) {
        let page = std::fs::read_to_string(file).unwrap();
        let folder = std::env::temp_dir().display().to_string();
        assert!(
            !page.contains('`') && !page.contains(&folder) && !page.contains("/usr/"),
            "{page}"
        );
    }
}
