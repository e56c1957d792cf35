//! Fast paths for the two problems that come with millions of cases.
//!
//! Each turns the bytes of one cleanly written case straight into the bytes of its answer. It
//! declines whatever is unusual, so every ruling, note and error lives in the format alone.

use super::exchange::Exchange;
use crate::cpu::with_best_instructions;

mod uva227;
mod xtu1239;

/// The most bytes that a fast path looks at, or writes, for one case. Past 256, so that a one-byte
/// offset needs no bounds test.
const WINDOW: usize = 272;

/// A fast path that stops with this much room left for output has declined a case.
const ROOM: usize = 16 << 10;

/// How many cases were answered, and the bytes that they took and gave.
#[derive(Default)]
struct Used {
    cases: u64,
    read: usize,
    written: usize,
}

#[derive(Clone, Copy)]
pub(super) enum FastPath {
    Uva227,
    Xtu1239,
}

impl FastPath {
    /// Answers at most `limit` cases after the first `done`, and tells how many.
    pub(super) fn run(self, exchange: &mut Exchange, done: u64, limit: u64) -> u64 {
        let mut cases = 0;
        while exchange.reader.at_hand().len() >= WINDOW {
            let (text, room) = (exchange.reader.at_hand(), exchange.output.room(ROOM));
            let used = match self {
                Self::Uva227 => with_best_instructions(
                    #[inline(always)]
                    || uva227::answer(text, room, done + cases),
                ),
                Self::Xtu1239 => with_best_instructions(
                    #[inline(always)]
                    || xtu1239::answer(text, room, limit - cases),
                ),
            };
            let has_declined = room.len() - used.written >= ROOM;
            exchange.reader.skip(used.read);
            exchange.output.keep(used.written);
            cases += used.cases;
            if has_declined {
                break;
            }
        }
        cases
    }
}

/// The `N` bytes at `start`.
#[inline(always)]
fn bytes_at<const N: usize>(text: &[u8; WINDOW], start: usize) -> &[u8; N] {
    text[start..].first_chunk().expect("a case stays within its window")
}
