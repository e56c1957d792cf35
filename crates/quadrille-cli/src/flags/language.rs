//! The `--lang` flag, which every command takes.

use std::ffi::OsString;

use clap::ValueEnum;
use quadrille::message::Language;

use crate::io::language;

#[derive(Clone, Copy, clap::Args)]
pub struct LanguageFlag {
    #[arg(long, global = true, value_name = "LANG", ignore_case = true, display_order = 100)]
    lang: Option<Code>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Code {
    En,
    Zh,
}

impl LanguageFlag {
    pub fn apply(self) {
        match self.lang {
            Some(Code::En) => language::choose(Language::English),
            Some(Code::Zh) => language::choose(Language::Chinese),
            None => {}
        }
    }
}

/// Applies the flag in a command line that does not parse, and gives the other arguments. The
/// parser would stop at an earlier mistake or `--help`, and `help COMMAND` takes no flags.
pub(super) fn take_from(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments: Vec<_> = arguments.into_iter().collect();
    let words = arguments.iter().map(|word| word.to_str().unwrap_or_default());
    let words: Vec<_> = words.take_while(|&word| word != "--").collect();
    let found = (0..words.len()).find_map(|at| {
        let (code, last) = match words[at..] {
            ["--lang", code, ..] => (code, at + 1),
            _ => (words[at].strip_prefix("--lang=")?, at),
        };
        Some((Code::from_str(code, true).ok()?, at..=last))
    });
    if let Some((code, place)) = found {
        LanguageFlag { lang: Some(code) }.apply();
        arguments.drain(place);
    }
    arguments
}
