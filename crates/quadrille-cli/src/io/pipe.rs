//! Reads standard input from a pipe or a keyboard, for commands that answer each board on arrival.

use std::io::{self, IsTerminal, Read};
use std::time::Duration;

/// A program that sends nothing for this long is taken to be waiting for an answer.
const SILENCE: Duration = Duration::from_millis(50);

/// The lines of a paste follow each other within this time, and typed ones do not.
const PASTE_INTERVAL: Duration = Duration::from_millis(10);

pub fn stdin() -> Box<dyn Read + Send> {
    if io::stdin().is_terminal() {
        Box::new(Keyboard::default())
    } else {
        Box::new(Pipe::default())
    }
}

/// A pipe that reports a pause in the input once, as an `Interrupted` error. The caller can then
/// answer what it has so far, or simply read again.
#[derive(Default)]
struct Pipe {
    is_silent: bool,
}

impl Read for Pipe {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        self.is_silent = !self.is_silent && arrives_within(SILENCE) == Some(false);
        if self.is_silent { Err(io::ErrorKind::Interrupted.into()) } else { io::stdin().read(room) }
    }
}

/// A terminal returns one line for each read. This reader joins the lines of a paste, so that the
/// board's reader sees all of its rows together.
#[derive(Default)]
struct Keyboard {
    has_ended: bool,
}

impl Read for Keyboard {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let mut filled = 0;
        while !self.has_ended
            && filled < room.len()
            && (filled == 0 || arrives_within(PASTE_INTERVAL) == Some(true))
        {
            let fresh = io::stdin().read(&mut room[filled..])?;
            (filled, self.has_ended) = (filled + fresh, fresh == 0);
        }
        Ok(filled)
    }
}

/// Whether standard input has text or ends within `time`, if the system can tell.
#[cfg(unix)]
fn arrives_within(time: Duration) -> Option<bool> {
    use rustix::event::{PollFd, PollFlags, poll};

    let stdin = io::stdin();
    let ready = poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&time.try_into().ok()?));
    ready.ok().map(|count| count > 0)
}

#[cfg(not(unix))]
fn arrives_within(_: Duration) -> Option<bool> {
    None
}
