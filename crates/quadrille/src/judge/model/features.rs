//! Features of a test case. When no known mistake fits, a diagnosis names the features that the
//! failing cases share.

use crate::message::Message;

/// What is notable about one case.
#[non_exhaustive]
pub struct Features {
    /// What holds for the case. Each completes the sentence "It fails only when".
    pub circumstances: Vec<Message>,
    /// How big the case is, or 0 if it has no size.
    pub size: u64,
    /// Says that no case failed whose size is below the one given.
    pub passes_below: fn(u64) -> Message,
}
