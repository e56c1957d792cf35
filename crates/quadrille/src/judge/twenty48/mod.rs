//! The judge problems of 2048.

mod case;
mod explain;
mod fast;
mod five_moves;
mod generate;
mod mistakes;

mod boj12100;
mod kattis2048;
mod super2048;
mod xtu1239;

pub(crate) use boj12100::Boj12100;
pub(crate) use kattis2048::Kattis2048;
pub(crate) use super2048::Super2048;
pub(crate) use xtu1239::Xtu1239;

#[cfg(test)]
mod tests;
