//! Drives the fast path of a problem that comes with millions of cases.
//!
//! A fast path turns the bytes of a cleanly written case straight into the bytes of its answer. It
//! declines whatever is unusual, so every ruling, note and error lives in the format alone.

use super::streams::Streams;

/// The most bytes that a fast path looks at, or writes, for one case. Past 256, so that a one-byte
/// offset needs no bounds test.
pub(crate) const WINDOW: usize = 272;

/// A fast path that stops with this much room left for output has declined a case.
const ROOM: usize = 16 << 10;

/// How many cases were answered, and the bytes that they took and gave.
#[derive(Default)]
pub(crate) struct Used {
    pub(crate) cases: u64,
    pub(crate) read: usize,
    pub(crate) written: usize,
}

/// Answers at most `limit` cases from `text` into `room`. They follow the first `done` of the file.
pub(crate) type FastPath = fn(text: &[u8], room: &mut [u8], done: u64, limit: u64) -> Used;

#[cfg(test)]
thread_local! {
    /// How many cases fast paths have answered. No output shows it.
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
