use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use quadrille::Direction;
use quadrille::twenty48::Game;
use serde_json::{Value, json};

use crate::{command, quadrille};

const LINE: &str = "0 0 0 0 0 0 0 2 0 4 8 16 131072 65536 64 32\n";

#[test]
fn a_grid_and_a_line_get_the_same_advice() {
    let grid = "# a comment\r\n. . . .\r\n\r\n.,.,.,2\r\n[0, 4, 8, 16]\r\n131072 65536 64 32";
    let run = quadrille(&["solve", "2048", "--json"], format!("{LINE}{grid}"));
    let [line, grid] = &run.json_lines()[..] else { panic!("{}", run.stderr) };
    assert_eq!((run.status, line), (0, grid));
    assert_eq!((&line["best"], &line["knowledge"]), (&json!("LEFT"), &json!("shipped")));
    let is_null = Direction::ALL.map(|way| line["values"][way.name()].is_null());
    assert_eq!(is_null, [false, true, false, true]);
    assert!(quadrille(&["solve", "2048"], LINE).stdout.starts_with("LEFT: up 0."));
}

#[test]
fn a_file_gets_the_answers_of_a_pipe_up_to_its_error() {
    let line = |at: usize| LINE.replacen('0', &(2 << (at % 11)).to_string(), 1 + at % 7);
    let text = String::from_iter((0..5000).map(line)) + &LINE.replacen('0', "3", 1) + LINE;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("positions.txt");
    std::fs::write(&path, &text).unwrap();
    let words = ["solve", "2048", "--level", "1"];
    let file = quadrille(&[&words[..], &[path.to_str().unwrap()]].concat(), "");
    assert_eq!((file.status, file.stdout.lines().count()), (2, 5000), "{}", file.stderr);
    assert!(file.stdout == quadrille(&words, text).stdout);
}

/// A move to the left ends this game whatever spawns, and one up or down does not.
const TRAP: [u64; 16] = [0, 32, 16, 8, 8, 32, 64, 16, 16, 8, 32, 64, 32, 16, 8, 16];

#[test]
fn each_legal_move_has_its_chance() {
    let board = TRAP.map(|tile| tile.to_string()).join(" ");
    let answer = quadrille(&["solve", "2048", "--json"], &board).json_lines().remove(0);
    let chances = &answer["next_tile_chances"];
    assert_eq!(chances[answer["best"].as_str().unwrap()], answer["next_tile"]["chance"]);
    assert_eq!((&chances["LEFT"], &chances["RIGHT"]), (&json!(0.0), &Value::Null));
    let line = quadrille(&["solve", "2048"], &board).stdout;
    assert!(
        line.contains("2048 if you then follow the advice: up ") && line.ends_with(", left 0%\n")
    );
    let small = quadrille(&["solve", "2048", "2 0/0 2", "--json"], "").json_lines().remove(0);
    assert_eq!(small.get("next_tile_chances"), Some(&Value::Null));
}

#[test]
fn a_review_tells_whether_a_move_lost_the_game() {
    use quadrille::game::{Game, Move, Position, Twenty48State};
    let board = quadrille::twenty48::Board::new(4, TRAP.into()).unwrap();
    let mut game = Game::new(Position::Twenty48(Twenty48State::new(board, 0).unwrap()), 1);
    let review = |game: &Game, flags: &[&str]| {
        quadrille(&[&["replay", "--review"], flags].concat(), game.to_string())
    };
    let untouched = "The game is not lost.\nMistakes that mattered: 0 in 0 moves.\n";
    assert_eq!(review(&game, &[]).stdout, untouched);

    game.play(Move::Slide(Direction::Left));
    let text = review(&game, &[]).stdout;
    let start = "Move 1 lost the game.\nMistakes that mattered: 1 in 1 move.\n\n\
                 Move 1: left took the chance of 2048 from ";
    assert!(text.starts_with(start) && text.contains("% to 0%; the solver plays "), "{text}");
    assert!(text.contains("\nThis move lost the game.\n . 32 16  8\n"), "{text}");
    assert!(review(&game, &["--lang", "zh"]).stdout.starts_with("这一局输在第 1 步。"));
}

const SOLVE_LATE: &str = "solve 2048 16384,8192,4096,2048,0,2,512,1024,0,0,4,8,0,0,0,2";

/// The first line of JSON that these words give.
fn with_cache(folder: &std::path::Path, words: &str) -> Value {
    let mut command = command();
    command.env("QUADRILLE_CACHE", folder).args(words.split(' ')).arg("--json");
    crate::finish(command, "").json_lines().remove(0)
}

#[test]
fn a_damaged_endgame_table_is_listed_passed_over_and_cleared() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str| with_cache(folder.path(), words);
    assert_eq!(run("tables list 2048-endgame")["state"], "absent");
    std::fs::write(folder.path().join("2048-endgame.table"), "QUADRTBL").unwrap();
    assert_eq!(run("tables list")["state"], "damaged");
    assert_eq!(run("autoplay --level 2 --games 1 --max-moves 6001")["endgame"], false);
    assert_eq!(run(SOLVE_LATE), run(&format!("{SOLVE_LATE} --no-endgame")));
    assert_eq!(run(SOLVE_LATE)["endgame"], false);
    let saved =
        quadrille::game::Game::new(quadrille::game::Position::twenty48((4, 4), 1).unwrap(), 1);
    for (words, input) in [
        ("solve 2048", LINE.repeat(2)),
        ("autoplay --level 2 --games 1 --max-moves 6001", String::new()),
        ("replay --review", saved.to_string()),
    ] {
        let mut command = command();
        command.env("QUADRILLE_CACHE", folder.path()).args(words.split(' '));
        let warnings = crate::finish(command, input).stderr;
        assert_eq!(warnings.matches("2048-endgame is damaged").count(), 1, "{words}: {warnings}");
    }
    assert_eq!(run("tables clear")["name"], "2048-endgame");
}

#[test]
fn a_users_file_with_a_tables_name_is_neither_cleared_nor_built_over() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["2048-endgame", "sliding-5x5"] {
        let path = folder.path().join(format!("{name}.table"));
        std::fs::write(&path, "my notes").unwrap();
        assert_eq!(with_cache(folder.path(), &format!("tables clear {name}"))["state"], "kept");
        let mut build = command();
        build.env("QUADRILLE_CACHE", folder.path()).args(["tables", "build", name]);
        let run = crate::finish(build, "");
        assert!(run.status == 2 && run.stderr.contains("did not write"), "{}", run.stderr);
        assert_eq!(std::fs::read(path).unwrap(), b"my notes");
    }
}

#[test]
fn a_tile_that_the_advised_move_makes_is_certain() {
    let run = quadrille(&["solve", "2048", "4 2 4 2/2 4 2 4/16 8 16 8/1024 1024 128 32"], "");
    assert!(run.stdout.ends_with("advice: left 100%, right 100%\n"), "{}", run.stdout);
}

#[test]
#[ignore = "builds the endgame table, which takes a minute; .ci/run runs it"]
fn games_that_are_worth_it_build_the_endgame_table_and_others_then_use_it() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str| with_cache(folder.path(), words);
    let before = run(SOLVE_LATE);
    assert_eq!(run("autoplay --games 20 --max-moves 6001")["endgame"], true);
    assert_eq!(run("tables build 2048-endgame")["state"], "ready");
    assert_ne!(run(SOLVE_LATE)["values"], before["values"]);
    assert_eq!(run(SOLVE_LATE)["endgame"], true);
    assert_eq!(run(&format!("{SOLVE_LATE} --no-endgame")), before);
    let block = run("solve 2048 16384,8192,4096,2,2048,1024,512,16,2,4,8,4,0,0,2,0");
    let chance = block["next_tile"]["chance"].as_f64().unwrap();
    assert!((0.7..0.9).contains(&chance), "{block}");
}

#[test]
fn a_lost_game_has_no_best_move() {
    let run = quadrille(&["solve", "2048", "--width", "2", "--json"], "2 4\n4 2\n2 2 4 8 16 32\n");
    let lines = run.json_lines();
    assert_eq!((run.status, &lines[0]["best"]), (1, &Value::Null));
    assert_eq!(lines[0]["values"], json!({"UP": null, "DOWN": null, "LEFT": null, "RIGHT": null}));
    assert!(lines[1]["best"].is_string() && lines[1]["knowledge"] == "heuristic");
}

#[test]
fn bad_positions_are_named_with_their_place() {
    let faults = [
        ("2 0 0 0\n0 3 0 0", "<stdin>:3:3: expected a tile (a power of two"),
        ("2 0 0 1", "<stdin>:2:7: expected a tile"),
        ("2 0 0 -2", "found `-2`"),
        ("\n2 0 0\n", "<stdin>:3:1: expected more rows, or a square board on this line"),
        ("2 0 0 0\n0 0 0\n", "<stdin>:3:1: expected a row of 4 cells, found 3"),
        ("4\n2 0 0 0\n0 0 0 0\n", "<stdin>:2:1: this size line says 4×4"),
    ];
    for (text, message) in faults {
        let run = quadrille(&["solve", "2048"], format!("{LINE}{text}"));
        assert_eq!((run.status, run.stdout.lines().count()), (2, 1));
        assert!(run.stderr.contains(message), "{}", run.stderr);
    }
    assert!(quadrille(&["solve", "2048"], "").stderr.contains("expected a board"));
}

#[test]
fn a_bot_wins_by_conversing_through_the_pipe() {
    let mut solver = command();
    solver.args(["solve", "2048", "--json", "--level", "2"]);
    let mut solver = solver.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut questions = solver.stdin.take().unwrap();
    let mut answers = BufReader::new(solver.stdout.take().unwrap()).lines();
    let mut game = Game::new(4, 4, 1).unwrap();
    while !game.board().is_won() {
        questions.write_all(format!("{:?}\n", game.board().tiles()).as_bytes()).unwrap();
        let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        let best = Direction::ALL.into_iter().find(|way| answer["best"] == way.name()).unwrap();
        assert!(game.play(best).unwrap().is_some());
    }
    drop(questions);
    assert!(solver.wait().unwrap().success());
}

#[test]
fn an_exact_answer_has_each_moves_score_and_chances() {
    let run = quadrille(&["solve", "2048", "--exact", "--json"], "8 8/2 4\n2 4/4 2\n");
    let [open, lost] = &run.json_lines()[..] else { panic!("{}", run.stderr) };
    assert_eq!((run.status, &lost["best"], &open["knowledge"]), (1, &Value::Null, &json!("exact")));
    assert_eq!(
        (&open["expected_scores"]["UP"], &open["chances"]["UP"]),
        (&Value::Null, &Value::Null)
    );
    assert!(open["expected_scores"]["LEFT"].as_f64().unwrap() > 16.0);
    assert!(open["chances"]["LEFT"]["16"].as_f64().unwrap() > 0.999_999);
    let run = quadrille(&["solve", "2048", "--exact"], format!("8 8/2 4\n{LINE}"));
    assert!(run.status == 2 && run.stderr.contains(":2:1: an exact answer"), "{}", run.stderr);
}

#[test]
fn any_size_can_be_trained_played_and_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let [weights, games] =
        ["w", "games"].map(|name| folder.path().join(name).display().to_string());
    let train = |more: &[&str]| {
        quadrille(&[&["train", "--moves=1M", "--out", &weights], more].concat(), "")
    };
    assert_eq!(train(&["--size=2x3"]).status, 0);
    assert!(train(&["--size=3", "--resume"]).stderr.contains("begun with --size 3x2"));
    let summary = autoplay(&["--weights", &weights, "--games=1", "--record", &games]);
    assert_eq!((&summary["width"], &summary["knowledge"]), (&json!(3), &json!("file")));
    let game = crate::files_in(games.as_ref()).remove(0);
    let end =
        quadrille(&["replay", "--json", game.to_str().unwrap()], "").json_lines().pop().unwrap();
    assert_eq!(end["score"], summary["best_score"]);
    assert!(quadrille(&["autoplay", "--weights", &weights, "--size=4"], "").stderr.contains("3×2"));

    let endless = autoplay(&["--size=8", "--level=1", "--games=2", "--max-moves=100"]);
    assert_eq!((&endless["unfinished"], &endless["moves"]), (&json!(2), &json!(200)));
    assert_eq!(endless["knowledge"], "heuristic");
}

#[test]
fn there_is_no_table_to_build() {
    let run = quadrille(&["tables", "build", "2048"], "");
    assert_eq!((run.status, run.stdout.as_str()), (0, "2048: shipped\n"));
}

fn autoplay(arguments: &[&str]) -> Value {
    let run = quadrille(&[&["autoplay", "--json"], arguments].concat(), "");
    assert_eq!(run.status, 0, "{}", run.stderr);
    let mut summary = run.json_lines().remove(0);
    ["threads", "seconds", "moves_per_second"].iter().for_each(|key| drop(summary[key].take()));
    summary
}

#[test]
fn autoplay_depends_on_the_seed_and_not_on_the_threads() {
    for player in [["--level", "1", "--games", "4"], ["--player", "random", "--games", "9000"]] {
        let [one, three, other] = [["5", "1"], ["5", "3"], ["6", "1"]].map(|[seed, threads]| {
            autoplay(&[&player[..], &["--seed", seed, "--threads", threads]].concat())
        });
        assert_eq!(one, three);
        assert_ne!(one["mean_score"], other["mean_score"]);
    }
}

#[test]
fn recorded_games_replay_to_the_scores_that_were_summed_up() {
    let folder = tempfile::tempdir().unwrap();
    let arguments =
        ["--player", "random", "--games", "2", "--record", folder.path().to_str().unwrap()];
    let (summary, files) = (autoplay(&arguments), crate::files_in(folder.path()));
    let [a, b] = [&files[0], &files[1]].map(|file| {
        let end = quadrille(&["replay", "--json", file.to_str().unwrap()], "")
            .json_lines()
            .pop()
            .unwrap();
        assert_eq!(end["over"], true);
        end["score"].as_f64().unwrap()
    });
    assert_eq!(summary["mean_score"], (a + b) / 2.0);
    assert_eq!(summary["standard_error"], (a - b).abs() / 2.0);

    let review =
        quadrille(&["replay", "--review", "--json", files[0].to_str().unwrap()], "").json_lines();
    assert!(!review.is_empty() && review.iter().all(|mistake| mistake["move"] != mistake["best"]));

    assert_eq!(autoplay(&arguments), summary);
    std::fs::write(&files[1], "mine").unwrap();
    assert_eq!(quadrille(&[&["autoplay"], &arguments[..]].concat(), "").status, 2);
    assert_eq!(std::fs::read(&files[1]).unwrap(), b"mine");
}

#[test]
fn training_resumes_to_the_same_weights_and_they_can_be_used() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, parts] =
        ["whole", "parts"].map(|name| folder.path().join(name).display().to_string());
    let train =
        |out: &str, more: &[&str]| quadrille(&[&["train", "--out", out], more].concat(), "");
    assert_eq!(train(&whole, &["--moves", "2M", "--seed", "4"]).status, 0);
    assert_eq!(train(&parts, &["--moves", "1", "--seed", "4"]).status, 0);
    assert!(train(&parts, &["--moves", "2M"]).stderr.contains("--resume"));
    assert!(train(&parts, &["--resume", "--seed", "5"]).stderr.contains("begun with --seed 4"));
    assert!(train(&parts, &["--resume", "--block"]).stderr.contains("begun without --block"));
    assert_eq!(train(&parts, &["--moves", "2000000", "--resume"]).status, 0);
    let mut weights = std::fs::read(&whole).unwrap();
    assert!(weights == std::fs::read(&parts).unwrap());

    let summary = autoplay(&["--level", "1", "--weights", &whole]);
    assert!(summary["knowledge"] == "file" && summary["mean_score"].as_f64().unwrap() < 100e3);
    weights.pop();
    std::fs::write(&whole, weights).unwrap();
    let run = quadrille(&["solve", "2048", "--weights", &whole], LINE);
    assert!(run.status == 2 && run.stderr.contains("damaged"), "{}", run.stderr);
}
