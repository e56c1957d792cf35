//! What every backend needs to make its compilers like a judge's, old or new.

use crate::source::SourceLanguage;

/// GCC's `<bits/stdc++.h>`, for Clang's library.
pub(super) const ALL_HEADERS: &str = include_str!("all_headers.h");

/// A script that checks the syntax of a Python source.
pub(super) const READ_PYTHON: &str = include_str!("read.py");

/// The warnings that often point at a fault, without those that seldom do.
pub(super) const WARNINGS: &str = "-Wall -Wempty-body -Wtype-limits -Wno-sign-compare -Wno-char-subscripts \
    -Wno-unused-variable -Wno-unused-result -Wno-unused-function -Wno-unused-but-set-variable \
    -Wno-unknown-pragmas";

/// Clang refuses what GCC only warns of.
pub(super) const AS_LENIENT_AS_GCC: &str = "-Wno-unknown-warning-option -Wno-register -Wno-c++11-narrowing \
    -Wno-reserved-user-defined-literal";

/// What `<iostream>` brought along up to GCC 4.2, and what Windows calls `long long`.
pub(super) const OLD_NAMES: &str = "-include cstdio -include cstring -include cstdlib -include climits \
    -include ctime -include algorithm -include stdint.h -D__int64=int64_t";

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
