//! A user's source as plain data: its text, its language and its name. Nothing here touches the
//! file system; the native backend provides [`Source::open`].

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

/// How a Python source names its encoding, in its first or second line (PEP 263).
static CODING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-_.a-zA-Z0-9]+")
        .expect("the pattern is valid")
});

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum SourceLanguage {
    C,
    Cpp,
    Python,
    Java,
    Rust,
}

impl SourceLanguage {
    /// The language that a file's ending tells.
    pub fn of(file: &Path) -> Option<Self> {
        Some(match file.extension()?.to_ascii_lowercase().to_str()? {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "py" => Self::Python,
            "java" => Self::Java,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    pub(crate) fn name(self) -> &'static str {
        ["C", "C++", "Python", "Java", "Rust"][self as usize]
    }

    /// Whether it is compiled to machine code.
    pub fn is_native(self) -> bool {
        !matches!(self, Self::Python | Self::Java)
    }

    pub(crate) fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

/// A source file, which is only ever read.
#[derive(Clone)]
pub struct Source {
    /// Its absolute path. A relative one could be mistaken for a flag or for a command on the
    /// search path.
    pub path: PathBuf,
    /// Its name in a diff: a path from the user's folder if it lies within that.
    pub name: String,
    /// Its language, by its ending, unless that says C and it is plainly C++.
    pub language: SourceLanguage,
    /// Its text, with its own line ends and byte-order mark.
    pub text: String,
    pub(crate) encoding: &'static str,
    /// In a program of several files, the sources that are built with this one.
    pub(crate) parts: Vec<Source>,
    /// The absolute paths of that program's headers.
    pub(crate) headers: Vec<PathBuf>,
}

impl Source {
    pub(crate) fn file_name(&self) -> OsString {
        self.path.file_name().unwrap_or(OsStr::new("main")).into()
    }

    /// Where its own headers and modules are.
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Whether it is C++ in a file whose name ends in `.c`.
    pub(crate) fn is_misnamed(&self) -> bool {
        SourceLanguage::of(&self.path) != Some(self.language)
    }

    /// Whether it must be converted to UTF-8 before its compiler can read it.
    pub(crate) fn needs_converting(&self) -> bool {
        let is_undeclared = self.language == SourceLanguage::Python && !CODING.is_match(&self.text);
        self.encoding.starts_with("UTF-16") || self.encoding != "UTF-8" && is_undeclared
    }

    /// Prepares `text` to be saved as UTF-8: drops the byte-order mark, and corrects Python's
    /// declaration of the encoding.
    pub(crate) fn as_utf8(&self, text: &str) -> String {
        let text = text.trim_start_matches('\u{feff}');
        if self.language == SourceLanguage::Python {
            CODING.replace(text, "${1}utf-8").into()
        } else {
            text.into()
        }
    }
}
