//! What the benchmarks share.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// A seeded source of numbers below a bound.
pub fn dice(seed: u64) -> impl FnMut(usize) -> usize {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    move |bound| (random.next_u64() % bound as u64) as usize
}

/// The folder of published test data: `QUADRILLE_TEST_DATA`, or `../shared/data` if it exists.
pub fn shared_data() -> Option<PathBuf> {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    let folder = std::env::var_os("QUADRILLE_TEST_DATA").map_or_else(beside, PathBuf::from);
    folder.is_dir().then_some(folder)
}

/// Whether the command line asks for the row with this name.
pub fn is_selected(name: &str) -> bool {
    let words: Vec<String> = std::env::args().skip(1).filter(|a| !a.starts_with('-')).collect();
    words.is_empty() || words.iter().any(|word| name.contains(word))
}

pub fn quadrille(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
    command.args(arguments);
    command
}

/// Runs `command` to a successful end, with its output thrown away.
pub fn run(command: &mut Command) {
    let status = command.stdout(Stdio::null()).status().expect("the program starts");
    assert!(status.success(), "{command:?} failed");
}

/// Each job's median time. The jobs take turns, so that noise falls on all alike.
pub fn median_times<const N: usize>(
    rounds: usize,
    mut jobs: [&mut dyn FnMut(); N],
) -> [Duration; N] {
    let mut times = [(); N].map(|()| Vec::new());
    for _ in 0..rounds {
        for (job, times) in jobs.iter_mut().zip(&mut times) {
            let start = Instant::now();
            job();
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| {
        times.sort();
        times[rounds / 2]
    })
}

/// A time to about three digits.
pub fn shown(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ 1.0.. => format!("{seconds:.2} s"),
        seconds @ 0.1.. => format!("{:.0} ms", 1e3 * seconds),
        seconds @ 0.01.. => format!("{:.1} ms", 1e3 * seconds),
        seconds @ 1e-4.. => format!("{:.2} ms", 1e3 * seconds),
        seconds => format!("{:.1} µs", 1e6 * seconds),
    }
}
