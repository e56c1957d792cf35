//! Compares a program's output with the right one.

/// How an output differs from the right one.
pub(crate) struct Comparison {
    pub(crate) likeness: Likeness,
    /// The line and column, from 1, of the first difference that counts, in each of the outputs.
    pub(crate) first_difference: Option<[(usize, usize); 2]>,
    /// Whether the output was replayed, because other answers than ours are right too.
    pub(crate) is_replayed: bool,
}

impl Comparison {
    /// Character by character.
    pub(crate) fn exact(expected: &str, actual: &str) -> Self {
        Self {
            likeness: Likeness::of(expected, actual),
            first_difference: first_difference(expected, actual).map(|place| [place; 2]),
            is_replayed: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Likeness {
    Same,
    /// Only that is missing. For a judge that minds it, this is `OtherWhiteSpace`.
    LacksFinalNewline,
    OtherWhiteSpace,
    Different,
}

impl Likeness {
    pub(crate) fn of(expected: &str, actual: &str) -> Self {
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

/// The line and column, from 1, at which two texts first differ.
fn first_difference(expected: &str, actual: &str) -> Option<(usize, usize)> {
    let same = expected.chars().zip(actual.chars()).take_while(|(wanted, found)| wanted == found);
    let next = |(line, column), (character, _)| match character {
        '\n' => (line + 1, 1),
        _ => (line, column + 1),
    };
    (expected != actual).then(|| same.fold((1, 1), next))
}
