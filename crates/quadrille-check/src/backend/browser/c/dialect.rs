//! Gets Clang to take a source that a judge's GCC would, and tells when it cannot.
//!
//! The native backend tries older standards in turn. Here each try would take seconds, and the library
//! hides too little in them, so the first error decides what is changed.

use std::sync::LazyLock;

use quadrille::message;
use quadrille::message::Message;
use quadrille::text::printable;
use regex_lite::{Captures, Regex};

use super::long::{NOT_CODE, pattern};
use crate::backend::Compilation;
use crate::backend::dialects::{OLD_NAMES, lacks_name};
use crate::source::{Source, SourceLanguage};

/// Stands for the compiler's messages if a source compiles only while `long` has 32 bits.
pub(super) const ONLY_NARROW_LONG: &str = "the source needs a narrow long";

/// What GCC's headers bring along today, beyond the `OLD_NAMES`.
const IMPLIED_HEADERS: &str = "-include cctype -include functional -include iterator -include limits \
    -include string -include utility";

/// Names that the library has taken since C++98 and since C++11, and that older programs use for their own.
const SINCE_98: &str = "array begin bind end forward function get hash ignore mutex move next prev rank \
    ratio ref thread tie tuple";
const SINCE_11: &str =
    "any apply byte clamp data empty exchange gcd lcm optional sample size visit";

/// The library declares these even if their headers are not included.
const CONTAINERS: &str = "array deque list map queue set stack vector";

/// A judge has these functions, and the browser's library does not.
const SYSTEM_CALLS: &str = "alarm dup dup2 execl execv fork getrlimit getuid kill mmap pipe popen \
    pthread_create setrlimit tmpfile tmpnam wait waitpid";

/// Signs in an error that the source relies on GCC, or on its library.
const ONLY_GCC: [&str; 13] = [
    "'ext/",
    "'bits/",
    "'tr1/",
    "intrin.h",
    "__gnu_",
    "_Find_",
    "__builtin_",
    "stream.h'",
    "iomanip.h'",
    "variable length array in structure",
    "in asm",
    "target attribute",
    "cannot jump from",
];

static UNKNOWN_FUNCTION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:undefined reference to `|undeclared identifier '|undeclared function ')(\w+)")
});
static CLASH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:duplicate symbol|symbol type mismatch|function signature mismatch): (\w+)")
});
static AMBIGUOUS: LazyLock<Regex> = LazyLock::new(|| pattern(r"reference to '(\w+)' is ambiguous"));
static VOID_MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bvoid(\s+main\s*\()"));
static BARE_MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^[ \t]*(main\s*\()"));
static ZEROED_ARRAY: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"((\w+) *(?:\[[^\]\n]+\] *)+)=? *\{ *(?:0|false) *\}"));
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(r"{NOT_CODE}|#\s*include.*|std\s*::\s*\w+|(?:\.|->)\s*\w+\s*\(|\w+"))
});

/// How a source is changed, and with which flags it is compiled.
#[derive(Clone, Default)]
pub(super) struct Dialect {
    pub(super) flags: String,
    /// The source's own names that the library has too.
    renamed: Vec<String>,
    /// Declarators like `a[n] = {0}`. Clang lets no array of variable length have an initialiser.
    zeroed_arrays: Vec<String>,
    /// GCC takes a `main` without a type even in C++.
    has_bare_main: bool,
    /// GCC takes that in C, but the linker here would not find the function.
    pub(super) has_void_main: bool,
    /// Why today's compiler would not take the source, if only an old one does.
    pub(super) outdated: Option<Message>,
}

impl Dialect {
    pub(super) fn of(source: &Source) -> Self {
        let has_void_main =
            source.language == SourceLanguage::C && VOID_MAIN.is_match(&source.text);
        Self { has_void_main, ..Self::default() }
    }

    /// The dialect to try after this one has given `compiled`. None comes twice.
    pub(super) fn next<P>(&self, compiled: &Compilation<P>, source: &Source) -> Option<Self> {
        if compiled.program.is_some() {
            return None;
        }
        let diagnostics = compiled.diagnostics();
        let error =
            diagnostics.iter().find(|it| it.is_error).map_or(&*compiled.messages, |it| it.text);
        let found = |pattern: &Regex| Some(pattern.captures(error)?.get(1)?.as_str());
        let with_flags = |flags: &str| {
            let flags = (!self.flags.contains(flags)).then(|| format!("{} {flags}", self.flags))?;
            Some(Self { flags, ..self.clone() })
        };
        let only_in = |flags: &str, dialect: Self| {
            let error = compiled.first_error();
            Self { outdated: Some(message!("run-only-old-compiler", flags, error)), ..dialect }
        };
        let is_cpp = source.language == SourceLanguage::Cpp;

        if let Some(name) = found(&CLASH) {
            let is_undeclared =
                compiled.messages.contains(&format!("undeclared function '{name}'"));
            return if is_undeclared {
                with_flags("-include stdlib.h")
            } else {
                self.renaming(name)
            };
        }
        if let Some(name) = found(&AMBIGUOUS) {
            let is_included =
                [name, "bits/stdc++.h"].iter().any(|it| source.text.contains(&format!("<{it}>")));
            return if has(CONTAINERS, name) && !is_included {
                self.renaming(name)
            } else if has(SINCE_11, name) {
                Some(only_in("-std=gnu++11", self.renaming(name)?))
            } else if has(SINCE_98, name) {
                let flags = format!("{} -Werror=c++98-compat", self.flags);
                Some(only_in("-std=gnu++98", Self { flags, ..self.renaming(name)? }))
            } else {
                None
            };
        }
        if error.contains("__int64") {
            let standard = if is_cpp { "-std=gnu++11" } else { "-std=gnu89" };
            Some(only_in(standard, with_flags("-include stdint.h -D__int64=int64_t")?))
        } else if !is_cpp {
            None
        } else if error.contains("variable-sized object") {
            let line = diagnostics.iter().find(|it| it.is_error)?.line;
            self.zeroing_arrays_in(source.text.lines().nth(line.checked_sub(1)?)?)
        } else if error.contains("a type specifier is required") && !self.has_bare_main {
            Some(Self { has_bare_main: true, ..self.clone() })
        } else if compiled.messages.contains("__algorithm/comp.h")
            && !diagnostics.iter().any(|it| it.is_error)
        {
            with_flags("-include lenient_less.h")
        } else if found(&UNKNOWN_FUNCTION) == Some("gets") {
            Some(only_in("-std=gnu++11", with_flags("-include gets.h")?))
        } else if ["C++20", "ranges", "'contains'", "_with'", "'bit_", "'popcount'"]
            .iter()
            .any(|it| error.contains(it))
        {
            with_flags("-std=gnu++2b")
        } else if lacks_name(error) || error.contains("no template named") {
            with_flags(&format!("{OLD_NAMES} {IMPLIED_HEADERS}"))
        } else {
            None
        }
    }

    fn renaming(&self, name: &str) -> Option<Self> {
        let renamed = [&self.renamed[..], &[name.into()]].concat();
        (!self.renamed.iter().any(|known| known == name)).then(|| Self { renamed, ..self.clone() })
    }

    fn zeroing_arrays_in(&self, line: &str) -> Option<Self> {
        let found = ZEROED_ARRAY.find_iter(line).map(|found| found.as_str().to_owned());
        let new: Vec<_> = found.filter(|it| !self.zeroed_arrays.contains(it)).collect();
        let zeroed_arrays = [&self.zeroed_arrays[..], &new].concat();
        (!new.is_empty()).then(|| Self { zeroed_arrays, ..self.clone() })
    }

    /// The text for the compiler. Every line stays where it is, and so do the columns but after a bare
    /// `main` or a zeroed array.
    pub(super) fn rewritten(&self, text: &str) -> String {
        let changes = [
            (self.has_void_main, &VOID_MAIN, "int $1"),
            (self.has_bare_main, &BARE_MAIN, "signed $1"),
        ];
        let mut text = text.to_owned();
        for (_, pattern, replacement) in changes.into_iter().filter(|change| change.0) {
            text = pattern.replace_all(&text, replacement).into();
        }
        // A second declarator fits any declaration, which a statement would not.
        let zero = |found: &Captures| match found.extract() {
            (whole, [array, name]) if self.zeroed_arrays.iter().any(|it| it == whole) => {
                let memset = format!("__builtin_memset({name}, 0, sizeof {name})");
                format!("{array}, *__zeroed_{name} [[maybe_unused]] = ({memset}, nullptr)")
            }
            (whole, _) => whole.to_owned(),
        };
        if !self.zeroed_arrays.is_empty() {
            text = ZEROED_ARRAY.replace_all(&text, zero).into();
        }
        if self.renamed.is_empty() {
            return text;
        }
        let rename = |found: &Captures| match &found[0] {
            name if self.renamed.iter().any(|known| known == name) => stand_in(name),
            other => other.into(),
        };
        NAME.replace_all(&text, rename).into()
    }

    /// The compiler's `messages` with the user's own names.
    pub(super) fn restored(&self, messages: String) -> String {
        self.renamed.iter().fold(messages, |messages, name| messages.replace(&stand_in(name), name))
    }
}

/// A name of the same length that no library has.
fn stand_in(name: &str) -> String {
    format!("${}", &name[1..])
}

fn has(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}

/// The linker's messages in the words of GCC's, which the checker knows.
pub(super) fn as_if_from_gcc(messages: &str) -> String {
    static UNDEFINED: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?:undefined symbol|symbol exported via --export not found): (.*)")
    });
    UNDEFINED.replace_all(messages, "undefined reference to `$1'").into()
}

/// Why there can be no verdict, if the source was rejected here and GCC may well take it.
pub(super) fn obstacle<P>(compiled: &Compilation<P>, text: &str) -> Option<Message> {
    if compiled.program.is_some() {
        return None;
    } else if compiled.messages == ONLY_NARROW_LONG {
        return Some(message!("run-browser-long"));
    }
    let first = compiled.messages.lines().find(|line| line.contains("error: "));
    let first = first.or(compiled.messages.lines().next()).unwrap_or_default();
    let diagnostics = compiled.diagnostics();
    let line = diagnostics.iter().find(|it| it.is_error).map(|it| it.line);
    if let Some(line) = line.filter(|_| first.contains("with exceptions disabled")) {
        return Some(message!("run-browser-exceptions", line));
    }
    let unknown =
        UNKNOWN_FUNCTION.captures(first).and_then(|found| found.get(1)).map(|it| it.as_str());
    if let Some(name) = unknown.filter(|name| has(SYSTEM_CALLS, name)) {
        return Some(message!("run-browser-system", name));
    }
    // GCC lets C define a function within another, which cannot be told from a missing brace unless
    // the braces match.
    let is_nested = first.contains("function definition is not allowed here")
        && compiled.file_name.ends_with(".c")
        && text.matches('{').count() == text.matches('}').count();
    let is_cpp_array =
        first.contains("variable-sized object") && !compiled.file_name.ends_with(".c");
    let is_in_source = first.starts_with(&compiled.file_name) || unknown.is_some();
    let is_doubtful = is_nested
        || is_cpp_array
        || !is_in_source
        || ONLY_GCC.iter().any(|sign| first.contains(sign));
    is_doubtful
        .then(|| message!("run-browser-compiler", said = format!("{:.300}", printable(first))))
}
