//! What building has in common in every language: finding a tool, running it, and telling an error
//! in the source from a failure of the tool.

use std::borrow::Cow;
use std::env;
use std::path::{Path, PathBuf};

use quadrille::message;

use super::c_compiler::CCompiler;
use crate::backend::native::neutralize::neutralize;
use crate::backend::native::process::{Executable, Runner, tool_failure};
use crate::backend::{BuildSettings, Compilation};
use crate::budgets::build::COMPILER;
use crate::error::{Error, Result};
use crate::run::Ending;
use crate::source::Source;

/// What a compiler says when the fault is the machine's.
const MACHINE_ERRORS: [&str; 4] = [
    "No space left on device",
    "Disk quota exceeded",
    "File size limit exceeded",
    "File too large",
];

/// All that is needed to build one source, and edited copies of it.
#[derive(Clone)]
pub(crate) struct Toolchain {
    pub(crate) runner: Runner,
    pub(crate) source: Source,
    pub(crate) settings: BuildSettings,
    /// The compiler or interpreter.
    pub(crate) tool: PathBuf,
    /// What kind of compiler that is, if the language is C or C++.
    pub(crate) c_compiler: CCompiler,
    /// A folder with the headers that it lacks.
    pub(crate) missing_headers: Option<PathBuf>,
    /// The flags, or for Rust the edition, that the source needs. It is empty if the defaults will
    /// do.
    pub(crate) dialect: String,
    /// Whether each text must be neutralized before it runs, because programs cannot be confined
    /// here.
    pub(crate) neutralizes: bool,
}

/// What came of one compilation.
pub(crate) type Compiled = Compilation<Executable>;

impl Toolchain {
    /// The version of `text` that is safe to run, or else the part of it that cannot be
    /// neutralized.
    pub(crate) fn runnable<'a>(&self, text: &'a str) -> Result<Cow<'a, str>, String> {
        if let Some(part) = self.source.parts.first().filter(|_| self.neutralizes) {
            Err(part.file_name().to_string_lossy().into())
        } else if self.neutralizes {
            neutralize(text, self.source.language, &self.settings.flags).map(Cow::Owned)
        } else {
            Ok(text.into())
        }
    }

    /// Writes `text` to a new folder, under the source's own name.
    pub(crate) fn copy(&self, text: &str) -> Result<PathBuf> {
        let file = self.runner.folder()?.join(self.source.file_name());
        self.runner.write(&file, self.source.as_utf8(text)).map(|()| file)
    }

    /// The tool's command, set to print its messages in English and keep temporary files in
    /// `folder`.
    pub(crate) fn tool_in(&self, folder: &Path) -> Executable {
        let mut tool = Executable::in_folder(&self.tool, folder).variable("TMPDIR", folder);
        if cfg!(windows) {
            // The parts of a compiler that is off the search path find their libraries only there.
            let usual = env::var_os("PATH").unwrap_or_default();
            let own = self.tool.parent().map(PathBuf::from);
            let path = env::join_paths(own.into_iter().chain(env::split_paths(&usual)));
            tool = tool.variable("PATH", path.as_ref().unwrap_or(&usual));
            tool = tool.variable("TMP", folder).variable("TEMP", folder);
        }
        tool.variable("LC_ALL", if cfg!(target_os = "linux") { "C.UTF-8" } else { "C" })
            .variable("LANGUAGE", "C")
    }

    /// Runs a `compiler`, which makes `program` from `file` if it succeeds.
    pub(crate) fn run_compiler(
        &self,
        compiler: &Executable,
        file: &Path,
        program: Executable,
    ) -> Result<Compiled> {
        let execution = self.runner.execute(compiler, b"", COMPILER)?;
        let mut messages = execution.stderr().replace("\r\n", "\n");
        let ending = execution.ending.clone();
        let is_built = ending == Ending::Success;
        if !is_built && MACHINE_ERRORS.iter().any(|error| messages.contains(error)) {
            return Err(self.tool_failure(&messages));
        }
        match ending {
            // On a full disk, a compiler cannot even say why it fails.
            Ending::Crashed(how) if messages.trim().is_empty() => {
                let failed = message!("run-compiler-failed", how).text(self.runner.language);
                // Java's virtual machine complains on standard output.
                return Err(self.tool_failure(&format!(
                    "{failed}\n{}",
                    quadrille::text::decode(&execution.output)
                )));
            }
            Ending::Success | Ending::Crashed(_) => {}
            _ => messages = message!("run-compiler-stopped").text(self.runner.language),
        }
        // A confined linker cannot make its output executable, so that is done here. It may fail
        // harmlessly, since a syntax check leaves no file.
        #[cfg(unix)]
        if is_built && program.is_native && self.runner.is_confined() {
            let mode = std::os::unix::fs::PermissionsExt::from_mode(0o700);
            let _ = std::fs::set_permissions(&program.path, mode);
        }
        let file_name = file.file_name().unwrap_or_default().to_string_lossy().into();
        Ok(Compiled { program: is_built.then_some(program), messages, file_name })
    }

    /// The error for a tool that fails through no fault of the source.
    pub(crate) fn tool_failure(&self, messages: &str) -> Error {
        tool_failure(&self.tool, messages)
    }
}
