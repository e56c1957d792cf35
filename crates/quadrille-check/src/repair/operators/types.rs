//! Repairs of numeric types: an integer where a real number is needed, a division that drops its
//! fraction, and the formats of `printf` and `scanf` that must agree with the types.

use super::context::MutationContext;
use super::costs;
use super::numerals::{Style, decimals};
use super::printing::Literal;
use super::rewrite::replacing;
use crate::repair::edit::Change;
use crate::syntax::{Kind, Node, Variable};

const REALS: [&str; 2] = ["double", "float"];

/// Each new type needs a copy of its function in a schema, so only so many variables are tried alone.
const MOST_VARIABLES: usize = 8;

pub(super) fn offer(context: &MutationContext, expected: &str) {
    if context.syntax.is_python() {
        return;
    }
    let style = decimals(expected);
    let unchanged = Retyping { context, variables: Vec::new(), new_type: "", style };
    context.offer_all(costs::FORMATS_FOR_TYPES, unchanged.formats());
    let of_type = |base: &str| -> Vec<&Variable> {
        context
            .variables
            .iter()
            .filter(|known| known.base == base && !known.is_constant())
            .collect()
    };
    if style.is_none() && REALS.iter().all(|real| of_type(real).is_empty()) {
        return;
    }
    let mut integers = of_type("int");
    integers.retain(|variable| context.wants_more() && !must_be_integer(context, variable));
    for (new_type, other, surcharge) in
        [("double", "float", 0.0), ("float", "double", costs::LESS_PRECISE)]
    {
        let retype = |cost: costs::Cost, variables: Vec<_>| {
            let retyping = Retyping { context, variables, new_type, style };
            let declarations = retyping.declarations();
            if !declarations.is_empty() {
                context
                    .offer_declaring(cost + surcharge, [declarations, retyping.formats()].concat());
            }
        };
        retype(costs::OTHER_REAL_TYPE, of_type(other));
        retype(costs::EVERY_INTEGER_REAL, integers.clone());
        for &variable in integers.iter().take(MOST_VARIABLES) {
            retype(costs::ONE_INTEGER_REAL, vec![variable]);
        }
        for division in context.all(Kind::Binary) {
            if let Some((left, "/", _)) = division.operation()
                && !unchanged.type_of(division).is_some_and(|known| REALS.contains(&known))
            {
                context.offer(
                    costs::CAST_BEFORE_DIVISION + surcharge,
                    left,
                    format!("({new_type}) {}", left.text()),
                );
            }
        }
    }
}

/// Whether a variable counts, bounds a count, is an index, or takes part in a remainder.
fn must_be_integer(context: &MutationContext, variable: &Variable) -> bool {
    let demands_it = |name: Node| {
        let is_index = name.ancestors().any(|outer| {
            outer.indexing().is_some_and(|(_, index)| index.range().contains(&name.start()))
        });
        let parent = name.parent();
        let sign = parent.and_then(Node::operation).map_or("", |(_, sign, _)| sign);
        is_index
            || name.is_in(Kind::Update)
            || name.role() == "size"
            || sign.starts_with('%')
            || parent.is_some_and(|test| {
                test.is_condition() && test.statement().is_some_and(|owner| owner.is(Kind::Loop))
            })
    };
    let is_use =
        |name: &Node| name.text() == variable.name && variable.scope.contains(&name.start());
    context.all(Kind::Name).filter(is_use).any(demands_it)
}

/// A new type for some variables.
struct Retyping<'m, 'a> {
    context: &'m MutationContext<'a>,
    variables: Vec<&'m Variable<'a>>,
    new_type: &'static str,
    /// How the right output writes real numbers.
    style: Option<Style>,
}

impl<'a> Retyping<'_, 'a> {
    /// The changes of the declarations. One that also declares other variables is split in two.
    fn declarations(&self) -> Vec<Change> {
        let mut holders: Vec<_> = self.variables.iter().map(|variable| variable.holder).collect();
        holders.dedup();
        let change = |holder: Node| {
            let written = holder.part("type")?;
            let is_chosen = |declarator: &Node| {
                self.variables.iter().any(|known| declarator.range().contains(&known.node.start()))
            };
            let (chosen, kept): (Vec<_>, Vec<_>) =
                holder.parts().filter(|part| part.role() == "declarator").partition(is_chosen);
            if kept.is_empty() {
                return Some(replacing(written, self.new_type));
            }
            let [kept, chosen] = [kept, chosen].map(|declarators| {
                declarators.into_iter().map(Node::text).collect::<Vec<_>>().join(", ")
            });
            let text = format!("{} {kept}; {} {chosen};", written.text(), self.new_type);
            Some(replacing(holder, text)).filter(|_| holder.start() == written.start())
        };
        holders.into_iter().filter_map(change).collect()
    }

    /// The type of a value, or of what an address points at, as far as the source shows it.
    fn type_of(&self, value: Node<'a>) -> Option<&'a str> {
        let value = value.bare();
        if let Some((left, "+" | "-" | "*" | "/", right)) = value.operation() {
            let types = [left, right].map(|operand| self.type_of(operand));
            let real = REALS.into_iter().find(|real| types.contains(&Some(real)));
            return real.or(types[0].filter(|_| types[0] == types[1]));
        }
        match value.name() {
            "cast_expression" => Some(value.part("type")?.text()),
            "pointer_expression" => self.type_of(value.children().next()?),
            _ if value.is(Kind::Subscript) => self.type_of(value.indexing()?.0),
            _ if value.is(Kind::Number) => {
                Some(if value.text().contains('.') { "double" } else { "int" })
            }
            _ => {
                let variable = self.context.used(value)?;
                let is_chosen = self.variables.iter().any(|known| known.node == variable.node);
                Some(if is_chosen { self.new_type } else { variable.base })
            }
        }
    }

    /// The changes that make each numeric conversion agree with the type of its argument.
    fn formats(&self) -> Vec<Change> {
        let change = |call: Node<'a>| {
            let format = Literal::of(call.arguments().next()?)
                .filter(|format| !format.contents.contains('*'))?;
            let is_read = call.calls(&["scanf"]);
            let change = format.converted(|index, old| {
                let was_real = old.ends_with(['f', 'e', 'g']);
                let was_integer = old.ends_with(['d', 'i', 'u']);
                match self.type_of(call.arguments().nth(index + 1)?)? {
                    _ if !was_real && !was_integer => None,
                    "double" if is_read => Some("%lf".into()),
                    "float" if is_read => Some("%f".into()),
                    "double" | "float" if was_integer => {
                        self.style.unwrap_or(Style::Plain).applied_to("%f")
                    }
                    "int" if was_real && (is_read || self.style.is_none()) => Some("%d".into()),
                    "long" if old == "%d" && self.context.language().is_c_or_cpp() => {
                        Some("%ld".into())
                    }
                    "long long" if old == "%d" => Some("%lld".into()),
                    _ => None,
                }
            });
            (change.text != format.node.text()).then_some(change)
        };
        let calls = self.context.all(Kind::Call).filter(|call| call.calls(&["printf", "scanf"]));
        calls.filter_map(change).collect()
    }
}
