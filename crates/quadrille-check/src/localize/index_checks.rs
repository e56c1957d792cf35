//! Bounds checking by source instrumentation, for a compiler without sanitizers, such as any GCC on
//! Windows. Each index into an array, a vector or a string is compared with its size, and the first
//! that is outside is reported in the words of UndefinedBehaviorSanitizer.

use crate::syntax::{Kind, Node, Syntax, Variable, variables};

/// The name by which the reports know the source.
pub(super) const FILE_NAME: &str = "indices";

const PRELUDE: &str = include_str!("index_checks.h");

/// The containers whose `size()` bounds an index.
const SEQUENCES: [&str; 3] = ["vector", "deque", "array"];

/// The source with its checks, unless it has no index that can be checked.
pub(super) fn instrumented(syntax: &Syntax) -> Option<String> {
    let variables = variables(syntax);
    let text = Checker { variables: &variables }.checked(syntax.nodes().next()?);
    text.contains("quadrille_index").then(|| format!("{PRELUDE}{}", text.replace('\u{feff}', "")))
}

struct Checker<'a> {
    variables: &'a [Variable<'a>],
}

/// What a subscript is applied to.
#[derive(PartialEq)]
enum Indexed<'a> {
    /// An array of this type.
    Array(&'a str),
    Sequence(&'a str),
    /// A `std::string`, which may be read at its end.
    Text,
}

impl<'a> Checker<'a> {
    /// The text of `node`, with a check around each index in it.
    fn checked(&self, node: Node<'a>) -> String {
        let source = &node.syntax.text;
        let mut text = String::new();
        let mut done = node.start();
        for part in node.parts() {
            text += &source[done..part.start()];
            text += &self.checked(part);
            done = part.end();
        }
        text += &source[done..node.end()];
        match self.bounds_of(node) {
            Some(bounds) => format!("quadrille_index(({text}), {bounds}, {})", node.line()),
            None => text,
        }
    }

    /// If `index` is one: the size, whether the index may equal that, and the name of the type.
    fn bounds_of(&self, index: Node<'a>) -> Option<String> {
        let subscript = index.within(Kind::Subscript).filter(|it| index_of(*it) == Some(index))?;
        // A constant's value is needed while compiling.
        if subscript.is_broken() || is_constant_context(subscript) {
            return None;
        }
        let base = subscript.part("argument")?;
        let takes_address = subscript.parent()?.text().starts_with('&');
        let has_effect =
            |it: Node| matches!(it.kind(), Kind::Call | Kind::Update | Kind::Assignment);
        let (size, may_equal, name) = match self.indexed(base, 0)? {
            Indexed::Array(name) => {
                let array = without_effects(base);
                (format!("sizeof({array}) / sizeof({array}[0])"), takes_address, name)
            }
            _ if base.descendants().any(has_effect) => return None,
            Indexed::Sequence(name) => {
                (format!("{}.size()", self.checked(base)), takes_address, name)
            }
            Indexed::Text => (format!("{}.size()", self.checked(base)), true, "string"),
        };
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        Some(format!("{size}, {}, {name:?}", u8::from(may_equal)))
    }

    /// What `base` is after `depth` further subscripts, if its declaration tells.
    fn indexed(&self, base: Node<'a>, depth: usize) -> Option<Indexed<'a>> {
        let named = |name: Node<'a>| self.variables.iter().filter(move |it| it.name == name.text());
        match base.kind() {
            Kind::Subscript => self.indexed(base.part("argument")?, depth + 1),
            Kind::Name => {
                let visible = named(base).filter(|it| it.scope.contains(&base.start()));
                at_depth(visible.min_by_key(|it| it.scope.len())?, depth)
            }
            // The type of the object is not known, so all members of that name must agree.
            Kind::Member => {
                let members = named(base.part("field")?).filter(|it| it.is_member());
                let mut kinds = members.map(|member| at_depth(member, depth));
                let first = kinds.next()?;
                kinds.all(|other| other == first).then_some(first)?
            }
            _ => None,
        }
    }
}

/// What `variable` is after `depth` subscripts.
fn at_depth<'a>(variable: &Variable<'a>, depth: usize) -> Option<Indexed<'a>> {
    let declarators = variable.node.ancestors().take_while(|it| *it != variable.holder);
    let levels: Vec<_> = declarators
        .filter(|it| ["array_declarator", "pointer_declarator"].contains(&it.name()))
        .collect();
    if let Some(level) = levels.get(depth) {
        // An array that is a parameter is only a pointer.
        let is_pointer = depth == 0 && !variable.holder.is(Kind::Declaration);
        let has_size = level.part("size").is_some() || variable.value().is_some();
        let is_array = level.name() == "array_declarator" && has_size && !is_pointer;
        let name = variable.base.split('{').next()?.trim();
        return is_array.then_some(Indexed::Array(name));
    }
    let mut name = variable.base;
    for _ in levels.len()..depth {
        name = sequence(name)?.1;
    }
    if name.trim_start_matches("std::").split([',', '>', ' ']).next() == Some("string") {
        return Some(Indexed::Text);
    }
    sequence(name).map(|(container, _)| Indexed::Sequence(container))
}

/// The container that a type's `name` starts with, and the rest from its element type on.
fn sequence(name: &str) -> Option<(&str, &str)> {
    let (container, rest) = name.trim_start_matches("std::").split_once('<')?;
    SEQUENCES.contains(&container.trim()).then_some((container.trim(), rest.trim_start()))
}

fn index_of(subscript: Node<'_>) -> Option<Node<'_>> {
    subscript.part("index").or_else(|| subscript.part("indices")?.children().next())
}

/// The text of `base` with 0 for its last indices, since `sizeof` evaluates a row of variable length.
fn without_effects(base: Node) -> String {
    match base.part("argument").filter(|_| base.is(Kind::Subscript)) {
        Some(outer) => format!("{}[0]", without_effects(outer)),
        None => base.text().into(),
    }
}

fn is_constant_context(node: Node) -> bool {
    let is_fixed = |outer: Node| {
        outer.role() == "size"
            || outer.parts().any(|it| ["constexpr", "static"].contains(&it.text()))
                && (outer.is(Kind::Declaration) || outer.text().starts_with("constexpr"))
    };
    node.within(Kind::Function).is_none() || node.ancestors().chain([node]).any(is_fixed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::SourceLanguage;

    #[test]
    fn only_what_has_a_known_size_is_checked() {
        let declarations = "int a[3][4], *p, t[] = {1}; extern int e[]; struct S { char m[2]; } s;\n\
                            vector<vector<int> > v; map<int, string> d; string w[2];";
        let cases = [
            ("a[i][j]", 2),
            ("p[i] + e[i] + d[i].size()", 0),
            ("t[a[0][1]]", 3),
            ("s.m[i]", 1),
            ("q[i][j]", 1),
            ("v[i][j]", 3),
            ("v[i++][j]", 1),
            ("w[i][j]", 3),
        ];
        for (expression, checks) in cases {
            let text = format!("{declarations}\nint f(int q[5][5]) {{ return {expression}; }}");
            let checked = instrumented(&Syntax::parse(&text, SourceLanguage::Cpp).unwrap());
            let checked = checked.unwrap_or_default();
            assert_eq!(checked.matches("quadrille_index((").count(), checks, "{checked}");
        }
    }
}
