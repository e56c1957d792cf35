//! Sandboxing of edited programs. An edit can enable any code in a source, such as a call that
//! deletes a file, so edited programs are kept from changing the user's files.
//!
//! Where the system can confine a process, they run confined. Elsewhere their source is rewritten
//! by [`neutralize`](super::neutralize) first.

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

/// The reason why edited versions of `text` cannot run in an isolated `toolchain`, or `None` if
/// they can. The reason names the part of the source that cannot be neutralized.
pub(super) fn obstacle(toolchain: &Toolchain, text: &str) -> Result<Option<Message>> {
    if !toolchain.neutralizes {
        return Ok(None);
    }
    let part = match toolchain.runnable(text) {
        Err(part) => part,
        Ok(neutralized) => {
            let compiled = if toolchain.source.language.is_c_or_cpp() {
                // An optimiser would remove unreachable calls, and those are the calls that an edit
                // can enable.
                toolchain.compile_with(&toolchain.copy(&neutralized)?, "-O0", &[])?
            } else {
                toolchain.compile_text(&neutralized)?
            };
            // If the original text does not compile either, neutralizing is not what broke it.
            if compiled.program.is_some() || toolchain.compile_text(text)?.program.is_none() {
                return Ok(None);
            }
            missing_name(&compiled.messages).unwrap_or(&toolchain.source.name).to_owned()
        }
    };
    Ok(Some(message!("locate-not-searched", part = format!("{:.60}", printable(&part)))))
}
