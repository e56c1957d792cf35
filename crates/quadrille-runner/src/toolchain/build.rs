//! A source that has been built, in whichever dialect takes it.

use std::path::{Path, PathBuf};

use quadrille::message;
use quadrille::message::Message;
use quadrille::text::printable;

use super::workshop::{Compiled, Workshop, find};
use super::{java, native, python, rust};
use crate::backend::BuildSettings;
use crate::error::Result;
use crate::process::Runner;
use crate::source::{Language, Source};

/// A source, its tools, and what they made of it.
pub(crate) struct BuiltSource {
    pub(crate) workshop: Workshop,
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
        if build.compiled.program.is_some() || source.language != Language::C || asks_for_c {
            return Ok(build);
        }
        // Many students save C++ as `.c`, and only a compiler can tell the two apart.
        let as_cpp = Source { language: Language::Cpp, ..source.clone() };
        match Self::in_own_language(runner, &as_cpp, settings) {
            Ok(other) if other.compiled.program.is_some() => Ok(other),
            Err(error) if error.is_stop() => Err(error),
            _ => Ok(build),
        }
    }

    fn in_own_language(runner: &Runner, source: &Source, settings: BuildSettings) -> Result<Self> {
        let tools = match source.language {
            Language::C => native::COMPILERS[0],
            Language::Cpp => native::COMPILERS[1],
            Language::Python => python::INTERPRETERS,
            Language::Java => &["javac"],
            Language::Rust => &["rustc"],
        };
        let (runner, tool, dialect) = (runner.clone(), find(source, tools)?, String::new());
        let mut workshop = Workshop {
            runner,
            source: source.clone(),
            settings,
            tool,
            dialect,
            neutralizes: false,
        };
        workshop.tool = workshop.tool_behind_launcher()?.unwrap_or(workshop.tool);
        workshop.runner = workshop.runner.with_tool(&workshop.tool);
        let file = if source.needs_converting() {
            workshop.copy(&source.text)?
        } else {
            source.path.clone()
        };
        let compiled = workshop.compile(&file, &source.text)?;
        let build = Self { workshop, file, compiled, outdated: None };
        if build.compiled.program.is_some() { Ok(build) } else { build.in_other_dialect() }
    }

    /// This build, which was rejected, or else one in a dialect that takes the source.
    fn in_other_dialect(self) -> Result<Self> {
        let Source { language, text, .. } = &self.workshop.source;
        // A tool that rejects everything gives no verdict.
        let trial = self.workshop.compile_text(simplest_program(*language))?;
        if trial.program.is_none() {
            return Err(self.workshop.broken(&trial.messages));
        }
        let built_in = |dialect: &str| {
            let workshop = Workshop { dialect: dialect.into(), ..self.workshop.clone() };
            workshop.compile(&self.file, text).map(|compiled| (workshop, compiled))
        };
        for [plain, with_names] in native::old_dialects(*language) {
            let (mut workshop, mut compiled) = built_in(&plain)?;
            if compiled.program.is_none() && native::lacks_name(&compiled.messages) {
                (workshop, compiled) =
                    built_in(&format!("{with_names} {}", self.workshop.prestandard_headers()?))?;
            }
            if compiled.program.is_some() {
                let (flags, error) = (plain, first_error(&self.compiled));
                let outdated = Some(message!("run-only-old-compiler", flags, error));
                return Ok(Self { workshop, compiled, outdated, ..self });
            }
        }
        let newest = match language {
            Language::Cpp => Some(native::NEWEST_CPP),
            Language::Rust => Some(rust::NEWER_EDITION),
            _ => None,
        };
        Ok(match newest.map(built_in).transpose()? {
            Some((workshop, compiled)) if compiled.program.is_some() => {
                Self { workshop, compiled, ..self }
            }
            _ => self,
        })
    }

    /// Warnings that today's compiler, or else the judge's, would not take the source.
    ///
    /// # Errors
    /// If the tools fail.
    pub(crate) fn dialect_warnings(&self) -> Result<Vec<Message>> {
        let (workshop, file) = (&self.workshop, &self.file);
        let mut warnings = Vec::from_iter(self.outdated.clone());
        warnings.extend(
            workshop
                .source
                .needs_converting()
                .then(|| message!("run-converted", encoding = workshop.source.encoding)),
        );
        warnings.extend(workshop.source.is_misnamed().then(|| message!("run-cpp-as-c")));
        let Some(old) = workshop.settings.old_compilers.filter(|_| self.compiled.program.is_some())
        else {
            return Ok(warnings);
        };
        let (version, compiled) = match (workshop.source.language, old.java, old.python) {
            (Language::C, ..) => (old.c.into(), native::compile_as(workshop, file, old.c)?),
            (Language::Cpp, ..) => (old.cpp.into(), native::compile_as(workshop, file, old.cpp)?),
            (Language::Java, Some(release), _) => (
                format!("Java {release}"),
                java::compile(workshop, &workshop.source.text, Some(release))?,
            ),
            (Language::Python, _, Some(version)) => {
                (format!("Python {version}"), python::compile(workshop, file, Some(version))?)
            }
            _ => return Ok(warnings),
        };
        // Without an error in the source, it is only that this tool cannot play the old one.
        if compiled.diagnostics().iter().any(|it| it.is_error) {
            let (judge, error) = (old.judge, first_error(&compiled));
            warnings.push(message!("run-only-new-compiler", judge, version, error));
        }
        Ok(warnings)
    }
}

impl Workshop {
    /// A version manager needs the user's home folder, and is asked before any of the source runs.
    fn tool_behind_launcher(&self) -> Result<Option<PathBuf>> {
        let free = || Self { runner: self.runner.apart(None), ..self.clone() };
        match (self.source.language, self.runner.is_confined()) {
            (Language::Python, false) => python::real_interpreter(self),
            (Language::Python, true) => python::real_interpreter(&free()),
            (Language::Rust, true) => rust::real_compiler(&free()),
            _ => Ok(None),
        }
    }

    /// Compiles the source, whose `text` is in `file`.
    fn compile(&self, file: &Path, text: &str) -> Result<Compiled> {
        match self.source.language {
            Language::C | Language::Cpp => native::compile(self, file),
            Language::Python => python::compile(self, file, None),
            Language::Java => java::compile(self, text, None),
            Language::Rust => rust::compile(self, file),
        }
    }

    /// Compiles `text` just as the source was.
    pub(crate) fn compile_text(&self, text: &str) -> Result<Compiled> {
        let mut compiled = self.compile(&self.copy(text)?, text)?;
        compiled.program =
            compiled.program.map(|it| it.variable("PYTHONPATH", self.source.folder()));
        Ok(compiled)
    }
}

fn simplest_program(language: Language) -> &'static str {
    match language {
        Language::C => "#include <stdio.h>\nint main(void) { return 0; }\n",
        Language::Cpp => "#include <cstdio>\nint main() {}\n",
        Language::Python => "pass\n",
        Language::Java => "class Main { public static void main(String[] arguments) {} }\n",
        Language::Rust => "fn main() {}\n",
    }
}

fn first_error(compiled: &Compiled) -> Message {
    match compiled.diagnostics().iter().find(|it| it.is_error) {
        Some(error) => message!("run-error-at", line = error.line, text = printable(error.text)),
        None => {
            message!(
                "input-other",
                cause = printable(compiled.messages.lines().last().unwrap_or(""))
            )
        }
    }
}
