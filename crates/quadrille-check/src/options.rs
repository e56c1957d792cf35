//! What a caller may choose about a check.

use std::path::PathBuf;
use std::time::Duration;

use quadrille::judge::{Compare, TestOptions};
use quadrille::message::Language;
use quadrille::{Control, Threads};

/// How programs are checked. The default is what `quadrille check` does without flags.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The seed of the random tests, and whether tests may go beyond the statement.
    pub tests: TestOptions,
    /// How many random tests follow the designed ones, in place of the usual number.
    pub random_tests: Option<usize>,
    /// Files with inputs of one's own, which are tried first.
    pub inputs: Vec<PathBuf>,
    /// What is forgiven in the output, in place of what the problem's judge forgives.
    pub compare: Option<Compare>,
    /// The absolute or relative error that a real number may have. It needs a problem of one's own.
    pub tolerance: Option<f64>,
    /// The processor time for one input, in place of the judge's.
    pub time_limit: Option<Duration>,
    /// The memory in units of 2²⁰ bytes, in place of the judge's.
    pub memory_megabytes: Option<u64>,
    /// The compiler or interpreter, or the folder that it is installed in, in place of the one that
    /// would be found. Sources in other languages get their usual one.
    pub compiler: Option<PathBuf>,
    /// More flags for the compiler, or for Python itself.
    pub compiler_flags: Vec<String>,
    /// The outer limit on the search for an edit. With zero there is no search.
    pub search_time: Duration,
    /// For a problem of one's own, a program that answers any input.
    pub reference: Option<PathBuf>,
    /// For a problem of one's own, a program that prints a random input for a seed.
    pub generator: Option<PathBuf>,
    /// For a problem of one's own, a program that tells whether an input is valid.
    pub validator: Option<PathBuf>,
    /// For a problem of one's own, a program that judges an output.
    pub checker: Option<PathBuf>,
    /// The language in which a crash is described.
    pub language: Language,
    /// How many runs go on at once. The result does not depend on it.
    pub threads: Threads,
    /// Whether a single program is kept from the user's files and the network, as a class always is.
    pub confine: bool,
    /// Whether a class runs with the user's own rights, without confinement.
    pub trust: bool,
    /// Hears of the progress, and can cancel the work or give it a deadline.
    pub control: Control,
    /// The `quadrille` command, for a program that cannot call
    /// [`serve_as_supervisor`](crate::serve_as_supervisor) and does not have that command on its path.
    pub supervisor: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            tests: TestOptions::default(),
            random_tests: None,
            inputs: Vec::new(),
            compare: None,
            tolerance: None,
            time_limit: None,
            memory_megabytes: None,
            compiler: None,
            compiler_flags: Vec::new(),
            search_time: Duration::from_secs(20),
            reference: None,
            generator: None,
            validator: None,
            checker: None,
            language: Language::default(),
            threads: Threads::default(),
            confine: false,
            trust: false,
            control: Control::new(),
            supervisor: None,
        }
    }
}

impl Options {
    /// The programs that are named for a problem of one's own.
    pub(crate) fn jury_programs(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.reference, &self.generator, &self.validator, &self.checker].into_iter().flatten()
    }
}
