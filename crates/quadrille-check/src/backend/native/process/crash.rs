//! Crash classification: decides whether a run that ended badly was the program's own crash, a lack
//! of memory, or a runtime that could not start. Only the first two are verdicts on the program.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::sync::atomic::Ordering;

use quadrille::{message, text};

use super::executable::{Executable, name_of};
use super::protocol::End;
use super::runner::Runner;
use super::{startup, system};
use crate::error::{Error, Result};
use crate::run::{Ending, Limits, Run, crash_excerpt};

impl Runner {
    /// Runs a user's `program` once. A crash comes with the relevant lines of its standard error.
    ///
    /// # Errors
    /// If it cannot be started, the temporary folder fails, or work should end.
    pub(crate) fn run(&self, program: &Executable, input: &[u8], limits: Limits) -> Result<Run> {
        self.run_keeping_stderr(program, input, limits).map(Run::without_idle_stderr)
    }

    /// Like [`run`](Self::run), but the result has standard error however the program ends.
    pub(crate) fn run_keeping_stderr(
        &self,
        program: &Executable,
        input: &[u8],
        limits: Limits,
    ) -> Result<Run> {
        // As on a judge, no run finds the files of another.
        let own = program.folder.as_ref().map(|_| self.folder()).transpose()?;
        let program = Executable { folder: own.clone().map(Into::into), ..program.clone() };
        let mut execution = self.execute(&program, input, limits)?;
        let _ = own.map(fs::remove_dir_all);
        if let Ending::Crashed(how) = &execution.ending {
            if let Some(printed) = self.failure_to_start(&program, &execution, limits)? {
                return Err(tool_failure(&program.path, &printed));
            }
            let how = format!("{how}{}", self.stack_note(&program, how, limits));
            execution.ending = self.crash(&how, &execution.stderr(), limits)?;
        }
        Ok(execution)
    }

    /// A line for a crash that may be an overflow of a stack that is smaller than a judge's.
    fn stack_note(&self, program: &Executable, how: &str, limits: Limits) -> String {
        let may_overflow =
            program.is_native && how == message!("run-bad-memory-access").text(self.language);
        let most = system::most_stack_megabytes().filter(|&most| most < limits.memory_megabytes);
        let note = most.filter(|_| may_overflow).map(|most| message!("run-small-stack", most));
        note.map(|note| format!("\n{}", note.text(self.language))).unwrap_or_default()
    }

    /// The runtime's error message, if the `crash` was its failure to start and not the program's
    /// fault.
    fn failure_to_start(
        &self,
        program: &Executable,
        crash: &Run,
        limits: Limits,
    ) -> Result<Option<String>> {
        let error_output = crash.stderr();
        // Java's virtual machine complains on standard output.
        let printed = format!("{error_output}\n{}", text::decode(&crash.output));
        if let Some(failure) = startup::known_failure(&printed) {
            return Ok(Some(failure.into()));
        }
        let is_in_doubt = !program.runtime_starts.load(Ordering::Relaxed);
        let Some(script) = startup::script_of(program).filter(|_| is_in_doubt) else {
            return Ok(None);
        };
        // If an empty script fails in the same way, the program has played no part.
        let folder = self.folder()?;
        let empty =
            folder.join(Path::new(&program.arguments[script]).file_name().unwrap_or_default());
        self.write(&empty, "")?;
        let mut baseline = program.clone();
        baseline.arguments[script] = empty.into();
        baseline.folder = baseline.folder.map(|_| folder.into());
        let baseline = self.execute(&baseline, b"", limits)?;
        let fails_alike = baseline.ending == crash.ending
            && startup::is_same_message(&baseline.stderr(), &error_output);
        program.runtime_starts.fetch_or(baseline.ending == Ending::Success, Ordering::Relaxed);
        Ok(fails_alike.then_some(error_output))
    }

    /// Describes a crash by `how` it ended and an excerpt of its standard error. A runtime's report
    /// that memory ran out counts as exceeding the limit, unless the machine itself had too little.
    fn crash(&self, how: &str, error_output: &str, limits: Limits) -> Result<Ending> {
        let excerpt = crash_excerpt(error_output);
        let mentions = |signs: &[&str]| signs.iter().any(|sign| excerpt.contains(sign));
        if !mentions(&["java.lang.OutOfMemoryError", "\nMemoryError", "std::bad_alloc"]) {
            return Ok(Ending::Crashed(format!("{how}{excerpt}")));
        }
        match system::address_space_megabytes() {
            Some(room) if room < limits.memory_megabytes || mentions(&["native thread"]) => {
                Err(Error::Machine(message!("run-no-address-space", room)))
            }
            _ => Ok(self.ending(End::OutOfMemory, limits)),
        }
    }
}

/// The error for a `tool` that fails through no fault of the program, with the start of what it `printed`.
pub(crate) fn tool_failure(tool: impl AsRef<OsStr>, printed: &str) -> Error {
    let lines = printed.lines().filter(|line| !line.trim().is_empty()).take(4);
    let printed: String = lines.map(|line| format!("\n  {:.300}", text::printable(line))).collect();
    Error::Machine(message!("run-tool-broken", tool = name_of(tool), said = printed))
}
