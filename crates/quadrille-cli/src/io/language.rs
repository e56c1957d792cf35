//! Which language a sentence is said in.

use std::io::{self, IsTerminal};
use std::sync::{LazyLock, OnceLock};

use quadrille::message::Language;

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// A message of the catalogue as text: `say!(language, "id", name = value)`.
macro_rules! say {
    ($language:expr, $($message:tt)*) => {
        quadrille::message!($($message)*).text($language)
    };
}

pub(crate) use say;

/// Takes the word of `--lang`, for the rest of the run.
pub fn choose(language: Language) {
    CHOSEN.get_or_init(|| language);
}

/// What `--lang` says.
pub fn chosen() -> Option<Language> {
    CHOSEN.get().copied()
}

/// For what only people read: errors, notes, help, games, explanations and diagnoses.
pub fn of_messages() -> Language {
    static OF_LOCALE: LazyLock<Language> = LazyLock::new(|| {
        let is_chinese = locale().is_some_and(|locale| locale.to_lowercase().starts_with("zh"));
        if is_chinese { Language::Chinese } else { Language::English }
    });
    chosen().unwrap_or_else(|| *OF_LOCALE)
}

/// For what a script may read. In a pipe or a file, only `--lang` changes it from English.
pub fn of_results() -> Language {
    static IS_SHOWN: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
    if *IS_SHOWN { of_messages() } else { of_answers() }
}

/// For the server's answers, unless a request names its own language.
pub fn of_answers() -> Language {
    chosen().unwrap_or(Language::English)
}

/// The POSIX variables count everywhere, since shells on Windows and macOS set them too.
fn locale() -> Option<String> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale)
}
