//! Concrete syntax trees for C, C++, Java and Python.
//!
//! Tree-sitter parses the source, and this module gives its four grammars one interface, so that
//! the mutation operators and the lints are written once for all of them.

mod kind;
mod loop_macros;
mod shapes;
mod tree;
mod variables;

pub(crate) use kind::Kind;
pub(crate) use tree::{Node, Syntax};
pub(crate) use variables::{Variable, variables};
