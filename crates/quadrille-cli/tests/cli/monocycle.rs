use serde_json::{Value, json};

use crate::{Run, quadrille, take_cost};

fn solve(flags: &str, picture: &str) -> Run {
    let arguments: Vec<&str> =
        ["solve", "monocycle"].into_iter().chain(flags.split_whitespace()).collect();
    quadrille(&arguments, picture)
}

#[test]
fn the_route_is_drawn_and_spelled() {
    let run = solve("--heading EAST", "S..#\n##..\n###T\n");
    let expected = "S>v#\n##>v\n###T\n\nLeast time: 8 (rolls: 5, turns: 3)\nRoute: FFRFLFRF\n";
    assert_eq!((run.status, run.stdout.as_str()), (0, expected));
}

#[test]
fn one_flag_gives_the_shortest_path_and_two_name_the_characters() {
    let maze = "ooooo\noS--o\noooEo\n";
    let run = solve("--shortest --wall o --road -", maze);
    assert!(run.stdout.ends_with("Shortest path: 3\nSteps: RRD\n"), "{}", run.stdout);
    let run = solve("--shortest", maze);
    assert!(run.status == 2 && run.stderr.contains("--wall CHARS and --road"), "{}", run.stderr);
}

#[test]
fn flags_set_the_query_and_the_rules() {
    let answer = |flags| {
        let mut answer = solve(flags, "..\n..\n").json_lines().remove(0);
        assert!(take_cost(&mut answer).0 > 0);
        answer
    };
    assert_eq!(
        answer("--json --from 1,0 --to 0,1 --heading east --color 1 --goal-color 3"),
        json!({"time": 3, "actions": "FLF", "from": [1, 0], "to": [0, 1]})
    );
    let costly = "--json --from 1,0 --to 0,1 --colors 1 --step-cost 7 --turn-cost 1000";
    assert_eq!(answer(costly)["time"], 1014);
}

#[test]
fn stats_give_the_nodes_of_the_json() {
    let (nodes, _) = take_cost(&mut solve("--json", "S..\n..T\n").json_lines()[0]);
    let text = solve("--stats", "S..\n..T\n").stdout;
    assert!(text.lines().last().unwrap().starts_with(&format!("nodes: {nodes}, seconds: ")));
}

#[test]
fn no_route_is_null_and_status_1() {
    let run = solve("--json", "S#E\n");
    let answer = &run.json_lines()[0];
    assert_eq!((run.status, &answer["time"], &answer["actions"]), (1, &Value::Null, &Value::Null));
}

#[test]
fn senseless_queries_are_status_2() {
    let refusals = [
        ("", "give the start with --from"),
        ("--from 0,0 --to 1,0", "the goal (1, 0) is outside the maze"),
        ("--from 0,1 --to 0,0", "the start (0, 1) is on a wall"),
        ("--from 0,0 --to 0,0 --colour 5", "no colour 5"),
        ("--from 0 --to 0,0", "expected a row and a column"),
        ("--scen -", "cannot both come from standard input"),
    ];
    for (flags, cause) in refusals {
        let run = solve(flags, ".#\n");
        assert!(run.status == 2 && run.stderr.contains(cause), "{flags}: {}", run.stderr);
    }
}

#[test]
fn a_batch_keeps_its_order_with_any_threads() {
    let folder = tempfile::tempdir().unwrap();
    let scenarios = folder.path().join("line.scen");
    let lines = (0..300).rev().map(|col| format!("0\tline.map\t300\t1\t0\t0\t{col}\t0\t{col}\n"));
    std::fs::write(&scenarios, format!("version 1\n{}", lines.collect::<String>())).unwrap();
    let map = format!("type octile\nheight 1\nwidth 300\nmap\n{}\n", ".".repeat(300));
    for threads in ["1", "4"] {
        let flags = ["--colours", "1", "--heading", "east", "--json", "--threads", threads];
        let batch = ["solve", "monocycle", "--scen", scenarios.to_str().unwrap()];
        let answers = quadrille(&[&batch[..], &flags].concat(), &map).json_lines();
        let times = answers.iter().map(|answer| answer["time"].as_u64().unwrap());
        assert!(times.eq((0..300).rev()));
    }
}

#[test]
fn a_wide_maze_is_scaled_down() {
    let run = solve("--colours 1", &format!("S{}T\n", ".".repeat(998)));
    assert!(run.stdout.starts_with(&format!("S{}T\nEach character shows", ">".repeat(248))));
}
