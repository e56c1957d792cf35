//! The fork servers of one search, which its threads share.

use std::sync::Mutex;

use crate::backend::{ForkServer, Harness};
use crate::error::Result;

/// A pool that starts a fork server whenever all are busy.
pub(super) struct Servers {
    /// The servers that no thread is using. Each comes with the source text that it has loaded, or with
    /// an empty text if that is not known, so that the same program is not compiled twice.
    idle: Mutex<Vec<(Box<dyn ForkServer>, String)>>,
    pub(super) harness: Box<dyn Harness>,
}

impl Servers {
    pub(super) fn new(harness: Box<dyn Harness>) -> Self {
        Self { idle: Mutex::default(), harness }
    }

    /// Lends a server to `work`, which has to load a program into it.
    pub(super) fn with<T>(&self, work: impl FnOnce(&mut dyn ForkServer) -> Result<T>) -> Result<T> {
        self.lend(|server, loaded| {
            loaded.clear();
            work(server)
        })
    }

    /// Lends a server that has `text` for its program, unless that cannot be loaded.
    pub(super) fn with_loaded<T>(
        &self,
        text: &str,
        work: impl FnOnce(&mut dyn ForkServer) -> Result<T>,
    ) -> Result<Option<T>> {
        self.lend(|server, loaded| {
            if loaded != text {
                loaded.clear();
                if server.load(text)?.program.is_none() {
                    return Ok(None);
                }
                loaded.push_str(text);
            }
            work(server).map(Some)
        })
    }

    fn lend<T>(
        &self,
        work: impl FnOnce(&mut dyn ForkServer, &mut String) -> Result<T>,
    ) -> Result<T> {
        let idle = || self.idle.lock().expect("no search panics");
        let known = idle().pop();
        let (mut server, mut loaded) = match known {
            Some(known) => known,
            None => (self.harness.start()?, String::new()),
        };
        let outcome = work(&mut *server, &mut loaded);
        idle().push((server, loaded));
        outcome
    }
}
