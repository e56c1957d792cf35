//! The secret that lets a page run programs. Every user of the machine can reach the server, so it goes
//! only to the one who started that.

use std::io;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::http::{HeaderMap, header};

pub struct Key {
    secret: String,
    /// Whether `/open` may still hand it out, which it does once after `--open`.
    is_on_offer: AtomicBool,
}

impl Key {
    pub fn new() -> io::Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(io::Error::other)?;
        let secret = format!("{:032x}", u128::from_le_bytes(bytes));
        Ok(Self { secret, is_on_offer: AtomicBool::new(false) })
    }

    /// The page's `url` with the key. A browser sends no fragment anywhere, and the page removes it.
    pub fn address(&self, url: &str) -> String {
        format!("{url}#key={}", self.secret)
    }

    /// Opens the page in the user's browser. On Unix, other users can read any command line, so the key
    /// must not be in one.
    pub fn open_in_browser(&self, url: &str) -> io::Result<()> {
        if cfg!(windows) {
            open::that_detached(self.address(url))
        } else if cfg!(target_os = "macos") {
            run_apple_script(&format!("open location \"{}\"", self.address(url)))
        } else {
            self.is_on_offer.store(true, Ordering::Relaxed);
            open::that_detached(format!("{url}open"))
        }
    }

    /// Where `/open` sends the client at the other end of this connection.
    pub fn landing_place(&self, Ends { client, server }: Ends) -> String {
        let is_entitled =
            is_own_socket(client, server) && self.is_on_offer.swap(false, Ordering::Relaxed);
        if is_entitled { self.address("/") } else { "/".into() }
    }

    /// Whether a request has the key. The time that this takes tells nothing about it.
    pub fn is_in(&self, headers: &HeaderMap) -> bool {
        let given = headers.get(header::AUTHORIZATION).map(|value| value.as_bytes());
        let given = given.and_then(|value| value.strip_prefix(b"Bearer ")).unwrap_or_default();
        let differences =
            given.iter().zip(self.secret.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
        given.len() == self.secret.len() && differences == 0
    }
}

/// The two addresses of a connection.
#[derive(Clone, Copy)]
pub struct Ends {
    pub client: SocketAddr,
    pub server: SocketAddr,
}

#[cfg(target_os = "linux")]
fn is_own_socket(client: SocketAddr, server: SocketAddr) -> bool {
    let user = rustix::process::geteuid().as_raw();
    // The entry of a socket that has been closed has no inode, and names root whoever had it.
    procfs::net::tcp().unwrap_or_default().iter().any(|socket| {
        (socket.local_address, socket.remote_address, socket.uid) == (client, server, user)
            && socket.inode != 0
    })
}

#[cfg(not(target_os = "linux"))]
fn is_own_socket(_client: SocketAddr, _server: SocketAddr) -> bool {
    false
}

fn run_apple_script(script: &str) -> io::Result<()> {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let mut child =
        Command::new("osascript").stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    child.stdin.take().expect("it is piped").write_all(script.as_bytes())?;
    std::thread::spawn(move || child.wait());
    Ok(())
}
