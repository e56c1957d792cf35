//! Builds C and C++, in today's dialect or else in one of those that judges still have.

use std::path::Path;

use super::tools::{Compiled, Toolchain};
use crate::backend::native::process::Executable;
use crate::error::Result;
use crate::source::SourceLanguage;

/// The warnings that often point at a fault, without those that seldom do.
const WARNINGS: &str = "-Wall -Wempty-body -Wtype-limits -Wimplicit-fallthrough -Wno-sign-compare \
    -Wno-char-subscripts -Wno-unused-variable -Wno-unused-result -Wno-unused-function \
    -Wno-unused-but-set-variable -Wno-unknown-pragmas";

/// What `<iostream>` brought along up to GCC 4.2, and what Windows calls `long long`.
const OLD_NAMES: &str = "-include cstdio -include cstring -include cstdlib -include climits \
    -include ctime -include algorithm -include stdint.h -D__int64=int64_t";

pub(super) const NEWEST_CPP: &str = "-std=gnu++2b";

pub(super) const COMPILERS: [&[&str]; 2] = [&["gcc", "clang", "cc"], &["g++", "clang++", "c++"]];

impl Toolchain {
    /// The compiler with the flags that every compilation of this source has, and with `flags`.
    pub(crate) fn compiler_in(&self, folder: &Path, flags: &str) -> Executable {
        let compiler =
            self.tool_in(folder).flags("-DONLINE_JUDGE -iquote").argument(self.source.folder());
        let folders = self.source.headers.iter().filter_map(|header| header.parent());
        let compiler = compiler.arguments(folders.flat_map(|it| [Path::new("-idirafter"), it]));
        compiler.flags(&self.dialect).flags(flags)
    }

    /// Compiles `file` with `flags`. `more` holds further arguments that contain paths, and so must
    /// not be split at spaces.
    pub(crate) fn compile_with(
        &self,
        file: &Path,
        flags: &str,
        more: &[&Path],
    ) -> Result<Compiled> {
        let folder = self.runner.folder()?;
        let binary = folder.join("main").with_extension(std::env::consts::EXE_EXTENSION);
        let language = if self.source.language == SourceLanguage::C { "-x c" } else { "-x c++" };
        let mut compiler = self.compiler_in(&folder, flags).flags(language).argument(file);
        compiler = compiler.arguments(self.source.parts.iter().map(|part| &part.path));
        compiler = compiler.flags("-x none").arguments(more).argument("-o").argument(&binary);
        if self.runner.is_confined() && self.source.text.contains("tmpfile") {
            self.runner.write(&folder.join("tmpfile.c"), include_str!("tmpfile.c"))?;
            compiler = compiler.argument("tmpfile.c");
        }
        if cfg!(windows) {
            let bytes = self.settings.memory_megabytes.min(1024) << 20;
            compiler = compiler.argument(format!("-Wl,--stack,{bytes}"));
        }
        let compiler = compiler.argument("-lm").arguments(&self.settings.flags);
        self.run_compiler(
            &compiler,
            file,
            Executable { is_native: true, ..Executable::in_folder(binary, &folder) },
        )
    }
}

pub(super) fn compile(toolchain: &Toolchain, file: &Path) -> Result<Compiled> {
    let compiled = toolchain.compile_with(file, &format!("-O2 {WARNINGS}"), &[])?;
    // From version 8 on, GCC's optimiser lets a function without `return` run on into other code.
    let lacks_return = toolchain.source.language == SourceLanguage::Cpp
        && compiled.diagnostics().iter().any(|diagnostic| diagnostic.kind == "return-type");
    if lacks_return && compiled.program.is_some() && toolchain.settings.old_compilers.is_some() {
        for flags in ["-O0 -fno-unreachable-traps", "-O0"] {
            if let program @ Some(_) = toolchain.compile_with(file, flags, &[])?.program {
                return Ok(Compiled { program, ..compiled });
            }
        }
    }
    Ok(compiled)
}

/// The flags for each old dialect of a language, in two forms: alone, and with the headers and
/// names that old compilers provided implicitly.
pub(super) fn old_dialects(language: SourceLanguage) -> Vec<[String; 2]> {
    let (standards, names): (&[&str], _) = match language {
        SourceLanguage::C => (&["-std=gnu89 -fcommon"], "-include stdint.h -D__int64=int64_t"),
        SourceLanguage::Cpp => (&["-std=gnu++11", "-std=gnu++98"], OLD_NAMES),
        _ => (&[], ""),
    };
    standards.iter().map(|&standard| [standard.into(), format!("{standard} {names}")]).collect()
}

/// Whether a compiler's `messages` report an unknown name or a missing pre-standard header.
pub(super) fn lacks_name(messages: &str) -> bool {
    ["not declared", "undeclared", "__int64", "not a member", "no member", "stream.h", "iomanip.h"]
        .iter()
        .any(|sign| messages.contains(sign))
}

/// Checks the syntax of `file` under the language `standard` of the judge's own compiler.
pub(super) fn compile_as(toolchain: &Toolchain, file: &Path, standard: &str) -> Result<Compiled> {
    toolchain.compile_with(file, &format!("-fsyntax-only -std={standard}"), &[])
}
