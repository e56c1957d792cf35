//! Condition synthesis: makes up the tests that may be missing at some place in a program.
//!
//! The tests are built from the values that are used nearby, and from the bounds and tests that the
//! program has elsewhere. `guards.rs` puts them into conditions and new `if` statements.

use super::context::MutationContext;
use super::costs;
use super::rewrite::{number, renamed, term};
use super::similarity::are_similar;
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Variable};

/// Only what is used within this many lines is likely to need a test.
const NEAR: usize = 4;

/// A test (`holds`) and its negation (`fails`). Its cost is added to that of the operator that uses
/// it.
pub(super) struct Clause {
    pub(super) cost: f32,
    pub(super) holds: String,
    pub(super) fails: String,
}

/// A comparison operator and its negation, such as `<` and `>=`.
type Signs = [&'static str; 2];

/// The program's conditions and their clauses, except those with a side effect, which cannot be
/// copied.
pub(super) fn tests<'a>(context: &MutationContext<'a>) -> Vec<Node<'a>> {
    let is_logical = |node: Node| {
        node.operation().is_some_and(|(_, sign, _)| ["&&", "||", "and", "or"].contains(&sign))
    };
    let is_part = |node: Node| {
        node.parent().is_some_and(is_logical) && !node.is(Kind::Other) && !is_logical(node)
    };
    let has_effect = |node: Node| {
        matches!(node.kind(), Kind::Assignment | Kind::Update)
            || node.text() == ">>"
            || node.calls(&["scanf", "getline", "gets", "fgets"])
    };
    let tests = context
        .code()
        .filter(|&node| (node.is_condition() || is_part(node)) && !node.kind().is_literal());
    tests.filter(|test| !test.descendants().any(has_effect)).collect()
}

/// The tests that may be missing at `node`.
pub(super) fn missing<'a>(
    context: &MutationContext<'a>,
    node: Node<'a>,
    tests: &[Node<'a>],
) -> Vec<Clause> {
    let mut collector = Collector { context, node, tests, clauses: Vec::new() };
    let values = collector.values();
    let bounds = collector.bounds();
    collector.comparisons(&values, &bounds);
    collector.ranges(&values, &bounds);
    collector.flags();
    collector.copies();
    collector.analogies();
    collector.clauses
}

/// Collects the clauses that may be missing at `node`.
struct Collector<'m, 'a> {
    context: &'m MutationContext<'a>,
    node: Node<'a>,
    tests: &'m [Node<'a>],
    clauses: Vec<Clause>,
}

impl<'a> Collector<'_, 'a> {
    fn add(&mut self, cost: f32, holds: impl Into<String>, fails: impl Into<String>) {
        self.clauses.push(Clause { cost, holds: holds.into(), fails: fails.into() });
    }

    fn not(&self, term: &str) -> String {
        format!("{}{term}", self.context.python_or("not ", "!"))
    }

    fn is_in_scope(&self, node: Node) -> bool {
        self.context.is_in_scope(node, self.node.start())
    }

    fn is_near(&self, node: Node) -> bool {
        let line = self.node.line();
        (line.saturating_sub(NEAR / 2)..=line + NEAR).contains(&node.line())
            && self.is_in_scope(node)
    }

    /// The variables, fields and array elements that are used nearby, each once.
    fn values(&self) -> Vec<Value<'a>> {
        let context = self.context;
        let is_value = |node: Node| match node.kind() {
            Kind::Name => context
                .used(node)
                .is_some_and(|variable| variable.is_number() && !variable.is_constant()),
            Kind::Member | Kind::Subscript => {
                !is_looked_into(node) && node.descendants().all(|part| !part.is(Kind::Update))
            }
            _ => false,
        };
        let near: Vec<_> = context.code().filter(|node| self.is_near(*node)).collect();
        let indices: Vec<_> =
            near.iter().filter_map(|node| Some(node.indexing()?.1.text())).collect();
        let statement = self.node.statement().unwrap_or(self.node);
        let mut values: Vec<Value> = Vec::new();
        for node in
            near.into_iter().filter(|node| is_value(*node)).take_while(|_| context.wants_more())
        {
            context.spend(values.len() + indices.len());
            let distance_surcharge = if node.line() == self.node.line() {
                0.0
            } else if statement.range().contains(&node.start()) {
                costs::USED_IN_OTHER_LINE
            } else {
                costs::USED_IN_OTHER_STATEMENT
            };
            let index_discount =
                if indices.contains(&node.text()) { costs::USED_AS_INDEX } else { 0.0 };
            if values.iter().all(|known| known.text != node.text()) {
                values.push(Value {
                    text: node.text(),
                    is_element: node.is(Kind::Subscript),
                    distance_surcharge,
                    index_discount,
                });
            }
        }
        values
    }

    /// The upper bounds that the program compares anything with. Only the five shortest are kept.
    fn bounds(&self) -> Vec<(Signs, &'a str)> {
        let tested = self.tests.iter().filter_map(|test| {
            let (_, sign, bound) =
                test.operation().filter(|operation| number(operation.2) != Some(0))?;
            Some((
                [["<", ">="], ["<=", ">"]].into_iter().find(|signs| signs.contains(&sign))?,
                bound,
            ))
        });
        let ranges = self.context.all(Kind::Call).filter(|call| call.calls(&["range"]));
        let ranges = ranges.filter_map(|call| Some((["<", ">="], call.arguments().last()?)));
        let usable = tested.chain(ranges).filter(|(_, bound)| self.is_in_scope(*bound));
        let mut bounds: Vec<_> = usable.map(|(signs, bound)| (signs, bound.text())).collect();
        bounds.sort_by_key(|&(signs, bound)| (bound.len(), bound, signs));
        bounds.dedup();
        bounds.truncate(5);
        bounds
    }

    /// Adds tests that compare one value with 0, a bound, a literal or one of the next values.
    fn comparisons(&mut self, values: &[Value], bounds: &[(Signs, &str)]) {
        let literals = self.tests.iter().filter_map(|test| Some(test.operation()?.2));
        let literals: Vec<_> = literals
            .filter(|literal| literal.is(Kind::Character) || literal.is(Kind::Text))
            .take(8)
            .collect();
        for (index, &Value { text, is_element, distance_surcharge, index_discount }) in
            values.iter().enumerate()
        {
            let mut others =
                vec![(0.0, ["!=", "=="], "0"), (costs::EQUAL_TO_ZERO, ["==", "!="], "0")];
            if !is_element {
                others.extend([
                    (index_discount, [">=", "<"], "0"),
                    (costs::GREATER_THAN_ONE, [">", "<="], "1"),
                ]);
                others.extend(
                    bounds.iter().map(|&(signs, bound)| {
                        (costs::AGAINST_BOUND + index_discount, signs, bound)
                    }),
                );
            }
            others.extend(
                literals
                    .iter()
                    .map(|literal| (costs::AGAINST_LITERAL, ["!=", "=="], literal.text())),
            );
            others.extend(
                values[index + 1..]
                    .iter()
                    .take(3)
                    .map(|value| (costs::AGAINST_OTHER_VALUE, ["==", "!="], value.text)),
            );
            let cost = costs::VALUE_TEST + distance_surcharge;
            for (extra, [sign, opposite], other) in others {
                self.add(
                    cost + extra,
                    format!("{text} {sign} {other}"),
                    format!("{text} {opposite} {other}"),
                );
            }
            if is_element && self.context.language() != SourceLanguage::C {
                self.add(cost, self.not(text), text);
            }
        }
    }

    /// Adds tests that two values, such as a row and a column, are at least 0, within a bound, or
    /// both.
    fn ranges(&mut self, values: &[Value], bounds: &[(Signs, &str)]) {
        let (and, or) = self.context.python_or((" and ", " or "), (" && ", " || "));
        for pair in values.windows(2).filter(|pair| pair.iter().all(|value| !value.is_element)) {
            let both = |sign: &str, bound: &str, word| {
                pair.iter()
                    .map(|value| format!("{} {sign} {bound}", value.text))
                    .collect::<Vec<_>>()
                    .join(word)
            };
            let cost = costs::PAIR_TEST
                + pair[0].distance_surcharge
                + pair[0].index_discount
                + pair[1].index_discount;
            let above = both(">=", "0", and);
            let below = both("<", "0", or);
            self.add(cost, &above, &below);
            for &([sign, opposite], bound) in bounds {
                let within = both(sign, bound, and);
                let beyond = both(opposite, bound, or);
                self.add(
                    cost + costs::AGAINST_BOUND,
                    format!("{above}{and}{within}"),
                    format!("{below}{or}{beyond}"),
                );
                self.add(cost + costs::AGAINST_BOUND, within, beyond);
            }
        }
    }

    /// Adds a test of each boolean variable in scope.
    fn flags(&mut self) {
        let context = self.context;
        for flag in context
            .visible(self.node.start())
            .filter(|variable| variable.rank == 0 && is_flag(context, variable))
        {
            self.add(costs::FLAG_TEST, flag.name, self.not(flag.name));
            self.add(costs::FLAG_TEST, self.not(flag.name), flag.name);
        }
    }

    /// Adds the tests from elsewhere in the program. For a nearby test of an upper edge, such as `x
    /// < 4`, it also adds the one of the lower edge, `x > 0`.
    fn copies(&mut self) {
        let others = self.tests.iter().copied().filter(|test| *test != self.node).take(80);
        for test in others.filter(|test| self.is_in_scope(*test)).collect::<Vec<_>>() {
            self.add(costs::COPIED_TEST, test.text(), self.not(&term(test)));
            self.add(costs::NEGATED_COPIED_TEST, self.not(&term(test)), test.text());
            let of_edge = test
                .operation()
                .filter(|operation| number(operation.2).is_some_and(|edge| edge > 1));
            if let Some((left, sign, _)) = of_edge.filter(|_| self.is_near(test)) {
                let mirrored =
                    format!("{} {} 0", left.text(), if sign.starts_with('<') { ">" } else { sign });
                self.add(costs::OPPOSITE_EDGE_TEST, &mirrored, self.not(&format!("({mirrored})")));
            }
        }
    }

    /// Adds the comparisons of this line with similar fields or variables: `a.y == b.y` for `a.x ==
    /// b.x`.
    fn analogies(&mut self) {
        let node = self.node;
        let own = self
            .tests
            .iter()
            .filter(|test| node.range().contains(&test.start()) && test.line() == node.line());
        let own = own.filter_map(|&test| {
            Some((
                test,
                test.operation().filter(|operation| operation.1.contains(['<', '>', '=']))?,
            ))
        });
        for (test, (left, _, right)) in own.take(4) {
            let lefts = self.similar_names(left);
            let rights = self.similar_names(right);
            for (new_left, new_right) in
                lefts.iter().flat_map(|left| rights.iter().map(move |right| (left, right)))
            {
                let holds = renamed(test, &[(lefts[0], new_left), (rights[0], new_right)]);
                let fails = self.not(&format!("({holds})"));
                self.add(costs::ANALOGOUS_TEST, &holds, &fails);
                self.add(costs::NEGATED_ANALOGOUS_TEST, fails, holds);
            }
        }
    }

    /// The last name in one side of a comparison, and then the names that could stand there.
    fn similar_names(&self, side: Node<'a>) -> Vec<&'a str> {
        let variables = &self.context.variables;
        let at = self.node.start();
        let name =
            side.descendants().filter(|part| part.is(Kind::Name)).last().map_or("", Node::text);
        let known = if side.is(Kind::Member) {
            variables.iter().find(|member| member.name == name && member.is_member())
        } else {
            self.context.find(name, at)
        };
        let is_similar = |variable: &&Variable| {
            let is_like = |known: &Variable| {
                are_similar(known, variable) && variable.scope.end == known.scope.end
            };
            (side.is(Kind::Member) || variable.scope.contains(&at)) && known.is_some_and(is_like)
        };
        [name]
            .into_iter()
            .chain(variables.iter().filter(is_similar).map(|variable| variable.name).take(6))
            .collect()
    }
}

/// A variable, field or array element that a new clause can test.
#[derive(Clone, Copy)]
struct Value<'a> {
    text: &'a str,
    is_element: bool,
    /// The surcharge for a value that is not used in this very line.
    distance_surcharge: f32,
    /// Negative if the value is used as an index, which makes a test of its range likelier.
    index_discount: f32,
}

/// Whether `node` is only the start of a longer subscript, field or call.
fn is_looked_into(node: Node) -> bool {
    let is_longer =
        |outer: Node| matches!(outer.kind(), Kind::Subscript | Kind::Call | Kind::Member);
    node.parent().is_some_and(|parent| is_longer(parent) && parent.children().next() == Some(node))
}

/// Whether a variable is only ever true or false, or 0 or 1.
fn is_flag(context: &MutationContext, variable: &Variable) -> bool {
    context.spend(context.syntax.text.len());
    let assignments = variable.node.syntax.all(Kind::Assignment).filter_map(Node::operation);
    let own: Vec<_> = assignments.filter(|(left, ..)| left.text() == variable.name).collect();
    let is_bit =
        |(_, sign, value): &(Node, &str, Node)| *sign == "=" && ["0", "1"].contains(&value.text());
    variable.holds_truths() || !own.is_empty() && own.iter().all(is_bit)
}
