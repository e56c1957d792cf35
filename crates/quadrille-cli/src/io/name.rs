//! Files' names in messages.

use std::fmt;
use std::path::Path;

use quadrille::message::Argument;
use quadrille::text::printable;

/// Whether a FILE argument stands for standard input.
pub fn is_stdin(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path.as_os_str() == "-")
}

/// A file's name, safe to show in a terminal.
#[derive(Clone)]
pub struct Name(String);

impl Name {
    pub fn of(path: impl AsRef<Path>) -> Self {
        Self(printable(&path.as_ref().to_string_lossy()))
    }

    /// The name to show for a FILE argument, which may stand for standard input.
    pub fn of_input(path: Option<&Path>) -> Self {
        Self::of(path.filter(|_| !is_stdin(path)).unwrap_or(Path::new("<stdin>")))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<Name> for Argument {
    fn from(name: Name) -> Self {
        name.0.into()
    }
}

impl From<&Name> for Argument {
    fn from(name: &Name) -> Self {
        name.clone().into()
    }
}
