//! Every budget of a check, in the order of its stages.
//!
//! A budget is a number of tries, or else processor time that the checked program itself uses. Neither
//! depends on the number of threads or on how busy the machine is.

/// Setting the problem up.
pub(crate) mod problem {
    use std::time::Duration;

    /// Random tests of a built-in problem in `check`.
    pub(crate) const RANDOM_TESTS: usize = 120;
    /// Random tests in `grade`, and where accepted programs are slow. An exported package has as many.
    pub(crate) const FEW_RANDOM_TESTS: usize = 24;
    /// The seeds that the user's generator gets, and the time for it and the reference.
    pub(crate) const GENERATED_TESTS: usize = 100;
    pub(crate) const GENERATING: Duration = Duration::from_secs(30);
    /// One run of a reference or another of the jury's programs, which are often slow and simple.
    pub(crate) const JURY_RUN: Duration = Duration::from_secs(20);
    /// One run of a package's accepted submission, when its time limit is derived from that.
    pub(crate) const TIMING_RUN: Duration = Duration::from_secs(60);
    /// The jury's programs are tried on so many of the smallest tests, and a reference for so long.
    pub(crate) const TRIAL_TESTS: usize = 3;
    pub(crate) const TRIAL_RUN: Duration = Duration::from_secs(2);
    /// A checker must reject junk on one of so many tests.
    pub(crate) const JUNK_TESTS: usize = 10;
    /// A validator that ends at once still has to be started, so each run is charged this much.
    pub(crate) const LEAST_JURY_RUN: Duration = Duration::from_millis(1);
}

/// Reaching the verdict.
pub(crate) mod verdict {
    use std::time::Duration;

    /// All random tests together, unless the user has said how many there are.
    pub(crate) const RANDOM_TESTS: Duration = Duration::from_secs(30);
    /// A run that decides no verdict is stopped at this multiple of the slowest run so far.
    pub(crate) const SHORT_LIMIT_FACTOR: u32 = 4;
    pub(crate) const LEAST_SHORT_LIMIT: Duration = Duration::from_millis(40);
    /// A test of Python or Java that passes within this time in a fork server needs no new process.
    /// A run that is near the judge's limits of time or memory takes longer.
    pub(crate) const WARM_PASS: Duration = Duration::from_millis(50);
    /// So many of the first tests get a new process in any case, and so many of the longest.
    pub(crate) const ALWAYS_FRESH: usize = 3;
    /// In `grade`, the time for runs that time out: on the user's tests, and on generated ones.
    pub(crate) const TIMEOUTS_ON_GIVEN_TESTS: Duration = Duration::from_secs(30);
    pub(crate) const TIMEOUTS_ON_GENERATED_TESTS: Duration = Duration::from_secs(1);
    /// After a timeout, `grade` stops a generated test at this multiple of the slowest run.
    pub(crate) const AFTER_TIMEOUT_FACTOR: u32 = 10;
    pub(crate) const LEAST_AFTER_TIMEOUT: Duration = Duration::from_millis(20);
    /// How often `grade` undoes a source's accidents and runs the tests again.
    pub(crate) const ROUNDS_OF_ACCIDENTS: usize = 3;
    /// The tests on which `grade` tries a program to find its problem, and the time for each.
    pub(crate) const MATCHING_TESTS: usize = 12;
    pub(crate) const MATCHING_RUN: Duration = Duration::from_secs(1);
}

/// Shrinking the failing input.
pub(crate) mod shrink {
    use std::time::Duration;

    /// The program's runs. A slow program's input is then small, but perhaps not the smallest.
    pub(crate) const RUNS: Duration = Duration::from_secs(3);
    /// The runs of the user's validator and reference.
    pub(crate) const JURY_RUNS: Duration = Duration::from_secs(6);
    /// A longer input, which only a user can bring, only loses whole cases, and no model is run on it.
    pub(crate) const MOST_BYTES: usize = 16 << 10;
}

/// Naming the mistake.
pub(crate) mod diagnose {
    use std::time::Duration;

    /// Running the program on the other tests, to see where else it fails.
    pub(crate) const SURVEY: Duration = Duration::from_millis(2500);
    /// The runs that tell one mistake from another.
    pub(crate) const MISTAKES: Duration = Duration::from_secs(2);
    /// Running each case of the failing input on its own.
    pub(crate) const SINGLE_CASES: Duration = Duration::from_secs(2);
}

/// Asking the tools for a line.
pub(crate) mod localize {
    use std::time::Duration;

    /// Running an accepted program under the sanitizers.
    pub(crate) const AUDIT: Duration = Duration::from_secs(3);
    /// Running a wrong program under the sanitizers.
    pub(crate) const SANITIZED_RUN: Duration = Duration::from_secs(3);
    /// Where the sanitizers decide a verdict, a run gets this many times the judge's limit.
    pub(crate) const SANITIZER_SLOWDOWN: u32 = 20;
    /// A program that does not end is stopped after this long, to see where it is.
    pub(crate) const ENDLESS_RUN: Duration = Duration::from_millis(300);
}

/// Mending compile errors.
pub(crate) mod compile_error {
    use crate::source::SourceLanguage;

    /// Judges take no longer source, and some rules take time that is quadratic in the length.
    pub(crate) const MOST_BYTES: usize = 64 << 10;

    /// How many edited sources are compiled.
    pub(crate) fn compilations(language: SourceLanguage) -> usize {
        match language {
            SourceLanguage::Cpp | SourceLanguage::Java => 20,
            _ => 60,
        }
    }
}

/// Searching for an edit. A *try* is one run in a fork server, and other work is charged as some tries.
pub(crate) mod repair {
    use quadrille::Threads;

    use std::time::Duration;

    use crate::source::SourceLanguage;

    /// The tries that each second of `--search-time` allows. Two cores usually make them in less time,
    /// so that the count ends the search and not the clock.
    pub(crate) fn tries_a_second(language: SourceLanguage) -> u64 {
        match language {
            SourceLanguage::Python => 1000,
            SourceLanguage::Java => 1500,
            _ => 4000,
        }
    }

    /// The charge for compiling a schema with so many edits, or with none a plain source.
    pub(crate) fn tries_a_compilation(language: SourceLanguage, edits: usize) -> u64 {
        let fixed = match language {
            SourceLanguage::Python => 1,
            SourceLanguage::Cpp => 500,
            SourceLanguage::Java => 60,
            _ => 80,
        };
        fixed + edits as u64 / 2
    }

    /// The charge for building a patch as the judge would, and running all tests.
    pub(crate) fn tries_a_verification(language: SourceLanguage) -> u64 {
        tries_a_second(language) / if language == SourceLanguage::C { 8 } else { 2 }
    }

    /// The tries for finding other lines where an edit passes, once there is a fix.
    pub(crate) fn tries_for_alternatives(language: SourceLanguage) -> u64 {
        2 * tries_a_second(language)
    }

    /// The tries for one round of trying together the edits that help on their own.
    pub(crate) fn tries_for_combinations(language: SourceLanguage) -> u64 {
        tries_a_second(language) / 2
    }

    /// More fork servers than this would only spend their time on starting.
    pub(crate) fn screening_threads(threads: Threads) -> Threads {
        Threads::new(threads.count().min(8))
    }

    /// The charge for a run that is stopped at its time limit. The least limits below are about so many
    /// times the processor time of a try.
    pub(crate) const TRIES_A_TIMEOUT: u64 = 30;
    /// Once an edit passes, the search goes on this long for a likelier one.
    pub(crate) const GRACE: u64 = 600;
    /// A fix has at most this many edits, and fewer if nothing but the suite can vet it.
    pub(crate) const MOST_EDITS: usize = 5;
    pub(crate) const MOST_UNVETTED_EDITS: usize = 3;
    /// A search builds on so many partial fixes of the user's source, and on fewer of an edited one.
    pub(crate) const FIRST_BEAM: usize = 8;
    pub(crate) const LATER_BEAM: usize = 2;
    /// So many of the best partial fixes are each tried with so many edits that help on their own.
    pub(crate) const COMBINED_BASES: usize = 8;
    pub(crate) const COMBINED_EDITS: usize = 32;
    /// Once all single edits have been tried and so many partial fixes built on, the likeliest edits are
    /// tried in pairs, with this share of the tries that are left.
    pub(crate) const BEAM_BEFORE_PAIRS: usize = 2;
    pub(crate) const PAIRED_EDITS: usize = 250;
    pub(crate) const PAIRS_SHARE: f64 = 0.6;
    /// So many failing tests tell how much closer an edit brings the output.
    pub(crate) const DISTANCE_TESTS: usize = 4;
    /// An edit that has failed so many derived tests is not run on the others.
    pub(crate) const DERIVED_FAILURES: usize = 6;
    /// Of a fix with several edits, so many changed lines are each left out on trial.
    pub(crate) const TRIMMED_LINES: usize = 12;
    /// After this share of its tries, a search spends as many on a clear partial fix, if it has one.
    pub(crate) const EARLY_SHARE: f64 = 0.15;
    /// After this share of its tries, a search for one edit gives way to one that builds on a partial
    /// fix, which gets the second share of what is left.
    pub(crate) const SINGLE_EDIT_SHARE: f64 = 0.5;
    pub(crate) const FURTHER_EDIT_SHARE: f64 = 0.6;

    /// Running the unedited program on the tests, to choose those that edits are screened on.
    pub(crate) const BASELINE: Duration = Duration::from_millis(800);
    /// So many failing tests tell how much an edit mends, and so many passing ones what it breaks.
    pub(crate) const SCREENING_TESTS: usize = 12;
    /// An edited program gets this long on a test, beyond three times what the unedited one took.
    pub(crate) const LEAST_NATIVE_RUN: Duration = Duration::from_millis(12);
    pub(crate) const LEAST_INTERPRETED_RUN: Duration = Duration::from_millis(40);
    /// An edit for a fault in memory is run under the sanitizers on so many tests.
    pub(crate) const SANITIZED_TESTS: usize = 24;
    /// The random tests that an edit must pass besides the suite, and the time for generating them.
    pub(crate) const FRESH_TESTS: usize = 32;
    pub(crate) const GENERATING: Duration = Duration::from_secs(2);
}

/// Deriving inputs from the given ones.
pub(crate) mod derived {
    use std::time::Duration;

    pub(crate) const TESTS: usize = 160;
    /// One run of the reference, and all runs of the jury's programs.
    pub(crate) const REFERENCE_RUN: Duration = Duration::from_millis(500);
    pub(crate) const ANSWERING: Duration = Duration::from_secs(4);
    /// The runs of an accepted or an edited program on them.
    pub(crate) const RUNS: Duration = Duration::from_secs(2);
}

/// Finding right programs, whose code may suggest edits.
pub(crate) mod donors {
    /// So many are taken from the jury, and as many from a class.
    pub(crate) const MOST: usize = 3;
    /// So many of a class's submissions, the first ones, are tried.
    pub(crate) const CLASSMATES_TRIED: usize = 12;
}

/// Building a source.
pub(crate) mod build {
    use std::time::Duration;

    use crate::run::Limits;

    pub(crate) const COMPILER: Limits =
        Limits { time: Duration::from_secs(60), memory_megabytes: 2048 };
    /// The longest source that the page takes. Most judges stop at a quarter of it.
    pub(crate) const MOST_PASTED_BYTES: usize = 256 << 10;
}

/// Tracing a wrong program for the story of its failure.
pub(crate) mod story {
    use std::time::Duration;

    use crate::source::SourceLanguage;

    /// The one run of the instrumented program.
    pub(crate) const RUN: Duration = Duration::from_secs(5);
    /// So many events are all recorded. Of later ones, only each probe's latest is.
    pub(crate) const FULL_EVENTS: usize = 10_000;
    /// The length of the output is recorded so many times, twice for each statement that prints.
    pub(crate) const OUTPUT_EVENTS: usize = 4_000;

    /// A program that does not end is stopped after so many events, and so always at the same spot.
    pub(crate) fn endless_events(language: SourceLanguage) -> usize {
        if language == SourceLanguage::Python { 300_000 } else { 3_000_000 }
    }
}
