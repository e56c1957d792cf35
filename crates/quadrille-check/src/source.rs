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

    /// C++ if this is C and `text` plainly is not, and otherwise the same.
    pub(crate) fn corrected_for(self, text: &str) -> Self {
        if self == Self::C && is_cpp(text) { Self::Cpp } else { self }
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
    /// A source without a file, for [`check_pasted`](crate::check_pasted). Its name is the `stem` with
    /// the language's usual ending.
    pub fn pasted(stem: &str, language: SourceLanguage, text: String) -> Self {
        let language = language.corrected_for(&text);
        let name = format!("{stem}.{}", ["c", "cpp", "py", "java", "rs"][language as usize]);
        let (parts, headers) = (Vec::new(), Vec::new());
        Self { path: name.clone().into(), name, language, text, encoding: "UTF-8", parts, headers }
    }

    pub(crate) fn file_name(&self) -> OsString {
        self.path.file_name().unwrap_or(OsStr::new("main")).into()
    }

    /// Where its own headers and modules are.
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// The further folders in which its program's headers are looked for.
    pub(crate) fn header_folders(&self) -> impl Iterator<Item = &Path> {
        self.headers.iter().filter_map(|header| header.parent())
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

/// Whether a `.c` file plainly holds C++. Lines after a mention of `__cplusplus` do not count, since
/// they may be compiled only conditionally.
fn is_cpp(text: &str) -> bool {
    let lines = text.lines().map(|line| line.split_whitespace().collect::<String>());
    let signs =
        ["usingnamespacestd;", "#include<iostream>", "#include<cstdio>", "#include<bits/stdc++.h>"];
    lines
        .take_while(|line| !line.contains("__cplusplus"))
        .any(|line| signs.iter().any(|sign| line.starts_with(sign)))
}
