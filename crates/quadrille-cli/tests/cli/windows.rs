//! `check` as a student meets it on Windows. `.ci/windows` runs these under Wine, with GCC 5.3.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use encoding_rs::GBK;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::submission::{C, PYTHON, Submission, with};
use crate::{command, finish};

/// A check of few tests, whose limits leave room for a busy machine.
fn checking(source: &Submission, flags: &str) -> Command {
    let mut command = command();
    command.current_dir(&source.folder).args(["check", "kattis2048", source.name, "--json"]);
    command.args(["--tests", "0"]).args(flags.split_whitespace());
    for (flag, usual) in [("--search-time", "600"), ("--time-limit", "20")] {
        command.args((!flags.contains(flag)).then(|| format!("{flag}={usual}")));
    }
    command
}

fn result_of(command: Command) -> Value {
    let run = finish(command, "");
    run.json_lines().pop().unwrap_or_else(|| panic!("{}", run.stderr))
}

/// Judges `source` on one test, whose answer is `ok`.
fn on_one_test(name: &'static str, source: &str, flags: &str) -> (Submission, Command) {
    let source = Submission::new(name, source);
    let tests = source.folder.path().join("tests");
    fs::create_dir(&tests).unwrap();
    fs::write(tests.join("1.in"), "4\n").unwrap();
    fs::write(tests.join("1.out"), "ok\n").unwrap();
    let mut command = command();
    command.current_dir(&source.folder).args(["check", "tests", name, "--json", "--search-time=0"]);
    command.args((!flags.contains("--time-limit")).then_some("--time-limit=20"));
    command.args(flags.split_whitespace());
    (source, command)
}

fn outcome(name: &'static str, source: &str, flags: &str) -> Value {
    let (_source, command) = on_one_test(name, source, flags);
    result_of(command)
}

fn main_with(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main() {{\n{body}\n}}\n"
    )
}

fn assert_fixed_at(result: &Value, line: usize, edited: &str) {
    let has_edit = result["fix"].as_str().is_some_and(|fix| fix.contains(edited));
    assert!(has_edit && result["lines"][0]["line"] == line, "{result}");
}

#[test]
fn a_gbk_source_in_a_chinese_folder_gets_a_patch_in_its_own_bytes() {
    let home = tempfile::Builder::new().prefix("张三 ").tempdir().unwrap();
    let text =
        with(C, "line < 4; line++) {", "line < 3; line++) { // 每一行").replace('\n', "\r\n");
    fs::write(home.path().join("作业.c"), GBK.encode(&text).0).unwrap();
    let source = Submission { folder: home, name: "作业.c" };
    let mut command = checking(&source, "--patch 修改.diff");
    command.env("TMP", source.folder.path()).env("TEMP", source.folder.path());
    let result = result_of(command);
    assert!(result["verdict"] == "WA" && result["input"].is_string(), "{result}");
    assert_fixed_at(&result, 7, "line < 4; line++) { // 每一行\r\n");
    let patch = fs::read(source.folder.path().join("修改.diff")).unwrap();
    let added = GBK.encode("\n+    for (int line = 0; line < 4; line++) { // 每一行\r\n").0;
    assert!(patch.windows(added.len()).any(|bytes| *bytes == *added));
}

#[test]
fn a_header_in_a_chinese_folder_is_found_and_gbk_output_is_read() {
    let home = tempfile::Builder::new().prefix("李四").tempdir().unwrap();
    fs::write(home.path().join("words.h"), GBK.encode("#define WORDS \"无解\"\n").0).unwrap();
    let text = format!("#include \"words.h\"\n{}", main_with("puts(WORDS);"));
    fs::write(home.path().join("a.c"), text).unwrap();
    let result = Submission { folder: home, name: "a.c" }.verdict(&[]);
    assert_eq!(result["actual"], "无解\n", "{result}");
}

/// Most edits of this loop crash or never end, which the fork server has to survive.
#[test]
fn cpp_with_streams_and_containers_gets_its_edit() {
    let changes = [
        ("<stdio.h>\n", "<bits/stdc++.h>\nstd::vector<int> board(16);"),
        ("int board[16], way;", "int way; std::ios::sync_with_stdio(false);"),
        (r#"scanf("%d", &board[i])"#, "std::cin >> board[i]"),
        (r#"scanf("%d", &way)"#, "std::cin >> way"),
        (r#"printf("%d%s", board[i], i % 4 == 3 ? "\n" : " ")"#, "std::cout << board[i] << ' '"),
        ("return 0;", "exit(0);"),
        ("along * 4 + line", "along * 4 + i"),
    ];
    let text = changes.iter().fold(C.into(), |text: String, (old, new)| with(&text, old, new));
    assert_fixed_at(&result_of(checking(&Submission::new("a.cpp", text), "")), 11, "4 + line");
}

#[test]
fn endless_loops_get_their_edits() {
    let c = with(C, "for (int i = 0; i < 16; i++) scanf", "for (int i = 0; i < 16; i += 0) scanf");
    let result = result_of(checking(&Submission::new("a.c", c), "--time-limit 1"));
    assert_eq!(result["verdict"], "TLE");
    assert_fixed_at(&result, 5, "i += 1");
    let python = Submission::new("作业.py", with(PYTHON, "        i += 1\n", "        i += 0\n"));
    assert_fixed_at(&result_of(checking(&python, "--time-limit 3")), 11, "i += 1");
}

#[test]
fn an_index_out_of_bounds_is_found_without_sanitizers() {
    let body = "static int a[4], b[4]; int n;\nscanf(\"%d\", &n);\nb[0] = a[n];\nputs(\"ok\");";
    let result = outcome("a.c", &main_with(body), "");
    let first = &result["lines"][0];
    assert_eq!((&result["verdict"], &first["line"]), (&json!("AC"), &json!(7)), "{result}");
    assert!(first["why"].as_str().unwrap().contains("index 4 out of bounds for type 'int [4]'"));
}

#[test]
fn a_crash_and_each_limit_have_their_verdicts() {
    let hog = "for (;;) { char *volatile more = malloc(1 << 20); memset(more, 1, 1 << 20); }";
    let cases = [
        ("*(volatile int *)0 = 1;", "", "RE", "bad memory access"),
        (hog, "--memory-limit 50", "MLE", "50 MB"),
        ("for (volatile int i = 0; i < 1;) {}", "--time-limit 0.2", "TLE", ""),
        ("_sleep(600000);", "--time-limit 0.2", "TLE", ""),
        ("for (;;) puts(\"ok\");", "", "OLE", ""),
    ];
    for (body, flags, verdict, words) in cases {
        let result = outcome("a.c", &main_with(body), flags);
        let crash = result["crash"].as_str().unwrap_or_default();
        assert!(result["verdict"] == verdict && crash.contains(words), "{body}: {result}");
    }
}

#[test]
fn what_a_judge_takes_is_accepted() {
    let body = r#"static char large[1 << 28]; volatile char deep[20 << 20]; char text[40];
        *(volatile char *)large = *deep = 0;
        sprintf(text, "%lld %.1Lf %zu", 1LL << 40, 0.5L, sizeof(char));
        if (!strcmp(text, "1099511627776 0.5 1")) system("echo ok");
        system("pause");"#;
    let result = outcome("a.c", &main_with(body), "--memory-limit 100");
    assert_eq!(result["verdict"], "AC", "{result}");
}

/// Windows removes no file that a living process has open.
#[test]
fn a_child_of_the_program_does_not_outlive_it() {
    let folder = tempdir().unwrap();
    let held = folder.path().join("held");
    let text = format!(
        "#include <process.h>\n#include <stdio.h>\n#include <stdlib.h>\n\
         int main(int count, char **words) {{\n\
         if (count > 1) for (fopen({held:?}, \"w\");;) _sleep(1000);\n\
         _spawnl(_P_DETACH, words[0], \"child\", \"child\", NULL);\n\
         while (!fopen({held:?}, \"r\")) {{}}\nputs(\"ok\");\n}}\n"
    );
    assert_eq!(outcome("a.c", &text, "")["verdict"], "AC");
    fs::remove_file(held).unwrap();
}

#[test]
fn a_validator_is_built_to_take_unix_line_ends() {
    // testlib chooses the line end in this way.
    let validator = "#include <stdio.h>\n#include <fcntl.h>\nint main() { _setmode(0, _O_BINARY);\n\
        getchar();\n#ifndef FOR_LINUX\nif (getchar() != '\\r') return 3;\n#endif\nreturn getchar() != '\\n'; }";
    let (source, command) = on_one_test("a.c", &main_with("puts(\"ok\");"), "--validator valid.c");
    fs::write(source.folder.path().join("valid.c"), validator).unwrap();
    let run = finish(command, "");
    assert!(run.status == 0 && !run.stderr.contains("valid.c"), "{}", run.stderr);
}

/// Builds a program at `path` that passes its arguments on to the `tool` on the search path.
fn forwarder(path: &Path, tool: &str) {
    let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH").unwrap()).collect();
    let real = folders.iter().map(|folder| folder.join(tool)).find(|it| it.is_file()).unwrap();
    let text = format!(
        "#include <process.h>\n#include <stdio.h>\n#include <string.h>\n#include <windows.h>\n\
         int main() {{ char *rest = strchr(GetCommandLineA() + 1, '\"') + 1;\n\
         static char path[9999]; sprintf(path, \"%s;%s\", {:?}, getenv(\"PATH\"));\n\
         SetEnvironmentVariableA(\"PATH\", path);\n\
         return _spawnl(_P_WAIT, {real:?}, {real:?}, rest, NULL); }}\n",
        real.parent().unwrap()
    );
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let mut gcc = Command::new("gcc");
    gcc.args(["-x", "c", "-", "-o"]).arg(path);
    assert_eq!(finish(gcc, text).status, 0);
}

#[test]
#[ignore = "needs a machine where no editor has installed a compiler; .ci/windows runs it"]
fn tools_off_the_path_are_found_or_asked_for() {
    let data = tempdir().unwrap();
    let check = |name, text: &str, flags: &[&str]| {
        let (_source, mut command) = on_one_test(name, text, "");
        command.args(flags).env("PATH", data.path()).env("LOCALAPPDATA", data.path());
        finish(command, "")
    };
    let right = &main_with("puts(\"ok\");");
    let said = check("a.c", right, &[]).stderr;
    assert!(said.contains("Install Red Panda C++") && said.contains("MSVC"), "{said}");
    assert!(check("a.c", right, &["--compiler", "cl.exe"]).stderr.contains("not supported"));

    let editor = data.path().join("editor");
    forwarder(&editor.join(r"MinGW64\bin\gcc.exe"), "gcc.exe");
    assert_eq!(check("a.c", right, &["--compiler", editor.to_str().unwrap()]).status, 0);
    forwarder(&data.path().join(r"Programs\Python\Launcher\py.exe"), "python.exe");
    fs::rename(editor, data.path().join(r"Programs\Dev-Cpp")).unwrap();
    for (name, text) in [("a.c", &**right), ("a.py", "print('ok')\n")] {
        let run = check(name, text, &[]);
        assert_eq!(run.status, 0, "{}", run.stderr);
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut command = command();
    command.args(["gen", "uva227", "--cases", "50000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &*ended.stderr), (Some(0), &b""[..]));
}

#[test]
#[ignore = "opens a browser; .ci/windows runs it"]
fn a_double_click_serves_the_page() {
    // As after a double click, it has no arguments and a console of its own.
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    let mut command = command();
    command.creation_flags(CREATE_NO_WINDOW).stdin(Stdio::null()).stderr(Stdio::null());
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let fetch = |line: String| {
        let address = line.split('/').nth(2)?;
        let mut page = std::net::TcpStream::connect(address).ok()?;
        write!(page, "GET / HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").ok()?;
        BufReader::new(page).lines().next()?.ok()
    };
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
    let reply = line.and_then(Result::ok).and_then(fetch);
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(reply.as_deref(), Some("HTTP/1.1 200 OK"));
}

#[test]
fn a_wait_for_a_key_is_named() {
    let text = format!("#include <conio.h>\n{}", main_with("getch();"));
    let result = outcome("a.c", &text, "--time-limit 0.3");
    let lines = result["lines"].as_array().unwrap();
    assert!(lines.iter().any(|it| it["line"] == 6 && it["confidence"] == "sure"), "{result}");
    assert!(result["warnings"].to_string().contains("not on a judge that runs Linux"), "{result}");
}
