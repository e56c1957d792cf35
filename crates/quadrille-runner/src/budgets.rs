//! Every budget of a check, in the order of its stages.
//!
//! A budget is a number of tries, or else processor time that the checked program itself uses. Neither
//! depends on the number of threads or on how busy the machine is.

use std::time::Duration;

const fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// Setting the problem up.
pub(crate) mod problem {
    use super::{Duration, millis, seconds};

    /// Random tests of a built-in problem in `check`.
    pub(crate) const RANDOM_TESTS: usize = 120;
    /// Random tests in `grade`, and where accepted programs are slow. An exported package has as many.
    pub(crate) const FEW_RANDOM_TESTS: usize = 24;
    /// The seeds that the user's generator gets, and the time for it and the reference.
    pub(crate) const GENERATED_TESTS: usize = 100;
    pub(crate) const GENERATING: Duration = seconds(30);
    /// One run of a reference or another of the jury's programs, which are often slow and simple.
    pub(crate) const JURY_RUN: Duration = seconds(20);
    /// One run of a package's accepted submission, when its time limit is derived from that.
    pub(crate) const TIMING_RUN: Duration = seconds(60);
    /// The jury's programs are tried on so many of the smallest tests, and a reference for so long.
    pub(crate) const TRIAL_TESTS: usize = 3;
    pub(crate) const TRIAL_RUN: Duration = seconds(2);
    /// A checker must reject junk on one of so many tests.
    pub(crate) const JUNK_TESTS: usize = 10;
    /// A validator that ends at once still has to be started, so each run is charged this much.
    pub(crate) const LEAST_JURY_RUN: Duration = millis(1);
}

/// Reaching the verdict.
pub(crate) mod verdict {
    use super::{Duration, millis, seconds};

    /// All random tests together, unless the user has said how many there are.
    pub(crate) const RANDOM_TESTS: Duration = seconds(30);
    /// A run that decides no verdict is stopped at this multiple of the slowest run so far.
    pub(crate) const SHORT_LIMIT_FACTOR: u32 = 4;
    pub(crate) const LEAST_SHORT_LIMIT: Duration = millis(40);
    /// In `grade`, the time for runs that time out: on the user's tests, and on generated ones.
    pub(crate) const TIMEOUTS_ON_GIVEN_TESTS: Duration = seconds(30);
    pub(crate) const TIMEOUTS_ON_GENERATED_TESTS: Duration = seconds(1);
    /// After a timeout, `grade` stops a generated test at this multiple of the slowest run.
    pub(crate) const AFTER_TIMEOUT_FACTOR: u32 = 10;
    pub(crate) const LEAST_AFTER_TIMEOUT: Duration = millis(20);
}

/// Shrinking the failing input.
pub(crate) mod shrink {
    use super::{Duration, seconds};

    /// The program's runs. A slow program's input is then small, but perhaps not the smallest.
    pub(crate) const RUNS: Duration = seconds(3);
    /// The runs of the user's validator and reference.
    pub(crate) const JURY_RUNS: Duration = seconds(6);
    /// A longer input, which only a user can bring, only loses whole cases, and no model is run on it.
    pub(crate) const MOST_BYTES: usize = 16 << 10;
}

/// Naming the mistake.
pub(crate) mod diagnose {
    use super::{Duration, millis, seconds};

    /// Running the program on the other tests, to see where else it fails.
    pub(crate) const SURVEY: Duration = millis(2500);
    /// The runs that tell one mistake from another.
    pub(crate) const MISTAKES: Duration = seconds(2);
    /// Running each case of the failing input on its own.
    pub(crate) const SINGLE_CASES: Duration = seconds(2);
}

/// Searching for an edit.
pub(crate) mod repair {
    use super::{Duration, seconds};

    /// The random tests that an edit must pass besides the suite, and the time for generating them.
    pub(crate) const FRESH_TESTS: usize = 32;
    pub(crate) const GENERATING: Duration = seconds(2);
}
