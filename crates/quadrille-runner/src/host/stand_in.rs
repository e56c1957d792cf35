//! Quick runs of a Python or Java program, for shrinking an input and naming a mistake.

use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::kit::Kit;
use super::session::{Host, Order, Outcome};
use crate::run::Run;
use crate::toolchain::Build;

/// Runs a program without starting its interpreter each time. A crash comes without its words.
pub struct StandIn {
    kit: Arc<Kit>,
    idle: Mutex<Vec<Host>>,
}

impl StandIn {
    /// There is none for machine code, which starts quickly by itself.
    ///
    /// # Errors
    /// If the temporary folder fails.
    pub fn of(build: &Build) -> io::Result<Option<Self>> {
        if build.workshop.source.language.is_native() {
            return Ok(None);
        }
        Ok(Some(Self {
            kit: Kit::new(build, build.workshop.clone())?.into(),
            idle: Mutex::default(),
        }))
    }

    /// One run, unless the program cannot run in a host.
    ///
    /// # Errors
    /// If the temporary folder fails, or work should end.
    pub fn run(&self, input: &[u8], time: Duration) -> io::Result<Option<Run>> {
        Ok(self.outcome(input, time)?.map(|outcome| outcome.run))
    }

    pub(crate) fn outcome(&self, input: &[u8], time: Duration) -> io::Result<Option<Outcome>> {
        let idle = || self.idle.lock().expect("no host panics");
        let known = idle().pop();
        let Some(mut host) =
            known.map_or_else(|| Host::of_original(&self.kit), |it| Ok(Some(it)))?
        else {
            return Ok(None);
        };
        let outcome = host.run(Order { input, time, ..Order::default() })?;
        idle().push(host);
        Ok(Some(outcome))
    }
}
