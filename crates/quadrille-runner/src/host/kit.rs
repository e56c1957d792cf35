//! What all hosts of one source share.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use crate::error::Result;
use crate::process::Executable;
use crate::source::Language;
use crate::toolchain::{BuiltSource, Compiled, Workshop, java};

/// A compilation for a host is quick, and reports only the warnings that rule an edit out.
const QUICK: &str =
    "-O0 -pipe -fno-diagnostics-show-caret -ftrack-macro-expansion=0 -Wunused-value -Wformat";
const QUICK_CLANG: &str = "-O0 -pipe -fno-caret-diagnostics -ferror-limit=0";

/// Without it, a variable that was never set often holds just the right value at `-O0`.
pub(crate) const GARBAGE: &str = "-ftrivial-auto-var-init=pattern";

pub(crate) struct Kit {
    pub(crate) workshop: Workshop,
    /// The original program, unless it was rejected.
    pub(super) original: Option<Executable>,
    /// The name that its compiler knew it by.
    pub(super) file_name: String,
    /// For C and C++: the compiled host, and the flags that this compiler took for it.
    native: Option<(PathBuf, String)>,
    /// The source's headers, once they are precompiled.
    headers: Arc<OnceLock<PathBuf>>,
    precompiling: Option<JoinHandle<()>>,
    /// A folder of slimmer headers, if those will do.
    slim: Option<PathBuf>,
}

impl Kit {
    /// The hosts build and run their programs in `workshop`.
    pub(crate) fn new(build: &BuiltSource, workshop: Workshop) -> Result<Self> {
        let has_fork =
            cfg!(unix) && std::env::var_os("QUADRILLE_PORTABLE").is_none_or(|it| it != "1");
        let is_forked = has_fork && workshop.source.language.is_c_or_cpp();
        let native = if is_forked { compile_host(&workshop)? } else { None };
        let mut slim = workshop.slim_headers()?;
        if let Some(folder) = &slim {
            let trial =
                workshop.compile_with(&build.file, "-fsyntax-only", &[Path::new("-I"), folder])?;
            slim = trial.program.and(slim);
        }
        let (original, file_name) =
            (build.compiled.program.clone(), build.compiled.file_name.clone());
        Ok(Self {
            workshop,
            original,
            file_name,
            native,
            headers: Arc::default(),
            precompiling: None,
            slim,
        })
    }

    pub(crate) fn language(&self) -> Language {
        self.workshop.source.language
    }

    /// Whether there is a host at all. If not, each run is a process.
    pub(super) fn has_host(&self) -> bool {
        self.native.is_some() || !self.language().is_native()
    }

    /// Starts to precompile the headers that the source includes, which is most of the work in C++.
    /// Compilations do without them until they are ready, and if that fails.
    pub(crate) fn precompile_in_background(&mut self) {
        let (Some((_, flags)), Language::Cpp) = (&self.native, self.language()) else { return };
        let flags = flags.clone();
        let slim: Vec<PathBuf> = self.slim_flags().map(Into::into).collect();
        let workshop = self.workshop.clone();
        let headers = self.headers.clone();
        let work = move || {
            if let Ok(Some(header)) = precompile(&workshop, &flags, &slim) {
                headers.get_or_init(|| header);
            }
        };
        self.precompiling = thread::Builder::new().spawn(work).ok();
    }

    fn slim_flags(&self) -> impl Iterator<Item = &Path> {
        self.slim.iter().flat_map(|folder| [Path::new("-I"), folder])
    }

    /// Compiles C or C++, with its host if there is one.
    pub(super) fn compile(&self, text: &str) -> Result<Compiled> {
        let file = self.workshop.copy(text)?;
        let Some((host, flags)) = &self.native else {
            return self.workshop.compile_with(&file, "-O0", &[]);
        };
        let headers = self.headers.get().map(|header| [Path::new("-include"), header]);
        let more =
            Vec::from_iter(headers.into_iter().flatten().chain(self.slim_flags()).chain([&**host]));
        let mut compiled = self.workshop.compile_with(&file, flags, &more)?;
        // Each child would otherwise look up the library's functions again.
        compiled.program = compiled.program.map(|program| program.variable("LD_BIND_NOW", "1"));
        Ok(compiled)
    }

    /// The host of Python or Java, to be started in `folder`.
    pub(super) fn launcher(&self, folder: &Path) -> Result<Executable> {
        let workshop = &self.workshop;
        if self.language() == Language::Python {
            let python = workshop.interpreter_in(folder).arguments(["-c", include_str!("host.py")]);
            return Ok(python.argument(workshop.source.folder()));
        }
        let original = self.original.clone().unwrap_or_default();
        // Every class is fresh from the compiler, and verifying it would take longer than a run.
        let machine = java::machine(workshop, folder, self.memory_megabytes())?;
        let machine = machine
            .flags("-Xss64m -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote -cp");
        let machine =
            machine.argument(original.folder.unwrap_or_default()).argument(java::HOST_CLASS);
        Ok(machine.arguments(original.arguments.last()))
    }

    /// There is room for a compiler too.
    pub(super) fn memory_megabytes(&self) -> u64 {
        self.workshop.settings.memory_megabytes.max(1024)
    }
}

/// The scratch folder must outlive the compiler that works in it.
impl Drop for Kit {
    fn drop(&mut self) {
        let _ = self.precompiling.take().map(JoinHandle::join);
    }
}

/// A header that includes what the source does, and whose precompiled form lies beside it.
fn precompile(workshop: &Workshop, flags: &str, slim: &[PathBuf]) -> Result<Option<PathBuf>> {
    let lines =
        workshop.source.text.lines().map(|line| line.trim_start_matches(['\u{feff}', ' ', '\t']));
    let unconditional = lines.take_while(|line| !line.starts_with("#if"));
    let includes: Vec<_> = (unconditional.filter(|line| line.starts_with("#include")))
        .filter_map(|line| line.split_inclusive('>').next())
        .collect();
    let folder = workshop.runner.folder()?;
    let header = folder.join("headers.h");
    workshop.runner.write(&header, includes.join("\n"))?;
    let compiler =
        workshop.compiler_in(&folder, flags).flags("-x c++-header headers.h -o headers.h.gch");
    let compiler = compiler.arguments(slim).arguments(&workshop.settings.flags);
    Ok(workshop.hear(&compiler, &header, Executable::default())?.program.map(|_| header))
}

fn compile_host(workshop: &Workshop) -> Result<Option<(PathBuf, String)>> {
    let folder = workshop.runner.folder()?;
    workshop.runner.write(&folder.join("host.c"), include_str!("host.c"))?;
    for quick in [QUICK, QUICK_CLANG] {
        for flags in [format!("{quick} {GARBAGE}"), quick.into()] {
            let compiler =
                workshop.tool_in(&folder).flags(&flags).flags("-c -x c -std=gnu99 host.c");
            if workshop.hear(&compiler, &folder, Executable::default())?.program.is_some() {
                return Ok(Some((folder.join("host.o"), flags)));
            }
        }
    }
    Ok(None)
}
