//! Which compiler of C or C++ is at hand, and the flags that it needs to be like a judge's GCC.
//! Students have GCC from version 4.9 on, or on macOS Clang under the name `gcc`.

use std::collections::HashMap;

use crate::backend::dialects::{AS_LENIENT_AS_GCC, WARNINGS};

/// What a compiler's predefined macros tell of it.
#[derive(Clone, Copy, Default)]
pub(crate) struct CCompiler {
    pub(crate) is_clang: bool,
    /// Whether it builds for Windows with the GNU tools.
    pub(crate) is_mingw: bool,
    /// Whether it builds with Visual C++'s library and linker.
    pub(super) is_microsoft: bool,
    has_64_bits: bool,
    /// The major version.
    version: u32,
    /// The year and month of the default standard of C++, if that is the language.
    cpp_standard: Option<u32>,
    /// The same for C, where the first standard has none.
    c_standard: Option<u32>,
}

impl CCompiler {
    /// Reads the output of `-E -dM`.
    pub(super) fn from_macros(macros: &str) -> Self {
        let definitions =
            macros.lines().filter_map(|it| it.strip_prefix("#define ")?.split_once(' '));
        let macros: HashMap<_, _> = definitions.collect();
        let number = |name: &str| macros.get(name)?.trim().trim_end_matches('L').parse().ok();
        Self {
            is_clang: macros.contains_key("__clang__"),
            is_mingw: macros.contains_key("__MINGW32__"),
            is_microsoft: macros.contains_key("_MSC_VER"),
            has_64_bits: number("__SIZEOF_POINTER__") == Some(8),
            version: number("__clang_major__").or(number("__GNUC__")).unwrap_or(0),
            cpp_standard: number("__cplusplus"),
            c_standard: number("__STDC_VERSION__"),
        }
    }

    /// The flags of every compilation.
    pub(super) fn base_flags(&self) -> String {
        let leniency = if self.is_clang { AS_LENIENT_AS_GCC } else { "" };
        // Microsoft's `printf` and `scanf` lack `%Lf`, `%zu` and others.
        let formats = if self.is_mingw { "-D__USE_MINGW_ANSI_STDIO=1" } else { "" };
        format!("{} {leniency} {formats}", self.standard())
    }

    /// The flag for today's usual standard, as far as the compiler has that, if its default is older.
    fn standard(&self) -> &'static str {
        let has_cpp_17 = self.version >= if self.is_clang { 5 } else { 7 };
        match self.cpp_standard {
            _ if self.version == 0 => "",
            Some(201_703..) => "",
            Some(_) if has_cpp_17 => "-std=gnu++17",
            Some(_) => "-std=gnu++1y",
            None if self.c_standard >= Some(201_112) => "",
            None => "-std=gnu11",
        }
    }

    /// The flag for its newest standard of C++.
    pub(super) fn newest_cpp(&self) -> &'static str {
        match (self.is_clang, self.version) {
            (true, 13..) | (false, 11..) => "-std=gnu++2b",
            (true, _) | (false, 8..) => "-std=gnu++2a",
            _ => "-std=gnu++1z",
        }
    }

    pub(super) fn warnings(&self) -> String {
        let knows_fallthrough = self.is_clang || self.version >= 7;
        format!("{WARNINGS} {}", if knows_fallthrough { "-Wimplicit-fallthrough" } else { "" })
    }

    /// The flags under which a C++ function may end without its `return`, as with an old GCC.
    pub(super) fn forgiving_flags(&self) -> &'static str {
        match (self.is_clang, self.version) {
            (true, _) => "-O0 -fno-strict-return",
            (false, 13..) => "-O0 -fno-unreachable-traps",
            _ => "-O0",
        }
    }

    /// On Windows the linker sets the size of the stack, and the compiler's libraries are not on
    /// the search path when the program runs.
    pub(super) fn linker_flags(&self, stack_megabytes: u64) -> String {
        let bytes = stack_megabytes.min(if self.has_64_bits { 1024 } else { 256 }) << 20;
        if self.is_mingw { format!("-static -Wl,--stack,{bytes}") } else { String::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_compiler_gets_the_standard_and_the_warnings_that_it_has() {
        let cases = [
            ("__GNUC__ 4", "-std=gnu11", false),
            ("__GNUC__ 4,__cplusplus 199711L", "-std=gnu++1y", false),
            ("__GNUC__ 5,__STDC_VERSION__ 201112L", "", false),
            ("__GNUC__ 8,__cplusplus 201402L", "-std=gnu++17", true),
            ("__GNUC__ 12,__cplusplus 201703L", "", true),
            ("__GNUC__ 4,__clang__ 1,__clang_major__ 15,__cplusplus 199711L", "-std=gnu++17", true),
        ];
        for (macros, standard, has_fallthrough) in cases {
            let macros: String = macros.split(',').map(|it| format!("#define {it}\r\n")).collect();
            let compiler = CCompiler::from_macros(&macros);
            assert_eq!(compiler.standard(), standard, "{macros}");
            assert_eq!(compiler.warnings().contains("fallthrough"), has_fallthrough, "{macros}");
        }
    }
}
