//! Source-level sandboxing: rewrites ("neutralizes") a source so that it can change no file and
//! start no process. It is for systems that cannot confine an edited program.
//!
//! It works from allow-lists. In C, C++ and Java, every name that is not on a list gets a prefix.
//! The program's own names are not affected by that, but an unknown function of a library no longer
//! exists, so the program does not compile. The usual calls that reach files or start processes get
//! stubs under their prefixed names. Python gets an audit hook instead.
//!
//! Only text goes in and out: nothing here runs a process or reads a file.

mod c;
mod java;
mod python;
mod tokens;

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::source::SourceLanguage;
use tokens::PREFIX;

/// The flags that bring no code into a program.
static PLAIN_FLAG: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"^-(O\w*|W[\w=+-]*|std=[\w+]+|[DU]\w+(=\d+)?|g\d?|w|u|B|lm|ansi|static|pipe|pedantic(-errors)?|fwrapv|nowarn|Xlint[\w:,-]*)$";
    Regex::new(pattern).expect("the pattern is valid")
});

/// `text` without any way to change a file or start a process. Its lines keep their numbers.
///
/// The part of the source, or the one of the user's `flags`, that cannot be shown to be safe.
pub(crate) fn neutralize(
    text: &str,
    language: SourceLanguage,
    flags: &[String],
) -> Result<String, String> {
    if let Some(flag) = flags.iter().find(|flag| !PLAIN_FLAG.is_match(flag)) {
        return Err(flag.clone());
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    match language {
        SourceLanguage::C | SourceLanguage::Cpp => c::neutralize(&text),
        SourceLanguage::Java => java::neutralize(&text),
        SourceLanguage::Python => python::neutralize(&text),
        SourceLanguage::Rust => Err(language.name().into()),
    }
}

/// The original name of the first renamed identifier that a compiler's `messages` report as
/// unknown.
pub(crate) fn missing_name(messages: &str) -> Option<&str> {
    let is_error_line = |line: &&str| {
        ["error", "undefined", "symbol:", "referenced from"].iter().any(|word| line.contains(word))
    };
    let (_, rest) =
        messages.lines().filter(is_error_line).find_map(|line| line.split_once(PREFIX))?;
    rest.split(|letter| !tokens::is_in_name(letter)).next()
}

#[cfg(test)]
mod tests;
