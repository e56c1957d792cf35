//! The `--lang` flag.

use quadrille::judge::Language;

#[derive(Clone, Copy, clap::Args)]
pub struct LanguageFlag {
    /// The language of diagnoses, explanations and games [default: from the locale]
    #[arg(long, value_name = "LANG", ignore_case = true)]
    lang: Option<Code>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Code {
    En,
    Zh,
}

impl LanguageFlag {
    pub fn get(self) -> Language {
        let is_chinese = match self.lang {
            Some(code) => matches!(code, Code::Zh),
            None => locale().is_some_and(|locale| locale.to_lowercase().starts_with("zh")),
        };
        if is_chinese { Language::Chinese } else { Language::English }
    }
}

/// The POSIX variables count everywhere, since shells on Windows and macOS set them too.
fn locale() -> Option<String> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale)
}
