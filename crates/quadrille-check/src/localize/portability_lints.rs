//! Portability lints: warnings about code that runs here, but that many online judges refuse. They
//! find a Java package, a main class that is not called `Main`, and calls of `system`.

use quadrille::judge::Judge;
use quadrille::message;
use quadrille::message::Message;
use quadrille::text::printable;

use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Syntax};

/// Whether a warning holds for this judge.
pub(crate) fn applies_to(judge: Judge, warning: &Message) -> bool {
    !(judge.takes_any_class
        && ["locate-java-class", "locate-java-package"].contains(&warning.code()))
}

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
        runs_command.then(|| {
            let waits = node.text().to_lowercase().contains("pause");
            let call = printable(node.text());
            message!(if waits { "locate-waits-for-key" } else { "locate-runs-command" }, line, call)
        })
    };
    syntax.nodes().filter_map(warning).take(4).collect()
}
