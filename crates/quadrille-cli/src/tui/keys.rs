//! What each key means.

use std::sync::mpsc::Sender;

use quadrille::Direction;
use ratatui::crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::event::{Command, Event};
use super::follower::LETTERS;

/// Sends each key press to the main loop. This needs a thread of its own, because a read never
/// returns once the terminal is gone.
pub fn listen(sender: Sender<Event>, names_cells: bool) {
    std::thread::spawn(move || {
        loop {
            let event = match event::read() {
                Ok(event::Event::Key(key)) => meaning(key, names_cells).map(Event::Key),
                Ok(event::Event::Resize(..)) => Some(Event::Resized),
                Ok(_) => None,
                Err(error) => Some(Event::KeysFailed(error)),
            };
            if event.is_some_and(|event| sender.send(event).is_err()) {
                return;
            }
        }
    });
}

fn meaning(key: KeyEvent, names_cells: bool) -> Option<Command> {
    use KeyCode::Char;
    if key.kind == KeyEventKind::Release {
        return None;
    }
    let code = key.code.as_char().map_or(key.code, |letter| Char(letter.to_ascii_lowercase()));
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return match code {
            Char('c' | 'd') => Some(Command::Quit),
            Char('z') => Some(Command::Undo),
            Char('y' | 'r') => Some(Command::Redo),
            _ => None,
        };
    }
    Some(match code {
        Char(letter)
            if names_cells && (b'a'..b'a' + LETTERS).any(|byte| letter == char::from(byte)) =>
        {
            Command::Letter(key.code.as_char()?)
        }
        KeyCode::Up | Char('w' | 'k') => Command::Toward(Direction::Up),
        KeyCode::Down | Char('s' | 'j') => Command::Toward(Direction::Down),
        KeyCode::Left | Char('a' | 'h') => Command::Toward(Direction::Left),
        KeyCode::Right | Char('d' | 'l') => Command::Toward(Direction::Right),
        KeyCode::Backspace | Char('u' | 'z') => Command::Undo,
        Char('y') => Command::Redo,
        KeyCode::PageUp => Command::Skip(-100),
        KeyCode::PageDown => Command::Skip(100),
        KeyCode::Home => Command::Skip(isize::MIN),
        KeyCode::End => Command::Skip(isize::MAX),
        Char('t') => Command::Hint,
        Char(' ' | 'p') => Command::RunOrPause,
        // A Chinese input method sends full-width characters, which count as their ASCII forms.
        Char('.' | '。') => Command::Step,
        Char('+' | '=') => Command::Faster,
        Char('-' | '_') => Command::Slower,
        Char('r') => Command::Restart,
        Char('n') => Command::NewGame,
        KeyCode::F(1) | Char('?' | '？') => Command::Help,
        KeyCode::Enter | KeyCode::Esc => Command::Dismiss,
        Char('q') => Command::Quit,
        _ => return None,
    })
}
