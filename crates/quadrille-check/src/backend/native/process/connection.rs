//! The client side of the protocol: starts one supervisor, and exchanges lines with it over pipes.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use quadrille::message;

use super::confinement::Confinement;
use super::protocol::{Request, SUPERVISOR_FLAG};
use super::system;
use crate::error::{Error, Result};

/// How often a wait checks whether the work has been cancelled.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// The variables that a confined program gets. Others may hold the user's secrets.
const INHERITED_VARIABLES: [&str; 4] = ["PATH", "LD_LIBRARY_PATH", "LANG", "LC_ALL"];

/// The pipes to one supervisor. Dropping it ends the supervisor and every process that it started.
pub(crate) struct Connection {
    supervisor: Child,
    requests: ChildStdin,
    lines: Receiver<String>,
}

impl Connection {
    pub(super) fn open(
        supervisor: &Path,
        scratch: &Path,
        confinement: Option<&Confinement>,
    ) -> Result<Self> {
        let mut command = Command::new(supervisor);
        command.arg(SUPERVISOR_FLAG).arg(scratch);
        system::detach(&mut command);
        if confinement.is_some_and(|confinement| !confinement.keeps_environment) {
            let inherited =
                INHERITED_VARIABLES.iter().filter_map(|name| Some((name, env::var_os(name)?)));
            command.env_clear().envs(inherited).env("HOME", scratch);
        }
        if confinement.is_some() {
            // A compiler behind ccache fails if it cannot write to the cache.
            command.env("TMPDIR", scratch).env("CCACHE_DISABLE", "1");
        }
        let mut supervisor =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (requests, replies) =
            supervisor.stdin.take().zip(supervisor.stdout.take()).expect("they are piped");
        let (sender, lines) = mpsc::channel();
        let listen = move || {
            BufReader::new(replies)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        };
        let connection = Self { supervisor, requests, lines };
        thread::Builder::new().spawn(listen)?;
        Ok(connection)
    }

    pub(super) fn send(&mut self, request: &Request) -> Result<()> {
        let line = serde_json::to_string(request).expect("a request is plain data") + "\n";
        self.requests.write_all(line.as_bytes()).map_err(|_| supervisor_lost())
    }

    /// Sends a line to the standard input of the server that runs under this supervisor.
    pub(crate) fn send_line(&mut self, line: &str) -> Result<()> {
        self.send(&Request::Input(format!("{line}\n")))
    }

    /// The next line, or `None` after `timeout`. The wait also ends when `check_control` fails.
    pub(crate) fn receive(
        &self,
        timeout: Duration,
        check_control: impl Fn() -> Result<()>,
    ) -> Result<Option<String>> {
        let start = Instant::now();
        while start.elapsed() < timeout {
            check_control()?;
            match self.lines.recv_timeout(POLL_INTERVAL) {
                Ok(line) => return Ok(Some(line)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(supervisor_lost()),
            }
        }
        Ok(None)
    }
}

pub(super) fn supervisor_lost() -> Error {
    Error::Machine(message!("run-supervisor-lost"))
}

impl Drop for Connection {
    fn drop(&mut self) {
        // Both fail only if the supervisor has gone already.
        let _ = self.send(&Request::Exit);
        let _ = self.supervisor.wait();
    }
}
