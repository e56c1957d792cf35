//! The languages of diagnoses and explanations.

/// The language of diagnoses and explanations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// The one of two wordings that is in this language.
    pub fn pick<T>(self, english: T, chinese: T) -> T {
        if self == Self::Chinese { chinese } else { english }
    }

    /// Sentences as running text.
    pub(super) fn join(self, sentences: &[String]) -> String {
        sentences.join(self.pick(" ", ""))
    }
}

/// Formats the English or the Chinese template.
macro_rules! say {
    ($language:expr, $english:literal, $chinese:literal) => {
        if $language.pick(true, false) { format!($english) } else { format!($chinese) }
    };
}

pub(super) use say;

/// A direction in running text.
pub(super) fn direction_word(direction: crate::Direction, language: Language) -> &'static str {
    language.pick(["up", "down", "left", "right"], ["上", "下", "左", "右"])[direction as usize]
}
