//! Keeps edited programs away from the user's files. An edit can switch on any code in a source.

use quadrille::message;
use quadrille::message::Message;
use quadrille::text::printable;

use crate::backend::native::neutralize::missing_name;
use crate::backend::native::toolchain::Toolchain;
use crate::error::Result;

/// A toolchain whose programs are confined, or else neutralized.
pub(super) fn isolated(toolchain: &Toolchain) -> Toolchain {
    match toolchain.runner.read_only() {
        Some(runner) => Toolchain { runner, ..toolchain.clone() },
        None => Toolchain { neutralizes: true, ..toolchain.clone() },
    }
}

/// Why the edits of `text` cannot run in an isolated `toolchain`, if they cannot.
pub(super) fn obstacle(toolchain: &Toolchain, text: &str) -> Result<Option<Message>> {
    if !toolchain.neutralizes {
        return Ok(None);
    }
    let part = match toolchain.runnable(text) {
        Err(part) => part,
        Ok(neutralized) => {
            let compiled = if toolchain.source.language.is_c_or_cpp() {
                // An optimiser would drop the very calls that an edit can switch on.
                toolchain.compile_with(&toolchain.copy(&neutralized)?, "-O0", &[])?
            } else {
                toolchain.compile_text(&neutralized)?
            };
            // A text that does not compile anyway is no loss.
            if compiled.program.is_some() || toolchain.compile_text(text)?.program.is_none() {
                return Ok(None);
            }
            missing_name(&compiled.messages).unwrap_or(&toolchain.source.name).to_owned()
        }
    };
    Ok(Some(message!("locate-not-searched", part = format!("{:.60}", printable(&part)))))
}
