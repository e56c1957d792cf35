//! Dynamic analysis with AddressSanitizer and UndefinedBehaviorSanitizer. A C or C++ program that
//! is built this way reports the line of a bad memory access or of undefined behaviour.

use std::path::Path;
use std::sync::Arc;

use crate::backend::native::fork_server::PATTERN_INIT;
use crate::backend::native::process::{Executable, Runner};
use crate::backend::native::toolchain::Toolchain;
use crate::backend::{Compilation, Program};
use crate::error::Result;
use crate::run::{Limits, Run};

/// Older sanitizers sometimes fail to start in a position-independent executable, hence `-no-pie`.
const FLAGS: &str = if cfg!(target_os = "linux") { "-O0 -g -w -no-pie" } else { "-O0 -g -w" };

const CHECKS: &str = "-D_GLIBCXX_ASSERTIONS \
    -fsanitize=address,bounds,integer-divide-by-zero,return,signed-integer-overflow";

const OPTIONS: &str = "detect_leaks=0:handle_abort=1:handle_sigfpe=1:alloc_dealloc_mismatch=0:\
    new_delete_type_mismatch=0:detect_stack_use_after_return=0:allow_addr2line=1:\
    max_malloc_fill_size=1000000:color=never:print_legend=0";

/// The result has no program if the compiler lacks the sanitizers.
pub(super) fn compile(toolchain: &Toolchain, file: &Path) -> Result<Compilation> {
    if toolchain.c_compiler.is_mingw && !toolchain.c_compiler.is_clang {
        return Ok(Compilation::rejected());
    }
    // An old judge's compiler forgives a missing `return`.
    let lenient =
        if toolchain.settings.old_compilers.is_some() { "-fno-sanitize=return" } else { "" };
    // The first attempt uses the slim headers, which compile fastest. The last one is for old
    // compilers, which cannot fill uninitialised variables with a pattern.
    let slim = toolchain.slim_headers()?;
    let with_slim = slim.as_deref().map(|folder| (PATTERN_INIT, vec![Path::new("-I"), folder]));
    for (pattern_init, more) in with_slim.into_iter().chain([(PATTERN_INIT, vec![]), ("", vec![])])
    {
        let flags = format!("{FLAGS} {CHECKS} {pattern_init} {lenient}");
        let compiled = toolchain.compile_with(file, &flags, &more)?;
        if compiled.program.is_some() {
            return Ok(compiled.map(|executable| {
                let executable = Executable { prints_stack_on_abort: true, ..executable }
                    .variable("ASAN_OPTIONS", OPTIONS)
                    .variable("UBSAN_OPTIONS", "color=never");
                Arc::new(Sanitized { runner: toolchain.runner.clone(), executable }) as _
            }));
        }
    }
    Ok(Compilation::rejected())
}

struct Sanitized {
    runner: Runner,
    executable: Executable,
}

impl Program for Sanitized {
    fn run_keeping_stderr(&self, input: &[u8], limits: Limits) -> Result<Run> {
        self.run(input, limits)
    }

    /// The sanitizers get memory of their own, beyond the limit.
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let spare_megabytes = limits.memory_megabytes.saturating_mul(3).saturating_add(512);
        let executable = Executable { spare_megabytes, ..self.executable.clone() };
        // The stack may grow as large as the memory limit. A low limit makes an infinite recursion
        // overflow it quickly.
        let memory_megabytes = limits.memory_megabytes.clamp(64, 256);
        self.runner.execute(&executable, input, Limits { memory_megabytes, ..limits })
    }
}
