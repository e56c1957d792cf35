//! Models of the mistakes of layout, which any problem's solutions can have.

use super::behaviour::Model;
use super::mistake::Mistake;

pub(crate) fn blank_after_last<C, A>() -> Model<C, A> {
    Model::layout(Mistake::new("mistake-blank-after-last"), |text| format!("{text}\n"))
}

pub(crate) fn last_blank_missing<C, A>() -> Model<C, A> {
    Model::layout(Mistake::new("mistake-last-blank-missing"), |text| {
        format!("{}\n", text.trim_end_matches('\n'))
    })
}

pub(crate) fn no_blank_between<C, A>() -> Model<C, A> {
    Model::layout(Mistake::new("mistake-no-blank-between"), |text| {
        map_lines(text, |line| (!line.is_empty()).then(|| line.to_owned()))
    })
}

/// A space after each row of a board, but not after headings and sentences.
pub(crate) fn trailing_space<C, A>() -> Model<C, A> {
    Model::layout(Mistake::new("mistake-trailing-space"), |text| {
        let is_row = |line: &str| !line.is_empty() && !line.ends_with([':', '.']);
        map_lines(text, |line| Some(format!("{line}{}", if is_row(line) { " " } else { "" })))
    })
}

/// `text` with each line changed by `change`, or dropped where that gives `None`.
pub(crate) fn map_lines(text: &str, change: impl Fn(&str) -> Option<String>) -> String {
    text.lines().filter_map(change).map(|line| line + "\n").collect()
}
