//! The language of all prose: that of `--lang`, or else that of the locale.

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

/// Sets the language for the rest of the run, as `--lang` asks.
pub fn choose(language: Language) {
    CHOSEN.get_or_init(|| language);
}

/// The language of `--lang`, if that flag was given.
pub fn chosen() -> Option<Language> {
    CHOSEN.get().copied()
}

/// The language in which every sentence is printed, to a terminal or a pipe alike.
pub fn current() -> Language {
    static OF_LOCALE: LazyLock<Language> = LazyLock::new(|| {
        let is_chinese = locale().is_some_and(|locale| locale.to_lowercase().starts_with("zh"));
        if is_chinese { Language::Chinese } else { Language::English }
    });
    chosen().unwrap_or_else(|| *OF_LOCALE)
}

/// The locale's name. The POSIX variables are read on every system, since shells on Windows and
/// macOS set them too.
fn locale() -> Option<String> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale)
}
