//! Puts the toolchains, the runner and the fork servers behind the backend's traits.

use std::sync::Arc;

use quadrille::Control;
use quadrille::message::Message;

use super::{isolation, sanitizers};
use crate::backend::{
    Backend, Build, BuildSettings, Compilation, Flavour, Harness, Program, Sandbox,
};
use crate::error::Result;
use crate::host::Kit;
use crate::process::{Executable, Runner};
use crate::run::{Limits, Run};
use crate::source::Source;
use crate::toolchain::{BuiltSource, Workshop};

/// Builds and runs in one runner's scratch folder, and within its confinement.
pub(crate) struct NativeBackend(pub(crate) Runner);

impl Backend for NativeBackend {
    fn build(&self, source: &Source, settings: BuildSettings) -> Result<Box<dyn Build>> {
        let built = Arc::new(BuiltSource::new(&self.0, source, settings)?);
        let workshop = built.workshop.clone();
        let compilation = runnable(&workshop, built.compiled.clone());
        Ok(Box::new(NativeBuild { built, workshop, compilation, is_sandbox: false }))
    }
}

/// An executable, and the runner that it is run by.
pub(crate) struct NativeProgram(pub(crate) Runner, pub(crate) Executable);

impl Program for NativeProgram {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.0.run(&self.1, input, limits)
    }
}

struct NativeBuild {
    built: Arc<BuiltSource>,
    /// Builds further texts. In a sandbox it is not the one that built the source.
    workshop: Workshop,
    compilation: Compilation,
    is_sandbox: bool,
}

impl Build for NativeBuild {
    fn source(&self) -> &Source {
        &self.workshop.source
    }

    fn compilation(&self) -> &Compilation {
        &self.compilation
    }

    fn dialect_warnings(&self) -> Result<Vec<Message>> {
        self.built.dialect_warnings()
    }

    fn compile(&self, text: &str, flavour: Flavour) -> Result<Compilation> {
        let workshop = &self.workshop;
        let Ok(harmless) = workshop.runnable(text) else { return Ok(Compilation::rejected()) };
        if flavour == Flavour::Sanitizers {
            // The user's own file keeps its encoding, which a copy would not.
            let is_original = harmless == self.source().text;
            let file =
                if is_original { self.built.file.clone() } else { workshop.copy(&harmless)? };
            return sanitizers::compile(workshop, &file);
        }
        // The messages are about the text as the user would have it, and the program is the harmless one.
        let mut compiled = workshop.compile_text(text)?;
        if workshop.neutralizes && compiled.program.is_some() {
            compiled.program = workshop.compile_text(&harmless)?.program;
        }
        Ok(runnable(workshop, compiled))
    }

    fn harness(&self) -> Result<Box<dyn Harness>> {
        let mut kit = Kit::new(&self.built, self.workshop.clone())?;
        if self.is_sandbox {
            kit.precompile_in_background();
        }
        Ok(Box::new(Arc::new(kit)))
    }

    fn sandbox(&self, text: &str, control: &Control) -> Result<Sandbox> {
        let runner = self.workshop.runner.under(control);
        let workshop = isolation::isolated(&Workshop { runner, ..self.workshop.clone() });
        if let Some(obstacle) = isolation::obstacle(&workshop, text)? {
            return Ok(Sandbox::Impossible(obstacle));
        }
        let built = self.built.clone();
        let compilation = self.compilation.clone();
        Ok(Sandbox::Ready(Box::new(Self { built, workshop, compilation, is_sandbox: true })))
    }
}

fn runnable(workshop: &Workshop, compiled: Compilation<Executable>) -> Compilation {
    compiled.map(|executable| Arc::new(NativeProgram(workshop.runner.clone(), executable)) as _)
}
