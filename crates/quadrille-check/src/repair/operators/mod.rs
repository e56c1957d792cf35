//! Mutation operators: the rules that list the small edits which might repair a program.
//!
//! Each operator undoes one kind of mistake that people make in any program. `costs.rs` names them
//! all and says how to add one. The modules here look for the places where they apply, and offer
//! their edits to the [`MutationContext`]. An edit need not compile, because the compiler rejects
//! such edits quickly.

mod blank_lines;
mod clauses;
mod context;
mod control_flow;
mod copies;
mod corrections;
pub(super) mod costs;
mod declarations;
mod dimensions;
mod donors;
mod editable;
mod expressions;
mod formats;
mod guards;
mod higher_order;
mod input_output;
mod insertions;
mod last_item;
mod loops;
mod names;
mod numerals;
mod pitfalls;
mod printing;
mod reading;
mod results;
mod rewrite;
mod roles;
mod similarity;
mod statements;
mod strings;
mod tables;
mod tokens;
mod types;
mod updates;
mod work;

use std::collections::HashMap;

use super::edit::Edit;
use crate::source::Source;
use crate::syntax::Syntax;
use context::MutationContext;
use work::{MOST_STEPS, Work};

/// The edits of a source, each once. `outputs` are a right output and the program's wrong one, and
/// `donors` are right programs for the same problem.
///
/// The work is limited by a count of steps, so the result is the same in every run, unless
/// `should_stop` cuts it short.
pub(super) fn edits(
    syntax: &Syntax,
    outputs: [&str; 2],
    donors: &[Source],
    should_stop: &dyn Fn() -> bool,
) -> Vec<Edit> {
    edits_within(syntax, outputs, donors, Work::new(MOST_STEPS, should_stop))
}

fn edits_within<'a>(
    syntax: &'a Syntax,
    outputs: [&str; 2],
    donors: &[Source],
    work: Work<'a>,
) -> Vec<Edit> {
    let context = &MutationContext::new(syntax, work);
    tokens::offer(context);
    names::offer(context);
    expressions::offer(context);
    strings::offer(context, outputs);
    pitfalls::offer(context);
    // This repeats the edits so far, which are those that replace a token or an expression.
    higher_order::offer(context);
    formats::offer(context, outputs);
    blank_lines::offer(context);
    types::offer(context, outputs[0]);
    reading::offer(context);
    results::offer(context);
    loops::offer(context);
    last_item::offer(context);
    copies::constants(context);
    donors::offer(context, donors);
    tables::offer(context);
    declarations::offer(context);
    dimensions::offer(context);
    statements::offer(context);
    guards::offer(context);
    insertions::offer(context);
    copies::statements(context);

    without_duplicates(context.edits.take())
}

/// Of the edits with the same changes, one is kept, with the lowest cost and that cost's operator.
fn without_duplicates(offered: Vec<Edit>) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    let mut known = HashMap::new();
    for edit in offered {
        let index = *known.entry(edit.changes.clone()).or_insert(edits.len());
        match edits.get_mut(index) {
            Some(same) if edit.cost < same.cost => {
                same.cost = edit.cost;
                same.operator = edit.operator;
            }
            Some(_) => {}
            None => edits.push(edit),
        }
    }
    edits
}

#[cfg(test)]
mod cases;
#[cfg(test)]
mod guided_cases;
#[cfg(test)]
mod tests;
