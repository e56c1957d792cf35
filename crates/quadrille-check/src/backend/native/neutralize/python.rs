//! Neutralizes Python with an audit hook (PEP 578). Only the standard library is known to report to
//! that, so the modules that a source may import are on an allow-list too.

use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Syntax};

const MODULES: &str = "__future__ abc array atexit bisect builtins calendar cmath collections \
    contextlib copy dataclasses datetime decimal enum fileinput fractions functools gc glob \
    graphlib heapq io itertools json math numbers operator os pathlib pprint queue random re \
    shutil statistics string struct subprocess sys textwrap threading time traceback types typing \
    unicodedata warnings";

/// Ways to import a module whose name is not in an `import` statement.
const IMPORTERS: [&str; 2] = ["__import__", "__loader__"];

pub(super) fn neutralize(text: &str) -> Result<String, String> {
    let syntax =
        Syntax::parse(text, SourceLanguage::Python).ok_or(SourceLanguage::Python.name())?;
    let is_unknown = |module: &Node| {
        let package = module.text().split(['.', ' ']).next().unwrap_or_default();
        !MODULES.split_whitespace().any(|known| known == package)
    };
    let is_importer = |name: &Node| IMPORTERS.contains(&name.text());
    let mut modules = syntax.nodes().filter(|node| is_imported_module(*node));
    if let Some(node) = modules.find(is_unknown).or(syntax.all(Kind::Name).find(is_importer)) {
        return Err(node.text().into());
    }
    // A JSON string is also a valid Python string literal. The hook is installed only once, since a
    // fork server runs many programs in one process.
    let [hook, text] = [include_str!("audit_hook.py"), text].map(serde_json::Value::from);
    Ok(format!(
        "hasattr(__import__('sys'), 'quadrille_hook') or exec({hook}, {{}}); \
         exec(compile({text}, __file__, 'exec'))\n"
    ))
}

fn is_imported_module(node: Node) -> bool {
    let is_in_import = node.parent().is_some_and(|parent| parent.name() == "import_statement");
    node.role() == "module_name" || node.role() == "name" && is_in_import
}
