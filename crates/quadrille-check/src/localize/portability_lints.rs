//! Portability lints: warnings about code that runs here, but that many online judges refuse. They
//! find a Java package, a main class that is not called `Main`, and calls of `system`.

use quadrille::judge::Judge;
use quadrille::message;
use quadrille::message::Message;
use quadrille::text::printable;

use crate::source::{Source, SourceLanguage};
use crate::syntax::{Kind, Node, Syntax};

/// The warnings that hold for this judge.
pub(crate) fn portability_warnings(source: &Source, judge: Judge) -> Vec<Message> {
    let Some(syntax) = Syntax::parse(&source.text, source.language) else { return Vec::new() };
    let needs_main_class = source.language == SourceLanguage::Java && !judge.takes_any_class;
    let warning = |node: Node| {
        let line = node.line();
        if needs_main_class && node.name() == "package_declaration" {
            return Some(message!("locate-java-package", line));
        } else if needs_main_class && node.is(Kind::Function) {
            let is_main = node.part("name")?.text() == "main";
            let class = node
                .parent()?
                .parent()?
                .part("name")
                .filter(|name| is_main && name.text() != "Main")?;
            return Some(message!("locate-java-class", line = class.line(), name = class.text()));
        }
        let runs_command = node.calls(&["system"]) && node.within(Kind::Conditional).is_none();
        runs_command.then(|| {
            let waits = node.text().to_lowercase().contains("pause");
            let call = printable(node.text());
            message!(if waits { "locate-waits-for-key" } else { "locate-runs-command" }, line, call)
        })
    };
    syntax.nodes().filter_map(warning).take(4).collect()
}
