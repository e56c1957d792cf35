//! Builds C and C++, in today's dialect or else in one of those that judges still have.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::c_compiler::CCompiler;
use super::discovery;
use super::tools::{Compiled, Toolchain};
use crate::backend::native::process::Executable;
use crate::budgets::build::COMPILER;
use crate::error::Result;
use crate::source::SourceLanguage;

/// What `<iostream>` brought along up to GCC 4.2, and what Windows calls `long long`.
const OLD_NAMES: &str = "-include cstdio -include cstring -include cstdlib -include climits \
    -include ctime -include algorithm -include stdint.h -D__int64=int64_t";

impl Toolchain {
    /// Asks the compiler what it is, and supplies the headers that it may lack. One that does not
    /// answer is found to be broken later.
    pub(super) fn examine_compiler(&mut self) -> Result<()> {
        let question = self.tool_in(&self.runner.folder()?).flags(self.language_flag());
        let answer = self.runner.execute(&question.flags("-E -dM -"), b"", COMPILER)?;
        self.c_compiler = CCompiler::from_macros(&String::from_utf8_lossy(&answer.output));
        if self.c_compiler.is_microsoft {
            return Err(discovery::microsoft_compiler(&self.tool));
        }
        if self.c_compiler.is_clang && self.source.language == SourceLanguage::Cpp {
            self.missing_headers = Some(self.all_headers_as(include_str!("all_headers.h"))?);
        }
        Ok(())
    }

    fn language_flag(&self) -> &'static str {
        if self.source.language == SourceLanguage::C { "-x c" } else { "-x c++" }
    }

    /// The compiler with the flags that every compilation of this source has, and with `flags`.
    pub(crate) fn compiler_in(&self, folder: &Path, flags: &str) -> Executable {
        let compiler =
            self.tool_in(folder).flags("-DONLINE_JUDGE -iquote").argument(self.source.folder());
        let own = self.source.headers.iter().filter_map(|header| header.parent());
        let folders = own.chain(self.missing_headers.iter().map(|folder| folder.as_ref()));
        let compiler = compiler.arguments(folders.flat_map(|it| [Path::new("-idirafter"), it]));
        let compiler = compiler.flags(&self.c_compiler.base_flags());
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
        let stand_in = self.stand_in_for(file, &folder)?;
        let mut compiler = self.compiler_in(&folder, flags).flags(self.language_flag());
        compiler = compiler.argument(stand_in.as_deref().unwrap_or(file));
        compiler = compiler.arguments(self.source.parts.iter().map(|part| &part.path));
        compiler = compiler.flags("-x none").arguments(more).argument("-o").argument(&binary);
        if self.runner.is_confined() && self.source.text.contains("tmpfile") {
            self.runner.write(&folder.join("tmpfile.c"), include_str!("tmpfile.c"))?;
            compiler = compiler.argument("tmpfile.c");
        }
        let linking = self.c_compiler.linker_flags(self.settings.memory_megabytes);
        let compiler = compiler.flags(&linking).argument("-lm").arguments(&self.settings.flags);
        let program = Executable { is_native: true, ..Executable::in_folder(binary, &folder) };
        let mut compiled = self.run_compiler(&self.with_ascii_paths(compiler), file, program)?;
        if let Some(stand_in) = stand_in {
            let [used, meant] = [&*stand_in, file].map(Path::to_string_lossy);
            compiled.messages = compiled.messages.replace(&*used, &meant);
        }
        Ok(compiled)
    }

    /// A copy of `file` in `folder`, if MinGW might not open the file itself. Its tools take paths in
    /// the system's code page, and its linker fails even on some of those.
    fn stand_in_for(&self, file: &Path, folder: &Path) -> Result<Option<PathBuf>> {
        if !self.c_compiler.is_mingw || file.as_os_str().is_ascii() {
            return Ok(None);
        }
        let copy = folder.join("source");
        self.runner.write(&copy, std::fs::read(file)?).map(|()| Some(copy))
    }

    /// If MinGW might not open the source's folder, `compiler` is started there and calls it `.`.
    pub(crate) fn with_ascii_paths(&self, compiler: Executable) -> Executable {
        let own = self.source.folder();
        if !self.c_compiler.is_mingw || own.as_os_str().is_ascii() {
            return compiler;
        }
        let scratch = PathBuf::from(compiler.folder.clone().unwrap_or_default());
        let moved = |argument: &OsString| match argument.to_str() {
            Some(path) if path.starts_with("../") => scratch.join(path).into(),
            Some(text) => text.replace(&*own.to_string_lossy(), ".").into(),
            None => argument.clone(),
        };
        let arguments = compiler.arguments.iter().map(moved).collect();
        Executable { arguments, folder: Some(own.into()), ..compiler }
    }
}

pub(super) fn compile(toolchain: &Toolchain, file: &Path) -> Result<Compiled> {
    let compiled =
        toolchain.compile_with(file, &format!("-O2 {}", toolchain.c_compiler.warnings()), &[])?;
    // From version 8 on, GCC's optimiser lets a function without `return` run on into other code.
    let lacks_return = toolchain.source.language == SourceLanguage::Cpp
        && compiled.diagnostics().iter().any(|diagnostic| diagnostic.kind == "return-type");
    if lacks_return && compiled.program.is_some() && toolchain.settings.old_compilers.is_some() {
        let flags = toolchain.c_compiler.forgiving_flags();
        if let program @ Some(_) = toolchain.compile_with(file, flags, &[])?.program {
            return Ok(Compiled { program, ..compiled });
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
