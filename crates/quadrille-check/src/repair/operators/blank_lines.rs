//! Repairs of the empty line that many judges want between two cases, and not after the last.

use super::context::MutationContext;
use super::costs;
use super::printing::{is_print, printed_literals, printing_empty_line, without_print};
use super::rewrite::removing;
use crate::repair::edit::Change;
use crate::repair::gaps::Gap;
use crate::syntax::{Kind, Node, Variable};

pub(super) fn offer(context: &MutationContext) {
    let empty_lines: Vec<_> = context.statements().filter(|each| is_empty_line(*each)).collect();
    for gap in context.gaps() {
        for (counter, condition) in after_first_iteration(context, gap) {
            let before_case = |print| gap.insert(&context.guarded(&condition, print));
            let separator = before_case(printing_empty_line(context));
            let is_heading = |next: Node| {
                is_print(next) && next.descendants().any(|part| part.text() == counter)
            };
            if gap.next().is_some_and(is_heading) {
                let moved = [after_cases(context, gap, &empty_lines), vec![separator.clone()]];
                context.offer_all(costs::EMPTY_LINE_BEFORE_HEADING, vec![separator.clone()]);
                context.offer_all(costs::EMPTY_LINES_MOVED_TO_HEADING, moved.concat());
            }
            context.offer_all(costs::LINE_END_BETWEEN_CASES, vec![separator]);
            let is_in_case = |line: &&Node| {
                gap.neighbour != **line
                    && gap.owner().is_some_and(|owner| owner.range().contains(&line.start()))
            };
            for &line in empty_lines.iter().filter(is_in_case) {
                let Some(removal) = removing(line) else { continue };
                let changes = vec![before_case(line.text()), removal];
                context.offer_all(costs::EMPTY_LINE_MOVED_TO_FRONT, changes);
            }
        }
    }
}

/// The changes that take out every empty line after a case. Each kind of answer often has its own.
fn after_cases(context: &MutationContext, heading: Gap, empty_lines: &[Node]) -> Vec<Change> {
    // A line end in a further loop ends a row of a table.
    let ends_case = |line: &&Node| {
        let is_beside = line.within(Kind::Function) == heading.neighbour.within(Kind::Function);
        loops_around(**line) == usize::from(is_beside)
    };
    let statements = empty_lines.iter().filter(ends_case).filter_map(|&line| without_print(line));
    let literals = printed_literals(context).into_iter().filter_map(|literal| {
        let shorter = literal.contents.strip_suffix("\\n")?;
        let call = literal.node.within(Kind::Call);
        let ends_line = call.is_some_and(|call| call.calls(&["puts", "println", "print"]));
        (shorter.ends_with("\\n") || ends_line && !shorter.is_empty())
            .then(|| literal.with(shorter))
    });
    let streams = context.all(Kind::Binary).filter_map(|chain| {
        let (stream, "<<", last) = chain.operation()? else { return None };
        let is_doubled = [stream, last].iter().all(|part| part.text().ends_with("endl"));
        is_doubled.then(|| Change { range: stream.end()..last.end(), text: String::new() })
    });
    statements.chain(literals).chain(streams).collect()
}

fn loops_around(node: Node) -> usize {
    node.ancestors().filter(|outer| outer.kind().is_loop()).count()
}

/// Conditions that may hold in every iteration of an outermost loop but the first, each after its counter.
fn after_first_iteration<'a>(context: &MutationContext<'a>, gap: Gap) -> Vec<(&'a str, String)> {
    if loops_around(gap.neighbour) != 1 {
        return Vec::new();
    }
    let variables = context.visible(gap.scope());
    let counters =
        variables.filter(|variable| variable.is_number() && is_counter(context, variable));
    let conditions =
        |&Variable { name, .. }| ["> 0", "> 1"].map(|test| (name, format!("{name} {test}")));
    counters.flat_map(conditions).collect()
}

fn is_counter(context: &MutationContext, variable: &Variable) -> bool {
    let steps = |node: Node| {
        (node.is(Kind::Update) || node.operation().is_some_and(|(_, sign, _)| sign == "+="))
            && node.children().next().is_some_and(|target| target.text() == variable.name)
    };
    context.spend(context.syntax.text.len());
    variable.holder.is(Kind::Each) || context.syntax.nodes().any(steps)
}

fn is_empty_line(statement: Node) -> bool {
    let text: String = statement.text().split_whitespace().collect();
    let ends = [
        "print()",
        "println();",
        "(\"\\n\");",
        "puts(\"\");",
        "cout<<endl;",
        "cout<<\"\\n\";",
        "'\\n');",
        "cout<<'\\n';",
        "println(\"\");",
    ];
    statement.is(Kind::Simple) && ends.iter().any(|end| text.ends_with(end))
}
