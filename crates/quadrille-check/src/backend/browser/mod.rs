//! The backend of the static site, in which compilers and programs are WebAssembly.
//!
//! The checker is WebAssembly too, and its `host` is a web worker. `c` builds with Clang, and `python`
//! runs Pyodide. A worker cannot be interrupted, and a phone may be slow, so nothing here reads a
//! clock: `wasm` makes a program count its own instructions, and that count is its time.
//!
//! Where a program might behave otherwise than on a judge, the result is an error and not a verdict.

mod c;
mod host;
mod outcome;
mod python;
mod wasm;

use std::sync::Arc;

use quadrille::message::Language;
use quadrille::{Control, message};

use super::{Backend, Build, BuildSettings, Compilation, PasteBackend, Tool};
use crate::error::Result;
use crate::options::Options;
use crate::source::{Source, SourceLanguage};
use outcome::{Context, unsupported};
pub use python::meter_python;

/// Every program here is confined.
pub(crate) fn paste_backend(
    options: &Options,
    _must_confine: bool,
) -> Result<Arc<dyn PasteBackend>> {
    Ok(Arc::new(Browser { language: options.language, control: options.control.clone() }))
}

struct Browser {
    language: Language,
    control: Control,
}

impl Browser {
    fn context(&self, most_output: u64) -> Context {
        Context { language: self.language, control: self.control.clone(), most_output }
    }
}

impl PasteBackend for Browser {
    fn for_submission(&self, most_output: u64) -> Box<dyn Backend + '_> {
        Box::new(self.context(most_output))
    }

    fn build_tool(&self, source: &Source, most_output: u64) -> Result<Compilation<Arc<dyn Tool>>> {
        let context = self.context(most_output);
        Ok(match supported(source)? {
            SourceLanguage::Python => python::tool(context, source)?.map(|tool| tool as _),
            _ => c::tool(context, source)?.map(|tool| tool as _),
        })
    }
}

impl Backend for Context {
    fn build(&self, source: &Source, settings: BuildSettings) -> Result<Box<dyn Build>> {
        Ok(match supported(source)? {
            SourceLanguage::Python => Box::new(python::build(self.clone(), source, settings)?),
            _ => Box::new(c::build(self.clone(), source, settings)?),
        })
    }
}

fn supported(source: &Source) -> Result<SourceLanguage> {
    match source.language {
        SourceLanguage::Java | SourceLanguage::Rust => {
            Err(unsupported(message!("run-browser-language", language = source.language.name())))
        }
        language => Ok(language),
    }
}
