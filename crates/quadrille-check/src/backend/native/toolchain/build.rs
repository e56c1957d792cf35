//! The first build of a user's source. If the compiler's default dialect rejects the source, older
//! and newer language standards are tried, since judges differ in which one they use.

use std::path::{Path, PathBuf};

use quadrille::message;
use quadrille::message::Message;

use super::c_compiler::CCompiler;
use super::tools::{Compiled, Toolchain};
use super::{c, discovery, java, python, rust};
use crate::backend::BuildSettings;
use crate::backend::dialects::{lacks_name, old_dialects};
use crate::backend::native::process::{Runner, name_of};
use crate::error::Result;
use crate::source::{Source, SourceLanguage};

/// A source's toolchain, and the result of compiling the source with it.
pub(crate) struct BuiltSource {
    pub(crate) toolchain: Toolchain,
    /// The source as the compiler got it.
    pub(crate) file: PathBuf,
    pub(crate) compiled: Compiled,
    /// Why today's compiler would not take it, if only an old one does.
    outdated: Option<Message>,
}

impl BuiltSource {
    /// Builds `source`.
    ///
    /// # Errors
    /// If the tools are missing or do not work.
    pub(crate) fn new(runner: &Runner, source: &Source, settings: BuildSettings) -> Result<Self> {
        let build = Self::in_own_language(runner, source, settings.clone())?;
        let asks_for_c =
            settings.flags.iter().any(|flag| flag.starts_with("-std=") && !flag.contains("++"));
        if build.compiled.program.is_some() || source.language != SourceLanguage::C || asks_for_c {
            return Ok(build);
        }
        // Many students save C++ as `.c`, and only a compiler can tell the two apart.
        let as_cpp = Source { language: SourceLanguage::Cpp, ..source.clone() };
        match Self::in_own_language(runner, &as_cpp, settings) {
            Ok(other) if other.compiled.program.is_some() => Ok(other),
            Err(error) if error.is_stop() => Err(error),
            _ => Ok(build),
        }
    }

    fn in_own_language(runner: &Runner, source: &Source, settings: BuildSettings) -> Result<Self> {
        let runner = runner.clone();
        let tool = discovery::tool_for(source.language, runner.compiler.as_deref())?;
        let dialect = String::new();
        let mut toolchain = Toolchain {
            runner,
            source: source.clone(),
            settings,
            tool,
            c_compiler: CCompiler::default(),
            missing_headers: None,
            dialect,
            neutralizes: false,
        };
        toolchain.tool = toolchain.tool_behind_launcher()?.unwrap_or(toolchain.tool);
        toolchain.runner = toolchain.runner.with_tool(&toolchain.tool);
        if source.language.is_c_or_cpp() {
            toolchain.examine_compiler()?;
        }
        let file = if source.needs_converting() {
            toolchain.copy(&source.text)?
        } else {
            source.path.clone()
        };
        let compiled = toolchain.compile(&file, &source.text)?;
        let build = Self { toolchain, file, compiled, outdated: None };
        if build.compiled.program.is_some() { Ok(build) } else { build.in_other_dialect() }
    }

    /// Retries a rejected source in other dialects. If none accepts it, the first result stands.
    fn in_other_dialect(self) -> Result<Self> {
        let Source { language, text, .. } = &self.toolchain.source;
        // If even the simplest program fails, the compiler is broken and the source is not to
        // blame.
        let mut bare = self.toolchain.clone();
        bare.source.parts.clear();
        let trial = bare.compile_text(simplest_program(*language))?;
        if trial.program.is_none() {
            return Err(self.toolchain.tool_failure(&trial.messages));
        }
        let built_in = |dialect: &str| {
            let toolchain = Toolchain { dialect: dialect.into(), ..self.toolchain.clone() };
            toolchain.compile(&self.file, text).map(|compiled| (toolchain, compiled))
        };
        for [plain, with_names] in old_dialects(*language) {
            let (mut toolchain, mut compiled) = built_in(&plain)?;
            if compiled.program.is_none() && lacks_name(&compiled.messages) {
                (toolchain, compiled) =
                    built_in(&format!("{with_names} {}", self.toolchain.prestandard_headers()?))?;
            }
            if compiled.program.is_some() {
                let flags = plain;
                let error = self.compiled.first_error();
                let outdated = Some(message!("run-only-old-compiler", flags, error));
                return Ok(Self { toolchain, compiled, outdated, ..self });
            }
        }
        let newest = match language {
            SourceLanguage::Cpp => Some(self.toolchain.c_compiler.newest_cpp()),
            SourceLanguage::Rust => Some(rust::NEWER_EDITION),
            _ => None,
        };
        Ok(match newest.map(built_in).transpose()? {
            Some((toolchain, compiled)) if compiled.program.is_some() => {
                Self { toolchain, compiled, ..self }
            }
            _ => self,
        })
    }

    /// Warnings that today's compiler, or else the judge's, would not take the source.
    ///
    /// # Errors
    /// If the tools fail.
    pub(crate) fn dialect_warnings(&self) -> Result<Vec<Message>> {
        let toolchain = &self.toolchain;
        let file = &self.file;
        let mut warnings: Vec<_> = self.outdated.iter().cloned().collect();
        warnings.extend(
            toolchain
                .source
                .needs_converting()
                .then(|| message!("run-converted", encoding = toolchain.source.encoding)),
        );
        warnings.extend(toolchain.source.is_misnamed().then(|| message!("run-cpp-as-c")));
        if let Some(named) = &toolchain.runner.compiler
            && discovery::chosen(toolchain.source.language, named)?.is_none()
        {
            let language = toolchain.source.language.name();
            let [name, tool] = [&**named, &toolchain.tool].map(name_of);
            warnings.push(message!("run-other-compiler", name, language, tool));
        }
        let Some(old) =
            toolchain.settings.old_compilers.filter(|_| self.compiled.program.is_some())
        else {
            return Ok(warnings);
        };
        let (version, compiled) = match (toolchain.source.language, old.java, old.python) {
            (SourceLanguage::C, ..) => (old.c.into(), c::compile_as(toolchain, file, old.c)?),
            (SourceLanguage::Cpp, ..) => (old.cpp.into(), c::compile_as(toolchain, file, old.cpp)?),
            (SourceLanguage::Java, Some(release), _) => (
                format!("Java {release}"),
                java::compile(toolchain, &toolchain.source.text, Some(release))?,
            ),
            (SourceLanguage::Python, _, Some(version)) => {
                (format!("Python {version}"), python::compile(toolchain, file, Some(version))?)
            }
            _ => return Ok(warnings),
        };
        warnings.extend(compiled.too_new_for(old.judge, version));
        Ok(warnings)
    }
}

impl Toolchain {
    /// The real tool behind a launcher such as pyenv's or rustup's. A launcher needs the user's
    /// home folder, so it runs unconfined. That is safe, since none of the source is involved yet.
    fn tool_behind_launcher(&self) -> Result<Option<PathBuf>> {
        let unconfined = || Self { runner: self.runner.with_own_scratch(None), ..self.clone() };
        let is_confined = self.runner.is_confined();
        match self.source.language {
            SourceLanguage::Python if is_confined => python::real_interpreter(&unconfined()),
            SourceLanguage::Python => python::real_interpreter(self),
            SourceLanguage::Rust if is_confined => rust::real_compiler(&unconfined()),
            _ => Ok(None),
        }
    }

    /// Compiles the source, whose `text` is in `file`.
    fn compile(&self, file: &Path, text: &str) -> Result<Compiled> {
        match self.source.language {
            SourceLanguage::C | SourceLanguage::Cpp => c::compile(self, file),
            SourceLanguage::Python => python::compile(self, file, None),
            SourceLanguage::Java => java::compile(self, text, None),
            SourceLanguage::Rust => rust::compile(self, file),
        }
    }

    /// Compiles `text` just as the source was.
    pub(crate) fn compile_text(&self, text: &str) -> Result<Compiled> {
        let mut compiled = self.compile(&self.copy(text)?, text)?;
        compiled.program =
            compiled.program.map(|program| program.variable("PYTHONPATH", self.source.folder()));
        Ok(compiled)
    }
}

fn simplest_program(language: SourceLanguage) -> &'static str {
    match language {
        SourceLanguage::C => "#include <stdio.h>\nint main(void) { return 0; }\n",
        SourceLanguage::Cpp => "#include <cstdio>\nint main() {}\n",
        SourceLanguage::Python => "pass\n",
        SourceLanguage::Java => "class Main { public static void main(String[] arguments) {} }\n",
        SourceLanguage::Rust => "fn main() {}\n",
    }
}
