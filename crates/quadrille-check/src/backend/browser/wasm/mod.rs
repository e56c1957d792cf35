//! Rewrites WebAssembly modules, to get from them what an operating system would give a judge.
//!
//! `meter` makes a module count its instructions. In a program it also makes null pointers and a full
//! stack trap, and can record the `lines` that are being run. `trampoline` lifts the browser's limit on
//! nested calls. A program's memory is laid out like this:
//!
//! | Addresses | Use |
//! |---|---|
//! | Below `LINES` | Any access traps |
//! | From there to [`STACK_END`] | The lines on the stack |
//! | From there on | The stack, which grows down, and then the variables and the heap |

mod lines;
mod meter;
mod module;
mod trampoline;

pub(super) use lines::stack_lines;
pub(super) use meter::{meter_interpreter, meter_program};
pub(super) use trampoline::trampoline;

pub(super) use module::{FUEL, LOWEST_STACK, PAGE_BYTES, STACK_END};
