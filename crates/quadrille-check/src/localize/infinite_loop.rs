//! Infinite-loop localisation from a stack sample.
//!
//! When a program is stopped at its time limit, the lines on its stack lie within some loops. The
//! innermost one that does not obviously end is the suspect.

use quadrille::message;

use crate::place::{Cause, Confidence, Place};
use crate::syntax::{Kind, Node, Syntax};

/// The loop that probably never ends. `stack` has the lines at which the program was stopped, the
/// innermost first.
pub(super) fn find(syntax: &Syntax, stack: &[usize]) -> Option<Place> {
    let around = |&line: &usize| {
        let loops = syntax.nodes().filter(|node| {
            node.kind().is_loop() && (node.line()..=node.last_line()).contains(&line)
        });
        loops.collect::<Vec<_>>().into_iter().rev()
    };
    let loops: Vec<_> = stack.iter().take(64).flat_map(around).collect();
    let (line, confidence) = match loops.iter().find(|candidate| !is_counted(**candidate)) {
        Some(open) => (open.line(), Confidence::Likely),
        None => (
            loops.first().map_or(*stack.first()?, |innermost| innermost.line()),
            Confidence::Possible,
        ),
    };
    Some(Place::new(line, confidence, message!("locate-spins")).caused_by(Cause::Spins))
}

/// Whether a loop obviously ends: its header steps a counter toward a bound, and its body leaves
/// the counter alone.
fn is_counted(node: Node) -> bool {
    let counted = || {
        let (counter, sign, _) = node.condition()?.operation()?;
        let update = node.part("update")?.text();
        let changes = |part: Node| {
            matches!(part.kind(), Kind::Assignment | Kind::Update)
                && part.children().next().is_some_and(|target| target.text() == counter.text())
        };
        let heads_there = update.contains(if sign.starts_with('<') { '+' } else { '-' });
        let steps = node.part("update")?.descendants().any(changes);
        Some(steps && heads_there && !node.part("body")?.descendants().any(changes))
    };
    node.is(Kind::Each) || counted().unwrap_or(false)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::SourceLanguage;

    #[test]
    fn a_loop_that_counts_is_passed_over() {
        let line = |inner: &str| {
            let text = format!(
                "void f() {{\n while (n) {{\n  for (j = 0; j < 4; {inner})\n   g();\n }}\n}}"
            );
            find(&Syntax::parse(&text, SourceLanguage::C).unwrap(), &[4]).unwrap().line
        };
        assert_eq!(["j++", "j += 2", "i++", "j--"].map(line), [2, 2, 3, 3]);
    }
}
