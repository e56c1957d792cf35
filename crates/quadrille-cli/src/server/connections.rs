//! Accepts connections, and bounds their number and the time that a client may keep one waiting.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout};

use super::key::Ends;

/// A browser opens six connections. The limit bounds memory, since each may hold a request of 1
/// MiB.
const MOST_CONNECTIONS: usize = 64;

/// The time that a client has to begin a request, to finish it, and to take its answer.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(10);

/// When all connections are in use, a client that has been idle this long is dropped for a new one.
const CROWDED_TIMEOUT: Duration = Duration::from_millis(250);

/// The most that is buffered of a request, beside its body.
const LARGEST_HEAD: usize = 64 << 10;

/// The time at which the server began to wait for a client. It is `None` while the server works on
/// that client's request.
#[derive(Clone)]
pub struct IdleTimer(Arc<Mutex<Option<Instant>>>);

impl IdleTimer {
    /// Until the result is dropped, the time does not count against the client.
    pub fn pause(&self) -> Pause {
        self.set(None);
        Pause(self.clone())
    }

    fn set(&self, since: Option<Instant>) {
        *self.0.lock().expect("no holder panics") = since;
    }

    fn waited(&self) -> Duration {
        self.0.lock().expect("no holder panics").map_or(Duration::ZERO, |since| since.elapsed())
    }
}

pub struct Pause(IdleTimer);

impl Drop for Pause {
    fn drop(&mut self) {
        self.0.set(Some(Instant::now()));
    }
}

pub async fn serve(listener: TcpListener, app: Router) -> ! {
    let mut open: Vec<(IdleTimer, JoinHandle<()>)> = Vec::new();
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // The client has left already, or the system is short of something for now.
            sleep(CROWDED_TIMEOUT).await;
            continue;
        };
        make_room(&mut open).await;
        let timer = IdleTimer(Arc::new(Mutex::new(Some(Instant::now()))));
        open.push((timer.clone(), tokio::spawn(serve_connection(stream, app.clone(), timer))));
    }
}

async fn make_room(open: &mut Vec<(IdleTimer, JoinHandle<()>)>) {
    loop {
        open.retain(|(_, task)| !task.is_finished());
        if open.len() < MOST_CONNECTIONS {
            return;
        }
        let slowest = (0..open.len()).max_by_key(|&at| open[at].0.waited());
        match slowest.filter(|&at| open[at].0.waited() >= CROWDED_TIMEOUT) {
            Some(at) => open.swap_remove(at).1.abort(),
            None => sleep(CROWDED_TIMEOUT / 50).await,
        }
    }
}

async fn serve_connection(stream: TcpStream, app: Router, timer: IdleTimer) {
    let (Ok(client), Ok(server)) = (stream.peer_addr(), stream.local_addr()) else { return };
    let app = TowerToHyperService::new(app);
    let service = service_fn(|mut request| {
        timer.set(Some(Instant::now()));
        request.extensions_mut().insert(timer.clone());
        request.extensions_mut().insert(Ends { client, server });
        app.call(request)
    });
    let mut http = http1::Builder::new();
    let mut connection =
        http.max_buf_size(LARGEST_HEAD).serve_connection(TokioIo::new(stream), service);
    while let Some(left) = CLIENT_TIMEOUT.checked_sub(timer.waited()) {
        if timeout(left, &mut connection).await.is_ok() {
            return;
        }
    }
}
