//! Opens a command's FILE, and ties errors in it to its name.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use quadrille::text::{InputError, printable};

use crate::output::DIM;
use crate::platform;

pub struct Input {
    pub source: Box<dyn Read + Send>,
    pub name: Name,
    /// A person is typing it.
    pub is_typed: bool,
}

/// Whether a FILE argument stands for standard input.
pub fn is_stdin(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path.as_os_str() == "-")
}

impl Input {
    pub fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        let Some(path) = path.filter(|_| !is_stdin(path)) else {
            let (source, is_typed) = (Box::new(io::stdin()), io::stdin().is_terminal());
            return Ok(Self { source, name: Name::of_input(None), is_typed });
        };
        let name = Name::of(path);
        ensure!(!path.is_dir(), "cannot read {name}: it is a folder");
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        Ok(Self { source: Box::new(file), name, is_typed: false })
    }

    /// Like [`open`](Self::open), but a board may stand in place of the file's name.
    pub fn open_or_board(path: Option<&Path>) -> anyhow::Result<Self> {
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
            name: Name(name.into()),
            is_typed: false,
        }
    }

    /// Tells a person at the keyboard why nothing happens.
    pub fn announced(self) -> Self {
        if self.is_typed {
            let keys = platform::END_OF_FILE_KEYS;
            anstream::eprintln!("{DIM}Reading what you type; end it with {keys}.{DIM:#}");
        }
        self
    }

    /// Reads the whole input with one of the library's readers.
    pub fn read_with<T>(
        self,
        read: impl FnOnce(Box<dyn Read + Send>) -> Result<T, InputError>,
    ) -> anyhow::Result<T> {
        let Self { source, name, .. } = self.announced();
        read(source).map_err(|error| name.blame(error))
    }
}

/// A file's name, safe to show in a terminal.
#[derive(Clone, Debug)]
pub struct Name(String);

impl Name {
    pub fn of(path: &Path) -> Self {
        Self(printable(&path.to_string_lossy()))
    }

    /// Of a FILE argument, which may stand for standard input.
    pub fn of_input(path: Option<&Path>) -> Self {
        path.filter(|_| !is_stdin(path)).map_or_else(|| Self("<stdin>".into()), Self::of)
    }

    pub fn blame(&self, error: InputError) -> anyhow::Error {
        BadInput { name: self.clone(), error }.into()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// An error in a named input.
#[derive(Debug)]
pub struct BadInput {
    pub name: Name,
    pub error: InputError,
}

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.error)
    }
}

impl std::error::Error for BadInput {}
