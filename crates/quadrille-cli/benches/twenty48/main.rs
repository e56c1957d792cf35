//! The 2048 player's score against its time a move, beside the peers that are given.
//!
//! - `TDL2048`: that program. `TDL2048_WEIGHTS`: its four 6-tuples, trained.
//! - `MACROXUE`: that program, in the folder that holds its tables.
//! - `PLOT`: where to draw the result, as SVG.

mod calibration;
mod fit;
mod other_moves;
mod peers;
mod plot;
mod runs;
mod stages;
mod starts;
#[allow(dead_code)]
#[path = "../support/mod.rs"]
mod support;
mod training_games;

use std::path::PathBuf;

use quadrille::Cache;
use quadrille::twenty48::Endgame;
use serde_json::Value;
use support::{is_selected, quadrille};

/// Neither training nor tuning used this seed.
const SEED: &str = "20261225";

/// The games for each level. Level 5 takes hours, so it runs only when it is named.
const GAMES: [u32; 5] = [2000, 1500, 600, 20, 100];

/// The games without the table, at levels 2 and 3.
const GAMES_WITHOUT_TABLE: [u32; 2] = [400, 100];

/// One player at one setting.
pub struct Row {
    player: &'static str,
    setting: String,
    games: usize,
    mean: f64,
    standard_error: f64,
    /// The share of the games that reached 2048, 16384 and 32768.
    reached: [f64; 3],
    /// On one core.
    seconds_a_move: f64,
}

const TILES: [u64; 3] = [2048, 16384, 32768];

fn autoplay(arguments: &[&str]) -> Value {
    let output = quadrille(&["autoplay", "--json", "--seed", SEED]).args(arguments).output();
    serde_json::from_slice(&output.expect("the program starts").stdout).expect("it prints JSON")
}

fn number(value: &Value) -> f64 {
    value.as_f64().expect("it is a number")
}

fn ours(level: usize, has_table: bool) -> Row {
    let number_of_level = level.to_string();
    let games =
        if has_table { GAMES[level - 1] } else { GAMES_WITHOUT_TABLE[level - 2] }.to_string();
    let arguments = ["--no-endgame", "--level", &number_of_level, "--games", &games];
    let summary = autoplay(&arguments[usize::from(has_table)..]);
    let rates = summary["largest_tile"].as_object().expect("it is a map");
    let reached = |least: u64| {
        let is_enough = |tile: &str| tile.parse().is_ok_and(|tile: u64| tile >= least);
        rates.iter().filter(|(tile, _)| is_enough(tile)).map(|(_, rate)| number(rate)).sum()
    };
    Row {
        player: if has_table { "Quadrille" } else { "Quadrille without the table" },
        setting: format!("level {level}"),
        games: number(&summary["games"]) as usize,
        mean: number(&summary["mean_score"]),
        standard_error: number(&summary["standard_error"]),
        reached: TILES.map(reached),
        seconds_a_move: number(&summary["threads"]) / number(&summary["moves_per_second"]),
    }
}

fn random_play(tdl: Option<&PathBuf>) {
    let mut our_speeds = Vec::new();
    let mut their_speeds = Vec::new();
    for _ in 0..5 {
        let summary = autoplay(&["--player", "random", "--games", "1000000", "--threads", "1"]);
        our_speeds.push(number(&summary["moves_per_second"]));
        their_speeds.extend(tdl.map(|tdl| peers::tdl_random_speed(tdl)));
    }
    for (player, mut speeds) in [("Quadrille", our_speeds), ("TDL2048", their_speeds)] {
        speeds.sort_by(f64::total_cmp);
        if let Some(median) = speeds.get(2) {
            println!("Random play, {player}: {:.1} million moves a second", median / 1e6);
        }
    }
}

/// The size, the level and the games.
const OTHER_SIZES: [[&str; 3]; 4] =
    [["3", "3", "3000"], ["4x3", "3", "200"], ["5", "2", "40"], ["6", "1", "20"]];

fn other_sizes() {
    println!(
        "\n| Size | Level | Games | Broken off | Mean score | A move |\n|---|--:|--:|--:|--:|--:|"
    );
    for [size, level, games] in OTHER_SIZES {
        let summary = autoplay(&["--size", size, "--level", level, "--games", games]);
        let [mean, error, unfinished, threads, speed] =
            ["mean_score", "standard_error", "unfinished", "threads", "moves_per_second"]
                .map(|key| number(&summary[key]));
        let micros = 1e6 * threads / speed;
        println!(
            "| {size} | {level} | {games} | {unfinished} | {mean:.0} ± {error:.0} | {micros:.0} µs |"
        );
    }
}

fn stored_endgame() -> Endgame {
    Cache::standard().as_ref().and_then(Endgame::stored).expect("the table has been built")
}

fn main() {
    let [tdl, tdl_weights, macroxue, plot] = ["TDL2048", "TDL2048_WEIGHTS", "MACROXUE", "PLOT"]
        .map(|name| std::env::var_os(name).map(PathBuf::from));
    support::run(&mut quadrille(&["tables", "build", "2048-endgame"]));
    // It replaces a shipped file, so it runs only when it is named.
    if std::env::args().any(|word| word == "fit-chance") {
        return fit::run(&stored_endgame());
    }
    if is_selected("random") {
        random_play(tdl.as_ref());
    }
    if is_selected("sizes") {
        other_sizes();
    }
    if is_selected("stages") {
        stages::run(&stored_endgame(), 2, 3000, SEED.parse().expect("it is a number"));
    }
    if is_selected("calibration") {
        calibration::run(&stored_endgame(), SEED.parse().expect("it is a number"));
    }
    println!("\n| Player | Games | Mean score | 2048 | 16384 | 32768 | A move |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let mut rows = Vec::new();
    let mut add = |row: Row| {
        let Row { player, setting, games, .. } = &row;
        let score = format!("{:.0}k ± {:.0}k", row.mean / 1e3, row.standard_error / 1e3);
        let rates = row.reached.map(|rate| format!("{:.1}%", 100.0 * rate.abs())).join(" | ");
        let micros = 1e6 * row.seconds_a_move;
        let digits = if micros < 10.0 { 2 } else { 0 };
        println!("| {player}, {setting} | {games} | {score} | {rates} | {micros:.digits$} µs |");
        rows.push(row);
    };
    let is_named = std::env::args().any(|word| word == "level5");
    for level in
        (1..=5).filter(|&level| is_selected(&format!("level{level}")) && (level < 5 || is_named))
    {
        add(ours(level, true));
    }
    if is_selected("no-table") {
        (2..=3).for_each(|level| add(ours(level, false)));
    }
    if let Some((tdl, weights)) = tdl.zip(tdl_weights).filter(|_| is_selected("tdl")) {
        [(1, 2000), (2, 600), (3, 40)]
            .into_iter()
            .for_each(|(ply, games)| add(peers::tdl(&tdl, &weights, ply, games)));
    }
    if let Some(macroxue) = macroxue.filter(|_| is_selected("macroxue")) {
        (2..=3).for_each(|depth| add(peers::macroxue(&macroxue, depth, 100)));
    }
    if let Some(path) = plot {
        std::fs::write(path, plot::draw(&rows)).expect("the plot can be written");
    }
}
