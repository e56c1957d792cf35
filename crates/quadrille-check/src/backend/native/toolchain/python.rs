//! The build step for Python, which only checks the syntax and finds the real interpreter.

use std::path::{Path, PathBuf};

use super::tools::{Compiled, Toolchain};
use crate::backend::dialects::READ_PYTHON;
use crate::backend::native::process::Executable;
use crate::error::Result;

/// Checks the syntax of `file`, by the grammar of the given `version` or else of this interpreter.
pub(super) fn compile(
    toolchain: &Toolchain,
    file: &Path,
    version: Option<&str>,
) -> Result<Compiled> {
    let folder = toolchain.runner.folder()?;
    let reader =
        toolchain.tool_in(&folder).arguments(["-I", "-S", "-X", "utf8", "-c", READ_PYTHON]);
    let mut compiled = toolchain.run_compiler(
        &reader.argument(file).arguments(version),
        file,
        Executable::default(),
    )?;
    if let Some(program) = &mut compiled.program {
        *program = toolchain.interpreter_in(&folder).argument(file);
    }
    Ok(compiled)
}

/// The interpreter itself. A version manager's launcher takes ten times as long to start.
pub(super) fn real_interpreter(toolchain: &Toolchain) -> Result<Option<PathBuf>> {
    let asking = "import os, sys; sys.stderr.buffer.write(os.fsencode(sys.executable))";
    let question = toolchain.interpreter_in(&toolchain.runner.folder()?).arguments(["-c", asking]);
    // The launcher chooses a version by the folder that it is started in.
    let question = Executable { folder: None, ..question };
    let answer = toolchain.run_compiler(&question, Path::new(""), Executable::default())?;
    match answer.program {
        Some(_) => Ok(which::which(answer.messages).ok()),
        None => Err(toolchain.tool_failure(&answer.messages)),
    }
}

impl Toolchain {
    pub(crate) fn interpreter_in(&self, folder: &Path) -> Executable {
        let python = Executable::in_folder(&self.tool, folder).argument("-B");
        // The order of a set must not change from one run to the next.
        python.arguments(&self.settings.flags).variable("PYTHONHASHSEED", "0")
    }
}
