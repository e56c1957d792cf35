//! The main loop of a supervisor process. It reads requests from standard input, runs one job at a
//! time, and replies on standard output, until it is told to exit or its input is closed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::{env, thread};

use quadrille::message;

use super::confinement::Confinement;
use super::protocol::{Job, Reply, Request, STREAMS, SUPERVISOR_FLAG};
use super::system::{self, Allowance, ProcessTree, Restriction};
use super::watch::{Shutdown, watch};
use crate::error::{Error, Result};

/// Whether this executable turns into a supervisor when it is started as one.
static CAN_SERVE: AtomicBool = AtomicBool::new(false);

/// The executable to start supervisors from: the `chosen` one, or this one, or the `quadrille` command.
pub(super) fn executable(chosen: Option<&Path>) -> Result<PathBuf> {
    match chosen {
        Some(path) => Ok(path.into()),
        None if CAN_SERVE.load(Ordering::Relaxed) => Ok(env::current_exe()?),
        None => {
            which::which("quadrille").map_err(|_| Error::Machine(message!("run-no-supervisor")))
        }
    }
}

/// Lets this executable serve as the supervisor of checked programs. Call it first in `main`.
///
/// Each checked program runs under a supervisor process, which is your own executable started again. In
/// such a process this function does the supervisor's work and never returns. A program that does not
/// call it needs the `quadrille` command, on the path or in [`Options::supervisor`](crate::Options).
pub fn serve_as_supervisor() {
    CAN_SERVE.store(true, Ordering::Relaxed);
    #[cfg(windows)]
    system::serve_as_shell();
    let mut arguments = env::args_os().skip(1);
    let is_supervisor = arguments.next().is_some_and(|flag| flag == SUPERVISOR_FLAG);
    let Some(scratch) = arguments.next().filter(|_| is_supervisor) else { return };
    system::become_supervisor();
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        let lines = io::stdin().lines().map_while(Result::ok);
        lines
            .map_while(|line| serde_json::from_str(&line).ok())
            .try_for_each(|request| sender.send(request).ok())
    });
    let (has_worked, shutdown) = serve(&requests, Path::new(&scratch));
    // Quadrille was killed, so nobody else will remove the scratch folder.
    if has_worked && shutdown == Shutdown::ParentDied {
        let _ = fs::remove_dir_all(scratch);
    }
    std::process::exit(0);
}

/// Serves requests until the shutdown. Returns whether any job was run, and the reason for
/// stopping.
fn serve(requests: &Receiver<Request>, scratch: &Path) -> (bool, Shutdown) {
    let mut has_worked = false;
    let mut restrictions = Restrictions { scratch, last: None };
    loop {
        let job = match requests.recv() {
            Ok(Request::Run(job)) => job,
            Ok(Request::Input(_)) => continue,
            Ok(Request::Exit) => return (has_worked, Shutdown::Requested),
            Err(_) => return (has_worked, Shutdown::ParentDied),
        };
        has_worked = true;
        match run(&job, &mut restrictions, requests) {
            Ok(reply) => {
                let line = serde_json::to_string(&reply).expect("a reply is plain data");
                // If Quadrille is gone, the next read of a request will find that out.
                let _ = writeln!(io::stdout(), "{line}");
            }
            Err(shutdown) => return (true, shutdown),
        }
    }
}

/// Caches the kernel's rules for the last confinement, since successive runs usually share it.
struct Restrictions<'a> {
    scratch: &'a Path,
    last: Option<(Confinement, Restriction)>,
}

impl Restrictions<'_> {
    fn for_confinement(&mut self, confinement: &Confinement) -> io::Result<Restriction> {
        match &self.last {
            Some((last, restriction)) if last == confinement => return restriction.try_clone(),
            Some(_) => {}
            None => system::drop_privileges()?,
        }
        let restriction = Restriction::new(confinement, self.scratch)?;
        self.last.insert((confinement.clone(), restriction)).1.try_clone()
    }
}

fn run(
    job: &Job,
    restrictions: &mut Restrictions,
    requests: &Receiver<Request>,
) -> Result<Reply, Shutdown> {
    let mut command = job.program.command();
    command.stdin(Stdio::piped()).stderr(Stdio::null());
    let open = |folder: &Path| {
        let [stdin, stdout, stderr] = STREAMS.map(|name| folder.join(name));
        let stdout = File::create(stdout)?;
        command.stdin(File::open(stdin)?).stdout(stdout.try_clone()?).stderr(File::create(stderr)?);
        io::Result::Ok(stdout)
    };
    let stdout = match job.streams.as_ref().map(Path::new).map(open).transpose() {
        Ok(stdout) => stdout,
        Err(error) => return Ok(Reply::CannotWrite(error.raw_os_error())),
    };
    // A runtime reserves a stack of the full size for each of its threads, so where address space
    // is limited, the stack gets only a small share of it.
    let room = system::address_space_megabytes().filter(|_| !job.program.is_native);
    let stack_megabytes = job.limits.memory_megabytes.min(room.map_or(u64::MAX, |room| room / 64));
    let allowance = Allowance {
        stack_bytes: stack_megabytes.saturating_mul(1 << 20),
        memory_bytes: job.memory_megabytes().saturating_mul(1 << 20),
    };
    let restriction = job
        .confinement
        .as_ref()
        .map(|confinement| restrictions.for_confinement(confinement))
        .transpose();
    let tree = match restriction
        .and_then(|restriction| ProcessTree::start(command, allowance, restriction))
    {
        Ok(tree) => tree,
        Err(error) => return Ok(Reply::CannotStart(error.raw_os_error())),
    };
    let (end, time) = watch(tree, job, stdout.as_ref(), requests)?;
    Ok(match stdout.map(|file| ensure_disk_space(&file)) {
        Some(Err(error)) => Reply::CannotWrite(error.raw_os_error()),
        _ => Reply::Ended(end, time),
    })
}

/// Fails if the disk is full. Programs seldom check their writes, so a full disk would otherwise
/// look like a wrong answer.
fn ensure_disk_space(mut stdout: &File) -> io::Result<()> {
    let length = io::Seek::seek(&mut stdout, io::SeekFrom::End(0))?;
    stdout.write_all(&[0; 4096])?;
    stdout.set_len(length)
}
