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

/// Applies the flag in a command line that does not parse, or that asks for help before it.
pub(super) fn choose_from(arguments: impl Iterator<Item = OsString>) {
    let ours = Vec::from_iter(arguments.take_while(|argument| argument != "--"));
    let mut words =
        ours.iter().filter_map(|word| word.to_str()).flat_map(|word| word.splitn(2, '='));
    let code = words.find(|&word| word == "--lang").and(words.next());
    LanguageFlag { lang: code.and_then(|code| Code::from_str(code, true).ok()) }.apply();
}
