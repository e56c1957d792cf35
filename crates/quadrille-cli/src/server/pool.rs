//! A bounded thread pool for requests. Semaphores limit how many run at once, and a solver is
//! cancelled at the time limit or when its client leaves.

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

/// Requests that need no solver have their own permits, so busy solvers never delay a key press.
const MOST_MOVES: usize = 4;

/// How long a request waits for a permit. A solver that was just cancelled frees its own by then.
const PERMIT_TIMEOUT: Duration = Duration::from_millis(250);

pub struct RequestPool {
    analysers: Analysers,
    time_limit: Duration,
    solvers: Arc<Semaphore>,
    moves: Arc<Semaphore>,
}

/// Cancels the solver when the client disconnects, since the server then drops the request's
/// future.
pub struct CancelOnDrop(pub Control);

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
            // The permit is released only when the thread ends, which may be after the timeout.
            let _permit = permit;
            let new_analyser = &|| self.analysers.new_analyser();
            let language = language::current();
            let answer = route.answer(&body, Context { new_analyser, language, control });
            self.analysers.warn_of_damaged_endgame();
            answer
        });
        let done = if route.solves {
            tokio::time::timeout(limit, work).await.map_err(|_| Refusal::TooSlow(limit))?
        } else {
            work.await
        };
        done.expect("no request panics").map_err(Refusal::Malformed)
    }
}
