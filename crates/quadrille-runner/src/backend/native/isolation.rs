//! Keeps edited programs away from the user's files. An edit can switch on any code in a source.

use quadrille::message;
use quadrille::message::Message;
use quadrille::text::printable;

use crate::error::Result;
use crate::neutralize::missing_name;
use crate::toolchain::Workshop;

/// A workshop whose programs are confined, or else neutralized.
pub(super) fn isolated(workshop: &Workshop) -> Workshop {
    match workshop.runner.read_only() {
        Some(runner) => Workshop { runner, ..workshop.clone() },
        None => Workshop { neutralizes: true, ..workshop.clone() },
    }
}

/// Why the edits of `text` cannot run in an isolated `workshop`, if they cannot.
pub(super) fn obstacle(workshop: &Workshop, text: &str) -> Result<Option<Message>> {
    if !workshop.neutralizes {
        return Ok(None);
    }
    let part = match workshop.runnable(text) {
        Err(part) => part,
        Ok(neutralized) => {
            let compiled = if workshop.source.language.is_c_or_cpp() {
                // An optimiser would drop the very calls that an edit can switch on.
                workshop.compile_with(&workshop.copy(&neutralized)?, "-O0", &[])?
            } else {
                workshop.compile_text(&neutralized)?
            };
            // A text that does not compile anyway is no loss.
            if compiled.program.is_some() || workshop.compile_text(text)?.program.is_none() {
                return Ok(None);
            }
            missing_name(&compiled.messages).unwrap_or(&workshop.source.name).to_owned()
        }
    };
    Ok(Some(message!("locate-not-searched", part = format!("{:.60}", printable(&part)))))
}
