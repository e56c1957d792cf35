//! Quadrille's end of the line to one warden.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use quadrille::message;

use super::confinement::Confinement;
use super::job::{Order, WARDEN_FLAG};
use crate::error::{Error, Result};

/// How often a wait looks up to see whether it should end.
const LOOK_UP_EVERY: Duration = Duration::from_millis(20);

/// The variables that a confined program gets. Others may hold the user's secrets.
const HARMLESS: [&str; 4] = ["PATH", "LD_LIBRARY_PATH", "LANG", "LC_ALL"];

/// Dropping it ends the warden and all that it has started.
pub(crate) struct Link {
    warden: Child,
    orders: ChildStdin,
    lines: Receiver<String>,
}

impl Link {
    pub(super) fn open(
        supervisor: &Path,
        scratch: &Path,
        confinement: Option<&Confinement>,
    ) -> Result<Self> {
        let mut command = Command::new(supervisor);
        command.arg(WARDEN_FLAG).arg(scratch);
        if confinement.is_some_and(|confinement| !confinement.keeps_environment) {
            let harmless = HARMLESS.iter().filter_map(|name| Some((name, env::var_os(name)?)));
            command.env_clear().envs(harmless).env("HOME", scratch);
        }
        if confinement.is_some() {
            // A compiler behind ccache fails if it cannot write to the cache.
            command.env("TMPDIR", scratch).env("CCACHE_DISABLE", "1");
        }
        let mut warden =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (orders, replies) =
            warden.stdin.take().zip(warden.stdout.take()).expect("they are piped");
        let (sender, lines) = mpsc::channel();
        let listen = move || {
            BufReader::new(replies).lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        };
        let link = Self { warden, orders, lines };
        thread::Builder::new().spawn(listen)?;
        Ok(link)
    }

    pub(super) fn send(&mut self, order: &Order) -> Result<()> {
        let line = serde_json::to_string(order).expect("an order is plain data") + "\n";
        self.orders.write_all(line.as_bytes()).map_err(|_| lost())
    }

    /// Sends a line to the program that converses on this link.
    pub(crate) fn tell(&mut self, line: &str) -> Result<()> {
        self.send(&Order::Tell(format!("{line}\n")))
    }

    /// The next line, or `None` after `patience`. The wait also ends when `go_on` fails.
    pub(crate) fn hear(
        &self,
        patience: Duration,
        go_on: impl Fn() -> Result<()>,
    ) -> Result<Option<String>> {
        let start = Instant::now();
        while start.elapsed() < patience {
            go_on()?;
            match self.lines.recv_timeout(LOOK_UP_EVERY) {
                Ok(line) => return Ok(Some(line)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(lost()),
            }
        }
        Ok(None)
    }
}

pub(super) fn lost() -> Error {
    Error::Machine(message!("run-warden-lost"))
}

impl Drop for Link {
    fn drop(&mut self) {
        // Both fail only if the warden has gone already.
        let _ = self.send(&Order::Leave);
        let _ = self.warden.wait();
    }
}
