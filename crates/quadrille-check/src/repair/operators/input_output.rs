//! Statement insertion for input and output: skips the rest of an input line, prints a missing line
//! end, or makes values that were just read count from 0.

use super::context::MutationContext;
use super::costs::{self, Cost};
use super::rewrite::removing;
use crate::repair::gaps::Gap;
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Variable};

/// Offers each such statement at `gap`.
pub(super) fn offer(context: &MutationContext, gap: Gap, offer: &dyn Fn(Cost, String)) {
    let reads = |statement: Node| {
        ["scanf", "getchar", "cin", ".next", "input(", "getline", "gets"]
            .iter()
            .any(|word| statement.text().contains(word))
    };
    let reading = gap.previous().filter(|previous| reads(*previous));
    let cost = if reading.is_some() { costs::SKIP_AFTER_READING } else { costs::SKIP_ELSEWHERE };
    // The input may count from 1 where the program counts from 0, so decrement what was just read.
    let is_read = |node: &Node| {
        node.is(Kind::Member) && !node.is_in(Kind::Call)
            || context.used(*node).is_some_and(Variable::is_number)
    };
    let read = reading.into_iter().flat_map(Node::descendants).filter(is_read).take(8);
    let steps: Vec<_> = read
        .map(|target| {
            context.as_statement(&format!("{}{}", target.text(), context.python_or(" -= 1", "--")))
        })
        .collect();
    [
        (1, costs::INPUTS_DECREMENTED),
        (2, costs::TWO_INPUTS_DECREMENTED),
        (4, costs::INPUTS_DECREMENTED),
    ]
    .into_iter()
    .for_each(|(count, cost)| steps.windows(count).for_each(|steps| offer(cost, steps.join("\n"))));
    let (skips, line_end) = match context.language() {
        SourceLanguage::Python => (vec!["input()".into()], "print()"),
        SourceLanguage::Java => {
            let readers = context.visible(gap.scope()).filter_map(|variable| match variable.base {
                "Scanner" => Some(format!("{}.nextLine();", variable.name)),
                "BufferedReader" => Some(format!("{}.readLine();", variable.name)),
                _ => None,
            });
            (readers.collect(), "System.out.println();")
        }
        _ if context.syntax.text.contains("cin") => (vec!["cin.ignore();".into()], "cout << endl;"),
        _ => (vec!["getchar();".into()], "printf(\"\\n\");"),
    };
    skips.into_iter().for_each(|skip| offer(cost, skip));
    offer(costs::LINE_END, line_end.into());
    for condition in after_first_iteration(context, gap) {
        offer(costs::LINE_END_BETWEEN_CASES, context.guarded(&condition, line_end));
    }
}

/// Conditions that may hold in every iteration of an outermost loop but the first.
fn after_first_iteration(context: &MutationContext, gap: Gap) -> Vec<String> {
    let is_outermost =
        gap.neighbour.ancestors().filter(|outer| outer.kind().is_loop()).count() == 1;
    let counters = context
        .visible(gap.scope())
        .filter(|variable| is_outermost && variable.is_number() && is_counter(context, variable));
    counters
        .flat_map(|counter| ["> 0", "> 1"].map(|test| format!("{} {test}", counter.name)))
        .collect()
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

/// Moves the empty line that is printed after each test case in front of each case but the first.
pub(super) fn separator(context: &MutationContext, statement: Node) -> Option<()> {
    let removal = removing(statement).filter(|_| is_empty_line(statement))?;
    for gap in context.gaps().filter(|gap| {
        gap.neighbour != statement
            && gap.owner().is_some_and(|owner| owner.range().contains(&statement.start()))
    }) {
        for condition in after_first_iteration(context, gap) {
            context.offer_all(
                costs::EMPTY_LINE_MOVED_TO_FRONT,
                vec![gap.insert(&context.guarded(&condition, statement.text())), removal.clone()],
            );
        }
    }
    Some(())
}
