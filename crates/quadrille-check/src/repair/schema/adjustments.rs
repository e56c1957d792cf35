//! Changes that keep a program's meaning, and that its schema needs in order to compile, or to
//! compile quickly.

use crate::repair::edit::Change;
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Syntax};

/// Removes `const` from tables so that they can be overwritten, gives Java's local variables an
/// initial value, and drops the pragmas that ask for optimisation.
pub(super) fn adjustments(syntax: &Syntax) -> Vec<Change> {
    let is_java = syntax.language == SourceLanguage::Java;
    let adjustment = |node: Node| {
        let text = match node.name() {
            "preproc_call" if node.text().contains("optimize") => "\n".into(),
            "const" | "final" => {
                let declaration =
                    node.ancestors().take(2).find(|outer| outer.is(Kind::Declaration))?;
                let has_table = declaration
                    .descendants()
                    .any(|part| part.is(Kind::List) || part.is(Kind::Text) && !is_java);
                let is_unset = is_java && !declaration.text().contains('=');
                let is_array =
                    declaration.text().contains('[') && !declaration.text().contains('*');
                (has_table && is_array || is_unset).then(String::new)?
            }
            "variable_declarator"
                if node.part("value").is_none() && node.parent()?.name().starts_with("local") =>
            {
                let value = match node.parent()?.part("type")?.name() {
                    _ if node.part("dimensions").is_some() => "null",
                    "boolean_type" => "false",
                    "integral_type" | "floating_point_type" => "0",
                    _ => "null",
                };
                format!("{} = {value}", node.text())
            }
            _ => return None,
        };
        Some(Change { range: node.range(), text })
    };
    syntax.nodes().filter_map(adjustment).collect()
}
