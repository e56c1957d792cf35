//! Runs Clang and its linker. WebAssembly cannot start a process, so this does the work of Clang's driver.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Once};

use include_dir::{Dir, include_dir};
use quadrille::text;

use super::dialect::{Dialect, ONLY_NARROW_LONG, as_if_from_gcc};
use super::long::{with_fitting_arguments, with_wide_long, without_remarks_on_size};
use super::program::{Traits, WasmProgram};
use crate::backend::browser::host::{self, Exit};
use crate::backend::browser::outcome::{Context, megabytes};
use crate::backend::browser::wasm::PAGE_BYTES;
use crate::backend::dialects::{ALL_HEADERS, AS_LENIENT_AS_GCC, WARNINGS};
use crate::backend::{BuildSettings, Compilation};
use crate::error::Result;
use crate::source::{Source, SourceLanguage};

static HEADERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/backend/browser/c/include");

/// What the driver would pass. The later flags keep Clang from exploiting undefined behaviour that
/// GCC leaves alone.
const COMPILER: &str = "clang -cc1 -triple wasm32-unknown-wasip1 -disable-free -disable-llvm-verifier \
    -discard-value-names -mrelocation-model static -mconstructor-aliases -fgnuc-version=4.2.1 \
    -ftabstop 1 -ferror-limit 0 -DONLINE_JUDGE -D_WASI_EMULATED_PROCESS_CLOCKS \
    -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_GETPID -internal-isystem /include \
    -fwrapv -relaxed-aliasing -fno-delete-null-pointer-checks -fno-finite-loops";

const C_LIBRARY: &str =
    "-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1";

/// GCC 12 only warns of these.
const C: &str = "-std=gnu17 -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-mismatch \
    -Wno-error=incompatible-function-pointer-types";

/// Without the transitive includes, a header that is missing is missed as it is with GCC.
const CPP: &str = "-std=gnu++17 -internal-isystem /usr/include/c++/v1 -Wno-vla-cxx-extension \
    -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES -D_LIBCPP_DISABLE_DEPRECATION_WARNINGS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS= \
    -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE= -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION=";

/// With GCC, an optimised variable that was never set is usually zero.
const JUDGE: &str = "-O2 -ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=8 \
    -Wimplicit-fallthrough -include unchecked.h";

const SEARCH: &str =
    "-O0 -fno-caret-diagnostics -ftrivial-auto-var-init=pattern -include unchecked.h";

/// Each check is a call into `sanitizers.c`, which is quick to compile.
const SANITIZERS: &str = "-O0 -w -ftrivial-auto-var-init=pattern -debug-info-kind=line-tables-only \
    -dwarf-version=4 -fsanitize=address,array-bounds,integer-divide-by-zero,signed-integer-overflow \
    -fsanitize-recover=array-bounds,integer-divide-by-zero,signed-integer-overflow \
    -fsanitize-address-use-after-return=never -mllvm -asan-force-dynamic-shadow \
    -mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-guard-against-version-mismatch=0";

const WRAPPED: [&str; 10] = [
    "malloc", "calloc", "realloc", "free", "gets", "fgets", "strcpy", "strcat", "sprintf", "strlen",
];

const LINKER: &str = "wasm-ld -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o main.o runtime.o \
    -lc-printscan-long-double -lc -lwasi-emulated-process-clocks -lwasi-emulated-signal \
    -lwasi-emulated-getpid /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a -O0 --stack-first \
    --export=quadrille_heap --export=quadrille_edit --export=quadrille_on --export=quadrille_hit_slots \
    --wrap=scanf -o main.wasm";

/// What a program is built for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Judge,
    Sanitizers,
    /// Screening edits, where a quick build matters most.
    Search,
}

/// The compiler, set up for one source.
#[derive(Clone)]
pub(super) struct Clang {
    pub(super) context: Context,
    pub(super) source: Source,
    pub(super) settings: BuildSettings,
    pub(super) dialect: Dialect,
    /// The flags for the precompiled form of the headers that the source starts with, if it has one.
    precompiled: String,
    traits: Traits,
}

impl Clang {
    pub(super) fn new(context: Context, source: Source, settings: BuildSettings) -> Self {
        static INSTALL: Once = Once::new();
        INSTALL.call_once(|| {
            host::write("include/bits/stdc++.h", ALL_HEADERS);
            for header in HEADERS.files() {
                host::write(&format!("include/{}", header.path().display()), header.contents());
            }
        });
        let dialect = Dialect::of(&source);
        let traits = Traits::new(&source, dialect.has_void_main);
        let mut clang =
            Self { context, source, settings, dialect, precompiled: String::new(), traits };
        if clang.source.language == SourceLanguage::Cpp {
            clang.precompiled = clang.precompile().unwrap_or_default();
        }
        clang
    }

    /// Tries one dialect after another, as long as the errors suggest one.
    pub(super) fn in_fitting_dialect(mut self) -> Result<(Self, Compilation<Arc<WasmProgram>>)> {
        let mut compiled = self.compile(&self.source.text, Purpose::Judge)?;
        while let Some(dialect) = self.dialect.next(&compiled, &self.source) {
            let other = Self { dialect, ..self.clone() };
            let attempt = other.compile(&self.source.text, Purpose::Judge)?;
            if attempt.messages.contains("-Werror,-Wc++98-compat") {
                break;
            }
            (self, compiled) = (other, attempt);
        }
        Ok((self, compiled))
    }

    pub(super) fn compile(
        &self,
        text: &str,
        purpose: Purpose,
    ) -> Result<Compilation<Arc<WasmProgram>>> {
        self.context.control.check()?;
        let text = self.dialect.rewritten(&self.source.as_utf8(text));
        let flags = match purpose {
            Purpose::Judge => format!("{JUDGE} {WARNINGS}"),
            Purpose::Sanitizers => SANITIZERS.into(),
            Purpose::Search => SEARCH.into(),
        };
        // An old judge's compiler forgives a missing `return`.
        let lenient = if self.settings.old_compilers.is_some() { "-fno-strict-return" } else { "" };
        let to_object = format!("{flags} {lenient} -emit-obj -o main.o");

        let wide = with_wide_long(&text);
        let (mut is_built, mut messages) = self.run(&wide, &to_object);
        if !is_built && wide != text && purpose == Purpose::Judge {
            // The columns in the messages must be those of the user's text.
            let (is_valid, plain) = self.run(&text, &format!("{flags} -fsyntax-only"));
            messages = if is_valid { ONLY_NARROW_LONG.into() } else { plain };
        } else if let Some(fitted) = with_fitting_arguments(&wide, &self.source.name, &messages) {
            is_built =
                is_built && (self.run(&fitted, &to_object).0 || self.run(&wide, &to_object).0);
            messages = without_remarks_on_size(&messages);
        }
        let mut program = None;
        if is_built {
            let (is_linked, remarks) = self.link(purpose);
            messages += &as_if_from_gcc(&remarks);
            let traits =
                Traits { is_sanitized: purpose == Purpose::Sanitizers, ..self.traits.clone() };
            let new = || WasmProgram::new(&host::read("main.wasm"), self.context.clone(), traits);
            program = is_linked.then(new).flatten().map(Arc::new);
        }
        let messages = self.dialect.restored(messages);
        Ok(Compilation { program, messages, file_name: self.source.name.clone() })
    }

    /// What a compiler for an old `standard` would say of the source.
    pub(super) fn read_as(&self, standard: &str) -> Result<Compilation<()>> {
        self.context.control.check()?;
        // The precompiled headers fit only one standard, but Clang can tell what an older one lacks.
        let flags = match standard.split_once("++") {
            Some((_, "98")) => "-Werror=c++98-compat".into(),
            Some(_) => "-Werror=pre-c++14-compat -Werror=pre-c++17-compat".into(),
            None => format!("-std={standard} -Werror=comment"),
        };
        let text = self.dialect.rewritten(&self.source.as_utf8(&self.source.text));
        let (is_valid, messages) = self.run(&text, &format!("{flags} -fsyntax-only"));
        let messages = self.dialect.restored(messages);
        Ok(Compilation {
            program: is_valid.then_some(()),
            messages,
            file_name: self.source.name.clone(),
        })
    }

    fn language_flags(&self) -> String {
        let own = if self.source.language == SourceLanguage::C { C } else { CPP };
        format!("{COMPILER} {own} {C_LIBRARY} {AS_LENIENT_AS_GCC}")
    }

    fn run(&self, text: &str, flags: &str) -> (bool, String) {
        let Self { source, dialect, .. } = self;
        let language = if source.language == SourceLanguage::C { "c" } else { "c++" };
        let precompiled = if dialect.flags.contains("-std=") { "" } else { &self.precompiled };
        let mut base = self.language_flags();
        if flags.contains("-fsanitize") {
            // Signed overflow is one of the things that they look for.
            base = base.replace("-fwrapv", "");
        }
        host::write(&source.name, text);
        llvm(&format!(
            "{base} {precompiled} {} {flags} -x {language} {}",
            dialect.flags, source.name
        ))
    }

    /// Reading the library's headers takes most of the time for C++, so that is done once.
    fn precompile(&self) -> Option<String> {
        let preamble = preamble(&self.source.text)?;
        let mut hasher = DefaultHasher::new();
        preamble.hash(&mut hasher);
        let name = format!("{:x}.pch", hasher.finish());
        host::write("preamble.h", preamble);
        if !host::has(&name) {
            let flags = "-O2 -emit-pch -fpch-instantiate-templates -fno-pch-timestamp -x c++-header preamble.h";
            llvm(&format!("{} {flags} -o {name}", self.language_flags())).0.then_some(())?;
        }
        host::keep(&name);
        Some(format!("-fno-validate-pch -include-pch {name}"))
    }

    fn link(&self, purpose: Purpose) -> (bool, String) {
        let stack = megabytes(self.settings.memory_megabytes) << 20;
        // The gap takes the writes just before the first variable, which harm nothing on a judge.
        let mut flags =
            format!("-z stack-size={stack} --global-base={}", stack + PAGE_BYTES as u64);
        compile_once("runtime", include_str!("runtime.c"));
        if purpose == Purpose::Sanitizers {
            compile_once("sanitizers", include_str!("sanitizers.c"));
            flags.extend(WRAPPED.map(|name| format!(" --wrap={name}")));
            flags += " sanitizers.o";
        } else {
            flags += " --strip-all";
        }
        if self.source.language == SourceLanguage::Cpp {
            flags += " -lc++ -lc++abi";
        }
        if !self.source.text.contains("main") {
            flags += " --export=main";
        }
        let (is_linked, messages) = llvm(&format!("{LINKER} {flags}"));
        // A call with the wrong types is only a warning, but traps when it is made.
        (is_linked && !messages.contains("signature mismatch"), messages)
    }
}

/// Whether the command has succeeded, and its messages.
fn llvm(command: &str) -> (bool, String) {
    let exit = host::llvm(command);
    let messages = text::decode(&host::read(host::ERRORS));
    match exit {
        Exit::Status(status) => (status == 0, messages),
        Exit::Trap(words) => (false, format!("{messages}clang: error: {words}\n")),
        _ => (false, messages),
    }
}

fn compile_once(stem: &str, text: &str) {
    if !host::has(&format!("{stem}.o")) {
        host::write(&format!("{stem}.c"), text);
        llvm(&format!("{COMPILER} {C_LIBRARY} -O1 -fno-builtin -emit-obj {stem}.c -o {stem}.o"));
    }
}

/// The includes that `text` starts with, if reading them before all else changes nothing.
fn preamble(text: &str) -> Option<String> {
    const ALL: &str = "#include<bits/stdc++.h>";
    let lines =
        text.lines().map(|line| line.trim_start_matches('\u{feff}').replace([' ', '\t'], ""));
    let directives = lines.filter(|line| line.starts_with('#') && !line.starts_with("#pragma"));
    let includes = directives.map_while(|line| {
        line.starts_with("#include<").then(|| line.split_inclusive('>').next().map(String::from))?
    });
    let includes: Vec<_> = includes.collect();
    // That header also has GCC's own functions.
    let wants_all =
        includes.iter().any(|line| line == ALL) || text.contains("__gcd") || text.contains("__lg");
    let is_slow = |line: &String| !line.starts_with("#include<c") && !line.ends_with(".h>");
    if wants_all {
        Some(ALL.into())
    } else {
        includes.iter().any(is_slow).then(|| includes.join("\n"))
    }
}
