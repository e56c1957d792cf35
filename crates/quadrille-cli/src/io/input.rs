//! Opens a command's FILE argument, and adds the file's name to any error in its contents.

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
    /// Whether the input is a terminal, at which a person types.
    pub is_typed: bool,
}

impl Input {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|_| !is_stdin(path)) else {
            let source = Box::new(io::stdin());
            let is_typed = io::stdin().is_terminal();
            return Ok(Self { source, name: Name::of_input(None), is_typed });
        };
        let name = Name::of(path);
        ensure!(!path.is_dir(), "command-reads-folder", name);
        let file = File::open(path).context(message!("command-cannot-read", name = &name))?;
        Ok(Self { source: Box::new(file), name, is_typed: false })
    }

    /// Like [`open`](Self::open), for a stream of boards that are answered as they arrive. The
    /// argument may also be a board itself, and not the name of a file.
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

    /// An input whose contents are the text of a command-line argument.
    pub fn of_argument(name: &str, text: &str) -> Self {
        Self {
            source: Box::new(io::Cursor::new(text.to_owned())),
            name: Name::of(name),
            is_typed: false,
        }
    }

    /// If the input is a terminal, says that the command is waiting for it.
    pub fn announced(self) -> Self {
        if self.is_typed {
            let id = if cfg!(windows) { "command-typing-windows" } else { "command-typing" };
            anstream::eprintln!("{DIM}{}{DIM:#}", say!(language::current(), id));
        }
        self
    }

    /// All bytes of the input, which fails if they are more than `limit`.
    pub fn bytes(self, limit: u64) -> Result<Vec<u8>> {
        let (Self { source, name, .. }, mut bytes) = (self, Vec::new());
        let read = source.take(limit + 1).read_to_end(&mut bytes);
        read.context(message!("command-cannot-read", name = &name))?;
        ensure!(bytes.len() as u64 <= limit, "command-file-too-large", name, most = limit >> 20);
        Ok(bytes)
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
    let is_cell = |word: &&str| {
        word.chars().count() == 1 || word.trim_end_matches(['k', 'K']).chars().all(char::is_numeric)
    };
    let words = text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let (cells, others) = words.partition::<Vec<_>, _>(is_cell);
    let is_run = text.len() >= 9
        && text.bytes().all(|byte| byte.is_ascii_hexdigit() || b"xX_./ ".contains(&byte))
        && text.contains(|character: char| character.is_ascii_digit());
    let is_list = text.contains(['[', '{', '\n']) && cells.len() > 1;
    let is_spaced = text.contains([' ', ',']) && cells.len() > 3 * others.len() && cells.len() > 3;
    // Gaps count too, since a 2048 position may have few tiles.
    let is_known =
        |character: char| character.is_ascii_digit() || " \t\r\n,，;/|[]()._xX".contains(character);
    let is_plain = text.chars().all(is_known) && text.split([' ', ',', '，']).count() >= 4;
    // A word puzzle, as in RATE/YOUR/MIND/PLA_.
    let is_words = text.bytes().all(|byte| byte.is_ascii_uppercase() || b"/_.".contains(&byte))
        && text.matches(['_', '.']).count() == 1
        && text.split('/').all(|row| Some(row.len()) == text.find('/'));
    let is_maze = text.chars().all(|sign| ".#%*█XSTEGABP /\r\n".contains(sign))
        && text.contains(['#', '%', '█', '\n', 'S'])
        && text.matches(['.', '#', '%', '*', '█']).count() > 1;
    is_plain
        || is_maze
        || is_words
        || is_run
        || is_list
        || is_spaced
        || others.is_empty() && cells.concat().chars().count() >= 3
}
