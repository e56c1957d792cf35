//! Builds Rust.

use std::path::{Path, PathBuf};

use super::tools::{Compiled, Toolchain};
use crate::backend::native::process::Executable;
use crate::error::Result;

pub(super) const NEWER_EDITION: &str = "2024";

pub(super) fn compile(toolchain: &Toolchain, file: &Path) -> Result<Compiled> {
    let folder = toolchain.runner.folder()?;
    let binary = folder.join("main").with_extension(std::env::consts::EXE_EXTENSION);
    let mut compiler =
        toolchain.tool_in(&folder).flags("-O --crate-name main -o").argument(&binary);
    // rustc takes no flag twice.
    if !toolchain.settings.flags.iter().any(|flag| flag.starts_with("--edition")) {
        let edition = if toolchain.dialect.is_empty() { "2021" } else { &toolchain.dialect };
        compiler = compiler.arguments(["--edition", edition]);
    }
    let compiler = compiler.argument(file).arguments(&toolchain.settings.flags);
    toolchain.run_compiler(
        &compiler,
        file,
        Executable { is_native: true, ..Executable::in_folder(binary, &folder) },
    )
}

/// The path of the real `rustc`, since the one on the search path may be rustup's launcher.
pub(super) fn real_compiler(toolchain: &Toolchain) -> Result<Option<PathBuf>> {
    let question = toolchain.tool_in(&toolchain.runner.folder()?).flags("--print sysroot");
    let answer = toolchain.runner.execute(&question, b"", crate::budgets::build::COMPILER)?;
    match answer.status {
        Some(0) => Ok(which::which(
            Path::new(quadrille::text::decode(&answer.output).trim()).join("bin/rustc"),
        )
        .ok()),
        _ => Err(toolchain.tool_failure(&answer.stderr())),
    }
}
