//! Fast path with a fallback: speeds up the problems whose inputs have millions of cases.
//!
//! A fast path turns the bytes of a cleanly written case straight into the bytes of its answer. It
//! declines anything unusual, which the format's ordinary reader then handles. So the rules for odd
//! input, and all notes and errors, are written only once.

use super::streams::Streams;

/// The most bytes that a fast path reads, or writes, for one case. It is over 256, so that indexing
/// by a `u8` needs no bounds check.
pub(crate) const WINDOW: usize = 272;

/// The least output space that a fast path is given. If it stops with this much still free, it has
/// declined a case and has not merely run out of space.
const ROOM: usize = 16 << 10;

/// How many cases a fast path has answered, and how many bytes it read and wrote for them.
#[derive(Default)]
pub(crate) struct Used {
    pub(crate) cases: u64,
    pub(crate) read: usize,
    pub(crate) written: usize,
}

/// Answers at most `limit` cases from `text` into `room`. `done` is the number of cases before them
/// in the file.
pub(crate) type FastPath = fn(text: &[u8], room: &mut [u8], done: u64, limit: u64) -> Used;

#[cfg(test)]
thread_local! {
    /// How many cases fast paths have answered. Tests need it, since both paths give the same
    /// output.
    pub(crate) static FAST_CASES: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
}

/// Answers at most `limit` cases after the first `done`, and tells how many.
pub(super) fn run(fast_path: FastPath, streams: &mut Streams, done: u64, limit: u64) -> u64 {
    let mut cases = 0;
    while streams.reader.at_hand().len() >= WINDOW {
        let text = streams.reader.at_hand();
        let room = streams.output.room(ROOM);
        let used = fast_path(text, room, done + cases, limit - cases);
        let has_declined = room.len() - used.written >= ROOM;
        streams.reader.skip(used.read);
        streams.output.keep(used.written);
        cases += used.cases;
        if has_declined {
            break;
        }
    }
    #[cfg(test)]
    FAST_CASES.set(FAST_CASES.get() + cases);
    cases
}

/// The `N` bytes at `start`.
#[inline(always)]
pub(crate) fn bytes_at<const N: usize>(text: &[u8; WINDOW], start: usize) -> &[u8; N] {
    text[start..].first_chunk().expect("a case stays within its window")
}
