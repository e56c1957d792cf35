//! Builds the harness for one source. All fork servers of that source share the result, along with
//! the compiler flags and precompiled headers that make each mutant quick to compile.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use crate::backend::native::process::Executable;
use crate::backend::native::toolchain::{BuiltSource, Compiled, Toolchain, java};
use crate::error::Result;
use crate::source::SourceLanguage;

/// GCC's flags for a mutant: compile quickly, and report only the warnings that rule an edit out.
const QUICK: &str =
    "-O0 -pipe -fno-diagnostics-show-caret -ftrack-macro-expansion=0 -Wunused-value -Wformat";
const QUICK_CLANG: &str = "-O0 -pipe -fno-caret-diagnostics -ferror-limit=0";

/// Fills uninitialised variables with a pattern. Without it, at `-O0` such a variable often happens
/// to hold the right value, and a wrong program passes.
pub(crate) const PATTERN_INIT: &str = "-ftrivial-auto-var-init=pattern";

/// The calls that the harness for Windows takes over, and the library that it needs.
const WINDOWS_LINKING: [&str; 2] = [
    "-Wl,--wrap=__main,--wrap=exit,--wrap=_exit,--wrap=abort,--wrap=atexit,--wrap=__cxa_atexit",
    "-lpsapi",
];

pub(crate) struct NativeHarness {
    pub(crate) toolchain: Toolchain,
    /// The original program, unless it failed to compile.
    pub(super) original: Option<Executable>,
    /// The file name under which the original was compiled.
    pub(super) file_name: String,
    /// For C and C++: the harness's object file, and the flags that this compiler accepted for it.
    native: Option<(PathBuf, String)>,
    /// The source's headers, once they are precompiled.
    headers: Arc<OnceLock<PathBuf>>,
    precompiling: Option<JoinHandle<()>>,
    /// A folder with a smaller `<bits/stdc++.h>`, if the source compiles with that.
    slim: Option<PathBuf>,
}

impl NativeHarness {
    /// Prepares the harness for `build`. Its servers compile and run their programs with
    /// `toolchain`.
    pub(crate) fn new(build: &BuiltSource, toolchain: Toolchain) -> Result<Self> {
        let is_wanted = std::env::var_os("QUADRILLE_PORTABLE").is_none_or(|value| value != "1");
        let is_served = is_wanted && toolchain.source.language.is_c_or_cpp();
        let native = if is_served { compile_harness(&toolchain)? } else { None };
        let mut slim = toolchain.slim_headers()?;
        if let Some(folder) = &slim {
            let trial =
                toolchain.compile_with(&build.file, "-fsyntax-only", &[Path::new("-I"), folder])?;
            slim = trial.program.and(slim);
        }
        let original = build.compiled.program.clone();
        let file_name = build.compiled.file_name.clone();
        Ok(Self {
            toolchain,
            original,
            file_name,
            native,
            headers: Arc::default(),
            precompiling: None,
            slim,
        })
    }

    pub(crate) fn language(&self) -> SourceLanguage {
        self.toolchain.source.language
    }

    /// Whether a fork server is available. If not, each run starts a new process.
    pub(super) fn has_server(&self) -> bool {
        self.native.is_some() || !self.language().is_native()
    }

    /// Starts to precompile the headers that the source includes, which is most of the work in C++.
    /// Compilations do without them until they are ready, and if that fails.
    pub(crate) fn precompile_in_background(&mut self) {
        let (Some((_, flags)), SourceLanguage::Cpp) = (&self.native, self.language()) else {
            return;
        };
        let flags = flags.clone();
        let slim: Vec<PathBuf> = self.slim_flags().map(Into::into).collect();
        let toolchain = self.toolchain.clone();
        let headers = self.headers.clone();
        let work = move || {
            if let Ok(Some(header)) = precompile(&toolchain, &flags, &slim) {
                headers.get_or_init(|| header);
            }
        };
        self.precompiling = thread::Builder::new().spawn(work).ok();
    }

    fn slim_flags(&self) -> impl Iterator<Item = &Path> {
        self.slim.iter().flat_map(|folder| [Path::new("-I"), folder])
    }

    /// Compiles C or C++, and links the harness into it if there is one.
    pub(super) fn compile(&self, text: &str) -> Result<Compiled> {
        let file = self.toolchain.copy(text)?;
        let Some((harness_object, flags)) = &self.native else {
            return self.toolchain.compile_with(&file, "-O0", &[]);
        };
        let headers = self.headers.get().map(|header| [Path::new("-include"), header]);
        let linking = if self.toolchain.c_compiler.is_mingw { &WINDOWS_LINKING[..] } else { &[] };
        let more: Vec<_> = headers
            .into_iter()
            .flatten()
            .chain(self.slim_flags())
            .chain([&**harness_object])
            .chain(linking.iter().map(Path::new))
            .collect();
        let mut compiled = self.toolchain.compile_with(&file, flags, &more)?;
        // Each child would otherwise look up the library's functions again.
        compiled.program = compiled.program.map(|program| program.variable("LD_BIND_NOW", "1"));
        Ok(compiled)
    }

    /// The command that starts the harness for Python or Java in `folder`.
    pub(super) fn launcher(&self, folder: &Path) -> Result<Executable> {
        let toolchain = &self.toolchain;
        if self.language() == SourceLanguage::Python {
            let python =
                toolchain.interpreter_in(folder).arguments(["-c", include_str!("harness.py")]);
            return Ok(python.argument(toolchain.source.folder()));
        }
        let original = self.original.clone().unwrap_or_default();
        // Every class is fresh from the compiler, and verifying it would take longer than a run.
        let virtual_machine = java::virtual_machine(toolchain, folder, self.memory_megabytes())?;
        let virtual_machine = virtual_machine
            .flags("-Xss64m -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote -cp");
        let virtual_machine = virtual_machine
            .argument(original.folder.unwrap_or_default())
            .argument(java::HARNESS_CLASS);
        Ok(virtual_machine.arguments(original.arguments.last()))
    }

    /// A server's memory limit. It is generous, since Java's compiler also runs in the server.
    pub(super) fn memory_megabytes(&self) -> u64 {
        self.toolchain.settings.memory_megabytes.max(1024)
    }
}

/// The scratch folder must outlive the compiler that works in it.
impl Drop for NativeHarness {
    fn drop(&mut self) {
        let _ = self.precompiling.take().map(JoinHandle::join);
    }
}

/// A header that includes what the source does, and whose precompiled form lies beside it.
fn precompile(toolchain: &Toolchain, flags: &str, slim: &[PathBuf]) -> Result<Option<PathBuf>> {
    let lines =
        toolchain.source.text.lines().map(|line| line.trim_start_matches(['\u{feff}', ' ', '\t']));
    let unconditional = lines.take_while(|line| !line.starts_with("#if"));
    let includes: Vec<_> = (unconditional.filter(|line| line.starts_with("#include")))
        .filter_map(|line| line.split_inclusive('>').next())
        .collect();
    let folder = toolchain.runner.folder()?;
    let header = folder.join("headers.h");
    toolchain.runner.write(&header, includes.join("\n"))?;
    let compiler = toolchain.compiler_in(&folder, flags).flags("-x c++-header").argument(&header);
    let compiler = compiler.argument("-o").argument(folder.join("headers.h.gch")).arguments(slim);
    let compiler = toolchain.with_ascii_paths(compiler.arguments(&toolchain.settings.flags));
    Ok(toolchain.run_compiler(&compiler, &header, Executable::default())?.program.map(|_| header))
}

fn compile_harness(toolchain: &Toolchain) -> Result<Option<(PathBuf, String)>> {
    let folder = toolchain.runner.folder()?;
    let (code, own_flags) = if toolchain.c_compiler.is_mingw {
        (include_str!("harness_windows.c"), "-O2 -fno-omit-frame-pointer")
    } else {
        (include_str!("harness.c"), "")
    };
    toolchain.runner.write(&folder.join("harness.c"), code)?;
    let quick = if toolchain.c_compiler.is_clang { QUICK_CLANG } else { QUICK };
    for flags in [format!("{quick} {PATTERN_INIT}"), quick.into()] {
        let compiler = toolchain.tool_in(&folder).flags(&flags).flags(own_flags);
        let compiler = compiler.flags("-c -x c -std=gnu99 harness.c");
        if toolchain.run_compiler(&compiler, &folder, Executable::default())?.program.is_some() {
            return Ok(Some((folder.join("harness.o"), flags)));
        }
    }
    Ok(None)
}
