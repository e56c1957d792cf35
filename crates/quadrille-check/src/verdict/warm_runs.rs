//! Quick runs of a Python or Java program, for shrinking an input and naming a mistake.

use std::sync::Mutex;
use std::time::Duration;

use crate::backend::{Build, ForkServer, Harness, Observation, RunRequest};
use crate::error::Result;

/// Runs the unedited program in fork servers, whose interpreters have already started.
pub(crate) struct WarmRuns {
    idle: Mutex<Vec<Box<dyn ForkServer>>>,
    harness: Box<dyn Harness>,
}

impl WarmRuns {
    /// There is none for machine code, which starts quickly by itself.
    pub(crate) fn of(build: &dyn Build) -> Result<Option<Self>> {
        if build.source().language.is_native() {
            return Ok(None);
        }
        Ok(Some(Self { harness: build.harness()?, idle: Mutex::default() }))
    }

    /// One run, unless the program cannot run in a fork server.
    pub(crate) fn run(&self, input: &[u8], time: Duration) -> Result<Option<Observation>> {
        let idle = || self.idle.lock().expect("no fork server panics");
        let mut server = idle().pop();
        if server.is_none() {
            server = self.harness.start_with_original()?;
        }
        let Some(mut server) = server else { return Ok(None) };
        let observation = server.run(RunRequest { input, time, ..RunRequest::default() })?;
        idle().push(server);
        Ok(Some(observation))
    }
}
