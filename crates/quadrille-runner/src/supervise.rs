//! Runs a program once, and stops it at its limits.
//!
//! Its three streams are files, so a program that never reads, or a child of it that keeps a stream
//! open, cannot block us.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use process_wrap::std::ChildWrapper;
use quadrille::judge::{Ending, Run};
use quadrille::message::{Language, Message};
use quadrille::{message, text};

use crate::program::{Program, name_of};
use crate::system;

const MOST_OUTPUT_BYTES: u64 = 1 << 20;
const MOST_FILE_BYTES: u64 = 256 << 20;
const MOST_PROCESSES: usize = 64;

/// How much of standard error is read, and how many of its last lines go with a crash.
const COMPLAINT_BYTES: u64 = 64 << 10;
const COMPLAINT_LINES: usize = 6;

/// Measuring memory is slow, so it is done only this often.
const MEASURE_EVERY: Duration = Duration::from_millis(20);

/// How many programs are running. Strays can be told from them only while it is 0.
static RUNNING: Mutex<usize> = Mutex::new(0);

/// What one run may use.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The time on the clock.
    pub time: Duration,
    /// The resident memory of the program and all that it starts.
    pub memory_megabytes: u64,
}

/// Builds and runs programs.
pub struct Runner {
    /// The language in which a crash is described.
    pub language: Language,
    /// It is asked often. Once it says yes, a run ends with the error `Interrupted`.
    pub should_stop: fn() -> bool,
}

impl Default for Runner {
    fn default() -> Self {
        Self { language: Language::default(), should_stop: || false }
    }
}

impl Runner {
    /// Runs `program` once. A crash comes with the last lines of its standard error.
    ///
    /// # Errors
    /// If it cannot be started, or is told to stop.
    pub fn run(&self, program: &Program, input: &str, limits: Limits) -> io::Result<Run> {
        let (mut run, complaint) = self.supervise(program, input, limits)?;
        if let Ending::Crashed(how) = &mut run.ending {
            let lines = Vec::from_iter(complaint.trim_end().lines());
            let last = &lines[lines.len().saturating_sub(COMPLAINT_LINES)..];
            how.extend(last.iter().map(|line| format!("\n{line:.200}")));
        }
        Ok(run)
    }

    /// One run, and what the program wrote to standard error if it crashed.
    pub(crate) fn supervise(
        &self,
        program: &Program,
        input: &str,
        limits: Limits,
    ) -> io::Result<(Run, String)> {
        let (mut stdin, stdout, stderr) =
            (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = program.command();
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

        *RUNNING.lock().expect("no runner panics") += 1;
        let start = Instant::now();
        let ending = match system::confine(command, MOST_FILE_BYTES).spawn() {
            Ok(mut family) => {
                let ending = self.watch(family.inner_mut(), &stdout, limits);
                // It fails only if none of them is left.
                let _ = family.start_kill();
                family.inner_mut().wait().and(ending)
            }
            Err(error) => {
                let name = name_of(&program.path);
                Err(io::Error::other(message!("run-cannot-start", name, cause = &error)))
            }
        };
        let time = start.elapsed();
        let mut running = RUNNING.lock().expect("no runner panics");
        *running -= 1;
        if *running == 0 {
            system::kill_strays();
        }
        drop(running);

        let ending = ending?;
        let kept = if ending == Ending::Flooded { 4096 } else { MOST_OUTPUT_BYTES };
        let output = read_part(&stdout, 0, kept)?;
        let has_crashed = matches!(ending, Ending::Crashed(_));
        let complaint = if has_crashed { read_complaint(&stderr)? } else { String::new() };
        Ok((Run { output, ending, time }, complaint))
    }

    fn watch(
        &self,
        leader: &mut dyn ChildWrapper,
        stdout: &File,
        limits: Limits,
    ) -> io::Result<Ending> {
        let (start, mut measured) = (Instant::now(), Duration::ZERO);
        let crash = |how: Message| Ok(Ending::Crashed(how.text(self.language)));
        loop {
            let (status, elapsed) = (leader.try_wait()?, start.elapsed());
            if (self.should_stop)() {
                return Err(io::ErrorKind::Interrupted.into());
            } else if stdout.metadata()?.len() > MOST_OUTPUT_BYTES {
                return Ok(Ending::Flooded);
            } else if let Some(status) = status {
                return if status.success() {
                    Ok(Ending::Success)
                } else {
                    crash(system::describe(status))
                };
            } else if elapsed > limits.time {
                return Ok(Ending::TimedOut);
            } else if elapsed > measured + MEASURE_EVERY {
                measured = elapsed;
                let (usage, most) = (system::usage(leader.id()), limits.memory_megabytes);
                if usage.processes > MOST_PROCESSES {
                    return crash(message!("run-too-many-processes", most = MOST_PROCESSES));
                } else if usage.memory_bytes >> 20 >= most {
                    return crash(message!("run-too-much-memory", most));
                }
            }
            std::thread::sleep((elapsed / 16).clamp(Duration::from_micros(50), MEASURE_EVERY / 4));
        }
    }
}

/// The end of standard error. Each line is decoded on its own, because a compiler writes its own
/// lines in the locale's encoding and quotes the source's in theirs.
fn read_complaint(stderr: &File) -> io::Result<String> {
    let start = stderr.metadata()?.len().saturating_sub(COMPLAINT_BYTES);
    let bytes = read_part(stderr, start, COMPLAINT_BYTES)?;
    Ok(bytes.split_inclusive(|&byte| byte == b'\n').map(text::decode).collect())
}

fn read_part(mut file: &File, start: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_complaint_may_mix_encodings() {
        let mut stderr = tempfile::tempfile().unwrap();
        stderr.write_all("error: ‘m’ undeclared\n".as_bytes()).unwrap();
        stderr.write_all(b"  3 | m = 0; // \xce\xde\xbd\xe2\n").unwrap();
        assert_eq!(
            read_complaint(&stderr).unwrap(),
            "error: ‘m’ undeclared\n  3 | m = 0; // 无解\n"
        );
    }
}
