//! Mutation points for mutant schemata, called slots here.
//!
//! A slot is a part of the source, such as a statement or a condition, where a schema can choose at
//! run time between the original and edited versions. An edit can go into a schema only if all its
//! changes lie within slots.

use std::ops::Range;

use super::edit::{Change, Edit};
use super::gaps::gaps;
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Syntax};

/// The fork servers keep one flag for each slot, in arrays of this size.
const MOST_SLOTS: usize = 1 << 14;

/// The kind of code in a slot, which decides how the schema writes the choice between its versions.
#[derive(Clone, PartialEq)]
pub(super) enum Form {
    /// The place for a new statement.
    Gap,
    Statement,
    /// An expression. The string is a cast, which is put before every version so that all have one
    /// type.
    Expression(String),
    /// The initial value of a table or a global variable. It cannot be chosen in place, so code
    /// after the declaration, which ends at the offset `end`, overwrites it. That code is a version
    /// of the value between the two texts of `around`.
    Table {
        end: usize,
        around: [String; 2],
        is_global: bool,
    },
}

pub(super) struct Slot {
    pub(super) range: Range<usize>,
    pub(super) form: Form,
    /// A run that has reached this line counts as having reached the slot.
    pub(super) line: usize,
}

impl Slot {
    /// Whether a change of `range` lies within this slot.
    pub(super) fn holds(&self, range: &Range<usize>) -> bool {
        let Range { start, end } = self.range;
        match (self.form == Form::Gap, range.is_empty()) {
            (true, _) => *range == self.range,
            (false, true) => start < range.start && range.end < end,
            (false, false) => start <= range.start && range.end <= end,
        }
    }
}

/// The slots in the order of the text. An outer slot comes before those inside it.
pub(super) fn slots(syntax: &Syntax) -> Vec<Slot> {
    let gaps = gaps(syntax)
        .into_iter()
        .filter(|gap| !gap.needs_braces() && can_be_instrumented(gap.neighbour));
    let gaps = gaps.map(|gap| Slot {
        range: gap.at()..gap.at(),
        form: Form::Gap,
        line: gap.neighbour.line(),
    });
    let others = syntax.nodes().filter_map(|node| {
        Some(Slot { form: form(node)?, range: node.range(), line: node.line() })
    });
    let mut slots: Vec<_> = gaps.chain(others).collect();
    slots.sort_by_key(|slot| {
        (slot.range.start, slot.form != Form::Gap, std::cmp::Reverse(slot.range.end))
    });
    slots.dedup_by(|one, other| one.range == other.range);
    slots.truncate(MOST_SLOTS);
    slots
}

/// Whether a schema may add its switch at `node`. It may not in a `constexpr` function, nor in a
/// lambda or a `switch` expression of Java.
fn can_be_instrumented(node: Node) -> bool {
    let forbids_it = |outer: Node| {
        let is_constant = outer.is(Kind::Function)
            && outer.text().split('(').next().is_some_and(|heading| heading.contains("constexpr"));
        is_constant
            || node.syntax.language == SourceLanguage::Java
                && (outer.is(Kind::Lambda) || outer.is(Kind::Compound) && !outer.is_statement())
    };
    !node.is_broken() && !node.ancestors().any(forbids_it)
}

/// The form of the slot that `node` is, if it is one.
fn form(node: Node) -> Option<Form> {
    let parent = node.parent()?;
    let language = node.syntax.language;
    let is_body =
        parent.is(Kind::Function) && node.role() == "body" && node.name() != "constructor_body";
    let is_switch_body = parent.is(Kind::Compound) && language != SourceLanguage::Java;
    let is_condition = node
        .ancestors()
        .take(2)
        .any(|outer| outer.condition() == Some(node) && !outer.is(Kind::Choice));
    let form = if node.is_statement() && !node.is(Kind::Declaration) && !is_switch_body || is_body {
        Form::Statement
    } else if language == SourceLanguage::Python {
        return None;
    } else if is_condition && !node.is(Kind::Declaration) && !node.is(Kind::Truth) {
        Form::Expression("!!".into())
    } else if node.role() == "update" && language.is_c_or_cpp() {
        Form::Expression("(void)".into())
    } else if node.role() == "value" && parent.name().ends_with("_declarator") {
        starting_value(node, parent)?
    } else {
        return None;
    };
    can_be_instrumented(node).then_some(form)
}

/// The form of the slot for the initial value of a variable, if the language allows a choice there.
fn starting_value(value: Node, declarator: Node) -> Option<Form> {
    let declaration =
        declarator.parent().filter(|parent| parent.is(Kind::Declaration) && !parent.is_broken())?;
    let written = declaration.part("type")?;
    let named = declarator.children().next()?;
    let name = named.descendants().find(|part| part.is(Kind::Name))?.text();
    let is_global = declaration.within(Kind::Block).is_none();
    let marks = &declaration.syntax.text[declaration.start()..written.start()];
    let is_table = value.is(Kind::List) || named.name() == "array_declarator";
    let is_fixed = marks.contains("const") || marks.contains("final") || marks.contains("static");
    let is_plain =
        ["primitive_type", "sized_type_specifier", "integral_type"].contains(&written.name());
    let table = |around| Some(Form::Table { end: declaration.end(), around, is_global });
    if declaration.syntax.language == SourceLanguage::Java {
        let dimensions = declarator.part("dimensions").map_or("", Node::text);
        if is_table || is_global && !marks.contains("final") {
            let around = [
                format!("{} quadrille_table{dimensions} =", written.text()),
                format!("; {name} = quadrille_table;"),
            ];
            return table(around)
                .filter(|_| declaration.is_statement() || marks.contains("static"));
        }
        let cast = if is_plain && dimensions.is_empty() {
            format!("({})", written.text())
        } else {
            String::new()
        };
        return (!is_global && !is_fixed).then_some(Form::Expression(cast));
    }
    let is_free = declaration.is_statement() || declaration.parent()?.parent().is_none();
    if is_plain && is_free && !marks.contains("constexpr") && (is_table || is_global && !is_fixed) {
        let copy = format!("; __builtin_memcpy((void *)&{name}, &quadrille_table, sizeof {name});");
        return table([format!("__typeof__({name}) quadrille_table ="), copy]);
    }
    // Inside a conditional expression, `NULL` may become an integer and no longer convert to a
    // pointer.
    let is_copy = named.name() != "reference_declarator"
        && !value.is(Kind::Arguments)
        && value.name() != "null";
    // Each copy of a lambda has a type of its own, so no conditional expression can choose among them.
    let is_copy = is_copy && !value.descendants().any(|part| part.is(Kind::Lambda));
    (!is_global && !is_fixed && !is_table && is_copy).then(|| Form::Expression(String::new()))
}

/// The indices of the slots that an edit changes, each with its changes there. This is `None` if a
/// change lies outside all slots.
pub(super) fn parts<'a>(slots: &[Slot], edit: &'a Edit) -> Option<Vec<(usize, Vec<&'a Change>)>> {
    let innermost = |range: &Range<usize>| {
        let earlier = &slots[..slots.partition_point(|slot| slot.range.start <= range.start)];
        earlier
            .iter()
            .rposition(|slot| slot.holds(range) && (!edit.declares || slot.form != Form::Gap))
    };
    let mut chosen = if edit.declares {
        vec![innermost(&edit.span())?]
    } else {
        edit.changes.iter().map(|change| innermost(&change.range)).collect::<Option<Vec<_>>>()?
    };
    chosen.sort_unstable();
    // The edited version of an outer slot is written without slots inside, so it takes their
    // changes too.
    chosen.dedup_by(|inner, outer| slots[*outer].holds(&slots[*inner].range));
    let with_changes = |slot: usize| {
        (
            slot,
            edit.changes
                .iter()
                .filter(|change| slots[slot].holds(&change.range) || edit.declares)
                .collect::<Vec<_>>(),
        )
    };
    Some(chosen.into_iter().map(with_changes).collect())
}
