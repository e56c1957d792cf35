//! Compares a program's output with the right one.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Likeness {
    Same,
    LacksFinalNewline,
    OtherWhiteSpace,
    Different,
}

impl Likeness {
    pub(super) fn of(expected: &str, actual: &str) -> Self {
        let ink = |text| str::chars(text).filter(|character| !character.is_ascii_whitespace());
        if expected == actual {
            Self::Same
        } else if expected.strip_suffix('\n') == Some(actual) {
            Self::LacksFinalNewline
        } else if ink(expected).eq(ink(actual)) {
            Self::OtherWhiteSpace
        } else {
            Self::Different
        }
    }
}

/// A program's output as text. CRLF is all that is forgiven. A source file saved in GBK prints GBK.
pub(super) fn decode(output: &[u8]) -> String {
    let text = std::str::from_utf8(output).ok().map(Into::into);
    let gbk = || encoding_rs::GBK.decode_without_bom_handling_and_without_replacement(output);
    text.or_else(gbk).unwrap_or_else(|| String::from_utf8_lossy(output)).replace("\r\n", "\n")
}

/// The line and column, from 1, at which two texts first differ.
pub(super) fn first_difference(expected: &str, actual: &str) -> Option<(usize, usize)> {
    let same = expected.chars().zip(actual.chars()).take_while(|(wanted, found)| wanted == found);
    let next = |(line, column), (character, _)| match character {
        '\n' => (line + 1, 1),
        _ => (line, column + 1),
    };
    (expected != actual).then(|| same.fold((1, 1), next))
}
