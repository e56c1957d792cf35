//! Portability lints: warnings about code that runs here, but that many online judges refuse. They
//! find a Java package, a main class that is not called `Main`, and calls of `system`.

use quadrille::message;
use quadrille::message::Message;
use quadrille::text::printable;

use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Syntax};

pub(super) fn warnings(syntax: &Syntax) -> Vec<Message> {
    let warning = |node: Node| {
        let line = node.line();
        if syntax.language == SourceLanguage::Java && node.name() == "package_declaration" {
            return Some(message!("locate-java-package", line));
        } else if syntax.language == SourceLanguage::Java && node.is(Kind::Function) {
            let is_main = node.part("name")?.text() == "main";
            let class = node
                .parent()?
                .parent()?
                .part("name")
                .filter(|name| is_main && name.text() != "Main")?;
            return Some(message!("locate-java-class", line = class.line(), name = class.text()));
        }
        let runs_command = node.calls(&["system"]) && node.within(Kind::Conditional).is_none();
        runs_command.then(|| message!("locate-runs-command", line, call = printable(node.text())))
    };
    syntax.nodes().filter_map(warning).take(4).collect()
}
