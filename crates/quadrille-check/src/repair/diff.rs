//! Line diffs between the user's source and an edited one, for showing a fix.

use encoding_rs::Encoding;
use similar::{DiffTag, TextDiff};

use crate::source::Source;

/// The first line of each changed part of `source`. An insertion counts as the line before it, and
/// comes after the other changes.
pub(super) fn changed_lines(source: &Source, edited: &str) -> Vec<usize> {
    let diff = TextDiff::from_lines(&source.text[..], edited);
    let mut changes: Vec<_> =
        diff.ops().iter().filter(|change| change.tag() != DiffTag::Equal).collect();
    changes.sort_by_key(|change| change.tag() == DiffTag::Insert);
    let line = |change: &&similar::DiffOp| {
        (change.old_range().start + usize::from(change.tag() != DiffTag::Insert)).max(1)
    };
    changes.iter().map(line).collect()
}

/// The texts that `edited` becomes when one of its changed lines, or runs of lines, is undone.
pub(super) fn with_one_change_undone(original: &str, edited: &str) -> Vec<String> {
    let diff = TextDiff::from_lines(original, edited);
    let old: Vec<_> = diff.iter_old_slices().collect();
    let new: Vec<_> = diff.iter_new_slices().collect();
    let mut changes = Vec::new();
    for change in diff.ops().iter().filter(|change| change.tag() != DiffTag::Equal) {
        let (_, from, to) = change.as_tag_tuple();
        if from.len() == to.len() {
            changes.extend(from.zip(to).map(|(from, to)| (from..from + 1, to..to + 1)));
        } else {
            changes.push((from, to));
        }
    }
    let undone = changes
        .into_iter()
        .map(|(from, to)| [&new[..to.start], &old[from], &new[to.end..]].concat().concat());
    undone.filter(|text| text != original).collect()
}

/// A unified diff, in UTF-8. For a file in another encoding it has no lines of context, because
/// `patch` might not match them.
pub(crate) fn unified(source: &Source, edited: &str) -> String {
    let context = if source.encoding == "UTF-8" { 2 } else { 0 };
    header(source, edited) + &hunks(source, edited, context)
}

impl Source {
    /// The diff that turns the file into `edited`, in the file's own encoding and line ends, so that
    /// `patch` and `git apply` take it. They take no file in UTF-16, for which there is none.
    pub fn patch_to(&self, edited: &str) -> Option<Vec<u8>> {
        let encoding = Encoding::for_label(self.encoding.as_bytes())?;
        let hunks = hunks(self, edited, 3);
        let (bytes, used, _) = encoding.encode(&hunks);
        (used == encoding).then(|| [header(self, edited).as_bytes(), &bytes].concat())
    }
}

fn header(source: &Source, edited: &str) -> String {
    let name = source.name.replace(std::path::MAIN_SEPARATOR, "/");
    // For `patch`, a tab ends a name that has spaces.
    let end = if name.contains(' ') { "\t" } else { "" };
    if source.text == edited {
        String::new()
    } else {
        format!("--- {name}{end}\n+++ {name}{end}\n")
    }
}

fn hunks(source: &Source, edited: &str, context: usize) -> String {
    let diff = TextDiff::from_lines(&source.text[..], edited);
    diff.unified_diff().context_radius(context).to_string()
}
