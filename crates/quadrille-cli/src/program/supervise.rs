//! Runs a program once, and stops it at its limits.
//!
//! Its three streams are files, so a program that never reads, or a child of it that keeps a stream
//! open, cannot block us.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::Child;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use quadrille::judge::{Ending, Run};

use super::Program;
use crate::input::Name;
use crate::{interrupt, platform};

const MOST_OUTPUT_BYTES: u64 = 1 << 20;
const MOST_FILE_BYTES: u64 = 256 << 20;
const MOST_PROCESSES: usize = 64;

/// How much of standard error is kept.
const COMPLAINT_BYTES: u64 = 64 << 10;

/// Measuring memory is slow, so it is done only this often.
const MEASURE_EVERY: Duration = Duration::from_millis(20);

/// How many programs are running. Strays can be told from them only while it is 0.
static RUNNING: Mutex<usize> = Mutex::new(0);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_megabytes: u64,
}

/// One run, and what the program wrote to standard error.
pub fn supervise(program: &Program, input: &str, limits: Limits) -> io::Result<(Run, String)> {
    let (mut stdin, stdout, stderr) =
        (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let mut command = program.command();
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    platform::confine(&mut command, MOST_FILE_BYTES);

    *RUNNING.lock().expect("no runner panics") += 1;
    let start = Instant::now();
    let ending = match command.spawn() {
        Ok(mut child) => {
            let ending = watch(&mut child, &stdout, limits);
            platform::kill_family(&mut child);
            child.wait().and(ending)
        }
        Err(error) => {
            Err(io::Error::other(format!("cannot run {}: {error}", Name::of(&program.path))))
        }
    };
    let time = start.elapsed();
    let mut running = RUNNING.lock().expect("no runner panics");
    *running -= 1;
    if *running == 0 {
        platform::kill_strays();
    }
    drop(running);

    let ending = ending?;
    let kept = if ending == Ending::Flooded { 4096 } else { MOST_OUTPUT_BYTES };
    let output = read_part(&stdout, 0, kept)?;
    let complaint = read_part(
        &stderr,
        stderr.metadata()?.len().saturating_sub(COMPLAINT_BYTES),
        COMPLAINT_BYTES,
    )?;
    Ok((Run { output, ending, time }, String::from_utf8_lossy(&complaint).into()))
}

fn watch(child: &mut Child, stdout: &File, limits: Limits) -> io::Result<Ending> {
    let (start, mut measured) = (Instant::now(), Duration::ZERO);
    loop {
        let (status, elapsed) = (child.try_wait()?, start.elapsed());
        if interrupt::is_requested() {
            return Err(io::ErrorKind::Interrupted.into());
        } else if stdout.metadata()?.len() > MOST_OUTPUT_BYTES {
            return Ok(Ending::Flooded);
        } else if let Some(status) = status {
            let crash = || Ending::Crashed(platform::describe(status));
            return Ok(if status.success() { Ending::Success } else { crash() });
        } else if elapsed > limits.time {
            return Ok(Ending::TimedOut);
        } else if elapsed > measured + MEASURE_EVERY {
            measured = elapsed;
            let (usage, most) = (platform::usage(child), limits.memory_megabytes);
            if usage.processes > MOST_PROCESSES {
                return Ok(Ending::Crashed(format!(
                    "started more than {MOST_PROCESSES} processes"
                )));
            } else if usage.memory_bytes >> 20 >= most {
                return Ok(Ending::Crashed(format!("used more than {most} MB of memory")));
            }
        }
        std::thread::sleep((elapsed / 16).clamp(Duration::from_micros(50), MEASURE_EVERY / 4));
    }
}

fn read_part(mut file: &File, start: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
