//! The tests that a program has to pass, which is all that this crate knows of a problem.

use std::io;

use quadrille::Threads;
use quadrille::judge::Verdict;

use crate::process::Limits;
use crate::run::Run;
use crate::test::Test;

/// Tests, and how they are judged.
pub struct Exam<'a> {
    /// The whole suite.
    pub tests: &'a [Test],
    /// The verdict on a run.
    pub verdict: &'a (dyn Fn(&Test, &Run) -> Verdict + Sync),
    /// The limits of one run.
    pub limits: Limits,
    /// How many runs go on at once.
    pub threads: Threads,
}

impl Exam<'_> {
    /// What `look` finds in the first of `tests` where it finds anything, on all threads.
    pub(crate) fn find<'t, T: Send>(
        &self,
        tests: impl Iterator<Item = &'t Test> + Send,
        look: impl Fn(&'t Test) -> io::Result<Option<T>> + Sync,
    ) -> io::Result<Option<T>> {
        let stop_at_find = |found: io::Result<Option<T>>| found.transpose().map_or(Ok(()), Err);
        let search = self.threads.map_in_order(tests, || (), |(), test| look(test), stop_at_find);
        search.err().transpose()
    }
}

/// What came of work with a deadline, or nothing if the time ran out.
pub(crate) fn in_time<T: Default>(outcome: io::Result<T>) -> io::Result<T> {
    outcome
        .or_else(|it| if it.kind() == io::ErrorKind::TimedOut { Ok(T::default()) } else { Err(it) })
}
