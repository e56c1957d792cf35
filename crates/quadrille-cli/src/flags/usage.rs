//! Translates clap's usage errors through the message catalogue.

use std::error::Error as _;
use std::io::Write;

use clap::Error;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use quadrille::message;
use quadrille::message::Message;
use quadrille::text::printable;

use crate::io::language::{self, say};
use crate::io::report;

/// Whether `error` only holds the help or the version.
pub fn is_help(error: &Error) -> bool {
    !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
}

pub fn report(error: &Error) {
    report::error(cause(error));
    hints(error).for_each(report::hint);
    let language = language::current();
    let mut out = anstream::stderr();
    if let Some(usage) = error.get(ContextKind::Usage).map(ContextValue::to_string) {
        let form = usage.split_once(": ").map_or(&*usage, |(_heading, form)| form);
        let _ = writeln!(out, "\n{}{form}", say!(language, "usage-usage"));
    }
    let _ = writeln!(out, "\n{}", say!(language, "usage-try-help"));
}

fn cause(error: &Error) -> Message {
    let part = |kind| context(error, kind).unwrap_or_default();
    let flag = part(ContextKind::InvalidArg);
    let value = part(ContextKind::InvalidValue);
    let command = part(ContextKind::InvalidSubcommand);
    let other = part(ContextKind::PriorArg);
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => message!("usage-no-value", flag),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            match error.source().and_then(|source| source.downcast_ref::<Message>()) {
                Some(cause) => {
                    message!("usage-bad-value-because", flag, value, cause = cause.clone())
                }
                None => message!("usage-bad-value", flag, value),
            }
        }
        ErrorKind::TooManyValues => message!("usage-extra-value", flag, value),
        ErrorKind::UnknownArgument => message!("usage-unknown-argument", flag),
        ErrorKind::InvalidSubcommand => message!("usage-unknown-command", command),
        ErrorKind::MissingSubcommand => message!("usage-no-command", command),
        ErrorKind::MissingRequiredArgument => message!("usage-missing", flag),
        ErrorKind::ArgumentConflict if flag == other => message!("usage-repeated", flag),
        ErrorKind::ArgumentConflict => message!("usage-conflict", flag, other),
        ErrorKind::InvalidUtf8 => message!("usage-not-text"),
        _ => message!("usage-wrong"),
    }
}

fn hints(error: &Error) -> impl Iterator<Item = Message> {
    use ContextKind::{
        SuggestedArg, SuggestedSubcommand, SuggestedValue, ValidSubcommand, ValidValue,
    };
    let first = |kinds: &[ContextKind]| kinds.iter().find_map(|&kind| context(error, kind));
    let similar = first(&[SuggestedArg, SuggestedSubcommand, SuggestedValue]);
    let valid = first(&[ValidValue, ValidSubcommand]);
    let similar = similar.map(|name| message!("usage-similar", name));
    similar.into_iter().chain(valid.map(|values| message!("usage-choices", values)))
}

fn context(error: &Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(|value| printable(&value.to_string())).filter(|text| !text.is_empty())
}
