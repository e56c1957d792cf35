//! A localisable message: the id of a sentence in the catalogue, and the arguments that fill its
//! blanks. It becomes text only when a language is known.

use std::{fmt, io};

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue;
use super::language::Language;

/// Makes a [`Message`](crate::message::Message) from its id and its arguments, each of which is
/// `name = value` or a variable's name.
///
/// ```
/// let cases = 2_u32;
/// assert_eq!(quadrille::message!("judge-cases", cases).to_string(), "2 cases");
/// ```
#[macro_export]
macro_rules! message {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Message::new($id)
            $(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Something to tell a person, in whichever language they read. It displays in English.
///
/// ```
/// use quadrille::message::Language;
///
/// let message = quadrille::twenty48::Board::empty(0, 4).unwrap_err().message();
/// assert_eq!(message.code(), "error-empty-board");
/// assert_eq!(message.to_string(), "a board needs at least one row and one column");
/// assert!(message.text(Language::Chinese).contains("一行"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

/// What fills one blank of a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// Text that is the same in every language.
    Text(String),
    /// A number, by which a wording can choose a plural.
    Number(u64),
    /// Another message, which is worded in the same language.
    Message(Message),
}

impl Message {
    /// The message with this id, without arguments. An id that the catalogue lacks displays as
    /// itself. Only the ids that are errors' codes are sure to stay in later releases.
    pub const fn new(id: &'static str) -> Self {
        Self { id, arguments: Vec::new() }
    }

    /// The same message, with `value` for the blank called `name`.
    #[must_use]
    // It is not inlined, since hundreds of callers would each get a copy.
    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Which message this is, such as `input-unexpected`. An error keeps its code in every
    /// language and in later releases, while its wording may change.
    pub fn code(&self) -> &'static str {
        self.id
    }

    /// The message in `language`.
    pub fn text(&self, language: Language) -> String {
        let mut arguments = FluentArgs::with_capacity(self.arguments.len());
        for (name, argument) in &self.arguments {
            arguments.set(*name, argument.value(language));
        }
        catalogue::format(self.id, &arguments, language).unwrap_or_else(|| self.id.into())
    }

    /// The `parts` in `language`, with this message between them.
    pub(crate) fn join(&self, parts: &[Self], language: Language) -> String {
        let parts: Vec<String> = parts.iter().map(|part| part.text(language)).collect();
        parts.join(&self.text(language))
    }
}

impl Argument {
    fn value(&self, language: Language) -> FluentValue<'_> {
        match self {
            Self::Text(text) => text.into(),
            // Fluent's numbers are floats, which would round a large tile and are slow to print.
            // Only small numbers change the words around them.
            Self::Number(number @ ..=1) => number.into(),
            Self::Number(number) => itoa::Buffer::new().format(*number).to_owned().into(),
            Self::Message(message) => message.text(language).into(),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}

impl std::error::Error for Message {}

/// Makes a type with a `message` method an error, which displays as that message.
macro_rules! displayed_as_message {
    ($error:ty $(, source: $variant:pat => $source:expr)?) => {
        impl std::fmt::Display for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.message().fmt(f)
            }
        }

        impl std::error::Error for $error {
            $(fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
                if let $variant = self { Some($source) } else { None }
            })?
        }

        impl From<$error> for $crate::message::Message {
            fn from(error: $error) -> Self {
                error.message()
            }
        }
    };
}

pub(crate) use displayed_as_message;

impl From<&io::Error> for Message {
    /// The message that the error holds, or else the system's own words.
    fn from(error: &io::Error) -> Self {
        let held = error.get_ref().and_then(|inner| inner.downcast_ref().cloned());
        held.unwrap_or_else(|| {
            message!("error-system", kind = format!("{:?}", error.kind()), text = error.to_string())
        })
    }
}

impl<T: Into<Message>> From<T> for Argument {
    fn from(message: T) -> Self {
        Self::Message(message.into())
    }
}

macro_rules! arguments {
    ($variant:ident by $convert:expr; $($source:ty),*) => {$(
        impl From<$source> for Argument {
            fn from(value: $source) -> Self {
                Self::$variant($convert(value))
            }
        }
    )*};
}

arguments!(Text by String::from; String, &String, &str, char);
arguments!(Number by u64::from; u8, u16, u32, u64);
arguments!(Number by |number| number as u64; usize);
