//! The full-screen front end of `play` and `replay`.
//!
//! Keys and solvers each have a thread, and send events to the one loop here, so nothing waits
//! for anything else.

mod event;
mod follower;
mod grid;
mod hint_worker;
mod keys;
mod layout;
mod maze;
mod panel;
mod screen;
mod session;
mod tiles;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use quadrille::game::Game;
use quadrille::message;
use ratatui::DefaultTerminal;

use crate::flags::strength::Analysers;
use crate::io::failure::{Context, Result, ensure};
use crate::io::saves::Saves;
use crate::io::{interrupt, language, output};
use event::{Command, Event};
use screen::Screen;
use session::Session;

pub use session::{Dealer, Mode};

/// The least time between two frames.
const FRAME: Duration = Duration::from_millis(16);

/// How soon a signal or a lost terminal is noticed.
const HEARTBEAT: Duration = Duration::from_millis(100);

/// Whether there is a screen to draw on, and a keyboard. Keys come from the terminal itself, so
/// standard input may be in use for a FILE.
pub fn is_possible(reads_stdin: bool) -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdout().is_terminal() && (reads_stdin || io::stdin().is_terminal()) && !is_dumb
}

/// Shows `game` until the user quits. The terminal is restored on every way out.
pub fn run(game: Game, mode: Mode, analysers: &Analysers, saves: Option<&mut Saves>) -> Result<()> {
    let _signals = interrupt::catch()?;
    let (sender, events) = mpsc::channel();
    let session = Session::new(game, mode, analysers, &sender);
    let _restore = Restore;
    let mut terminal = ratatui::try_init().context(message!("command-cannot-use-terminal"))?;
    keys::listen(sender, session.follower.is_some());
    let outcome = converse(&mut terminal, &events, session, saves);
    if terminal.show_cursor().is_err() {
        // The terminal is gone. Its destructor would try to report that there, and panic.
        std::mem::forget(terminal);
    }
    outcome
}

struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        let _ = ratatui::try_restore();
    }
}

fn converse(
    terminal: &mut DefaultTerminal,
    events: &Receiver<Event>,
    mut session: Session,

    mut saves: Option<&mut Saves>,
) -> Result<()> {
    let has_colour = output::has_colour();
    let mut next_frame = Instant::now();
    let language = language::current();
    let mut is_stale = true;
    loop {
        ensure!(!interrupt::is_requested() && io::stdout().is_terminal(), "command-terminal-gone");
        // Poll the size, because a resize before the keyboard's thread has started sends no event.
        is_stale |= session.advance(Instant::now())
            || terminal.size()? != terminal.get_frame().area().as_size();
        if is_stale && Instant::now() >= next_frame {
            // No move is shown before it is saved.
            session.save(saves.as_deref_mut());
            let screen =
                Screen { session: &session, saves: saves.as_deref(), language, has_colour };
            terminal.draw(|frame| screen.draw(frame))?;
            (is_stale, next_frame) = (false, Instant::now() + FRAME);
        }
        let wakings = [session.next_move_at(), is_stale.then_some(next_frame)];
        let wake = wakings.into_iter().flatten().fold(Instant::now() + HEARTBEAT, Instant::min);
        let Ok(event) = events.recv_timeout(wake.saturating_duration_since(Instant::now())) else {
            continue;
        };
        is_stale = true;
        match event {
            Event::Key(command) => {
                // A restart replaces the game, so its last moves must be saved first.
                session.save(saves.as_deref_mut());
                if command == Command::Quit {
                    return Ok(());
                }
                session.obey(command);
                session.save(saves.as_deref_mut());
            }
            Event::Resized => {}
            Event::Advice(number, hint) => session.receive_hint(number, hint),
            Event::KeysFailed(error) => {
                return Err(error).context(message!("command-cannot-read-keys"));
            }
        }
    }
}
