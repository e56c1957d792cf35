//! Fault localisation from compiler diagnostics: turns the first error, and the warnings that often
//! mean a bug, into suspicious lines.

use quadrille::message;
use quadrille::text::printable;

use crate::backend::Compilation;
use crate::place::{Cause, Confidence, Evidence, Place};

/// Warnings that a right program hardly ever gets.
const STRONG_WARNINGS: [&str; 17] = [
    "uninitialized",
    "array-bounds",
    "stringop-overflow",
    "aggressive-loop-optimizations",
    "overflow",
    "address",
    "bool-compare",
    "tautological-compare",
    "div-by-zero",
    "divzero",
    "return-local-addr",
    "int-conversion",
    "unused-value",
    "memset-transposed-args",
    "memset-elt-size",
    "sizeof-pointer-memaccess",
    "main",
];

/// Warnings that right programs get too.
const WEAK_WARNINGS: [&str; 14] = [
    "return-type",
    "maybe-uninitialized",
    "sometimes-uninitialized",
    "format",
    "format-overflow",
    "empty-body",
    "empty",
    "misleading-indentation",
    "implicit-fallthrough",
    "fallthrough",
    "type-limits",
    "sequence-point",
    "logical-not-parentheses",
    "syntax",
];

/// The place of the compiler's first error.
pub(super) fn error(compilation: &Compilation) -> Option<Place> {
    let diagnostics = compilation.diagnostics();
    let error = diagnostics.iter().find(|diagnostic| diagnostic.is_error)?;
    let why = message!("locate-compile-error", text = printable(error.text));
    Some(Place::new(error.line, Confidence::Sure, why).with_evidence(Evidence::CompilerError))
}

/// The lines of all the compiler's errors.
pub(super) fn error_lines(compilation: &Compilation) -> Vec<usize> {
    let diagnostics = compilation.diagnostics();
    diagnostics.iter().filter(|diagnostic| diagnostic.is_error).map(|error| error.line).collect()
}

/// The warnings that may explain a failure, each with the compiler's name for it.
pub(super) fn warnings(compilation: &Compilation) -> Vec<(Place, &str)> {
    let diagnostics = compilation.diagnostics().into_iter();
    let relevant = diagnostics.filter_map(|diagnostic| {
        let is_assignment =
            diagnostic.kind == "parentheses" && diagnostic.text.contains("assignment");
        let confidence = match diagnostic.kind {
            kind if STRONG_WARNINGS.contains(&kind) => Confidence::Likely,
            kind if WEAK_WARNINGS.contains(&kind) || is_assignment => Confidence::Possible,
            _ => return None,
        };
        let why = message!("locate-warning", text = printable(diagnostic.text));
        Some((
            Place::new(diagnostic.line, confidence, why)
                .with_evidence(Evidence::CompilerWarning)
                .caused_by(Cause::Warning),
            diagnostic.kind,
        ))
    });
    relevant.collect()
}
