//! Fast paths for the two problems that come with millions of cases.
//!
//! Each turns the bytes of one cleanly written case straight into the bytes of its answer. It
//! declines whatever is unusual, so every ruling, note and error lives in the format alone.

use super::exchange::Exchange;
use crate::cpu::with_best_instructions;

mod uva227;
mod xtu1239;

/// The most bytes that a fast path looks at, or writes, for one case.
const WINDOW: usize = 256;

/// How much output is asked for at a time.
const BATCH_BYTES: usize = 128 << 10;

/// How many bytes one case took from the input, and gave to the output.
struct Used {
    read: usize,
    written: usize,
}

/// Answers at most `limit` cases after the first `done`, and tells how many.
#[derive(Clone, Copy)]
pub(super) struct FastPath(fn(&mut Exchange, u64, u64) -> u64);

impl FastPath {
    pub(super) fn run(self, exchange: &mut Exchange, done: u64, limit: u64) -> u64 {
        self.0(exchange, done, limit)
    }
}

pub(super) const UVA227: FastPath =
    FastPath(|exchange, done, limit| repeat(exchange, done, limit, uva227::answer));

pub(super) const XTU1239: FastPath =
    FastPath(|exchange, done, limit| repeat(exchange, done, limit, xtu1239::answer));

/// Calls `answer` with each case's number, text and room for output, until it declines.
fn repeat(
    exchange: &mut Exchange,
    done: u64,
    limit: u64,
    answer: impl Fn(u64, &[u8; WINDOW], &mut [u8; WINDOW]) -> Option<Used>,
) -> u64 {
    let text = exchange.reader.at_hand();
    if text.len() < WINDOW {
        return 0;
    }
    let room = exchange.output.room(WINDOW.max(text.len().min(BATCH_BYTES) / 2));
    let (cases, Used { read, written }) = with_best_instructions(
        #[inline(always)]
        || {
            let (mut cases, mut total) = (0, Used { read: 0, written: 0 });
            while cases < limit
                && let Some(text) = text[total.read..].first_chunk()
                && let Some(room) = room[total.written..].first_chunk_mut()
                && let Some(used) = answer(done + cases + 1, text, room)
            {
                cases += 1;
                total.read += used.read;
                total.written += used.written;
            }
            (cases, total)
        },
    );
    exchange.reader.skip(read);
    exchange.output.keep(written);
    cases
}

/// The `N` bytes at `start`.
#[inline(always)]
fn bytes_at<const N: usize>(text: &[u8; WINDOW], start: usize) -> &[u8; N] {
    text[start..].first_chunk().expect("a case stays within its window")
}
