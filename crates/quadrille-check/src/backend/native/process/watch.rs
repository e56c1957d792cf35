//! The watchdog: polls one running program, and kills it when it exceeds a limit.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::protocol::{End, Job, MOST_PROCESSES, Request};
use super::system::{CLOCK_ERROR, ProcessTree, Usage, folder_memory};

/// Measuring is slow, so it is done only this often.
const MEASURE_EVERY: Duration = Duration::from_millis(15);

/// How long a program has to print its stack.
const STACK_TRACE_TIMEOUT: Duration = Duration::from_secs(5);

/// Why a supervisor stops serving.
#[derive(PartialEq, Eq)]
pub(super) enum Shutdown {
    /// Quadrille asked it to exit.
    Requested,
    /// Its input was closed without such a request.
    ParentDied,
}

/// Waits for the run to end. Returns how it ended, and the sum of its processor time and the time
/// that it slept. None of its processes is left afterwards.
pub(super) fn watch(
    mut tree: ProcessTree,
    job: &Job,
    stdout: Option<&File>,
    requests: &Receiver<Request>,
) -> Result<(End, Duration), Shutdown> {
    let start = Instant::now();
    let mut measured = Duration::ZERO;
    let mut asleep = Duration::ZERO;
    let mut usage = Usage::default();
    let length =
        || stdout.and_then(|file| file.metadata().ok()).map_or(0, |metadata| metadata.len());
    let stop = loop {
        let end = tree.end();
        let elapsed = start.elapsed();
        if length() > job.most_output_bytes {
            break End::Flooded;
        } else if let Some(end) = end {
            let usage = tree.finish();
            let exceeded_limit = exceeded_limit(job, &usage, Duration::ZERO, true);
            // A stack that overflows has just reached the memory limit, and is still a crash.
            let end = exceeded_limit.filter(|_| !matches!(end, End::Signal(_))).unwrap_or(end);
            return Ok((end, usage.time + asleep));
        } else if elapsed > measured + MEASURE_EVERY {
            let before = std::mem::replace(&mut usage, tree.usage()).time;
            if usage.time == before && !tree.is_runnable() {
                asleep += elapsed - measured;
            }
            measured = elapsed;
            if let Some(exceeded_limit) = exceeded_limit(job, &usage, asleep, false) {
                break exceeded_limit;
            }
        }
        let pause = (elapsed / 16).clamp(Duration::from_micros(50), MEASURE_EVERY / 3);
        match requests.recv_timeout(pause) {
            // A failed write means that the program has ended, which the next poll will see.
            Ok(Request::Input(line)) => {
                drop(tree.stdin.as_mut().map(|stdin| stdin.write_all(line.as_bytes())))
            }
            Ok(Request::Run(_)) | Err(RecvTimeoutError::Timeout) => {}
            Ok(Request::Exit) => return Err(Shutdown::Requested),
            Err(RecvTimeoutError::Disconnected) => return Err(Shutdown::ParentDied),
        }
    };
    if job.program.prints_stack_on_abort && tree.abort() {
        let aborted = Instant::now();
        while tree.end().is_none() && aborted.elapsed() < STACK_TRACE_TIMEOUT {
            std::thread::sleep(MEASURE_EVERY / 3);
        }
    }
    Ok((stop, tree.finish().time + asleep))
}

/// The limit that has been passed, if any.
fn exceeded_limit(job: &Job, usage: &Usage, asleep: Duration, has_ended: bool) -> Option<End> {
    let megabytes = job.memory_megabytes();
    let files = job.program.folder.as_ref().map_or(0, |folder| folder_memory(Path::new(folder)));
    let memory = (usage.memory_bytes + files) as f64 / (1 << 20) as f64 / megabytes as f64;
    let time = usage.time.saturating_sub(CLOCK_ERROR).div_duration_f64(job.limits.time);
    // Allocating memory is slow on a virtual machine. A program whose memory grows fast enough gets
    // up to four times the time limit to reach the memory limit, since that is the more useful
    // verdict.
    let nears_memory_limit = !has_ended && 4.0 * memory > time;
    if usage.processes > MOST_PROCESSES {
        Some(End::TooManyProcesses)
    } else if memory >= 1.0 {
        Some(End::OutOfMemory)
    } else if time > 1.0 && !nears_memory_limit || asleep / 3 > job.limits.time {
        Some(End::TimedOut)
    } else {
        None
    }
}
