//! Gives `long` the 64 bits that it has on most judges, by writing `long long` for it.
//!
//! `size_t` keeps its 32 bits. On a judge every argument of `printf` takes 8 bytes, so a format with the
//! wrong size mostly works there. Here it would shift all later arguments, so such an argument is cast.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::backend::END_OF_PRELUDE;

/// Matches a comment or a literal.
pub(super) const NOT_CODE: &str = r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;

/// The library's names for `long`, each with that for `long long`.
const NAMES: [(&str, &str); 12] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];

/// A run of the words that make a type of number, or else any other word.
static WORDS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(r"{NOT_CODE}|(?:(?:long|int|unsigned|signed|double|const)\b[ \t]*)+|\w+"))
});
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^((?:[0-9]+|0[xX][0-9a-fA-F]+)[uU]?)[lL]([uU]?)$"));
static FORMAT: LazyLock<Regex> = LazyLock::new(|| pattern(r"%%|%[-+ #0-9.*]*l[diuxXon]"));
static MISMATCH: LazyLock<Regex> = LazyLock::new(|| {
    let integer =
        r"'(?:\w+' \(aka ')?((?:unsigned )?(?:long long|long|int|short|char)|_?[bB]ool)'\)?";
    pattern(&format!(
        r"(?m)^(\S+):(\d+):(\d+): warning: format specifies type {integer} but the argument has type {integer}.*"
    ))
});

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

pub(super) fn with_wide_long(text: &str) -> String {
    let widen = |found: &Captures| {
        let word = &found[0];
        if word.starts_with('"') {
            FORMAT.replace_all(word, |format: &Captures| format[0].replace('l', "ll")).into()
        } else if word.starts_with(|first: char| first.is_ascii_digit()) {
            NUMBER.replace(word, "${1}LL$2").into()
        } else if word.starts_with(['/', '\'']) {
            word.into()
        } else if word.split_whitespace().filter(|&it| it == "long").count() == 1
            && !word.contains("double")
        {
            word.replace("long", "long long")
        } else {
            NAMES.iter().find(|name| name.0 == word).map_or(word, |name| name.1).into()
        }
    };
    let (prelude, own) = text.split_at(text.find(END_OF_PRELUDE).unwrap_or(0));
    format!("{prelude}{}", WORDS.replace_all(own, widen))
}

/// `text` with a cast on each argument that the compiler's `messages` find too wide or too narrow for
/// its format, if there is any.
pub(super) fn with_fitting_arguments(
    text: &str,
    file_name: &str,
    messages: &str,
) -> Option<String> {
    let line_starts =
        Vec::from_iter([0].into_iter().chain(text.match_indices('\n').map(|it| it.0 + 1)));
    let mut insertions = Vec::new();
    for found in MISMATCH.captures_iter(messages).filter(|found| &found[1] == file_name) {
        let cast = match (found[4].ends_with("long long"), found[5].ends_with("long long")) {
            // The upper half of a judge's register is usually zero.
            (true, false) => "(long long)(unsigned)(",
            (false, true) => "(int)(",
            _ => continue,
        };
        let [line, column] = [2, 3].map(|group| found[group].parse().unwrap_or(1usize) - 1);
        let start = line_starts.get(line)? + column;
        insertions.extend([(start, cast), (start + argument_length(text.get(start..)?)?, ")")]);
    }
    insertions.sort_unstable();
    insertions.dedup();
    let mut fitted = text.to_owned();
    insertions.iter().rev().for_each(|&(at, insertion)| fitted.insert_str(at, insertion));
    (!insertions.is_empty()).then_some(fitted)
}

/// The `messages` without the warnings of formats that fit on a judge, where `size_t` has 64 bits.
pub(super) fn without_remarks_on_size(messages: &str) -> String {
    let keep = |found: &Captures| {
        let fits = found[4].ends_with("long") && found[5].ends_with("long");
        if fits { String::new() } else { found[0].into() }
    };
    MISMATCH.replace_all(messages, keep).into()
}

/// The length of the argument of a call that `text` starts with.
fn argument_length(text: &str) -> Option<usize> {
    static MARKS: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"{NOT_CODE}|[(){{}},]")));
    let mut depth = 0;
    let end = MARKS.find_iter(text).find(|mark| {
        match mark.as_str() {
            "(" | "{" => depth += 1,
            ")" | "}" => depth -= 1,
            _ => {}
        }
        depth < 0 || depth == 0 && mark.as_str() == ","
    });
    end.map(|mark| mark.start())
}
