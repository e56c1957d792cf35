//! Cases for the operators that are guided by the right output, or by a right program.

use super::cases::{ALL, BRACES, Case};
use super::costs::Operator::*;
use crate::source::SourceLanguage::{C, Cpp, Java, Python};

/// Bodies of a function, each with the right output and the wrong one.
pub(super) const BY_OUTPUT: &[(Case, [&str; 2])] = &[
    (
        Case(
            NumberStyleChange,
            BRACES,
            r#"printf("%d:%2d", x, y);"#,
            r#"printf("%02d:%02d", x, y);"#,
        ),
        ["01:30", "1:30"],
    ),
    (
        Case(NumberStyleChange, BRACES, r#"printf("%f%%", g());"#, r#"printf("%.2f%%", g());"#),
        ["1.50%", "1.500000%"],
    ),
    (
        Case(NumberStyleChange, BRACES, r#"printf("%d", x);"#, r#"printf("%3d", x);"#),
        ["  1  2", "12"],
    ),
    (
        Case(NumberStyleChange, &[Python], r#"print(f"{x}")"#, r#"print(f"{x:.2f}")"#),
        ["1.50", "1.5"],
    ),
    (
        Case(NumberStyleChange, &[Python], "print(x / y)", r#"print(format(x / y, ".2f"))"#),
        ["1.50", "1.5"],
    ),
    (
        Case(
            NumberStyleChange,
            &[Cpp],
            "cout << g();",
            "cout.precision(2);\ncout << fixed;\ncout << g();",
        ),
        ["1.50", "1.5"],
    ),
    (
        Case(
            FormatFitting,
            BRACES,
            r#"printf("%d %d", x, y);"#,
            r#"printf("min: %d, max: %d\n", x, y);"#,
        ),
        ["min: -1, max: 2\n", "-1 2"],
    ),
    (
        Case(FormatFitting, &[Python], r#"print(f"{x} {y}")"#, r#"print(f"{x}\n{y}")"#),
        ["1\n2\n", "1 2\n"],
    ),
    (Case(FormatFitting, &[Python], r#"print("sum is", x)"#, "print(x)"), ["3\n", "sum is 3\n"]),
    (Case(FormatFitting, &[Cpp], r#"cout << "sum is " << x;"#, "cout << x;"), ["3\n", "sum is 3"]),
    (
        Case(
            FormatFitting,
            &[C],
            "printf(\"x? \");\nscanf(\"%d\", &x);\nprintf(\"twice: %d\\n\", 2 * x);",
            "scanf(\"%d\", &x);\nprintf(\"%d\\n\", 2 * x);",
        ),
        ["4\n", "x? twice: 4\n"],
    ),
    (
        Case(
            CorrectionOfEveryPrint,
            ALL,
            "print(\"Yes\");\nprint(\"No\");",
            "print(\"yes\");\nprint(\"no\");",
        ),
        ["yes", "Yes"],
    ),
    (
        Case(PrintDeletion, ALL, "print(\"Number?\");\nx = input();", "x = input();"),
        ["1\n", "Number?\n1\n"],
    ),
    (
        Case(PrintDeletion, &[Python], r#"x = input("Number?")"#, "x = input()"),
        ["1\n", "Number?1\n"],
    ),
    (
        Case(FormatFitting, BRACES, r#"printf("%d has %d", x, y);"#, r#"printf("%d\n", y);"#),
        ["2\n", "7 has 2"],
    ),
    (
        Case(
            FormatFitting,
            BRACES,
            r#"printf("%d has %d of %d", x, y, n);"#,
            r#"printf("%d\n%d\n", y, n);"#,
        ),
        ["2\n3\n", "7 has 2 of 3"],
    ),
    (Case(PrintDeletion, ALL, "print(x);\nprint(y);", "print(y);"), ["1\n", "7\n1\n"]),
    (
        Case(
            PrintInsertion,
            &[C, Cpp],
            r#"if (x) puts("yes");"#,
            "if (x) puts(\"yes\");\nelse printf(\"no\\n\");",
        ),
        ["no\n", ""],
    ),
    (Case(PrintInsertion, &[Python], "x = g()", "x = g()\nprint(x)"), ["7\n", ""]),
    (Case(PrintInsertion, &[Java], "x = g();", "x = g();\nSystem.out.println(x);"), ["7\n", ""]),
    (Case(RealTypeChange, BRACES, "g(x / y);", "g((double) x / y);"), ["1.5", "1.0"]),
    (
        Case(
            RealTypeChange,
            &[C, Cpp],
            "int i, v;\nscanf(\"%d%d\", &i, &v);\nprintf(\"%d %d\", a[i], v);",
            "int i; double v;\nscanf(\"%d%lf\", &i, &v);\nprintf(\"%d %.1f\", a[i], v);",
        ),
        ["1 2.5", "1 2"],
    ),
    (
        Case(RealTypeChange, &[C], "float v;\nscanf(\"%d\", &v);", "float v;\nscanf(\"%f\", &v);"),
        ["1", "0"],
    ),
];

/// Bodies of a function, each with that of a donor, whose variables are `p`, `q` and `r`.
pub(super) const BY_DONOR: &[(Case, &str)] = &[
    (Case(DonorLiteral, ALL, "return x / 1440;", "return x / 3600;"), "return p / 3600;"),
    (Case(DonorLiteral, ALL, "return x / 1440;", "return x / 3600;"), "g(60 * 60);"),
    (Case(DonorLiteral, BRACES, "g('/', '/');", "g('#', '#');"), "return p == '#';"),
    (Case(DonorLiteral, ALL, r#"print("ok");"#, r#"print("fine");"#), r#"print("fine");"#),
    (Case(DonorFragment, ALL, "y = x / 60;", "y = x % 3600 / 60;"), "q = p % 3600 / 60;"),
    (
        Case(DonorFragment, ALL, "y = x % 10;\nreturn y;", "y = x % 10;\nn = n * y;\nreturn y;"),
        "q = p % 10;\nr = r * q;\nreturn q;",
    ),
];
