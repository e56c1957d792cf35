//! The parts of a source that a schema can switch between versions of.

use std::ops::Range;

use super::edit::{Change, Edit};
use super::gaps::gaps;
use crate::source::Language;
use crate::syntax::{Kind, Node, Syntax};

/// The hosts have room for this many.
const MOST_SLOTS: usize = 1 << 14;

#[derive(Clone, PartialEq)]
pub(super) enum Form {
    /// The place for a new statement.
    Gap,
    Statement,
    /// An expression, whose versions all get this before them to have one type.
    Expression(String),
    /// The starting value of a table, which is overwritten just after the declaration that ends at
    /// `end`. A version goes between the two texts.
    Table {
        end: usize,
        around: [String; 2],
        is_global: bool,
    },
}

pub(super) struct Slot {
    pub(super) range: Range<usize>,
    pub(super) form: Form,
    /// It has been reached once this line has.
    pub(super) line: usize,
}

impl Slot {
    pub(super) fn holds(&self, range: &Range<usize>) -> bool {
        let Range { start, end } = self.range;
        match (self.form == Form::Gap, range.is_empty()) {
            (true, _) => *range == self.range,
            (false, true) => start < range.start && range.end < end,
            (false, false) => start <= range.start && range.end <= end,
        }
    }
}

/// The slots in the order of the text, each before those in it.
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

/// Whether code at `node` may do more than it does.
fn can_be_instrumented(node: Node) -> bool {
    let forbids_it = |outer: Node| {
        let is_constant = outer.is(Kind::Function)
            && outer.text().split('(').next().is_some_and(|heading| heading.contains("constexpr"));
        is_constant
            || node.syntax.language == Language::Java
                && (outer.is(Kind::Lambda) || outer.is(Kind::Compound) && !outer.is_statement())
    };
    !node.is_broken() && !node.ancestors().any(forbids_it)
}

fn form(node: Node) -> Option<Form> {
    let parent = node.parent()?;
    let language = node.syntax.language;
    let is_body =
        parent.is(Kind::Function) && node.role() == "body" && node.name() != "constructor_body";
    let is_switch_body = parent.is(Kind::Compound) && language != Language::Java;
    let is_condition = node
        .ancestors()
        .take(2)
        .any(|outer| outer.condition() == Some(node) && !outer.is(Kind::Choice));
    let form = if node.is_statement() && !node.is(Kind::Declaration) && !is_switch_body || is_body {
        Form::Statement
    } else if language == Language::Python {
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
    if declaration.syntax.language == Language::Java {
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
    // `NULL` is a pointer only where it stands alone.
    let is_copy = named.name() != "reference_declarator"
        && !value.is(Kind::Arguments)
        && value.name() != "null";
    (!is_global && !is_fixed && !is_table && is_copy).then(|| Form::Expression(String::new()))
}

/// The slots that an edit changes, each with its changes there. There are none if some change is
/// outside all slots.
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
    // A version of an outer slot has none of the inner ones.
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
