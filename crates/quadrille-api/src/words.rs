//! The page's part of the message catalogue.

use std::collections::BTreeMap;

use quadrille::message::{Language, Message, ids};
use serde::{Deserialize, Serialize};

/// A language in JSON: `en` or `zh`.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum LanguageCode {
    En,
    Zh,
}

impl From<LanguageCode> for Language {
    fn from(code: LanguageCode) -> Self {
        match code {
            LanguageCode::En => Self::English,
            LanguageCode::Zh => Self::Chinese,
        }
    }
}

/// The page's messages by their ids. A blank in one stands as `{$name}`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Words {
    /// The language of `serve --lang`, in which the page starts.
    preferred: Option<&'static str>,
    #[cfg_attr(test, ts(type = "Record<Word, string>"))]
    en: BTreeMap<&'static str, String>,
    #[cfg_attr(test, ts(type = "Record<Word, string>"))]
    zh: BTreeMap<&'static str, String>,
}

impl Words {
    /// The messages in every language.
    pub fn new(preferred: Option<Language>) -> Self {
        let all = |language| ids("page").map(|id| (id, Message::new(id).text(language))).collect();
        Self {
            preferred: preferred.map(Language::code),
            en: all(Language::English),
            zh: all(Language::Chinese),
        }
    }
}
