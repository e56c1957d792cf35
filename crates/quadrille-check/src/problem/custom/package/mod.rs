//! A problem package in the format of Kattis and the ICPC: its `legacy` version, or `2025-09` and the
//! drafts before that.
//!
//! A part of the format that would change a verdict is either followed, or refused by its name.

mod groups;
mod limits;
mod open;
mod scores;

pub(super) use groups::{Group, Scoring};
pub(super) use limits::PackageLimits;
pub(super) use open::Package;
