//! The symbol table: the variables of a source, with their scopes and as much of their types as can
//! be seen without compiling.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::kind::Kind;
use super::tree::{Node, Syntax};

const NUMBERS: [&str; 12] = [
    "int", "long", "short", "char", "unsigned", "signed", "size_t", "byte", "ll", "LL", "int64_t",
    "auto",
];

pub(crate) struct Variable<'a> {
    pub(crate) name: &'a str,
    /// Its name where it is declared, or first assigned.
    pub(crate) node: Node<'a>,
    /// The declaration, parameter, macro or assignment that introduces it.
    pub(crate) holder: Node<'a>,
    /// Its type without dimensions. Python has none.
    pub(crate) base: &'a str,
    /// How many subscripts it takes.
    pub(crate) rank: usize,
    pub(crate) scope: Range<usize>,
}

impl<'a> Variable<'a> {
    pub(crate) fn is_member(&self) -> bool {
        self.holder.name() == "field_declaration"
    }

    pub(crate) fn holds_numbers(&self) -> bool {
        self.base.is_empty() || self.base.split_whitespace().all(|word| NUMBERS.contains(&word))
    }

    pub(crate) fn holds_truths(&self) -> bool {
        self.base.starts_with("bool") || self.value().is_some_and(|value| value.is(Kind::Truth))
    }

    pub(crate) fn is_number(&self) -> bool {
        self.rank == 0 && self.holds_numbers() && !self.holds_truths()
    }

    pub(crate) fn is_constant(&self) -> bool {
        let is_marked = |part: Node| {
            part.text()
                .split_whitespace()
                .any(|word| ["const", "constexpr", "final"].contains(&word))
        };
        if self.holder.is(Kind::Each) {
            return false;
        }
        let is_macro = self.holder.part("type").is_none() && !self.node.syntax.is_python();
        is_macro
            || self.holder.parts().take_while(|part| part.role() != "declarator").any(is_marked)
    }

    /// Whether their types allow one to stand in the other's place.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let are_numbers = self.holds_numbers() && other.holds_numbers();
        self.rank == other.rank && (self.base == other.base || are_numbers)
    }

    /// Its initial value.
    pub(crate) fn value(&self) -> Option<Node<'a>> {
        if self.node.syntax.is_python() {
            return self
                .holder
                .operation()
                .filter(|(left, ..)| *left == self.node)
                .map(|(.., right)| right);
        }
        let declarators =
            self.node.ancestors().take_while(|outer| outer.name().ends_with("_declarator"));
        declarators.into_iter().find_map(|declarator| declarator.part("value"))
    }
}

pub(crate) fn variables(syntax: &Syntax) -> Vec<Variable<'_>> {
    let declare = if syntax.is_python() { assigned } else { declared };
    let counters = syntax.all(Kind::Each).filter_map(counted);
    let mut variables: Vec<_> =
        syntax.all(Kind::Name).filter_map(declare).chain(counters).collect();
    let mut known = HashSet::new();
    variables.retain(|variable| known.insert((variable.name, variable.scope.clone())));
    if syntax.is_python() {
        infer_ranks(syntax, &mut variables);
    }
    variables
}

/// Python has no declarations, so a variable has rank 1 if it is used as a container in its scope.
fn infer_ranks(syntax: &Syntax, variables: &mut [Variable]) {
    let mut uses: HashMap<&str, Vec<usize>> = HashMap::new();
    for name in syntax.all(Kind::Name).filter(|name| is_used_as_container(*name)) {
        uses.entry(name.text()).or_default().push(name.start());
    }
    for variable in variables {
        let mut offsets = uses.get(variable.name).into_iter().flatten();
        variable.rank = usize::from(offsets.any(|at| variable.scope.contains(at)));
    }
}

/// The variable that `node` declares in C, C++ or Java.
fn declared(node: Node<'_>) -> Option<Variable<'_>> {
    let name = node.text();
    let everywhere = node.syntax.text.len();
    let is_declarator = |outer: Node| outer.name().ends_with("_declarator");
    let mut holder = node;
    let mut rank = 0;
    while holder == node || is_declarator(holder) {
        let parent = holder.parent()?;
        let is_named_by = ["declarator", "name"].contains(&holder.role())
            || is_declarator(parent) && holder.role().is_empty();
        // In a function, `vector<int> row(n);` looks like the declaration of a function.
        let is_function =
            parent.name() == "function_declarator" && parent.within(Kind::Block).is_none();
        if is_function || !is_named_by {
            return None;
        }
        rank += usize::from(["array_declarator", "pointer_declarator"].contains(&parent.name()));
        rank += parent
            .part("dimensions")
            .map_or(0, |dimensions| dimensions.text().matches('[').count());
        holder = parent;
    }
    let is_number = holder.name() == "enumerator"
        || holder.name() == "preproc_def"
            && holder.part("value")?.text().starts_with(char::is_numeric);
    if is_number {
        return Some(Variable {
            name,
            node,
            holder,
            base: "int",
            rank,
            scope: holder.end()..everywhere,
        });
    }
    let written = holder.part("type").filter(|_| !holder.is(Kind::Function))?.text();
    rank += written.matches('[').count();
    let scope = match holder.kind() {
        Kind::Each => node.end()..holder.end(),
        Kind::Declaration if holder.name() == "field_declaration" => holder.parent()?.range(),
        Kind::Declaration => node.end()..holder.parent()?.end(),
        _ => holder
            .ancestors()
            .find(|outer| outer.is(Kind::Function) || outer.is(Kind::Lambda))?
            .range(),
    };
    Some(Variable { name, node, holder, base: written.split('[').next()?.trim(), rank, scope })
}

/// The counter that a loop macro declares.
fn counted(node: Node<'_>) -> Option<Variable<'_>> {
    let name = node.counter()?;
    let holder = node;
    let scope = node.part("consequence")?.range();
    Some(Variable { name, node, holder, base: "int", rank: 0, scope })
}

/// The variable that `node` assigns in Python.
fn assigned(node: Node<'_>) -> Option<Variable<'_>> {
    let target =
        [node].into_iter().chain(node.ancestors()).find(|outer| !outer.is_in(Kind::List))?;
    let holder = target.parent()?;
    let assigns = target.role() == "left"
        && !holder.is(Kind::Binary)
        && holder.name() != "augmented_assignment";
    if !assigns && holder.name() != "parameters" {
        return None;
    }
    let owner = match holder.name() {
        "for_in_clause" => holder.parent(),
        _ => holder.within(Kind::Function).or(holder.ancestors().last()),
    }?;

    Some(Variable { name: node.text(), node, holder, base: "", rank: 0, scope: owner.range() })
}

fn is_used_as_container(name: Node) -> bool {
    let Some(parent) = name.parent() else { return false };
    let is_iterated =
        name.role() == "right" && (parent.is(Kind::Each) || parent.name() == "for_in_clause");
    let is_measured =
        parent.parent().is_some_and(|call| call.calls(&["len", "zip", "enumerate", "join"]));
    let is_list = parent.is(Kind::Assignment)
        && parent.part("left") == Some(name)
        && parent.part("right").is_some_and(|right| right.text().starts_with(['[', '{']));
    let is_owner = parent.is(Kind::Subscript) && name.role() == "value" || name.role() == "object";
    is_iterated || is_measured || is_list || is_owner
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::SourceLanguage;

    fn described(text: &str, language: SourceLanguage) -> String {
        let syntax = Syntax::parse(text, language).unwrap();
        let describe =
            |variable: &Variable| format!("{}:{}:{}", variable.name, variable.base, variable.rank);
        variables(&syntax).iter().map(describe).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_language_declares_in_its_own_way() {
        let cpp = "#define N 9\nstruct P { int x; };\nint f(P &p, char *s) { int a[2][N], b = N; for (int i : a) g(b); }";
        assert_eq!(
            described(cpp, SourceLanguage::Cpp),
            "N:int:0 x:int:0 p:P:0 s:char:1 a:int:2 b:int:0 i:int:0"
        );
        let contest =
            "#define F(i, n) for (int i = 0; i < n; i++)\nvoid f() { F(a,3)F(b,a) g(b); }";
        assert_eq!(described(contest, SourceLanguage::C), "a:int:0 b:int:0");
        let java =
            "class M { static int[][] a; int f(String s) { boolean b[] = g(s); return 0; } }";
        assert_eq!(described(java, SourceLanguage::Java), "a:int:2 s:String:0 b:boolean:1");
        let python = "def f(n):\n    a, b = [], 0\n    b = a[n]\n    for i in a: b += i\n";
        assert_eq!(described(python, SourceLanguage::Python), "n::0 a::1 b::0 i::0");
    }
}
