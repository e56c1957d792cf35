//! Line diffs between the user's source and an edited one, for showing a fix.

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
    // For `patch`, a tab ends a name that has spaces.
    let name = format!("{}{}", source.name, if source.name.contains(' ') { "\t" } else { "" });
    TextDiff::from_lines(&source.text[..], edited)
        .unified_diff()
        .context_radius(context)
        .header(&name, &name)
        .to_string()
}
