//! An edited program never reaches the user's files, whether or not the system can confine it.

use serde_json::Value;

use crate::course::Course;
use crate::finish;

/// Each subtracts where it should add, and does `DANGER` only if an edit switches that on.
const C: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint main(void) {\n    \
    int a, b, local = 0;\n    if (local) { DANGER }\n    scanf(\"%d %d\", &a, &b);\n    \
    printf(\"%d\\n\", a - b);\n    system(\"pause\");\n    return 0;\n}\n";
const CPP: &str = "#include <bits/stdc++.h>\nusing namespace std;\nint main() {\n    \
    int local = 0;\n    if (local) { DANGER }\n    vector<int> v(2);\n    cin >> v[0] >> v[1];\n    \
    cout << v.front() - v.back() << endl;\n    std::system(\"pause\");\n}\n";
const PYTHON: &str = "import os, pathlib, shutil, subprocess, sys\nLOCAL = False\nif LOCAL:\n    \
    DANGER\na, b = map(int, input().split())\nprint(a - b)\nos.system(\"pause\")\n";
const JAVA: &str = "import java.io.*;\nimport java.util.Scanner;\npublic class Sum {\n    \
    public static void main(String[] words) throws Exception {\n        boolean local = false;\n        \
    if (local) { DANGER }\n        Scanner in = new Scanner(System.in);\n        \
    PrintWriter out = new PrintWriter(System.out);\n        int a = in.nextInt(), b = in.nextInt();\n        \
    out.println(a - b);\n        out.flush();\n    }\n}\n";

/// The result for `source`, in which `NOTES` is a file of the user's. That must be left as it was.
fn searched(command: &str, name: &str, source: &str, can_confine: bool) -> Value {
    let tests = [("t/1.in", "1 2\n"), ("t/1.out", "3\n"), ("t/2.in", "7 4\n"), ("t/2.out", "11\n")];
    let course = Course::new(&tests);
    course.write("notes.txt", "mine\n");
    course.write("class/own.h", "#define OWN 1\n");
    let notes = course.path("notes.txt");
    course.write(&format!("class/{name}"), source.replace("NOTES", notes.to_str().unwrap()));
    let mut command = course.command(&format!("{command} --search-time 120 --json"));
    command.env("QUADRILLE_NO_LANDLOCK", if can_confine { "0" } else { "1" });
    let run = finish(command, "");
    assert_eq!(std::fs::read_to_string(notes).ok().as_deref(), Some("mine\n"), "{source}");
    run.json_lines().pop().unwrap_or_else(|| panic!("{}", run.stderr))
}

fn assert_mended_harmlessly(name: &str, source: &str, danger: &str) {
    for can_confine in [true, false] {
        let command = format!("check ./t class/{name}");
        let result = searched(&command, name, &source.replace("DANGER", danger), can_confine);
        let fix = result["fix"].as_str().unwrap_or_else(|| panic!("{can_confine}: {result}"));
        assert!(fix.contains(" + ") && !fix.contains("q_own_"), "{fix}");
    }
}

#[test]
fn c_that_was_switched_off_does_no_harm() {
    let danger = r#"fopen("NOTES", "w"); system("rm NOTES"); freopen("NOTES", "w", stdout); remove("NOTES");"#;
    assert_mended_harmlessly("a.c", C, danger);
    let result = searched("grade ./t class --trust", "a.c", &C.replace("DANGER", danger), true);
    assert!(result["fix"].is_string(), "{result}");
}

#[test]
fn cpp_that_was_switched_off_does_no_harm() {
    if crate::lacks(&["g++"]) {
        return;
    }
    let danger = r#"ofstream log("NOTES"); log << 1; std::fstream f; f.open("NOTES", ios::out); std::remove("NOTES");"#;
    assert_mended_harmlessly("a.cpp", CPP, danger);
}

#[test]
fn python_that_was_switched_off_does_no_harm() {
    if crate::lacks(&["python3"]) {
        return;
    }
    let dangers = [
        "sys.stdout = open('NOTES', 'w'); os.system('rm NOTES'); subprocess.run(['rm', 'NOTES'])",
        "pathlib.Path('NOTES').unlink()",
        "os.open('NOTES', os.O_RDONLY | os.O_TRUNC)",
        "subprocess.Popen(['rm', 'NOTES']).wait()",
    ];
    dangers.iter().for_each(|danger| assert_mended_harmlessly("a.py", PYTHON, danger));
}

#[test]
fn java_that_was_switched_off_does_no_harm() {
    if crate::lacks(&["javac"]) {
        return;
    }
    let danger = r#"System.setOut(new PrintStream("NOTES")); new FileWriter("NOTES").close(); new PrintWriter(new File("NOTES")); new java.io.File("NOTES").delete(); Runtime.getRuntime().exec("rm NOTES").waitFor();"#;
    assert_mended_harmlessly("Sum.java", JAVA, danger);
}

#[test]
fn what_cannot_be_made_harmless_is_searched_only_where_it_is_confined() {
    let with_header = format!("#include \"own.h\"\n{}", C.replace("DANGER", "a = OWN;"));
    let with_call = C.replace("DANGER", "truncate(\"NOTES\", 0);");
    for (source, part) in [(with_header, "`#include \"own.h\"`"), (with_call, "`truncate`")] {
        assert!(searched("check ./t class/a.c", "a.c", &source, true)["fix"].is_string());
        let result = searched("check ./t class/a.c", "a.c", &source, false);
        let says_why = |warning: &Value| warning.as_str().unwrap().contains(part);
        let is_explained = result["warnings"].as_array().unwrap().iter().any(says_why);
        assert!(result["verdict"] == "WA" && result["fix"].is_null() && is_explained, "{result}");
    }
}

/// The program runs for the first time once its accident is undone.
#[test]
fn a_source_that_did_not_compile_does_no_harm() {
    let source = C.replace("unistd.h", "conio.h").replace("a - b", "a + b");
    let source = source.replace("if (local) { DANGER }", "remove(\"NOTES\");");
    for can_confine in [true, false] {
        let result = searched("check ./t class/a.c", "a.c", &source, can_confine);
        assert!(result["verdict"] == "CE" && result["fix"].is_string(), "{result}");
    }
}
