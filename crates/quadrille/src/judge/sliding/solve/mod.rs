//! The code that is shared by the sliding problems in which a program must find the moves to the
//! goal: POJ 1077, HDU 1043, UVa 10181 and Luogu P1379.

mod case;
mod explain;
mod generate;
mod mistakes;
mod replay;

pub(crate) use case::{SolveCase, Statement, write_answer};
pub(crate) use mistakes::{GAP_WRAPS, GIVES_UP};
pub(crate) use replay::replay;
