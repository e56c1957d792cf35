//! Builds C and C++ with Clang, and runs the programs.
//!
//! `clang` runs the compiler and the linker. `dialect` gets them to take what GCC takes, and `long`
//! gives programs the sizes of a judge's types. `program` runs the result. Each program is linked with
//! `runtime.c`, and for the sanitizers also with `sanitizers.c`.

mod clang;
mod dialect;
mod long;
mod program;

use std::sync::Arc;

use quadrille::message::Message;
use quadrille::{Control, message};

use super::outcome::{Context, unsupported};
use crate::backend::{
    Build, BuildSettings, Compilation, Flavour, ForkServer, Harness, Observation, RunRequest,
    Sandbox,
};
use crate::error::Result;
use crate::run::Limits;
use crate::source::{Source, SourceLanguage};
use clang::{Clang, Purpose};
use dialect::obstacle;
use program::WasmProgram;

pub(super) fn build(context: Context, source: &Source, settings: BuildSettings) -> Result<CBuild> {
    let (clang, compiled) = first_build(context, source, settings)?;
    Ok(CBuild { clang, compilation: compiled.map(|program| program as _), loaded: None })
}

pub(super) fn tool(context: Context, source: &Source) -> Result<Compilation<Arc<WasmProgram>>> {
    Ok(first_build(context, source, BuildSettings::for_tool(Vec::new()))?.1)
}

/// The compiler in the dialect that takes the source, and what it has made of it.
fn first_build(
    context: Context,
    source: &Source,
    settings: BuildSettings,
) -> Result<(Clang, Compilation<Arc<WasmProgram>>)> {
    let in_language = |language| {
        let source = Source { language, ..source.clone() };
        Clang::new(context.clone(), source, settings.clone()).in_fitting_dialect()
    };
    let mut built = in_language(source.language)?;
    if built.1.program.is_none() && source.language == SourceLanguage::C {
        // Many students take C++ for C, and only a compiler can tell the two apart.
        let as_cpp = in_language(SourceLanguage::Cpp)?;
        built = if as_cpp.1.program.is_some() { as_cpp } else { built };
    }
    match obstacle(&built.1, &source.text) {
        Some(why) => Err(unsupported(why)),
        None => Ok(built),
    }
}

/// A build, which is also its own harness and fork server.
#[derive(Clone)]
pub(super) struct CBuild {
    clang: Clang,
    compilation: Compilation,
    /// The program of a fork server.
    loaded: Option<Arc<WasmProgram>>,
}

impl Build for CBuild {
    fn source(&self) -> &Source {
        &self.clang.source
    }

    fn compilation(&self) -> &Compilation {
        &self.compilation
    }

    fn dialect_warnings(&self) -> Result<Vec<Message>> {
        let Clang { source, settings, dialect, .. } = &self.clang;
        let mut warnings = Vec::from_iter(dialect.outdated.clone());
        warnings.extend(source.is_misnamed().then(|| message!("run-cpp-as-c")));
        if let Some(old) = settings.old_compilers.filter(|_| self.compilation.program.is_some()) {
            let standard = if source.language == SourceLanguage::C { old.c } else { old.cpp };
            warnings.extend(self.clang.read_as(standard)?.too_new_for(old.judge, standard.into()));
        }
        Ok(warnings)
    }

    fn compile(&self, text: &str, flavour: Flavour) -> Result<Compilation> {
        let purpose = if flavour == Flavour::Judge { Purpose::Judge } else { Purpose::Sanitizers };
        Ok(self.clang.compile(text, purpose)?.map(|program| program as _))
    }

    fn harness(&self) -> Result<Box<dyn Harness>> {
        Ok(Box::new(self.clone()))
    }

    fn sandbox(&self, _: &str, control: &Control) -> Result<Sandbox> {
        let mut sandbox = self.clone();
        sandbox.clang.context.control = control.clone();
        Ok(Sandbox::Ready(Box::new(sandbox)))
    }
}

impl Harness for CBuild {
    fn takes_schemata(&self) -> bool {
        true
    }

    fn start(&self) -> Result<Box<dyn ForkServer>> {
        Ok(Box::new(self.clone()))
    }

    fn start_with_original(&self) -> Result<Option<Box<dyn ForkServer>>> {
        let mut server = self.clone();
        let is_loaded = server.load(&self.source().text)?.program.is_some();
        Ok(is_loaded.then(|| Box::new(server) as _))
    }
}

impl ForkServer for CBuild {
    fn load(&mut self, text: &str) -> Result<Compilation<()>> {
        let compiled = self.clang.compile(text, Purpose::Search)?;
        self.loaded = compiled.program.clone();
        Ok(compiled.map(drop))
    }

    fn run(&mut self, request: RunRequest) -> Result<Observation> {
        let memory_megabytes = self.clang.settings.memory_megabytes;
        let program = self.loaded.as_ref().expect("a server is loaded before it runs");
        program.observe(request, Limits { time: request.time, memory_megabytes })
    }
}
