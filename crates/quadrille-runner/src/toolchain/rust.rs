//! Builds Rust.

use std::path::{Path, PathBuf};

use super::workshop::{Compiled, Workshop};
use crate::error::Result;
use crate::process::Executable;

pub(super) const NEWER_EDITION: &str = "2024";

pub(super) fn compile(workshop: &Workshop, file: &Path) -> Result<Compiled> {
    let folder = workshop.runner.folder()?;
    let binary = folder.join("main").with_extension(std::env::consts::EXE_EXTENSION);
    let mut compiler = workshop.tool_in(&folder).flags("-O --crate-name main -o").argument(&binary);
    // rustc takes no flag twice.
    if !workshop.settings.flags.iter().any(|flag| flag.starts_with("--edition")) {
        let edition = if workshop.dialect.is_empty() { "2021" } else { &workshop.dialect };
        compiler = compiler.arguments(["--edition", edition]);
    }
    let compiler = compiler.argument(file).arguments(&workshop.settings.flags);
    workshop.hear(
        &compiler,
        file,
        Executable { is_native: true, ..Executable::in_folder(binary, &folder) },
    )
}

/// The compiler itself, of which rustup's is a launcher.
pub(super) fn real_compiler(workshop: &Workshop) -> Result<Option<PathBuf>> {
    let question = workshop.tool_in(&workshop.runner.folder()?).flags("--print sysroot");
    let answer = workshop.runner.execute(&question, b"", crate::budgets::build::COMPILER)?;
    match answer.status {
        Some(0) => Ok(which::which(
            Path::new(quadrille::text::decode(&answer.output).trim()).join("bin/rustc"),
        )
        .ok()),
        _ => Err(workshop.broken(&answer.stderr())),
    }
}
