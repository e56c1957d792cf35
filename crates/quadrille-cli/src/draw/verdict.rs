//! The result of `check`, with white space made visible and the first difference marked.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use quadrille::judge::{Problem, Verdict};
use quadrille::message;
use quadrille::message::{Language, Message};
use quadrille::text::printable;
use quadrille_runner::{Ending, Failure, Report};
use unicode_width::UnicodeWidthStr;

use super::excerpt::{Excerpt, MOST_LINES, Row};
use crate::io::language::say;
use crate::io::output::{BOLD, DIM, bold};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

pub fn compile_error(out: &mut dyn Write, complaint: &str, language: Language) -> io::Result<()> {
    writeln!(out, "{BAD}CE{BAD:#} {}\n", say!(language, "check-compile-error"))?;
    complaint
        .lines()
        .take(MOST_LINES)
        .try_for_each(|line| writeln!(out, "{:.400}", printable(line)))
}

/// What a verdict means, and the test that decided it, which has a `name` if it is the user's.
pub fn on_test(verdict: Verdict, number: usize, name: Option<&Message>) -> Message {
    let meaning = meaning(verdict, name.is_some());
    match name {
        Some(name) => message!("check-on-named-test", meaning, number, name = name.clone()),
        None => message!("check-on-test", meaning, number),
    }
}

pub fn heading(
    out: &mut dyn Write,
    verdict: Verdict,
    heading: Message,
    language: Language,
) -> io::Result<()> {
    writeln!(out, "{BAD}{}{BAD:#} {}", verdict.code(), heading.text(language))
}

/// For a failure, all that follows its heading.
pub fn report(out: &mut dyn Write, report: &Report, language: Language) -> io::Result<()> {
    let Some(failure) = &report.failure else {
        return writeln!(
            out,
            "{GOOD}AC{GOOD:#} {}",
            say!(language, "check-accepted", passed = report.passed)
        );
    };
    evidence(out, failure, language)?;
    writeln!(
        out,
        "\n{}\n  {}",
        bold(say!(language, "check-diagnosis")),
        failure.diagnosis_text(language)
    )
}

pub fn saved(
    out: &mut dyn Write,
    problem: Option<Problem>,
    path: &str,
    language: Language,
) -> io::Result<()> {
    let Some(problem) = problem else {
        return writeln!(out, "\n{}", say!(language, "check-saved-as", path));
    };
    let is_plain = path.chars().all(|it| it.is_alphanumeric() || "-_./\\:".contains(it));
    let path = if is_plain { path.into() } else { format!("'{}'", path.replace('\'', r"'\''")) };
    writeln!(out, "\n{}\n  quadrille explain {problem} {path}", say!(language, "check-saved"))
}

fn meaning(verdict: Verdict, is_own: bool) -> Message {
    message!(match verdict {
        // A checker may say so of any flaw of form.
        Verdict::PresentationError if is_own => "check-wrong-form",
        Verdict::PresentationError => "check-presentation-error",
        Verdict::TimeLimit => "check-time-limit",
        Verdict::RuntimeError => "check-runtime-error",
        Verdict::OutputLimit => "check-output-limit",
        Verdict::MemoryLimit => "check-memory-limit",
        _ => "check-wrong-answer",
    })
}

fn evidence(out: &mut dyn Write, failure: &Failure, language: Language) -> io::Result<()> {
    let [in_expected, in_actual] =
        failure.first_difference.map_or([None; 2], |places| places.map(Some));

    block(out, message!("check-input"), &failure.input, None, language)?;
    block(out, message!("check-expected"), &failure.expected, in_expected, language)?;
    block(out, message!("check-actual"), &failure.actual, in_actual, language)?;
    if let Ending::Crashed(how) | Ending::OutOfMemory(how) = &failure.ending {
        writeln!(out, "\n{BOLD}{}{BOLD:#}", say!(language, "check-ending"))?;
        how.lines().try_for_each(|line| writeln!(out, "  {}", printable(line)))?;
    }
    Ok(())
}

/// Numbered lines of `text`, with a caret at `mark`, a line and column from 1.
fn block(
    out: &mut dyn Write,
    title: Message,
    text: &str,
    mark: Option<(usize, usize)>,
    language: Language,
) -> io::Result<()> {
    writeln!(out, "\n{}", bold(title.text(language)))?;
    let Excerpt { rows, more } = Excerpt::of(text, mark);
    for Row { number, start, rest, is_past_end } in rows {
        let end = if is_past_end { say!(language, "check-no-more-output") } else { String::new() };
        let marked = rest.as_deref().unwrap_or_default();
        writeln!(out, "{DIM}{number:4} |{DIM:#} {start}{marked}{DIM}{end}{DIM:#}")?;
        if rest.is_some() {
            writeln!(out, "{DIM}     |{DIM:#} {:1$}{BAD}^{BAD:#}", "", start.width())?;
        }
    }
    if more > 0 { writeln!(out, "{DIM}     | … +{more}{DIM:#}") } else { Ok(()) }
}
