//! Localisation: every sentence that a person sees, in English and in Chinese.
//!
//! The wordings are Fluent files in the crate's `messages` folder. Each error of this library
//! displays in English, and has a `message` method for the other languages.
//!
//! ```
//! use quadrille::judge::Problem;
//! use quadrille::message::Language;
//!
//! let error = Problem::find("kattis2048").unwrap().answer("2 x").unwrap_err();
//! assert_eq!(error.message().code(), "input-unexpected");
//! assert!(error.message().text(Language::Chinese).ends_with("实际是 `x`"));
//! ```

mod catalogue;
mod language;
mod sentence;

pub use catalogue::ids;
pub use language::Language;
pub(crate) use sentence::displayed_as_message;
pub use sentence::{Argument, Message};

#[cfg(test)]
mod tests;
