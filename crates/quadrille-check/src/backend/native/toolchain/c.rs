//! Builds C and C++, in today's dialect or else in one of those that judges still have.

use std::path::Path;

use super::c_compiler::CCompiler;
use super::discovery;
use super::stand_ins::{self, StandIns};
use super::tools::{Compiled, Toolchain};
use crate::backend::dialects::ALL_HEADERS;
use crate::backend::native::process::{Executable, short_path};
use crate::budgets::build::COMPILER;
use crate::error::Result;
use crate::source::SourceLanguage;

impl Toolchain {
    /// Asks the compiler what it is, and supplies the headers that it may lack. One that does not
    /// answer is found to be broken later.
    pub(super) fn examine_compiler(&mut self) -> Result<()> {
        if let Some(folder) = self.tool.parent().and_then(short_path) {
            self.tool = folder.join(self.tool.file_name().unwrap_or_default());
        }
        let question = self.tool_in(&self.runner.folder()?).flags(self.language_flag());
        let answer = self.runner.execute(&question.flags("-E -dM -"), b"", COMPILER)?;
        self.c_compiler = CCompiler::from_macros(&String::from_utf8_lossy(&answer.output));
        if self.c_compiler.is_microsoft {
            return Err(discovery::microsoft_compiler(&self.tool));
        }
        if self.c_compiler.is_clang && self.source.language == SourceLanguage::Cpp {
            self.missing_headers = Some(self.all_headers_as(ALL_HEADERS)?);
        }
        Ok(())
    }

    fn language_flag(&self) -> &'static str {
        if self.source.language == SourceLanguage::C { "-x c" } else { "-x c++" }
    }

    /// The compiler with the flags that every compilation of this source has, and with `flags`.
    pub(crate) fn compiler_in(&self, folder: &Path, flags: &str) -> Executable {
        let near = [("-iquote", self.source.folder())];
        let copies = self.needs_stand_ins().then(|| Path::new(stand_ins::FOLDER));
        let after = copies.into_iter().chain(self.source.header_folders());
        let after = after.chain(self.missing_headers.as_deref()).map(|it| ("-idirafter", it));
        let can_open = |folder: &Path| !self.c_compiler.is_mingw || folder.as_os_str().is_ascii();
        let searched = near.into_iter().chain(after).filter(|(_, folder)| can_open(folder));
        let compiler = self.tool_in(folder).argument("-DONLINE_JUDGE");
        let compiler = compiler.arguments(searched.flat_map(|(flag, it)| [Path::new(flag), it]));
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
        let parts = self.source.parts.iter().map(|part| part.path.clone());
        let mut sources = Vec::from_iter([file.into()].into_iter().chain(parts));
        let stand_ins =
            self.needs_stand_ins().then(|| StandIns::replace(self, &mut sources, &folder));
        let stand_ins = stand_ins.transpose()?;
        let mut compiler = self.compiler_in(&folder, flags).flags(self.language_flag());
        compiler = compiler.arguments(sources);
        compiler = compiler.flags("-x none").arguments(more).argument("-o").argument(&binary);
        if self.runner.is_confined() && self.source.text.contains("tmpfile") {
            self.runner.write(&folder.join("tmpfile.c"), include_str!("tmpfile.c"))?;
            compiler = compiler.argument("tmpfile.c");
        }
        let linking = self.c_compiler.linker_flags(self.settings.memory_megabytes);
        let compiler = compiler.flags(&linking).argument("-lm").arguments(&self.settings.flags);
        let program = Executable { is_native: true, ..Executable::in_folder(binary, &folder) };
        let mut compiled = self.run_compiler(&compiler, file, program)?;
        if let Some(stand_ins) = stand_ins {
            compiled.messages = stand_ins.with_original_paths(compiled.messages);
        }
        Ok(compiled)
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

/// Checks the syntax of `file` under the language `standard` of the judge's own compiler.
pub(super) fn compile_as(toolchain: &Toolchain, file: &Path, standard: &str) -> Result<Compiled> {
    toolchain.compile_with(file, &format!("-fsyntax-only -std={standard}"), &[])
}
