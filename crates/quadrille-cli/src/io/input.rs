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
use super::pipe;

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

    /// Like [`open`](Self::open), for boards that are answered as they come. One may stand in place
    /// of the file's name.
    pub fn open_or_board(path: Option<&Path>) -> Result<Self> {
        match path
            .filter(|path| !path.exists())
            .and_then(Path::to_str)
            .filter(|text| is_board(text))
        {
            Some(board) => Ok(Self::of_argument("<board>", board)),
            None if is_stdin(path) => Ok(Self { source: pipe::stdin(), ..Self::open(path)? }),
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
            anstream::eprintln!("{DIM}{}{DIM:#}", say!(language::current(), id));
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

/// Whether an argument that names no file is more like a board than like a mistyped name.
fn is_board(text: &str) -> bool {
    let is_cell = |word: &&str| word.chars().count() == 1 || word.chars().all(char::is_numeric);
    let words = text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let (cells, others) = words.partition::<Vec<_>, _>(is_cell);
    let is_run = text.len() >= 9
        && text.bytes().all(|it| it.is_ascii_hexdigit() || b"xX_./ ".contains(&it))
        && text.contains(|it: char| it.is_ascii_digit());
    let is_list = text.contains(['[', '{', '\n']) && cells.len() > 1;
    let is_spaced = text.contains([' ', ',']) && cells.len() > 3 * others.len() && cells.len() > 3;
    // Gaps count too, since a 2048 position may have few tiles.
    let is_known = |it: char| it.is_ascii_digit() || " \t\r\n,，;/|[]()._xX".contains(it);
    let is_plain = text.chars().all(is_known) && text.split([' ', ',', '，']).count() >= 4;
    // A word puzzle, as in RATE/YOUR/MIND/PLA_.
    let is_words = text.bytes().all(|it| it.is_ascii_uppercase() || b"/_.".contains(&it))
        && text.matches(['_', '.']).count() == 1
        && text.split('/').all(|row| Some(row.len()) == text.find('/'));
    is_plain
        || is_words
        || is_run
        || is_list
        || is_spaced
        || others.is_empty() && cells.concat().chars().count() >= 3
}
