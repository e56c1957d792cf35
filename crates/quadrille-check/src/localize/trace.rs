//! Stack-trace parsing: finds the line of a crash in what Python, Java or Rust prints on standard
//! error.

use quadrille::message;
use quadrille::text::printable;

use crate::place::{Cause, Confidence, Place};
use crate::source::SourceLanguage;

/// The numbers that follow `start` in `text`, in order.
pub(super) fn numbers_after<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = usize> {
    let digits = |rest: &'a str| rest.split(|character: char| !character.is_ascii_digit()).next();
    text.split(start).skip(1).filter_map(move |rest| digits(rest)?.parse().ok())
}

/// The innermost line of the file `name` in the stack trace in `stderr`.
pub(super) fn crash(stderr: &str, name: &str, language: SourceLanguage) -> Option<Place> {
    let (line, cause) = match language {
        SourceLanguage::Python => (
            numbers_after(stderr, &format!("{name}\", line ")).last()?,
            stderr.trim_end().lines().last()?,
        ),
        SourceLanguage::Java => {
            let (_, trace) =
                stderr.rsplit_once("Caused by: ").or(stderr.split_once("Exception in thread"))?;
            let cause = trace.lines().next()?;
            let cause = cause
                .split_once("\" ")
                .filter(|_| cause.starts_with(" \""))
                .map_or(cause, |halves| halves.1);
            (numbers_after(trace, &format!("({name}:")).next()?, cause)
        }
        _ => {
            let (_, panic) = stderr.split_once("panicked at ")?;
            (numbers_after(panic, &format!("{name}:")).next()?, panic.lines().nth(1)?)
        }
    };
    let cause = format!("{:.200}", printable(cause));
    Some(
        Place::new(line, Confidence::Likely, message!("locate-crash", cause))
            .caused_by(Cause::Crash),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_innermost_line_of_the_users_file_is_taken() {
        let python = "Traceback:\n  File \"/a/m\", line 9, in <module>\n  File \"/a/m\", line 4, in f\n  \
                      File \"/lib/x.py\", line 77, in g\nIndexError: no";
        let java = "Exception in thread \"main\" IndexError: no\n\tat java.util.A.b(A.java:77)\n\
                    \tat M.f(m:4)\n\tat M.main(m:9)";
        let rust = "\nthread 'main' panicked at /a/m:4:5:\nIndexError: no\nnote: run with";
        for (stderr, language) in [
            (python, SourceLanguage::Python),
            (java, SourceLanguage::Java),
            (rust, SourceLanguage::Rust),
        ] {
            let place = crash(stderr, "m", language).unwrap();
            assert_eq!(place.line, 4);
            assert!(place.why.to_string().ends_with(": IndexError: no"), "{}", place.why);
        }
    }
}
