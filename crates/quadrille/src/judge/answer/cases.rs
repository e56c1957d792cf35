//! The main loop of every format: it reads one case at a time, solves it and writes its answer.

use super::fast;
use super::format::{Format, Framing};
use super::options::AnswerError;
use super::streams::Streams;
use crate::message;
use crate::message::Message;
use crate::text::{InputError, is_blank};

/// When fewer bytes than this are buffered, the next read may block, so the answers so far are
/// flushed first.
const NEARLY_DRAINED: usize = 1024;

/// Walks through a file's cases and checks that there are as many as it promises.
pub(crate) struct Cases {
    promised: Option<u64>,
    pub(crate) done: u64,
}

impl Cases {
    pub(crate) fn begin<F: Format>(streams: &mut Streams) -> Result<Self, InputError> {
        let promised = match F::FRAMING {
            Framing::Single => Some(1),
            Framing::Counted => {
                Some(streams.reader.number(message!("judge-case-count"), 0..=u64::MAX)?)
            }
            Framing::Open => None,
        };
        Ok(Self { promised, done: 0 })
    }

    fn remaining(&self) -> u64 {
        self.promised.map_or(u64::MAX, |promised| promised - self.done)
    }

    /// Reads the next case with `read`, or returns `None` after the last.
    pub(crate) fn next<F: Format, T>(
        &mut self,
        streams: &mut Streams,
        read: fn(&mut Streams) -> Result<Option<T>, InputError>,
    ) -> Result<Option<T>, InputError> {
        if self.remaining() == 0 {
            return self.expect_end::<F>(streams).map(|()| None);
        }
        let number = self.done + 1;
        let case = match (F::FRAMING, self.promised) {
            (Framing::Counted, Some(promised)) => {
                if !streams.reader.has_more()? {
                    return Err(streams.reader.ended(miscount(promised, self.done)));
                }
                read(streams).map_err(|error| {
                    if !error.ended_early() {
                        return error;
                    }
                    let count = miscount(promised, self.done);
                    error.with_hint(message!("judge-part-case", count, number))
                })?
            }
            _ => read(streams)?,
        };
        self.done += u64::from(case.is_some());
        Ok(case)
    }

    /// Checks that nothing follows the last case. If more cases do, the error tells how many the
    /// file really has.
    fn expect_end<F: Format>(&self, streams: &mut Streams) -> Result<(), InputError> {
        let nothing_typed = || streams.reader.at_hand().iter().all(|&byte| is_blank(byte));
        if streams.options.interactive && nothing_typed() {
            return Ok(());
        }
        let Err(stray_text) = streams.reader.expect_end(message!("judge-cases", cases = self.done))
        else {
            return Ok(());
        };
        streams.reader.unread();
        let mut found = self.done;
        if F::FRAMING == Framing::Counted && !streams.options.interactive {
            while F::read(streams).is_ok() {
                found += 1;
            }
        }
        if found == self.done {
            return Err(stray_text);
        }
        Err(InputError::new(stray_text.place().clone(), miscount(self.done, found)))
    }
}

fn miscount(promised: u64, found: u64) -> Message {
    message!("judge-miscount", promised, found)
}

/// Answers every case, and tells how many there were.
pub(crate) fn answer_all<F: Format>(streams: &mut Streams) -> Result<u64, AnswerError> {
    let mut cases = Cases::begin::<F>(streams)?;
    loop {
        if let Some(fast_path) = F::FAST_PATH {
            cases.done += fast::run(fast_path, streams, cases.done, cases.remaining());
        }

        if streams.reader.at_hand().len() < NEARLY_DRAINED || streams.output.has_failed() {
            streams.output.flush()?;
        }
        let answer = cases.next::<F, _>(streams, F::answer_next)?;
        if streams.options.control.check().is_err() {
            return Err(AnswerError::Stopped);
        }
        let Some(answer) = answer else { return Ok(cases.done) };
        F::write_answer(cases.done, &answer, &mut streams.output);
    }
}

/// Every case of an input.
pub(crate) fn read_all<F: Format>(input: &str) -> Result<Vec<F::Case>, InputError> {
    let streams = &mut Streams::quiet(input.as_bytes());
    let mut cases = Cases::begin::<F>(streams)?;
    std::iter::from_fn(|| cases.next::<F, _>(streams, F::read).transpose()).collect()
}

/// Whether `text`, which may be only the start of a file, holds at least one case of this format
/// and no error. Nothing is solved.
pub(crate) fn fits<F: Format>(text: &[u8]) -> bool {
    let streams = &mut Streams::quiet(text);
    let Ok(mut cases) = Cases::begin::<F>(streams) else { return false };
    loop {
        match cases.next::<F, _>(streams, F::read) {
            Ok(Some(_)) => {}
            Ok(None) => return cases.done > 0,
            Err(error) => return cases.done > 0 && error.ended_early(),
        }
    }
}
