//! The clock by which searches keep to their time limits.

pub(crate) use std::time::Instant;
