use super::error::FirstError;
use super::{paste, rules};
use crate::backend::Compilation;
use crate::source::SourceLanguage::{self, C, Cpp, Java, Python};

fn cleaned(text: &str, language: SourceLanguage) -> String {
    let clean = |text: String, cleaner: &paste::Cleaner| {
        cleaner(&text, language).map_or(text, |remedy| remedy.text)
    };
    paste::CLEANERS.iter().fold(text.into(), clean)
}

#[test]
fn the_damage_of_a_paste_is_undone() {
    let pasted = "代码如下：\r\n1. #include\r\n2. #include\r\n3. int main() {\r\n4.     \
                  printf(&quot;%d\r\n5. &quot;, strlen(s));\r\n6. }\r\n版权声明 https://a.example/b\r\n";
    let code = "#include <stdio.h>\r\n#include <string.h>\r\nint main() {\r\n    \
                printf(\"%d\\n\", strlen(s));\r\n}\r\n";
    assert_eq!(cleaned(pasted, C), code);
    let pasted = "My answer is this\n```python\n1 for i in a:\n2     print(i &lt; 2)\n```\n";
    assert_eq!(cleaned(pasted, Python), "for i in a:\n    print(i < 2)\n");
}

#[test]
fn code_that_only_looks_pasted_is_left_alone() {
    let sources = [
        "/*\n Exercise one\n 1. read\n 2. print\n*/\nint a[] = {\n1,\n2,\n3};\nmain()\n{\nputs(\"&lt;\");\n}\n",
        "int main() {\n    puts(\"a);\n    puts(\"b);\n    return 0\n",
    ];
    for source in sources {
        assert_eq!(cleaned(source, C), source);
    }
}

/// Each case has a source, the compiler's words, the kind of error and the first edit.
#[test]
fn each_compilers_words_lead_to_the_edit() {
    let cases = [
        (
            C,
            "f() {\n\tg() h();\n}",
            "m:2:12: error: expected ‘;’ before ‘h’",
            "unexpected",
            "\tg(); h();",
        ),
        (
            C,
            "f() {\n\tg()\n}",
            "m:2:5: error: expected ';' after expression\n1 error generated.",
            "missing",
            "\tg();",
        ),
        (
            C,
            "f() {\n  prinft(s);\n}",
            "m:2:3: error: call to undeclared function 'prinft'",
            "misspelt",
            "printf(s)",
        ),
        (C, "f() {\n  prinft(s);\n}", "  \"_prinft\", referenced from:", "misspelt", "printf(s)"),
        (C, "int mian() {}", "undefined reference to `WinMain@16'", "no-main", "int main()"),
        (
            C,
            "#include <studio.h>\n",
            "m:1:10: fatal error: 'studio.h' file not found",
            "no-header",
            "<stdio.h>",
        ),
        (
            C,
            "f() {\n  if (a) {\n    g();\n  h();\n}",
            "m:5:1: error: expected declaration or statement at end of input",
            "unclosed",
            "g();\n  }\n  h();",
        ),
        (
            Cpp,
            "#include <iostream>\nf() { cout; }",
            "m:2:7: error: use of undeclared identifier 'cout'",
            "needs-std",
            "using namespace std;",
        ),
        (
            Cpp,
            "f() { cin << a; }",
            "m:1:11: error: no match for ‘operator<<’",
            "stream",
            "cin >> a",
        ),
        (
            C,
            "f() {\n\tif (a); {} else {}\n}",
            "m:2:13: error: expected expression\n1 error generated.",
            "lone-else",
            "if (a) {}",
        ),
        (
            C,
            "f() {\n\tputs(\"a);\n}",
            "m:2:7: error: expected expression\n1 error generated.",
            "open-quote",
            "puts(\"a\");",
        ),
        (
            Cpp,
            "#include <iostream>\nstd::vector<int> v;",
            "m:2:18: error: implicit instantiation of undefined template 'std::vector<int>'",
            "needs-header",
            "<vector>",
        ),
        (
            Cpp,
            "\tstruct P { int v; }\nint main() {}",
            "m:1:20: error: expected ';' after struct definition\n  struct P { int v; }\n    ^",
            "missing",
            "int v; };",
        ),
        (
            Java,
            "class A { Scanner s; }",
            "m:1: error: cannot find symbol\nx\n          ^\n  symbol:   class Scanner",
            "needs-header",
            "import java.util.*;",
        ),
        (
            Python,
            "if a:\n  b\nelse if c:\n  d",
            "m:3: error: SyntaxError: expected ':'",
            "other-sign",
            "elif c:",
        ),
        (
            Python,
            "if a:\n  b\n   c",
            "m:3: error: IndentationError: unexpected indent",
            "bad-indent",
            "\n  c",
        ),
    ];
    for (language, source, messages, kind, edited) in cases {
        let compilation =
            Compilation { program: None, messages: messages.into(), file_name: "m".into() };
        let error = FirstError::of(&compilation, source, language).unwrap();
        let reading = rules::read(source, language, &error).unwrap();
        assert_eq!(reading.why.code(), format!("compile-{kind}"), "{messages}");
        assert!(reading.remedies[0].text.contains(edited), "{}", reading.remedies[0].text);
    }
}

#[test]
fn no_rule_panics_wherever_its_error_points() {
    let pieces: Vec<_> =
        "a|if|for|else|int|(|)|{|}|;|,|=|%|\"|'|\\|\n|\r\n| |\t|字|\u{feff}|#include|1 |2 |&lt;|:"
            .split('|')
            .collect();
    let errors = [
        "expected ')' before 'a'",
        "'a' undeclared",
        "redefinition of 'a'",
        "'else' without",
        "missing terminating",
        "invalid operands to binary %",
        "a.h: No such file",
        "non-static variable a",
        "unreported exception a",
        "IndentationError",
        "TabError",
        "expected ':'",
        "forgot a comma",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let mut remedies = 0;
    for _ in 0..3000 {
        let source: String =
            (0..random.usize(..20)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let language = [C, Cpp, Java, Python][random.usize(..4)];
        let words = errors[random.usize(..errors.len())];
        let messages = format!("m:{}:{}: error: {words}", random.usize(..4), random.usize(..9));
        let compilation = Compilation { program: None, messages, file_name: "m".into() };
        let error = FirstError::of(&compilation, &source, language).unwrap();
        remedies +=
            rules::read(&source, language, &error).map_or(0, |reading| reading.remedies.len());
        cleaned(&source, language);
    }
    assert!(remedies > 300, "{remedies}");
}
