//! Chooses the *probes*: the spots of a source at which a run records an event.

use super::streams::{extracted, filled, is_output};
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Syntax, Variable};

/// Methods that change the container that they are called on.
const MUTATORS: [&str; 12] = [
    "append",
    "extend",
    "insert",
    "remove",
    "pop",
    "sort",
    "reverse",
    "add",
    "clear",
    "push",
    "push_back",
    "put",
];

/// What a probe records.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role<'a> {
    /// The value of a variable, an element or a call that an expression uses.
    Read,
    /// Whether a condition holds, or whether a Python loop has another item.
    Test,
    /// The value that this target gets from an assignment, a declaration or a method.
    Write(Node<'a>),
    /// The value that this target gets from the input.
    Input(Node<'a>),
    /// A `return`, a `break` or a `continue`.
    Jump,
    /// The length of the output before a statement that prints.
    BeforeOutput,
    /// The length of the output after it.
    Output,
}

#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    pub(super) node: Node<'a>,
    pub(super) role: Role<'a>,
}

impl<'a> Probe<'a> {
    pub(super) fn target(self) -> Option<Node<'a>> {
        match self.role {
            Role::Write(target) | Role::Input(target) => Some(target),
            _ => None,
        }
    }

    /// Whether it writes a target from the target's old value, as `sum += x` does.
    pub(super) fn accumulates(self) -> bool {
        let Some(target) = self.target() else { return false };
        let uses_target = |(_, sign, right): (Node, &str, Node)| {
            sign != "=" || right.descendants().any(|part| part.text() == target.text())
        };
        self.node.is(Kind::Update)
            || self.node.is(Kind::Assignment) && self.node.operation().is_some_and(uses_target)
    }

    pub(super) fn is_output(self) -> bool {
        matches!(self.role, Role::BeforeOutput | Role::Output)
    }
}

/// All probes, each before those within it.
pub(super) fn probes<'a>(syntax: &'a Syntax, variables: &[Variable]) -> Vec<Probe<'a>> {
    let definitions = syntax.nodes().filter(|node| node.name() == "preproc_function_def");
    let macros: Vec<_> = definitions.filter_map(|node| node.part("name")).map(Node::text).collect();
    let mut probes = Vec::new();
    for node in syntax.nodes().filter(|node| can_hold_probe(*node, &macros)) {
        let mut roles = Vec::new();
        if is_output(node) {
            roles.extend([Role::BeforeOutput, Role::Output]);
        }
        if is_test(node) {
            roles.push(Role::Test);
        }
        if node.is(Kind::Jump) {
            roles.push(Role::Jump);
        }
        // A Python loop's item is recorded under the number after that of its test.
        roles.extend(written(node).into_iter().map(Role::Write));
        let inputs = inputs(node);
        if inputs.is_empty() && is_read(node, variables) {
            roles.push(Role::Read);
        }
        roles.extend(inputs.into_iter().map(Role::Input));
        probes.extend(roles.into_iter().map(|role| Probe { node, role }));
    }
    probes
}

/// Whether `node` is ordinary code that runs, and no constant, type or argument of a macro.
fn can_hold_probe(node: Node, macros: &[&str]) -> bool {
    let Some(statement) = node.statement().filter(|statement| !statement.is_broken()) else {
        return false;
    };
    // Of a Python comprehension, only what it runs through is probed.
    let is_run_through = |part: &Node| {
        part.role() == "right" && part.parent().is_some_and(|it| it.name() == "for_in_clause")
    };
    let items = [node].into_iter().chain(node.ancestors()).find(is_run_through);
    let is_plain = |outer: Node| {
        use Kind::*;
        let is_expression = matches!(
            outer.kind(),
            Binary | Unary | Parentheses | Choice | Arguments | Call | Assignment | Subscript
        );
        let is_python_only = matches!(outer.kind(), Text | List) && node.syntax.is_python();
        let is_known = [
            "subscript_argument_list",
            "cast_expression",
            "comma_expression",
            "init_declarator",
            "variable_declarator",
            "interpolation",
            "elif_clause",
            "list_splat",
        ];
        (is_expression
            || is_python_only
            || outer.is(Declaration)
            || items.is_some_and(|items| items.ancestors().take(2).any(|it| it == outer))
            || is_known.contains(&outer.name()))
            && !outer.calls(macros)
    };
    let is_fixed = statement.is(Kind::Declaration)
        && ["static", "const", "final"].iter().any(|word| statement.text().starts_with(word));
    let is_opaque_loop = statement.is(Kind::Each) && !node.syntax.is_python();
    node == statement
        || !is_fixed
            && !is_opaque_loop
            && node.ancestors().take_while(|outer| *outer != statement).all(is_plain)
}

/// Whether `node` is what a Python `for` runs through.
pub(super) fn is_iterable(node: Node) -> bool {
    node.role() == "right" && node.is_in(Kind::Each)
}

fn is_test(node: Node) -> bool {
    // Java's compiler needs to see that `while (true)` does not end.
    let is_needed = node.is(Kind::Truth) && node.syntax.language == SourceLanguage::Java;
    is_iterable(node) || node.is_condition() && !node.is(Kind::Declaration) && !is_needed
}

fn is_read(node: Node, variables: &[Variable]) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_operand = parent.is(Kind::Binary) && extracted(parent).is_empty();
    let is_readable = match node.kind() {
        Kind::Name => variable_of(node, variables).is_some(),
        Kind::Subscript | Kind::Member => true,
        Kind::Call => is_operand || parent.is(Kind::Arguments),
        _ => node.name() == "pointer_expression" && node.text().starts_with('*'),
    };
    let may_be_target = parent.is(Kind::Parentheses) && !node.is_condition()
        || parent.is(Kind::Simple)
        || parent.is(Kind::Binary) && !is_operand
        || parent.parent().is_some_and(|call| !filled(call).is_empty());
    is_readable && node.is_value() && !may_be_target
}

/// Whether evaluating `node` once more changes nothing.
fn is_pure(node: &Node) -> bool {
    !node
        .descendants()
        .any(|part| matches!(part.kind(), Kind::Call | Kind::Update | Kind::Assignment))
}

fn inputs(node: Node<'_>) -> Vec<Node<'_>> {
    let is_inner = node.parent().is_some_and(|parent| !extracted(parent).is_empty());
    if is_inner || !node.syntax.language.is_c_or_cpp() {
        return Vec::new();
    }
    [extracted(node), filled(node)].concat().into_iter().filter(is_pure).collect()
}

/// The targets that `node` gives a value.
fn written(node: Node<'_>) -> Vec<Node<'_>> {
    let is_python = node.syntax.is_python();
    let is_statement = node.is_in(Kind::Simple);
    let target = match node.kind() {
        _ if is_iterable(node) => {
            return node.parent().and_then(|each| each.part("left")).into_iter().collect();
        }
        Kind::Assignment if is_python => {
            node.part("right").and(node.part("left")).filter(|_| is_statement)
        }
        Kind::Assignment | Kind::Update => return node.children().take(1).collect(),
        Kind::Call if is_statement && node.calls(&MUTATORS) => {
            node.part("object").or_else(|| node.part("function")?.children().next())
        }
        _ if ["init_declarator", "variable_declarator"].contains(&node.name()) => {
            let name = node.children().next().filter(|name| name.is(Kind::Name));
            node.part("value").and(name)
        }
        _ => None,
    };
    let targets = target.into_iter().flat_map(|target| {
        if target.is(Kind::List) { target.children().collect() } else { vec![target] }
    });
    targets.filter(|target| is_pure(target) && !target.text().starts_with('*')).collect()
}

/// The variable that an expression such as `a[i].x` starts from.
pub(super) fn variable_of<'v, 'a>(
    node: Node,
    variables: &'v [Variable<'a>],
) -> Option<&'v Variable<'a>> {
    let name = node.descendants().find(|part| part.is(Kind::Name))?;
    let is_visible = |variable: &&Variable| {
        variable.name == name.text()
            && (variable.scope.contains(&name.start()) || variable.node == name)
    };
    variables.iter().filter(is_visible).min_by_key(|variable| variable.scope.len())
}
