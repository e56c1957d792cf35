//! Lists the edits that are worth a try. Each undoes a kind of slip that people make in any program.
//!
//! An offer's number is its cost: about how many halvings less likely that slip is than a sure one.
//! An operator may offer edits that do not compile, since the compiler weeds those out quickly.

mod clauses;
mod context;
pub(super) mod costs;
mod declarations;
mod dimensions;
mod expressions;
mod guards;
mod higher_order;
mod input_output;
mod insertions;
mod names;
mod pitfalls;
mod rewrite;
mod statements;
mod strings;
mod tables;
mod tokens;
mod updates;

use std::collections::HashMap;
use std::time::Instant;

use super::edit::Edit;
use crate::syntax::Syntax;
use context::MutationContext;

/// The edits of a source, each once. `outputs` are a right output and the program's wrong one.
pub(super) fn edits(syntax: &Syntax, outputs: [&str; 2], deadline: Instant) -> Vec<Edit> {
    let context = &MutationContext::new(syntax, deadline);
    tokens::offer(context);
    names::offer(context);
    expressions::offer(context);
    strings::offer(context, outputs);
    pitfalls::offer(context);
    higher_order::offer(context);
    tables::offer(context);
    declarations::offer(context);
    dimensions::offer(context);
    statements::offer(context);
    guards::offer(context);
    insertions::offer(context);

    let (mut edits, mut known) = (Vec::<Edit>::new(), HashMap::new());
    for edit in context.edits.take() {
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
