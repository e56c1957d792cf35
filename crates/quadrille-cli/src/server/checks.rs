//! Runs the check of a pasted program, and streams its events as lines of JSON.

use std::convert::Infallible;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::body::{Body, Bytes};
use hyper::body::Frame;
use quadrille_api::CheckRequest;
use quadrille_check::Options;
use tokio::sync::{Semaphore, mpsc};

use super::connections::{IdleTimer, Pause};
use super::pool::CancelOnDrop;
use super::refusal::Refusal;
use crate::io::language;

/// Each uses all cores.
const MOST_CHECKS: usize = 2;

/// How long a check waits for its turn. One that was just stopped has ended its programs by then.
const PERMIT_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Checks(Arc<Semaphore>);

impl Checks {
    pub fn new() -> Self {
        Self(Semaphore::new(MOST_CHECKS).into())
    }

    pub async fn start(&self, body: &[u8], timer: &IdleTimer) -> Result<Body, Refusal> {
        let request = CheckRequest::parse(body).map_err(Refusal::Malformed)?;
        let pause = timer.pause();
        let permit = tokio::time::timeout(PERMIT_TIMEOUT, self.0.clone().acquire_owned()).await;
        let permit = permit.map_err(|_| Refusal::Busy)?;
        let mut options = Options::default();
        options.language = language::current();
        let cancel = CancelOnDrop(options.control.clone());
        let (sender, lines) = mpsc::unbounded_channel();
        tokio::task::spawn_blocking(move || {
            let _permit = permit;
            // A client that has left has also cancelled the check.
            request.run(options, move |event| drop(sender.send(event + "\n")));
        });
        Ok(Body::new(Events { lines, _cancel: cancel, _pause: pause }))
    }
}

/// The server drops it when the client disconnects.
struct Events {
    lines: mpsc::UnboundedReceiver<String>,
    _cancel: CancelOnDrop,
    _pause: Pause,
}

impl hyper::body::Body for Events {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        self.lines.poll_recv(context).map(|line| line.map(|line| Ok(Frame::data(line.into()))))
    }
}
