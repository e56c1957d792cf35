//! Statement insertion for input and output: skips the rest of an input line, prints a missing line
//! end, or makes values that were just read count from 0.

use super::context::MutationContext;
use super::costs::{self, Cost};
use super::printing::printing_empty_line;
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
    let skips = match context.language() {
        SourceLanguage::Python => vec!["input()".into()],
        SourceLanguage::Java => {
            let readers = context.visible(gap.scope()).filter_map(|variable| match variable.base {
                "Scanner" => Some(format!("{}.nextLine();", variable.name)),
                "BufferedReader" => Some(format!("{}.readLine();", variable.name)),
                _ => None,
            });
            readers.collect()
        }
        _ if context.syntax.text.contains("cin") => vec!["cin.ignore();".into()],
        _ => vec!["getchar();".into()],
    };
    skips.into_iter().for_each(|skip| offer(cost, skip));
    offer(costs::LINE_END, printing_empty_line(context).into());
}
