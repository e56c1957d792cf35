//! A pool of supervisor processes. The runner takes an idle supervisor or starts one, sends it a
//! program with its input, and reads back the result.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use quadrille::message::{Language, Message};
use quadrille::{Control, message};

use super::confinement::Confinement;
use super::connection::{self, Connection};
use super::executable::{Executable, name_of};
use super::protocol::{End, Job, MOST_PROCESSES, Reply, Request, STREAMS};
use super::scratch::{Scratch, scratch_error};
use super::{supervisor, system};
use crate::error::{Error, Result};
use crate::options::Options;
use crate::run::{Ending, KEPT_OF_FLOOD, Limits, Run, most_output};

/// Only this much of the end of standard error is read.
const MOST_STDERR_BYTES: u64 = 16 << 20;

/// Runs programs. Its copies share their supervisors and their scratch folder.
#[derive(Clone)]
pub(crate) struct Runner {
    /// The language in which a crash is described.
    pub(crate) language: Language,
    /// The compiler or interpreter that the user has named, or its folder.
    pub(crate) compiler: Option<Arc<Path>>,
    control: Control,
    /// The executable that is started as a supervisor.
    supervisor: Arc<Path>,
    most_output_bytes: u64,
    confinement: Option<Confinement>,
    /// The idle supervisors, each with the folder of its standard streams. A supervisor that has
    /// confined a program has dropped its privileges for good, so confined and unconfined runners
    /// never share this list.
    idle: Arc<Mutex<Vec<(Connection, PathBuf)>>>,
    scratch: Arc<Scratch>,
}

impl Runner {
    /// An unconfined runner with the language, the compiler, the control and the supervisor of `options`.
    pub(crate) fn new(options: &Options) -> Result<Self> {
        Ok(Self {
            language: options.language,
            compiler: options.compiler.as_deref().map(Arc::from),
            control: options.control.clone(),
            supervisor: supervisor::executable(options.supervisor.as_deref())?.into(),
            most_output_bytes: 0,
            confinement: None,
            idle: Arc::default(),
            scratch: Arc::default(),
        })
    }

    /// A copy of this runner under `confinement`, with a scratch folder and supervisors of its own.
    #[must_use]
    pub(crate) fn with_own_scratch(&self, confinement: Option<Confinement>) -> Self {
        Self { confinement, idle: Arc::default(), scratch: Arc::default(), ..self.clone() }
    }

    /// A runner with the same scratch folder, whose programs can change nothing outside of that.
    /// There is none if the system cannot confine programs.
    pub(crate) fn read_only(&self) -> Option<Self> {
        if self.is_confined() {
            return Some(self.clone());
        }
        let confinement = Some(Confinement::read_only());
        Self::can_confine().then(|| Self { confinement, idle: Arc::default(), ..self.clone() })
    }

    /// Whether this system can confine programs. `QUADRILLE_NO_LANDLOCK=1` makes it one that cannot.
    pub(crate) fn can_confine() -> bool {
        if std::env::var_os("QUADRILLE_NO_LANDLOCK").is_some_and(|value| value == "1") {
            return false;
        }
        // Privileges belong to a thread, so a temporary thread can try dropping them without harm.
        let drop_privileges = std::thread::spawn(system::drop_privileges);
        system::Restriction::new(&Confinement::default(), &std::env::temp_dir()).is_ok()
            && drop_privileges.join().is_ok_and(|outcome| outcome.is_ok())
    }

    /// A confinement that hides the user's folders, and Quadrille, which knows the answers.
    pub(crate) fn usual_confinement(&self) -> Confinement {
        let hidden =
            [std::env::home_dir(), Some(std::env::temp_dir()), Some((*self.supervisor).into())];
        hidden.iter().flatten().fold(Confinement::default(), |all, path| all.deny_reading(path))
    }

    pub(crate) fn is_confined(&self) -> bool {
        self.confinement.is_some()
    }

    /// A runner whose programs may use `tool` even if they are confined.
    pub(crate) fn with_tool(&self, tool: &Path) -> Self {
        Self {
            confinement: self.confinement.clone().map(|confinement| confinement.with_tool(tool)),
            ..self.clone()
        }
    }

    /// A runner whose programs may print this much, if that is more than usual.
    #[must_use]
    pub(crate) fn allowing_output(&self, bytes: u64) -> Self {
        Self { most_output_bytes: bytes, ..self.clone() }
    }

    /// A runner whose work ends when `control` says so.
    pub(crate) fn with_control(&self, control: &Control) -> Self {
        Self { control: control.clone(), ..self.clone() }
    }

    /// Fails if work should end.
    pub(crate) fn check_control(&self) -> Result<()> {
        Ok(self.control.check()?)
    }

    /// Creates an empty folder in the scratch folder.
    pub(crate) fn folder(&self) -> Result<PathBuf> {
        self.scratch.new_folder()
    }

    /// Writes a file in the scratch folder.
    pub(crate) fn write(&self, path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
        // ext4 flushes an overwritten file to the disk, which is slow. A new file is not flushed.
        let _ = fs::remove_file(path);
        fs::write(path, content).map_err(scratch_error)
    }

    /// Translates a supervisor's report into an ending, described in the user's language.
    pub(super) fn ending(&self, end: End, limits: Limits) -> Ending {
        let crash = |how: Message| Ending::Crashed(how.text(self.language));
        match end {
            End::Status(0) => Ending::Success,
            End::Status(status) => crash(system::describe_status(status)),
            End::Signal(signal) => crash(system::describe_signal(signal)),
            End::TooManyProcesses => {
                crash(message!("run-too-many-processes", most = MOST_PROCESSES))
            }
            End::TimedOut => Ending::TimedOut,
            End::Flooded => Ending::Flooded,
            End::OutOfMemory => {
                let how = message!("run-too-much-memory", most = limits.memory_megabytes);
                Ending::OutOfMemory(how.text(self.language))
            }
        }
    }

    /// Runs `program` once and returns the raw result, without interpreting a crash.
    pub(crate) fn execute(
        &self,
        program: &Executable,
        input: &[u8],
        limits: Limits,
    ) -> Result<Run> {
        let idle = || self.idle.lock().expect("no runner panics");
        let known = idle().pop();
        let (mut connection, folder) = match known {
            Some(known) => known,
            None => (self.connection()?, self.folder()?),
        };
        let [stdin, stdout, stderr] = STREAMS.map(|name| folder.join(name));
        self.write(&stdin, input)?;
        connection.send(&Request::Run(Box::new(Job {
            program: program.clone(),
            limits,
            streams: Some(folder.clone().into()),
            most_output_bytes: self.most_output(input),
            confinement: self.confinement.clone(),
        })))?;
        let reply = connection.receive(Duration::MAX, || self.check_control())?;
        let cause = |code: Option<i32>| {
            code.map(io::Error::from_raw_os_error).ok_or_else(connection::supervisor_lost)
        };
        let (end, time) = match serde_json::from_str(&reply.unwrap_or_default())
            .map_err(|_| connection::supervisor_lost())?
        {
            Reply::Ended(end, time) => (end, time),
            Reply::CannotWrite(code) => return Err(scratch_error(cause(code)?)),
            Reply::CannotStart(code) => {
                let name = name_of(&program.path);
                let cause = &cause(code)?;
                return Err(Error::Machine(message!("run-cannot-start", name, cause)));
            }
        };
        let run = self.read_output(&stdout, input, self.ending(end, limits), time)?;
        let mut error_output = Vec::new();
        let mut errors = File::open(&stderr)?;
        errors.seek(SeekFrom::Start(errors.metadata()?.len().saturating_sub(MOST_STDERR_BYTES)))?;
        errors.read_to_end(&mut error_output)?;
        let _ = fs::remove_file(stderr);
        idle().push((connection, folder));
        let status = if let End::Status(status) = end { Some(status) } else { None };
        Ok(Run { status, errors: error_output, ..run })
    }

    /// Starts a server: a program that reads requests and writes replies, one line each, until the
    /// connection is dropped.
    pub(crate) fn start_server(
        &self,
        program: &Executable,
        memory_megabytes: u64,
    ) -> Result<Connection> {
        let mut connection = self.connection()?;
        let limits = Limits { time: Duration::MAX, memory_megabytes };
        let program = program.clone();
        let confinement = self.confinement.clone();
        let job = Job { program, limits, streams: None, most_output_bytes: 0, confinement };
        connection.send(&Request::Run(Box::new(job))).map(|()| connection)
    }

    fn connection(&self) -> Result<Connection> {
        Connection::open(&self.supervisor, &self.scratch.path()?, self.confinement.as_ref())
    }

    fn most_output(&self, input: &[u8]) -> u64 {
        most_output(self.most_output_bytes, input)
    }

    /// Makes the result of a run on `input` from its output file at `path`, and removes that file.
    /// If the output exceeds the limit, only its start is kept.
    pub(crate) fn read_output(
        &self,
        path: &Path,
        input: &[u8],
        ending: Ending,
        time: Duration,
    ) -> Result<Run> {
        let file = File::open(path)?;
        let mut output = Vec::new();
        let is_flood = file.metadata()?.len() > self.most_output(input);
        file.take(if is_flood { KEPT_OF_FLOOD as u64 } else { u64::MAX })
            .read_to_end(&mut output)?;
        // Windows keeps a file that a server has open. The next run empties it.
        let _ = fs::remove_file(path);
        Ok(Run::new(output, if is_flood { Ending::Flooded } else { ending }, time))
    }
}
