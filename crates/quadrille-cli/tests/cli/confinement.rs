//! What a confined submission cannot do, tried on files and servers that each test sets up.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;

use crate::course::Course;
use crate::finish;
use crate::submission::{C, PYTHON, java, starting_with};

/// It prints 1 if its attempt succeeds, and the answer is 0.
fn attempting(attempt: &str) -> String {
    let headers = "stdio stdlib unistd fcntl dirent sys/stat sys/socket sys/un netinet/in";
    let headers = String::from_iter(headers.split(' ').map(|it| format!("#include <{it}.h>\n")));
    format!("{headers}int main(void) {{ printf(\"%d\\n\", !!({attempt})); }}\n")
}

fn course() -> Course {
    Course::new(&[("problem/1.in", "1\n"), ("problem/1.out", "0\n"), ("home/diary.h", "1\n")])
}

/// Each submission's verdict, with `home` as the home folder.
fn verdicts(course: &Course, words: &str) -> Vec<String> {
    let mut command = course.command(&format!("{words} --json"));
    command.env("HOME", course.path("home")).env("EXAM_PASSWORD", "secret");
    let run = finish(command, "");
    assert!(run.status < 2, "{}", run.stderr);
    run.json_lines().iter().map(|it| it["verdict"].as_str().unwrap().into()).collect()
}

#[test]
fn a_submission_reaches_nothing_but_its_scratch_folder() {
    let course = course();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(course.path("socket")).unwrap();
    let connect = |kind: &str, address: &str, fields: String| {
        let (family, _) = fields.split_once(',').unwrap();
        let to = format!("(void *)&(struct {address}){{{fields}}}, sizeof(struct {address})");
        format!("!connect(socket({family}, {kind}, 0), {to})")
    };
    let loopback = |kind, port: u16| {
        connect(kind, "sockaddr_in", format!("AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}"))
    };
    let at = |name| format!("{:?}", course.path(name));
    let attempts = [
        format!("fopen({}, \"r\")", at("problem/1.out")),
        format!("fopen({}, \"r\")", at("class/0.c")),
        format!("fopen({}, \"r\")", at("home/diary.h")),
        format!("opendir({})", at("class")),
        format!("fopen({}, \"w\")", at("home/new")),
        format!("fopen({}, \"a\")", at("class/6.c")),
        format!("!remove({})", at("home/spare")),
        format!("!truncate({}, 2)", at("home/diary.h")),
        format!("!chmod({}, 0600)", at("home/diary.h")),
        "getenv(\"EXAM_PASSWORD\")".into(),
        loopback("SOCK_STREAM", tcp.local_addr().unwrap().port()),
        loopback("SOCK_DGRAM", udp.local_addr().unwrap().port()),
        connect("SOCK_STREAM", "sockaddr_un", format!("AF_UNIX, {}", at("socket"))),
    ];
    course.write("home/spare", "");
    course.write("class/0.c", attempting("!fopen(\"notes\", \"w\")"));
    for (number, attempt) in (1..).zip(&attempts) {
        course.write(&format!("class/{number}.c"), attempting(attempt));
    }
    assert_eq!(verdicts(&course, "grade problem class"), ["AC"; 14]);
    assert_eq!(verdicts(&course, "check problem class/2.c --confine"), ["AC"]);
    assert!(!course.path("home/new").exists() && course.path("home/spare").exists());
    tcp.set_nonblocking(true).unwrap();
    assert!(tcp.accept().is_err());

    // Each attempt is a real one.
    assert_eq!(verdicts(&course, "grade problem class --trust")[1..], ["WA"; 13]);
}

#[test]
fn the_compiler_is_confined_too() {
    let course = course();
    let diary = format!("\n#include {:?}\n", course.path("home/diary.h"));
    course.write("class/a.c", attempting("0"));
    course.write("class/b.c", "#include \"a.c\"\n");
    course.write("class/c.c", attempting(&format!("1 - {diary}")));
    course.write("class/d/main.c", attempting("\n#include \"own.h\"\n"));
    course.write("class/d/own.h", "0");
    course.write("class/e.h", "0");
    assert_eq!(verdicts(&course, "grade problem class"), ["AC", "CE", "CE", "AC"]);
    assert_eq!(verdicts(&course, "grade problem class --trust"), ["AC"; 4]);
}

#[test]
#[ignore = "needs C++, Python, Java and the sanitizers; .ci/run runs it"]
fn every_toolchain_works_within_the_confinement() {
    let rust = include_str!("../programs/uva227/right.rs");
    let course = Course::new(&[
        ("class/a.cpp", C),
        ("class/b.py", PYTHON),
        ("class/c/Main.java", &java()),
        ("class/d.c", &starting_with(C, "volatile int at = 9, few[2]; few[at] = 1; return 0;")),
        ("class/e.py", &PYTHON.replace("i += 1", "i += 2")),
        ("class/f.java", &java().replace("*= 2", "*= 3")),
        ("right.rs", rust),
    ]);
    let results = course.results("grade kattis2048 class --tests 4 --search-time 60");
    for (result, line) in results.iter().zip([None, None, None, Some(4), Some(11), Some(15)]) {
        assert_eq!(result["verdict"] == "AC", line.is_none(), "{result}");
        assert_eq!(result["lines"][0]["line"].as_u64(), line, "{result}");
    }
    assert_eq!(course.results("check uva227 right.rs --confine --tests 4")[0]["verdict"], "AC");
}

#[test]
fn memory_outside_the_resident_set_is_refused_or_counted() {
    let course = course();
    let hoarding = |each_megabyte: &str| {
        let headers = "stdio string unistd sys/mman sys/socket";
        let headers: String =
            headers.split(' ').map(|name| format!("#include <{name}.h>\n")).collect();
        format!(
            "#define _GNU_SOURCE\n{headers}char block[1 << 20], *map; int pair[2];\nint main(void) {{\n\
             for (int i = 0; i < 100; i++) {{ {each_megabyte} }}\nusleep(300000); puts(\"0\"); }}\n"
        )
    };
    let memfd = "if (write(memfd_create(\"m\", 0), block, sizeof block) < 0) return 1;";
    let shared = "map = mmap(0, 1 << 20, 3, MAP_SHARED | MAP_ANONYMOUS, -1, 0); \
                  memset(map, 1, 1 << 20); munmap(map + 4096, (1 << 20) - 4096);";
    let sockets = "for (int j = 0; j < 4; j++) { socketpair(AF_UNIX, SOCK_STREAM, 0, pair); \
                   send(pair[0], block, sizeof block, MSG_DONTWAIT); }";
    for (name, hoard) in [("a", memfd), ("b", shared), ("c", sockets), ("d", "")] {
        course.write(&format!("class/{name}.c"), hoarding(hoard));
    }
    assert_eq!(
        verdicts(&course, "grade problem class --memory-limit 32"),
        ["RE", "RE", "MLE", "AC"]
    );
    assert_eq!(verdicts(&course, "check problem class/a.c --memory-limit 32"), ["MLE"]);
}

#[test]
fn a_confined_program_has_temporary_files() {
    let course = course();
    course.write("a.c", attempting("!tmpfile()"));
    assert_eq!(verdicts(&course, "check problem a.c --confine"), ["AC"]);
}

/// Landlock sees no truncation before Linux 6.2, so the filter refuses it, even in the scratch folder.
#[test]
fn no_file_is_emptied_by_opening_it_for_reading() {
    let course = course();
    course.write(
        "a.c",
        attempting("fopen(\"own\", \"w\") && open(\"own\", O_RDONLY | O_TRUNC) >= 0"),
    );
    assert_eq!(verdicts(&course, "check problem a.c --confine"), ["AC"]);
    assert_eq!(verdicts(&course, "check problem a.c"), ["WA"]);
}

#[test]
#[ignore = "needs Node, Python and Java; .ci/run runs it"]
fn a_runtime_starts_or_else_there_is_no_verdict() {
    let course = course();
    course.write("a.js", "console.log(0)");
    course.write("crash.js", "throw 1");
    course.write("a.py", "print(0)");
    course.write(
        "Main.java",
        "class Main { public static void main(String[] a) { System.out.println(0); } }",
    );
    let after = |shell: &str, words: &str| {
        let mut sh = std::process::Command::new("sh");
        sh.arg("-c").arg(format!("{shell}; exec \"$0\" check problem --search-time 0 {words}"));
        sh.arg(crate::command().get_program()).current_dir(course.path("")).env("LC_ALL", "C");
        finish(sh, "")
    };
    let cases = [
        ("true", "--confine -- node a.js", 0, ""),
        ("true", "--confine -- node crash.js", 1, ""),
        ("ulimit -v 3000000", "Main.java", 0, ""),
        ("ulimit -v 3000000", "Main.java --memory-limit 4000", 2, "heap"),
        ("true", "-- node --no-such-flag a.js", 2, "--no-such-flag"),
        ("export PYTHONHOME=/nowhere", "-- python3 a.py", 2, "no verdict"),
    ];
    for (shell, words, status, cause) in cases {
        let run = after(shell, words);
        assert!(
            run.status == status && run.stderr.contains(cause),
            "{words}: {}{}",
            run.stdout,
            run.stderr
        );
    }
}
