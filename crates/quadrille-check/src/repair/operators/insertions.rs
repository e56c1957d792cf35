//! Statement insertion: adds a statement that the author left out.
//!
//! At every gap between statements it tries jumps, input and output, updates of the variables in
//! scope, assignments to nearby array elements, and copies of the program's own statements.

use super::context::MutationContext;
use super::costs::{self, Cost};
use super::rewrite::renamed;
use super::similarity::{are_similar, name_distance};
use super::{input_output, updates};
use crate::repair::gaps::{Gap, outdented};
use crate::syntax::{Kind, Node};

/// A statement is copied from at most this many lines away. If a variable in it is replaced, the
/// limit is a fifth of that.
const FURTHEST_COPY: usize = 100;
const MOST_COPIED_LINES: usize = 6;

pub(super) fn offer(context: &MutationContext) {
    let copies: Vec<_> = context
        .statements()
        .filter(|statement| {
            statement.is(Kind::Simple)
                || statement.last_line() - statement.line() < MOST_COPIED_LINES
                    && !statement.is(Kind::Declaration)
        })
        .collect();
    let elements: Vec<_> =
        context.all(Kind::Subscript).filter(|element| !element.is_in(Kind::Subscript)).collect();
    for gap in context.gaps() {
        // The operators below search through the text, the elements and the copies.
        context.spend(context.syntax.text.len());
        let offer =
            |cost: Cost, statement: String| context.offer_all(cost, vec![gap.insert(&statement)]);
        let offer = &offer as &dyn Fn(Cost, String);
        jumps(context, gap, offer);
        input_output::offer(context, gap, offer);
        for variable in context.visible(gap.scope()).filter(|variable| !variable.is_constant()) {
            updates::offer(context, gap, variable, offer);
        }
        let lines_to = |node: Node| node.line().abs_diff(gap.neighbour.line());
        for &element in elements.iter().filter(|element| {
            lines_to(**element) < 6 && context.is_in_scope(**element, gap.scope())
        }) {
            let values = ["0", "1"].into_iter().chain(context.truths());
            values.for_each(|value| {
                offer(
                    costs::ELEMENT_ASSIGNED + costs::PER_LINE_TO_ELEMENT * lines_to(element) as f32,
                    context.as_statement(&format!("{} = {value}", element.text())),
                )
            });
        }
        for &copy in copies.iter().filter(|copy| lines_to(**copy) <= FURTHEST_COPY) {
            copied(context, gap, copy, offer);
        }
    }
}

/// Offers `break`, `continue` and `return` at the end of a block that is not the body of a loop.
fn jumps(context: &MutationContext, gap: Gap, offer: &dyn Fn(Cost, String)) {
    let is_in_loop =
        gap.neighbour.ancestors().any(|outer| outer.kind().is_loop() || outer.is(Kind::Compound));
    if gap.is_after && !gap.owner().is_some_and(|owner| owner.kind().is_loop()) {
        let is_case = gap.neighbour.parent().is_some_and(|parent| {
            parent.name().contains("case") || parent.name().contains("switch")
        });
        if is_in_loop {
            offer(
                if is_case { costs::BREAK_AFTER_CASE } else { costs::BREAK_INSERTED },
                context.as_statement("break"),
            );
            offer(costs::CONTINUE_INSERTED, context.as_statement("continue"));
        }
        let [no, yes] = context.truths();
        ["", " 0", &format!(" {no}"), &format!(" {yes}")].iter().for_each(|value| {
            offer(costs::RETURN_INSERTED, context.as_statement(&format!("return{value}")))
        });
    }
}

/// Offers a copy of a statement at `gap`, as it is and with one variable replaced by a similar one.
fn copied(context: &MutationContext, gap: Gap, copy: Node, offer: &dyn Fn(Cost, String)) {
    let at = gap.scope();
    if context.is_in_scope(copy, at) {
        let is_elsewhere = copy.within(Kind::Function) != gap.neighbour.within(Kind::Function);
        let cost =
            if copy.is(Kind::Simple) { costs::STATEMENT_COPIED } else { costs::COMPOUND_COPIED };
        let surcharge = if is_elsewhere { costs::FROM_OTHER_FUNCTION } else { 0.0 };
        offer(cost + surcharge, outdented(copy, copy.text()));
    }
    let lines = copy.line().abs_diff(gap.neighbour.line());
    let used = context.used_in(copy);
    let may_be_renamed =
        copy.is(Kind::Simple) || copy.is(Kind::If) && copy.parent() == gap.neighbour.parent();
    for one in used.iter().filter(|_| may_be_renamed && lines <= FURTHEST_COPY / 5) {
        let is_rest_in_scope = used
            .iter()
            .all(|variable| variable.name == one.name || context.find(variable.name, at).is_some());
        for other in context.visible(at).filter(|other| is_rest_in_scope && are_similar(one, other))
        {
            let cost = if lines <= 1 {
                costs::NEIGHBOUR_COPIED_AND_RENAMED
            } else {
                costs::COPIED_AND_RENAMED
            } + name_distance(one, other);
            offer(cost, outdented(copy, &renamed(copy, &[(one.name, other.name)])));
        }
    }
}
