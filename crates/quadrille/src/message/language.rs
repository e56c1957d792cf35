//! The languages of the catalogue.

/// A language that every message is worded in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// `en` or `zh`.
    pub const fn code(self) -> &'static str {
        ["en", "zh"][self as usize]
    }

    /// The one of two wordings that is in this language, for a program's own sentences.
    pub fn pick<T>(self, english: T, chinese: T) -> T {
        if self == Self::Chinese { chinese } else { english }
    }
}
