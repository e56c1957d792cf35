//! Runs requests off the server's thread: only a few at once, and none for long.

use std::sync::Arc;

use std::time::Duration;

use axum::body::Bytes;
use quadrille::Control;
use quadrille_api::{Context, Route};
use tokio::sync::Semaphore;

use super::refusal::Refusal;
use crate::flags::strength::Analysers;
use crate::io::language;

const MOST_SOLVERS: usize = 4;

/// Moves have their own places, so busy solvers never hold up a key.
const MOST_MOVES: usize = 4;

/// A solver that has just been told to stop frees its place within this time.
const PERMIT_TIMEOUT: Duration = Duration::from_millis(250);

pub struct RequestPool {
    analysers: Analysers,
    time_limit: Duration,
    solvers: Arc<Semaphore>,
    moves: Arc<Semaphore>,
}

/// The server drops a request's future when its client leaves, and with it this.
struct CancelOnDrop(Control);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl RequestPool {
    pub fn new(analysers: Analysers, time_limit: Duration) -> Self {
        let [solvers, moves] = [MOST_SOLVERS, MOST_MOVES].map(|most| Semaphore::new(most).into());
        Self { analysers, time_limit, solvers, moves }
    }

    pub async fn run(
        self: Arc<Self>,
        route: &'static Route,
        body: Bytes,
    ) -> Result<String, Refusal> {
        let permits = if route.solves { &self.solvers } else { &self.moves };
        let permit = tokio::time::timeout(PERMIT_TIMEOUT, permits.clone().acquire_owned()).await;
        let permit = permit.map_err(|_| Refusal::Busy)?;
        let control = Control::new();
        let _guard = CancelOnDrop(control.clone());
        let limit = self.time_limit;
        let work = tokio::task::spawn_blocking(move || {
            // The place is held until the work has really ended.
            let _permit = permit;
            let (new_analyser, language) = (&|| self.analysers.new_analyser(), language::current());
            let answer = route.answer(&body, Context { new_analyser, language, control });
            self.analysers.warn_of_damaged_endgame();
            answer
        });
        let done = match route.solves {
            true => tokio::time::timeout(limit, work).await.map_err(|_| Refusal::TooSlow(limit))?,
            false => work.await,
        };
        done.expect("no request panics").map_err(Refusal::Malformed)
    }
}
