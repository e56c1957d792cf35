use std::fs;
use std::path::Path;

use quadrille::game::Game;
use rustix::process::Signal;
use tempfile::TempDir;

use crate::terminal::{DOWN, END, LEFT, RIGHT, Terminal, UP};
use crate::{command, files_in, finish};

/// A data folder with a file `start` that holds this text.
fn folder_with(start: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("start"), start).unwrap();
    folder
}

fn run(folder: &TempDir, arguments: &str) -> Terminal {
    let mut terminal = Terminal::run(folder.path(), arguments, &[]);
    terminal.sees("q quit");
    terminal
}

fn saved(path: &Path) -> Game {
    Game::read(fs::File::open(path).unwrap()).unwrap()
}

#[test]
fn twenty48_is_won_undone_redone_and_played_out() {
    let folder = folder_with("1024 1024 0\n0 0 0\n0 0 0\n");
    let file = folder.path().join("2048-0001.game");
    let mut terminal = run(&folder, "play 2048 start --size 3 --seed 1");
    terminal.press(LEFT).sees("You won! Keep going?");
    let first = saved(&file);
    terminal.press("\ru").sees("Score 0 ").sees("Best 2048");
    terminal.press("y").sees("Score 2048");
    assert_eq!(saved(&file), first);
    terminal.press("t").sees("Hint: ").press(".").sees("Moves 2 ");
    terminal.press("+++++ ").sees("Game over").sees("paused");
    terminal.press("r").sees("Moves 0 ").press("q");
    assert_eq!(terminal.ends_tidily(), 0);
    assert!(saved(&file).position().is_over());

    let best = crate::quadrille(&["replay", "--json"], fs::read(file).unwrap()).json_lines();
    run(&folder, "play 2048 --size 3").sees(&format!("Best {} ", best[best.len() - 1]["score"]));
}

#[test]
fn a_board_stands_in_place_of_the_file() {
    let folder = folder_with("");
    run(&folder, "play 2048 1024,1024/0,0").press(LEFT).sees("You won! Keep going?");
}

#[test]
fn a_hint_has_the_chance_of_each_move() {
    let folder = folder_with("4 2 4 2\n2 4 2 4\n16 8 16 8\n1024 1024 128 32\n");
    run(&folder, "play 2048 start").press("t").sees("Chance of 2048").sees(" 100%");
}

#[test]
fn going_back_in_the_best_game_does_not_lower_the_record() {
    let folder = folder_with("1024 1024 0\n0 0 0\n0 0 0\n");
    let mut terminal = run(&folder, "play 2048 start --size 3 --seed 1");
    terminal.press(LEFT).sees("You won!").press("\rq").ends_tidily();
    let best = folder.path().join("best-2048-3x3.game");
    let record = saved(&best);
    let mut terminal = run(&folder, "play 2048 best-2048-3x3.game --resume");
    terminal.press("\ru").sees("Score 0 ").press(DOWN).sees("Moves 1 ").press("q").ends_tidily();
    assert_eq!(saved(&best), record);
    assert_eq!(saved(&folder.path().join("2048-0002.game")).made(), 1);
}

#[test]
fn a_game_elsewhere_is_followed_with_one_key_a_move() {
    let folder = folder_with("");
    let mut terminal = run(&folder, "play 2048 --follow --size 3");
    terminal.sees("your two tiles").press("Gua").press("b").sees("then type the new tile");
    // `a` is taken after this move, and the centre is free after any that can follow.
    terminal.press(LEFT).sees("Move ← left").press("aCe").sees("Moves 2 ");
    terminal.press("u").sees("Moves 1 ").sees("Score 4 ").press("q");
    assert_eq!(terminal.ends_tidily(), 0);
    let text = fs::read_to_string(folder.path().join("2048-0001.game")).unwrap();
    assert!(text.contains("2 2 0\n0 0 0\n0 0 0\nmoves 2 made 1\nL2+ "), "{text}");

    let mut terminal = run(&folder, "play 2048 --follow --size 5");
    terminal.press("aaeE").sees("then type").press(DOWN).press("ab").sees("Moves 1 ");
}

#[test]
fn arrows_wasd_and_hjkl_make_the_same_game() {
    let arrows = [LEFT, DOWN, RIGHT, UP].concat();
    let games = [&arrows, "asdw", "hjlk", "ASDW"].map(|keys| {
        let folder = folder_with("");
        assert_eq!(run(&folder, "play 2048 --seed 5").press(keys).press("q").ends_tidily(), 0);
        saved(&folder.path().join("2048-0001.game"))
    });
    assert!(games[0].made() > 2 && games.iter().all(|game| *game == games[0]));
}

#[test]
fn tiles_are_solved_beside_the_optimum() {
    let folder = folder_with("1 2 3 0 4 6 7 5 8");
    let mut terminal = run(&folder, "play sliding start");
    terminal.sees("Optimum 3 ").press("t").sees("Hint: ← left (3 to go)");
    terminal.press(LEFT).sees("Hint: ↑ up (2 to go)");
    terminal.press(UP).press(LEFT).sees("Solved! Moves: 3. That is the optimum.");
    terminal.press("n").sees("Moves 0 ").press("+++++ ").sees("That is the optimum.");
    run(&folder, "play sliding --letters --seed 1").sees("Sliding 5×5").sees(" X ");
}

#[test]
fn a_maze_is_ridden_without_colour() {
    let folder = folder_with("S....T\n.####.\n");
    let mut terminal = Terminal::run(folder.path(), "play monocycle start", &[("NO_COLOR", "1")]);
    terminal.sees("Optimum 6 ").sees("▲ north").sees("Wheel (0) 1 2 3 4");
    terminal.press("ddd").sees("Time 3 ").sees("► east").sees("Wheel 0 1 (2) 3 4");
    assert!(!terminal.has_colour());
    terminal.press("?").sees("Reach the goal on its colour.").press("\r");
    terminal.press("ddd").sees("Arrived! Time: 6. That is the optimum.");
    let mut chinese = Terminal::run(folder.path(), "play monocycle --seed 2 --lang zh", &[]);
    assert!(chinese.sees("独轮车 13×9").press("+++++ ").sees("这就是最优解").has_colour());
}

#[test]
fn a_killed_game_resumes_with_its_undone_moves() {
    for (puzzle, label) in [("2048", "Moves"), ("sliding", "Moves"), ("monocycle", "Time")] {
        let folder = folder_with("");
        let mut terminal = run(&folder, &format!("play {puzzle} --seed 3"));
        terminal.press("...").sees(&format!("{label} 3 ")).press("u").sees(&format!("{label} 2 "));
        terminal.signal(Signal::KILL);
        let mut resumed = run(&folder, &format!("play {puzzle} --resume"));
        resumed.sees(&format!("{label} 2 ")).press("y").sees(&format!("{label} 3 "));
        assert_eq!(saved(&folder.path().join(format!("{puzzle}-0001.game"))).made(), 3);
    }
}

#[test]
fn damaged_files_are_reported_and_left_untouched() {
    let folder = folder_with("");
    let damaged = ["2048-0001.game", "best-2048-4x4.game"].map(|name| folder.path().join(name));
    damaged.iter().for_each(|path| fs::write(path, "quadrille game 1\nseed x").unwrap());
    let mut refused = Terminal::run(folder.path(), "play 2048 --resume", &[]);
    assert_eq!(refused.sees("2048-0001.game:2:6: expected").ends_tidily(), 2);

    let mut terminal = run(&folder, "play 2048 --seed 1");
    terminal.sees("the best score is not kept").press("..........").sees("Moves 10 ");
    // Damage to the game in play makes it move to a new file.
    let moved = folder.path().join("2048-0002.game");
    fs::write(&moved, "quadrille game 1\nseed x").unwrap();
    terminal.press(".").sees("Moves 11 ");
    assert_eq!(saved(&folder.path().join("2048-0003.game")).made(), 11);
    assert!(
        damaged.iter().chain([&moved]).all(|path| fs::read(path).unwrap().ends_with(b"seed x"))
    );
}

#[test]
fn every_way_out_restores_the_terminal() {
    let folder = folder_with("");
    assert_eq!(run(&folder, "play sliding").press("\x03").ends_tidily(), 0);
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        assert_eq!(run(&folder, "play 2048").signal(signal).ends_tidily(), 130);
    }
    assert_eq!(files_in(folder.path()).len(), 1, "a game without moves is not saved");
}

#[test]
fn large_boards_fit_and_any_resize_is_survived() {
    let folder = folder_with("");
    for game in ["2048 --size 8", "sliding --size 100", "monocycle --size 255"] {
        let mut terminal = run(&folder, &format!("play {game}"));
        terminal.waits_until(|text| {
            text.contains('╯') && text.contains("rows") != game.starts_with("2048")
        });
        terminal.resize(20, 5).sees("Enlarge").resize(24, 8).sees("╯").press("?").sees("╮");
        terminal.resize(2, 2).resize(200, 60).sees("restart this game").press("q");
        assert_eq!(terminal.ends_tidily(), 0);
    }
}

#[test]
fn a_replay_steps_by_key_and_changes_nothing() {
    let folder = folder_with(include_str!("../../../quadrille/fixtures/games-v1/2048.game"));
    let mut terminal = run(&folder, "replay start");
    terminal.sees("Moves 0 / 30").press(RIGHT).press(DOWN).sees("Moves 11 / 30");
    terminal.press(END).press(LEFT).sees("Moves 29 / 30").press("r+++ ").sees("Moves 30 / 30");
    assert_eq!(terminal.press("q").ends_tidily(), 0);
    assert_eq!(files_in(folder.path()).len(), 1);
}

#[test]
fn what_cannot_be_played_is_refused_in_words() {
    let folder = folder_with("2 1 3 0");
    for (arguments, cause) in [
        ("2048", "needs a terminal"),
        ("2048 --size 9", "a side is from 2 to 8"),
        ("sliding --resume", "has no saved sliding game"),
        ("sliding start", "start cannot be solved"),
        ("monocycle start", "start:1:1: expected"),
        ("monocycle --heading east", "<FILE>"),
    ] {
        let mut play = command();
        play.current_dir(folder.path()).env("QUADRILLE_DATA", folder.path());
        play.arg("play").args(arguments.split(' '));
        let run = finish(play, "");
        assert!(run.status == 2 && run.stderr.contains(cause), "{arguments}: {}", run.stderr);
    }
}
