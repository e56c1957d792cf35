//! Adapter: implements the backend's traits with this machine's toolchains, runner and fork
//! servers. The stages of a check see only those traits.

use std::ffi::OsString;
use std::sync::Arc;

use quadrille::Control;
use quadrille::message::Message;

use super::{isolation, sanitizers};
use crate::backend::native::fork_server::NativeHarness;
use crate::backend::native::process::{Executable, Runner};
use crate::backend::native::toolchain::{BuiltSource, Toolchain};
use crate::backend::{
    Backend, Build, BuildSettings, Compilation, Flavour, Harness, Program, Sandbox, Tool,
};
use crate::error::Result;
use crate::run::{Limits, Run};
use crate::source::Source;

/// Builds and runs in one runner's scratch folder, and within its confinement.
pub(crate) struct NativeBackend(pub(crate) Runner);

impl Backend for NativeBackend {
    fn build(&self, source: &Source, settings: BuildSettings) -> Result<Box<dyn Build>> {
        let mut built = BuiltSource::new(&self.0, source, settings.clone())?;
        if built.compiled.program.is_none() && !source.parts.is_empty() {
            // The other sources may be drafts that the program does not need.
            let alone = Source { parts: Vec::new(), ..source.clone() };
            let alone = BuiltSource::new(&self.0, &alone, settings)?;
            built = if alone.compiled.program.is_some() { alone } else { built };
        }
        let built = Arc::new(built);
        let toolchain = built.toolchain.clone();
        let compilation = runnable(&toolchain, built.compiled.clone());
        Ok(Box::new(NativeBuild { built, toolchain, compilation, is_sandbox: false }))
    }
}

/// An executable, and the runner that it is run by.
pub(crate) struct NativeProgram(pub(crate) Runner, pub(crate) Executable);

impl Program for NativeProgram {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.0.run(&self.1, input, limits)
    }

    fn run_keeping_stderr(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.0.run_keeping_stderr(&self.1, input, limits)
    }
}

impl Tool for NativeProgram {
    fn execute(&self, arguments: &[OsString], input: &[u8], limits: Limits) -> Result<Run> {
        self.0.execute(&self.1.clone().arguments(arguments), input, limits)
    }
}

struct NativeBuild {
    built: Arc<BuiltSource>,
    /// Compiles edited versions of the source. In a sandbox this is an isolated copy of the
    /// toolchain that built the original.
    toolchain: Toolchain,
    compilation: Compilation,
    is_sandbox: bool,
}

impl Build for NativeBuild {
    fn source(&self) -> &Source {
        &self.toolchain.source
    }

    fn compilation(&self) -> &Compilation {
        &self.compilation
    }

    fn dialect_warnings(&self) -> Result<Vec<Message>> {
        self.built.dialect_warnings()
    }

    fn compile(&self, text: &str, flavour: Flavour) -> Result<Compilation> {
        let toolchain = &self.toolchain;
        let Ok(neutralized) = toolchain.runnable(text) else { return Ok(Compilation::rejected()) };
        if flavour == Flavour::Sanitizers {
            // The user's own file keeps its encoding, which a copy would not.
            let is_original = neutralized == self.source().text;
            let file =
                if is_original { self.built.file.clone() } else { toolchain.copy(&neutralized)? };
            return sanitizers::compile(toolchain, &file);
        }
        // The compiler's messages must describe the text that the user would see, but only the
        // neutralized text may run. So both are compiled.
        let mut compiled = toolchain.compile_text(text)?;
        if toolchain.neutralizes && compiled.program.is_some() {
            compiled.program = toolchain.compile_text(&neutralized)?.program;
        }
        Ok(runnable(toolchain, compiled))
    }

    fn harness(&self) -> Result<Box<dyn Harness>> {
        let mut harness = NativeHarness::new(&self.built, self.toolchain.clone())?;
        if self.is_sandbox {
            harness.precompile_in_background();
        }
        Ok(Box::new(Arc::new(harness)))
    }

    fn sandbox(&self, text: &str, control: &Control) -> Result<Sandbox> {
        let runner = self.toolchain.runner.with_control(control);
        let toolchain = isolation::isolated(&Toolchain { runner, ..self.toolchain.clone() });
        if let Some(obstacle) = isolation::obstacle(&toolchain, text)? {
            return Ok(Sandbox::Impossible(obstacle));
        }
        let built = self.built.clone();
        let compilation = self.compilation.clone();
        Ok(Sandbox::Ready(Box::new(Self { built, toolchain, compilation, is_sandbox: true })))
    }
}

fn runnable(toolchain: &Toolchain, compiled: Compilation<Executable>) -> Compilation {
    compiled.map(|executable| Arc::new(NativeProgram(toolchain.runner.clone(), executable)) as _)
}
