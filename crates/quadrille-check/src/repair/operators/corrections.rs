//! Output-guided repair: derives changes to string literals from the first line in which the
//! program's output differs from the right one.

use super::costs::{self, Cost};

/// The replacements to try in each literal, as a cost, an old text and a new text. `outputs` are
/// the right output and the wrong one. A replacement that includes the characters around the
/// difference is likelier to hit the right place, and costs less.
pub(super) fn corrections(outputs: [&str; 2]) -> Vec<(Cost, String, String)> {
    let Some([right, wrong]) = first_difference(outputs) else { return Vec::new() };
    let [right, wrong] = [right, wrong].map(|line| line.chars().take(200).collect::<Vec<_>>());
    let same = |(one, other): &(&char, &char)| one == other;
    let start = right.iter().zip(&wrong).take_while(same).count();
    let end = right[start..].iter().rev().zip(wrong[start..].iter().rev()).take_while(same).count();
    let mut corrections = Vec::new();
    for (before, after) in [(3, 3), (3, 0), (0, 3), (1, 0), (0, 1), (0, 0)] {
        let piece = |line: &[char]| {
            line[start.saturating_sub(before)..line.len() - end.saturating_sub(after)]
                .iter()
                .collect::<String>()
        };
        corrections.push((
            if before + after > 1 { costs::CORRECTION_IN_CONTEXT } else { costs::BARE_CORRECTION },
            piece(&wrong),
            piece(&right),
        ));
    }
    // If the difference is next to a printed value, the literal has a format there, and not the
    // characters of the output.
    let [old, new] =
        [&wrong, &right].map(|line| line[start..line.len() - end].iter().collect::<String>());
    for format in ["%d", "%c", "%s", "}", "\\n"] {
        corrections.push((
            costs::CORRECTION_AFTER_FORMAT,
            format!("{format}{old}"),
            format!("{format}{new}"),
        ));
        corrections.push((
            costs::CORRECTION_BEFORE_FORMAT,
            format!("{old}{format}"),
            format!("{new}{format}"),
        ));
    }
    if !new.contains(char::is_numeric) && new.len() < 4 {
        corrections.push((costs::MISSING_TEXT_ANYWHERE, String::new(), new));
    }
    corrections.retain(|(_, old, new)| old != new && !new.contains(['"', '\'']));
    corrections
        .into_iter()
        .map(|(cost, old, new)| (cost, old.replace('\t', "\\t"), new.replace('\t', "\\t")))
        .collect()
}

/// The first lines that differ between the two outputs, empty ones aside.
pub(super) fn first_difference(outputs: [&str; 2]) -> Option<[&str; 2]> {
    let [expected, actual] =
        outputs.map(|output| output.lines().filter(|line| !line.trim().is_empty()));
    expected.zip(actual).find(|(right, wrong)| right != wrong).map(Into::into)
}
