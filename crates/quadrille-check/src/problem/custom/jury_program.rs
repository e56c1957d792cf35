//! One of the jury's programs. Its failure is an error, and never a verdict.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use quadrille::message;
use quadrille::message::Message;
use quadrille::text::printable;

use super::bytes::{MOST_FILE_BYTES, without_crlf};
use super::resources::Resources;
use crate::backend::native::NativeProgram;
use crate::backend::native::process::{Executable, Runner, name_of};
use crate::backend::native::toolchain::BuiltSource;
use crate::backend::{BuildSettings, PasteBackend, Tool};
use crate::budgets::problem::JURY_RUN;
use crate::error::{Error, Result};
use crate::project::Project;
use crate::run::{Ending, Limits, Run};
use crate::source::Source;

const MEMORY_MEGABYTES: u64 = 2048;

/// How many lines of a program's standard error are shown.
const MOST_LINES: usize = 8;

/// What a program is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Reference,
    Generator,
    Validator,
    Checker,
}

pub(crate) struct JuryProgram {
    role: Role,
    /// A source, an executable, or a folder. Of a pasted source it is only the name.
    path: PathBuf,
    origin: Origin,
    program: OnceLock<Result<Arc<dyn Tool>>>,
}

enum Origin {
    /// With what its package adds to it, if it comes with one.
    Files(Option<Arc<Resources>>, Runner),
    Pasted(Source, Arc<dyn PasteBackend>),
}

impl JuryProgram {
    /// It is built when it is first needed.
    pub(crate) fn new(
        role: Role,
        path: &Path,
        resources: Option<&Arc<Resources>>,
        runner: &Runner,
    ) -> Self {
        let origin = Origin::Files(resources.cloned(), runner.allowing_output(MOST_FILE_BYTES));
        Self { role, path: path.into(), origin, program: OnceLock::new() }
    }

    pub(crate) fn pasted(role: Role, source: &Source, backend: &Arc<dyn PasteBackend>) -> Self {
        let origin = Origin::Pasted(source.clone(), backend.clone());
        Self { role, path: source.path.clone(), origin, program: OnceLock::new() }
    }

    /// Such as "the generator gen.py".
    pub(crate) fn title(&self) -> Message {
        let id = match self.role {
            Role::Reference => "jury-reference",
            Role::Generator => "jury-generator",
            Role::Validator => "jury-validator",
            Role::Checker => "jury-checker",
        };
        message!(id, name = name_of(&self.path))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Its source, if it is a single one.
    pub(crate) fn source(&self) -> Option<Source> {
        match &self.origin {
            Origin::Files(..) => Source::open(&self.path).ok().flatten(),
            Origin::Pasted(source, _) => Some(source.clone()),
        }
    }

    /// Builds it, unless that has been done.
    pub(crate) fn program(&self) -> Result<&dyn Tool> {
        let built = self.program.get_or_init(|| match &self.origin {
            Origin::Files(resources, runner) => {
                let executable = self.build(resources.as_deref(), runner);
                runner.check_control()?;
                Ok(Arc::new(NativeProgram(runner.clone(), executable?)) as _)
            }
            Origin::Pasted(source, backend) => {
                let compiled = backend.build_tool(source, MOST_FILE_BYTES)?;
                compiled.program.ok_or_else(|| does_not_compile(&compiled.messages))
            }
        });
        built.as_deref().map_err(|error| match error {
            stop if stop.is_stop() => stop.clone(),
            _ => {
                Error::Problem(message!("jury-unfit", who = self.title(), cause = error.message()))
            }
        })
    }

    fn build(&self, resources: Option<&Resources>, runner: &Runner) -> Result<Executable> {
        let has_script = ["build", "run"].iter().any(|script| self.path.join(script).is_file());
        let path = match resources {
            Some(resources) if self.role != Role::Reference => {
                resources.copy(&self.path, runner)?
            }
            _ if has_script => Resources::default().copy(&self.path, runner)?,
            _ => self.path.clone(),
        };
        if has_script {
            return Self::build_by_script(&path, runner);
        }
        let source = if path.is_dir() {
            Some(Project::open(&path)?.single()?)
        } else {
            Source::open(&path)?
        };
        let Some(mut source) = source else { return Executable::file(&path) };
        if let Some(resources) = resources.filter(|_| self.role == Role::Reference) {
            source = resources.add_to(&source, runner)?;
        }
        let mut flags = Vec::new();
        if source.language.is_c_or_cpp() {
            // `<testlib.h>` is written as often as `"testlib.h"`.
            source.headers.push(source.folder().join("testlib.h"));
            // On Windows, testlib's validators would demand CRLF, which no test has.
            flags.extend(cfg!(windows).then(|| "-DFOR_LINUX".into()));
        }
        let settings = BuildSettings::for_tool(flags);
        let compiled = BuiltSource::new(runner, &source, settings)?.compiled;
        // Hydro supplies the header itself, so its packages come without it.
        let lacks_testlib =
            compiled.diagnostics().iter().any(|it| it.is_error && it.text.contains("testlib.h"));
        if lacks_testlib && compiled.program.is_none() {
            return Err(Error::Problem(message!("jury-needs-testlib")));
        }
        compiled.program.ok_or_else(|| does_not_compile(&compiled.messages))
    }

    /// Runs the `build` script in our copy of the program's folder, which leaves a `run` file there.
    fn build_by_script(folder: &Path, runner: &Runner) -> Result<Executable> {
        let script = |name: &str| {
            let path = folder.join(name);
            // Archives often lose the permission to execute.
            #[cfg(unix)]
            let _ = fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o700));
            // The shell also starts a script that lacks its `#!` line.
            Executable::in_folder("sh", folder).arguments(["-c", r#""$0" "$@""#]).argument(path)
        };
        if folder.join("build").is_file() {
            let limits = Limits { time: 3 * JURY_RUN, memory_megabytes: MEMORY_MEGABYTES };
            let execution = runner.execute(&script("build"), b"", limits)?;
            if execution.ending != Ending::Success || fs::metadata(folder.join("run")).is_err() {
                return Err(does_not_compile(&execution.stderr()));
            }
        }
        Ok(script("run"))
    }

    pub(crate) fn execute(
        &self,
        arguments: &[OsString],
        input: &[u8],
        time: Duration,
    ) -> Result<Run> {
        let limits = Limits { time, memory_megabytes: MEMORY_MEGABYTES };
        self.program()?.execute(arguments, input, limits)
    }

    /// What it prints on an `occasion`, if it ends well, and the time that it takes.
    pub(crate) fn output(
        &self,
        arguments: &[OsString],
        input: &[u8],
        occasion: &Message,
    ) -> Result<(Vec<u8>, Duration)> {
        let execution = self.execute(arguments, input, JURY_RUN)?;
        match execution.ending {
            Ending::Success => Ok((without_crlf(&execution.output), execution.time)),
            _ => Err(self.failure(&execution, occasion.clone())),
        }
    }

    /// As a validator, whether it takes `input`. In a package, only status 42 says so.
    pub(crate) fn validate(&self, input: &[u8], arguments: &[String]) -> Result<(bool, Run)> {
        let arguments: Vec<_> = arguments.iter().map(Into::into).collect();
        let execution = self.execute(&arguments, input, JURY_RUN)?;
        let is_packaged = matches!(self.origin, Origin::Files(Some(_), _));
        let is_valid = execution.status == Some(42) || execution.status == Some(0) && !is_packaged;
        Ok((is_valid, execution))
    }

    /// The error for a run that did not end well.
    pub(crate) fn failure(&self, execution: &Run, occasion: Message) -> Error {
        let who = self.title();
        Error::Problem(match &execution.ending {
            Ending::Crashed(how) | Ending::OutOfMemory(how) => {
                message!("jury-crashes", who, occasion, how, said = quotation(&execution.stderr()))
            }
            Ending::Flooded => message!("jury-floods", who, occasion, most = MOST_FILE_BYTES >> 20),
            _ => message!("jury-hangs", who, occasion, seconds = JURY_RUN.as_secs()),
        })
    }
}

fn does_not_compile(said: &str) -> Error {
    Error::Problem(message!("jury-does-not-compile", said = quotation(said)))
}

/// The first lines of `said`, and the last, where Python puts what matters.
pub(crate) fn quotation(said: &str) -> String {
    let mut lines: Vec<_> = said.lines().filter(|line| !line.trim().is_empty()).collect();
    if lines.len() > MOST_LINES {
        lines.splice(MOST_LINES - 2..lines.len() - 1, ["…"]);
    }
    lines.iter().map(|line| format!("\n  {:.300}", printable(line))).collect()
}
