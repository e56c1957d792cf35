//! Runs Python in Pyodide. Its memory is saved once it has started, and is put back before each run,
//! so every run is a fresh one.

use std::ffi::OsString;
use std::sync::{Arc, Once};
use std::time::Duration;

use quadrille::message::Message;
use quadrille::text::printable;
use quadrille::{Control, message};
use serde_json::json;

use super::host::{self, Exit};
use super::outcome::{Context, End, command, explained, megabytes, refuel, unsupported};
use super::wasm::meter_interpreter;
use crate::backend::dialects::READ_PYTHON;
use crate::backend::{
    Build, BuildSettings, Compilation, Flavour, ForkServer, Harness, Observation, Program,
    RunRequest, Sandbox, Tool,
};
use crate::budgets::build::COMPILER;
use crate::error::{Error, Result};
use crate::run::{Limits, Run, most_output};
use crate::source::Source;

/// The interpreter's own memory, in bytes.
const BASE_MEMORY: u64 = 32 << 20;

/// `runner.py` ends with this status, and the module's name on standard error, if a module is missing
/// that a judge may have.
const LACKS_MODULE: i32 = 97;

/// What stands before the lines that `runner.py` reports on standard error.
const LINES_MARK: &str = "\n@lines";

/// Pyodide's WebAssembly module, made to count its instructions. The host starts Pyodide with it.
///
/// # Errors
/// If `bytes` are no such module.
pub fn meter_python(bytes: &[u8]) -> Result<Vec<u8>> {
    meter_interpreter(bytes).map_err(|error| {
        Error::Machine(message!("run-tool-broken", tool = "Pyodide", said = error.to_string()))
    })
}

pub(super) fn build(
    context: Context,
    source: &Source,
    settings: BuildSettings,
) -> Result<PythonBuild> {
    let script = Script { context, name: source.name.clone(), text: source.as_utf8(&source.text) };
    let compilation = script.compile(None)?.map(|program| program as _);
    Ok(PythonBuild { script, source: source.clone(), settings, compilation })
}

pub(super) fn tool(context: Context, source: &Source) -> Result<Compilation<Arc<Script>>> {
    Script { context, name: source.name.clone(), text: source.as_utf8(&source.text) }.compile(None)
}

#[derive(Clone)]
pub(super) struct Script {
    context: Context,
    name: String,
    text: String,
}

impl Script {
    /// Checks the syntax, by the grammar of an old `version` if there is one.
    fn compile(&self, version: Option<&str>) -> Result<Compilation<Arc<Self>>> {
        let reader = Self { name: "read.py".into(), text: READ_PYTHON.into(), ..self.clone() };
        static INSTALL: Once = Once::new();
        INSTALL.call_once(|| {
            let runner = json!(include_str!("runner.py"));
            change_saved(&format!("import sys\nsys.modules['quadrille'] = quadrille = type(sys)('quadrille')\nexec({runner}, vars(quadrille))"));
            reader.prepare();
        });
        let arguments = ["/dev/stdin"].into_iter().chain(version).map(Into::into);
        let run = reader.execute(&Vec::from_iter(arguments), self.text.as_bytes(), COMPILER)?;
        let program = (run.status == Some(0)).then(|| Arc::new(self.clone()));
        program.as_ref().inspect(|program| program.prepare());
        let messages = run.stderr().replace("/dev/stdin", &self.name);
        Ok(Compilation { program, messages, file_name: self.name.clone() })
    }

    /// Compiles the text and imports its modules once, for all runs.
    fn prepare(&self) {
        change_saved(&format!("quadrille.prepare({}, {})", json!(self.name), json!(self.text)));
    }

    fn start(
        &self,
        arguments: &[OsString],
        input: &[u8],
        limits: Limits,
        is_traced: bool,
    ) -> Result<Exit> {
        self.context.control.check()?;
        let [command, text] = [&command(&self.name, arguments), &self.text].map(|text| json!(text));
        let code = format!("quadrille.run({command}.split(), {text}, {})", u8::from(is_traced));
        let memory = BASE_MEMORY + (megabytes(limits.memory_megabytes) << 20);
        host::restore_python();
        host::write(host::INPUT, input);
        refuel(limits.time);
        Ok(host::python(&code, most_output(self.context.most_output, input), memory))
    }
}

/// Runs `code` for its effect on the interpreter's saved state.
fn change_saved(code: &str) {
    host::restore_python();
    refuel(COMPILER.time);
    if matches!(host::python(code, u64::MAX, u64::MAX), Exit::Status(0)) {
        host::save_python();
    }
}

impl Tool for Script {
    fn execute(&self, arguments: &[OsString], input: &[u8], limits: Limits) -> Result<Run> {
        let exit = self.start(arguments, input, limits, false)?;
        let end = End::of(&exit);
        let mut run = self.context.finished(end, limits);
        let stderr = run.stderr();
        let last_words = stderr.lines().last().unwrap_or_default();
        match (exit, end) {
            (Exit::Denied(name), _) => Err(unsupported(message!("run-browser-system", name))),
            (_, End::TooDeep) => Err(unsupported(message!("run-browser-too-deep"))),
            (_, End::Status(LACKS_MODULE)) => {
                Err(unsupported(message!("run-browser-module", name = printable(last_words))))
            }
            (_, End::Status(1)) if last_words.starts_with("MemoryError") => {
                run.ending = self.context.finished(End::OutOfMemory, limits).ending;
                Ok(run)
            }
            _ => Ok(run),
        }
    }
}

impl Program for Script {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.run_keeping_stderr(input, limits).map(Run::without_idle_stderr)
    }

    fn run_keeping_stderr(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.execute(&[], input, limits).map(explained)
    }
}

#[derive(Clone)]
pub(super) struct PythonBuild {
    script: Script,
    source: Source,
    settings: BuildSettings,
    compilation: Compilation,
}

impl PythonBuild {
    fn with_text(&self, text: &str) -> Script {
        Script { text: self.source.as_utf8(text), ..self.script.clone() }
    }
}

impl Build for PythonBuild {
    fn source(&self) -> &Source {
        &self.source
    }

    fn compilation(&self) -> &Compilation {
        &self.compilation
    }

    fn dialect_warnings(&self) -> Result<Vec<Message>> {
        let old = self.settings.old_compilers.filter(|_| self.compilation.program.is_some());
        let Some((judge, version)) = old.and_then(|old| Some((old.judge, old.python?))) else {
            return Ok(Vec::new());
        };
        let compiled = self.script.compile(Some(version))?;
        Ok(Vec::from_iter(compiled.too_new_for(judge, format!("Python {version}"))))
    }

    fn compile(&self, text: &str, _: Flavour) -> Result<Compilation> {
        Ok(self.with_text(text).compile(None)?.map(|program| program as _))
    }

    fn harness(&self) -> Result<Box<dyn Harness>> {
        Ok(Box::new(self.clone()))
    }

    fn sandbox(&self, _: &str, control: &Control) -> Result<Sandbox> {
        let mut sandbox = self.clone();
        sandbox.script.context.control = control.clone();
        Ok(Sandbox::Ready(Box::new(sandbox)))
    }
}

impl Harness for PythonBuild {
    fn takes_schemata(&self) -> bool {
        false
    }

    fn start(&self) -> Result<Box<dyn ForkServer>> {
        Ok(Box::new(self.clone()))
    }

    fn start_with_original(&self) -> Result<Option<Box<dyn ForkServer>>> {
        self.start().map(Some)
    }
}

impl ForkServer for PythonBuild {
    fn load(&mut self, text: &str) -> Result<Compilation<()>> {
        self.script = self.with_text(text);
        Ok(Compilation { program: Some(()), ..Compilation::rejected() })
    }

    fn run(&mut self, request: RunRequest) -> Result<Observation> {
        let limits =
            Limits { time: request.time, memory_megabytes: self.settings.memory_megabytes };
        let end =
            End::of(&self.script.start(&[], request.input, limits, request.wants_coverage)?);
        let mut run = self.script.context.finished(end, limits);
        if matches!(end, End::TimedOut | End::Flooded | End::OutOfMemory) {
            // This runs on top of the stopped program, as the handler of a signal would.
            refuel(Duration::from_millis(50));
            host::python("quadrille.report_lines()", u64::MAX, u64::MAX);
            run.errors = host::read(host::ERRORS);
        }
        let stderr = run.stderr();
        let lines = stderr.rsplit_once(LINES_MARK).map_or("", |(_, lines)| lines);
        let locations = lines.split_whitespace().filter_map(|line| line.parse().ok()).collect();
        Ok(Observation { run: Run { errors: Vec::new(), ..run }, locations })
    }
}
