//! Runs the peers, and reads their reports.

use std::path::Path;
use std::process::Command;

use super::{Row, SEED, TILES};

fn report(command: &mut Command) -> String {
    let output = command.output().expect("the peer starts");
    assert!(output.status.success(), "{command:?} failed");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// The first number after `label`.
fn after(text: &str, label: &str) -> f64 {
    let rest = text.split_once(label).unwrap_or_else(|| panic!("no `{label}` in {text}")).1;
    let digits =
        rest.trim_start().split(|letter: char| !letter.is_ascii_digit() && letter != '.').next();
    digits.and_then(|digits| digits.parse().ok()).expect("a number follows")
}

/// The row for games of these scores and largest tiles.
fn row(player: &'static str, setting: String, games: &[(f64, u64)], seconds_a_move: f64) -> Row {
    let count = games.len() as f64;
    let mean = games.iter().map(|game| game.0).sum::<f64>() / count;
    let variance = games.iter().map(|game| (game.0 - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let reached =
        TILES.map(|tile| games.iter().filter(|game| game.1 >= tile).count() as f64 / count);
    let standard_error = (variance / count).sqrt();
    Row { player, setting, games: games.len(), mean, standard_error, reached, seconds_a_move }
}

fn tdl_speed(report: &str) -> f64 {
    after(report.rsplit_once("summary").expect("it sums up").1, "ms")
}

/// Moves a second, over a million games.
pub fn tdl_random_speed(program: &Path) -> f64 {
    tdl_speed(&report(Command::new(program).args(["-n", "none", "-e", "1x1000000", "mode=random"])))
}

pub fn tdl(program: &Path, weights: &Path, ply: u32, games: u32) -> Row {
    let mut command = Command::new(program);
    command.args([
        "-n",
        "4x6patt",
        "-s",
        SEED,
        "-e",
        &format!("{games}x1"),
        "-d",
        &format!("{ply}p"),
    ]);
    let report = report(command.arg("-i").arg(weights));
    let lines = report.lines().filter(|line| line.starts_with("local:"));
    let games: Vec<_> =
        lines.map(|line| (after(line, "avg="), after(line, "tile=") as u64)).collect();
    row("TDL2048", format!("{ply} ply"), &games, 1.0 / tdl_speed(&report))
}

/// It has one thread and takes long, so two copies share the games.
pub fn macroxue(program: &Path, depth: u32, games: u32) -> Row {
    let half = |first_seed: u32| {
        let mut command = Command::new(program);
        command.current_dir(program.parent().expect("it lies in a folder"));
        report(command.args([
            format!("-d{depth}"),
            format!("-i{}", games / 2),
            first_seed.to_string(),
        ]))
    };
    let seed: u32 = SEED.parse().expect("it is a number");
    let reports = std::thread::scope(|scope| {
        let other = scope.spawn(|| half(seed + games));
        [half(seed), other.join().expect("the peer ran")]
    });
    let mut results = Vec::new();
    let mut moves = 0.0;
    let mut seconds = 0.0;
    for report in reports {
        let mut total = 0.0;
        for (count, game) in (1..).zip(report.split("game# ").skip(1)) {
            moves += after(game, "moves ");
            seconds += after(game, "moves ") / after(game, "moves/s");
            // It prints only the running mean.
            let sum = f64::from(count) * after(game, "average");
            results.push((sum - std::mem::replace(&mut total, sum), 0));
        }
        let tiles = report.rsplit_once(" max ").expect("it counts largest tiles").1;
        let counts = tiles.split_whitespace().filter_map(|word| {
            Some((word.split_once('*')?.0.parse().ok()?, after(word, "*") as usize))
        });
        let tiles = counts.flat_map(|(tile, count)| std::iter::repeat_n(tile, count));
        results.iter_mut().rev().zip(tiles).for_each(|(result, tile)| result.1 = tile);
    }
    row("macroxue", format!("depth {depth}"), &results, seconds / moves)
}
