//! Feedback control of a beam's width, so that its work ends on time.
//!
//! It measures how fast moves are being made, predicts the time for the rest, and scales the width
//! to fit.

use std::time::Duration;

use super::board::LargeBoard;
use crate::control::Stopped;
use crate::platform::clock::Instant;
use crate::sliding::constructive::expected_time;
use crate::sliding::monitor::Monitor;

/// A narrower beam is hardly quicker, and loses its way.
const NARROWEST: f64 = 4.0;

/// A wider beam gains nothing, since it sees no further than the window.
pub(crate) const WIDEST: usize = 512;

/// The width is set anew about this many times.
const ADJUSTMENTS: u32 = 64;

pub(super) struct WidthTuner<'a> {
    width: f64,
    /// When the work should end. Without that, the width stays as it is.
    end: Option<Instant>,
    monitor: Monitor<'a>,
    /// The time of the last adjustment, and the moves made by then.
    adjusted: (Instant, usize),
    interval: Duration,
}

impl<'a> WidthTuner<'a> {
    /// For work that may take a `share` of the time to the monitor's deadline.
    pub(super) fn new(width: usize, share: f64, moves: usize, monitor: Monitor<'a>) -> Self {
        let now = Instant::now();
        let time = monitor.deadline.map(|end| end.saturating_duration_since(now).mul_f64(share));
        let end = time.map(|time| now + time);
        let interval = time.unwrap_or_default() / ADJUSTMENTS;
        Self { width: width as f64, end, monitor, adjusted: (now, moves), interval }
    }

    /// The width for the next beam, when about this many moves are `to_come`. It fails early enough
    /// that the constructive method can still finish the board.
    pub(super) fn width(&mut self, board: &LargeBoard, to_come: usize) -> Result<usize, Stopped> {
        self.monitor.check()?;
        if let Some((end, deadline)) = self.end.zip(self.monitor.deadline) {
            let now = Instant::now();
            let made = board.moves.len();
            let (then, made_then) = self.adjusted;
            if now + expected_time(board.distance) > deadline {
                return Err(Stopped::OutOfTime);
            }
            let took = now.saturating_duration_since(then);
            // The first width is a guess, so it is looked at early.
            if took >= self.interval / 8 && made > made_then {
                let needed = took.as_secs_f64() * to_come.max(1) as f64 / (made - made_then) as f64;
                let fit = end.saturating_duration_since(now).as_secs_f64() / needed;
                if took >= self.interval || !(0.5..2.0).contains(&fit) {
                    self.width = (self.width * fit.clamp(0.3, 3.0)).clamp(NARROWEST, WIDEST as f64);
                    self.adjusted = (now, made);
                }
            }
        }
        Ok(self.width.round() as usize)
    }
}
