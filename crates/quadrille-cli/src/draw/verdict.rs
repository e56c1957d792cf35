//! The result of `check`, with white space made visible and the first difference marked.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use quadrille::judge::{Problem, Verdict};
use quadrille::message;
use quadrille::message::{Language, Message};
use quadrille::text::printable;
use quadrille_check::excerpt::{Excerpt, MOST_LINES, Row};
use quadrille_check::{CheckResult, Failure};
use unicode_width::UnicodeWidthStr;

use crate::io::language::say;
use crate::io::output::{BOLD, DIM, bold};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

pub fn heading(
    out: &mut dyn Write,
    verdict: Verdict,
    heading: Message,
    language: Language,
) -> io::Result<()> {
    let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
    writeln!(out, "{style}{}{style:#} {}", verdict.code(), heading.text(language))
}

/// The verdict and its evidence. The heading of a failure has been printed before, when it became known.
pub fn result(out: &mut dyn Write, result: &CheckResult, language: Language) -> io::Result<()> {
    if let Some(failure) = &result.failure {
        evidence(out, failure, language)?;
        let diagnosis = result.diagnosis(language).unwrap_or_default();
        return writeln!(out, "\n{}\n  {diagnosis}", bold(say!(language, "check-diagnosis")));
    }
    heading(out, result.verdict, result.heading(), language)
}

/// The compiler's own words, where there are no plainer ones.
pub fn compile_errors(out: &mut dyn Write, result: &CheckResult) -> io::Result<()> {
    if let Some(errors) = result.unexplained_errors() {
        writeln!(out)?;
        for line in errors.lines().take(MOST_LINES) {
            writeln!(out, "{:.400}", printable(line))?;
        }
    }
    Ok(())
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
    let is_plain =
        path.chars().all(|character| character.is_alphanumeric() || "-_./\\:".contains(character));
    let path = if is_plain { path.into() } else { format!("'{}'", path.replace('\'', r"'\''")) };
    writeln!(out, "\n{}\n  quadrille explain {problem} {path}", say!(language, "check-saved"))
}

fn evidence(out: &mut dyn Write, failure: &Failure, language: Language) -> io::Result<()> {
    let [in_expected, in_actual] =
        failure.first_difference.map_or([None; 2], |places| places.map(Some));

    block(out, message!("check-input"), &failure.input, None, language)?;
    block(out, message!("check-expected"), &failure.expected, in_expected, language)?;
    block(out, message!("check-actual"), &failure.actual, in_actual, language)?;
    if let Some(how) = failure.crash() {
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
