//! Opens a command's FILE, and ties errors in it to its name.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use quadrille::message;
use quadrille::text::InputError;

use super::failure::{Context, Result, ensure};
use super::language::{self, say};
use super::name::{Name, is_stdin};
use super::output::DIM;

pub struct Input {
    pub source: Box<dyn Read + Send>,
    pub name: Name,
    /// A person is typing it.
    pub is_typed: bool,
}

impl Input {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|_| !is_stdin(path)) else {
            let (source, is_typed) = (Box::new(io::stdin()), io::stdin().is_terminal());
            return Ok(Self { source, name: Name::of_input(None), is_typed });
        };
        let name = Name::of(path);
        ensure!(!path.is_dir(), "command-reads-folder", name);
        let file = File::open(path).context(message!("command-cannot-read", name = &name))?;
        Ok(Self { source: Box::new(file), name, is_typed: false })
    }

    /// Like [`open`](Self::open), but a board may stand in place of the file's name.
    pub fn open_or_board(path: Option<&Path>) -> Result<Self> {
        let is_board = |text: &&str| {
            let is_known = |character: char| {
                character.is_ascii_digit() || " \t\r\n,，;/|[]()._xX".contains(character)
            };
            text.chars().all(is_known) && text.split([' ', ',', '，']).count() >= 4
        };
        match path.filter(|path| !path.exists()).and_then(Path::to_str).filter(is_board) {
            Some(board) => Ok(Self::of_argument("<board>", board)),
            None => Self::open(path),
        }
    }

    /// An argument's own text.
    pub fn of_argument(name: &str, text: &str) -> Self {
        Self {
            source: Box::new(io::Cursor::new(text.to_owned())),
            name: Name::of(name),
            is_typed: false,
        }
    }

    /// Tells a person at the keyboard why nothing happens.
    pub fn announced(self) -> Self {
        if self.is_typed {
            let id = if cfg!(windows) { "command-typing-windows" } else { "command-typing" };
            anstream::eprintln!("{DIM}{}{DIM:#}", say!(language::of_messages(), id));
        }
        self
    }

    /// Reads the whole input with one of the library's readers.
    pub fn read_with<T>(
        self,
        read: impl FnOnce(Box<dyn Read + Send>) -> Result<T, InputError>,
    ) -> Result<T> {
        let Self { source, name, .. } = self.announced();
        read(source).map_err(|error| name.blame(error))
    }
}
