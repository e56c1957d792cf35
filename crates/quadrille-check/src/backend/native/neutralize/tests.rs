use super::neutralize;
use crate::source::SourceLanguage::{self, C, Cpp, Java, Python};

fn refusal(text: &str, language: SourceLanguage) -> Option<String> {
    neutralize(text, language, &[]).err()
}

#[test]
fn a_name_is_renamed_however_it_is_hidden() {
    let sources = [
        "int creat(); int f() { return creat(\"a\", 0); }",
        "int f() { return cre\\\nat(\"a\", 0); }",
        "#define GO creat\n#if 0\n#elif 1\nint x = '\"'; GO; /* \" */\n#endif",
        "int f() { puts(\"\\\\\"); creat(\"//\", 0); }",
        "// a comment\rint f() { creat(\"a\", 0); }",
    ];
    for source in sources {
        let text = neutralize(source, C, &[]).unwrap();
        let body = text.split_once("#line 1\n").unwrap().1;
        assert!(body.contains("q_own_creat"), "{body}");
        assert_eq!(body.matches("creat").count(), body.matches("q_own_creat").count(), "{body}");
    }
}

#[test]
fn lines_and_conditions_stay_as_they_are() {
    let source = "#include /*\n*/ \"stdio.h\" // own\n#define A \\\n 1\n#if A && LOCAL\nputs(\"x\");\n#endif\n";
    let text = neutralize(source, C, &[]).unwrap();
    let lines: Vec<&str> = text.split_once("#line 1\n").unwrap().1.lines().collect();
    assert_eq!(lines[4..], ["#if q_own_A && LOCAL", "puts(\"x\");", "#endif"]);
}

#[test]
fn what_cannot_be_seen_through_is_refused() {
    let cases = [
        ("#include \"own.h\"\n", C, "#include \"own.h\""),
        ("#include <filesystem>\n", Cpp, "#include <filesystem>"),
        ("#import <stdio.h>\n", C, "#import"),
        ("#define JOIN(a, b) a##b\n", C, "##"),
        ("char *s = \"??/\";", C, "??/"),
        ("class A { String s = \"\\u0022\"; }", Java, "\\u0022"),
        ("import sys, ctypes as c\n", Python, "ctypes as c"),
        ("if 0:\n    from helper import x\n", Python, "helper"),
        ("__import__('ctypes')\n", Python, "__import__"),
    ];
    for (source, language, part) in cases {
        assert_eq!(refusal(source, language).as_deref(), Some(part));
    }
    assert_eq!(refusal("puts(\"###\");", C), None);
    assert_eq!(refusal("import os.path\nfrom math import pi as p\n", Python), None);
    let with_flag = |flag: &str| neutralize("", C, &[flag.into()]).is_ok();
    assert!(["-O2", "-DLOCAL", "-std=c++11", "-Wall"].into_iter().all(with_flag));
    assert!(!["-Dputs=system", "more.c", "-include", "-Wl,more.o"].into_iter().any(with_flag));
}

#[test]
fn java_keeps_only_the_classes_that_are_known() {
    let source = "import java.io.File;\nclass Own { Object a = new RandomAccessFile(), b = new java.io.File(\"\"), c = List.class.newInstance(); }";
    let text = neutralize(source, Java, &[]).unwrap();
    let wanted = "\nclass Own { Object a = new q_own_RandomAccessFile(), b = new q_own_File(\"\"), c = List.class.q_own_newInstance(); }";
    assert!(text.starts_with(wanted), "{text}");
}
