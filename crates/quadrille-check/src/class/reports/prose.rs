//! Makes a message or a tool's report fit for a page that is handed on.

use std::sync::LazyLock;

use maud::{Markup, html};
use regex_lite::Regex;

/// The folders of an absolute path, with the sign before them. Between quotes they may have spaces.
static FOLDERS: LazyLock<Regex> = LazyLock::new(|| {
    let quoted = r#"(["'‘`])(?:[A-Za-z]:)?(?:[/\\]+[^/\\"'’`\n]+){2,}[/\\]+"#;
    let bare = r#"(^|[\s(\[=:：])(?:[A-Za-z]:)?(?:[/\\][^/\\\s"'()]+){2,}[/\\]"#;
    Regex::new(&format!("{quoted}|{bare}")).expect("the pattern is valid")
});

/// `text` with only the file's name for each path of the teacher's machine.
pub(super) fn without_paths(text: &str) -> String {
    FOLDERS.replace_all(text, "$1$2").into()
}

/// A sentence, in which what stands between backticks is set as code.
pub(super) fn prose(text: &str) -> Markup {
    let text = without_paths(text);
    let pieces: Vec<_> = text.split('`').collect();
    html! {
        @for (index, piece) in pieces.iter().enumerate() {
            @if index % 2 == 0 { (piece) }
            @else if index + 1 < pieces.len() { code { (piece) } }
            @else { "'" (piece) }
        }
    }
}

/// What a compiler or a runtime has reported. Old tools open a quotation with a backtick.
pub(super) fn report(text: &str) -> String {
    without_paths(text).replace('`', "'")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_and_backticks_leave_and_code_stays() {
        let said =
            "/usr/bin/ld: /tmp/q-1/0/a.o: in `main':\n  File \"C:\\My Class\\hw\\a.py\", x / y /z";
        assert_eq!(report(said), "ld: a.o: in 'main':\n  File \"a.py\", x / y /z");
        let sentence = prose("Write `a<b` and not `c").into_string();
        assert_eq!(sentence, "Write <code>a&lt;b</code> and not 'c");
    }
}
