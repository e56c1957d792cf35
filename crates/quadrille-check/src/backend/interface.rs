//! What a backend has to offer.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use quadrille::judge::OldCompilers;
use quadrille::message::Message;
use quadrille::text::printable;
use quadrille::{Control, message};

use super::diagnostics::{Diagnostic, diagnostics};
use crate::error::Result;
use crate::run::{Limits, Run};
use crate::source::Source;

/// A line that ends the code which a stage has put before a source in C or C++. A backend that adapts
/// the user's code to its machine leaves all before it alone.
pub(crate) const END_OF_PRELUDE: &str = "/* The user's source follows. */\n";

/// Builds sources.
pub(crate) trait Backend {
    /// Builds `source` as a judge would. A compile error is no error here, but part of the result.
    fn build(&self, source: &Source, settings: BuildSettings) -> Result<Box<dyn Build>>;
}

/// Builds sources that have no files, because they were pasted into the page.
pub(crate) trait PasteBackend: Send + Sync {
    /// The backend for the checked program, which may print so many bytes if that is more than usual.
    fn for_submission(&self, most_output: u64) -> Box<dyn Backend + '_>;

    /// Builds one of the jury's programs, which may print so many bytes.
    fn build_tool(&self, source: &Source, most_output: u64) -> Result<Compilation<Arc<dyn Tool>>>;
}

/// One of the jury's programs, such as a generator.
pub(crate) trait Tool: Send + Sync {
    /// Runs it once. The result has all of its standard error, and a crash is not interpreted.
    fn execute(&self, arguments: &[OsString], input: &[u8], limits: Limits) -> Result<Run>;
}

/// How a source is built.
#[derive(Clone)]
pub(crate) struct BuildSettings {
    /// The user's own flags for the compiler, or for Python itself.
    pub(crate) flags: Vec<String>,
    /// The memory limit, which is also the size of Java's heap.
    pub(crate) memory_megabytes: u64,
    /// The judge's compilers, if they are old.
    pub(crate) old_compilers: Option<OldCompilers>,
}

impl BuildSettings {
    /// For one of the jury's programs.
    pub(crate) fn for_tool(flags: Vec<String>) -> Self {
        Self { flags, memory_megabytes: 1024, old_compilers: None }
    }
}

/// Something that can be run.
pub(crate) trait Program: Send + Sync {
    /// Runs it once, from a fresh start.
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run>;

    /// The same, but standard error is kept even if the program does not crash.
    fn run_keeping_stderr(&self, input: &[u8], limits: Limits) -> Result<Run>;
}

/// A source that has been through its compiler, and the means to build it again in other ways.
pub(crate) trait Build: Send + Sync {
    /// The source. Its language is the one that it was built in, which may not be that of its name.
    fn source(&self) -> &Source;

    /// What came of building it.
    fn compilation(&self) -> &Compilation;

    /// Warnings that today's compiler, or else the judge's, would not take the source.
    fn dialect_warnings(&self) -> Result<Vec<Message>>;

    /// Builds `text` in the source's place, with the same compiler and dialect.
    fn compile(&self, text: &str, flavour: Flavour) -> Result<Compilation>;

    /// The harness for running the source, or other texts in its place, many times.
    fn harness(&self) -> Result<Box<dyn Harness>>;

    /// This build for edited copies of `text`. An edit can switch on any code in a source, so the
    /// programs of the new build cannot touch the user's files. Its work ends when `control` says so.
    fn sandbox(&self, text: &str, control: &Control) -> Result<Sandbox>;
}

/// The ways of building a text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flavour {
    /// As the judge does.
    Judge,
    /// With the compiler's checks for memory errors and undefined behaviour. Each run reports what they
    /// find on standard error, and so does a run that is stopped.
    Sanitizers,
}

/// Whether edited programs can be run safely.
pub(crate) enum Sandbox {
    Ready(Box<dyn Build>),
    /// The message says what in the source stands in the way.
    Impossible(Message),
}

/// What came of one compilation.
#[derive(Clone)]
pub(crate) struct Compilation<P = Arc<dyn Program>> {
    /// The program, unless the source was rejected.
    pub(crate) program: Option<P>,
    /// The compiler's errors and warnings.
    pub(crate) messages: String,
    /// The name by which those, and the program's stack traces, know the source.
    pub(crate) file_name: String,
}

impl<P> Compilation<P> {
    /// For a text that never came before a compiler.
    pub(crate) fn rejected() -> Self {
        Self { program: None, messages: String::new(), file_name: String::new() }
    }

    pub(crate) fn diagnostics(&self) -> Vec<Diagnostic<'_>> {
        diagnostics(&self.messages, &self.file_name)
    }

    /// The first error with its line, or else the compiler's last words.
    pub(super) fn first_error(&self) -> Message {
        match self.diagnostics().iter().find(|diagnostic| diagnostic.is_error) {
            Some(error) => {
                message!("run-error-at", line = error.line, text = printable(error.text))
            }
            None => {
                message!(
                    "input-other",
                    cause = printable(self.messages.lines().last().unwrap_or(""))
                )
            }
        }
    }

    /// A warning if this compilation, in the old `version` that a `judge` has, has rejected the source.
    /// A failure with no error in the source only means that the compiler cannot emulate the old one.
    pub(super) fn too_new_for(&self, judge: &str, version: String) -> Option<Message> {
        let is_rejected = self.diagnostics().iter().any(|diagnostic| diagnostic.is_error);
        is_rejected
            .then(|| message!("run-only-new-compiler", judge, version, error = self.first_error()))
    }

    pub(crate) fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Compilation<Q> {
        let Self { program, messages, file_name } = self;
        Compilation { program: program.map(convert), messages, file_name }
    }
}

/// Starts fork servers for one source.
pub(crate) trait Harness: Send + Sync {
    /// Whether one program can hold many edits, of which each run chooses one.
    fn takes_schemata(&self) -> bool;

    /// A fork server without a program.
    fn start(&self) -> Result<Box<dyn ForkServer>>;

    /// A fork server with the unedited program, unless that cannot run in one.
    fn start_with_original(&self) -> Result<Option<Box<dyn ForkServer>>>;
}

/// Runs one program many times without starting it anew. No failure is believed of such a run.
pub(crate) trait ForkServer: Send {
    /// Makes `text` the program that is run. That has worked if the result has a program.
    fn load(&mut self, text: &str) -> Result<Compilation<()>>;

    fn run(&mut self, request: RunRequest) -> Result<Observation>;
}

/// What is wanted of a run in a fork server.
#[derive(Clone, Copy, Default)]
pub(crate) struct RunRequest<'a> {
    pub(crate) input: &'a [u8],
    pub(crate) time: Duration,
    pub(crate) wants_coverage: bool,
    /// In a schema, the mutant's number and the slots that it changes. Mutant 0 changes nothing.
    pub(crate) mutant: (usize, &'a [usize]),
}

/// A run in a fork server. A crash comes without its description.
pub(crate) struct Observation {
    pub(crate) run: Run,
    /// The slots that were reached, or in Python the lines. After a timeout in Python or Java, these
    /// are the lines on the stack instead.
    pub(crate) locations: Vec<usize>,
}
