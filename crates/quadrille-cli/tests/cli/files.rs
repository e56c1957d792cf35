//! No command replaces a file of the user's, or a complete result by a partial one.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use crate::course::Course;
use crate::{files_in, finish};

const RIGHT: &str = "#include <stdio.h>\nint main(void) { puts(\"3\"); return 0; }\n";
const WRONG: &str = "#include <stdio.h>\nint main(void) { puts(\"4\"); return 0; }\n";
const SLEEPY: &str = "#include <unistd.h>\nint main(void) { sleep(3); return 0; }\n";
const GRADE: &str = "grade ./t class --threads 1 --time-limit 60 --csv marks.csv --reports pages";

fn course() -> Course {
    Course::new(&[
        ("t/1.in", "1 2\n"),
        ("t/1.out", "3\n"),
        ("class/a.c", RIGHT),
        ("class/b.c", RIGHT),
    ])
}

/// Grades until the first submission is done and the second is under way.
fn grade_halfway(course: &Course) -> Child {
    course.write("class/b.c", SLEEPY);
    let mut command = course.command(&format!("{GRADE} --json"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    child
}

/// Its exit status and its messages.
fn end_of(child: Child) -> (Option<i32>, String) {
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

/// It ends a command without a handler just as `SIGINT` does, which tests that a shell has started
/// in the background would ignore.
const LIKE_CTRL_C: Signal = Signal::TERM;

/// Starts the command, and sends the signal once `folder` has so many files.
fn stop_at(course: &Course, words: &str, folder: &str, files: usize, signal: Signal) {
    let mut command = plain(course, words);
    let child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let start = Instant::now();
    while course.path(folder).read_dir().map_or(0, Iterator::count) < files {
        assert!(start.elapsed() < Duration::from_secs(120), "nothing is written");
        std::thread::yield_now();
    }
    kill_process(Pid::from_child(&child), signal).unwrap();
    end_of(child);
}

/// Runs a command of another kind than `check` and `grade`.
fn plain(course: &Course, words: &str) -> std::process::Command {
    let mut command = crate::command();
    command.current_dir(course.path("")).args(words.split(' '));
    command
}

#[test]
fn grade_refuses_a_foreign_file_before_it_starts() {
    let cases = [
        ("--csv book.csv", "book.csv", "name,week1\n"),
        ("--csv class/a.c", "class/a.c", RIGHT),
        ("--csv class/a.c", "class/a.c", ""),
        ("--csv class/c/notes.txt", "class/c/notes.txt", "mine"),
        ("--reports site", "site/index.html", "<html></html>"),
        ("--reports site", "site/b.c.html", "<html></html>"),
    ];
    for (flags, name, text) in cases {
        let course = course();
        course.write(name, text);
        let run = course.run(&format!("grade ./t class {flags}"));
        assert!(run.status == 2 && run.stderr.contains(name), "{flags}: {}", run.stderr);
        assert_eq!((&*run.stdout, &*course.read(name)), ("", text));
    }
}

#[test]
fn grade_replaces_its_own_results_until_somebody_changes_them() {
    let course = course();
    assert_eq!(course.run(GRADE).status, 0);
    course.write("class/b.c", WRONG);
    assert_eq!(course.run(GRADE).status, 1);
    assert!(
        course.read("marks.csv").contains("b.c,WA") && course.read("pages/b.c.html").contains("WA")
    );
    for name in ["marks.csv", "pages/index.html", "pages/b.c.html"] {
        let written = course.read(name);
        let changed = written.replace("WA", "AC");
        course.write(name, &changed);
        assert_eq!((course.run(GRADE).status, course.read(name)), (2, changed));
        course.write(name, written);
    }
}

#[test]
fn a_partial_result_goes_beside_a_complete_one() {
    let course = course();
    course.run(GRADE);
    course.run("grade ./t class --csv marks-2.csv");
    let names = ["marks.csv", "marks-2.csv", "pages/index.html", "pages/a.c.html"];
    let complete = names.map(|name| course.read(name));
    course.write("class/a.c", WRONG);
    let child = grade_halfway(&course);
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let (status, said) = end_of(child);
    assert!(
        status == Some(130) && said.contains("marks-3.csv") && said.contains("run-2"),
        "{said}"
    );
    assert_eq!(names.map(|name| course.read(name)), complete);
    assert!(course.read("marks-3.csv").contains("a.c,WA"));
    assert!(course.read("pages/run-2/index.html").contains("a.c.html"));
}

#[test]
fn a_run_without_a_compiler_keeps_the_earlier_marks() {
    let course = course();
    course.run(GRADE);
    let complete = course.read("marks.csv");
    let mut command = course.command(GRADE);
    command.env("PATH", course.path("t"));
    assert_eq!(finish(command, "").status, 2);
    assert_eq!(course.read("marks.csv"), complete);
}

#[test]
fn a_file_that_appears_during_the_grading_stays() {
    let course = course();
    let child = grade_halfway(&course);
    course.write("marks.csv", "mine");
    course.write("pages/index.html", "mine");
    let (status, said) = end_of(child);
    assert!(status == Some(2) && said.contains("marks-2.csv") && said.contains("run-2"), "{said}");
    assert_eq!([course.read("marks.csv"), course.read("pages/index.html")], ["mine"; 2]);
    assert!(course.read("marks-2.csv").contains("b.c,WA"));
}

#[test]
fn check_saves_beside_a_file_with_other_contents() {
    let course = course();
    course.write("a.c", WRONG);
    course.write("bad.in", "5 6\n");
    for (chosen, saved) in [("bad.in", "bad-2.in"), ("bad.in", "bad-2.in"), ("new.in", "new.in")] {
        assert_eq!(course.results(&format!("check ./t a.c --save {chosen}"))[0]["saved"], saved);
        assert_eq!([course.read("bad.in"), course.read(saved)], ["5 6\n", "1 2\n"]);
    }
}

#[test]
fn explain_replaces_only_its_own_unchanged_picture() {
    let course = Course::new(&[("picture.svg", "")]);
    let draw = |board| finish(plain(&course, "explain poj1077 --svg picture.svg"), board).status;
    assert_eq!(draw("1 2 3 4 5 6 7 x 8"), 0);
    let first = course.read("picture.svg");
    assert_eq!(draw("1 2 3 4 5 6 x 7 8"), 0);
    assert_ne!(course.read("picture.svg"), first);
    for foreign in [first.replace("</svg>", "<g/></svg>"), "notes".into()] {
        course.write("picture.svg", &foreign);
        assert_eq!((draw("1 2 3 4 5 6 7 x 8"), course.read("picture.svg")), (2, foreign));
    }
}

#[test]
fn writing_to_standard_output_keeps_the_file_that_it_is_added_to() {
    let course = Course::new(&[("log", "earlier\n"), ("board", "1 2 3 4 5 6 7 x 8")]);
    let log = fs::File::options().append(true).open(course.path("log")).unwrap();
    let mut command = plain(&course, "explain poj1077 board --svg /dev/stdout");
    assert!(command.stdout(log).status().unwrap().success());
    assert!(course.read("log").starts_with("earlier\n<"));
}

#[test]
fn training_replaces_only_the_weights_of_an_earlier_stage() {
    let course = Course::new(&[]);
    let train = |more| finish(plain(&course, &format!("train --size 2 {more}")), "").status;
    assert_eq!(train("--out w --moves 1M"), 0);
    assert_eq!(train("--out other --moves 1M --seed 2"), 0);
    let checkpoint = fs::read(course.path("w.checkpoint")).unwrap();
    assert_eq!(train("--out w --moves 2M --resume"), 0);
    let [later, other] = ["w", "other"].map(|name| fs::read(course.path(name)).unwrap());
    course.write("w.checkpoint", checkpoint);
    for held in [later, other, b"notes".into()] {
        course.write("w", &held);
        assert_eq!(train("--out w --moves 1M --resume"), 2);
        assert!(fs::read(course.path("w")).unwrap() == held);
    }
}

#[test]
fn a_stopped_recording_leaves_whole_games_and_blocks_no_later_one() {
    let record = "autoplay --player random --size 2 --threads 4 --record games --games";
    for (files, signal) in (1..=10).zip([LIKE_CTRL_C, Signal::KILL].into_iter().cycle()) {
        let course = Course::new(&[]);
        stop_at(&course, &format!("{record} 100000"), "games", files, signal);
        let games = files_in(&course.path("games"));
        for game in games.iter().filter(|file| file.extension().is_some_and(|end| end == "game")) {
            assert!(quadrille::game::Game::read(fs::File::open(game).unwrap()).is_ok(), "{game:?}");
        }
    }
    let empty = "games/2x2-random-seed1-0001.game";
    let course = Course::new(&[(empty, "")]);
    assert_eq!(finish(plain(&course, &format!("{record} 2")), "").status, 0);
    assert_ne!(course.read(empty), "");
}

#[test]
fn ctrl_c_leaves_a_whole_suite_or_none() {
    let course = Course::new(&[]);
    finish(plain(&course, "gen kattis2048 --suite whole"), "");
    stop_at(&course, "gen kattis2048 --suite cut", "cut", 1, LIKE_CTRL_C);
    let [whole, cut] = ["whole", "cut"].map(|name| files_in(&course.path(name)).len());
    assert!(cut == 0 || cut == whole, "{cut} of {whole}");
}
