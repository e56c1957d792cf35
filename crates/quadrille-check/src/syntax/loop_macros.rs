//! Macro masking for the loops that contestants write as macros, such as `rep(i, n) { … }`.
//!
//! The parser does not expand macros, and would see a syntax error there. So the head of each use
//! is replaced by `if(` before parsing, padded so that no offset changes.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

static DEFINITION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)\([^)\n]*\)[ \t]*(\w+)")
        .expect("the pattern is valid")
});

/// One use of such a macro.
pub(super) struct LoopMacro {
    /// The range from the macro's name through the comma after its counter.
    pub(super) head: Range<usize>,
    pub(super) counter: Range<usize>,
}

pub(super) fn loop_macros(text: &str) -> Vec<LoopMacro> {
    let mut names = Vec::new();
    for definition in DEFINITION.captures_iter(text).take(64) {
        // One such macro is often defined by another.
        let (_, [name, start]) = definition.extract();
        if start == "for" || names.contains(&start) {
            names.push(name);
        }
    }
    let pattern = format!(r"\b(?:{})[ \t]*\([ \t]*(\w+)[ \t]*,", names.join("|"));
    let Some(uses) = (!names.is_empty()).then(|| Regex::new(&pattern).ok()).flatten() else {
        return Vec::new();
    };
    let is_code = |found: &LoopMacro| {
        !text[..found.head.start].rsplit('\n').next().is_some_and(|line| line.contains('#'))
    };
    let found = uses.captures_iter(text).filter_map(|captures| {
        Some(LoopMacro { head: captures.get(0)?.range(), counter: captures.get(1)?.range() })
    });
    found.filter(is_code).collect()
}

/// `text` with each use spelled as an `if` of the same length, which the parser can follow.
pub(super) fn masked(text: &str, uses: &[LoopMacro]) -> String {
    let mut text = text.to_owned();
    for LoopMacro { head, .. } in uses {
        text.replace_range(head.clone(), &format!("{:1$}", "if(", head.len()));
    }
    text
}
