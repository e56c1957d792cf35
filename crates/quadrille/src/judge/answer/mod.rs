//! Streaming input and output: answers a file in any judge format case by case, as the input
//! arrives.

mod cases;
mod fast;
mod format;
mod options;
mod output;
mod streams;
mod write;

pub(crate) use cases::{Cases, answer_all, fits, read_all};
#[cfg(test)]
pub(crate) use fast::FAST_CASES;
pub(crate) use fast::{FastPath, Used, WINDOW, bytes_at};
pub(crate) use format::{Description, Format, Framing, judge};
pub use options::{AnswerError, AnswerOptions, Answered};
pub(crate) use output::Output;
pub(crate) use streams::Streams;
pub(crate) use write::{input_of, output_of, write_input, written};
