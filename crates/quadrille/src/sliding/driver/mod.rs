//! Decides which search runs when.

pub(super) mod standard;
#[cfg(test)]
mod tests;
pub(super) mod variant;
