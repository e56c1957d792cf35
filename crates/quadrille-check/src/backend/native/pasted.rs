//! Builds pasted sources on this machine, each from a file in a scratch folder of its own.

use std::sync::Arc;

use quadrille::message;

use super::adapter::{NativeBackend, NativeProgram};
use super::process::{Confinement, Runner};
use super::toolchain::BuiltSource;
use crate::backend::{Backend, Build, BuildSettings, Compilation, PasteBackend, Tool};
use crate::error::{Error, Result};
use crate::options::Options;
use crate::source::Source;

/// It confines its programs where the system can, and else fails if it `must_confine` them.
pub(crate) fn paste_backend(
    options: &Options,
    must_confine: bool,
) -> Result<Arc<dyn PasteBackend>> {
    let runner = Runner::new(options)?;
    let confinement = Runner::can_confine().then(|| runner.usual_confinement());
    if must_confine && confinement.is_none() {
        return Err(Error::Machine(message!("check-cannot-confine-link")));
    }
    Ok(Arc::new(NativePaste { runner, confinement }))
}

struct NativePaste {
    runner: Runner,
    confinement: Option<Confinement>,
}

impl NativePaste {
    fn allowing_output(&self, bytes: u64) -> Self {
        Self { runner: self.runner.allowing_output(bytes), confinement: self.confinement.clone() }
    }

    /// A runner for `source` alone, and the source with a file that this runner can read.
    fn saved(&self, source: &Source) -> Result<(Runner, Source)> {
        let runner = self.runner.with_own_scratch(self.confinement.clone());
        let path = runner.folder()?.join(&source.name);
        runner.write(&path, source.as_utf8(&source.text))?;
        Ok((runner, Source { path, ..source.clone() }))
    }
}

impl PasteBackend for NativePaste {
    fn for_submission(&self, most_output: u64) -> Box<dyn Backend + '_> {
        Box::new(self.allowing_output(most_output))
    }

    fn build_tool(&self, source: &Source, most_output: u64) -> Result<Compilation<Arc<dyn Tool>>> {
        let (runner, source) = self.allowing_output(most_output).saved(source)?;
        let built = BuiltSource::new(&runner, &source, BuildSettings::for_tool(Vec::new()))?;
        let runner = built.toolchain.runner;
        Ok(built.compiled.map(|executable| Arc::new(NativeProgram(runner, executable)) as _))
    }
}

impl Backend for NativePaste {
    fn build(&self, source: &Source, settings: BuildSettings) -> Result<Box<dyn Build>> {
        let (runner, source) = self.saved(source)?;
        NativeBackend(runner).build(&source, settings)
    }
}
