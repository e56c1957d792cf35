//! Parsing of compiler diagnostics: turns what GCC, Clang, javac, rustc and our Python syntax check
//! print into errors and warnings with line numbers.

use std::sync::LazyLock;

use regex_lite::Regex;

pub(crate) struct Diagnostic<'a> {
    pub(crate) line: usize,
    pub(crate) is_error: bool,
    /// The name of a warning, such as `return-type`. It may be empty.
    pub(crate) kind: &'a str,
    pub(crate) text: &'a str,
}

/// Matches the rest of a diagnostic after `FILE:`. Its groups are the line number, the level, the
/// name of a javac warning, and the text.
static DIAGNOSTIC: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"^([0-9]+)(?::[0-9]+)?: +(?:fatal )?(error|warning|required from here)[^:]*:? *(?:\[([a-z-]+)\] )?(.*)";
    Regex::new(pattern).expect("the pattern is valid")
});

/// The diagnostics in a compiler's `messages` that concern the file called `file_name`. An error
/// inside a C++ template is reported at the user's line that instantiates the template.
pub(crate) fn diagnostics<'a>(messages: &'a str, file_name: &str) -> Vec<Diagnostic<'a>> {
    let start = format!("{file_name}:");
    let mut found = Vec::new();
    let mut previous = "";
    let mut template_use_line = None;
    for output_line in messages.lines() {
        let rest = output_line.split_once(&start).map(|(_, rest)| rest);
        let number = |digits: &str| digits.parse().unwrap_or(0);
        if let Some(captures) = rest.and_then(|rest| DIAGNOSTIC.captures(rest)) {
            let part = |index| captures.get(index).map_or("", |part| part.as_str());
            let (text, flag) = part(4).rsplit_once(" [-W").unwrap_or((part(4), part(3)));
            let (line, kind) = (number(part(1)), flag.trim_end_matches([']', '=']));
            match part(2) {
                "required from here" => template_use_line = Some(line),
                level => found.push(Diagnostic { line, is_error: level == "error", kind, text }),
            }
        } else if let Some(rest) = rest.filter(|_| output_line.trim_start().starts_with("-->")) {
            // rustc prints the text first, and the location on the next line.
            let (line, (level, text)) = (
                number(rest.split(':').next().unwrap_or("")),
                previous.split_once(": ").unwrap_or_default(),
            );
            found.push(Diagnostic { line, is_error: level.starts_with("error"), kind: "", text });
        } else if let Some((_, text)) = output_line.split_once(": error: ")
            && let Some(line) = template_use_line.take()
        {
            found.push(Diagnostic { line, is_error: true, kind: "", text });
        }
        previous = output_line;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_compilers_form_is_read() {
        let messages = "/a b/m.c:7:3: warning: 'x' is used uninitialized [-Wuninitialized]\n\
                    m.c:9: warning: [fallthrough] possible fall-through into case\n\
                    m.c:1:10: fatal error: conio.h: No such file or directory\n\
                    m.c:4:2: note: declared here\n\
                    m.c:12:5:   required from here\n\
                    /usr/include/less.h:408:20: error: no match for 'operator<'\n\
                    error[E0425]: cannot find value `y`\n --> m.c:3:13\n";
        let found = diagnostics(messages, "m.c");
        let found: Vec<_> = found
            .iter()
            .map(|entry| (entry.line, entry.is_error, entry.kind, entry.text))
            .collect();
        let wanted = [
            (7, false, "uninitialized", "'x' is used uninitialized"),
            (9, false, "fallthrough", "possible fall-through into case"),
            (1, true, "", "conio.h: No such file or directory"),
            (12, true, "", "no match for 'operator<'"),
            (3, true, "", "cannot find value `y`"),
        ];
        assert_eq!(found, wanted);
    }
}
